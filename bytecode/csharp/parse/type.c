/* type.c: parsing types, and looking ahead to see whether one comes next.
 *
 * The declaration `a<b> c` and the comparison `a < b` start alike. So the `skip` functions follow
 * the grammar of a type without consuming tokens, and the caller decides by what comes after it.
 * Each starts `ahead` tokens after the current one. It returns how far ahead the type or the list
 * of type arguments ends, or 0 if there is none.
 */
#include "bytecode/csharp/parse/parser.h"

/* Returns CS_ERROR if the token is not the keyword of a built-in type. */
static CsKind builtin_at(const Parser *p, uint32_t ahead)
{
    const CsToken *token = parser_peek(p, ahead);
    return token->kind == CS_TOKEN_KEYWORD ? token->type : CS_ERROR;
}

bool parser_sees_builtin(const Parser *p, uint32_t ahead)
{
    return builtin_at(p, ahead) != CS_ERROR;
}

/* Whether the token is a `?` that belongs to the type before it. A *tested* type is one after `is`
 * or `as`, where the `?` may start a `? a : b` instead. */
static bool sees_nullable(const Parser *p, uint32_t ahead, bool is_tested)
{
    if (!parser_sees(p, ahead, "?"))
        return false;
    if (is_tested && parser_sees(p, ahead + 1, "["))
        return !parser_sees_collection_branch(p, ahead);
    return !is_tested || !parser_sees_expression(p, ahead + 1);
}

/* Whether a `[]` or a `[,]` starts at this token. C# calls it a rank specifier. */
static bool sees_rank(const Parser *p, uint32_t ahead)
{
    return parser_sees(p, ahead, "[") && parser_sees_any(p, ahead + 1, "]", ",") &&
           parser_skip_brackets(p, ahead);
}

/* Looking ahead */

static uint32_t skip_type(Parser *p, uint32_t ahead, uint32_t depth, bool is_tested);

static uint32_t skip_arguments(Parser *p, uint32_t ahead, uint32_t depth)
{
    if (!parser_sees(p, ahead, "<"))
        return 0;
    do
        ahead = parser_sees_any(p, ahead + 1, ",", ">") ? ahead + 1 /* As in typeof(List<>). */
                                                        : skip_type(p, ahead + 1, depth + 1, false);
    while (ahead && parser_sees(p, ahead, ","));
    return ahead && parser_sees(p, ahead, ">") ? ahead + 1 : 0;
}

/* The answer is kept in the token, since each enclosing parenthesis asks again. */
static uint32_t skip_tuple(Parser *p, uint32_t ahead, uint32_t depth)
{
    CsToken *opener = &p->tokens.items[p->at + ahead];
    if (!opener->is_examined) {
        uint32_t count = 0;
        uint32_t next = ahead;
        do {
            next = skip_type(p, next + 1, depth + 1, false);
            next += next && parser_sees_any_name(p, next);
            count++;
        } while (next && parser_sees(p, next, ","));
        opener->is_examined = true;
        opener->starts_tuple_type = next && count > 1 && parser_sees(p, next, ")");
    }
    return opener->starts_tuple_type ? parser_skip_brackets(p, ahead) : 0;
}

static uint32_t skip_type_name(Parser *p, uint32_t ahead, uint32_t depth)
{
    if (parser_sees_builtin(p, ahead))
        return ahead + 1;
    if (parser_sees(p, ahead, "("))
        return skip_tuple(p, ahead, depth);
    if (parser_sees(p, ahead, "delegate") && parser_sees(p, ahead + 1, "*")) {
        ahead += 2 + parser_sees_any_name(p, ahead + 2); /* delegate* unmanaged[Cdecl]<int, void> */
        bool has_convention = parser_sees(p, ahead, "[");
        return skip_arguments(p, has_convention ? parser_skip_brackets(p, ahead) : ahead,
                              depth + 1);
    }
    for (;; ahead++) {
        if (!parser_sees_any_name(p, ahead++))
            return 0;
        uint32_t after = skip_arguments(p, ahead, depth);
        ahead = after ? after : ahead;
        if (!parser_sees_any(p, ahead, ".", "::"))
            return ahead;
    }
}

/* Whether the token is a `*` that makes a pointer type, and cannot be a multiplication. */
static bool sees_pointer(const Parser *p, uint32_t ahead)
{
    return parser_sees(p, ahead, "*") &&
           (parser_sees_builtin(p, ahead - 1) || parser_sees(p, ahead - 1, "*") ||
            parser_sees_any(p, ahead + 1, "*", ")", ">", ",", "[") ||
            (parser_sees_any_name(p, ahead + 1) && parser_sees(p, ahead + 2, "=")));
}

static uint32_t skip_type(Parser *p, uint32_t ahead, uint32_t depth, bool is_tested)
{
    if (depth > NESTING_LIMIT)
        parser_fail_nesting(p);
    ahead = skip_type_name(p, ahead, depth);
    while (ahead) {
        ahead += sees_nullable(p, ahead, is_tested);
        if (sees_rank(p, ahead))
            ahead = parser_skip_brackets(p, ahead);
        else if (!is_tested && sees_pointer(p, ahead))
            ahead++;
        else
            break;
    }
    return ahead;
}

uint32_t parser_skip_type(Parser *p, uint32_t ahead)
{
    return skip_type(p, ahead, 0, false);
}

