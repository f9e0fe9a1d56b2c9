/* expression.c: parsing the operators of expressions. primary.c has their operands.
 *
 * The file goes from the forms that bind most tightly to those that bind least. Binary operators
 * are parsed by precedence climbing, with the precedences of OPERATORS in syntax.h.
 */
#include "bytecode/csharp/parse/parser.h"

/* Ends a rule that began with parser_enter. */
static ExprSyntax *leave(Parser *p, ExprSyntax *node)
{
    parser_leave(p);
    return measure_expression(p, node);
}

/* Takes a token_code. Returns OPERATOR_NONE if no operator has it. */
static Operator operator_with_code(uint64_t code)
{
#define AS_TEST(id, text, precedence) code == token_code(text) ? OPERATOR_##id:
    return OPERATORS(AS_TEST) OPERATOR_NONE;
}

/* Looking ahead */

/* The lexer gives each `>` as a token of its own. This joins those that touch, and any `=` after
 * them. */
static OperatorToken peek_angle_brackets(const Parser *p, uint32_t ahead)
{
    static const Operator by_count[] = {OPERATOR_GREATER, OPERATOR_SHIFT_RIGHT,
                                        OPERATOR_SHIFT_RIGHT_UNSIGNED};
    Place first = parser_peek(p, ahead)->place;
    for (uint32_t count = 1;; count++) {
        Place next = parser_peek(p, ahead + count)->place;
        bool touches = next.line == first.line && next.column == first.column + count;
        if (touches && parser_sees(p, ahead + count, "="))
            return count == 1 ? (OperatorToken){OPERATOR_GREATER_EQUAL, false, 2}
                              : (OperatorToken){by_count[count - 1], true, count + 1};
        if (!touches || !parser_sees(p, ahead + count, ">") || count == 3)
            return (OperatorToken){by_count[count - 1], false, count};
    }
}

OperatorToken parser_peek_operator(const Parser *p, uint32_t ahead)
{
    const CsToken *token = parser_peek(p, ahead);
    if (!token->code ||
        parser_sees_any(p, ahead, ")", ";", ",", "]")) /* These end most operands. */
        return (OperatorToken){OPERATOR_NONE, false, token->code != 0};
    if (token_is(token, "="))
        return (OperatorToken){OPERATOR_NONE, true, 1};
    if (token_is(token, ">"))
        return peek_angle_brackets(p, ahead);
    Operator op = operator_with_code(token->code);
    if (op != OPERATOR_NONE || token->kind != CS_TOKEN_PUNCTUATOR)
        return (OperatorToken){op, false, 1};
    size_t last = strlen(token->text) - 1;
    if (token->text[last] != '=')
        return (OperatorToken){OPERATOR_NONE, false, 1};
    uint64_t without_last = token->code ^ token_code("=") << 8 * last;
    return (OperatorToken){operator_with_code(without_last), true, 1};
}

static bool sees_with(const Parser *p, uint32_t ahead)
{
    return parser_sees_name(p, ahead, "with") && parser_sees(p, ahead + 1, "{");
}

bool parser_sees_operand(const Parser *p, uint32_t ahead)
{
    CsTokenKind kind = parser_peek(p, ahead)->kind;
    if (kind == CS_TOKEN_NAME)
        return !sees_with(p, ahead) && !parser_sees_word(p, ahead, p->followers.words);
    if (kind == CS_TOKEN_KEYWORD)
        return !parser_sees_any(p, ahead, "is", "as", "switch", "in");
    return kind == CS_TOKEN_LITERAL || kind == CS_TOKEN_INTERPOLATION_START ||
           parser_sees_any(p, ahead, "(", "!", "~");
}

bool parser_sees_expression(const Parser *p, uint32_t ahead)
{
    return parser_sees_operand(p, ahead) ||
           parser_sees_any(p, ahead, "-", "+", "++", "--", "^", "[");
}

