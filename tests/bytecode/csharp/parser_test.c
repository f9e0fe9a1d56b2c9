/* parser_test.c: how the parser reads ambiguous text, and how it goes on after a refusal. */
#include "bytecode/csharp/parse/syntax.h"
#include "tests/support.h"

SUITE(parser);

#define COUNT(array) (sizeof(array) / sizeof *(array))

static Arena arena;
static Compiler compiler;

static FileSyntax parse(const char *text)
{
    arena_free(&arena);
    compiler = (Compiler){.arena = &arena, .scratch = &arena, .bodies = &arena};
    return parse_file(&compiler, span_of(text), 0, PARSE_FILE);
}

static FileSyntax parse_valid(const char *text)
{
    FileSyntax file = parse(text);
    cr_expect_eq(compiler.errors.count, 0, "%s\n%u: %s", text,
                 compiler.errors.items[0].place.column, compiler.errors.items[0].message);
    return file;
}

static const ExprSyntax *expression(const char *text)
{
    return parse_valid(text_of("return %s;", text)).statements->block.statements.items[0]->returned;
}

/* clang-format off */

Test(parser, tells_apart_expressions_that_start_alike)
{
    static const struct { const char *text; ExprSyntaxKind kind; } cases[] = {
        {"c ? [1] : [2]", NODE_CONDITIONAL}, {"a?[1]", NODE_IF_NOT_NULL},
        {"c ? a?[1] : b", NODE_CONDITIONAL}, {"c ? d ? [] : [2] : [3]", NODE_CONDITIONAL},
        {"a?[0] ? [1] : b?[2]", NODE_CONDITIONAL}, {"c ? () => a?[0] : f", NODE_CONDITIONAL},
        {"x is int ? a : b", NODE_CONDITIONAL}, {"x is T ? [] : [1]", NODE_CONDITIONAL},
        {"x is int[] ? -1 : 1", NODE_CONDITIONAL}, {"x as int?[]", NODE_AS},
        {"x as long? == null", NODE_BINARY}, {"x as int? ?? 0", NODE_BINARY},
        {"(int?)x", NODE_CAST}, {"((int, T))x", NODE_CAST}, {"(List<int>)[1]", NODE_CAST},
        {"(a)[1]", NODE_INDEX}, {"(a) - b", NODE_BINARY}, {"(a) with { X = 1 }", NODE_WITH},
        {"(a) switch { _ => 1 }", NODE_SWITCH_EXPRESSION}, {"a * b switch { }", NODE_BINARY},
        {"new int?[2]", NODE_NEW_ARRAY}, {"new (int a, T)[2]", NODE_NEW_ARRAY},
        {"new(a, b)", NODE_NEW}, {"new int?(1)", NODE_NEW}, {"(a < b, c > d)", NODE_TUPLE},
        {"(x: 1, y: a ? b : c)", NODE_TUPLE}, {"var (a, (b, _)) = t", NODE_ASSIGN},
        {"(List<int> a, var (b, c)) = t", NODE_ASSIGN}, {"a?.b?.c += 1", NODE_IF_NOT_NULL},
        {"(a?.b) = 1", NODE_ASSIGN}, {"c ? (x) => 1 : f", NODE_CONDITIONAL},
        {"[Pure] static (ref x, _) => x", NODE_LAMBDA}, {"async => 1", NODE_LAMBDA},
        {"-2147483648", NODE_LITERAL}, {"-0x8000000000000000", NODE_LITERAL},
        {"-2147483648u", NODE_PREFIX}, {"a >>>= 1", NODE_ASSIGN}, {"a >= b", NODE_BINARY},
        {"x is 1 | y", NODE_BINARY}, {"x is T t && t.A", NODE_BINARY}, {"^1", NODE_FROM_END},
        {"[.. a, [b],]", NODE_COLLECTION}, {"global::A.F<(int, T)>(n: out var x, in y)", NODE_CALL},
        {"x switch { A when b => 1, (B) when (c) => 2, > (C) and < 5 => 3, }",
         NODE_SWITCH_EXPRESSION}};
    for (size_t i = 0; i < COUNT(cases); i++)
        cr_expect_eq(expression(cases[i].text)->kind, cases[i].kind, "%s", cases[i].text);
}

