/* attribute.c: parsing attributes.
 *
 * Without reflection, a program cannot see its attributes. So a few set a bit for the checker,
 * those that are known to change nothing at run time are skipped, and any other is refused.
 */
#include "bytecode/csharp/parse/parser.h"

/* These affect only the compiler's warnings, tools, or the JIT's optimizer, so they are skipped. */
static const char inert_attributes[] =
    " Obsolete Experimental Serializable NonSerialized STAThread MTAThread CLSCompliant ComVisible"
    " Guid DebuggerBrowsable DebuggerDisplay DebuggerHidden DebuggerNonUserCode"
    " DebuggerStepperBoundary DebuggerStepThrough DebuggerTypeProxy DebuggerVisualizer Debuggable"
    " DebuggerDisableUserUnhandledExceptions StackTraceHidden SuppressMessage"
    " UnconditionalSuppressMessage ExcludeFromCodeCoverage GeneratedCode CompilerGenerated "
    "AllowNull"
    " DisallowNull MaybeNull MaybeNullWhen NotNull NotNullWhen NotNullIfNotNull MemberNotNull"
    " MemberNotNullWhen DoesNotReturn DoesNotReturnIf StringSyntax ConstantExpected Pure "
    "Description"
    " DisplayName Category Browsable EditorBrowsable DefaultValue ReadOnly Localizable"
    " SupportedOSPlatform UnsupportedOSPlatform RequiresUnreferencedCode RequiresDynamicCode"
    " DynamicallyAccessedMembers SkipLocalsInit SecurityCritical SecuritySafeCritical"
    " InternalsVisibleTo NeutralResourcesLanguage TargetFramework AssemblyTitle AssemblyDescription"
    " AssemblyConfiguration AssemblyCompany AssemblyProduct AssemblyCopyright AssemblyTrademark"
    " AssemblyCulture AssemblyVersion AssemblyFileVersion AssemblyInformationalVersion"
    " AssemblyMetadata ";

/* These would change what a program does, so they are refused, with advice. */
static const struct {
    const char *names, *instead;
} advice[] = {
    {" Conditional ", "put the calls inside '#if'"},
    {" CallerMemberName CallerFilePath CallerLineNumber CallerArgumentExpression ",
     "pass the argument"},
    {" DllImport LibraryImport ", "write the method in C#"},
    {" ModuleInitializer ", "call the method at the start of the program"},
    {" StructLayout FieldOffset InlineArray ", "syncvm chooses how a type is laid out"},
    {" Optional DefaultParameterValue ", "give the parameter a default value with '='"},
    {" ThreadStatic ", "put it on a static field that you declare"},
    {" SetsRequiredMembers ", "leave 'required' off the members that the constructor sets"},
};

static bool is_named(const ExprSyntax *node, const char *name)
{
    return syntax_is_name(node) && strcmp(node->name.text, name) == 0;
}

/* Reads an attribute's name. Ignores any qualifier, and as C# does, the suffix "Attribute". */
static const char *parse_attribute_name(Parser *p, Place *place)
{
    if (!parser_sees_any_name(p, 0))
        parser_expected(p, "an attribute");
    const ExprSyntax *node = parse_type_name(p);
    *place = node->place;
    Span name = span_of(syntax_is_name(node) ? node->name.text : "?");
    size_t suffix = strlen("Attribute");
    if (name.length > suffix && strcmp(name.start + name.length - suffix, "Attribute") == 0)
        name.length -= suffix;
    return compiler_intern(p->c, name);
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
        !is_named(options, "AggressiveInlining") && !is_named(options, "AggressiveOptimization") &&
        !p->is_panicking)
        compiler_report_as(
            p->c, ERROR_UNSUPPORTED, options->place,
            "of the MethodImplOptions, syncvm's subset of C# has Synchronized and NoInlining");
    return 0;
}

/* Returns the attribute's AttributeFlag, or 0 if it has none. */
static uint32_t flag_of(const Parser *p, const char *name)
{
    static const struct {
        const char *name;
        AttributeFlag flag;
        bool is_for_library;
    } attributes[] = {
        {"Flags", ATTRIBUTE_FLAGS, false},
        {"ThreadStatic", ATTRIBUTE_THREAD_STATIC, false},
        {"BuiltIn", ATTRIBUTE_BUILT_IN, true},
        {"Constructor", ATTRIBUTE_CONSTRUCTOR, true},
        {"ActsForCaller", ATTRIBUTE_ACTS_FOR_CALLER, true},
        {"TimesWaits", ATTRIBUTE_TIMES_WAITS, true},
        {"SeedsRandom", ATTRIBUTE_SEEDS_RANDOM, true},
        {"NamesArgument", ATTRIBUTE_NAMES_ARGUMENT, true},
        {"AwaitsWork", ATTRIBUTE_AWAITS_WORK, true},
        {"OneStep", ATTRIBUTE_ONE_STEP, true},
        {"EndsLoop", ATTRIBUTE_ENDS_LOOP, true},
        {"RunsWork", ATTRIBUTE_RUNS_WORK, true},
        {"Gate", ATTRIBUTE_GATE, true},
        {"Holder", ATTRIBUTE_HOLDER, true},
        {"DependsOn", ATTRIBUTE_DEPENDS_ON, true},
        {"SelfWhenDone", ATTRIBUTE_SELF_WHEN_DONE, true},
        {"WorkQueue", ATTRIBUTE_WORK_QUEUE, true},
        {"ResumeLine", ATTRIBUTE_RESUME_LINE, true},
        {"Unobserved", ATTRIBUTE_UNOBSERVED, true},
        {"InternalState", ATTRIBUTE_INTERNAL_STATE, true},
    };
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++)
        if (*name == *attributes[i].name && strcmp(name, attributes[i].name) == 0)
            return !attributes[i].is_for_library || p->mode == PARSE_LIBRARY ? attributes[i].flag
                                                                             : 0;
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