/* In `c ? [1] : [2]`, a `:` comes just after the `]`. It does in `c ? a?[1] : b` too, but there it
 * belongs to the earlier `?`. So this counts the colons up to the end of the expression, to see if
 * there is one more than the other `?`s need. */
bool parser_sees_collection_branch(const Parser *p, uint32_t ahead)
{
    ahead = parser_skip_brackets(p, ahead + 1);
    if (!ahead || !parser_sees(p, ahead, ":"))
        return false;
    uint32_t wanted = p->followers.colons + 1;
    while (parser_peek(p, ahead)->kind != CS_TOKEN_END &&
           !parser_sees_any(p, ahead, ";", ",", ")", "]", "}", "case")) {
        if (parser_sees(p, ahead, ":") && --wanted == 0)
            return true;
        wanted += parser_sees(p, ahead, "?");
        uint32_t after = parser_skip_brackets(p, ahead);
        if (after && parser_sees(p, ahead, "{") && parser_sees(p, ahead - 1, ":"))
            break; /* The block after a `case` label. */
        ahead = after ? after : ahead + 1;
    }
    return false;
}

/* Postfix and prefix operators */

static ExprSyntax *parse_postfix(Parser *p, ExprSyntax *node);

/* In `a?.b.c()`, a null `a` skips all of `.b.c()`, so that whole chain goes inside the node. */
static ExprSyntax *parse_if_not_null(Parser *p, ExprSyntax *object)
{
    parser_enter(p);
    ExprSyntax *node = parser_new_expression(p, NODE_IF_NOT_NULL);
    node->if_not_null.object = object;
    ExprSyntax *receiver = parser_new_expression(p, NODE_RECEIVER);
    bool names_member = parser_is_at(p, "?.");
    parser_advance(p);
    node->if_not_null.access =
        parse_postfix(p, names_member ? parse_name_in_expression(p, receiver) : receiver);
    if (node->if_not_null.access->kind == NODE_POSTFIX)
        parser_report(p, node->if_not_null.access->place,
                      "'++' and '--' cannot follow '?.'; write '+= 1' or '-= 1'");
    return leave(p, node);
}

static ExprSyntax *parse_call(Parser *p, ExprSyntax *callee)
{
    ExprSyntax *node = parser_new_expression(p, NODE_CALL);
    parser_advance(p);
    node->place = callee->place;
    node->call.callee = callee;
    node->call.arguments = parse_arguments(p, ")");
    return node;
}

static ExprSyntax *parse_index(Parser *p, ExprSyntax *object)
{
    ExprSyntax *node = parser_new_expression(p, NODE_INDEX);
    uint32_t start = p->at++;
    node->index.object = object;
    ExprList arguments = node->index.arguments = parse_arguments(p, "]");
    /* The index may be a range, and then the result is not an element. */
    bool is_refused = arguments.count == 1 && arguments.items[0]->kind == NODE_REFUSED;
    return is_refused ? parser_drop(p, start) : node;
}

