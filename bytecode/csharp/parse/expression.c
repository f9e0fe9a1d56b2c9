/* expression.c: expressions. Binary operators are parsed by precedence, from a table. */
#include "bytecode/csharp/parse/parser.h"

static Node *new_around(Parser *p, NodeKind kind, Node *left)
{
    Node *node = parser_node(p, kind);
    node->left = left;
    return node;
}

/* The distance to the bracket that closes the one that is `ahead`, or 0. */
static uint32_t skip_brackets(const Parser *p, uint32_t ahead)
{
    uint32_t partner = parser_peek(p, ahead)->partner;
    return partner ? partner - p->at : 0;
}

static bool starts_operand(const Parser *p, uint32_t ahead)
{
    CsTokenKind kind = parser_peek(p, ahead)->kind;
    return kind == CS_TOKEN_NAME || kind == CS_TOKEN_LITERAL ||
           kind == CS_TOKEN_INTERPOLATION_START ||
           (kind == CS_TOKEN_KEYWORD && !parser_sees_any(p, ahead, " is as switch ")) ||
           parser_sees_any(p, ahead, " ( ! ~ ");
}

/* Arguments and initializers */

static Node *parse_argument(Parser *p)
{
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, ":"))
        parser_refuse(p, "named arguments", "pass them in order");
    if (parser_is_at(p, "in"))
        parser_refuse(p, "'in' arguments", NULL);
    if (!parser_sees_any(p, 0, " ref out "))
        return parse_expression(p);
    Node *argument = parser_node(p, NODE_BY_REF);
    argument->modifiers = parser_is_at(p, "ref") ? IS_REF : IS_OUT;
    parser_advance(p);
    uint32_t after = parser_skip_type(p, 0);
    if (argument->modifiers == IS_OUT && after && parser_peek(p, after)->kind == CS_TOKEN_NAME) {
        argument->kind = NODE_OUT_VARIABLE;
        argument->type = parse_type(p);
        parser_name(p, argument, "a name");
    } else {
        argument->left = parse_expression(p);
    }
    return parser_measure(p, argument);
}

void parse_arguments(Parser *p, Node *call, const char *closer)
{
    if (!parser_is_at(p, closer))
        do
            parser_push(p, &call->items, parse_argument(p));
        while (parser_take(p, ","));
    parser_expect(p, closer);
}

/* `Name = value`, `[index] = value`, `{ a, b }`, or any expression. */
static Node *parse_initializer_item(Parser *p)
{
    Node *target = NULL;
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, "=")) {
        target = parser_node(p, NODE_NAME);
        parser_name(p, target, "a name");
    } else if (parser_is_at(p, "[") && parser_sees(p, skip_brackets(p, 0) + 1, "=")) {
        target = parser_node(p, NODE_INDEX);
        parser_advance(p);
        parse_arguments(p, target, "]");
    } else {
        return parse_initializer_or_expression(p);
    }
    Node *item = new_around(p, NODE_ASSIGN, parser_measure(p, target));
    parser_expect(p, "=");
    item->right = parse_initializer_or_expression(p);
    return parser_measure(p, item);
}

