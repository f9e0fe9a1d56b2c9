/* expression.c: parsing expressions and patterns.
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

/* Returns OPERATOR_NONE if no operator has this text. */
static Operator operator_spelled(Span text)
{
    for (Operator op = OPERATOR_NONE; op < OPERATOR_COUNT; op++)
        if (*text.start == *operator_info[op].text && span_equals(text, operator_info[op].text))
            return op;
    return OPERATOR_NONE;
}

/* How far ahead the bracket is that closes the one at `ahead`; or 0 if none does. */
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

static ExprSyntax *parse_argument(Parser *p)
{
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, ":"))
        parser_refuse(p, "named arguments", "pass them in order");
    if (parser_is_at(p, "in"))
        parser_refuse(p, "'in' arguments", NULL);
    if (!parser_sees_any(p, 0, " ref out "))
        return parse_expression(p);
    ExprSyntax *argument = parser_new_expression(p, NODE_BY_REF);
    bool is_out = parser_is_at(p, "out");
    parser_advance(p);
    uint32_t after = parser_skip_type(p, 0);
    if (is_out && after && parser_peek(p, after)->kind == CS_TOKEN_NAME) {
        argument->kind = NODE_OUT_VARIABLE;
        argument->out_variable.type = parse_type(p);
        argument->out_variable.name = parser_name(p, &argument->place, "a name");
    } else {
        argument->by_ref.is_out = is_out;
        argument->by_ref.variable = parse_expression(p);
    }
    return measure_expression(p, argument);
}

ExprList parse_arguments(Parser *p, const char *closer)
{
    ExprList arguments = {0};
    if (!parser_is_at(p, closer))
        do
            VECTOR_PUSH(p->arena, arguments, parse_argument(p));
        while (parser_take(p, ","));
    parser_expect(p, closer);
    return arguments;
}

