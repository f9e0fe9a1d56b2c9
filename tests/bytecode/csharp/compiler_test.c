/* compiler_test.c: what the compiler makes. tests/programs/ checks what that then does. */
#include <glob.h>

#include "bytecode/csharp/check/tree.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/load.h"
#include "bytecode/verifier/verifier.h"
#include "tests/support.h"
#include "vm/tools/write/disassembler.h"

SUITE(compiler);

static Diagnostic error;

static Module *compile(const char *text)
{
    return load_bytes("program.cs", text, strlen(text), &error);
}

static Module *must_compile(const char *text)
{
    Module *module = compile(text);
    cr_assert(module, "%u:%u: %s", error.place.line, error.place.column, error.message);
    return module;
}

static char *listing_of(const char *text)
{
    Buffer listing = {0};
    cr_assert(disassemble(&listing, must_compile(text)));
    return text_kept(&listing);
}

Test(compiler, lock_becomes_just_what_dot_lock_does)
{
    const Module *compiled = must_compile("void F(object o) { lock (o) { } }");
    const Method *ours =
        module_find_method(compiled, (Name){.text = span_of("Program.Main.F")}, NULL);
    const Method *theirs =
        must_assemble(
            ".method void f(object o)\nldloc o\n.lock\n.end\n.end\n.method void main()\n.end")
            ->methods.items[0];
    cr_assert_eq(ours->length, theirs->length);
    for (uint32_t i = 0; i < ours->length; i++)
        cr_assert_eq(ours->code[i].opcode, theirs->code[i].opcode, "instruction %u", i);
}

Test(compiler, a_listing_has_the_source_lines_as_comments)
{
    assert_in_order(
        listing_of(
            "var gate = new object();\nlock (gate)\n    Console.WriteLine(\"\\u001b\x1b\");\n"),
        WORDS("; 1: var gate = new object();", "newobj object", "; 2: lock (gate)", "monenter",
              "; 3: Console.WriteLine(\"\\u001b\xef\xbf\xbd\");", "print", ".finally", "monexit"));
}

Test(compiler, a_module_has_only_the_library_that_it_uses)
{
    const Module *hello = must_compile("class P { static void Main() { Console.WriteLine(1); } }");
    cr_assert_eq(hello->methods.count, 2, "just Main, and the main that calls it");
    const char *listing = listing_of("var q = new Queue<int>(); q.Enqueue(1);");
    assert_contains(listing, "Queue<int>.Enqueue");
    cr_assert_not(strstr(listing, "Dequeue") || strstr(listing, "Thread"));
}

Test(compiler, tasks_bring_no_collections_formatting_or_checks_of_statics_with_them)
{
    const char *listing =
        listing_of("var limit = new SemaphoreSlim(1); await limit.WaitAsync(); "
                   "await Task.WhenAll(Task.Run(() => { }), Task.Run(() => { }));");
    assert_contains(listing, "WorkerPool.Enqueue");
    for (const char *const *unwanted = WORDS("List<Task>.Add", "List<Exception>", "StringBuilder",
                                             "InitializerLock", "SemaphoreSlim.GiveUp");
         *unwanted; unwanted++)
        cr_expect_null(strstr(listing, *unwanted), "%s", *unwanted);
}

Test(compiler, only_a_module_for_a_plain_run_lacks_the_code_that_serves_explore)
{
    for (int is_plain = 0; is_plain < 2; is_plain++) {
        Sources sources = {.name = "a.cs", .is_for_plain_run = is_plain};
        Diagnostic error;
        cr_assert(sources_add(&sources, "a.cs", span_of("await Task.Run(() => { });"), &error));
        Module *module = load_module(&sources, &error);
        cr_assert(module, "%s", error.message);
        Name name = {.text = span_of("WorkerPool.EnqueueOrStart")};
        cr_assert_eq(module_find_method(module, name, NULL) == NULL, is_plain);
        module_free(module);
        sources_free(&sources);
    }
}

Test(compiler, a_library_class_has_no_code_unless_it_has_objects)
{
    const char *program = "Queue<int> q = %s; q?.Enqueue(1);";
    Name name = {.text = span_of("Queue<int>.Enqueue")};
    const Method *unused = module_find_method(must_compile(text_of(program, "null")), name, NULL);
    const Method *used = module_find_method(must_compile(text_of(program, "new()")), name, NULL);
    cr_assert_eq(unused->code[1].opcode, OP_THROW);
    cr_assert_gt(used->length, unused->length);
}