/* Reads the arguments of the library's [Described("noun")] or [Described("noun", "state")]. */
static const Constant *parse_description(Parser *p)
{
    Constant *texts = ARENA_ARRAY(p->arena, Constant, 2);
    parser_expect(p, "(");
    ExprList arguments = parse_arguments(p, ")");
    for (uint32_t i = 0; i < arguments.count && i < 2; i++)
        texts[i] = arguments.items[i]->literal.value;
    return texts;
}

/* The current token is the one after the attribute's name. */
static bool is_inert(const Parser *p, const char *name)
{
    if (strcmp(name, "StructLayout") != 0)
        return parser_list_has(inert_attributes, name);
    for (uint32_t ahead = 0; ahead < parser_skip_brackets(p, 0); ahead++)
        if (parser_sees_word(p, ahead, " Sequential Auto "))
            return true;
    return false;
}

static void refuse_attribute(Parser *p, const char *name, Place place, bool is_on_hidden_field)
{
    const char *instead = is_on_hidden_field ? "leave it out" : NULL;
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++)
        if (parser_list_has(advice[i].names, name))
            instead = advice[i].instead;
    if (p->is_panicking)
        return;
    if (instead) {
        compiler_report_as(p->c, ERROR_UNSUPPORTED, place,
                           "the attribute '%s%s' is not in syncvm's subset of C#; %s",
                           is_on_hidden_field ? "field: " : "", name, instead);
        return;
    }
    /* It may be .NET's, the program's own, or misspelt. Only the symbol table can tell. */
    ExprSyntax *node = ARENA_NEW(p->c->arena, ExprSyntax);
    *node = (ExprSyntax){NODE_NAME, .place = place, .name.text = name};
    VECTOR_PUSH(p->c->arena, p->unknown_attributes, node);
}

/* With the target `field:`, the attribute is for the hidden field of a property or an event. */
static void parse_attribute(Parser *p, Attributes *attributes, bool is_on_hidden_field)
{
    Place place;
    const char *name = parse_attribute_name(p, &place);
    if (p->mode == PARSE_LIBRARY && strcmp(name, "Described") == 0) {
        attributes->description = parse_description(p);
        return;
    }
    bool is_instruction = p->mode == PARSE_LIBRARY && strcmp(name, "Instruction") == 0;
    if (is_instruction || strcmp(name, "MethodImpl") == 0) {
        ExprList arguments = parser_take(p, "(") ? parse_arguments(p, ")") : (ExprList){0};
        if (is_instruction && arguments.count > 0)
            attributes->instruction = instruction_of(
                p, arguments.items[0], arguments.count > 1 ? arguments.items[1] : NULL);
        else if (arguments.count > 0)
            attributes->flags |= method_options(p, arguments.items[0]);
        return;
    }
    uint32_t flag = is_on_hidden_field ? 0 : flag_of(p, name);
    attributes->flags |= flag;
    if (!flag && !is_inert(p, name))
        refuse_attribute(p, name, place, is_on_hidden_field);
    if (parser_is_at(p, "(") && parser_skip_brackets(p, 0))
        p->at += parser_skip_brackets(p, 0); /* Nothing reads the arguments. */
    else if (parser_take(p, "("))
        parse_arguments(p, ")"); /* There is no `)`, and this finds where it is missing. */
}

bool parser_sees_attributes(const Parser *p, uint32_t ahead)
{
    return parser_sees(p, ahead, "[") &&
           (parser_sees_any_name(p, ahead + 1) || parser_sees(p, ahead + 2, ":"));
}

void parse_attribute_list(Parser *p, Attributes *attributes)
{
    parser_expect(p, "[");
    bool has_target = parser_sees(p, 1, ":");
    bool is_on_hidden_field = has_target && parser_sees_name(p, 0, "field");
    p->at += has_target ? 2 : 0;
    do
        parse_attribute(p, attributes, is_on_hidden_field);
    while (parser_take(p, ",") && parser_has_item(p, "]"));
    parser_expect(p, "]");
}

Attributes parse_attributes(Parser *p)
{
    Attributes attributes = {0};
    while (parser_is_at(p, "["))
        parse_attribute_list(p, &attributes);
    return attributes;
}

void parse_local_attributes(Parser *p)
{
    uint32_t start = p->at;
    if (parse_attributes(p).flags & ATTRIBUTE_SYNCHRONIZED)
        parser_refuse(p, start, REFUSE_SYNCHRONIZED_LOCAL);
}
