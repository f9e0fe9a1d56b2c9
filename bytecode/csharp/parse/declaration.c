/* declaration.c: parsing the declarations of types: classes, structs, interfaces, records, enums
 * and delegates. */
#include "bytecode/csharp/parse/parser.h"

/* `record r = ...` declares a variable, whose type is named `record`. */
bool parser_sees_type_declaration(const Parser *p, uint32_t ahead)
{
    if (parser_sees_name(p, ahead, "record"))
        return parser_sees_any(p, ahead + 1, "class", "struct") ||
               (parser_sees_any_name(p, ahead + 1) &&
                !parser_sees_any(p, ahead + 2, "=", ",", "=>"));
    if (parser_sees(p, ahead, "delegate")) {
        /* `delegate (int x) {` is an anonymous method, but `delegate (int, int) F` is not. */
        uint32_t after =
            parser_sees(p, ahead + 1, "(") ? parser_skip_brackets(p, ahead + 1) : ahead + 1;
        return after && !parser_sees_any(p, after, "{", "*");
    }
    return parser_sees_any(p, ahead, "class", "struct", "interface", "enum");
}

/* Bodies */

DeclList parse_class_body(Parser *p)
{
    DeclList members = {0};
    Place opener = parser_peek(p, 0)->place;
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !parser_is_at_end(p)) {
        uint32_t start = p->at;
        parse_member(p, &members);
        parser_recover(p, start);
    }
    parser_close_brace(p, opener);
    return members;
}

static DeclList parse_enum_body(Parser *p)
{
    DeclList members = {0};
    parser_expect(p, "{");
    while (parser_has_item(p, "}")) {
        parse_attributes(p);
        DeclSyntax *member = parser_new_declaration(p, NODE_VARIABLE);
        member->name = parser_name(p, &member->place, "a name");
        member->initializer = parser_take(p, "=") ? parse_expression(p) : NULL;
        VECTOR_PUSH(p->arena, members, member);
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    return members;
}

static DeclList parse_type_body(Parser *p, TypeForm form)
{
    return form == FORM_ENUM ? parse_enum_body(p) : parse_class_body(p);
}

DeclList parse_members(Compiler *c, const ClassSyntax *class)
{
    const CsToken *brace = class->deferred;
    if (!brace)
        return class->members;
    Parser p = parser_open(c, PARSE_LIBRARY, brace->deferred, brace->place, DEFER_NOTHING);
    DeclList members = parse_type_body(&p, class->form);
    parser_close(&p);
    return members;
}

/* Heads */

/* Reads the `(parameters)` after a type's name. */
static DeclSyntax *parse_primary_constructor(Parser *p, const DeclSyntax *type)
{
    DeclSyntax *constructor = parser_new_declaration(p, NODE_CONSTRUCTOR);
    constructor->place = type->place;
    constructor->name = type->name;
    constructor->modifiers = IS_PUBLIC;
    if (type->class.form != FORM_CLASS && type->class.form != FORM_STRUCT)
        parser_fail(p, "only a class, a struct or a record can have parameters");
    parser_advance(p);
    constructor->function.parameters = parse_parameters(p, ")");
    return constructor;
}

/* Starts after the `:`. */
static void parse_bases(Parser *p, ClassSyntax *class)
{
    do {
        ExprSyntax *base = parse_type(p);
        VECTOR_PUSH(p->arena, class->bases, base);
        if (!parser_is_at(p, "("))
            continue;
        if (class->constructor && class->bases.count == 1)
            class->constructor->function.chained_call =
                parse_chained_call(p, NODE_BASE, base->place);
        else
            parser_fail(p, "only the base class of a type with parameters can be given arguments");
    } while (class->form != FORM_ENUM && parser_take(p, ","));
}

/* `delegate R Name<T>(...);` is read as a type `Name<T>` with one abstract method, Invoke. */
static void parse_delegate(Parser *p, DeclSyntax *node)
{
    DeclSyntax *invoke = parser_new_declaration(p, NODE_METHOD);
    invoke->function.result = parse_type(p);
    parse_signature(p, invoke, true);
    parser_expect(p, ";");
    node->place = invoke->place;
    node->name = invoke->name;
    node->class.form = FORM_DELEGATE;
    node->class.type_parameters = invoke->function.type_parameters;
    invoke->name = compiler_name(p->c, "Invoke");
    invoke->modifiers = IS_PUBLIC | IS_ABSTRACT;
    invoke->function.type_parameters = (TypeParameterList){0};
    VECTOR_PUSH(p->arena, node->class.members, invoke);
}

static void parse_head(Parser *p, DeclSyntax *node)
{
    ClassSyntax *class = &node->class;
    class->is_record = parser_take_name(p, "record");
    class->form = parser_take(p, "class")       ? FORM_CLASS
                  : parser_take(p, "struct")    ? FORM_STRUCT
                  : parser_take(p, "interface") ? FORM_INTERFACE
                  : parser_take(p, "enum")      ? FORM_ENUM
                                                : FORM_CLASS;
    node->name = parser_name(p, &node->place, "a name for the type");
    /* The word is dropped, or each member that C# gives to a record would be an error too. */
    if (class->is_record && (node->modifiers & IS_STATIC)) {
        parser_report(p, node->place, "a record cannot be 'static'");
        node->modifiers &= ~(uint32_t)IS_STATIC;
    }
    if (class->form != FORM_ENUM)
        class->type_parameters = parse_type_parameters(p, class->form == FORM_INTERFACE);
    if (parser_is_at(p, "("))
        class->constructor = parse_primary_constructor(p, node);
    if (parser_take(p, ":"))
        parse_bases(p, class);
    parse_constraints(p, class->type_parameters);
}

void parse_type_declaration(Parser *p, DeclSyntax *node)
{
    ClassSyntax *class = &node->class;
    node->kind = NODE_CLASS;
    if (parser_take(p, "delegate")) {
        parse_delegate(p, node);
        return;
    }
    parse_head(p, node);
    if (parser_take(p, ";"))
        return;
    if (parser_is_at(p, "{") && parser_peek(p, 0)->deferred.start) {
        class->deferred = arena_copy(p->c->arena, parser_advance(p), sizeof(CsToken));
        parser_take(p, "}"); /* The lexer has skipped what is between the braces. */
    } else {
        const DeclSyntax *outer = p->owner;
        p->owner = node;
        class->members = parse_type_body(p, class->form);
        p->owner = outer;
    }
    parser_take(p, ";");
}