/* `Name = value`, `[index] = value`, `{ a, b }`, or any expression. */
static ExprSyntax *parse_initializer_item(Parser *p)
{
    ExprSyntax *target = NULL;
    if (parser_peek(p, 0)->kind == CS_TOKEN_NAME && parser_sees(p, 1, "=")) {
        target = parser_new_expression(p, NODE_NAME);
        target->name.text = parser_name(p, &target->place, "a name");
    } else if (parser_is_at(p, "[") && parser_sees(p, skip_brackets(p, 0) + 1, "=")) {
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
    while (!parser_is_at(p, "}") && !p->is_panicking) {
        VECTOR_PUSH(p->arena, initializer->elements, parse_initializer_item(p));
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    return leave(p, initializer);
}

/* Primary expressions */

/* Starts after the first `[`. Any later `[]` belongs to the element type: `new int[3][]` makes
 * three elements of type `int[]`. */
static void parse_array_creation(Parser *p, ExprSyntax *node, ExprSyntax *type)
{
    node->kind = NODE_NEW_ARRAY;
    if (!parser_sees_any(p, 0, " ] , "))
        node->new_array.length = parse_expression(p);
    if (parser_is_at(p, ","))
        parser_refuse_multidimensional(p);
    parser_expect(p, "]");
    node->new_array.element_type = type ? parse_array_ranks(p, type) : NULL;
    if (parser_is_at(p, "["))
        parser_fail(
            p, "only the first [] of a new array takes a length; make each row with its own 'new'");
    if (parser_is_at(p, "{"))
        node->new_array.initializer = parse_initializer_or_expression(p);
    else if (!node->new_array.length)
        parser_expected(p, "the array's length, or its elements in braces");
}

static ExprSyntax *parse_new(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_NEW);
    parser_advance(p);
    if (parser_is_at(p, "{"))
        parser_refuse(p, "anonymous types", "declare a class");
    ExprSyntax *type = parser_sees_any(p, 0, " ( [ ") ? NULL : parse_type_name(p);
    if (type && parser_is_at(p, "?") && parser_sees(p, 1, "[")) {
        ExprSyntax *nullable = parser_new_expression(p, NODE_NULLABLE);
        nullable->inner_type = type;
        type = nullable;
        parser_advance(p);
    }
    if (parser_take(p, "[")) {
        parse_array_creation(p, node, type);
        return node;
    }
    node->new_object.type = type;
    if (parser_take(p, "("))
        node->new_object.arguments = parse_arguments(p, ")");
    else if (!parser_is_at(p, "{"))
        parser_expected(p, "'(', '[' or '{' after the type");
    if (parser_is_at(p, "{"))
        node->new_object.initializer = parse_initializer_or_expression(p);
    return node;
}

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

/* In an expression, a `<` after a name may be a comparison. By C#'s rule, it starts type arguments
 * only if one of the listed tokens follows their `>`. */
static void parse_name(Parser *p, ExprSyntax *node)
{
    node->name.text = parser_name(p, &node->place, "a name");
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

/* Starts after the `(`. */
static ExprSyntax *parse_parenthesized(Parser *p)
{
    static const char instead[] = "use a class or separate variables";
    uint32_t after = parser_skip_type(p, 0);
    if (after && parser_peek(p, after)->kind == CS_TOKEN_NAME && parser_sees(p, after + 1, ","))
        parser_refuse(p, "tuples", instead);
    ExprSyntax *inner = parse_expression(p);
    if (parser_is_at(p, ",") || (inner->kind == NODE_NAME && parser_is_at(p, ":")))
        parser_refuse(p, "tuples", instead);
    parser_expect(p, ")");
    return inner;
}

/* delegate (parameters) { ... } */
static ExprSyntax *parse_anonymous_method(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_LAMBDA);
    node->lambda = parser_new_declaration(p, NODE_ANONYMOUS_FUNCTION);
    FunctionSyntax *function = &node->lambda->function;
    parser_advance(p);
    if (parser_take(p, "("))
        function->parameters = parse_parameters(p, ")");
    else
        function->omits_parameters = true;
    if (!parser_is_at(p, "{"))
        parser_expected(p, "'{'");
    function->body = parse_function_body(p);
    measure_declaration(p, node->lambda);
    return node;
}

/* Reads `this`, `base`, `typeof` or `default`. Any other token is an error. */
static ExprSyntax *parse_keyword_expression(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_THIS);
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

static ExprSyntax *parse_primary(Parser *p)
{
    const CsToken *token = parser_peek(p, 0);
    if (token->kind == CS_TOKEN_NAME) {
        ExprSyntax *name = parser_new_expression(p, NODE_NAME);
        refuse_contextual_keyword(p);
        parse_name(p, name);
        return name;
    }
    if (token->kind == CS_TOKEN_LITERAL && token->type == CS_ERROR)
        parser_refuse_number_type(p, token->text);
    if (token->kind == CS_TOKEN_LITERAL && token->type == CS_LONG && token->value.integer < 0)
        parser_fail_unsupported(
            p, "this number is too large for a long, and ulong is not in syncvm's subset of C#");
    if (token->kind == CS_TOKEN_LITERAL)
        return take_literal(p, token->type, token->value);
    if (token->kind == CS_TOKEN_INTERPOLATION_START)
        return parse_interpolation(p);
    if (parser_sees_any(p, 0, " true false "))
        return take_literal(p, CS_BOOL, (Constant){.integer = parser_is_at(p, "true")});
    if (parser_is_at(p, "null"))
        return take_literal(p, CS_NULL, (Constant){0});
    if (parser_sees_builtin(p, 0))
        return parser_sees(p, 1, "*") ? parse_type(p) : parse_type_name(p);
    if (parser_is_at(p, "new"))
        return parse_new(p);
    if (parser_is_at(p, "delegate"))
        return parse_anonymous_method(p);
    return parser_take(p, "(") ? parse_parenthesized(p) : parse_keyword_expression(p);
}

/* Postfix and prefix operators */

static ExprSyntax *parse_member(Parser *p, ExprSyntax *qualifier)
{
    ExprSyntax *member = parser_new_expression(p, NODE_MEMBER);
    member->name.qualifier = qualifier;
    parse_name(p, member);
    return member;
}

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
        parse_postfix(p, names_member ? parse_member(p, receiver) : receiver);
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
    parser_advance(p);
    node->index.object = object;
    node->index.arguments = parse_arguments(p, "]");
    return node;
}