static ExprSyntax *parse_postfix(Parser *p, ExprSyntax *node)
{
    for (;;) {
        measure_expression(p, node);
        if (parser_take(p, ".")) {
            node = parse_name_in_expression(p, node);
        } else if (parser_is_at(p, "(")) {
            node = parse_call(p, node);
        } else if (parser_is_at(p, "[")) {
            node = parse_index(p, node);
        } else if (parser_sees_any(p, 0, "++", "--")) {
            ExprSyntax *postfix = parser_new_expression(p, NODE_POSTFIX);
            postfix->unary.op = operator_with_code(parser_advance(p)->code);
            postfix->unary.operand = node;
            node = postfix;
        } else if (parser_is_at(p, "?.") || (parser_is_at(p, "?") && parser_sees(p, 1, "[") &&
                                             !parser_sees_collection_branch(p, 0))) {
            return parse_if_not_null(p, node);
        } else if (parser_is_at(p, "->")) {
            node = parse_name_in_expression(p, parser_refuse_token(p, REFUSE_UNSAFE));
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
    bool is_only_a_type = parser_peek(p, 1)->kind == CS_TOKEN_KEYWORD ||
                          parser_sees_any(p, after - 1, "]", "?", ">", "*");
    return is_only_a_type ||
           (parser_sees_operand(p, after + 1) &&
            (!parser_sees(p, after + 1, "!") || parser_sees_operand(p, after + 2)));
}

/* In -2147483648, the digits alone do not fit in an int, so C# reads the minus as part of the
 * literal. The smallest long is read in the same way. */
static ExprSyntax *parse_smallest_number(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_LITERAL);
    parser_advance(p);
    bool is_int = parser_advance(p)->type == CS_UINT;
    node->literal.type = is_int ? CS_INT : CS_LONG;
    node->literal.value.integer = is_int ? INT32_MIN : INT64_MIN;
    return node;
}

static ExprSyntax *parse_unary(Parser *p);

/* Reads `ref x`, `&x` or `*x`. */
static ExprSyntax *parse_refused_prefix(Parser *p)
{
    if (parser_is_at(p, "ref")) {
        parser_refuse_token(p, REFUSE_REF_LOCAL);
        return parse_unary(p);
    }

    uint32_t start = p->at;
    parser_advance(p);
    parse_unary(p);
    return parser_refuse(p, start, REFUSE_UNSAFE);
}

static ExprSyntax *parse_await(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_AWAIT);
    p->function.has_await = true;
    parser_advance(p);
    node->operand = parse_unary(p);
    return measure_expression(p, node);
}

static ExprSyntax *parse_unary(Parser *p)
{
    if (parser_is_at(p, "-") && parser_peek(p, 1)->is_smallest_if_negated &&
        !parser_sees(p, 2, "."))
        return parse_smallest_number(p);
    if (parser_sees_await(p, 0)) {
        parser_enter(p);
        return leave(p, parse_await(p));
    }
    bool is_refused = parser_sees_any(p, 0, "ref", "&", "*");
    if (!is_refused && !is_at_cast(p) &&
        !parser_sees_any(p, 0, "-", "+", "!", "~", "++", "--", "^", "throw"))
        return parse_postfix(p, parse_primary(p));

    parser_enter(p);
    if (is_refused)
        return leave(p, parse_refused_prefix(p));
    ExprSyntax *node = parser_new_expression(p, NODE_PREFIX);
    if (parser_take(p, "(")) {
        node->kind = NODE_CAST;
        node->cast.type = parse_type(p);
        parser_expect(p, ")");
        node->cast.operand = parse_unary(p);
    } else if (parser_take(p, "throw")) {
        node->kind = NODE_THROW;
        node->thrown = parse_expression_before(p, p->followers);
    } else if (parser_take(p, "^")) {
        node->kind = NODE_FROM_END;
        node->operand = parse_unary(p);
    } else {
        node->unary.op = operator_with_code(parser_advance(p)->code);
        node->unary.operand = parse_unary(p);
    }
    return leave(p, node);
}

/* Ranges, `switch` and `with`, which bind more tightly than any binary operator */

static ExprSyntax *parse_range(Parser *p)
{
    ExprSyntax *node = parser_is_at(p, "..") ? NULL : parse_unary(p);
    if (node && !parser_is_at(p, ".."))
        return node;
    node = parser_refuse_token(p, REFUSE_RANGE);
    if (parser_sees_expression(p, 0))
        parse_unary(p);
    return node;
}

static ExprSyntax *parse_with(Parser *p, ExprSyntax *operand)
{
    ExprSyntax *node = parser_new_expression(p, NODE_WITH);
    parser_advance(p);
    node->with.operand = operand;
    node->with.initializer = parse_initializer_or_expression(p);
    return measure_expression(p, node);
}

static ExprSyntax *parse_binary_operand(Parser *p)
{
    ExprSyntax *node = parse_range(p);
    for (;;) {
        /* `switch (` is a statement, before which a `;` is missing. */
        if (parser_is_at(p, "switch") && !parser_sees(p, 1, "("))
            node = parse_switch_expression(p, node);
        else if (sees_with(p, 0))
            node = parse_with(p, node);
        else
            return node;
    }
}