Node *parse_initializer_or_expression(Parser *p)
{
    if (!parser_is_at(p, "{"))
        return parse_expression(p);
    parser_enter(p);
    Node *initializer = parser_node(p, NODE_INITIALIZER);
    parser_advance(p);
    while (!parser_is_at(p, "}") && !p->is_panicking) {
        parser_push(p, &initializer->items, parse_initializer_item(p));
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    return parser_leave(p, initializer);
}

/* Primary expressions */

/* `new int[3][]` is three of `int[]`, and so is `new int[][] { a, b, c }`. */
static void parse_array_creation(Parser *p, Node *node)
{
    node->kind = NODE_NEW_ARRAY;
    if (!parser_sees_any(p, 0, " ] , "))
        node->left = parse_expression(p);
    if (parser_is_at(p, ","))
        parser_refuse_multidimensional(p);
    parser_expect(p, "]");
    while (node->type && parser_is_at(p, "[") && parser_sees(p, 1, "]")) {
        node->type = parser_measure(p, new_around(p, NODE_ARRAY_TYPE, node->type));
        p->at += 2;
    }
    if (parser_is_at(p, "["))
        parser_fail(
            p, "only the first [] of a new array takes a length; make each row with its own 'new'");
    if (!node->left && !parser_is_at(p, "{"))
        parser_expected(p, "the array's length, or its elements in braces");
}

static Node *parse_new(Parser *p)
{
    Node *node = parser_node(p, NODE_NEW);
    parser_advance(p);
    if (parser_is_at(p, "{"))
        parser_refuse(p, "anonymous types", "declare a class");
    if (!parser_sees_any(p, 0, " ( [ "))
        node->type = parse_type_name(p);
    if (node->type && parser_is_at(p, "?") && parser_sees(p, 1, "[")) {
        node->type = new_around(p, NODE_NULLABLE, node->type);
        parser_advance(p);
    }
    if (parser_take(p, "["))
        parse_array_creation(p, node);
    else if (parser_take(p, "("))
        parse_arguments(p, node, ")");
    else if (!parser_is_at(p, "{"))
        parser_expected(p, "'(', '[' or '{' after the type");
    if (parser_is_at(p, "{"))
        node->body = parse_initializer_or_expression(p);
    return node;
}

static Node *new_literal(Parser *p, CsKind type, Constant value)
{
    Node *node = parser_node(p, NODE_LITERAL);
    node->builtin = type;
    node->value = arena_copy(p->arena, &value, sizeof value);
    parser_advance(p);
    return node;
}

static Node *parse_interpolation(Parser *p)
{
    Node *node = parser_node(p, NODE_INTERPOLATION);
    parser_advance(p);
    for (;;) {
        parser_push(p, &node->items, new_literal(p, CS_STRING, parser_peek(p, 0)->value));
        Node *hole = parser_node(p, NODE_HOLE);
        if (parser_advance(p)->kind != CS_TOKEN_HOLE_START)
            return node;
        hole->left = parse_expression(p);
        hole->right = parser_take(p, ",") ? parse_expression(p) : NULL;
        if (parser_peek(p, 0)->kind != CS_TOKEN_HOLE_END)
            parser_expected(p, "'}'");
        hole->value = arena_copy(p->arena, &parser_advance(p)->value, sizeof(Constant));
        parser_push(p, &node->items, parser_measure(p, hole));
    }
}

/* The `<` starts type arguments only if what follows their `>` could not follow an operator. */
static void parse_name(Parser *p, Node *node)
{
    parser_name(p, node, "a name");
    uint32_t after = parser_skip_type_arguments(p, 0);
    if (after && parser_sees_any(p, after, " ( ) ] } : ; , . ? == != | ^ && || & [ "))
        parse_type_arguments(p, node);
}

static void refuse_contextual_keyword(Parser *p)
{
    bool precedes_operand = starts_operand(p, 1) && !parser_sees_any(p, 1, " ( ! in ");
    if (parser_sees_name(p, 0, "from") && parser_skip_type(p, 1))
        parser_refuse(p, "LINQ queries", "write a loop");
    if ((parser_sees_name(p, 0, "await") && precedes_operand) ||
        (parser_sees_name(p, 0, "async") &&
         (precedes_operand || parser_sees(p, skip_brackets(p, 1) + 1, "=>"))))
        parser_refuse_async(p);
    if (parser_sees(p, 1, "::"))
        parser_refuse(p, "'::' qualifiers", NULL);
}

static Node *parse_parenthesized(Parser *p)
{
    uint32_t after = parser_skip_type(p, 0);
    bool declares =
        after && parser_peek(p, after)->kind == CS_TOKEN_NAME && parser_sees(p, after + 1, ",");
    Node *inner = declares ? parser_node(p, NODE_THIS) : parse_expression(p);
    if (declares || parser_is_at(p, ",") || (inner->kind == NODE_NAME && parser_is_at(p, ":")))
        parser_refuse(p, "tuples", "use a class or separate variables");
    parser_expect(p, ")");
    return inner;
}

static Node *parse_keyword_expression(Parser *p)
{
    Node *node = parser_node(p, NODE_THIS);
    if (parser_take(p, "this"))
        return node;
    if (parser_take(p, "base")) {
        node->kind = NODE_BASE;
    } else if (parser_sees_any(p, 0, " typeof default ")) {
        node->kind = parser_is_at(p, "typeof") ? NODE_TYPEOF : NODE_DEFAULT;
        parser_advance(p);
        if (node->kind == NODE_TYPEOF || parser_is_at(p, "(")) {
            parser_expect(p, "(");
            node->type = parse_type(p);
            parser_expect(p, ")");
        }
    } else if (parser_take(p, "delegate")) {
        node->kind = NODE_LAMBDA;
        if (parser_take(p, "("))
            parse_parameters(p, node, ")");
        else
            node->modifiers = IS_UNLISTED;
        if (!parser_is_at(p, "{"))
            parser_expected(p, "'{'");
        node->body = parse_function_body(p);
    } else {
        if (parser_is_at(p, "["))
            parser_refuse(p, "collection expressions",
                          "write new[] { ... } or new List<T> { ... }");
        if (parser_is_at(p, "static") && parser_sees_name(p, 1, "async"))
            parser_refuse_async(p);
        if (parser_is_at(p, "ref"))
            parser_refuse(p, "ref locals and ref returns", NULL);
        if (parser_is_at(p, "^"))
            parser_refuse(p, "indices from the end", "write a[a.Length - 1]");
        if (parser_sees_any(p, 0, " & * "))
            parser_refuse(p, "unsafe code and pointers", NULL);
        parser_expected(p, "an expression");
    }
    return node;
}

static Node *parse_primary(Parser *p)
{
    const CsToken *token = parser_peek(p, 0);
    if (token->kind == CS_TOKEN_NAME) {
        Node *name = parser_node(p, NODE_NAME);
        refuse_contextual_keyword(p);
        parse_name(p, name);
        return name;
    }
    if (token->kind == CS_TOKEN_LITERAL && token->type == CS_ERROR)
        parser_refuse_number_type(p, token->text);
    if (token->kind == CS_TOKEN_LITERAL && token->type == CS_LONG && token->value.integer < 0)
        parser_fail(
            p, "this number is too large for a long, and ulong is not in syncvm's subset of C#");
    if (token->kind == CS_TOKEN_LITERAL)
        return new_literal(p, token->type, token->value);
    if (token->kind == CS_TOKEN_INTERPOLATION_START)
        return parse_interpolation(p);
    if (parser_sees_any(p, 0, " true false "))
        return new_literal(p, CS_BOOL, (Constant){.integer = parser_is_at(p, "true")});
    if (parser_is_at(p, "null"))
        return new_literal(p, CS_NULL, (Constant){0});
    if (parser_sees_builtin(p, 0))
        return parser_sees(p, 1, "*") ? parse_type(p) : parse_type_name(p);
    if (parser_is_at(p, "new"))
        return parse_new(p);
    return parser_take(p, "(") ? parse_parenthesized(p) : parse_keyword_expression(p);
}

/* Postfix and prefix operators */

static Node *parse_member(Parser *p, Node *left)
{
    Node *member = new_around(p, NODE_MEMBER, left);
    parse_name(p, member);
    return member;
}

static Node *parse_postfix(Parser *p, Node *node);

/* All the rest of the chain is skipped if the value is null, so all of it goes inside. */
static Node *parse_if_not_null(Parser *p, Node *left)
{
    parser_enter(p);
    Node *node = new_around(p, NODE_IF_NOT_NULL, left);
    Node *receiver = parser_node(p, NODE_RECEIVER);
    bool names_member = parser_is_at(p, "?.");
    parser_advance(p);
    node->right = parse_postfix(p, names_member ? parse_member(p, receiver) : receiver);
    return parser_leave(p, node);
}

static Node *parse_postfix(Parser *p, Node *node)
{
    for (;;) {
        parser_measure(p, node);
        if (parser_take(p, ".")) {
            node = parse_member(p, node);
        } else if (parser_sees_any(p, 0, " ( [ ")) {
            bool is_call = parser_is_at(p, "(");
            node = new_around(p, is_call ? NODE_CALL : NODE_INDEX, node);
            node->place = is_call ? node->left->place : node->place;
            parser_advance(p);
            parse_arguments(p, node, is_call ? ")" : "]");
        } else if (parser_sees_any(p, 0, " ++ -- ")) {
            node = new_around(p, NODE_POSTFIX, node);
            node->name = parser_advance(p)->text;
        } else if (parser_is_at(p, "?.") || (parser_is_at(p, "?") && parser_sees(p, 1, "["))) {
            return parse_if_not_null(p, node);
        } else if (!parser_take(p, "!")) { /* `x!` only quiets a warning. */
            return node;
        }
    }
}

/* `(a)-b` is a subtraction, but `(int)-b` and `(a)b` are casts. */
static bool is_at_cast(Parser *p)
{
    uint32_t after = parser_is_at(p, "(") ? parser_skip_type(p, 1) : 0;
    if (!after || !parser_sees(p, after, ")"))
        return false;
    bool is_only_a_type =
        parser_peek(p, 1)->kind == CS_TOKEN_KEYWORD || parser_sees_any(p, after - 1, " ] ? ");
    return is_only_a_type || (starts_operand(p, after + 1) &&
                              (!parser_sees(p, after + 1, "!") || starts_operand(p, after + 2)));
}

/* The smallest int and long are each one more than the largest literal of their type. */
static bool is_at_smallest_number(const Parser *p)
{
    const CsToken *next = parser_peek(p, 1);
    return parser_is_at(p, "-") && next->is_decimal &&
           next->value.integer == (next->type == CS_UINT ? -(int64_t)INT32_MIN : INT64_MIN);
}

static Node *parse_unary(Parser *p)
{
    if (is_at_smallest_number(p)) {
        bool is_int = parser_peek(p, 1)->type == CS_UINT;
        Node *smallest = new_literal(p, is_int ? CS_INT : CS_LONG,
                                     (Constant){.integer = is_int ? INT32_MIN : INT64_MIN});
        parser_advance(p);
        return smallest;
    }
    bool is_cast = is_at_cast(p);
    if (!is_cast && !parser_sees_any(p, 0, " - + ! ~ ++ -- throw "))
        return parse_postfix(p, parse_primary(p));

    parser_enter(p);
    Node *node = parser_node(p, is_cast                    ? NODE_CAST
                                : parser_is_at(p, "throw") ? NODE_THROW
                                                           : NODE_PREFIX);
    node->name = parser_advance(p)->text;
    if (is_cast) {
        node->type = parse_type(p);
        parser_expect(p, ")");
    }
    node->left = node->kind == NODE_THROW ? parse_expression(p) : parse_unary(p);
    return parser_leave(p, node);
}

/* Binary operators */

typedef struct {
    const char *text;
    uint32_t length; /* In tokens. */
} Operator;

/* Puts together the `>` and `=` tokens that touch. */
static Operator peek_operator(const Parser *p)
{
    static const char *const spellings[][2] = {{">", ">="}, {">>", ">>="}, {">>>", ">>>="}};
    const CsToken *first = parser_peek(p, 0);
    if (!parser_is_at(p, ">"))
        return (Operator){first->kind == CS_TOKEN_PUNCTUATOR || first->kind == CS_TOKEN_KEYWORD
                              ? first->text
                              : "",
                          1};
    uint32_t count = 1;
    for (;; count++) {
        const CsToken *next = parser_peek(p, count);
        bool touches = next->place.line == first->place.line &&
                       next->place.column == first->place.column + count;
        if (touches && parser_sees(p, count, "="))
            return (Operator){spellings[count - 1][1], count + 1};
        if (!touches || !parser_sees(p, count, ">") || count == 3)
            return (Operator){spellings[count - 1][0], count};
    }
}

/* A higher one binds more tightly; 0 is for what is no binary operator. */
static uint32_t precedence_of(const char *text)
{
    static const struct {
        const char *text;
        uint32_t precedence;
    } operators[] = {{"??", 1}, {"||", 2}, {"&&", 3}, {"|", 4},  {"^", 5},   {"&", 6},
                     {"==", 7}, {"!=", 7}, {"<", 8},  {">", 8},  {"<=", 8},  {">=", 8},
                     {"is", 8}, {"as", 8}, {"<<", 9}, {">>", 9}, {">>>", 9}, {"+", 10},
                     {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}};
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++)
        if (*text == *operators[i].text && strcmp(text, operators[i].text) == 0)
            return operators[i].precedence;
    return 0;
}