static ExprSyntax *parse_postfix(Parser *p, ExprSyntax *node)
{
    for (;;) {
        measure_expression(p, node);
        if (parser_take(p, ".")) {
            node = parse_member(p, node);
        } else if (parser_is_at(p, "(")) {
            node = parse_call(p, node);
        } else if (parser_is_at(p, "[")) {
            node = parse_index(p, node);
        } else if (parser_sees_any(p, 0, " ++ -- ")) {
            ExprSyntax *postfix = parser_new_expression(p, NODE_POSTFIX);
            postfix->unary.op = operator_spelled(span_of(parser_advance(p)->text));
            postfix->unary.operand = node;
            node = postfix;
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

/* In -2147483648, the digits alone do not fit in an int, so C# reads the minus as part of the
 * literal. The smallest long is read in the same way. */
static bool is_at_smallest_number(const Parser *p)
{
    const CsToken *next = parser_peek(p, 1);
    return parser_is_at(p, "-") && next->is_decimal &&
           next->value.integer == (next->type == CS_UINT ? -(int64_t)INT32_MIN : INT64_MIN);
}

static ExprSyntax *parse_unary(Parser *p)
{
    if (is_at_smallest_number(p)) {
        bool is_int = parser_peek(p, 1)->type == CS_UINT;
        ExprSyntax *smallest = take_literal(p, is_int ? CS_INT : CS_LONG,
                                            (Constant){.integer = is_int ? INT32_MIN : INT64_MIN});
        parser_advance(p);
        return smallest;
    }
    if (!is_at_cast(p) && !parser_sees_any(p, 0, " - + ! ~ ++ -- throw "))
        return parse_postfix(p, parse_primary(p));

    parser_enter(p);
    ExprSyntax *node = parser_new_expression(p, NODE_PREFIX);
    if (parser_take(p, "(")) {
        node->kind = NODE_CAST;
        node->cast.type = parse_type(p);
        parser_expect(p, ")");
        node->cast.operand = parse_unary(p);
    } else if (parser_take(p, "throw")) {
        node->kind = NODE_THROW;
        node->thrown = parse_expression(p);
    } else {
        node->unary.op = operator_spelled(span_of(parser_advance(p)->text));
        node->unary.operand = parse_unary(p);
    }
    return leave(p, node);
}

/* Binary operators */

typedef struct {
    const char *text;
    uint32_t length; /* In tokens. */
} OperatorText;

/* The lexer gives each `>` as a token of its own. This joins those that touch, and any `=` after
 * them. A token that cannot be an operator gives an empty text. */
static OperatorText peek_operator(const Parser *p)
{
    static const char *const spellings[][2] = {{">", ">="}, {">>", ">>="}, {">>>", ">>>="}};
    const CsToken *first = parser_peek(p, 0);
    if (!parser_is_at(p, ">"))
        return (OperatorText){first->kind == CS_TOKEN_PUNCTUATOR || first->kind == CS_TOKEN_KEYWORD
                                  ? first->text
                                  : "",
                              1};
    uint32_t count = 1;
    for (;; count++) {
        const CsToken *next = parser_peek(p, count);
        bool touches = next->place.line == first->place.line &&
                       next->place.column == first->place.column + count;
        if (touches && parser_sees(p, count, "="))
            return (OperatorText){spellings[count - 1][1], count + 1};
        if (!touches || !parser_sees(p, count, ">") || count == 3)
            return (OperatorText){spellings[count - 1][0], count};
    }
}

/* Reads the type after `is` or `as`. A `?` after it is left alone if it starts a `? a : b`. */
static ExprSyntax *parse_tested_type(Parser *p)
{
    uint32_t after = parser_skip_type(p, 0);
    if (!after || !parser_sees(p, after - 1, "?") ||
        !(starts_operand(p, after) || parser_sees_any(p, after, " - + ++ -- ")))
        return parse_type(p);
    return parse_array_ranks(p, parse_type_name(p));
}

static PatternSyntax *new_pattern(Parser *p, PatternSyntaxKind kind)
{
    PatternSyntax *pattern = ARENA_NEW(p->arena, PatternSyntax);
    pattern->kind = kind;
    return pattern;
}

static void refuse_pattern(Parser *p)
{
    parser_refuse(p, "such patterns", "'is' takes a type, a type and a name, null, or not null");
}

static bool is_at_pattern_combinator(const Parser *p)
{
    return parser_sees_name(p, 0, "and") || parser_sees_name(p, 0, "or");
}

static PatternSyntax *parse_primary_pattern(Parser *p)
{
    PatternSyntax *pattern =
        new_pattern(p, parser_take(p, "null") ? NODE_NULL_PATTERN : NODE_TYPE_PATTERN);
    if (pattern->kind == NODE_TYPE_PATTERN) {
        if (!parser_is_at_end(p) && (!parser_skip_type(p, 0) || parser_sees_name(p, 0, "var")))
            refuse_pattern(p);
        pattern->typed.type = parse_tested_type(p);
    }
    if (is_at_pattern_combinator(p) || parser_sees_any(p, 0, " { ( . "))
        refuse_pattern(p);
    if (pattern->kind == NODE_TYPE_PATTERN && parser_peek(p, 0)->kind == CS_TOKEN_NAME)
        pattern->typed.name = parser_advance(p)->text;
    if (is_at_pattern_combinator(p))
        refuse_pattern(p);
    return pattern;
}

static PatternSyntax *parse_pattern(Parser *p)
{
    if (!parser_sees_name(p, 0, "not"))
        return parse_primary_pattern(p);
    parser_advance(p);
    PatternSyntax *pattern = new_pattern(p, NODE_NOT_PATTERN);
    pattern->negated = parse_primary_pattern(p);
    return pattern;
}

/* Reads operands joined by operators whose precedence is `weakest` or higher. */
static ExprSyntax *parse_binary(Parser *p, uint32_t weakest)
{
    ExprSyntax *left = parse_unary(p);
    for (;;) {
        if (parser_is_at(p, "switch") && parser_sees(p, 1, "{"))
            parser_refuse(p, "switch expressions and their patterns", "use a switch statement");
        if (parser_sees_name(p, 0, "with") && parser_sees(p, 1, "{"))
            parser_refuse(p, "records and 'with'", NULL);
        OperatorText next = peek_operator(p);
        Operator op = operator_spelled(span_of(next.text));
        uint32_t precedence = operator_info[op].precedence;
        if (precedence < weakest)
            return left;
        ExprSyntax *node = parser_new_expression(p, NODE_BINARY);
        p->at += next.length;
        if (op == OPERATOR_IS) {
            node->kind = NODE_IS;
            node->is.operand = left;
            node->is.pattern = parse_pattern(p);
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

/* Lambdas, conditionals and assignments */

static bool is_at_lambda(const Parser *p)
{
    uint32_t start = parser_is_at(p, "static");
    if (parser_peek(p, start)->kind == CS_TOKEN_NAME)
        return parser_sees(p, start + 1, "=>");
    return parser_sees(p, start, "(") && parser_sees(p, skip_brackets(p, start) + 1, "=>");
}

static ExprSyntax *parse_lambda(Parser *p)
{
    ExprSyntax *node = parser_new_expression(p, NODE_LAMBDA);
    node->lambda = parser_new_declaration(p, NODE_ANONYMOUS_FUNCTION);
    node->lambda->modifiers = parser_take(p, "static") ? IS_STATIC : 0;
    FunctionSyntax *function = &node->lambda->function;
    bool has_parentheses = parser_take(p, "(");
    if (has_parentheses && !parser_sees_any(p, 1, " , ) ")) {
        function->parameters = parse_parameters(p, ")");
    } else { /* The parameters have no types. */
        do {
            ParameterSyntax parameter = {0};
            parameter.name = parser_name(p, &parameter.place, "a parameter");
            VECTOR_PUSH(p->arena, function->parameters, parameter);
        } while (has_parentheses && parser_take(p, ","));
        if (has_parentheses)
            parser_expect(p, ")");
    }
    parser_expect(p, "=>");
    function->body = parse_function_body(p);
    measure_declaration(p, node->lambda);
    return node;
}

static ExprSyntax *parse_conditional(Parser *p, ExprSyntax *condition)
{
    ExprSyntax *node = parser_new_expression(p, NODE_CONDITIONAL);
    parser_advance(p);
    node->conditional.condition = condition;
    node->conditional.then = parse_expression(p);
    if (parser_peek(p, 0)->kind == CS_TOKEN_HOLE_END)
        parser_fail(p,
                    "in an interpolated string, ':' starts a format; put the '?:' in parentheses");
    parser_expect(p, ":");
    node->conditional.otherwise = parse_expression(p);
    return node;
}

ExprSyntax *parse_expression(Parser *p)
{
    parser_enter(p);
    if (is_at_lambda(p))
        return leave(p, parse_lambda(p));
    ExprSyntax *left = parse_binary(p, 1);
    if (parser_is_at(p, "?"))
        return leave(p, parse_conditional(p, left));

    /* parse_binary has taken any comparison, so an operator that ends in `=` assigns. */
    OperatorText next = peek_operator(p);
    size_t length = strlen(next.text);
    if (length == 0 || next.text[length - 1] != '=')
        return leave(p, left);
    ExprSyntax *node = parser_new_expression(p, NODE_ASSIGN);
    p->at += next.length;
    node->assign.op = operator_spelled((Span){next.text, length - 1});
    node->assign.target = left;
    node->assign.value = parse_expression(p);
    return leave(p, node);
}