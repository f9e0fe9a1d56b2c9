/* pattern.c: parsing patterns, and the switch expressions that are made of them.
 *
 * A constant in a pattern is an expression, and `weakest` is the lowest precedence that its
 * operators may have. `x is 1 | y` applies `|` to the result of `is`, but `case 1 | 2:` has one
 * constant. Where `weakest` is ANY_OPERATOR, the constant may even be a `?:`.
 */
#include "bytecode/csharp/parse/parser.h"

#define ANY_OPERATOR 1

static const char pattern_words[] = " and or when ";

static PatternSyntax *parse_pattern(Parser *p, uint32_t weakest);

/* The lowest precedence that binds more tightly than `is`, `<` and `>`. */
static uint32_t above_comparison(void)
{
    return operator_info[OPERATOR_IS].precedence + 1;
}

static PatternSyntax *new_pattern(Parser *p, PatternSyntaxKind kind)
{
    PatternSyntax *pattern = ARENA_NEW(p->arena, PatternSyntax);
    pattern->kind = kind;
    pattern->place = parser_peek(p, 0)->place;
    return pattern;
}

/* Whether the token is one of these words, in use as a keyword. A variable can have such a name
 * too, but then no pattern or guard follows it. */
static bool sees_keyword(const Parser *p, uint32_t ahead, const char *words)
{
    return parser_sees_word(p, ahead, words) &&
           (parser_sees_expression(p, ahead + 1) ||
            parser_sees_any(p, ahead + 1, "{", "<", "<=", ">") ||
            (p->mode == PARSE_LINE && parser_peek(p, ahead + 1)->kind == CS_TOKEN_END));
}

/* Whether the token is the name of a variable that the pattern before it declares. */
static bool sees_variable(const Parser *p, uint32_t ahead)
{
    return parser_sees_any_name(p, ahead) && !sees_keyword(p, ahead, pattern_words) &&
           !parser_sees_word(p, ahead, p->followers.words);
}

/* Returns NULL for the discard, `_`. */
static const char *parse_variable(Parser *p, PatternSyntax *pattern)
{
    if (parser_take_name(p, "_"))
        return NULL;
    p->function.last_variable = p->at;
    return parser_name(p, &pattern->place, "a name");
}

/* Constants */

static ExprSyntax *parse_constant(Parser *p, uint32_t weakest)
{
    Followers outer = p->followers;
    p->followers.words = pattern_words;
    ExprSyntax *value = parse_binary(p, weakest);
    if (weakest == ANY_OPERATOR && parser_is_at(p, "?"))
        value = parse_conditional(p, value);
    p->followers = outer;
    return value;
}

static PatternSyntax *parse_constant_pattern(Parser *p, uint32_t weakest)
{
    PatternSyntax *pattern = new_pattern(p, NODE_CONSTANT_PATTERN);
    pattern->value = parse_constant(p, weakest);
    return pattern;
}

/* At a `(`: whether it starts a constant, as in `(1 + 2) * 3` or `(int)Colour.Red`. */
static bool is_at_parenthesized_constant(Parser *p, uint32_t weakest)
{
    uint32_t after = parser_skip_brackets(p, 0);
    if (!after)
        return false;
    if (operator_info[parser_peek_operator(p, after).op].precedence >= weakest ||
        (weakest == ANY_OPERATOR && parser_sees(p, after, "?")))
        return true;
    return parser_skip_type(p, 1) == after - 1 && parser_sees_operand(p, after) &&
           !sees_keyword(p, after, pattern_words);
}

/* Patterns with parts */

/* Reads `A:` or `A.B:`, if that comes next. */
static ExprSyntax *parse_subpattern_member(Parser *p)
{
    uint32_t ahead = 0;
    while (parser_sees_any_name(p, ahead) && parser_sees(p, ahead + 1, "."))
        ahead += 2;
    if (!parser_sees_any_name(p, ahead) || !parser_sees(p, ahead + 1, ":"))
        return NULL;
    ExprSyntax *member = parse_type_name(p);
    parser_advance(p);
    return member;
}