/* After `is` or `as`, a `?` may be the start of `? a : b`. */
static Node *parse_tested_type(Parser *p)
{
    uint32_t after = parser_skip_type(p, 0);
    if (!after || !parser_sees(p, after - 1, "?") ||
        !(starts_operand(p, after) || parser_sees_any(p, after, " - + ++ -- ")))
        return parse_type(p);
    Node *type = parse_type_name(p);
    for (; parser_is_at(p, "[") && parser_sees(p, 1, "]"); p->at += 2)
        type = parser_measure(p, new_around(p, NODE_ARRAY_TYPE, type));
    return type;
}

static void parse_pattern(Parser *p, Node *node)
{
    static const char instead[] = "'is' takes a type, a type and a name, null, or not null";
    if (parser_sees_name(p, 0, "not")) {
        node->modifiers = IS_NOT;
        parser_advance(p);
    }
    if (!parser_take(p, "null")) {
        if (!parser_is_at_end(p) && (!parser_skip_type(p, 0) || parser_sees_name(p, 0, "var")))
            parser_refuse(p, "such patterns", instead);
        node->type = parse_tested_type(p);
    }
    if (parser_sees_name(p, 0, "and") || parser_sees_name(p, 0, "or") ||
        parser_sees_any(p, 0, " { ( . "))
        parser_refuse(p, "such patterns", instead);
    if (node->type && parser_peek(p, 0)->kind == CS_TOKEN_NAME)
        node->name = parser_advance(p)->text;
    if (parser_sees_name(p, 0, "and") || parser_sees_name(p, 0, "or"))
        parser_refuse(p, "such patterns", instead);
}

