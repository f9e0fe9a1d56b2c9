/* refusal_test.c: what the assembler and the verifier refuse, where, and in which words. */
#include "tests/support.h"

SUITE(refusal);

/* In these, "|" stands for a new line, and "@" marks the place that the error must name. */
typedef struct {
    const char *script, *message;
} Case;

#define MAIN(code)         ".method void main()|" code "|.end"
#define TRY(code, handler) ".try|" code "|.finally|" handler "|.end"

static void check(Case refused)
{
    Buffer text = {0};
    Place at = PLACE_START;
    Place marked = PLACE_NONE;
    for (const char *c = refused.script; *c; c++) {
        if (*c == '@') {
            marked = at;
            continue;
        }
        buffer_add(&text, *c == '|' ? "\n" : c, 1);
        at = *c == '|' ? (Place){at.line + 1, .column = 1}
                       : (Place){at.line, .column = at.column + 1};
    }
    Diagnostic error = {0};
    Module *module = load_bytes("script.sasm", text.bytes, text.length, &error);
    buffer_free(&text);
    cr_expect(!module && strstr(error.message, refused.message) &&
                  error.place.line == marked.line && error.place.column == marked.column,
              "%.200s\ngave %u:%u: %s", refused.script, error.place.line, error.place.column,
              error.message);
}

#define CHECK_ALL(...)                                        \
    const Case cases[] = {__VA_ARGS__};                       \
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) \
    check(cases[i])

/* clang-format off */

#define REF ".static int n|"
#define A_B ".class A|.end|.class B : A|.end|.method int f(A a, int n) virtual|ldc 1|.end|"

#define I_F ".interface I|.end|.method object f(I i, string s) virtual|ldnull|.end|"
#define I_F_C I_F ".class C : I|.end|"

Test(refusal, of_an_interface_that_would_be_unsafe)
{
    CHECK_ALL(
        {".interface I|.field int @x|.end", "cannot have fields"},
        {I_F MAIN("@newobj I|pop"), "which is an interface"},
        {I_F ".class A|.end|.class B : I, @A|.end", "A is not an interface"},
        {I_F "@.implement void : I", "no object has the type void"},
        {I_F ".alias E : int|@.implement E : I", "no object has the type E"},
        {I_F ".implement object : I|@.implement void : f with f", "no object has the type void"},
        {I_F ".implement object : I|@.implement int& : f with f", "no object has the type int&"},
        {I_F ".alias E : int|.implement object : I|@.implement E : f with f", "has the type E"},
        {I_F ".implement int : I|" MAIN("ldc 1|ldnull|@callvirt f|pop"), "needs I"},
        {I_F ".implement int : I|" MAIN(".local I[] a|ldc 1|newarr int|@stloc a"), "found int[]"},
        {".interface I : Exception|.end|.class C : @I|.end", "only a subclass of Exception"},
        {".interface I : Exception|.end|.interface J : @I|.end", "only a subclass of Exception"},
        {".interface I : Exception|.end|@.implement int : I", "only a subclass of Exception"},
        {I_F ".method object @g(string t, string s) override f|ldnull|.end", "must implement that"},
        {I_F_C ".method object @g(C c) override f|ldnull|.end", "same number of parameters"},
        {I_F_C ".method object @g(C c, Thread t) override f|ldnull|.end", "its parameters must"},
        {I_F_C ".method int @g(C c, string s) override f|ldc 1|.end", "its result must"},
        {I_F_C ".method object g(C c, string s) override f|ldnull|.end|@.implement C : f with f",
         "already implements 'f' with 'g'"},
        {I_F ".implement int : I|.method object g(int n, string s)|ldnull|.end|"
             "@.implement int : f with g", "for a box is object"},
        {I_F_C ".native object syncvm.g(C c, string s)|@.implement C : f with syncvm.g", ".native"},
        {I_F_C MAIN("") "|@.implement C : main with f", "not a virtual method of an interface"},
        {I_F_C ".implement C : f @by f", "expected 'with'"},
        {".alias @E : string", "needs a value type"},
        {".alias E : int|" MAIN(".local int[] a|ldc 1|newarr E|@stloc a"), "found E[]"},
        {".class SystemException|.end|.class @SystemException|.end", "duplicate class"});
}

