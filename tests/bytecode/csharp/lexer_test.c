/* lexer_test.c: how the lexer skips the body of a library class. */
#include "bytecode/csharp/parse/token.h"
#include "tests/support.h"

SUITE(lexer);

/* `body` includes its braces, the last of which must be at `end`. */
static void expect_skipped(const char *body, Place end)
{
    Arena arena = {0};
    Compiler c = {.arena = &arena, .scratch = &arena};
    CsTokens tokens = tokenize(&c, span_of(text_of("class C %s next", body)), PLACE_START, true);
    cr_assert_eq(c.errors.count, 0, "%s", body);
    cr_assert_eq(tokens.count, 6, "%s", body);
    cr_expect(span_equals(tokens.items[2].deferred, body), "%s", body);
    cr_expect_eq(tokens.items[3].place.line, end.line, "%s", body);
    cr_expect_eq(tokens.items[3].place.column, end.column, "%s", body);
    cr_expect_str_eq(tokens.items[4].text, "next");
    arena_free(&arena);
}

Test(lexer, a_deferred_class_ends_at_its_matching_brace_however_it_is_indented)
{
    expect_skipped("{}", (Place){1, .column = 10});
    expect_skipped("{ void F() {\n}\n   }", (Place){3, .column = 4});
}

Test(lexer, braces_in_literals_and_comments_do_not_end_a_deferred_class)
{
    static const char *const members[] = {
        "\"}\"",  "\"\\\"}\"",  "\"\\\\\"",   "'}'",    "'\"'",
        "'\\''",  "@\"\\\"",    "@\"\"\"}\"", "@class", "$\"{F(\"}\")} }}\"",
        "// } '", "/* } \" */", "/*/ } */",   "a / b",  "#region }",
    };
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        expect_skipped(text_of("{\n%s\n}", members[i]), (Place){3, .column = 1});
}