static Node *parse_binary(Parser *p, uint32_t weakest)
{
    Node *left = parse_unary(p);
    for (;;) {
        if (parser_is_at(p, "switch") && parser_sees(p, 1, "{"))
            parser_refuse(p, "switch expressions and their patterns", "use a switch statement");
        if (parser_sees_name(p, 0, "with") && parser_sees(p, 1, "{"))
            parser_refuse(p, "records and 'with'", NULL);
        Operator next = peek_operator(p);
        uint32_t precedence = precedence_of(next.text);
        if (precedence < weakest)
            return left;
        left = new_around(p, NODE_BINARY, left);
        p->at += next.length;
        if (strcmp(next.text, "is") == 0) {
            left->kind = NODE_IS;
            parse_pattern(p, left);
        } else if (strcmp(next.text, "as") == 0) {
            left->kind = NODE_AS;
            left->type = parse_tested_type(p);
        } else if (strcmp(next.text, "??") == 0) { /* The only one that groups from the right. */
            parser_enter(p);
            left->name = next.text;
            left->right = parser_leave(p, parse_binary(p, precedence));
        } else {
            left->name = next.text;
            left->right = parse_binary(p, precedence + 1);
        }
        parser_measure(p, left);
    }
}

/* Lambdas, conditionals and assignments */