Test(refusal, of_interfaces_whose_closure_is_huge)
{
    Buffer text = {0};
    for (int i = 0; i < 3000; i++)
        buffer_printf(&text, ".interface I%d : I%d\n.end\n", i, (i + 1) % 3000);
    Diagnostic error;
    cr_assert_null(load_bytes("script.sasm", text.bytes, text.length, &error));
    assert_contains(error.message, "the interfaces are too tangled");
    buffer_free(&text);
}

Test(refusal, of_many_implementations_of_a_method_with_many_parameters)
{
    Buffer text = {0};
    buffer_add_text(&text, ".interface I\n.end\n.method void f(I i");
    for (int i = 0; i < 1500; i++)
        buffer_printf(&text, ", int p%d", i);
    buffer_add_text(&text, ") virtual\n.end\n");
    for (int i = 0; i < 1500; i++)
        buffer_printf(&text, ".class C%d : I\n.end\n.implement C%d : f with f\n", i, i);
    Diagnostic error;
    cr_assert_null(load_bytes("script.sasm", text.bytes, text.length, &error));
    assert_contains(error.message, "the interfaces are too tangled");
    buffer_free(&text);
}

#define FILTER(code) MAIN(".try|.filter Exception|" code "|.catch Exception|pop|.end|out:")

Test(refusal, of_a_filter_that_does_not_just_answer)
{
    CHECK_ALL(
        {FILTER("pop|@ret"), "cannot be in a '.filter'"},
        {FILTER("@leave out"), "cannot be in a '.filter'"},
        {FILTER("@.lock|.end"), "cannot be in a '.filter'"},
        {FILTER("pop|@br out"), "cannot jump out of a '.filter'"},
        {MAIN("@br in|.try|.filter Exception|in: throw|.catch Exception|pop|.end"), "into a '.filter'"},
        {MAIN(".try|.filter Exception|throw|@.end"), "must run on to a '.catch'"},
        {MAIN(".try|@.filter string|throw|.catch Exception|pop|.end"), "Exception or a subclass"},
        {MAIN(".try|.filter Exception|@.catch Exception|pop|.end"), "just one bool"},
        {MAIN(".try|.filter Exception|ldc true|@.catch Exception|pop|.end"), "just one bool"},
        {MAIN(".try|.filter Exception|throw|@.catch FormatException|pop|.end"),
         "must take every Exception"},
        {MAIN(".try|.filter Exception|pop|ldc true|@.catch FormatException|pop|.end"),
         "must take every Exception"});
}

Test(refusal, of_a_ref_that_could_dangle_or_be_forged)
{
    CHECK_ALL(
        {MAIN(".local int& @r"), "only a parameter"},
        {".static int& @r", "only a parameter"},
        {".class C|.field int& @r|.end", "only a parameter"},
        {".method int& @f(int& r)|ldloc r|.end", "cannot return a ref"},
        {MAIN("ldc 1|@newarr int&|pop"), "cannot hold refs"},
        {MAIN("ldnull|@ldind|pop"), "needs a ref"},
        {MAIN("ldc 8L|@ldind|pop"), "needs a ref"},
        {REF MAIN("ldsflda n|@box|pop"), "a value type"},
        {REF MAIN("ldsflda n|@print"), "found a ref"},
        {REF MAIN("ldsflda n|ldc 1L|@stind"), "needs int"},
        {REF MAIN("ldsflda n|ldc 1|ldnull|@atomiccas|pop"), "needs int"},
        {".static string s|.method void f(object& r)|.end|" MAIN("ldsflda s|@call f"), "needs object&"},
        {".static string s|" MAIN("ldsflda s|ldnull|@atomicadd|pop"), "an int or a long"},
        {REF ".method void f(int& r)|.end|" MAIN("ldsflda n|@spawn f|pop"), "another thread"});
}

