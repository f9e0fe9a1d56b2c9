/* statement.c: statements. */
#include "bytecode/csharp/parse/parser.h"

static void parse_statements(Parser *p, Nodes *list, const char *enders)
{
    /* An access modifier starts a member, so a brace is missing before it. */
    while (!parser_sees_any(p, 0, enders) && !parser_is_at_end(p) &&
           !parser_sees_any(p, 0, " public private protected internal class ")) {
        if (parser_is_at(p, "default") && parser_sees(p, 1, ":") && strstr(enders, "case"))
            return;
        uint32_t start = p->at;
        parser_push(p, list, parse_statement(p));
        parser_recover(p, start);
    }
}

Node *parse_block(Parser *p)
{
    Node *block = parser_node(p, NODE_BLOCK);
    parser_expect(p, "{");
    if (!p->is_panicking)
        parse_statements(p, &block->items, " } ");
    block->end = parser_close_brace(p, block->place);
    return parser_measure(p, block);
}

Node *parse_variables(Parser *p, Node *type, uint32_t modifiers)
{
    Node *variables = parser_node(p, NODE_VARIABLES);
    variables->type = type;
    variables->modifiers = modifiers;
    do {
        Node *variable = parser_node(p, NODE_VARIABLE);
        parser_name(p, variable, "a variable's name");
        if (parser_is_at(p, "["))
            parser_fail(p, "the [] goes after the type, as in: int[] %s = new int[10]",
                        variable->name);
        if (parser_take(p, "="))
            variable->right = parse_initializer_or_expression(p);
        parser_push(p, &variables->items, parser_measure(p, variable));
    } while (parser_take(p, ","));
    return parser_measure(p, variables);
}

/* A type and then a name. In `a ? b : c`, that is what `a ? b` looks like. */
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
    uint32_t closer = parser_peek(p, after + 1)->partner;
    return parser_sees_any(p, after + 1, " = ; , ") ||
           parser_peek(p, after + 1)->kind == CS_TOKEN_END ||
           (closer && parser_sees_any(p, closer - p->at + 1, " { => "));
}

static Node *parse_evaluation(Parser *p)
{
    Node *node = parser_node(p, NODE_EVALUATE);
    node->left = parse_expression(p);
    return parser_measure(p, node);
}

static Node *parse_condition(Parser *p)
{
    parser_expect(p, "(");
    Node *condition = parse_expression(p);
    if (parser_is_at(p, ","))
        parser_refuse(p, "tuples", NULL);
    parser_expect(p, ")");
    return condition;
}

/* The body of an `if` or a loop. */
static Node *parse_embedded(Parser *p)
{
    Node *node = parse_statement(p);
    if (!p->is_panicking && (node->kind == NODE_VARIABLES || node->kind == NODE_METHOD))
        compiler_report(p->c, node->place,
                        "a declaration cannot be the whole body of a statement; put it in braces");
    return node;
}

/* An `else if` does not count as nesting. The heights are worked out from the last one back. */
static void parse_if(Parser *p, Node *node)
{
    Nodes chain = {0};
    for (;;) {
        VECTOR_PUSH(p->c->scratch, chain, node);
        node->condition = parse_condition(p);
        node->left = parse_embedded(p);
        if (!parser_take(p, "else"))
            break;
        if (!parser_is_at(p, "if")) {
            node->right = parse_embedded(p);
            break;
        }
        node = node->right = parser_node(p, NODE_IF);
        parser_advance(p);
    }
    while (chain.count > 0)
        parser_measure(p, chain.items[--chain.count]);
}

static void parse_while(Parser *p, Node *node)
{
    node->condition = parse_condition(p);
    node->body = parse_embedded(p);
}

static void parse_do(Parser *p, Node *node)
{
    node->body = parse_embedded(p);
    parser_expect(p, "while");
    node->condition = parse_condition(p);
    parser_expect(p, ";");
}

static void parse_evaluations(Parser *p, Nodes *list, const char *ender)
{
    if (!parser_is_at(p, ender))
        do
            parser_push(p, list, parse_evaluation(p));
        while (parser_take(p, ","));
}

static void expect_in_head(Parser *p)
{
    if (!parser_take(p, ";"))
        parser_expected(p, "';'");
}

static void parse_for(Parser *p, Node *node)
{
    parser_expect(p, "(");
    if (is_at_declaration(p))
        parser_push(p, &node->parameters, parse_variables(p, parse_type(p), 0));
    else
        parse_evaluations(p, &node->parameters, ";");
    expect_in_head(p);
    node->condition = parser_is_at(p, ";") ? NULL : parse_expression(p);
    expect_in_head(p);
    parse_evaluations(p, &node->items, ")");
    parser_expect(p, ")");
    node->body = parse_embedded(p);
}

