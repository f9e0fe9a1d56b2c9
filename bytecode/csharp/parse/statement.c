/* statement.c: parsing statements.
 *
 * parse_any_statement has a table of the statements that start with a keyword. Any other statement
 * is a block, a declaration or an expression.
 */
#include "bytecode/csharp/parse/parser.h"

static bool is_at_label(const Parser *p)
{
    return parser_is_at(p, "case") || (parser_is_at(p, "default") && parser_sees(p, 1, ":"));
}

/* Reads statements up to the end of a block, or in a switch section, up to the next label. */
static void parse_statements(Parser *p, StmtList *list, bool is_in_section)
{
    /* An access modifier starts a member, so a `}` must be missing before it. */
    while (!parser_sees_any(p, 0, "}", "public", "private", "protected", "internal", "class") &&
           !parser_is_at_end(p)) {
        if (is_in_section && is_at_label(p))
            return;
        uint32_t start = p->at;
        VECTOR_PUSH(p->arena, *list, parse_statement(p));
        const StmtSyntax *last = VECTOR_LAST(*list);
        if (is_in_section && last->kind == NODE_LOCAL_VARIABLES &&
            (last->declaration->modifiers & IS_USING))
            parser_report(p, last->place,
                          "in a switch, a 'using' declaration needs braces around it");
        parser_recover(p, start);
    }
}

StmtSyntax *parse_block(Parser *p)
{
    StmtSyntax *block = parser_new_statement(p, NODE_BLOCK);
    parser_expect(p, "{");
    if (!p->is_panicking)
        parse_statements(p, &block->block.statements, false);
    block->block.end = parser_close_brace(p, block->place);
    return measure_statement(p, block);
}

DeclSyntax *parse_variables(Parser *p, ExprSyntax *type, uint32_t modifiers)
{
    DeclSyntax *node = parser_new_declaration(p, NODE_VARIABLES);
    node->variables.type = type;
    node->modifiers = modifiers;
    do {
        DeclSyntax *variable = parser_new_declaration(p, NODE_VARIABLE);
        variable->name = parser_name(p, &variable->place, "a variable's name");
        if (parser_is_at(p, "["))
            parser_fail(p, "the [] goes after the type, as in: int[] %s = new int[10]",
                        variable->name);
        if (parser_take(p, "=")) {
            variable->value_start = parser_peek(p, 0)->place;
            variable->initializer = parse_initializer_or_expression(p);
            variable->value_end = p->tokens.items[p->at - 1].end;
        }
        VECTOR_PUSH(p->arena, node->variables.declarators, variable);
    } while (parser_take(p, ","));
    return measure_declaration(p, node);
}

StmtSyntax *parser_declaration_statement(Parser *p, DeclSyntax *declaration)
{
    StmtSyntax *node = parser_new_statement(
        p, declaration->kind == NODE_VARIABLES ? NODE_LOCAL_VARIABLES : NODE_LOCAL_FUNCTION);
    node->place = declaration->place;
    node->declaration = declaration;
    return measure_statement(p, node);
}

/* A declaration starts with a type and a name. The start of `a ? b : c` looks like that too, with
 * the type `a?`, so there the token after the name decides. A keyword in place of the name also
 * counts, so that `int class = 1;` gets a message about keywords. */
static bool is_at_declaration(Parser *p)
{
    uint32_t after = parser_skip_type(p, 0);
    const CsToken *name = parser_peek(p, after);
    if (parser_is_at(p, "ref"))
        return true;
    if (!after || parser_sees_await(p, 0) || parser_is_at_query(p))
        return false;
    if (name->kind == CS_TOKEN_KEYWORD)
        return !parser_sees(p, after - 1, "?") && parser_sees_any(p, after + 1, "=", ";") &&
               name->place.line == parser_peek(p, 0)->place.line;
    if (name->kind != CS_TOKEN_NAME || !parser_sees(p, after - 1, "?"))
        return name->kind == CS_TOKEN_NAME && parser_sees_operand(p, after);
    if (parser_sees_any(p, after + 1, "=", ";", ",") ||
        parser_peek(p, after + 1)->kind == CS_TOKEN_END)
        return true;
    /* In `T? F<U>(...) {`, what follows the parameters shows that F is a local function. */
    uint32_t opener = parser_skip_type_arguments(p, after + 1);
    uint32_t rest = parser_skip_brackets(p, opener ? opener : after + 1);
    return rest && (parser_sees_any(p, rest, "{", "=>") || parser_sees_name(p, rest, "where"));
}