/* Starts after the opening bracket. Between braces, each subpattern names a member. */
static SubpatternList parse_subpatterns(Parser *p, const char *closer)
{
    SubpatternList list = {0};
    bool is_property = *closer == '}';
    for (bool has_more = parser_has_item(p, closer); has_more;) {
        SubpatternSyntax part = {.member = parse_subpattern_member(p)};
        if (is_property && !part.member)
            parser_expected(p, "a member's name and ':'");
        part.pattern = parse_pattern(p, ANY_OPERATOR);
        VECTOR_PUSH(p->arena, list, part);
        has_more = parser_take(p, ",") && (!is_property || parser_has_item(p, closer));
    }
    parser_expect(p, closer);
    return list;
}

/* Reads `type (positions) { properties } name`, or else a pattern in parentheses. */
static PatternSyntax *parse_type_pattern(Parser *p, bool has_type)
{
    PatternSyntax *pattern = new_pattern(p, NODE_TYPE_PATTERN);
    pattern->typed.type = has_type ? parse_tested_type(p) : NULL;
    if (parser_take(p, "(")) {
        SubpatternList positions = pattern->typed.positions = parse_subpatterns(p, ")");
        if (!has_type && positions.count == 1 && !positions.items[0].member &&
            !parser_is_at(p, "{") && !sees_variable(p, 0))
            return positions.items[0].pattern;
    }
    if (parser_take(p, "{"))
        pattern->typed.properties = parse_subpatterns(p, "}");
    if (sees_variable(p, 0))
        pattern->typed.name = parse_variable(p, pattern);
    return pattern;
}

/* Reads what follows `var`: a name, or `(a, (b, c))`. */
static PatternSyntax *parse_var_pattern(Parser *p)
{
    PatternSyntax *pattern = new_pattern(p, NODE_VAR_PATTERN);
    if (!parser_take(p, "(")) {
        pattern->name = parse_variable(p, pattern);
        return pattern;
    }
    parser_enter(p);
    pattern->kind = NODE_TYPE_PATTERN;
    do
        VECTOR_PUSH(p->arena, pattern->typed.positions,
                    (SubpatternSyntax){.pattern = parse_var_pattern(p)});
    while (parser_take(p, ","));
    parser_expect(p, ")");
    parser_leave(p);
    return measure_pattern(p, pattern);
}

/* `[first, .. rest] name` is refused, and becomes a constant that is a NODE_REFUSED. */
static PatternSyntax *parse_list_pattern(Parser *p)
{
    PatternSyntax *pattern = new_pattern(p, NODE_CONSTANT_PATTERN);
    uint32_t start = p->at++;
    while (parser_has_item(p, "]")) {
        if (!parser_take(p, "..") || !parser_sees_any(p, 0, ",", "]"))
            parse_pattern(p, ANY_OPERATOR);
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "]");
    if (sees_variable(p, 0))
        parse_variable(p, pattern);
    pattern->value = parser_refuse(p, start, REFUSE_LIST_PATTERN);
    return pattern;
}

/* Whether a type comes next that cannot be read as a constant, by its form or by what follows. */
static bool is_at_pattern_type(Parser *p)
{
    uint32_t after = parser_skip_tested_type(p, 0);
    if (!after || (parser_sees_name(p, 0, "nameof") && parser_sees(p, 1, "(")))
        return false;
    if (parser_is_at(p, "("))
        return parser_sees(p, after - 1, "]");
    if (!parser_sees_any_name(p, after - 1))
        return !parser_sees(p, after, ".");
    return parser_sees_any(p, after, "(", "{") || sees_variable(p, after);
}

