/* errors_test.c: what the compiler refuses, where, and in which words. */
#include "bytecode/csharp/compiler.h"
#include "tests/support.h"

SUITE(errors);

static Diagnostic error;

static bool compiles(const char *text)
{
    bool has_compiled = load_bytes("program.cs", text, strlen(text), &error) != NULL;
    forget_modules();
    return has_compiled;
}

/* A "§" marks the place of the one error. */
typedef struct {
    const char *program, *words;
} Case;

static void check(Case refused)
{
    const char *mark = strstr(refused.program, "§");
    int before = (int)(mark - refused.program);
    error = (Diagnostic){0};
    cr_expect(!compiles(text_of("%.*s%s", before, refused.program, mark + strlen("§"))) &&
                  strstr(error.message, refused.words) &&
                  error.place.column == (uint32_t)before + 1 && error.later_count == 0,
              "%.300s\ngave %u: %s (and %u more)", refused.program, error.place.column,
              error.message, error.later_count);
}

#define CHECK_ALL(...)                                        \
    const Case cases[] = {__VA_ARGS__};                       \
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) \
    check(cases[i])

/* clang-format off */

Test(errors, name_each_construct_that_is_outside_the_subset)
{
    CHECK_ALL(
        {"§await Task.Run(() => { });", "await"},
        {"Task.Run(§async () => { });", "async"},
        {"§goto end;", "goto"},
        {"int n = §checked(1 + 1);", "checked"},
        {"§unsafe { }", "unsafe"},
        {"int§[,] grid;", "multi-dimensional"},
        {"var point = §new { X = 1 };", "anonymous types"},
        {"int[] a = { 1 }; var all = §from n in a select n;", "query expressions"},
        {"string s = \"abc\"[1§..];", "ranges"},
        {"var last = §^1;", "an Index"},
        {"int[] a = { 1 }; bool b = a is §[1];", "list patterns"},
        {"int n = 0; §ref int r = ref n;", "ref locals"},
        {"; §ref struct S { }", "ref structs"},
        {"var s = §stackalloc int[1];", "stackalloc"},
        {"var bytes = §\"a\"u8;", "u8"},
        {"var t = §(1, 2, 3, 4, 5, 6, 7, 8);", "more than 7 elements"},
        {"§Span<int> s;", "Span"},
        {"§dynamic d = 1;", "dynamic"},
        {"; class C { int P => §field; }", "'field'"},
        {"; class C { [§Conditional(\"A\")] void F() { } }", "inside '#if'"});
}

Test(errors, suggest_what_was_meant)
{
    CHECK_ALL(
        {"Console.§Writeline(1);", "did you mean 'WriteLine'?"},
        {"§Moniter.Enter(1);", "did you mean 'Monitor'?"},
        {"var w = §Stopwatch.StartNew();", "add 'using System.Diagnostics;'"},
        {"var t = §Thread(() => { });", "write 'new Thread(...)'"},
        {"int §lock = 1;", "write @lock"},
        {"string s = §“hi”;", "curly quote"},
        {"§Native.Exit(1);", "not declared"},
        {"class C { void Go() { } static void Main() { new Thread(§Go); } }", "'C.Go' is not static"},
        {"using System.§Threding; ;", "did you mean 'Threading'?"});
}

Test(errors, never_suggest_a_generated_local)
{
    const char *const programs[] = {
        "foreach (var x in new[] { 1 }) Console.WriteLine(items);",
        "foreach (var x in new[] { 1 }) Console.WriteLine(index);",
        "void F(out int x) { x = 1; } F(out _); Console.WriteLine(discard);",
        "Action<int> a = delegate { Console.WriteLine(argument); };"};
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++)
        cr_expect(!compiles(programs[i]) && strstr(error.message, "is not declared here") &&
                      !strchr(error.message, '$'),
                  "%s\ngave: %s", programs[i], error.message);
}

Test(errors, are_given_for_what_no_later_stage_could_take)
{
    CHECK_ALL(
        {"int[] a = { §[0] = 1 };", "initializer of an object"},
        {"; class C { int P { static §get; set; } }", "only an access modifier"},
        {"Action b = null; var a = new Action(§ref b);", "'ref' and 'out'"},
        {"int[] a = { 1 }; int i = a[§out var j];", "'ref' and 'out'"});
}

/* clang-format on */

Test(errors, come_several_a_run_in_order_and_with_no_cascade)
{
    cr_assert_not(compiles("var a = nope;\n"
                           "a.Use(a + 1);\n"
                           "int b = \"text\";\n"
                           "lock (b) { }\n"
                           "class C : Missing { int F() => inherited; }\n"));
    cr_assert_eq(error.place.line, 1);
    cr_assert_eq(error.later_count, 3);
    for (uint32_t i = 0; i < 3; i++)
        cr_assert_eq(error.later[i].place.line, i + 3, "%s", error.later[i].message);

    cr_assert_not(
        compiles("int a = 1\nif (a > ) { a++; }\nfor (int i = ; i < 1; i++) { }\na++;\n"));
    cr_assert(error.place.line == 1 && error.later_count == 2 && error.later[1].place.line == 3);

    cr_assert_not(compiles(text_repeated("nope();\n", 100000)));
    cr_assert_eq(error.later_count, MOST_LISTED_MISTAKES - 1);
}

