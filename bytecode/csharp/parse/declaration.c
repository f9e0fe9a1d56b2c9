/* declaration.c: parsing files, namespaces, classes and their members. */
#include "bytecode/csharp/parse/parser.h"

static DeclSyntax *parse_member(Parser *p);

static void allow_only_in_library(Parser *p, const char *what, const char *instead)
{
    if (p->mode != PARSE_LIBRARY)
        parser_refuse(p, what, instead);
}

/* Modifiers */

/* Returns the token's Modifiers bit, or 0 if it is not a modifier. */
static uint32_t modifier_at(const Parser *p, uint32_t ahead)
{
    for (uint32_t bit = 0; bit < MODIFIER_COUNT && parser_peek(p, ahead)->kind == CS_TOKEN_KEYWORD;
         bit++)
        if (parser_sees(p, ahead, modifier_words[bit]))
            return 1u << bit;
    return 0;
}

/* Whether the token is a contextual keyword such as `record`, in use as a keyword. That is so if a
 * type or another keyword follows it. */
static bool sees_contextual(const Parser *p, uint32_t ahead, const char *word)
{
    CsTokenKind next = parser_peek(p, ahead + 1)->kind;
    return parser_sees_name(p, ahead, word) &&
           (next == CS_TOKEN_NAME || next == CS_TOKEN_KEYWORD) &&
           !parser_sees_any(p, ahead + 1, " is as ");
}

/* Reads the attributes and modifiers that a declaration starts with. */
static void parse_prefix(Parser *p, DeclSyntax *node)
{
    node->attributes = parse_attributes(p);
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

ParameterList parse_parameters(Parser *p, const char *closer)
{
    ParameterList parameters = {0};
    while (!parser_is_at(p, closer) && !p->is_panicking) {
        ParameterSyntax parameter = {0};
        if (parser_is_at(p, "this"))
            parser_refuse(p, "extension methods", "call it as a static method");
        if (parser_sees_any(p, 0, " in [ "))
            parser_refuse(p, "'in' parameters and attributes on parameters", NULL);
        if (parser_is_at(p, "params"))
            allow_only_in_library(p, "'params' parameters", "pass an array");
        parameter.modifiers = parser_take(p, "ref")      ? IS_REF
                              : parser_take(p, "out")    ? IS_OUT
                              : parser_take(p, "params") ? IS_PARAMS
                                                         : 0;
        parameter.type = parse_type(p);
        parameter.name = parser_name(p, &parameter.place, "a parameter's name");
        parameter.default_value = parser_take(p, "=") ? parse_expression(p) : NULL;
        VECTOR_PUSH(p->arena, parameters, parameter);
        if (!parser_take(p, ","))
            break;
        if (parser_is_at(p, closer))
            parser_expected(p, "a parameter");
    }
    parser_expect(p, closer);
    return parameters;
}

BodySyntax parse_function_body(Parser *p)
{
    /* A `return` in here is not the outer function's. */
    bool outer_returns_value = p->returns_value;
    BodySyntax body = {0};
    if (parser_is_at(p, "{"))
        body.block = parse_block(p);
    else
        body.expression = parse_expression(p);
    p->returns_value = outer_returns_value;
    return body;
}

/* Reads a block, `=> expression;`, or just `;`. */
static BodySyntax parse_member_body(Parser *p)
{
    BodySyntax body = {0};
    Arena *outer = parser_start_body(p);
    if (parser_is_at(p, "{")) {
        body = parse_function_body(p);
    } else if (parser_take(p, "=>")) {
        body.expression = parse_expression(p);
        parser_expect(p, ";");
    } else if (!parser_take(p, ";")) {
        parser_expected(p, "'{' or '=>'");
    }
    p->arena = outer;
    return body;
}

static TypeParameterList parse_type_parameters(Parser *p)
{
    TypeParameterList list = {0};
    if (!parser_take(p, "<"))
        return list;
    do {
        TypeParameterSyntax parameter = {0};
        parameter.name = parser_name(p, &parameter.place, "a type parameter");
        VECTOR_PUSH(p->arena, list, parameter);
    } while (parser_take(p, ","));
    parser_expect(p, ">");
    return list;
}

DeclSyntax *parse_method(Parser *p, DeclSyntax *method, ExprSyntax *result)
{
    method->kind = NODE_METHOD;
    method->name = parser_name(p, &method->place, "a name");
    if (parser_is_at(p, "<"))
        allow_only_in_library(p, "generic methods",
                              "make the class generic, or write one for each type");
    method->function.result = result;
    method->function.type_parameters = parse_type_parameters(p);
    parser_expect(p, "(");
    method->function.parameters = parse_parameters(p, ")");
    method->function.body = parse_member_body(p);
    return measure_declaration(p, method);
}

/* Reads `this(...)` or `base(...)`, after the `:` in a constructor. */
static ExprSyntax *parse_chained_call(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_CALL);
    node->call.callee = parser_new_expression(p, parser_is_at(p, "this") ? NODE_THIS : NODE_BASE);
    if (!parser_take(p, "this") && !parser_take(p, "base"))
        parser_expected(p, "'this' or 'base'");
    parser_expect(p, "(");
    node->call.arguments = parse_arguments(p, ")");
    return node;
}

