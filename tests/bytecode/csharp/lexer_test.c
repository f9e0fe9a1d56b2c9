/* lexer_test.c: the values of literals, directives, and skipping the body of a library type. */
#include "bytecode/csharp/parse/token.h"
#include "tests/support.h"

SUITE(lexer);

/* `body` includes its braces, the last of which must be at `end`. */
static void expect_skipped(const char *body, Place end)
{
    Arena arena = {0};
    Compiler c = {.arena = &arena, .scratch = &arena};
    CsTokens tokens =
        tokenize(&c, span_of(text_of("class C %s next", body)), PLACE_START, DEFER_TYPES);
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
        "// } '", "/* } \" */", "/*/ } */",   "a / b",  "$@\"{{\"",
    };
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        expect_skipped(text_of("{\n%s\n}", members[i]), (Place){3, .column = 1});
}

static Arena arena;
static Compiler compiler;

static CsTokens tokens_of(const char *text, Deferral deferral)
{
    arena_free(&arena);
    compiler = (Compiler){.arena = &arena, .scratch = &arena};
    return tokenize(&compiler, span_of(text), (Place){1, 1, 7}, deferral);
}

static CsToken only_token(const char *text)
{
    CsTokens tokens = tokens_of(text, DEFER_NOTHING);
    cr_assert_eq(compiler.errors.count, 0, "%s: %s", text, compiler.errors.items[0].message);
    cr_assert_eq(tokens.count, 2, "%s", text);
    cr_assert_eq(tokens.items[0].place.file, 7);
    return tokens.items[0];
}

Test(lexer, every_form_of_type_is_deferred_and_nothing_else_is)
{
    CsTokens tokens = tokens_of("namespace N { delegate T D<T>() where T : class; record R(int X);"
                                "struct S<T> where T : struct { a } interface I { b } enum E { c }"
                                "record Q() : R(new[] { 1 }) { d } } namespace M { class C { e } }",
                                DEFER_TYPES);
    char firsts[16] = "";
    for (uint32_t i = 0; i < tokens.count; i++)
        if (*tokens.items[i].text == '{' && tokens.items[i].deferred.start)
            firsts[strlen(firsts)] = tokens.items[i].deferred.start[2];
    cr_expect_str_eq(firsts, "abcde");
}

/* clang-format off */

Test(lexer, a_number_has_the_first_type_that_its_suffix_and_its_value_allow)
{
    static const struct { const char *text; CsKind type; } cases[] = {
        {"2147483647", CS_INT}, {"2147483648", CS_UINT}, {"0xFFFF_FFFF", CS_UINT},
        {"4294967296", CS_LONG}, {"9223372036854775808", CS_ULONG}, {"1u", CS_UINT},
        {"4294967296U", CS_ULONG}, {"1L", CS_LONG}, {"9223372036854775808L", CS_ULONG},
        {"0b1lu", CS_ULONG}, {"0x1F", CS_INT}, {"1f", CS_FLOAT}, {"1d", CS_DOUBLE},
        {".5e-1", CS_DOUBLE}, {"1m", CS_DECIMAL}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect_eq(only_token(cases[i].text).type, cases[i].type, "%s", cases[i].text);
    cr_expect_eq(only_token("0.1f").value.real, (double)0.1f);
    cr_expect_eq(only_token("12.5e-1").value.real, 1.25);
    /* By way of a double, this would be a tie, and would round down to 1. */
    cr_expect_eq(only_token("1.00000005960464477539062500001f").value.real, 1 + 0x1p-23);
}

Test(lexer, a_decimal_keeps_its_zeroes_and_rounds_half_to_even)
{
    static const struct { const char *text; uint32_t low, scale; } cases[] = {
        {"1.50m", 150, 2}, {"1e2m", 100, 0}, {"1.50e1m", 150, 1}, {"0e99999m", 0, 0},
        {"1e-40m", 0, 28}, {"100e-30m", 1, 28}, {"5e-29m", 0, 28}, {"15e-29m", 2, 28},
        {"51e-30m", 1, 28}, {"79228162514264337593543950335.4m", UINT32_MAX, 0},
        {"7.92281625142643375935439503355m", 0x9999999a, 27}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CsToken token = only_token(cases[i].text);
        cr_expect(token.decimal.words[0] == cases[i].low && token.decimal.scale == cases[i].scale,
                  "%s", cases[i].text);
    }
}

Test(lexer, a_raw_string_loses_the_indentation_of_its_closing_quotes)
{
    /* In the expected text, a `|` stands for a hole. */
    static const char *const cases[][2] = {
        {"\"\"\"a \"\"\\n\"\"\"", "a \"\"\\n"},
        {"\"\"\"  \n  a\n\n \n   b\n  \"\"\"", "a\n\n\n b"},
        {"\"\"\"\n\n\"\"\"", ""},
        {"$\"\"\"\n  {x}\n   b{y}\n  \"\"\"", "|\n b|"},
        {"$$\"\"\"{a}{{{x:N}}}\"\"\"", "{a}{|}"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CsTokens tokens = tokens_of(cases[i][0], DEFER_NOTHING);
        cr_assert_eq(compiler.errors.count, 0, "%s", cases[i][0]);
        char text[32] = "";
        for (const CsToken *token = tokens.items; token->kind != CS_TOKEN_END; token++) {
            for (uint32_t u = 0; token->type == CS_STRING && u < token->value.length; u++)
                text[strlen(text)] = (char)token->value.units[u];
            if (token->kind == CS_TOKEN_HOLE_START)
                text[strlen(text)] = '|';
        }
        cr_expect_str_eq(text, cases[i][1]);
    }
}

Test(lexer, directives_and_comments_choose_what_is_compiled)
{
    static const char *const texts[] = {
        "#if DEBUG\nyes\n#else\nno\n#endif",
        "#if RELEASE\n'\n#elif !(A || B) && TRACE == true // c\nyes\n#elif true\nno\n#endif",
        "#define A\n#undef DEBUG\n#if A != DEBUG\nyes\n#endif",
        "#if false\n  #if true\nno\n#else\nno\n#endif\n#error no\n#else\nyes\n#endif",
        "#warning no\n#line 9 \"a.cs\"\nyes\n#line default",
        "// no\xe2\x80\xa8yes", "// no\xc2\x85yes\xe2\x80\xa9"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        cr_expect_str_eq(only_token(texts[i]).text, "yes", "%s", texts[i]);
    cr_expect_eq(only_token("#line 200\nyes").place.line, 2);
}

Test(lexer, stops_at_a_mistake_and_names_it)
{
    static const char *const cases[][2] = {
        {"1e39f", "too large for a float"}, {"1e29m", "too large for a decimal"},
        {"18446744073709551616", "too large for a ulong"}, {"1.5u", "not a valid"},
        {"1e", "not a valid"}, {"\"\"\"\na\n \"\"\"", "indented"}, {"\"\"\"a", "never closed"},
        {"$\"\"\"{{a}}\"\"\"", "more '$'"}, {"#if A", "no '#endif'"}, {"#else", "no '#if'"},
        {"#if A B\n#endif", "end of the directive"}, {"a\n#define B", "must come before"},
        {"#error Stop here", "#error Stop here"}, {"#include <a>", "not a directive"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CsTokens tokens = tokens_of(cases[i][0], DEFER_NOTHING);
        cr_assert(VECTOR_LAST(tokens).follows_error, "%s", cases[i][0]);
        assert_contains(compiler.errors.items[0].message, cases[i][1]);
    }
}

/* clang-format on */