Test(compiler, an_override_is_left_out_unless_its_virtual_method_is_called)
{
    const char *program = "class P { object o = Tuple.Create(1, 2); int F() => %s.GetHashCode(); "
                          "static void Main() => new P(); }";
    cr_assert_not(strstr(listing_of(text_of(program, "base")), "Tuple<int,int>.GetHashCode"));
    assert_contains(listing_of(text_of(program, "o")), "Tuple<int,int>.GetHashCode");
}

Test(compiler, statics_that_only_make_objects_need_no_check)
{
    const char *program = "class P { static object gate = %s; static object Make() => 1; static "
                          "void Main() { lock (gate) { } } }";
    cr_assert_not(strstr(listing_of(text_of(program, "new object()")), "AreReady"));
    assert_contains(listing_of(text_of(program, "Make()")), "AreReady");
}

Test(compiler, a_constructor_that_only_compares_needs_no_check_but_one_that_divides_does)
{
    const char *program = "class P { int n; P(int n) { if (%s) return; this.n = n; } "
                          "static P one = new P(0); static int Main() => one.n; }";
    cr_assert_not(strstr(listing_of(text_of(program, "n < 1")), "AreReady"));
    assert_contains(listing_of(text_of(program, "1 / n < 1")), "AreReady");
}

/* NOLINTNEXTLINE(misc-no-recursion): the library nests its classes only a few deep. */
static size_t check_library_class(Compiler *c, Symbol *class)
{
    size_t count = 0;
    declare_members(c, class);
    for (uint32_t part = 0; part < class->parts.count; part++) {
        DeclList written = parse_members(c, &class->parts.items[part].syntax->class);
        for (uint32_t i = 0; i < written.count; i++)
            if (written.items[i]->kind == NODE_CLASS)
                count += check_library_class(c, symbol_first(c, class, written.items[i]->name));
    }
    for (uint32_t i = 0; i < class->members.count; i++) {
        Symbol *member = class->members.items[i];
        compiler_clear_scratch(c);
        resolve(c, member);
        if (member->kind == SYMBOL_METHOD && !symbol_is(member, IS_EXTERN))
            count += check_member(c, member) != NULL;
        for (uint32_t n = 0; n < c->errors.count; n++)
            cr_expect_fail("%s:%u: %s", member->imports->file, c->errors.items[n].place.line,
                           c->errors.items[n].message);
        c->errors.count = 0;
    }
    return count;
}

/* The emitter relies on this, since it meets the library's code too late to report errors well. The
 * templates in ImpliedMembers.cs mean something only once they are copied into a type. */
Test(compiler, the_whole_library_is_free_of_errors)
{
    Arena scratch = {0};
    Compiler *c = compiler_of(must_compile(";"), &(CsharpSession){0}, &scratch);
    c->trials_left = INT32_MAX;
    size_t count = 0;
    const Symbols *classes = library_all_classes(c);
    for (uint32_t i = 0; i < classes->count; i++) {
        Symbol *class = classes->items[i];
        if (!strstr(class->imports->file, "ImpliedMembers.cs") || !class->type->is_open)
            count += check_library_class(c, class);
    }
    cr_assert_gt(count, 2000);
    arena_free(&scratch);
}

/* Whether the member has a part in making or ending an object or a static; see OUTLINE_STATE. */
static bool is_state(const DeclSyntax *node)
{
    if (node->kind == NODE_VARIABLES)
        return !(node->modifiers & IS_CONST) || node->variables.declarators.count > 1;
    if (node->kind == NODE_PROPERTY || node->kind == NODE_EVENT) {
        const DeclSyntax *getter = node->property.getter;
        return !getter || (!getter->function.body.block && !getter->function.body.expression);
    }
    return node->kind == NODE_FINALIZER ||
           (node->kind == NODE_CONSTRUCTOR && (node->modifiers & IS_STATIC));
}

static bool outline_describes(const MemberOutline *member, const DeclSyntax *node)
{
    if (member->is_override != ((node->modifiers & IS_OVERRIDE) != 0))
        return false;
    if (is_state(node) || member->kind == OUTLINE_STATE) /* To declare one early does no harm. */
        return member->kind == OUTLINE_STATE;
    if (node->kind == NODE_CONSTRUCTOR || node->kind == NODE_OPERATOR)
        return member->kind ==
               (node->kind == NODE_OPERATOR ? OUTLINE_OPERATOR : OUTLINE_CONSTRUCTOR);
    const DeclSyntax *named =
        node->kind == NODE_VARIABLES ? node->variables.declarators.items[0] : node;
    return member->kind == OUTLINE_NAMED && member->name == named->name;
}

/* Returns how many members it has compared.
 * NOLINTNEXTLINE(misc-no-recursion): the library nests its classes only a few deep. */