static void parse_constructor_or_finalizer(Parser *p, DeclSyntax *node)
{
    node->kind = parser_take(p, "~") ? NODE_FINALIZER : NODE_CONSTRUCTOR;
    node->name = parser_name(p, &node->place, "the class's name");
    parser_expect(p, "(");
    if (node->kind == NODE_CONSTRUCTOR) {
        node->function.parameters = parse_parameters(p, ")");
        node->function.chained_call = parser_take(p, ":") ? parse_chained_call(p) : NULL;
    } else {
        parser_expect(p, ")");
    }
    node->function.body = parse_member_body(p);
}

static void parse_accessor(Parser *p, PropertySyntax *property)
{
    DeclSyntax *accessor = parser_new_declaration(p, NODE_METHOD);
    parse_prefix(p, accessor);
    if (accessor->modifiers & ~(uint32_t)IS_ACCESS)
        parser_fail(p,
                    "an accessor can have only an access modifier; the others go on its property");
    if (parser_sees_name(p, 0, "init"))
        parser_refuse(p, "'init' accessors", "use 'set'");
    DeclSyntax **slot = parser_sees_name(p, 0, "get") ? &property->getter : &property->setter;
    if (*slot || (!parser_sees_name(p, 0, "get") && !parser_sees_name(p, 0, "set")))
        parser_expected(p, "one 'get' and one 'set' at most");
    accessor->place = parser_advance(p)->place;
    accessor->function.body = parse_member_body(p);
    *slot = accessor;
}

static void parse_property(Parser *p, DeclSyntax *node, ExprSyntax *type)
{
    PropertySyntax *property = &node->property;
    property->type = type;
    node->kind = NODE_PROPERTY;
    if (parser_is_at(p, "this")) {
        node->place = parser_peek(p, 0)->place;
        node->name = parser_advance(p)->text; /* An indexer has the name `this`. */
        parser_expect(p, "[");
        if (parser_is_at(p, "]"))
            parser_expected(p, "a parameter");
        property->parameters = parse_parameters(p, "]");
    } else {
        node->name = parser_name(p, &node->place, "a name");
    }
    if (parser_is_at(p, "=>")) {
        property->getter = parser_new_declaration(p, NODE_METHOD);
        property->getter->place = node->place;
        property->getter->function.body = parse_member_body(p);
        return;
    }
    parser_expect(p, "{");
    do
        parse_accessor(p, property);
    while (!parser_take(p, "}") && !p->is_panicking);
    if (parser_take(p, "=")) {
        property->initializer = parse_initializer_or_expression(p);
        parser_expect(p, ";");
    }
}

/* Types */

/* Reads one `where` clause into the type parameter that it names. */
static void parse_constraints(Parser *p, TypeParameterList parameters)
{
    parser_advance(p);
    TypeParameterSyntax *parameter = NULL;
    for (uint32_t i = 0; i < parameters.count; i++)
        if (parser_sees_name(p, 0, parameters.items[i].name))
            parameter = &parameters.items[i];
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
            parameter->must_be_reference = true;
            parser_take(p, "?");
        } else if (parser_sees_name(p, 0, "notnull")) {
            parser_advance(p);
        } else if (parameter->base) {
            parser_refuse(p, "interfaces", "a type parameter has at most one base class");
        } else {
            parameter->base = parse_type(p);
        }
    } while (parser_take(p, ","));
}

static DeclList parse_class_body(Parser *p)
{
    DeclList members = {0};
    Place opener = parser_peek(p, 0)->place;
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !parser_is_at_end(p)) {
        uint32_t start = p->at;
        VECTOR_PUSH(p->arena, members, parse_member(p));
        parser_recover(p, start);
    }
    parser_close_brace(p, opener);
    parser_take(p, ";");
    return members;
}

