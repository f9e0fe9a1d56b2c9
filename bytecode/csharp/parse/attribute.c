/* attribute.c: parsing attributes. Only those that the compiler knows are accepted. */
#include "bytecode/csharp/parse/parser.h"

/* Ignores any qualifier, and as C# does, the suffix "Attribute". */
static bool is_named(const ExprSyntax *node, const char *name)
{
    size_t length = strlen(name);
    return syntax_is_name(node) && strncmp(node->name.text, name, length) == 0 &&
           (!node->name.text[length] || strcmp(node->name.text + length, "Attribute") == 0);
}

/* Returns the AttributeFlag bits for `MethodImplOptions.A | MethodImplOptions.B`. */
static uint32_t method_options(Parser *p, const ExprSyntax *options)
{
    if (options->kind == NODE_BINARY && options->binary.op == OPERATOR_OR) {
        uint32_t left = method_options(p, options->binary.left);
        return left | method_options(p, options->binary.right);
    }
    if (is_named(options, "Synchronized"))
        return ATTRIBUTE_SYNCHRONIZED;
    if (!is_named(options, "NoInlining") && !is_named(options, "NoOptimization") &&
        !is_named(options, "AggressiveInlining"))
        compiler_report_as(
            p->c, ERROR_UNSUPPORTED, options->place,
            "of the MethodImplOptions, syncvm's subset of C# has Synchronized and NoInlining");
    return 0;
}

/* Returns the AttributeFlag of one of the library's own attributes, or 0 for any other name. */
static uint32_t library_flag(const ExprSyntax *name)
{
    static const struct {
        const char *name;
        AttributeFlag flag;
    } attributes[] = {
        {"BuiltIn", ATTRIBUTE_BUILT_IN},
        {"Constructor", ATTRIBUTE_CONSTRUCTOR},
        {"ActsForCaller", ATTRIBUTE_ACTS_FOR_CALLER},
        {"TimesWaits", ATTRIBUTE_TIMES_WAITS},
        {"SeedsRandom", ATTRIBUTE_SEEDS_RANDOM},
        {"InternalState", ATTRIBUTE_INTERNAL_STATE},
        {"NumberFormat", ATTRIBUTE_NUMBER_FORMAT},
        {"CompositeFormat", ATTRIBUTE_COMPOSITE_FORMAT},
        {"ListsItems", ATTRIBUTE_LISTS_ITEMS},
    };
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++)
        if (is_named(name, attributes[i].name))
            return attributes[i].flag;
    return 0;
}

/* Reads [Instruction("mnemonic")] or [Instruction("call", Class.Method)]. Only the library can
 * write that attribute, so its arguments are trusted. */
static const InstructionAttribute *instruction_of(Parser *p, const ExprSyntax *mnemonic,
                                                  const ExprSyntax *callee)
{
    InstructionAttribute *instruction = ARENA_NEW(p->arena, InstructionAttribute);
    instruction->mnemonic = mnemonic->literal.value;
    if (callee) {
        instruction->callee_class = callee->name.qualifier->name.text;
        instruction->callee = callee->name.text;
    }
    return instruction;
}

static void parse_attribute(Parser *p, Attributes *attributes)
{
    const ExprSyntax *name = parse_type_name(p);
    ExprList arguments = parser_take(p, "(") ? parse_arguments(p, ")") : (ExprList){0};
    /* While the parser is recovering from a syntax error, `name` means nothing. */
    if (p->is_panicking || is_named(name, "STAThread"))
        return;
    bool is_library = p->mode == PARSE_LIBRARY;
    if (is_named(name, "MethodImpl") && arguments.count == 1)
        attributes->flags |= method_options(p, arguments.items[0]);
    else if (is_library && is_named(name, "Instruction") && arguments.count > 0)
        attributes->instruction =
            instruction_of(p, arguments.items[0], arguments.count > 1 ? arguments.items[1] : NULL);
    else if (is_library && library_flag(name))
        attributes->flags |= library_flag(name);
    else
        compiler_report_as(p->c, ERROR_UNSUPPORTED, name->place,
                           "the attribute '%s' is not in syncvm's subset of C#", syntax_word(name));
}

Attributes parse_attributes(Parser *p)
{
    Attributes attributes = {0};
    while (parser_take(p, "[")) {
        if (parser_sees_name(p, 0, "method") && parser_sees(p, 1, ":"))
            p->at += 2;
        do
            parse_attribute(p, &attributes);
        while (parser_take(p, ","));
        parser_expect(p, "]");
    }
    return attributes;
}