Test(parser, tells_a_constant_pattern_from_a_type)
{
    static const struct { const char *text; PatternSyntaxKind kind; } cases[] = {
        {"A.B", NODE_CONSTANT_PATTERN}, {"int.MaxValue", NODE_CONSTANT_PATTERN},
        {"(int)E.A", NODE_CONSTANT_PATTERN}, {"(1 + 2) * 3", NODE_CONSTANT_PATTERN},
        {"nameof(x)", NODE_CONSTANT_PATTERN}, {"(A | B)", NODE_CONSTANT_PATTERN},
        {"int", NODE_TYPE_PATTERN}, {"A[]", NODE_TYPE_PATTERN}, {"A<B>", NODE_TYPE_PATTERN},
        {"A _", NODE_TYPE_PATTERN}, {"(1, _) p", NODE_TYPE_PATTERN}, {"{ }", NODE_TYPE_PATTERN},
        {"A(x: > 1) { B.C: not null, } a", NODE_TYPE_PATTERN}, {"var (a, b)", NODE_TYPE_PATTERN},
        {"int and", NODE_TYPE_PATTERN}, {"var x", NODE_VAR_PATTERN},
        {">= -1", NODE_RELATIONAL_PATTERN}, {"not (A or B)", NODE_NOT_PATTERN},
        {"not A and B", NODE_AND_PATTERN}, {"(int) and > 1 or A", NODE_OR_PATTERN}};
    for (size_t i = 0; i < COUNT(cases); i++)
        cr_expect_eq(expression(text_of("x is %s", cases[i].text))->is.pattern->kind, cases[i].kind,
                     "%s", cases[i].text);
}

Test(parser, reads_each_form_of_declaration_and_statement)
{
    static const char *const texts[] = {
        "global using P = (int X, int Y); using static global::A.B; [assembly: CLSCompliant(true)]",
        "file readonly record struct P<T>(T X) : I where T : notnull, new(); record Q : P;",
        "class C(int a) : B(a), I { int I<T>.P => a; void N.I<T>.M<U>() where U : default { } }",
        "class C { int I.this[int i] { get => 1; } event E I.A { add { } remove { } } }",
        "struct S { public required (int, T)? P { readonly get; init; } event E a = null, b; }",
        "class C { public static C operator >>>(C a, int b) => a; partial void F(); }",
        "class C { public static bool operator true(C c) => true; }",
        "class C { public static explicit operator int?(in C c) => 1; }",
        "delegate (int, int) D<in T, [Pure] out U>(scoped ref readonly T t) where T : class?;",
        "[Flags] enum E : byte { [System.ObsoleteAttribute(\"a\", true)] A = 1, }",
        "[return: NotNull] static T? F<T>(params T[] a) where T : struct { yield break; }",
        "T? F<T>() where T : A => null; (int a, T) t = u; (a, b) = (b, a); int?[] c;",
        "using var a = b; using (a) using (T? c = d, e = f) unchecked { }",
        "foreach (var (a, b) in c) foreach ((int d, _) in e) foreach ((A, B) f in g) { }",
        "for (var (i, j) = t; ; (i, j) = (j, i)) try { } catch when (a) { }",
        "switch (a, b) { case (1, _) when c?[0]: case A or B: case int n when n > 0: break; }",
        "switch (a) { case c ? 1 : 2: case A | B: case -1: case when: default: break; }"};
    for (size_t i = 0; i < COUNT(texts); i++)
        parse_valid(texts[i]);
}

Test(parser, lets_a_contextual_keyword_be_a_name)
{
    static const char *const words[] = {
        "record", "with", "when", "and", "or", "not", "init", "required", "partial", "file",
        "yield", "add", "global", "from", "where", "async", "scoped", "extension", "select", "u8"};
    static const char program[] =
        "int @ = 1; @ = @ + (int)@; @++; @.F(@); @(@); @[@] = (T)@; var t = (@, @: @);"
        "if (o is int @ && @ is T) return @; foreach (var @ in @) F(out int @, @ => @);"
        "class C { int @; int @(int @) => @; T @ { get; } @ f = 1; @[] a; }";
    for (size_t i = 0; i < COUNT(words); i++) {
        char text[1024] = "";
        for (const char *at = program; *at; at++)
            strncat(text, *at == '@' ? words[i] : at, *at == '@' ? strlen(words[i]) : 1);
        parse_valid(text);
    }
}

