/* declaration.c: files, namespaces, classes and their members. */
#include "bytecode/csharp/parse/parser.h"

#define AS_MODIFIER_WORD(id, word) word,
const char *const modifier_words[MODIFIER_COUNT] = {MODIFIERS(AS_MODIFIER_WORD)};

static Node *parse_member(Parser *p);

static void allow_only_in_library(Parser *p, const char *what, const char *instead)
{
    if (p->mode != PARSE_LIBRARY)
        parser_refuse(p, what, instead);
}

/* Attributes and modifiers */

static bool is_called(const Node *node, const char *name)
{
    size_t length = strlen(name);
    return (node->kind == NODE_NAME || node->kind == NODE_MEMBER) &&
           strncmp(node->name, name, length) == 0 &&
           (!node->name[length] || strcmp(node->name + length, "Attribute") == 0);
}

/* MethodImplOptions.A | MethodImplOptions.B */
static void take_method_options(Parser *p, const Node *options, Node *owner)
{
    if (options->kind == NODE_BINARY && strcmp(options->name, "|") == 0) {
        take_method_options(p, options->left, owner);
        take_method_options(p, options->right, owner);
    } else if (is_called(options, "Synchronized")) {
        owner->attributes |= ATTRIBUTE_SYNCHRONIZED;
    } else if (!is_called(options, "NoInlining") && !is_called(options, "NoOptimization") &&
               !is_called(options, "AggressiveInlining")) {
        compiler_report(
            p->c, options->place,
            "of the MethodImplOptions, syncvm's subset of C# has Synchronized and NoInlining");
    }
}

/* Returns the AttributeFlag of one of the library's own attributes, or 0 for any other name. */
static uint16_t library_attribute(const Node *name)
{
    static const struct {
        const char *name;
        uint16_t flag;
    } attributes[] = {
        {"BuiltIn", ATTRIBUTE_BUILT_IN},
        {"Constructor", ATTRIBUTE_CONSTRUCTOR},
        {"ActsForCaller", ATTRIBUTE_ACTS_FOR_CALLER},
        {"TimesWaits", ATTRIBUTE_TIMES_WAITS},
        {"SeedsRandom", ATTRIBUTE_SEEDS_RANDOM},
        {"InternalState", ATTRIBUTE_INTERNAL_STATE},
    };
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++)
        if (is_called(name, attributes[i].name))
            return attributes[i].flag;
    return 0;
}

static void parse_attribute(Parser *p, Node *owner)
{
    Node *call = parser_node(p, NODE_CALL);
    Node *name = parse_type_name(p);
    if (parser_take(p, "("))
        parse_arguments(p, call, ")");
    if (p->is_panicking || is_called(name, "STAThread"))
        return;
    if (is_called(name, "MethodImpl") && call->items.count == 1)
        take_method_options(p, call->items.items[0], owner);
    else if (p->mode == PARSE_LIBRARY && is_called(name, "Instruction"))
        owner->condition = call;
    else if (p->mode == PARSE_LIBRARY && library_attribute(name))
        owner->attributes |= library_attribute(name);
    else
        compiler_report(p->c, name->place, "the attribute '%s' is not in syncvm's subset of C#",
                        name->name);
}

/* Returns 0 if that token is none. */
static uint32_t modifier_at(const Parser *p, uint32_t ahead)
{
    for (uint32_t bit = 0; bit < MODIFIER_COUNT && parser_peek(p, ahead)->kind == CS_TOKEN_KEYWORD;
         bit++)
        if (parser_sees(p, ahead, modifier_words[bit]))
            return 1u << bit;
    return 0;
}

/* Whether that name is one that starts a declaration, where a type or a keyword follows it. */
static bool sees_contextual(const Parser *p, uint32_t ahead, const char *word)
{
    CsTokenKind next = parser_peek(p, ahead + 1)->kind;
    return parser_sees_name(p, ahead, word) &&
           (next == CS_TOKEN_NAME || next == CS_TOKEN_KEYWORD) &&
           !parser_sees_any(p, ahead + 1, " is as ");
}

void parse_attributes(Parser *p, Node *node)
{
    while (parser_take(p, "[")) {
        if (parser_sees_name(p, 0, "method") && parser_sees(p, 1, ":"))
            p->at += 2;
        do
            parse_attribute(p, node);
        while (parser_take(p, ","));
        parser_expect(p, "]");
    }
}