Test(refusal, of_an_override_that_a_call_would_not_fit)
{
    CHECK_ALL(
        {A_B ".method long @g(B b, int n) override f|ldc 1L|.end", "same types"},
        {A_B ".method int @g(B b, long n) override f|ldc 1|.end", "same types"},
        {A_B ".method int @g(B b) override f|ldc 1|.end", "same types"},
        {A_B ".method int @g(object b, int n) override f|ldc 1|.end", "declared subclass"},
        {A_B ".method int g(B b, int n) override f|ldc 1|.end|.method int @h(B b, int n) override f|ldc 1|.end", "already has"},
        {".class A|.end|.method void f(object o)|.end|.method void @g(A a) override f|.end", "not virtual"},
        {".method void @f(string s) virtual|.end", "first parameter"},
        {".method void f(int n)|.end|" MAIN("ldc 1|@callvirt f"), "is a reference"},
        {".method void f(object o)|.end|" MAIN("ldnull|@start f"), "is a Thread"});
}

Test(refusal, of_bad_tokens)
{
    CHECK_ALL(
        {MAIN("ldc @\"a\\\""), "unterminated string"},
        {MAIN("ldc \"a@\\q\""), "invalid escape '\\q'"},
        {MAIN("ldc \"a@\\é\""), "invalid escape '\\é'"},
        {MAIN("ldc \"@\\u12\""), "invalid escape"},
        {MAIN("ldc \"@\\U00110000\""), "invalid escape"},
        {MAIN("ldc @'ab'"), "exactly one"},
        {MAIN("ldc @''"), "exactly one"},
        {MAIN("ldc @2147483648"), "out of range for an int"},
        {MAIN("ldc @-2147483649"), "out of range for an int"},
        {MAIN("ldc @0x100000000"), "out of range for an int"},
        {MAIN("ldc @9223372036854775808L"), "out of range for a long"},
        {MAIN("ldc @99999999999999999999999L"), "out of range for a long"},
        {MAIN("ldc @1e999"), "out of range for a double"},
        {MAIN("ldc @1.2.3"), "not a literal"},
        {MAIN("ldc @1.5L"), "not a literal"},
        {MAIN("ldc @0x"), "not a literal"},
        {MAIN("ldc @-"), "not a literal"},
        {MAIN("ldc @null"), "ldnull"},
        {MAIN("ldc @\xe2\x80\x9chi\xe2\x80\x9d"), "curly quote"},
        {MAIN("ldc \"caf@\xe9\""), "not valid UTF-8"},
        {MAIN("nop @#"), "unexpected character '#'"},
        {MAIN("@\x1b[2J"), "U+001B"});
}

Test(refusal, cuts_a_long_name_between_characters)
{
    const char *name = text_repeated("\u8a9e", 300);
    check((Case){text_of(MAIN("@%s"), name), "\u8a9e'"});
    for (size_t shift = 0; shift < 3; shift++) {
        Diagnostic error;
        diagnostic_set(&error, PLACE_START, "%s%s", text_repeated("x", shift), name);
        cr_assert_eq((strlen(error.message) - shift) % 3, 0);
        diagnostic_add(&error, "%s", name);
        cr_assert_eq(strlen(error.message), shift + (MESSAGE_BYTES - 1 - shift) / 3 * 3);
    }
}

