/* member.c: parsing the members of a type: fields, methods, properties, events and operators. */
#include "bytecode/csharp/parse/parser.h"

/* Refuses a member that the tree cannot hold. Returns false, for "do not keep it". */
static bool drop_member(Parser *p, uint32_t start, Refusal refusal)
{
    parser_refuse(p, start, refusal);
    p->lacks_declarations = true;
    return false;
}

/* Reads the `I<T>.` before the name of an explicit implementation, if there is one. */
static ExprSyntax *parse_interface(Parser *p)
{
    ExprSyntax *interface = NULL;
    for (;;) {
        uint32_t after = parser_skip_type_arguments(p, 1);
        if (!parser_sees_any_name(p, 0) || !parser_sees_any(p, after ? after : 1, ".", "::"))
            return interface;
        interface = parse_type_arguments(p, parse_name(p, interface, "an interface"));
        parser_expect(p, ".");
    }
}

/* Constructors */

ExprSyntax *parse_chained_call(Parser *p, ExprSyntaxKind callee, Place place)
{
    ExprSyntax *node = parser_new_expression(p, NODE_CALL);
    node->call.callee = parser_new_expression(p, callee);
    node->place = node->call.callee->place = place;
    parser_expect(p, "(");
    node->call.arguments = parse_arguments(p, ")");
    return measure_expression(p, node);
}

static void parse_constructor_or_finalizer(Parser *p, DeclSyntax *node)
{
    node->kind = parser_take(p, "~") ? NODE_FINALIZER : NODE_CONSTRUCTOR;
    node->name = parser_name(p, &node->place, "the class's name");
    parser_expect(p, "(");
    if (node->kind == NODE_CONSTRUCTOR)
        node->function.parameters = parse_parameters(p, ")");
    else
        parser_expect(p, ")");
    if (node->kind == NODE_CONSTRUCTOR && parser_take(p, ":")) {
        if (!parser_sees_any(p, 0, "this", "base"))
            parser_expected(p, "'this' or 'base'");
        ExprSyntaxKind callee = parser_is_at(p, "this") ? NODE_THIS : NODE_BASE;
        node->function.chained_call = parse_chained_call(p, callee, parser_advance(p)->place);
    }
    parse_body(p, &node->function, false);
}

/* Properties and events */

static void parse_accessor(Parser *p, DeclSyntax *node)
{
    bool is_event = node->kind == NODE_EVENT;
    DeclSyntax *accessor = parser_new_declaration(p, NODE_METHOD);
    Prefix prefix = parse_prefix(p);
    accessor->attributes = prefix.attributes;
    accessor->modifiers = prefix.modifiers;
    if (is_event && prefix.modifiers)
        parser_fail(p, "'add' and 'remove' can have no modifiers; those go on the event");
    if (prefix.modifiers & ~(uint32_t)(IS_ACCESS | IS_READONLY))
        parser_fail(p,
                    "an accessor can have only an access modifier; the others go on its property");
    DeclSyntax **slot =
        parser_sees_word(p, 0, " get add ") ? &node->property.getter : &node->property.setter;
    if (*slot || !parser_sees_word(p, 0, is_event ? " add remove " : " get set init "))
        parser_expected(p, is_event ? "one 'add' and one 'remove'"
                                    : "one 'get' and one 'set' or 'init' at most");
    if (parser_sees_name(p, 0, "init"))
        accessor->modifiers |= IS_INIT;
    accessor->place = parser_advance(p)->place;
    parse_body(p, &accessor->function, false);
    *slot = accessor;
}

static void parse_accessors(Parser *p, DeclSyntax *node)
{
    parser_expect(p, "{");
    do
        parse_accessor(p, node);
    while (!parser_take(p, "}") && !p->is_panicking);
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
        parse_body(p, &property->getter->function, false);
        return;
    }
    parse_accessors(p, node);
    if (parser_take(p, "=")) {
        property->initializer = parse_initializer_or_expression(p);
        parser_expect(p, ";");
    }
}

/* Starts after `event`. Each name gets a copy of `shared`, which has the modifiers. */
static void parse_events(Parser *p, DeclSyntax *shared, DeclList *members)
{
    shared->kind = NODE_EVENT;
    shared->property.type = parse_type(p);
    shared->interface = parse_interface(p);
    if (shared->interface || parser_sees(p, 1, "{")) {
        shared->name = parser_name(p, &shared->place, "a name for the event");
        parse_accessors(p, shared);
        const DeclSyntax *add = shared->property.getter;
        const DeclSyntax *remove = shared->property.setter;
        if (!add || !remove || !syntax_has_body(add) || !syntax_has_body(remove))
            parser_report(p, shared->place, "this event needs both an 'add' and a 'remove' body");
        VECTOR_PUSH(p->arena, *members, shared);
        return;
    }
    do {
        DeclSyntax *event = arena_copy(p->arena, shared, sizeof *shared);
        event->name = parser_name(p, &event->place, "a name for the event");
        if (parser_take(p, "="))
            event->property.initializer = parse_expression(p);
        VECTOR_PUSH(p->arena, *members, event);
    } while (parser_take(p, ","));
    parser_expect(p, ";");
}

/* Operators */

static bool takes_parameters(Operator op, uint32_t count)
{
    if (op == OPERATOR_PLUS || op == OPERATOR_MINUS)
        return count == 1 || count == 2;
    return count == (operator_info[op].precedence > 0 ? 2 : 1);
}