static void parse_prefix(Parser *p, Node *node)
{
    parse_attributes(p, node);
    for (uint32_t modifier; (modifier = modifier_at(p, 0)) != 0; parser_advance(p)) {
        if (node->modifiers & modifier)
            parser_fail(p, "'%s' is written twice", parser_peek(p, 0)->text);
        if (modifier == IS_EXTERN)
            allow_only_in_library(p, "extern methods", NULL);
        node->modifiers |= modifier;
    }
    if (sees_contextual(p, 0, "async"))
        parser_refuse_async(p);
    if (sees_contextual(p, 0, "record"))
        parser_refuse(p, "records", "use a class");
    if (sees_contextual(p, 0, "partial") &&
        (parser_sees_any(p, 1, " struct interface ") || parser_sees_name(p, 1, "record")))
        parser_refuse(p, "structs, interfaces and records", "use a class");
    if (sees_contextual(p, 0, "partial") || sees_contextual(p, 0, "required") ||
        sees_contextual(p, 0, "file"))
        parser_refuse(p, compiler_name(p->c, "'%s' declarations", parser_peek(p, 0)->text),
                      "leave the word out");
    if (parser_is_at(p, "ref") && !parser_sees(p, 1, "struct"))
        parser_refuse(p, "ref locals and ref returns", NULL);
    parser_take(p, "ref");
    parser_refuse_keyword(p);
}

/* Methods and properties */

void parse_parameters(Parser *p, Node *owner, const char *closer)
{
    while (!parser_is_at(p, closer) && !p->is_panicking) {
        Node *parameter = parser_node(p, NODE_PARAMETER);
        if (parser_is_at(p, "this"))
            parser_refuse(p, "extension methods", "call it as a static method");
        if (parser_sees_any(p, 0, " in [ "))
            parser_refuse(p, "'in' parameters and attributes on parameters", NULL);
        if (parser_is_at(p, "params"))
            allow_only_in_library(p, "'params' parameters", "pass an array");
        parameter->modifiers = parser_take(p, "ref")      ? IS_REF
                               : parser_take(p, "out")    ? IS_OUT
                               : parser_take(p, "params") ? IS_PARAMS
                                                          : 0;
        parameter->type = parse_type(p);
        parser_name(p, parameter, "a parameter's name");
        parameter->right = parser_take(p, "=") ? parse_expression(p) : NULL;
        parser_push(p, &owner->parameters, parser_measure(p, parameter));
        if (!parser_take(p, ","))
            break;
        if (parser_is_at(p, closer))
            parser_expected(p, "a parameter");
    }
    parser_expect(p, closer);
}

Node *parse_function_body(Parser *p)
{
    bool outer_returns_value = p->returns_value;
    Node *body = parser_is_at(p, "{") ? parse_block(p) : parse_expression(p);
    p->returns_value = outer_returns_value;
    return body;
}

/* A block, `=> expression;`, or just `;`. */
static void parse_member_body(Parser *p, Node *member)
{
    Arena *outer = parser_start_body(p);
    if (parser_is_at(p, "{")) {
        member->body = parse_function_body(p);
    } else if (parser_take(p, "=>")) {
        member->body = parse_expression(p);
        parser_expect(p, ";");
    } else if (!parser_take(p, ";")) {
        parser_expected(p, "'{' or '=>'");
    }
    p->arena = outer;
}

static void parse_type_parameters(Parser *p, Nodes *list)
{
    if (!parser_take(p, "<"))
        return;
    do {
        parser_push(p, list, parser_node(p, NODE_PARAMETER));
        parser_name(p, VECTOR_LAST(*list), "a type parameter");
    } while (parser_take(p, ","));
    parser_expect(p, ">");
}

Node *parse_method(Parser *p, Node *method)
{
    method->kind = NODE_METHOD;
    parser_name(p, method, "a name");
    if (parser_is_at(p, "<"))
        allow_only_in_library(p, "generic methods",
                              "make the class generic, or write one for each type");
    parse_type_parameters(p, &method->items);
    parser_expect(p, "(");
    parse_parameters(p, method, ")");
    parse_member_body(p, method);
    return parser_measure(p, method);
}