Test(parser, names_a_refused_construct_and_goes_on)
{
    static const char *const cases[][2] = {
        {"await foreach (var a in b) { }", "await foreach"},
        {"await using var a = b;", "await using"}, {"unsafe { int* p = &a; p->b = *p; }", "unsafe"},
        {"T* p = (T*)q; delegate*<int, void> f;", "pointers"}, {"fixed (T p = a) { }", "fixed"},
        {"var a = stackalloc int[2];", "stackalloc"}, {"ref var a = ref b[0];", "ref locals"},
        {"var q = from a in (b) join T c in d on a equals c where a is T orderby a descending, c "
         "group a by c into g select g;", "query"},
        {"var a = new { B = 1, c.D };", "anonymous types"}, {"a: goto a;", "goto"},
        {"checked { a = checked(b); }", "checked"}, {"a = b[1..^1] + b[..] + b[c..];", "ranges"},
        {"int[,] a = new int[1, 2], b = new[,] { { 1 } };", "multi-dimensional"},
        {"a = b is [1, .., var c] d;", "list patterns"}, {"a = \"b\"u8;", "u8"},
        {"a = typeof(D<,>);", "unbound"}, {"var f = int (a) => a;", "result types"},
        {"extern alias A;", "extern alias"}, {"readonly ref struct S { }", "ref structs"},
        {"class C { ref int F() => ref a; }", "ref returns"},
        {"class C { static extern void F(); }", "extern"},
        {"class C { public void operator +=(C c) { } void operator ++() { } }", "compound"},
        {"static class C { extension<T>(T) { int P => 1; } }", "extension blocks"},
        {"interface I { static abstract I operator +(I a, I b); }", "static abstract"},
        {"class C { partial int P { get; } partial C(); }", "partial properties"},
        {"void F([CallerMemberName] string s = null) { }", "CallerMemberName"},
        {"[StructLayout(LayoutKind.Explicit)] struct S { }", "StructLayout"},
        {"class C { [field: ThreadStatic] static int P { get; } }", "field: ThreadStatic"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        FileSyntax file = parse(text_of("%s class Last { }", cases[i][0]));
        cr_assert_gt(compiler.errors.count, 0, "%s", cases[i][0]);
        CompileError last = VECTOR_LAST(compiler.errors);
        cr_expect(compiler.errors.count == 1 && last.kind == ERROR_UNSUPPORTED &&
                  strstr(last.message, cases[i][1]), "%s\ngave: %s", cases[i][0], last.message);
        cr_expect_str_eq(VECTOR_LAST(file.top.members)->name, "Last");
    }
}

Test(parser, says_when_a_refusal_has_hidden_a_declaration)
{
    cr_expect(parse("a = new { b = F(out int n) };").lacks_declarations);
    cr_expect(parse("interface I { static abstract void F(); }").lacks_declarations);
    cr_expect_not(parse("F(out int n); a = new { b = G(x => x is int m) };").lacks_declarations);
}

Test(parser, limits_the_depth_of_every_construct)
{
    static const char *const cases[][2] = {
        {"a = ", "["}, {"a = ", "(1, "}, {"a = ", "^"}, {"a = ", "await "}, {"a = ", "ref "},
        {"a = b is ", "not "}, {"a = b is ", "("}, {"a = b is ", "{ A: "}, {"a = b is var ", "("},
        {"a = b is ", "["}, {"a = b is 1", " or 1"}, {"a = b", " with { }"},
        {"a = b", " switch { }"}, {"a = b", " switch { _ when b"}, {"foreach (var ", "("},
        {"a = ", "c ? [1] : "}, {"", "using (a) "}, {"", "unchecked {"}, {"a = ", "from a in "},
        {"#if ", "!("}, {"class C { ", "(A, "}, {"a = ", "delegate*<"}, {"a = new ", "("}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        parse(text_of("%s%s", cases[i][0], text_repeated(cases[i][1], 30000)));
        cr_expect(strstr(VECTOR_LAST(compiler.errors).message, "the limit is"), "%s%s: %s",
                  cases[i][0], cases[i][1], VECTOR_LAST(compiler.errors).message);
    }
}

/* clang-format on */