Test(refusal, of_bad_lines)
{
    CHECK_ALL(
        {MAIN("ldc@"), "expected a literal after 'ldc'"},
        {MAIN("ldc 1 @2"), "expected the end of the line"},
        {MAIN("add @1"), "takes no operand"},
        {MAIN("ldfld @value"), "Class.field"},
        {MAIN("format @X8"), "a string"},
        {MAIN("newarr int[@"), "']'"},
        {MAIN("@\"text\""), "an instruction"},
        {MAIN("@.tri|.finally|.end"), "did you mean '.try'"},
        {MAIN("@.field int x"), "belongs in a .class"},
        {MAIN("@.static int x"), "belongs at the top level"},
        {"@ldc 1", "belongs in a .method"},
        {"@here: .static int x", "belongs in a .method"},
        {"@.metod void main()", "did you mean '.method'"},
        {MAIN("") "|@.end", "nothing to close"},
        {".class A|@nop|.end", "belongs in a .method"},
        {"@.class A|.field int x|" MAIN(""), "never closed"},
        {".method void main()|@.try|nop", "never closed"},
        {"@" MAIN(".try|.finally"), "went to the '.try' on line 2"},
        {".method void main@|.end", "'('"},
        {".method void f(int a @int b)|.end", "',' or ')'"},
        {".method void f(int a,@)|.end", "a type"});
}

Test(refusal, of_bad_declarations)
{
    CHECK_ALL(
        {".class A|.end|.class @A|.end", "already declared on line 1"},
        {".class @TimeoutException|.end", "built in"},
        {".class @String|.end", "spells a built-in type"},
        {".static int @x-y", "cannot name a static"},
        {".static int @9lives", "cannot name a static"},
        {".static int x|.static long @x", "duplicate static"},
        {".static void @x", "cannot be void"},
        {".static @void[] x", "cannot hold void"},
        {".static @Strin x", "did you mean 'string'"},
        {".class A|.field int x|.field int @x|.end", "duplicate field"},
        {".native void @f(object o)", "only numbers, bools, chars and strings"},
        {".native int[] @f()", "not int[]"},
        {"@.native void main()", "no entry point"},
        {".native void f()|" MAIN("@spawn f"), "is a .native"},
        {".native void f(int n)|" MAIN("ldc 1L|@call f"), "parameter 'n'"},
        {".class A : @A|.end", "own ancestor"},
        {".class A : B|.end|.class B : @A|.end", "own ancestor"},
        {".class A : @string|.end", "cannot extend string"},
        {".class A : @Thread|.end", "cannot extend Thread"},
        {".class A : @object[]|.end", "cannot extend object[]"},
        {".method void f(int a)|.local int @a|.end", "duplicate local"},
        {MAIN("a: nop|@a: nop"), "duplicate label"},
        {MAIN("ldloc @x"), "unknown local"},
        {MAIN("ldsfld @x"), "unknown static"},
        {MAIN("call @mian"), "did you mean 'main'"},
        {".method void f()|a: nop|.end|" MAIN("br @a"), "unknown label"},
        {MAIN("newobj object|.lock|ldloc @$lock0|.end"), "unknown local"},
        {MAIN("ldc \"\"|ldfld @string.length"), "unknown field"},
        {".method void @main(int n)|.end", "parameters"},
        {".method long @main()|ldc 1L|.end", "void or int"});
}