static void parse_constructor(Parser *p, Node *node)
{
    node->kind = parser_take(p, "~") ? NODE_FINALIZER : NODE_CONSTRUCTOR;
    parser_name(p, node, "the class's name");
    parser_expect(p, "(");
    if (node->kind == NODE_CONSTRUCTOR)
        parse_parameters(p, node, ")");
    else
        parser_expect(p, ")");
    if (node->kind == NODE_CONSTRUCTOR && parser_take(p, ":")) {
        node->left = parser_node(p, NODE_CALL);
        node->left->left = parser_node(p, parser_is_at(p, "this") ? NODE_THIS : NODE_BASE);
        if (!parser_take(p, "this") && !parser_take(p, "base"))
            parser_expected(p, "'this' or 'base'");
        parser_expect(p, "(");
        parse_arguments(p, node->left, ")");
    }
    parse_member_body(p, node);
}

static void parse_accessor(Parser *p, Node *property)
{
    Node *accessor = parser_node(p, NODE_METHOD);
    parse_prefix(p, accessor);
    if (accessor->modifiers & ~(uint32_t)IS_ACCESS)
        parser_fail(p,
                    "an accessor can have only an access modifier; the others go on its property");
    if (parser_sees_name(p, 0, "init"))
        parser_refuse(p, "'init' accessors", "use 'set'");
    Node **slot = parser_sees_name(p, 0, "get") ? &property->left : &property->right;
    if (*slot || (!parser_sees_name(p, 0, "get") && !parser_sees_name(p, 0, "set")))
        parser_expected(p, "one 'get' and one 'set' at most");
    accessor->place = parser_advance(p)->place;
    parse_member_body(p, accessor);
    *slot = accessor;
}

static void parse_property(Parser *p, Node *node)
{
    node->kind = NODE_PROPERTY;
    if (parser_is_at(p, "this")) {
        node->place = parser_peek(p, 0)->place;
        node->name = parser_advance(p)->text; /* A keyword, so no other member can have it. */
        parser_expect(p, "[");
        if (parser_is_at(p, "]"))
            parser_expected(p, "a parameter");
        parse_parameters(p, node, "]");
    } else {
        parser_name(p, node, "a name");
    }
    if (parser_is_at(p, "=>")) {
        node->left = parser_node(p, NODE_METHOD);
        node->left->place = node->place;
        parse_member_body(p, node->left);
        return;
    }
    parser_expect(p, "{");
    do
        parse_accessor(p, node);
    while (!parser_take(p, "}") && !p->is_panicking);
    if (parser_take(p, "=")) {
        node->body = parse_initializer_or_expression(p);
        parser_expect(p, ";");
    }
}

/* Types */

static void parse_constraints(Parser *p, Node *class)
{
    parser_advance(p);
    Node *parameter = NULL;
    for (uint32_t i = 0; i < class->parameters.count; i++)
        if (parser_sees_name(p, 0, class->parameters.items[i]->name))
            parameter = class->parameters.items[i];
    if (!parameter) {
        parser_expected(p, "one of the class's type parameters");
        return;
    }
    parser_advance(p);
    parser_expect(p, ":");
    do {
        if (parser_sees_any(p, 0, " new struct "))
            parser_refuse(p, "the constraints 'new()' and 'struct'", NULL);
        if (parser_take(p, "class")) {
            parameter->modifiers |= IS_CLASS;
            parser_take(p, "?");
        } else if (parser_sees_name(p, 0, "notnull")) {
            parser_advance(p);
        } else if (parameter->type) {
            parser_refuse(p, "interfaces", "a type parameter has at most one base class");
        } else {
            parameter->type = parse_type(p);
        }
    } while (parser_take(p, ","));
}

static void parse_class_body(Parser *p, Node *class)
{
    Place opener = parser_peek(p, 0)->place;
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !parser_is_at_end(p)) {
        uint32_t start = p->at;
        parser_push(p, &class->items, parse_member(p));
        parser_recover(p, start);
    }
    parser_close_brace(p, opener);
    parser_take(p, ";");
}

Nodes parse_members(Compiler *c, const Node *class)
{
    if (!class->deferred)
        return class->items;
    Parser p = {c, PARSE_LIBRARY,
                tokenize(c, class->deferred->deferred, class->deferred->place, false),
                .arena = c->arena};
    Node body = {0};
    parse_class_body(&p, &body);
    return body.items;
}

