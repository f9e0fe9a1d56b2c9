/* primary.c: parsing primary expressions, the ones that operators are applied to: literals, names,
 * tuples, collections, `new` and the like. */
#include "bytecode/csharp/parse/parser.h"

/* Declarations inside expressions */

/* Reads `name` or `(a, (b, c))`. Each name is declared with this type. */
static ExprSyntax *parse_designation(Parser *p, ExprSyntax *type, bool may_be_tuple)
{
    ExprSyntax *node = parser_new_expression(p, NODE_DECLARATION);
    if (!may_be_tuple || !parser_take(p, "(")) {
        p->function.last_variable = p->at;
        node->declaration.type = type;
        node->declaration.name = parser_name(p, &node->place, "a name after the type");
        return measure_expression(p, node);
    }
    parser_enter(p);
    node->kind = NODE_TUPLE;
    do
        VECTOR_PUSH(p->arena, node->elements, parse_designation(p, type, true));
    while (parser_take(p, ","));
    if (node->elements.count < 2)
        parser_expected(p, "',' and a second name");
    parser_expect(p, ")");
    parser_leave(p);
    return measure_expression(p, node);
}

/* If `var (...)` comes next, returns how far ahead the token after that is; or else 0. */
static uint32_t skip_var_tuple(const Parser *p)
{
    return parser_sees(p, 1, "(") && parser_sees_name(p, 0, "var") ? parser_skip_brackets(p, 1) : 0;
}

ExprSyntax *parse_declaration_expression(Parser *p)
{
    bool is_var = parser_sees_name(p, 0, "var");
    return parse_designation(p, parse_type(p), is_var);
}

/* Arguments, tuples and initializers */

/* Reads what `parse_value` does, and any `name:` before it. */
static ExprSyntax *parse_named(Parser *p, ExprSyntax *(*parse_value)(Parser *p))
{
    if (!parser_sees_any_name(p, 0) || !parser_sees(p, 1, ":"))
        return parse_value(p);
    ExprSyntax *node = parser_new_expression(p, NODE_NAMED);
    node->named.name = parser_advance(p)->text;
    parser_advance(p);
    node->named.value = parse_value(p);
    return measure_expression(p, node);
}

static ExprSyntax *parse_argument(Parser *p)
{
    if (!parser_sees_any(p, 0, "ref", "out", "in"))
        return parse_expression(p);
    ExprSyntax *node = parser_new_expression(p, NODE_BY_REF);
    Modifiers passing = parser_is_at(p, "ref") ? IS_REF : parser_is_at(p, "out") ? IS_OUT : IS_IN;
    parser_advance(p);
    parser_skip_scoped(p);
    node->by_ref.passing = passing;
    node->by_ref.variable = passing == IS_OUT && parser_skip_typed_name(p, 0)
                                ? parse_declaration_expression(p)
                                : parse_expression(p);
    return measure_expression(p, node);
}

ExprList parse_arguments(Parser *p, const char *closer)
{
    ExprList arguments = {0};
    if (!parser_is_at(p, closer))
        do
            VECTOR_PUSH(p->arena, arguments, parse_named(p, parse_argument));
        while (parser_take(p, ","));
    parser_expect(p, closer);
    return arguments;
}

/* `Name = value`, `[index] = value`, `{ a, b }`, or any expression. */
static ExprSyntax *parse_initializer_item(Parser *p)
{
    ExprSyntax *target = NULL;
    if (parser_sees_any_name(p, 0) && parser_sees(p, 1, "=")) {
        target = parser_new_expression(p, NODE_NAME);
        target->name.text = parser_name(p, &target->place, "a name");
    } else if (parser_is_at(p, "[") && parser_sees(p, parser_skip_brackets(p, 0), "=")) {
        target = parser_new_expression(p, NODE_INDEX);
        parser_advance(p);
        target->index.arguments = parse_arguments(p, "]");
    } else {
        return parse_initializer_or_expression(p);
    }
    ExprSyntax *item = parser_new_expression(p, NODE_ASSIGN);
    item->assign.target = measure_expression(p, target);
    parser_expect(p, "=");
    item->assign.value = parse_initializer_or_expression(p);
    return measure_expression(p, item);
}