static StmtSyntax *parse_locals(Parser *p, uint32_t modifiers)
{
    parser_skip_scoped(p);
    return parser_declaration_statement(p, parse_variables(p, parse_type(p), modifiers));
}

static StmtSyntax *parse_evaluation(Parser *p)
{
    StmtSyntax *node = parser_new_statement(p, NODE_EVALUATE);
    node->evaluate.expression = parse_expression(p);
    return measure_statement(p, node);
}

/* Reads `(expression)`. */
static ExprSyntax *parse_condition(Parser *p)
{
    parser_expect(p, "(");
    ExprSyntax *condition = parse_expression(p);
    parser_expect(p, ")");
    return condition;
}

/* The body of an `if` or a loop. */
static StmtSyntax *parse_embedded(Parser *p)
{
    StmtSyntax *node = parse_statement(p);
    if (!p->is_panicking &&
        (node->kind == NODE_LOCAL_VARIABLES || node->kind == NODE_LOCAL_FUNCTION))
        compiler_report(p->c, node->place,
                        "a declaration cannot be the whole body of a statement; put it in braces");
    return node;
}

/* A chain of `else if`s is read in a loop, so that it does not count towards the nesting limit. A
 * node's height depends on its children's, so the chain is measured from its end. */
static void parse_if(Parser *p, StmtSyntax *node)
{
    StmtList chain = {0};
    for (;;) {
        VECTOR_PUSH(p->c->scratch, chain, node);
        node->if_else.condition = parse_condition(p);
        node->if_else.then = parse_embedded(p);
        if (!parser_take(p, "else"))
            break;
        if (!parser_is_at(p, "if")) {
            node->if_else.otherwise = parse_embedded(p);
            break;
        }
        node = node->if_else.otherwise = parser_new_statement(p, NODE_IF);
        parser_advance(p);
    }
    while (chain.count > 0)
        measure_statement(p, chain.items[--chain.count]);
}

static void parse_while(Parser *p, StmtSyntax *node)
{
    node->loop.condition = parse_condition(p);
    node->loop.body = parse_embedded(p);
}

static void parse_do(Parser *p, StmtSyntax *node)
{
    node->loop.body = parse_embedded(p);
    parser_expect(p, "while");
    node->loop.condition = parse_condition(p);
    parser_expect(p, ";");
}

static void parse_evaluations(Parser *p, StmtList *list, const char *ender)
{
    if (!parser_is_at(p, ender))
        do
            VECTOR_PUSH(p->arena, *list, parse_evaluation(p));
        while (parser_take(p, ","));
}

/* Reads a `;` in the head of a `for`. Unlike parser_expect, it always panics if there is none. */
static void expect_in_head(Parser *p)
{
    if (!parser_take(p, ";"))
        parser_expected(p, "';'");
}

static void parse_for(Parser *p, StmtSyntax *node)
{
    parser_expect(p, "(");
    if (is_at_declaration(p))
        VECTOR_PUSH(p->arena, node->loop.initializers, parse_locals(p, 0));
    else
        parse_evaluations(p, &node->loop.initializers, ";");
    expect_in_head(p);
    node->loop.condition = parser_is_at(p, ";") ? NULL : parse_expression(p);
    expect_in_head(p);
    parse_evaluations(p, &node->loop.steps, ")");
    parser_expect(p, ")");
    node->loop.body = parse_embedded(p);
}