DeclList parse_members(Compiler *c, const ClassSyntax *class)
{
    const CsToken *brace = class->deferred;
    if (!brace)
        return class->members;
    Parser p = {c, PARSE_LIBRARY, tokenize(c, brace->deferred, brace->place, false),
                .arena = c->arena};
    return parse_class_body(&p);
}

static void parse_class(Parser *p, DeclSyntax *node)
{
    ClassSyntax *class = &node->class;
    node->kind = NODE_CLASS;
    node->name = parser_name(p, &node->place, "a name for the class");
    class->type_parameters = parse_type_parameters(p);
    if (parser_is_at(p, "("))
        parser_refuse(p, "primary constructors", "write a constructor");
    class->base = parser_take(p, ":") ? parse_type(p) : NULL;
    if (parser_is_at(p, ","))
        parser_refuse(p, "interfaces", "a class has one base class");
    while (parser_sees_name(p, 0, "where"))
        parse_constraints(p, class->type_parameters);
    if (parser_is_at(p, "{") && parser_peek(p, 0)->deferred.start) {
        class->deferred = arena_copy(p->c->arena, parser_peek(p, 0), sizeof(CsToken));
        p->at += 2; /* The lexer has given only the two braces. */
    } else if (!parser_take(p, ";")) {
        class->members = parse_class_body(p);
    }
}

static void parse_enum(Parser *p, DeclSyntax *node)
{
    node->kind = NODE_ENUM;
    node->name = parser_name(p, &node->place, "a name for the enum");
    if (parser_take(p, ":") && !parser_take(p, "int"))
        parser_refuse(p, "enums of another type than int", NULL);
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !p->is_panicking) {
        DeclSyntax *member = parser_new_declaration(p, NODE_VARIABLE);
        member->name = parser_name(p, &member->place, "a name");
        member->initializer = parser_take(p, "=") ? parse_expression(p) : NULL;
        VECTOR_PUSH(p->arena, node->class.members, member);
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    parser_take(p, ";");
}

/* `delegate R Name<T>(...);` is read as `abstract class Name<T> : Delegate`, with one abstract
 * method, Invoke. Each lambda will be a subclass. */
static void parse_delegate(Parser *p, DeclSyntax *node)
{
    parser_advance(p);
    DeclSyntax *invoke = parser_new_declaration(p, NODE_METHOD);
    parse_method(p, invoke, parse_type(p));
    node->kind = NODE_CLASS;
    node->place = invoke->place;
    node->name = invoke->name;
    node->modifiers |= IS_ABSTRACT;
    node->class = (ClassSyntax){.type_parameters = invoke->function.type_parameters,
                                .base = parser_new_expression(p, NODE_NAME),
                                .is_delegate = true};
    node->class.base->name.text = compiler_name(p->c, "Delegate");
    invoke->name = compiler_name(p->c, "Invoke");
    invoke->modifiers = IS_PUBLIC | IS_ABSTRACT;
    invoke->function.type_parameters = (TypeParameterList){0};
    VECTOR_PUSH(p->arena, node->class.members, invoke);
}

/* Reads a member of a class, or a type. The function that reads the rest of it sets its kind. */
static DeclSyntax *parse_member(Parser *p)
{
    parser_enter(p);
    DeclSyntax *node = parser_new_declaration(p, NODE_VARIABLES);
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
        parse_constructor_or_finalizer(p, node);
    } else {
        if (!parser_skip_type(p, 0) && !parser_is_at(p, "("))
            parser_expected(p, "a field, a method or another member of the class");
        ExprSyntax *type = parse_type(p);
        if (parser_sees(p, 1, ".") || (parser_skip_type_arguments(p, 1) &&
                                       parser_sees(p, parser_skip_type_arguments(p, 1), ".")))
            parser_refuse(p, "interfaces", NULL);
        if (parser_sees_any(p, 1, " ( < ") && !parser_is_at(p, "operator")) {
            parse_method(p, node, type);
        } else if (parser_is_at(p, "this") || parser_sees_any(p, 1, " { => ")) {
            parse_property(p, node, type);
        } else {
            parser_refuse_keyword(p);
            Attributes attributes = node->attributes;
            node = parse_variables(p, type, node->modifiers);
            node->attributes = attributes;
            parser_expect(p, ";");
        }
    }
    parser_leave(p);
    return node;
}

/* Files and namespaces */

