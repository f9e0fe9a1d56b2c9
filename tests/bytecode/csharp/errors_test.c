/* errors_test.c: what the compiler refuses, where, and in which words. */
#include "bytecode/csharp/common/words.h"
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

static bool is_refusal(const char *message)
{
    return strstr(message, "syncvm's subset") != NULL;
}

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

/* As CHECK_ALL, for programs that .NET compiles, and for programs that it rejects. */
#define CHECK_REFUSED(...)  CHECK_KIND(true, __VA_ARGS__)
#define CHECK_MISTAKES(...) CHECK_KIND(false, __VA_ARGS__)
#define CHECK_KIND(is_valid, ...)                                                           \
    const Case cases[] = {__VA_ARGS__};                                                     \
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {                             \
        check(cases[i]);                                                                    \
        cr_expect_eq(is_refusal(error.message), is_valid, "%s\ngave: %s", cases[i].program, \
                     error.message);                                                        \
    }

/* clang-format off */

Test(errors, name_each_construct_that_is_outside_the_subset)
{
    CHECK_REFUSED(
        {"§await foreach (int n in new List<int>()) { }", "await foreach"},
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

Test(errors, refuse_what_dotnet_has_with_a_reason_and_what_to_use)
{
    CHECK_REFUSED(
        {"Thread.CurrentThread.§Abort();", "threads too, so use Interrupt"},
        {"Thread.CurrentThread.§Suspend();", ".NET has dropped"},
        {"using static System.Threading.Thread; §ResetAbort();", "'Thread.ResetAbort'"},
        {"try { } catch (§ThreadAbortException) { }", "use Interrupt"},
        {"§ApartmentState state; class ApartmentTest { }", "only for COM"},
        {"Thread.§AllocateDataSlot();", "[ThreadStatic]"},
        {"var domain = §AppDomain.CurrentDomain;", "no application domains"},
        {"§File.Delete(\"a\");", "no files"},
        {"§HttpClient client;", "no network"},
        {"System.§Net.Sockets.Socket socket;", "the namespace 'System.Net'"},
        {"var culture = Thread.CurrentThread.§CurrentCulture;", "invariant culture"},
        {"System.Threading.§Channels.Channel<int> channel;", "no channels"},
        {"using System.Collections; §Queue queue;", "non-generic collections"},
        {"typeof(int).§GetMethods();", "no reflection"},
        {"new int[1].§AsParallel();", "no PLINQ"},
        {"\"a\".§AsSpan();", "no spans"},
        {"Job job = null; job.§BeginInvoke(null, null); delegate void Job();", "use Task.Run"},
        {"new E(); class E : Exception { object Site => §TargetSite; }", "'Exception.TargetSite'"},
        {"using System.Text.RegularExpressions; §Regex pattern;", "no regular expressions"},
        {"class C { [§ContextStatic] static int n; static void Main() { } }", "leave it out"},
        {"§nint n;", "use long"},
        {"§Func<int, int, int, int, int, int, int, int, int, int, int, int> f;", "12 type arguments"},
        {"int.§Parse(\"1\", provider: null);", "the overload 'int.Parse("});
}

Test(errors, call_what_dotnet_rejects_too_a_mistake)
{
    CHECK_MISTAKES(
        {"int n = new List<int>().§Lenght;", "no member 'Lenght'; did you mean 'Count'?"},
        {"new List<int>().§Selct(n => n);", "did you mean 'Select'?"},
        {"§Consol.WriteLine();", "did you mean 'Console'?"},
        {"\"a\".§Foo();", "'string' has no member 'Foo'"},
        {"new Dictionary<int, int>().Keys.§Foo();", "has no member 'Foo'"},
        {"1.§AsParallel();", "'int' has no member"},
        {"new int[1].§ToImmutableList();", "'int[]' has no member"},
        {"§IThing thing;", "unknown type 'IThing'"},
        {"System.Threading.§Thred.Sleep(1);", "did you mean 'Thread'?"},
        {"using §Nowhere.Json; return;", "unknown namespace"},
        {"§Regex pattern;", ".NET would need 'using System.Text.RegularExpressions;'"},
        {"new C(); class C { [§ThreadStatc] static int n; }", "did you mean 'ThreadStatic'?"},
        {"§Queue queue;", "needs 1 type argument"},
        {"§AppDomain<int> domain;", "does not take 1 type argument"},
        {"Thread.Sleep(§1.5);", "must be of type 'int'"},
        {"Thread.§Sleep(1, 2);", "takes 2 arguments"},
        {"Thread.§Sleep(nonsense: 1);", "no parameter 'nonsense'"},
        {"Math.Abs(§\"a\");", "but it is 'string'"},
        {"new Thread(§5);", "must be of type 'ThreadStart'"},
        {"Task.WaitAll(§new Thread[1]);", "but it is 'Thread[]'"},
        {"new List<int>().Add(§\"a\");", "must be of type 'int'"},
        {"§using (new object()) { }", "needs an IDisposable"});
}

Test(errors, do_not_follow_from_a_refusal)
{
    CHECK_REFUSED(
        {"§Memory<int> m = new int[1]; int n = m.Length;", "'Memory<T>'"},
        {"new C(); class C { §Uri u = new(\"a\"); int F() { lock (u) return u.Port; } }", "'Uri'"},
        {"var all = new List<§Uri>(); foreach (var u in all) Console.Write(u.Port);", "'Uri'"},
        {"var none = Array.Empty<§Uri>();", "'Uri'"},
        {"T F<T>(§Span<T> items) => items[0]; F(new int[1]);", "'Span<T>'"},
        {"C.F(1); class C { public static void F(§nint n) { } public static void F(long n) { } }", "'nint'"},
        {"new C().Flush(); class C : §MemoryStream { public override void Close() => Flush(); }", "files"},
        {"using (new C()) { } class C : §MemoryStream { }", "files"},
        {"foreach (int n in new C { 1 }) { } class C : System.Collections.§ArrayList { }", "non-generic"},
        {"using Files = System.IO.§File; Files.Delete(\"a\");", "files"},
        {"using static System.IO.§File; Delete(\"a\");", "files"},
        {"new C(); class C { static §extern int F(); }", "extern methods"},
        {"int[] a = [1]; a.Select(n => §new { n }).Select(o => new { o.n }).Sum(o => o.n);", "anonymous"},
        {"int F(bool b) { int n; if (b) §goto end; n = 1; return n; end: return 0; }", "'goto'"});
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

/* The program's errors must be refusals that have these words, in order. The list ends in NULL. */
static void check_listed(const char *program, const char *const *words)
{
    cr_assert_not(compiles(program));
    uint32_t count = 0;
    for (; words[count] && count <= error.later_count; count++) {
        const char *message = count == 0 ? error.message : error.later[count - 1].message;
        cr_expect(is_refusal(message) && strstr(message, words[count]), "%s", message);
    }
    cr_expect(!words[count] && count == error.later_count + 1, "%u errors in:\n%s",
              error.later_count + 1, program);
}

Test(errors, list_the_refusals_of_the_parser_and_of_the_checker_in_one_run)
{
    check_listed("int[,] grid;\n"
                 "File.Delete(\"a\");\n"
                 "goto end;\n"
                 "new List<int>().AsParallel();\n"
                 "new List<string>().AsParallel();\n"
                 "end: File.Delete(\"b\");\n"
                 "class C { unsafe void F(Thread t) => t.Abort(); }\n",
                 WORDS("multi-dimensional", "'File'", "goto", "AsParallel", "unsafe", "Abort"));
}

Test(errors, list_the_refusals_inside_what_is_refused)
{
    check_listed("new int[1].AsParallel().ForAll(n => File.Delete(\"a\"));\n"
                 "AppDomain.CurrentDomain.ProcessExit += delegate { Stream log; };\n"
                 "Uri[] places = { new Uri(Path.GetTempPath()) };\n"
                 "class C { void F(Version v) { } void F(FileInfo f) { } }\n",
                 WORDS("AsParallel", "'File'", "'AppDomain'", "'Stream'", "'Uri'", "'Path'",
                       "'Version'", "'FileInfo'"));
}

/* Takes up to 100 types from a line of dotnet_names.txt, and returns statements that name them. */
static char *take_types(Span *words)
{
    Buffer text = {0};
    for (int i = 0; i < 100 && words->length > 0; i++) {
        Span word = span_take_word(words);
        Span name = span_take_until(&word, "`");
        size_t arity = word.length > 0 ? strtoul(word.start + 1, NULL, 10) : 0;
        const char *first = span_equals(name, "WeakReference") ? "object" : "int";
        const char *arguments =
            arity ? text_of("<%s%s>", first, text_repeated(", int", arity - 1)) : "";
        buffer_printf(&text, "_ = typeof(%.*s%s);\n", (int)name.length, name.start, arguments);
    }
    return text_kept(&text);
}

Test(errors, accept_or_refuse_every_type_of_dotnet_and_call_none_a_mistake)
{
    Span names = span_of(read_file("bytecode/csharp/symbols/dotnet_names.txt"));
    int namespaces = 0;
    do {
        Span words = span_take_until(&names, "\n");
        if (!span_equals(span_take_word(&words), "namespace"))
            continue;
        namespaces++;
        Span space = span_take_word(&words);
        while (words.length > 0) {
            if (compiles(
                    text_of("using %.*s;\n%s", (int)space.length, space.start, take_types(&words))))
                continue;
            cr_expect(is_refusal(error.message), "%s", error.message);
            for (uint32_t i = 0; i < error.later_count; i++)
                cr_expect(is_refusal(error.later[i].message), "%s", error.later[i].message);
        }
    } while (span_take_char(&names, '\n'));
    cr_expect_gt(namespaces, 100);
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

Test(errors, come_quickly_for_updates_of_what_is_no_variable)
{
    const char *const programs[] = {
        text_of("int n = 0; _ = %sn;", text_repeated("--", 60)),
        text_of("int n = 0; _ = n%s;", text_repeated("++", 60)),
        text_of("int n = 0; _ = %sn%s;", text_repeated("(", 60), text_repeated(" += 1)", 60)),
    };
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) {
        cr_assert_not(compiles(programs[i]));
        assert_contains(error.message, "only a variable");
    }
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
