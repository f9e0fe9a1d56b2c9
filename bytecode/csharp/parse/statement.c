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
    while (!parser_sees_any(p, 0, " } public private protected internal class ") &&
           !parser_is_at_end(p)) {
        if (is_in_section && is_at_label(p))
            return;
        uint32_t start = p->at;
        VECTOR_PUSH(p->arena, *list, parse_statement(p));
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
        if (parser_take(p, "="))
            variable->initializer = parse_initializer_or_expression(p);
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
    if (!after || parser_sees_name(p, 0, "await"))
        return false;
    if (name->kind == CS_TOKEN_KEYWORD)
        return !parser_sees(p, after - 1, "?") && parser_sees_any(p, after + 1, " = ; ") &&
               name->place.line == parser_peek(p, 0)->place.line;
    if (name->kind != CS_TOKEN_NAME || !parser_sees(p, after - 1, "?"))
        return name->kind == CS_TOKEN_NAME;
    /* In `T? F(...) {`, a body after the matching bracket shows that F is a local function. */
    uint32_t closer = parser_peek(p, after + 1)->partner;
    return parser_sees_any(p, after + 1, " = ; , ") ||
           parser_peek(p, after + 1)->kind == CS_TOKEN_END ||
           (closer && parser_sees_any(p, closer - p->at + 1, " { => "));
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
    if (parser_is_at(p, ","))
        parser_refuse(p, "tuples", NULL);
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
        VECTOR_PUSH(p->arena, node->loop.initializers,
                    parser_declaration_statement(p, parse_variables(p, parse_type(p), 0)));
    else
        parse_evaluations(p, &node->loop.initializers, ";");
    expect_in_head(p);
    node->loop.condition = parser_is_at(p, ";") ? NULL : parse_expression(p);
    expect_in_head(p);
    parse_evaluations(p, &node->loop.steps, ")");
    parser_expect(p, ")");
    node->loop.body = parse_embedded(p);
}

static void parse_foreach(Parser *p, StmtSyntax *node)
{
    parser_expect(p, "(");
    node->foreach.type = parse_type(p);
    if (parser_is_at(p, "("))
        parser_refuse(p, "tuples", NULL);
    node->foreach.name = parser_name(p, &node->place, "a name after the type");
    parser_expect(p, "in");
    node->foreach.collection = parse_expression(p);
    parser_expect(p, ")");
    node->foreach.body = parse_embedded(p);
}

static ExprSyntax *parse_label(Parser *p)
{
    ExprSyntax *label = parser_new_expression(p, NODE_DEFAULT);
    if (!parser_take(p, "default")) {
        parser_expect(p, "case");
        uint32_t after = parser_skip_type(p, 0);
        bool is_pattern = parser_sees_any(p, 0, " < > <= { [ ") || parser_sees_name(p, 0, "not") ||
                          (after && parser_sees(p, after - 1, "]")) ||
                          (after && parser_peek(p, after)->kind == CS_TOKEN_NAME &&
                           !parser_sees(p, after - 1, "?"));
        label = is_pattern ? label : parse_expression(p);
        if (is_pattern || parser_peek(p, 0)->kind == CS_TOKEN_NAME || label->kind == NODE_BUILTIN)
            parser_refuse(p, "patterns and 'when' in a case label", "a case takes one constant");
    }
    parser_expect(p, ":");
    return label;
}

static void parse_switch(Parser *p, StmtSyntax *node)
{
    node->switch_on.value = parse_condition(p);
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
        if (parser_sees_name(p, 0, "when"))
            parser_refuse(p, "exception filters ('when')",
                          "test inside the catch, and use 'throw;'");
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
    return parser_sees_any(p, 0, " ; } ") ? NULL : parse_expression(p);
}

static void parse_return(Parser *p, StmtSyntax *node)
{
    node->returned = parse_optional_value(p);
    p->returns_value |= node->returned != NULL;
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

static void refuse_other_statements(Parser *p)
{
    bool precedes_name = parser_peek(p, 1)->kind == CS_TOKEN_NAME;
    if (parser_is_at(p, "using"))
        parser_refuse(p, "'using' statements",
                      "write try and finally; a 'using' directive belongs at the top of the file");
    if (parser_sees_name(p, 0, "yield") && parser_sees_any(p, 1, " return break "))
        parser_refuse(p, "iterators ('yield')", "fill a List and return it");
    if (parser_sees_name(p, 0, "async") && parser_skip_type(p, 1))
        parser_refuse_async(p);
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, ":"))
        parser_refuse(p, "'goto' and labels", "use a loop with 'break' or 'continue'");
    if (parser_sees_name(p, 0, "var") && parser_sees(p, 1, "("))
        parser_refuse(p, "tuples", "use a class or separate variables");
    if (parser_sees_name(p, 0, "scoped") && precedes_name &&
        parser_peek(p, 2)->kind == CS_TOKEN_NAME)
        parser_refuse(p, "ref locals and ref returns", NULL);
    if (parser_sees_any(p, 0, " readonly volatile "))
        parser_fail(p, "only a field can be '%s', and this is a local", parser_peek(p, 0)->text);
    if (parser_sees_any(p, 0, " else catch finally "))
        parser_fail(p, "this '%s' has no '%s' just before it", parser_peek(p, 0)->text,
                    parser_is_at(p, "else") ? "if" : "try");
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, "*") &&
        parser_peek(p, 2)->kind == CS_TOKEN_NAME && parser_sees(p, 3, "="))
        parser_refuse(p, "unsafe code and pointers", NULL);
}

/* Reads an expression statement, or a declaration of local variables or of a local function. */
static StmtSyntax *parse_simple_statement(Parser *p)
{
    if (parse_attributes(p).flags & ATTRIBUTE_SYNCHRONIZED)
        parser_refuse(p, "Synchronized local functions",
                      "use 'lock', or make it a method of a class");
    uint32_t modifiers = parser_take(p, "const")    ? IS_CONST
                         : parser_take(p, "static") ? IS_STATIC
                                                    : 0;
    refuse_other_statements(p);
    StmtSyntax *node;
    if (!modifiers && !is_at_declaration(p) &&
        !(parser_sees_builtin(p, 0) && parser_sees(p, 1, "*"))) {
        node = parse_evaluation(p);
        node->evaluate.is_displayed = p->mode == PARSE_LINE && parser_is_at_end(p);
    } else {
        ExprSyntax *type = parse_type(p);
        if (parser_sees_any(p, 1, " ( < ") && modifiers != IS_CONST) {
            DeclSyntax *function = parser_new_declaration(p, NODE_METHOD);
            function->modifiers = modifiers;
            return parser_declaration_statement(p, parse_method(p, function, type));
        }
        if (modifiers == IS_STATIC && p->mode != PARSE_LINE)
            parser_fail(p, "a local variable cannot be 'static'; make it a field of a class");
        node = parser_declaration_statement(p, parse_variables(p, type, modifiers));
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
    };
    if (parser_is_at(p, "{"))
        return parse_block(p);
    if (parser_is_at(p, ";")) {
        StmtSyntax *empty = parser_new_statement(p, NODE_BLOCK);
        empty->block.end = parser_advance(p)->place;
        return empty;
    }
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++) {
        if (parser_is_at(p, statements[i].keyword)) {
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
