/* function.c: parsing the parts that methods, local functions and lambdas have in common:
 * parameters, type parameters and bodies. Types use the first two as well. */
#include "bytecode/csharp/parse/parser.h"

/* Parameters */

static uint32_t parse_parameter_modifiers(Parser *p)
{
    uint32_t modifiers = 0;
    for (;;) {
        parser_skip_scoped(p);
        Place place = parser_peek(p, 0)->place;
        uint32_t bit = parser_take(p, "ref")      ? (parser_take(p, "readonly") ? IS_IN : IS_REF)
                       : parser_take(p, "out")    ? IS_OUT
                       : parser_take(p, "in")     ? IS_IN
                       : parser_take(p, "params") ? IS_PARAMS
                       : parser_take(p, "this")   ? IS_THIS
                                                  : 0;
        if (!bit)
            return modifiers;
        uint32_t both = modifiers | bit;
        if (modifiers &&
            (both == modifiers || (both != (IS_THIS | IS_REF) && both != (IS_THIS | IS_IN))))
            parser_report(p, place, "a parameter cannot have this modifier with the one before it");
        modifiers = both;
    }
}

static ParameterSyntax parse_parameter(Parser *p, bool has_type)
{
    parse_attributes(p);
    ParameterSyntax parameter = {.modifiers = parse_parameter_modifiers(p)};
    if (has_type || !parser_sees_any(p, 1, ",", ")"))
        parameter.type = parse_type(p);
    parameter.name = parser_name(p, &parameter.place, "a parameter's name");
    parameter.default_value = parser_take(p, "=") ? parse_expression(p) : NULL;
    return parameter;
}

/* Without `needs_types`, they are a lambda's, and have types either all or none. */
static ParameterList parse_parameter_list(Parser *p, const char *closer, bool needs_types)
{
    ParameterList list = {0};
    for (bool has_more = parser_has_item(p, closer); has_more;) {
        VECTOR_PUSH(p->arena, list, parse_parameter(p, needs_types));
        if (!VECTOR_LAST(list).type != !list.items[0].type)
            parser_report(p, VECTOR_LAST(list).place,
                          "either all of a lambda's parameters have types, or none does");
        has_more = parser_take(p, ",");
        if (has_more && parser_is_at(p, closer))
            parser_expected(p, "a parameter");
    }
    parser_expect(p, closer);
    return list;
}

ParameterList parse_parameters(Parser *p, const char *closer)
{
    return parse_parameter_list(p, closer, true);
}

/* Type parameters */

TypeParameterList parse_type_parameters(Parser *p, bool may_vary)
{
    TypeParameterList list = {0};
    if (!parser_take(p, "<"))
        return list;
    do {
        parse_attributes(p);
        if (!may_vary && parser_sees_any(p, 0, "in", "out"))
            parser_fail(p, "only the type parameter of an interface or a delegate can be '%s'",
                        parser_peek(p, 0)->text);
        TypeParameterSyntax parameter = {0};
        parameter.variance = parser_take(p, "in") ? IS_IN : parser_take(p, "out") ? IS_OUT : 0;
        parameter.name = parser_name(p, &parameter.place, "a type parameter");
        VECTOR_PUSH(p->arena, list, parameter);
    } while (parser_take(p, ","));
    parser_expect(p, ">");
    return list;
}

static void parse_constraint(Parser *p, TypeParameterSyntax *parameter)
{
    if (parser_take(p, "class")) {
        parameter->constraints |= CONSTRAINT_CLASS;
        parser_take(p, "?");
    } else if (parser_take(p, "struct") || parser_take_name(p, "unmanaged")) {
        parameter->constraints |= CONSTRAINT_STRUCT;
    } else if (parser_take(p, "new")) {
        parameter->constraints |= CONSTRAINT_NEW;
        parser_expect(p, "(");
        parser_expect(p, ")");
    } else if (parser_sees_name(p, 0, "allows") && parser_sees(p, 1, "ref")) {
        parser_refuse_token(p, REFUSE_REF_STRUCT);
        parser_advance(p);
        parser_expect(p, "struct");
    } else if (parser_take(p, "default")) {
        parameter->constraints |= CONSTRAINT_DEFAULT;
    } else if (!parser_take_name(p, "notnull")) {
        VECTOR_PUSH(p->arena, parameter->bounds, parse_type(p));
    }
}

void parse_constraints(Parser *p, TypeParameterList parameters)
{
    while (parser_take_name(p, "where")) {
        uint32_t i = 0;
        while (i < parameters.count && parameters.items[i].name != parser_peek(p, 0)->text)
            i++;
        if (i == parameters.count) {
            parser_expected(p, "one of this declaration's type parameters");
            return;
        }
        parser_advance(p);
        parser_expect(p, ":");
        do
            parse_constraint(p, &parameters.items[i]);
        while (parser_take(p, ","));
    }
}

/* Bodies */