static bool is_at_lambda(const Parser *p)
{
    uint32_t start = parser_is_at(p, "static");
    if (parser_peek(p, start)->kind == CS_TOKEN_NAME)
        return parser_sees(p, start + 1, "=>");
    return parser_sees(p, start, "(") && parser_sees(p, skip_brackets(p, start) + 1, "=>");
}

static Node *parse_lambda(Parser *p)
{
    Node *lambda = parser_node(p, NODE_LAMBDA);
    lambda->modifiers = parser_take(p, "static") ? IS_STATIC : 0;
    bool has_parentheses = parser_take(p, "(");
    if (has_parentheses && !parser_sees_any(p, 1, " , ) ")) {
        parse_parameters(p, lambda, ")");
    } else {
        do {
            parser_push(p, &lambda->parameters, parser_node(p, NODE_PARAMETER));
            parser_name(p, VECTOR_LAST(lambda->parameters), "a parameter");
        } while (has_parentheses && parser_take(p, ","));
        if (has_parentheses)
            parser_expect(p, ")");
    }
    parser_expect(p, "=>");
    lambda->body = parse_function_body(p);
    return lambda;
}

Node *parse_expression(Parser *p)
{
    parser_enter(p);
    if (is_at_lambda(p))
        return parser_leave(p, parse_lambda(p));
    Node *node = parse_binary(p, 1);
    Operator next = peek_operator(p);
    size_t length = strlen(next.text);
    if (parser_is_at(p, "?")) {
        Node *condition = node;
        node = parser_node(p, NODE_CONDITIONAL);
        parser_advance(p);
        node->condition = condition;
        node->left = parse_expression(p);
        if (parser_peek(p, 0)->kind == CS_TOKEN_HOLE_END)
            parser_fail(
                p, "in an interpolated string, ':' starts a format; put the '?:' in parentheses");
        parser_expect(p, ":");
        node->right = parse_expression(p);
    } else if (length > 0 && next.text[length - 1] == '=') {
        node = new_around(p, NODE_ASSIGN, node);
        node->name = length > 1 ? compiler_intern(p->c, (Span){next.text, length - 1}) : NULL;
        p->at += next.length;
        node->right = parse_expression(p);
    }
    return parser_leave(p, node);
}