uint32_t parser_skip_tested_type(Parser *p, uint32_t ahead)
{
    return skip_type(p, ahead, 0, true);
}

uint32_t parser_skip_type_arguments(Parser *p, uint32_t ahead)
{
    return skip_arguments(p, ahead, 0);
}

uint32_t parser_skip_typed_name(Parser *p, uint32_t ahead)
{
    uint32_t after = parser_sees_await(p, ahead) ? 0 : parser_skip_type(p, ahead);
    return after && parser_sees_any_name(p, after) ? after + 1 : 0;
}

/* Parsing */

ExprSyntax *parse_type_arguments(Parser *p, ExprSyntax *name)
{
    if (!parser_is_at(p, "<"))
        return measure_expression(p, name);
    uint32_t after = parser_sees_any(p, 1, ",", ">") ? parser_skip_type_arguments(p, 0) : 0;
    if (after && parser_sees_any(p, after, ")", ".")) {
        ExprSyntax *refused = parser_refuse(p, p->at, REFUSE_UNBOUND_TYPE);
        p->at += after;
        return refused;
    }
    parser_advance(p);
    do
        VECTOR_PUSH(p->arena, name->name.type_arguments, parse_type(p));
    while (parser_take(p, ","));
    parser_expect(p, ">");
    return measure_expression(p, name);
}

ExprSyntax *parse_name(Parser *p, ExprSyntax *qualifier, const char *wanted)
{
    ExprSyntax *node = parser_new_expression(p, qualifier ? NODE_MEMBER : NODE_NAME);
    node->name.qualifier = qualifier;
    if (!qualifier && parser_sees_any_name(p, 0) && parser_sees(p, 1, "::")) {
        node->is_global = parser_take_name(p, "global");
        if (!node->is_global) {
            node->kind = NODE_MEMBER;
            node->name.qualifier = parser_refuse_token(p, REFUSE_ALIAS_QUALIFIER);
        }
        parser_advance(p);
    }
    node->name.text = parser_name(p, &node->place, wanted);
    return node;
}

static ExprSyntax *parse_tuple_type(Parser *p)
{
    ExprSyntax *tuple = parser_new_expression(p, NODE_TUPLE_TYPE);
    parser_advance(p);
    do {
        ExprSyntax *element = parser_new_expression(p, NODE_DECLARATION);
        element->declaration.type = parse_type(p);
        if (parser_sees_any_name(p, 0))
            element->declaration.name = parser_name(p, &element->place, "a name");
        VECTOR_PUSH(p->arena, tuple->elements, measure_expression(p, element));
    } while (parser_take(p, ","));
    if (tuple->elements.count < 2)
        parser_expected(p, "',' and the tuple's second type");
    parser_expect(p, ")");
    return measure_expression(p, tuple);
}

ExprSyntax *parse_type_name(Parser *p)
{
    if (parser_sees_builtin(p, 0)) {
        ExprSyntax *type = parser_new_expression(p, NODE_BUILTIN);
        type->builtin.kind = builtin_at(p, 0);
        type->builtin.keyword = parser_advance(p)->text;
        return type;
    }
    if (parser_is_at(p, "("))
        return parse_tuple_type(p);
    uint32_t after_pointer = parser_is_at(p, "delegate") ? skip_type_name(p, 0, 0) : 0;
    if (after_pointer) {
        p->at += after_pointer;
        return parser_refuse(p, p->at - after_pointer, REFUSE_UNSAFE);
    }
    ExprSyntax *type = NULL;
    do
        type = parse_type_arguments(p, parse_name(p, type, "a type"));
    while (parser_take(p, "."));
    return type;
}

ExprSyntax *parse_nullable(Parser *p, ExprSyntax *type)
{
    ExprSyntax *nullable = parser_new_expression(p, NODE_NULLABLE);
    nullable->inner_type = type;
    parser_advance(p);
    return measure_expression(p, nullable);
}

ExprSyntax *parse_array_ranks(Parser *p, ExprSyntax *type)
{
    while (sees_rank(p, 0)) {
        ExprSyntax *array = parser_new_expression(p, NODE_ARRAY_TYPE);
        array->inner_type = type;
        type = parser_sees(p, 1, ",") ? parser_refuse(p, p->at, REFUSE_MULTIDIMENSIONAL)
                                      : measure_expression(p, array);
        p->at += parser_skip_brackets(p, 0);
    }
    return type;
}

static ExprSyntax *parse_any_type(Parser *p, bool is_tested)
{
    parser_enter(p);
    ExprSyntax *type = parse_type_name(p);
    for (;;) {
        if (sees_nullable(p, 0, is_tested))
            type = parse_nullable(p, type);
        if (sees_rank(p, 0))
            type = parse_array_ranks(p, type);
        else if (!is_tested && parser_is_at(p, "*"))
            type = parser_refuse_token(p, REFUSE_UNSAFE);
        else
            break;
    }
    parser_leave(p);
    return type;
}

ExprSyntax *parse_type(Parser *p)
{
    if (!parser_is_at(p, "ref"))
        return parse_any_type(p, false);
    ExprSyntax *refused = parser_refuse_token(p, REFUSE_REF_LOCAL);
    parser_take(p, "readonly");
    parse_any_type(p, false);
    return refused;
}

ExprSyntax *parse_tested_type(Parser *p)
{
    return parse_any_type(p, true);
}