/* Each element of a tuple in a `foreach` declares a variable. A lone `_` is read as `var _`. */
static void check_loop_variables(Parser *p, ExprSyntax *node)
{
    if (node->kind == NODE_TUPLE) {
        for (uint32_t i = 0; i < node->elements.count; i++)
            check_loop_variables(p, node->elements.items[i]);
    } else if (node->kind == NODE_NAME && strcmp(node->name.text, "_") == 0) {
        const char *name = node->name.text;
        ExprSyntax *var = arena_copy(p->arena, node, sizeof *node);
        var->name.text = compiler_name(p->c, "var");
        *node = (ExprSyntax){NODE_DECLARATION, .place = var->place, .declaration = {var, name}};
    } else if (node->kind != NODE_DECLARATION) {
        parser_report(p, node->place, "a 'foreach' declares its variables, so this needs a type");
    }
    measure_expression(p, node);
}

static void parse_foreach(Parser *p, StmtSyntax *node)
{
    parser_expect(p, "(");
    parser_skip_scoped(p);
    bool is_tuple = parser_is_at(p, "(") && parser_sees(p, parser_skip_brackets(p, 0), "in");
    node->foreach.variable = is_tuple ? parse_parenthesized(p) : parse_declaration_expression(p);
    check_loop_variables(p, node->foreach.variable);
    node->place = node->foreach.variable->place;
    parser_expect(p, "in");
    node->foreach.collection = parse_expression(p);
    parser_expect(p, ")");
    node->foreach.body = parse_embedded(p);
}

static LabelSyntax parse_label(Parser *p)
{
    LabelSyntax label = {.place = parser_peek(p, 0)->place};
    if (!parser_take(p, "default")) {
        parser_expect(p, "case");
        label.place = parser_peek(p, 0)->place;
        label.pattern = parse_case_pattern(p);
        if (parser_take_name(p, "when"))
            label.guard = parse_expression_before(p, (Followers){.colons = 1});
    }
    parser_expect(p, ":");
    return label;
}

static void parse_switch(Parser *p, StmtSyntax *node)
{
    node->switch_on.value = parse_parenthesized(p);
    Place opener = parser_peek(p, 0)->place;
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !parser_is_at_end(p)) {
        SectionSyntax section = {0};
        do
            VECTOR_PUSH(p->arena, section.labels, parse_label(p));
        while (is_at_label(p));
        if (!p->is_panicking)
            parse_statements(p, &section.statements, true);
        VECTOR_PUSH(p->arena, node->switch_on.sections, section);
    }
    parser_close_brace(p, opener);
}

static void parse_try(Parser *p, StmtSyntax *node)
{
    node->try_catch.body = parse_block(p);
    while (parser_is_at(p, "catch")) {
        CatchSyntax handler = {.place = parser_advance(p)->place};
        if (parser_take(p, "(")) {
            handler.type = parse_type(p);
            if (!parser_is_at(p, ")"))
                handler.name = parser_name(p, &handler.place, "a name for the exception");
            parser_expect(p, ")");
        }
        handler.filter = parser_take_name(p, "when") ? parse_condition(p) : NULL;
        handler.body = parse_block(p);
        VECTOR_PUSH(p->arena, node->try_catch.catches, handler);
    }
    if (parser_take(p, "finally"))
        node->try_catch.finally = parse_block(p);
    else if (node->try_catch.catches.count == 0)
        parser_expected(p, "'catch' or 'finally'");
}

static void parse_lock(Parser *p, StmtSyntax *node)
{
    node->lock.object = parse_condition(p);
    node->lock.body = parse_embedded(p);
}

/* Reads what follows `break` or `continue`. */
static void parse_jump(Parser *p, StmtSyntax *node)
{
    (void)node;
    parser_expect(p, ";");
}

static ExprSyntax *parse_optional_value(Parser *p)
{
    return parser_sees_any(p, 0, ";", "}") ? NULL : parse_expression(p);
}

static void parse_return(Parser *p, StmtSyntax *node)
{
    node->returned = parse_optional_value(p);
    p->function.returns_value |= node->returned != NULL;
    parser_expect(p, ";");
}