static void parse_class(Parser *p, Node *class)
{
    class->kind = NODE_CLASS;
    parser_name(p, class, "a name for the class");
    parse_type_parameters(p, &class->parameters);
    if (parser_is_at(p, "("))
        parser_refuse(p, "primary constructors", "write a constructor");
    class->type = parser_take(p, ":") ? parse_type(p) : NULL;
    if (parser_is_at(p, ","))
        parser_refuse(p, "interfaces", "a class has one base class");
    while (parser_sees_name(p, 0, "where"))
        parse_constraints(p, class);
    if (parser_is_at(p, "{") && parser_peek(p, 0)->deferred.start) {
        class->deferred = arena_copy(p->c->arena, parser_peek(p, 0), sizeof(CsToken));
        p->at += 2;
    } else if (!parser_take(p, ";")) {
        parse_class_body(p, class);
    }
}

static void parse_enum(Parser *p, Node *node)
{
    node->kind = NODE_ENUM;
    parser_name(p, node, "a name for the enum");
    if (parser_take(p, ":") && !parser_take(p, "int"))
        parser_refuse(p, "enums of another type than int", NULL);
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !p->is_panicking) {
        Node *member = parser_node(p, NODE_VARIABLE);
        parser_name(p, member, "a name");
        member->right = parser_take(p, "=") ? parse_expression(p) : NULL;
        parser_push(p, &node->items, member);
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    parser_take(p, ";");
}

/* `delegate R Name<T>(...);` is read as `abstract class Name<T> : Delegate`, with one abstract
 * method, Invoke. Each lambda will be a subclass. */
static void parse_delegate(Parser *p, Node *class)
{
    parser_advance(p);
    Node *invoke = parser_node(p, NODE_METHOD);
    invoke->type = parse_type(p);
    parse_method(p, invoke);
    *class = (Node){NODE_CLASS,
                    .modifiers = class->modifiers | IS_ABSTRACT | IS_DELEGATE,
                    .attributes = class->attributes,
                    .place = invoke->place,
                    .name = invoke->name,
                    .parameters = invoke->items};
    class->type = parser_node(p, NODE_NAME);
    class->type->name = compiler_name(p->c, "Delegate");
    invoke->name = compiler_name(p->c, "Invoke");
    invoke->modifiers = IS_PUBLIC | IS_ABSTRACT;
    invoke->items = (Nodes){0};
    parser_push(p, &class->items, invoke);
}

static Node *parse_member(Parser *p)
{
    parser_enter(p);
    Node *node = parser_node(p, NODE_VARIABLES);
    parse_prefix(p, node);
    if (parser_take(p, "class")) {
        parse_class(p, node);
    } else if (parser_take(p, "enum")) {
        parse_enum(p, node);
    } else if (parser_is_at(p, "delegate")) {
        allow_only_in_library(p, "delegate declarations", "use Action or Func");
        parse_delegate(p, node);
    } else if (parser_is_at(p, "~") ||
               (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, "("))) {
        parse_constructor(p, node);
    } else {
        if (!parser_skip_type(p, 0) && !parser_is_at(p, "("))
            parser_expected(p, "a field, a method or another member of the class");
        node->type = parse_type(p);
        if (parser_sees(p, 1, ".") || (parser_skip_type_arguments(p, 1) &&
                                       parser_sees(p, parser_skip_type_arguments(p, 1), ".")))
            parser_refuse(p, "interfaces", NULL);
        if (parser_sees_any(p, 1, " ( < ") && !parser_is_at(p, "operator")) {
            parse_method(p, node);
        } else if (parser_is_at(p, "this") || parser_sees_any(p, 1, " { => ")) {
            parse_property(p, node);
        } else {
            parser_refuse_keyword(p);
            uint16_t attributes = node->attributes;
            node = parse_variables(p, node->type, node->modifiers);
            node->attributes = attributes;
            parser_expect(p, ";");
        }
    }
    p->nesting--;
    return node;
}

/* Files and namespaces */

static bool is_at_using(Parser *p)
{
    uint32_t ahead = parser_sees_name(p, 0, "global");
    if (!parser_sees(p, ahead++, "using"))
        return false;
    uint32_t after = parser_skip_type(p, ahead);
    return parser_sees(p, ahead, "static") ||
           (after && parser_peek(p, after)->kind != CS_TOKEN_NAME);
}

static Node *parse_using(Parser *p)
{
    p->at += parser_sees_name(p, 0, "global");
    parser_advance(p);
    Node *node = parser_node(p, NODE_USING);
    node->modifiers = parser_take(p, "static") ? IS_STATIC : 0;
    if (parser_sees(p, 1, "=")) {
        parser_name(p, node, "a name");
        parser_advance(p);
    }
    node->left = parse_type(p);
    parser_expect(p, ";");
    return node;
}

