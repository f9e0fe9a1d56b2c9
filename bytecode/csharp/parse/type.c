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
    if (parser_peek(p, ahead)->kind != CS_TOKEN_KEYWORD)
        return CS_ERROR;
    for (CsKind kind = 0; kind < CS_KIND_COUNT; kind++)
        if (cs_kinds[kind].is_keyword && parser_sees(p, ahead, cs_kinds[kind].spelling))
            return kind;
    return CS_ERROR;
}

bool parser_sees_builtin(const Parser *p, uint32_t ahead)
{
    return builtin_at(p, ahead) != CS_ERROR;
}

static uint32_t skip_type(Parser *p, uint32_t ahead, uint32_t depth);

static uint32_t skip_arguments(Parser *p, uint32_t ahead, uint32_t depth)
{
    if (!parser_sees(p, ahead, "<"))
        return 0;
    if (depth > NESTING_LIMIT)
        parser_refuse_nesting(p);
    do
        ahead = skip_type(p, ahead + 1, depth + 1);
    while (ahead && parser_sees(p, ahead, ","));
    return ahead && parser_sees(p, ahead, ">") ? ahead + 1 : 0;
}

static uint32_t skip_type(Parser *p, uint32_t ahead, uint32_t depth)
{
    uint32_t closer = parser_peek(p, ahead)->partner;
    if (depth > 0 && closer && parser_sees(p, ahead, "(") &&
        (parser_sees(p, ahead + 2, ",") ||
         (parser_sees_builtin(p, ahead + 1) && parser_peek(p, ahead + 2)->kind == CS_TOKEN_NAME)) &&
        parser_sees_any(p, closer - p->at + 1, " > , "))
        return closer - p->at + 1; /* A tuple counts, so that parse_type can refuse it by name. */
    if (parser_sees_builtin(p, ahead) || parser_sees_any(p, ahead, OTHER_NUMBER_TYPES)) {
        ahead++;
    } else {
        for (;; ahead++) {
            if (parser_peek(p, ahead++)->kind != CS_TOKEN_NAME)
                return 0;
            uint32_t after = skip_arguments(p, ahead, depth);
            ahead = after ? after : ahead;
            if (!parser_sees_any(p, ahead, " . :: "))
                break;
        }
    }
    for (;;) {
        ahead += parser_sees(p, ahead, "?");
        if (!parser_sees(p, ahead, "[") || !parser_sees_any(p, ahead + 1, " ] , "))
            return ahead;
        for (ahead++; parser_sees(p, ahead, ",");)
            ahead++;
        ahead++;
    }
}

uint32_t parser_skip_type(Parser *p, uint32_t ahead)
{
    return skip_type(p, ahead, 0);
}

uint32_t parser_skip_type_arguments(Parser *p, uint32_t ahead)
{
    return skip_arguments(p, ahead, 0);
}

void parse_type_arguments(Parser *p, ExprSyntax *name)
{
    if (!parser_take(p, "<"))
        return;
    if (parser_sees_any(p, 0, " > , "))
        parser_refuse(p, "unbound generic types", "give the type arguments");
    do
        VECTOR_PUSH(p->arena, name->name.type_arguments, parse_type(p));
    while (parser_take(p, ","));
    parser_expect(p, ">");
}

ExprSyntax *parse_type_name(Parser *p)
{
    ExprSyntax *type = parser_new_expression(p, NODE_BUILTIN);
    if (parser_sees_builtin(p, 0)) {
        type->builtin.kind = builtin_at(p, 0);
        type->builtin.keyword = parser_advance(p)->text;
        return type;
    }
    if (parser_is_at(p, "("))
        parser_refuse(p, "tuples", "use a class or 'out' parameters");
    if (parser_sees(p, 1, "::"))
        parser_refuse(p, "'::' qualifiers", NULL);
    type->kind = NODE_NAME;
    for (;;) {
        parser_refuse_keyword(p);
        type->name.text = parser_name(p, &type->place, "a type");
        parse_type_arguments(p, type);
        measure_expression(p, type);
        if (!parser_take(p, "."))
            return type;
        ExprSyntax *member = parser_new_expression(p, NODE_MEMBER);
        member->name.qualifier = type;
        type = member;
    }
}

ExprSyntax *parse_array_ranks(Parser *p, ExprSyntax *type)
{
    for (; parser_is_at(p, "[") && parser_sees(p, 1, "]"); p->at += 2) {
        ExprSyntax *array = parser_new_expression(p, NODE_ARRAY_TYPE);
        array->inner_type = type;
        type = measure_expression(p, array);
    }
    return type;
}

/* Reads each `?` and `[]` after a type's name. */
static ExprSyntax *parse_type_suffixes(Parser *p, ExprSyntax *type)
{
    for (;;) {
        ExprSyntax *outer;
        if (parser_is_at(p, "[") && parser_sees(p, 1, ","))
            parser_refuse_multidimensional(p);
        if (parser_is_at(p, "?") && type->kind != NODE_NULLABLE) {
            outer = parser_new_expression(p, NODE_NULLABLE);
        } else if (parser_is_at(p, "[") && parser_sees(p, 1, "]")) {
            outer = parser_new_expression(p, NODE_ARRAY_TYPE);
            parser_advance(p);
        } else {
            return type;
        }
        parser_advance(p);
        outer->inner_type = type;
        type = measure_expression(p, outer);
    }
}

ExprSyntax *parse_type(Parser *p)
{
    parser_enter(p);
    ExprSyntax *type = parse_type_suffixes(p, parse_type_name(p));
    if (parser_is_at(p, "*"))
        parser_refuse(p, "unsafe code and pointers", NULL);
    parser_leave(p);
    return type;
}