/* Tells a `using` directive from a `using` statement, in which a name follows the type. */
static bool is_at_using(Parser *p)
{
    uint32_t ahead = parser_sees_name(p, 0, "global");
    if (!parser_sees(p, ahead++, "using"))
        return false;
    uint32_t after = parser_skip_type(p, ahead);
    return parser_sees(p, ahead, "static") ||
           (after && parser_peek(p, after)->kind != CS_TOKEN_NAME);
}

static UsingSyntax parse_using(Parser *p)
{
    p->at += parser_sees_name(p, 0, "global");
    parser_advance(p);
    UsingSyntax directive = {.place = parser_peek(p, 0)->place};
    directive.is_static = parser_take(p, "static");
    if (parser_sees(p, 1, "=")) {
        directive.alias = parser_name(p, &directive.place, "a name");
        parser_advance(p);
    }
    directive.target = parse_type(p);
    parser_expect(p, ";");
    return directive;
}

/* At the top level of a file, tells a member from a statement. A member is a type, or has a
 * modifier that no local can have. At a prompt, any modifier or attribute makes it one. */
static bool is_at_member(const Parser *p)
{
    uint32_t ahead = 0;
    while (parser_sees(p, ahead, "[") && parser_peek(p, ahead)->partner)
        ahead = parser_peek(p, ahead)->partner - p->at + 1; /* Just past the matching `]`. */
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

static void parse_namespace_body(Parser *p, NamespaceSyntax *space, StmtList *statements);

static DeclSyntax *parse_namespace(Parser *p)
{
    parser_enter(p);
    DeclSyntax *node = parser_new_declaration(p, NODE_NAMESPACE);
    parser_advance(p);
    node->space.name = parse_type_name(p);
    Place opener = parser_peek(p, 0)->place;
    bool has_braces = !parser_take(p, ";");
    if (has_braces)
        parser_expect(p, "{");
    parse_namespace_body(p, &node->space, NULL);
    if (has_braces)
        parser_close_brace(p, opener);
    parser_take(p, ";");
    parser_leave(p);
    return node;
}

/* Reads one item. `statements` is for a file's top-level statements; in a namespace it is NULL. */
static void parse_in_namespace(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    bool is_file = statements != NULL;
    if (parser_is_at(p, "namespace")) {
        VECTOR_PUSH(p->arena, space->members, parse_namespace(p));
    } else if (is_at_using(p)) {
        if (space->members.count > 0 || (is_file && statements->count > 0))
            parser_fail(
                p, "a 'using' directive must come before everything else in its file or namespace");
        VECTOR_PUSH(p->arena, space->usings, parse_using(p));
    } else if (parser_is_at(p, "}")) {
        parser_fail(p, "this '}' has nothing to close");
        p->has_given_up = true;
    } else if (is_file && !is_at_member(p)) {
        if (space->members.count > 0 && p->mode != PARSE_LINE && p->c->errors.count == 0)
            parser_fail(p, "top-level statements must come before any class or namespace");
        Arena *outer = parser_start_body(p);
        VECTOR_PUSH(p->arena, *statements, parse_statement(p));
        p->arena = outer;
    } else {
        DeclSyntax *member = parse_member(p);
        bool is_type = member->kind == NODE_CLASS || member->kind == NODE_ENUM;
        bool suits_prompt = is_file && p->mode == PARSE_LINE &&
                            (member->kind == NODE_METHOD || member->kind == NODE_VARIABLES);
        if (!is_type && !suits_prompt && !p->is_panicking)
            compiler_report(
                p->c, member->place, "'%s' is declared as a member, so it must be inside a class",
                member->kind == NODE_VARIABLES ? member->variables.declarators.items[0]->name
                                               : member->name);
        if (is_type || !is_file)
            VECTOR_PUSH(p->arena, space->members, member);
        else
            VECTOR_PUSH(p->arena, *statements, parser_declaration_statement(p, member));
    }
}

static void parse_namespace_body(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    while (!parser_is_at_end(p) && (statements || !parser_is_at(p, "}"))) {
        uint32_t start = p->at;
        parse_in_namespace(p, space, statements);
        parser_recover(p, start);
    }
}

FileSyntax parse_file(Compiler *c, Span text, uint32_t index, ParseMode mode)
{
    Parser p = {c, mode, tokenize(c, text, (Place){1, 1, index}, mode == PARSE_LIBRARY),
                .arena = c->arena};
    FileSyntax file = {.statements = parser_new_statement(&p, NODE_BLOCK)};
    file.statements->block.end = VECTOR_LAST(p.tokens).place;
    if (c->errors.count == 0)
        parse_namespace_body(&p, &file.top, &file.statements->block.statements);
    file.returns_value = p.returns_value;
    return file;
}