/* Outside a class, what is not a type is a statement. At a prompt, it may also be a member. */
static bool is_at_member(const Parser *p)
{
    uint32_t ahead = 0;
    while (parser_sees(p, ahead, "[") && parser_peek(p, ahead)->partner)
        ahead = parser_peek(p, ahead)->partner - p->at + 1;
    bool has_prefix = ahead > 0 && p->mode == PARSE_LINE;
    for (; modifier_at(p, ahead) & ~(uint32_t)IS_NEW; ahead++)
        has_prefix |=
            !parser_sees_any(p, ahead, " static const readonly volatile ") || p->mode == PARSE_LINE;
    return has_prefix || parser_sees_any(p, ahead, " class enum struct interface ") ||
           (parser_sees(p, ahead, "delegate") && !parser_sees_any(p, ahead + 1, " ( { ")) ||
           ((parser_peek(p, ahead)->kind == CS_TOKEN_NAME ||
             parser_sees_any(p, ahead, " ref unsafe ")) &&
            parser_sees_any(p, ahead + 1, " struct class ")) ||
           (sees_contextual(p, ahead, "record") && !parser_sees(p, ahead + 2, "="));
}

static void parse_namespace_body(Parser *p, Node *space, bool is_file);

static Node *parse_namespace(Parser *p)
{
    parser_enter(p);
    Node *space = parser_node(p, NODE_NAMESPACE);
    parser_advance(p);
    space->left = parse_type_name(p);
    Place opener = parser_peek(p, 0)->place;
    bool has_braces = !parser_take(p, ";");
    if (has_braces)
        parser_expect(p, "{");
    parse_namespace_body(p, space, false);
    if (has_braces)
        parser_close_brace(p, opener);
    parser_take(p, ";");
    p->nesting--;
    return space;
}

static void parse_in_namespace(Parser *p, Node *space, bool is_file)
{
    if (parser_is_at(p, "namespace")) {
        parser_push(p, &space->items, parse_namespace(p));
    } else if (is_at_using(p)) {
        if (space->items.count > 0 || (is_file && space->body->items.count > 0))
            parser_fail(
                p, "a 'using' directive must come before everything else in its file or namespace");
        parser_push(p, &space->parameters, parse_using(p));
    } else if (parser_is_at(p, "}")) {
        parser_fail(p, "this '}' has nothing to close");
        p->has_given_up = true;
    } else if (is_file && !is_at_member(p)) {
        if (space->items.count > 0 && p->mode != PARSE_LINE && p->c->errors.count == 0)
            parser_fail(p, "top-level statements must come before any class or namespace");
        Arena *outer = parser_start_body(p);
        parser_push(p, &space->body->items, parse_statement(p));
        p->arena = outer;
    } else {
        Node *member = parse_member(p);
        bool is_type = member->kind == NODE_CLASS || member->kind == NODE_ENUM;
        bool suits_prompt = is_file && p->mode == PARSE_LINE &&
                            (member->kind == NODE_METHOD || member->kind == NODE_VARIABLES);
        if (!is_type && !suits_prompt && !p->is_panicking)
            compiler_report(
                p->c, member->place, "'%s' is declared as a member, so it must be inside a class",
                member->kind == NODE_VARIABLES ? member->items.items[0]->name : member->name);
        parser_push(p, is_type || !is_file ? &space->items : &space->body->items, member);
    }
}

static void parse_namespace_body(Parser *p, Node *space, bool is_file)
{
    while (!parser_is_at_end(p) && (is_file || !parser_is_at(p, "}"))) {
        uint32_t start = p->at;
        parse_in_namespace(p, space, is_file);
        parser_recover(p, start);
    }
}

Node *parse_file(Compiler *c, Span text, ParseMode mode)
{
    Parser p = {c, mode, tokenize(c, text, PLACE_START, mode == PARSE_LIBRARY), .arena = c->arena};
    Node *file = parser_node(&p, NODE_NAMESPACE);
    file->body = parser_node(&p, NODE_BLOCK);
    file->body->end = VECTOR_LAST(p.tokens).place;
    if (c->errors.count == 0)
        parse_namespace_body(&p, file, true);
    file->body->modifiers = p.returns_value ? IS_RETURNING : 0;
    return file;
}