static void check_limit(const char *within, const char *past, const char *words)
{
    cr_assert(compiles(within), "%.60s: %s", within, error.message);
    cr_assert_not(compiles(past), "%.60s", past);
    assert_contains(error.message, words);
}

static char *nested(const char *format, const char *opener, const char *closer, size_t depth)
{
    return text_of(format, text_repeated(opener, depth), text_repeated(closer, depth));
}

Test(errors, name_each_limit_and_nothing_within_it_overflows_the_stack)
{
    static const char *const nestings[][3] = {{"int a = %s1%s;", "(", ")"},
                                              {"%s%s", "{", "}"},
                                              {"int a = %s1%s;", "- ", ""},
                                              {"%sint%s a;", "List<", ">"},
                                              {"; %s%s", "class A { class B { ", "} }"},
                                              {"%s;%s", "lock (\"\") ", ""},
                                              {"var s = %s1%s;", "$\"{", "}\""},
                                              {"%s%s", "Task.Run(() => {", "});"}};
    for (size_t i = 0; i < sizeof nestings / sizeof *nestings; i++)
        check_limit(nested(nestings[i][0], nestings[i][1], nestings[i][2], 80),
                    nested(nestings[i][0], nestings[i][1], nestings[i][2], 100000), "limit is 256");

    static const char *const chains[][2] = {{"int a = 1; a = a%s;%s", " + a"},
                                            {"bool b = true; if (b%s) { }%s", " && b"},
                                            {"string s = \"\"; s = s%s;%s", " + 1"},
                                            {"bool b = true; if (b) { }%s%s", " else if (b) { }"},
                                            {"object o = 1; o = o%s;%s", " as object"}};
    for (size_t i = 0; i < sizeof chains / sizeof *chains; i++)
        check_limit(nested(chains[i][0], chains[i][1], "", 1990),
                    nested(chains[i][0], chains[i][1], "", 100000), "limit is 2000");
}

Test(errors, name_an_unsupported_construct_once_but_a_mistake_each_time)
{
    cr_assert_not(compiles("int[,] a;\nAction f = () => { int[,] b; };\nint[,] c;"));
    cr_expect_eq(error.later_count, 0, "%s", error.later[0].message);
    cr_assert_not(compiles("Absent a;\nAbsent b;"));
    cr_expect_eq(error.later_count, 1);
}

static char *numbered(const char *format, int count)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&text, format, i, i + 1, i + 1);
    return text_kept(&text);
}

Test(errors, end_whatever_would_go_on_for_ever)
{
    check_limit("new A<int>(); class A<T> { A<T> next; }",
                "new A<int>(); class A<T> { A<A<T>> left; A<T[]> right; }", "too many copies");
    check_limit(text_of("; %s class C200 { }", numbered("class C%d : C%d { }", 200)),
                text_of("; %s class C9000 { }", numbered("class C%d : C%d { }", 9000)),
                "limit is 256");
    const char *constants = "; class C { %s const string c%d = \"ab\"; }";
    check_limit(text_of(constants, numbered("const string c%d = c%d;", 200), 200),
                text_of(constants, numbered("const string c%d = c%d;", 9000), 9000), "limit");
    check_limit(text_of(constants, numbered("const string c%d = c%d + c%d;", 9), 9),
                text_of(constants, numbered("const string c%d = c%d + c%d;", 99), 99), "too long");
    const char *overloads = "%s0%s; static class M { public static int F(Func<int, int> f) => 0; "
                            "public static int F(Func<string, int> f) => 0; }";
    check_limit(nested(overloads, "M.F(x => x - ", ")", 5),
                nested(overloads, "M.F(x => x - ", ")", 60), "past the limit");
    check_limit(numbered("int a%d = %d;", 60000), numbered("int a%d = %d;", 70000), "65535");
}

Test(errors, mistakes_do_not_crowd_out_an_unsupported_construct)
{
    cr_assert_not(compiles(text_repeated("nope();\n", MOST_LISTED_MISTAKES)));
    cr_assert_null(error.note);
    cr_assert_not(compiles(text_of("%sclass Late { void F() { File.Delete(\"a\"); } }",
                                   text_repeated("nope();\n", 50))));
    cr_assert_eq(error.later_count, MOST_LISTED_MISTAKES);
    cr_assert_eq(error.later[MOST_LISTED_MISTAKES - 1].place.line, 51);
    assert_contains(error.note, "30 of the errors are not listed");
}

Test(errors, unsupported_constructs_are_listed_up_to_their_own_limit)
{
    const char *refused = "[Own%1$d] class Own%1$dAttribute { }\n";
    cr_assert_not(compiles(text_numbered(refused, MOST_LISTED_REFUSALS)));
    cr_assert(error.later_count == MOST_LISTED_REFUSALS - 1 && !error.note, "%s", error.message);
    cr_assert_not(compiles(text_numbered(refused, MOST_LISTED_REFUSALS + 1)));
    cr_assert_eq(error.later_count, MOST_LISTED_REFUSALS - 1);
    assert_contains(error.note, "at most 200 unsupported");
}