/* Reads a block or an expression. A `return` or a `yield` in it is not the outer function's. */
static void parse_code(Parser *p, FunctionSyntax *function, bool is_block, FunctionState state)
{
    FunctionState outer = p->function;
    Followers followers = p->followers;
    p->function = state;
    p->followers = (Followers){0};
    if (is_block)
        function->body.block = parse_block(p);
    else
        function->body.expression = parse_expression_before(p, followers);
    function->is_iterator = p->function.has_yield;
    p->function = outer;
    p->followers = followers;
}

void parse_body(Parser *p, FunctionSyntax *function, bool is_async)
{
    FunctionState state = {.can_await = is_async, .can_yield = true};
    Arena *outer = parser_start_body(p);
    if (parser_sees_any(p, 0, "{", "=>") && parser_peek(p, 0)->deferred.start) {
        function->deferred = arena_copy(p->c->arena, parser_advance(p), sizeof(CsToken));
    } else if (parser_is_at(p, "{")) {
        parse_code(p, function, true, state);
    } else if (parser_take(p, "=>")) {
        parse_code(p, function, false, state);
        parser_expect(p, ";");
    } else if (!parser_take(p, ";")) {
        parser_expected(p, "'{' or '=>'");
    }
    p->arena = outer;
}

BodySyntax parse_method_body(Compiler *c, const DeclSyntax *method)
{
    FunctionSyntax *function = (FunctionSyntax *)&method->function;
    const CsToken *first = function->deferred;
    if (first) {
        Parser p = parser_open(c, PARSE_LIBRARY, first->deferred, first->place, DEFER_NOTHING);
        p.arena = p.outer_scratch;
        parse_body(&p, function, method->modifiers & IS_ASYNC);
        parser_close(&p);
    }
    return function->body;
}

/* Methods */

void parse_signature(Parser *p, DeclSyntax *method, bool may_vary)
{
    method->kind = NODE_METHOD;
    method->name = parser_name(p, &method->place, "a name");
    method->function.type_parameters = parse_type_parameters(p, may_vary);
    parser_expect(p, "(");
    method->function.parameters = parse_parameters(p, ")");
    parse_constraints(p, method->function.type_parameters);
}

DeclSyntax *parse_method(Parser *p, DeclSyntax *method, ExprSyntax *result)
{
    method->function.result = result;
    parse_signature(p, method, false);
    parse_body(p, &method->function, method->modifiers & IS_ASYNC);
    return measure_declaration(p, method);
}

/* Lambdas */

static bool sees_lambda_modifier(const Parser *p, uint32_t ahead)
{
    return parser_sees(p, ahead, "static") ||
           (parser_sees_name(p, ahead, "async") && !parser_sees(p, ahead + 1, "=>"));
}

/* Whether a lambda's parameters start at this token. */
static bool sees_lambda_head(const Parser *p, uint32_t ahead)
{
    if (parser_sees_any_name(p, ahead))
        return parser_sees(p, ahead + 1, "=>");
    return parser_sees(p, ahead, "(") && parser_sees(p, parser_skip_brackets(p, ahead), "=>");
}

bool parser_is_at_lambda(Parser *p)
{
    uint32_t ahead = 0;
    while (parser_sees_attributes(p, ahead) && parser_skip_brackets(p, ahead))
        ahead = parser_skip_brackets(p, ahead);
    while (sees_lambda_modifier(p, ahead))
        ahead++;
    if (sees_lambda_head(p, ahead))
        return true;
    /* A result type may come first. But `c ? (x) => 1 : f` does not start with the type `c?`. */
    uint32_t after = parser_skip_type(p, ahead);
    return after && (parser_sees_builtin(p, ahead) || !parser_sees(p, after - 1, "?")) &&
           parser_sees(p, after, "(") && sees_lambda_head(p, after);
}

static void parse_lambda_head(Parser *p, FunctionSyntax *function)
{
    if (!sees_lambda_head(p, 0)) {
        function->result = parser_refuse(p, p->at, REFUSE_LAMBDA_RESULT);
        parse_type(p);
    }
    if (parser_take(p, "(")) {
        function->parameters = parse_parameter_list(p, ")", false);
    } else {
        ParameterSyntax parameter = {0};
        parameter.name = parser_name(p, &parameter.place, "a parameter");
        VECTOR_PUSH(p->arena, function->parameters, parameter);
    }
    parser_expect(p, "=>");
}

ExprSyntax *parse_anonymous_function(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_LAMBDA);
    node->lambda = parser_new_declaration(p, NODE_ANONYMOUS_FUNCTION);
    FunctionSyntax *function = &node->lambda->function;
    parse_local_attributes(p);
    Prefix prefix = {0};
    while (sees_lambda_modifier(p, 0))
        parse_modifier(p, &prefix);
    node->lambda->modifiers = prefix.modifiers;

    if (parser_take(p, "delegate")) {
        function->omits_parameters = !parser_take(p, "(");
        if (!function->omits_parameters)
            function->parameters = parse_parameters(p, ")");
        if (!parser_is_at(p, "{"))
            parser_expected(p, "'{'");
    } else {
        parse_lambda_head(p, function);
    }
    parse_code(p, function, parser_is_at(p, "{"),
               (FunctionState){.can_await = prefix.modifiers & IS_ASYNC});
    measure_declaration(p, node->lambda);
    return node;
}