Test(refusal, of_wrong_types)
{
    CHECK_ALL(
        {MAIN("ldc 'a'|dup|@add"), "but found char"},
        {MAIN("ldc 1.0|dup|@and"), "but found double"},
        {MAIN("ldc true|ldc 1|@shl"), "but found bool"},
        {MAIN("ldc 1L|dup|@shl"), "needs int, but found long"},
        {MAIN("ldc true|@neg"), "but found bool"},
        {MAIN("ldc true|@conv int"), "but found bool"},
        {MAIN("ldc 1|@conv bool"), "but found bool"},
        {MAIN("ldc true|dup|@clt"), "an order"},
        {MAIN("ldnull|dup|a: @blt a"), "an order"},
        {MAIN("ldc 0|ldnull|@ceq"), "int and null"},
        {MAIN("a: ldc 1.0|@brtrue a"), "but found double"},
        {MAIN(".local double d|@inc d"), "int or long local"},
        {MAIN(".local long n|ldnull|@stloc n"), "needs long, but found null"},
        {MAIN(".local string s|newobj object|@stloc s"), "needs string, but found object"},
        {MAIN(".local string[] a|ldc 1|newarr object|@stloc a"), "but found object[]"},
        {MAIN("ldnull|@ldlen|pop"), "array of a known type"},
        {MAIN("ldnull|ldc 0|@ldelem|pop"), "array of a known type"},
        {MAIN("ldc \"s\"|ldc 0|ldc 'c'|@stelem"), "but found string"},
        {MAIN("ldc 1|newarr int|ldc 0|ldc 1L|@stelem"), "needs int, but found long"},
        {MAIN("ldc 1|newarr int|ldc 0L|@ldelem"), "needs int, but found long"},
        {MAIN("ldc \"s\"|@box"), "a value type"},
        {MAIN("ldnull|@unbox string"), "a value type"},
        {MAIN("ldnull|@unbox void"), "a value type"},
        {MAIN("ldnull|@castclass int"), "a reference type"},
        {MAIN("@newobj Thread"), "cannot create Thread"},
        {MAIN("@newobj int[]"), "cannot create int[]"},
        {MAIN("ret|@newobj string"), "cannot create string"},
        {MAIN("ldc 1|@newarr void"), "cannot hold void"},
        {MAIN("newobj object|@throw"), "needs Exception"},
        {MAIN("newobj object|@join"), "needs Thread"},
        {MAIN("ldc 1|@assert"), "needs bool"},
        {MAIN("ldc 1|@format \"Q\""), "D, F, N or X"},
        {MAIN("ldc 1|@format \"D1000\""), "up to 999"},
        {MAIN("ldc \"1\"|@format \"D\""), "a number"},
        {".class A|.field int x|.end|.class B : A|.end|" MAIN("newobj A|@ldfld B.x"), "needs B"},
        {".method void f(long n)|.end|" MAIN("ldc 1|@call f"), "parameter 'n'"},
        {".method void f(long n)|.end|" MAIN("@spawn f"), "1 argument"},
        {".method int f()|ldc 1|.end|" MAIN("@spawn f"), "void method"},
        {".method int main()|ldc 1L|@.end", "needs int, but found long"},
        {".method int main()|ldc 1|dup|@ret|.end", "holds 2 values"},
        {".method void main()|ldc 1|@.end", "empty stack"});
}

Test(refusal, of_paths_that_disagree)
{
    CHECK_ALL(
        {MAIN("ldc 1|ldc true|brtrue a|pop|ldc 1L|a: @pop"), "int on the stack on one path and long"},
        {MAIN("a: @ldc 1|br a"), "depth 0 on one path and 1"},
        /* The string comes round the loop only after the first look at the ldlen. */
        {MAIN("ldc 1|newarr int|a: @ldlen|pop|ldc \"s\"|br a"), "but found object"},
        {MAIN("ldc 1|newarr int|ldc true|brtrue a|pop|ldc 1|newarr long|a: @ldlen"), "found object"});
}