/* A `throw` statement is a `throw` expression that is evaluated. */
static void parse_throw(Parser *p, StmtSyntax *node)
{
    ExprSyntax *expression = parser_new_expression(p, NODE_THROW);
    expression->place = node->place;
    expression->thrown = parse_optional_value(p);
    /* The statement and its expression count as one level of height. */
    expression->height = expression->thrown ? expression->thrown->height : 0;
    node->evaluate.expression = expression;
    parser_expect(p, ";");
}

static void parse_using(Parser *p, StmtSyntax *node)
{
    parser_expect(p, "(");
    node->using.resource = is_at_declaration(p) ? parse_locals(p, 0) : parse_evaluation(p);
    parser_expect(p, ")");
    node->using.body = parse_embedded(p);
}

/* Starts at the `using` of `using var a = b;`. */
static StmtSyntax *parse_using_declaration(Parser *p)
{
    if (!parser_skip_typed_name(p, 1) && parser_skip_type(p, 1) &&
        parser_sees_any(p, parser_skip_type(p, 1), ";", "="))
        parser_fail(p, "a 'using' directive belongs at the top of the file");
    parser_advance(p);
    StmtSyntax *node = parse_locals(p, IS_USING);
    parser_expect(p, ";");
    return node;
}

static StmtSyntax *parse_yield(Parser *p)
{
    StmtSyntax *node = parser_new_statement(p, NODE_YIELD_BREAK);
    if (!p->function.can_yield)
        parser_report(p, node->place,
                      "'yield' belongs in a method, a local function or a getter, and not in a "
                      "lambda or at the top level");
    p->function.has_yield = true;
    parser_advance(p);
    if (!parser_take(p, "break")) {
        parser_advance(p);
        node->kind = NODE_YIELD_RETURN;
        node->returned = parse_expression(p);
    }
    parser_expect(p, ";");
    return node;
}

/* Reads a block after `unchecked`, or after `checked` or `unsafe`, which are refused. */
static StmtSyntax *parse_marked_block(Parser *p)
{
    if (!parser_is_at(p, "unchecked")) {
        parser_refuse_token(p, parser_is_at(p, "checked") ? REFUSE_CHECKED : REFUSE_UNSAFE);
        return parse_block(p);
    }
    StmtSyntax *node = parser_new_statement(p, NODE_UNCHECKED_BLOCK);
    parser_advance(p);
    node->body = parse_block(p);
    return node;
}

/* Statements that are only refused */

/* goto label;  goto case constant;  goto default; */
static void parse_goto(Parser *p, StmtSyntax *node)
{
    node->evaluate.expression = parser_refuse(p, p->at - 1, REFUSE_GOTO);
    parser_take(p, "case");
    parse_expression(p);
    parser_expect(p, ";");
}

/* `fixed (int* a = b) body` is read as `{ int* a = b; body }`. */
static void parse_fixed(Parser *p, StmtSyntax *node)
{
    parser_refuse(p, p->at - 1, REFUSE_FIXED);
    parser_expect(p, "(");
    VECTOR_PUSH(p->arena, node->block.statements, parse_locals(p, 0));
    parser_expect(p, ")");
    node->block.end = parser_peek(p, 0)->place;
    VECTOR_PUSH(p->arena, node->block.statements, parse_embedded(p));
}

/* Refuses and skips any labels, and the `await` of `await foreach` and `await using`. */
static void skip_refused_prefixes(Parser *p)
{
    while (parser_sees_any_name(p, 0) && parser_sees(p, 1, ":")) {
        parser_refuse_token(p, REFUSE_GOTO);
        parser_advance(p);
    }
    if (parser_sees_name(p, 0, "await") && parser_sees_any(p, 1, "foreach", "using"))
        parser_refuse_token(p,
                            parser_sees(p, 1, "using") ? REFUSE_AWAIT_USING : REFUSE_AWAIT_FOREACH);
}

/* Any statement */