static size_t compare_outline(Compiler *c, const DeclSyntax *class)
{
    Outline outline = parse_outline(c, class);
    if (outline.count == 0)
        return 0;
    DeclList whole = parse_members(c, &class->class);
    uint32_t next = 0;
    size_t nested = 0;
    for (uint32_t i = 0; i < outline.count; i++) {
        const MemberOutline *member = &outline.items[i];
        DeclList alone = parse_outlined_member(c, member);
        for (uint32_t n = 0; n < alone.count; n++, next++) {
            cr_assert(next < whole.count &&
                          whole.items[next]->place.line == alone.items[n]->place.line &&
                          outline_describes(member, whole.items[next]),
                      "%s, line %u", class->name, member->place.line);
            if (alone.items[n]->kind == NODE_CLASS)
                nested += compare_outline(c, alone.items[n]);
        }
    }
    cr_assert_eq(next, whole.count, "%s", class->name);
    return next + nested;
}

Test(compiler, each_outline_of_a_library_class_agrees_with_a_full_parse)
{
    Arena scratch = {0};
    Compiler *c = compiler_of(must_compile(";"), &(CsharpSession){0}, &scratch);
    size_t count = 0;
    const Symbols *classes = library_all_classes(c);
    for (uint32_t i = 0; i < classes->count; i++)
        for (uint32_t part = 0; part < classes->items[i]->parts.count; part++)
            count += compare_outline(c, classes->items[i]->parts.items[part].syntax);
    cr_assert_gt(count, 2000);
    cr_assert_eq(c->errors.count, 0);
    arena_free(&scratch);
}

Test(compiler, finds_each_library_class_by_its_name_alone)
{
    Arena scratch = {0};
    Compiler *whole = compiler_of(must_compile(";"), &(CsharpSession){0}, &scratch);
    const Symbols *classes = library_all_classes(whole);
    for (uint32_t i = 0; i < classes->count; i++) {
        const Symbol *wanted = classes->items[i];
        Arena own = {0};
        Module *module = load_empty_module();
        Compiler *c = compiler_of(module, &(CsharpSession){0}, &own);
        const char *name = compiler_intern(c, span_of(wanted->name));
        library_declare(c, name);
        bool is_found = false;
        for (uint32_t j = 0; j < c->library_classes.count; j++) {
            const Symbol *class = c->library_classes.items[j];
            is_found |= class->name == name && symbol_arity(class) == symbol_arity(wanted) &&
                        class->parts.count == wanted->parts.count;
        }
        cr_expect(is_found, "%s", name);
        arena_free(&own);
        module_free(module);
    }
    arena_free(&scratch);
}

/* Replaces a word or a mark with another from the same program, or drops it. */
static char *mutated(const char *text, uint64_t *seed)
{
    size_t length = strlen(text);
    size_t at[2][2];
    for (int i = 0; i < 2; i++) {
        *seed = *seed * 6364136223846793005u + 1442695040888963407u;
        size_t start = (*seed >> 33) % length;
        size_t end = start + 1;
        while (start > 0 && name_may_hold((uint8_t)text[start]) &&
               name_may_hold((uint8_t)text[start - 1]))
            start--;
        while (name_may_hold((uint8_t)text[end - 1]) && name_may_hold((uint8_t)text[end]))
            end++;
        at[i][0] = start;
        at[i][1] = end;
    }
    return text_of("%.*s%.*s%s", (int)at[0][0], text, (int)(at[1][1] - at[1][0]), text + at[1][0],
                   text + at[0][1]);
}

Test(compiler, whatever_it_accepts_of_a_damaged_program_verifies)
{
    const char *rounds = getenv("SYNCVM_MUTATIONS");
    glob_t found = {0};
    glob("tests/programs/csharp/*.cs", 0, NULL, &found);
    glob("tests/programs/styles/*.cs", GLOB_APPEND, NULL, &found);
    uint64_t seed = 1;
    size_t accepted = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *text = read_file(found.gl_pathv[i]);
        for (long round = rounds ? strtol(rounds, NULL, 10) : 10; round > 0; round--) {
            const char *damaged = mutated(text, &seed);
            Module *module = load_empty_module();
            Arena scratch = {0};
            module_set_file(module, "damaged.cs");
            Sources sources = {.name = "damaged.cs"};
            cr_assert(sources_add(&sources, sources.name, span_of(damaged), &error));
            if (csharp_compile(module, NULL, &sources, CSHARP_PROGRAM, &scratch, &error)) {
                cr_assert(verify_methods(module, 0, &scratch, &error), "line %u: %s\n%s",
                          error.place.line, error.message, damaged);
                accepted++;
            }
            sources_free(&sources);
            arena_free(&scratch);
            module_free(module);
        }
    }
    cr_assert_gt(accepted, found.gl_pathc);
    globfree(&found);
}