ExprSyntax *parse_initializer_or_expression(Parser *p)
{
    if (!parser_is_at(p, "{"))
        return parse_expression(p);
    parser_enter(p);
    ExprSyntax *initializer = parser_new_expression(p, NODE_INITIALIZER);
    parser_advance(p);
    while (parser_has_item(p, "}")) {
        VECTOR_PUSH(p->arena, initializer->elements, parse_initializer_item(p));
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    parser_leave(p);
    return measure_expression(p, initializer);
}

static ExprSyntax *parse_tuple_element(Parser *p)
{
    /* `(a < b, c > d)` is two comparisons, since a tuple cannot end after its first element. */
    bool is_first = p->tokens.items[p->at - 1].partner != 0;
    uint32_t after = skip_var_tuple(p) ? skip_var_tuple(p) : parser_skip_typed_name(p, 0);
    if (after && (parser_sees(p, after, ",") || (!is_first && parser_sees(p, after, ")"))))
        return parse_declaration_expression(p);
    return parse_expression(p);
}

ExprSyntax *parse_parenthesized(Parser *p)
{
    Place place = parser_peek(p, 0)->place;
    parser_expect(p, "(");
    ExprSyntax *first = parse_named(p, parse_tuple_element);
    if (!parser_is_at(p, ",")) {
        if (first->kind == NODE_NAMED)
            parser_expected(p, "',' and the tuple's second element");
        parser_expect(p, ")");
        first->is_parenthesized = true;
        return first;
    }
    ExprSyntax *tuple = parser_new_expression(p, NODE_TUPLE);
    tuple->place = place;
    VECTOR_PUSH(p->arena, tuple->elements, first);
    while (parser_take(p, ","))
        VECTOR_PUSH(p->arena, tuple->elements, parse_named(p, parse_tuple_element));
    parser_expect(p, ")");
    return measure_expression(p, tuple);
}

static ExprSyntax *parse_collection_element(Parser *p)
{
    if (!parser_is_at(p, ".."))
        return parse_expression(p);
    ExprSyntax *spread = parser_new_expression(p, NODE_SPREAD);
    parser_advance(p);
    spread->operand = parse_expression(p);
    return measure_expression(p, spread);
}

static ExprSyntax *parse_collection(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_COLLECTION);
    parser_advance(p);
    while (parser_has_item(p, "]")) {
        VECTOR_PUSH(p->arena, node->elements, parse_collection_element(p));
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "]");
    return node;
}

/* `new` */

/* Starts at the first `[`. Any later `[]` belongs to the element type: `new int[3][]` makes three
 * elements of type `int[]`. */
static ExprSyntax *parse_array_creation(Parser *p, ExprSyntax *node, ExprSyntax *type)
{
    uint32_t opener = p->at++;
    node->kind = NODE_NEW_ARRAY;
    if (!parser_sees_any(p, 0, "]", ","))
        node->new_array.length = parse_expression(p);
    bool is_multidimensional = parser_is_at(p, ",");
    while (parser_take(p, ","))
        if (!parser_sees_any(p, 0, "]", ","))
            parse_expression(p);
    parser_expect(p, "]");
    node->new_array.element_type = type ? parse_array_ranks(p, type) : NULL;
    if (parser_is_at(p, "["))
        parser_fail(
            p, "only the first [] of a new array takes a length; make each row with its own 'new'");
    if (parser_is_at(p, "{"))
        node->new_array.initializer = parse_initializer_or_expression(p);
    else if (!node->new_array.length)
        parser_expected(p, "the array's length, or its elements in braces");
    return is_multidimensional ? parser_refuse(p, opener, REFUSE_MULTIDIMENSIONAL) : node;
}