Test(refusal, of_ways_round_a_try)
{
    CHECK_ALL(
        {MAIN(TRY("@br out", "") "|out:"), "only 'leave' can"},
        {MAIN(TRY("", "@leave out") "|out:"), "out of a '.finally'"},
        {MAIN(TRY("", TRY("@leave out", "")) "|out:"), "out of a '.finally'"},
        {MAIN(TRY("", "@ret")), "out of a '.finally'"},
        {MAIN(TRY("@leave in", "in: nop")), "into a '.finally'"},
        {MAIN("@leave in|" TRY("in: nop", "")), "into a '.try'"},
        {MAIN(".try|in: nop|.catch Exception|@leave in|.end"), "into a '.try'"},
        {MAIN("top: " TRY("@br top", "")), "only 'leave' can"},
        {MAIN("newobj object|.lock|@ret|.end"), "'.lock'"},
        {MAIN("ldc 1|@" TRY("", "")), "empty stack"},
        {MAIN(".try|ldc 1|@.finally|.end"), "empty stack"},
        {MAIN(".try|.catch Exception|@.end"), "empty stack"},
        {MAIN("@.try|.end"), "needs a '.catch' or a '.finally'"},
        {MAIN("@.finally"), "no '.try'"},
        {MAIN(".try|.finally|@.catch Exception|pop|.end"), "must be the last"},
        {MAIN(".try|@.catch object|pop|.end"), "Exception or a subclass"},
        {MAIN("ldnull|.lock|@.finally|.end"), "this is a '.lock'"},
        {MAIN("ldc 5|@.lock|.end"), "'monenter' (in '.lock') needs an object"},
        {MAIN("@.lock|.end"), "(in '.lock') needs 1 value"});
}

/* clang-format on */

/* Repeats `format`, whose first "%d" counts from 1, and whose second is one less. */
static const char *numbered(const char *format, int count)
{
    Buffer lines = {0};
    for (int i = 1; i <= count; i++)
        buffer_add_text(&lines, text_of(format, i, i - 1));
    return text_kept(&lines);
}

static void check_allowed(char *script)
{
    for (char *bar = script; (bar = strchr(bar, '|')) != NULL;)
        *bar = '\n';
    must_assemble(script);
}

/* The script is allowed without `one_more` in its middle, and refused with it. */
static void check_limit(const char *before, const char *one_more, const char *after,
                        const char *message)
{
    check_allowed(text_of(MAIN("%s%s"), before, after));
    check((Case){text_of(MAIN("%s%s%s"), before, one_more, after), message});
}

Test(refusal, of_code_that_would_take_too_long_to_verify)
{
    /* Each path brings a wider class to the label, and 60,000 entries must then widen too. */
    Buffer script = {0};
    buffer_printf(&script, ".class C0\n.end\n%s.method void main()\n",
                  numbered(".class C%d : C%d\n.end\n", 200));
    for (int i = 0; i < 200; i++)
        buffer_printf(&script, "ldc true\nbrtrue path%d\n", i);
    buffer_add_text(&script, "ret\n");
    for (int i = 0; i < 200; i++)
        buffer_printf(&script, "path%d: newobj C%d\nbr meet\n", i, i);
    buffer_printf(&script, "meet:\n%sleave out\nout:\n.end", text_repeated("dup\n", 60000));
    Diagnostic error;
    const char *text = text_kept(&script);
    cr_assert_null(load_bytes("script.sasm", text, strlen(text), &error));
    assert_contains(error.message, "too tangled to verify: the limit is");
}

Test(refusal, comes_just_past_each_limit)
{
    check_limit(text_repeated(".try|", 256), "@.try|", text_repeated(".finally|.end|", 256),
                "limit is 256");
    check_limit(numbered(".local int x%d|", 65535), ".local int @y", "", "limit is 65535");
    check_limit(text_repeated("ldc 1|", 65535), "@ldc 1|", text_repeated("pop|", 65535),
                "limit of 65535");

    const char *brackets = text_repeated("[]", 256);
    check_limit(text_of(".local int%s a|", brackets), text_of(".local @int%s[] b", brackets), "",
                "limit is 256");
    const char *name = text_repeated("n", 1023);
    check_limit(text_of(".local int %s|", name), text_of(".local int @%sn", name), "",
                "1023 bytes");

    const char *classes = text_of(".class C0|.end|%s", numbered(".class C%d : C%d|.end|", 255));
    check_allowed(text_of("%s" MAIN(""), classes));
    check((Case){text_of("%s.class @D : C255|.end", classes), "limit is 256"});
}