/* Reads an expression statement, or a declaration of local variables or of a local function. */
static StmtSyntax *parse_simple_statement(Parser *p)
{
    if (parser_sees_attributes(p, 0))
        parse_local_attributes(p);
    Prefix prefix = {0};
    while (parser_sees_local_modifier(p, 0))
        parse_modifier(p, &prefix);
    parser_skip_scoped(p);
    if (parser_sees_any(p, 0, "readonly", "volatile"))
        parser_fail(p, "only a field can be '%s', and this is a local", parser_peek(p, 0)->text);
    if (parser_sees_any(p, 0, "else", "catch", "finally"))
        parser_fail(p, "this '%s' has no '%s' just before it", parser_peek(p, 0)->text,
                    parser_is_at(p, "else") ? "if" : "try");
    StmtSyntax *node;
    if (!prefix.modifiers && !is_at_declaration(p)) {
        node = parse_evaluation(p);
        node->evaluate.is_displayed = p->mode == PARSE_LINE && parser_is_at_end(p);
    } else {
        ExprSyntax *type = parse_type(p);
        if (parser_sees_any(p, 1, "(", "<") && !(prefix.modifiers & IS_CONST)) {
            DeclSyntax *function = parser_new_declaration(p, NODE_METHOD);
            function->modifiers = prefix.modifiers;
            return parser_declaration_statement(p, parse_method(p, function, type));
        }
        if (prefix.modifiers & IS_ASYNC)
            parser_fail(p, "only a function can be 'async', and this is a variable");
        if ((prefix.modifiers & IS_STATIC) && p->mode != PARSE_LINE)
            parser_fail(p, "a local variable cannot be 'static'; make it a field of a class");
        node = parser_declaration_statement(p, parse_variables(p, type, prefix.modifiers));
    }
    parser_expect(p, ";");
    return node;
}

static StmtSyntax *parse_any_statement(Parser *p)
{
    static const struct {
        const char *keyword;
        StmtSyntaxKind kind;
        void (*parse_rest)(Parser *p, StmtSyntax *node); /* It starts after the keyword. */
    } statements[] = {
        {"if", NODE_IF, parse_if},
        {"while", NODE_WHILE, parse_while},
        {"do", NODE_DO, parse_do},
        {"for", NODE_FOR, parse_for},
        {"foreach", NODE_FOREACH, parse_foreach},
        {"switch", NODE_SWITCH, parse_switch},
        {"try", NODE_TRY, parse_try},
        {"lock", NODE_LOCK, parse_lock},
        {"break", NODE_BREAK, parse_jump},
        {"continue", NODE_CONTINUE, parse_jump},
        {"return", NODE_RETURN, parse_return},
        {"throw", NODE_EVALUATE, parse_throw},
        {"using", NODE_USING, parse_using},
        {"goto", NODE_EVALUATE, parse_goto},
        {"fixed", NODE_BLOCK, parse_fixed},
    };
    skip_refused_prefixes(p);
    if (parser_is_at(p, "using") && !parser_sees(p, 1, "("))
        return parse_using_declaration(p);
    if (parser_sees_name(p, 0, "yield") && parser_sees_any(p, 1, "return", "break"))
        return parse_yield(p);
    if (parser_sees_any(p, 0, "checked", "unchecked", "unsafe") &&
        (parser_sees(p, 1, "{") || parser_peek(p, 1)->kind == CS_TOKEN_END))
        return parse_marked_block(p);
    if (parser_is_at(p, "{"))
        return parse_block(p);
    if (parser_is_at(p, ";")) {
        StmtSyntax *empty = parser_new_statement(p, NODE_BLOCK);
        empty->block.end = parser_advance(p)->place;
        return empty;
    }
    const CsToken *first = parser_peek(p, 0);
    for (size_t i = 0; first->code && i < sizeof statements / sizeof *statements; i++) {
        if (*first->text == *statements[i].keyword && token_is(first, statements[i].keyword)) {
            StmtSyntax *node = parser_new_statement(p, statements[i].kind);
            parser_advance(p);
            statements[i].parse_rest(p, node);
            return node;
        }
    }
    return parse_simple_statement(p);
}

StmtSyntax *parse_statement(Parser *p)
{
    parser_enter(p);
    StmtSyntax *node = parse_any_statement(p);
    parser_leave(p);
    return measure_statement(p, node);
}