/* Reads the type after `new`, up to the `[` of an array's length. There may be no type. */
static ExprSyntax *parse_created_type(Parser *p)
{
    /* `new (a, b)` has arguments, but `new (int, int)[2]` has a tuple type. */
    uint32_t after = parser_skip_brackets(p, 0);
    if (parser_is_at(p, "[") ||
        (parser_is_at(p, "(") && !(parser_sees_any(p, after, "[", "?") && parser_skip_type(p, 0))))
        return NULL;
    ExprSyntax *type = parse_type_name(p);
    if (parser_is_at(p, "?"))
        type = parse_nullable(p, type);
    while (parser_is_at(p, "*"))
        type = parser_refuse_token(p, REFUSE_UNSAFE);
    if (parser_is_at(p, "[") && parser_sees(p, 1, "]") && parser_sees(p, 2, "?"))
        type = parse_nullable(p, parse_array_ranks(p, type));
    return type;
}

static ExprSyntax *parse_new(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_NEW);
    uint32_t start = p->at++;
    if (parser_is_at(p, "{")) {
        parse_initializer_or_expression(p);
        return parser_refuse(p, start, REFUSE_ANONYMOUS_TYPE);
    }
    ExprSyntax *type = parse_created_type(p);
    if (parser_is_at(p, "["))
        return parse_array_creation(p, node, type);
    node->new_object.type = type;
    if (parser_take(p, "("))
        node->new_object.arguments = parse_arguments(p, ")");
    else if (!parser_is_at(p, "{"))
        parser_expected(p, "'(', '[' or '{' after the type");
    if (parser_is_at(p, "{"))
        node->new_object.initializer = parse_initializer_or_expression(p);
    return node;
}

/* Literals and names */

/* Consumes the current token, as a literal of this type and value. */
static ExprSyntax *take_literal(Parser *p, CsKind type, Constant value)
{
    ExprSyntax *node = parser_new_expression(p, NODE_LITERAL);
    node->literal.type = type;
    node->literal.value = value;
    parser_advance(p);
    return node;
}

static ExprSyntax *parse_interpolation(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_INTERPOLATION);
    parser_advance(p);
    for (;;) {
        VECTOR_PUSH(p->arena, node->parts, take_literal(p, CS_STRING, parser_peek(p, 0)->value));
        ExprSyntax *hole = parser_new_expression(p, NODE_HOLE);
        if (parser_advance(p)->kind != CS_TOKEN_HOLE_START)
            return node;
        hole->hole.value = parse_expression(p);
        hole->hole.width = parser_take(p, ",") ? parse_expression(p) : NULL;
        if (parser_peek(p, 0)->kind != CS_TOKEN_HOLE_END)
            parser_expected(p, "'}'");
        hole->hole.format = parser_advance(p)->value;
        VECTOR_PUSH(p->arena, node->parts, measure_expression(p, hole));
    }
}

static ExprSyntax *parse_literal(Parser *p)
{
    const CsToken *token = parser_peek(p, 0);
    if (token->type == CS_STRING && parser_sees_word(p, 1, " u8 U8 ")) {
        p->at += 2;
        return parser_refuse(p, p->at - 2, REFUSE_UTF8_STRING);
    }
    if (token->type != CS_DECIMAL)
        return take_literal(p, token->type, token->value);
    ExprSyntax *node = parser_new_expression(p, NODE_DECIMAL);
    memcpy(node->decimal.words, token->decimal.words, sizeof node->decimal.words);
    node->decimal.scale = token->decimal.scale;
    parser_advance(p);
    return node;
}

/* In an expression, a `<` after a name may be a comparison. By C#'s rule, it starts type arguments
 * only if one of the listed tokens follows their `>`. */