static PatternSyntax *parse_primary_pattern(Parser *p, uint32_t weakest)
{
    if (parser_sees_any(p, 0, "<", "<=", ">")) {
        PatternSyntax *pattern = new_pattern(p, NODE_RELATIONAL_PATTERN);
        OperatorToken token = parser_peek_operator(p, 0);
        if (operator_info[token.op].precedence >= above_comparison())
            parser_expected(p, "a pattern");
        else
            p->at += token.length;
        pattern->relational.op = token.op;
        pattern->relational.value = parse_constant(p, above_comparison());
        return pattern;
    }
    if (parser_is_at(p, "["))
        return parse_list_pattern(p);
    if (parser_sees_name(p, 0, "var") && (parser_sees_any_name(p, 1) || parser_sees(p, 1, "("))) {
        parser_advance(p);
        return parse_var_pattern(p);
    }
    if (is_at_pattern_type(p))
        return parse_type_pattern(p, true);
    if (parser_sees_name(p, 0, "_") && !parser_sees(p, 1, "."))
        return parse_var_pattern(p);
    if (parser_is_at(p, "{") || (parser_is_at(p, "(") && !is_at_parenthesized_constant(p, weakest)))
        return parse_type_pattern(p, false);
    return parse_constant_pattern(p, weakest);
}

/* `not`, `and` and `or`, which bind in that order */

static PatternSyntax *parse_negation(Parser *p, uint32_t weakest)
{
    parser_enter(p);
    PatternSyntax *pattern;
    if (sees_keyword(p, 0, " not ")) {
        pattern = new_pattern(p, NODE_NOT_PATTERN);
        parser_advance(p);
        pattern->negated = parse_negation(p, weakest);
    } else {
        pattern = parse_primary_pattern(p, weakest);
    }
    parser_leave(p);
    return measure_pattern(p, pattern);
}

/* `kind` is NODE_AND_PATTERN or NODE_OR_PATTERN. */
static PatternSyntax *parse_combination(Parser *p, PatternSyntaxKind kind, uint32_t weakest)
{
    bool is_or = kind == NODE_OR_PATTERN;
    PatternSyntax *pair = NULL;
    for (;;) {
        PatternSyntax *pattern =
            is_or ? parse_combination(p, NODE_AND_PATTERN, weakest) : parse_negation(p, weakest);
        if (pair) {
            pair->pair.right = pattern;
            pattern = measure_pattern(p, pair);
        }
        if (!parser_sees_name(p, 0, is_or ? "or" : "and"))
            return pattern;
        pair = new_pattern(p, kind);
        pair->pair.left = pattern;
        parser_advance(p);
    }
}

static PatternSyntax *parse_pattern(Parser *p, uint32_t weakest)
{
    return parse_combination(p, NODE_OR_PATTERN, weakest);
}

/* Just after `is` or `case`, a lone `_` is no discard, but the name of a type or a constant. */
static PatternSyntax *parse_outermost_pattern(Parser *p, uint32_t weakest)
{
    if (parser_sees_name(p, 0, "_") && !is_at_pattern_type(p) &&
        !parser_sees_word(p, 1, " and or "))
        return measure_pattern(p, parse_constant_pattern(p, weakest));
    return parse_pattern(p, weakest);
}

PatternSyntax *parse_is_pattern(Parser *p)
{
    return parse_outermost_pattern(p, above_comparison());
}

PatternSyntax *parse_case_pattern(Parser *p)
{
    return parse_outermost_pattern(p, ANY_OPERATOR);
}

ExprSyntax *parse_switch_expression(Parser *p, ExprSyntax *value)
{
    parser_enter(p);
    ExprSyntax *node = parser_new_expression(p, NODE_SWITCH_EXPRESSION);
    node->switch_on.value = value;
    parser_advance(p);
    parser_expect(p, "{");
    while (parser_has_item(p, "}")) {
        ArmSyntax arm = {.pattern = parse_pattern(p, ANY_OPERATOR)};
        /* In `when ready => 1`, the guard must not be read as a lambda. */
        arm.guard = parser_take_name(p, "when") ? parse_binary(p, ANY_OPERATOR) : NULL;
        parser_expect(p, "=>");
        arm.result = parse_expression(p);
        VECTOR_PUSH(p->arena, node->switch_on.arms, arm);
        if (!parser_take(p, ","))
            break;
    }
    parser_expect(p, "}");
    parser_leave(p);
    return measure_expression(p, node);
}