static void parse_foreach(Parser *p, Node *node)
{
    parser_expect(p, "(");
    node->type = parse_type(p);
    if (parser_is_at(p, "("))
        parser_refuse(p, "tuples", NULL);
    parser_name(p, node, "a name after the type");
    parser_expect(p, "in");
    node->left = parse_expression(p);
    parser_expect(p, ")");
    node->body = parse_embedded(p);
}

static Node *parse_label(Parser *p)
{
    Node *label = parser_node(p, NODE_DEFAULT);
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

static void parse_switch(Parser *p, Node *node)
{
    node->left = parse_condition(p);
    Place opener = parser_peek(p, 0)->place;
    parser_expect(p, "{");
    while (!parser_is_at(p, "}") && !parser_is_at_end(p)) {
        Node *section = parser_node(p, NODE_SECTION);
        do
            parser_push(p, &section->parameters, parse_label(p));
        while (parser_is_at(p, "case") || (parser_is_at(p, "default") && parser_sees(p, 1, ":")));
        if (!p->is_panicking)
            parse_statements(p, &section->items, " } case ");
        parser_push(p, &node->items, parser_measure(p, section));
    }
    parser_close_brace(p, opener);
}

static void parse_try(Parser *p, Node *node)
{
    node->body = parse_block(p);
    while (parser_is_at(p, "catch")) {
        Node *handler = parser_node(p, NODE_CATCH);
        parser_advance(p);
        if (parser_take(p, "(")) {
            handler->type = parse_type(p);
            if (!parser_is_at(p, ")"))
                parser_name(p, handler, "a name for the exception");
            parser_expect(p, ")");
        }
        if (parser_sees_name(p, 0, "when"))
            parser_refuse(p, "exception filters ('when')",
                          "test inside the catch, and use 'throw;'");
        handler->body = parse_block(p);
        parser_push(p, &node->items, parser_measure(p, handler));
    }
    if (parser_take(p, "finally"))
        node->right = parse_block(p);
    else if (node->items.count == 0)
        parser_expected(p, "'catch' or 'finally'");
}

static void parse_lock(Parser *p, Node *node)
{
    node->left = parse_condition(p);
    node->body = parse_embedded(p);
}

static void parse_jump(Parser *p, Node *node)
{
    bool has_value =
        (node->kind == NODE_RETURN || node->kind == NODE_THROW) && !parser_sees_any(p, 0, " ; } ");
    node->left = has_value ? parse_expression(p) : NULL;
    p->returns_value |= has_value && node->kind == NODE_RETURN;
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

static Node *parse_simple_statement(Parser *p)
{
    Node attributes = {0};
    parse_attributes(p, &attributes);
    if (attributes.attributes & ATTRIBUTE_SYNCHRONIZED)
        parser_refuse(p, "Synchronized local functions",
                      "use 'lock', or make it a method of a class");
    uint32_t modifiers = parser_take(p, "const")    ? IS_CONST
                         : parser_take(p, "static") ? IS_STATIC
                                                    : 0;
    refuse_other_statements(p);
    Node *node;
    if (!modifiers && !is_at_declaration(p) &&
        !(parser_sees_builtin(p, 0) && parser_sees(p, 1, "*"))) {
        node = parse_evaluation(p);
        node->modifiers = p->mode == PARSE_LINE && parser_is_at_end(p) ? IS_DISPLAYED : 0;
    } else {
        Node *type = parse_type(p);
        if (parser_sees_any(p, 1, " ( < ") && modifiers != IS_CONST) {
            node = parser_node(p, NODE_METHOD);
            node->type = type;
            node->modifiers = modifiers;
            return parse_method(p, node);
        }
        if (modifiers == IS_STATIC && p->mode != PARSE_LINE)
            parser_fail(p, "a local variable cannot be 'static'; make it a field of a class");
        node = parse_variables(p, type, modifiers);
    }
    parser_expect(p, ";");
    return node;
}

Node *parse_statement(Parser *p)
{
    static const struct {
        const char *keyword;
        NodeKind kind;
        void (*parse_rest)(Parser *p, Node *node);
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
        {"return", NODE_RETURN, parse_jump},
        {"throw", NODE_THROW, parse_jump},
    };
    parser_enter(p);
    if (parser_is_at(p, "{"))
        return parser_leave(p, parse_block(p));
    if (parser_is_at(p, ";")) {
        Node *empty = parser_node(p, NODE_BLOCK);
        empty->end = parser_advance(p)->place;
        return parser_leave(p, empty);
    }
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++) {
        if (parser_is_at(p, statements[i].keyword)) {
            Node *node = parser_node(p, statements[i].kind);
            parser_advance(p);
            statements[i].parse_rest(p, node);
            return parser_leave(p, node);
        }
    }
    return parser_leave(p, parse_simple_statement(p));
}