/* Reads the `+` of `operator +`. Returns false if the operator is refused. */
static bool parse_operator_symbol(Parser *p, FunctionSyntax *function)
{
    uint32_t start = p->at;
    OperatorToken token = parser_peek_operator(p, 0);
    if (token.op == OPERATOR_NONE || parser_sees_any(p, 0, "&&", "||", "??", "?\?=", "is", "as")) {
        parser_expected(p, "an operator that a type can declare");
        return true;
    }
    bool changes_in_place =
        token.assigns || (parser_sees_any(p, 0, "++", "--") && parser_sees(p, 2, ")"));
    function->op = token.op;
    p->at += token.length;
    return !changes_in_place || drop_member(p, start, REFUSE_COMPOUND_OPERATOR);
}

/* Starts at `operator`. A conversion has no `result` yet. Returns false if it is refused. */
static bool parse_operator(Parser *p, DeclSyntax *node, ExprSyntax *result)
{
    FunctionSyntax *function = &node->function;
    node->kind = NODE_OPERATOR;
    node->name = compiler_name(p->c, "operator");
    node->place = parser_peek(p, 0)->place;
    parser_expect(p, "operator");
    bool is_kept = !parser_take(p, "checked") || drop_member(p, p->at - 1, REFUSE_CHECKED);
    if (result)
        is_kept &= parse_operator_symbol(p, function);
    function->result = result ? result : parse_type(p);
    parser_expect(p, "(");
    function->parameters = parse_parameters(p, ")");
    if (is_kept && !takes_parameters(function->op, function->parameters.count))
        parser_report(p, node->place, "this operator has the wrong number of parameters");
    parse_body(p, function, false);
    return is_kept;
}

/* Members that are only refused */

static bool is_at_extension_block(const Parser *p)
{
    return parser_sees_name(p, 0, "extension") && parser_sees_any(p, 1, "(", "<") && p->owner &&
           (p->owner->modifiers & IS_STATIC);
}

/* extension<T>(T receiver) where ... { members }. The receiver may have no name. */
static bool parse_extension_block(Parser *p)
{
    drop_member(p, p->at++, REFUSE_EXTENSION_BLOCK);
    TypeParameterList type_parameters = parse_type_parameters(p, false);
    p->at += parser_skip_brackets(p, 0);
    parse_constraints(p, type_parameters);
    parse_class_body(p);
    return false;
}

/* fixed int name[length]; */
static bool parse_fixed_buffer(Parser *p)
{
    drop_member(p, p->at++, REFUSE_FIXED);
    parse_type(p);
    do
        parse_expression(p);
    while (parser_take(p, ","));
    parser_expect(p, ";");
    return false;
}

/* Any member */

/* Reads a member that starts with a type. Returns false if it is refused. */
static bool parse_typed_member(Parser *p, DeclSyntax *node)
{
    if (!parser_skip_type(p, 0) && !parser_sees_any(p, 0, "(", "ref"))
        parser_expected(p, "a field, a method or another member of the class");
    ExprSyntax *type = parse_type(p);
    node->interface = parse_interface(p);
    if (parser_is_at(p, "operator"))
        return parse_operator(p, node, type);
    if (parser_sees_any(p, 1, "(", "<")) {
        parse_method(p, node, type);
    } else if (node->interface || parser_is_at(p, "this") || parser_sees_any(p, 1, "{", "=>")) {
        parse_property(p, node, type);
    } else {
        Attributes attributes = node->attributes;
        *node = *parse_variables(p, type, node->modifiers);
        node->attributes = attributes;
        parser_expect(p, ";");
    }
    return true;
}

/* Reads what follows the modifiers, and sets the node's kind. Returns false if it is refused. */
static bool parse_single_member(Parser *p, DeclSyntax *node)
{
    if (parser_sees_type_declaration(p, 0)) {
        parse_type_declaration(p, node);
        return true;
    }
    if (parser_sees_any(p, 0, "implicit", "explicit")) {
        node->function.conversion =
            parser_is_at(p, "implicit") ? CONVERSION_IMPLICIT : CONVERSION_EXPLICIT;
        parser_advance(p);
        node->interface = parse_interface(p);
        return parse_operator(p, node, NULL);
    }
    if (is_at_extension_block(p))
        return parse_extension_block(p);
    if (parser_is_at(p, "fixed"))
        return parse_fixed_buffer(p);
    if (parser_is_at(p, "~") || (parser_sees_any_name(p, 0) && parser_sees(p, 1, "("))) {
        parse_constructor_or_finalizer(p, node);
        return true;
    }
    return parse_typed_member(p, node);
}

/* Refuses a member for its modifiers, which start at the token `start`. */
static bool has_supported_modifiers(Parser *p, const DeclSyntax *node, uint32_t start)
{
    bool is_in_interface = p->owner && p->owner->class.form == FORM_INTERFACE;
    if (node->kind != NODE_CLASS && (node->modifiers & IS_STATIC) &&
        (node->interface || (is_in_interface && (node->modifiers & (IS_ABSTRACT | IS_VIRTUAL)))))
        return drop_member(p, start, REFUSE_STATIC_ABSTRACT);
    if ((node->modifiers & IS_PARTIAL) &&
        (node->kind == NODE_PROPERTY || node->kind == NODE_EVENT || node->kind == NODE_CONSTRUCTOR))
        return drop_member(p, start, REFUSE_PARTIAL_MEMBER);
    return true;
}

void parse_member(Parser *p, DeclList *members)
{
    parser_enter(p);
    uint32_t start = p->at;
    uint32_t count = members->count;
    DeclSyntax *node = parser_new_declaration(p, NODE_VARIABLES);
    Prefix prefix = parse_prefix(p);
    node->attributes = prefix.attributes;
    node->modifiers = prefix.modifiers;
    if (parser_take(p, "event"))
        parse_events(p, node, members);
    else if (parse_single_member(p, node))
        VECTOR_PUSH(p->arena, *members, node);
    if (!has_supported_modifiers(p, node, start))
        members->count = count;
    parser_leave(p);
}