ExprSyntax *parse_name_in_expression(Parser *p, ExprSyntax *qualifier)
{
    ExprSyntax *node = parse_name(p, qualifier, "a name");
    uint32_t after = parser_skip_type_arguments(p, 0);
    bool has_arguments =
        after && (parser_sees_any(p, after, "(", ")", "]", "}", ":", ";", ",", ".", "?", "??",
                                  "==", "!=", "|", "^", "&&", "||", "&", "[", "is", "as", "=>") ||
                  parser_sees_word(p, after, p->followers.words));
    return has_arguments ? parse_type_arguments(p, node) : node;
}

/* Expressions that start with a keyword */

/* Reads `typeof(T)`, `sizeof(T)`, `default(T)` or `default`. */
static ExprSyntax *parse_type_operator(Parser *p, ExprSyntaxKind kind)
{
    ExprSyntax *node = parser_new_expression(p, kind);
    parser_advance(p);
    if (kind != NODE_DEFAULT || parser_is_at(p, "(")) {
        parser_expect(p, "(");
        node->type = parse_type(p);
        parser_expect(p, ")");
    }
    return node;
}

/* `checked(x)` is refused, and then read as `unchecked(x)`. */
static ExprSyntax *parse_unchecked(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_UNCHECKED);
    if (!parser_take(p, "unchecked"))
        parser_refuse_token(p, REFUSE_CHECKED);
    parser_expect(p, "(");
    node->operand = parse_expression(p);
    parser_expect(p, ")");
    return node;
}

static ExprSyntax *parse_keyword_expression(Parser *p)
{
    uint32_t start = p->at;
    if (parser_sees_any(p, 0, "true", "false"))
        return take_literal(p, CS_BOOL, (Constant){.integer = parser_is_at(p, "true")});
    if (parser_is_at(p, "null"))
        return take_literal(p, CS_NULL, (Constant){0});
    if (parser_is_at(p, "new"))
        return parse_new(p);
    if (parser_sees_builtin(p, 0))
        return parse_type_name(p);
    if (parser_is_at(p, "typeof"))
        return parse_type_operator(p, NODE_TYPEOF);
    if (parser_is_at(p, "sizeof"))
        return parse_type_operator(p, NODE_SIZEOF);
    if (parser_is_at(p, "default"))
        return parse_type_operator(p, NODE_DEFAULT);
    if (parser_sees_any(p, 0, "checked", "unchecked"))
        return parse_unchecked(p);
    if (parser_is_at(p, "stackalloc")) {
        parse_new(p);
        return parser_refuse(p, start, REFUSE_STACKALLOC);
    }
    ExprSyntax *node = parser_new_expression(p, parser_is_at(p, "base") ? NODE_BASE : NODE_THIS);
    if (!parser_take(p, "this") && !parser_take(p, "base"))
        parser_expected(p, "an expression");
    return node;
}

static bool is_at_anonymous_method(const Parser *p)
{
    uint32_t ahead = 0;
    while (ahead < 2 && (parser_sees(p, ahead, "static") || parser_sees_name(p, ahead, "async")))
        ahead++;
    return parser_sees(p, ahead, "delegate");
}

ExprSyntax *parse_primary(Parser *p)
{
    CsTokenKind kind = parser_peek(p, 0)->kind;
    if (kind == CS_TOKEN_LITERAL)
        return parse_literal(p);
    if (kind == CS_TOKEN_INTERPOLATION_START)
        return parse_interpolation(p);
    if (parser_is_at(p, "("))
        return parse_parenthesized(p);
    if (parser_is_at(p, "["))
        return parse_collection(p);
    if (is_at_anonymous_method(p))
        return parse_anonymous_function(p);
    if (kind != CS_TOKEN_NAME)
        return parse_keyword_expression(p);
    if (parser_sees(p, skip_var_tuple(p), "="))
        return parse_declaration_expression(p);
    return parser_is_at_query(p) ? parse_query(p) : parse_name_in_expression(p, NULL);
}
