/* refusal.c: reporting the constructs that are outside syncvm's subset of C#.
 *
 * Most are read by the rule for the construct that they resemble. Queries resemble nothing, so
 * their grammar is here.
 */
#include "bytecode/csharp/parse/parser.h"

/* clang-format off */
static const struct {
    const char *what; /* A plural. */
    const char *instead;
} refusals[] = {
    [REFUSE_ALIAS_QUALIFIER]    = {"'::' qualifiers other than 'global::'", "write a '.'"},
    [REFUSE_ANONYMOUS_TYPE]     = {"anonymous types", "use a tuple or a record"},
    [REFUSE_AWAIT_FOREACH]      = {"'await foreach' loops", "use a plain 'foreach'"},
    [REFUSE_AWAIT_USING]        = {"'await using' statements", "use a plain 'using'"},
    [REFUSE_CHECKED]            = {"'checked' blocks, expressions and operators",
                                   "arithmetic wraps around, so test the range yourself"},
    [REFUSE_COMPOUND_OPERATOR]  = {"user-defined compound assignment operators",
                                   "declare a static operator that returns the new value"},
    [REFUSE_EXTENSION_BLOCK]    = {"extension blocks",
                                   "write static methods whose first parameter has 'this'"},
    [REFUSE_EXTERN]             = {"extern methods", "write the method in C#"},
    [REFUSE_EXTERN_ALIAS]       = {"'extern alias' directives", "leave the line out"},
    [REFUSE_FIXED]              = {"'fixed' statements and buffers", "use an array and an index"},
    [REFUSE_GOTO]               = {"'goto' and labels", "use a loop with 'break' or 'continue'"},
    [REFUSE_LAMBDA_RESULT]      = {"result types on lambdas",
                                   "give the lambda's variable a type, such as Func<int>"},
    [REFUSE_LIST_PATTERN]       = {"list patterns", "test the length and the elements"},
    [REFUSE_MULTIDIMENSIONAL]   = {"multi-dimensional arrays",
                                   "use a jagged array, such as int[][]"},
    [REFUSE_PARTIAL_MEMBER]     = {"partial properties, events and constructors",
                                   "declare the member once"},
    [REFUSE_QUERY]              = {"LINQ query expressions",
                                   "call methods such as Where and Select"},
    [REFUSE_RANGE]              = {"ranges", "use Substring, Skip and Take, or a loop"},
    [REFUSE_REF_LOCAL]          = {"ref locals and ref returns",
                                   "use the variable itself, or a 'ref' parameter"},
    [REFUSE_REF_STRUCT]         = {"ref structs", "use a plain struct"},
    [REFUSE_STACKALLOC]         = {"'stackalloc' expressions", "make an array with 'new'"},
    [REFUSE_STATIC_ABSTRACT]    = {"static abstract and static virtual members",
                                   "use an instance member"},
    [REFUSE_SYNCHRONIZED_LOCAL] = {"Synchronized local functions and lambdas",
                                   "use 'lock', or make it a method of a class"},
    [REFUSE_UNBOUND_TYPE]       = {"unbound generic types", "give the type arguments"},
    [REFUSE_UNSAFE]             = {"unsafe code and pointers", "use arrays and 'ref' parameters"},
    [REFUSE_UTF8_STRING]        = {"UTF-8 (u8) strings", "use a string or an array of bytes"},
};
/* clang-format on */

ExprSyntax *parser_drop(Parser *p, uint32_t start)
{
    /* What is dropped may declare a variable that later code uses, as `checked(F(out int n))` does.
     */
    p->lacks_declarations |= p->function.last_variable > start;
    ExprSyntax *node = parser_new_expression(p, NODE_REFUSED);
    node->place = p->tokens.items[start].place;
    return node;
}

ExprSyntax *parser_refuse(Parser *p, uint32_t start, Refusal refusal)
{
    ExprSyntax *node = parser_drop(p, start);
    if (!p->is_panicking)
        compiler_report_as(p->c, ERROR_UNSUPPORTED, node->place,
                           "%s are not in syncvm's subset of C#; %s", refusals[refusal].what,
                           refusals[refusal].instead);
    return node;
}

ExprSyntax *parser_refuse_token(Parser *p, Refusal refusal)
{
    ExprSyntax *node = parser_refuse(p, p->at, refusal);
    parser_advance(p);
    return node;
}

/* Where `await` is not allowed, `await (x)` calls a method of that name. */
bool parser_sees_await(const Parser *p, uint32_t ahead)
{
    return parser_sees_name(p, ahead, "await") && parser_sees_operand(p, ahead + 1) &&
           (p->function.can_await || !parser_sees_any(p, ahead + 1, "(", "!"));
}

/* Queries */

static const char query_words[] =
    " from let where join on equals into orderby ascending descending select group by ";

bool parser_is_at_query(Parser *p)
{
    if (!parser_sees_name(p, 0, "from"))
        return false;
    uint32_t after = parser_skip_typed_name(p, 1);
    return parser_sees_any_name(p, after ? after - 1 : 1) &&
           parser_sees(p, after ? after : 2, "in");
}

/* A query is a row of clauses, each a word and then what that word takes. Their order is not
 * checked, as the query is refused in any case. */
ExprSyntax *parse_query(Parser *p)
{
    uint32_t last_variable = p->function.last_variable;
    ExprSyntax *node = parser_refuse(p, p->at, REFUSE_QUERY);
    Followers followers = {p->followers.colons, query_words};
    bool is_ordering = false;
    while (parser_sees_word(p, 0, query_words) || (is_ordering && parser_is_at(p, ","))) {
        bool has_source = parser_sees_word(p, 0, " from join ");
        bool has_expression = !parser_sees_word(p, 0, " ascending descending ");
        if (has_expression && !parser_is_at(p, ","))
            is_ordering = parser_sees_name(p, 0, "orderby");
        parser_advance(p);
        if (has_source) {
            Place place;
            if (!parser_sees(p, 1, "in"))
                parse_type(p);
            parser_name(p, &place, "a name");
            parser_expect(p, "in");
        }
        if (has_expression)
            parse_expression_before(p, followers);
    }
    p->function.last_variable = last_variable; /* No name outlives its clause. */
    return node;
}