/* Binary operators */

ExprSyntax *parse_binary(Parser *p, uint32_t weakest)
{
    ExprSyntax *left = parse_binary_operand(p);
    for (;;) {
        OperatorToken next = parser_peek_operator(p, 0);
        Operator op = next.assigns ? OPERATOR_NONE : next.op;
        uint32_t precedence = operator_info[op].precedence;
        if (precedence < weakest)
            return left;
        ExprSyntax *node = parser_new_expression(p, NODE_BINARY);
        p->at += next.length;
        if (op == OPERATOR_IS) {
            node->kind = NODE_IS;
            node->is.operand = left;
            node->is.pattern = parse_is_pattern(p);
        } else if (op == OPERATOR_AS) {
            node->kind = NODE_AS;
            node->cast.operand = left;
            node->cast.type = parse_tested_type(p);
        } else {
            node->binary.op = op;
            node->binary.left = left;
            if (op == OPERATOR_COALESCE) { /* It alone is right-associative, so a chain recurses. */
                parser_enter(p);
                node->binary.right = leave(p, parse_binary(p, precedence));
            } else {
                node->binary.right = parse_binary(p, precedence + 1);
            }
        }
        left = measure_expression(p, node);
    }
}

/* Conditionals and assignments */

ExprSyntax *parse_conditional(Parser *p, ExprSyntax *condition)
{
    ExprSyntax *node = parser_new_expression(p, NODE_CONDITIONAL);
    parser_advance(p);
    node->conditional.condition = condition;
    node->conditional.then =
        parse_expression_before(p, (Followers){p->followers.colons + 1, p->followers.words});
    if (parser_peek(p, 0)->kind == CS_TOKEN_HOLE_END)
        parser_fail(p,
                    "in an interpolated string, ':' starts a format; put the '?:' in parentheses");
    parser_expect(p, ":");
    node->conditional.otherwise = parse_expression_before(p, p->followers);
    return measure_expression(p, node);
}

/* `a?.b = c` assigns only if `a` is not null, so the assignment goes inside the NODE_IF_NOT_NULL.
 */
static ExprSyntax *assign_if_not_null(Parser *p, ExprSyntax *target, ExprSyntax *assignment)
{
    if (target->kind != NODE_IF_NOT_NULL) {
        assignment->assign.target = target;
        return measure_expression(p, assignment);
    }
    target->if_not_null.access = assign_if_not_null(p, target->if_not_null.access, assignment);
    return measure_expression(p, target);
}

static ExprSyntax *parse_assignment(Parser *p)
{
    /* About half of all expressions are a single name or literal. */
    if (!parser_peek(p, 0)->code && parser_sees_any(p, 1, ")", ",", ";", "]"))
        return parse_primary(p);
    if (parser_is_at_lambda(p))
        return parse_anonymous_function(p);
    uint32_t after_brackets = p->at + parser_skip_brackets(p, 0);
    ExprSyntax *left = parse_binary(p, 1);
    if (parser_is_at(p, "?"))
        return parse_conditional(p, left);
    OperatorToken next = parser_peek_operator(p, 0);
    if (!next.assigns)
        return left;
    bool is_parenthesized = p->at == after_brackets;
    ExprSyntax *node = parser_new_expression(p, NODE_ASSIGN);
    p->at += next.length;
    node->assign.op = next.op;
    node->assign.target = left;
    node->assign.value = parse_expression_before(p, p->followers);
    return is_parenthesized ? node : assign_if_not_null(p, left, node);
}

ExprSyntax *parse_expression_before(Parser *p, Followers followers)
{
    parser_enter(p);
    Followers outer = p->followers;
    p->followers = followers;
    ExprSyntax *node = parse_assignment(p);
    p->followers = outer;
    return leave(p, node);
}

ExprSyntax *parse_expression(Parser *p)
{
    return parse_expression_before(p, (Followers){0});
}
