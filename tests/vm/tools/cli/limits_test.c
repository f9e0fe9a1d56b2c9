/* limits_test.c: the table of limits in docs/architecture.md, under caps on memory and time.
 *
 * The limit on live threads is in tests/vm/resource_test.c.
 */
#include "bytecode/support/source.h"
#include "tests/support.h"
#include "vm/tools/write/sbc_write.h"

SUITE(limits);

#define MAIN(code) ".method void main()\n" code ".end\n"

static Child run_capped(const char *const *words)
{
    return child_wait(child_start((Conditions){.megabytes = 512, .cpu_seconds = 15}, words));
}

static Child check_runs(const char *path)
{
    Child child = run_capped(WORDS("run", path));
    cr_assert_eq(child.status, 0, "%.60s: status %d: %s", read_file(path), child.status,
                 child.errors);
    return child;
}

static void check_refused(const char *path, const char *limit)
{
    Child child = run_capped(WORDS("run", path));
    cr_assert_eq(child.status, 2, "%.60s: status %d: %s", read_file(path), child.status,
                 child.errors);
    assert_contains(child.errors, limit);
}

/* A family of programs that grow towards one limit. The program of size N is `frame`, with its two
 * "%s" replaced by N copies of `first` and N of `second`. Size `most` must run, and the next size
 * must be refused with a message that contains `limit`. */
typedef struct {
    const char *frame, *first, *second;
    int most;
    const char *limit;
} Shape;

static char *program_of(Shape shape, int count)
{
    return text_of(shape.frame, text_numbered(shape.first, count),
                   text_numbered(shape.second, count));
}

static void check_shapes(const char *name, const Shape *shapes, size_t count)
{
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        check_runs(scratch_text(name, program_of(*shape, shape->most)));
        check_refused(scratch_text(name, program_of(*shape, shape->most + 1)), shape->limit);
    }
}

static const Shape long_name = {".static int %s%s\n" MAIN(""), "n", "", 1023, "1023 bytes"};
static const Shape tries = {MAIN("%snop\nnop\nnop\n%s"), ".try\n", ".finally\n.end\n", 256,
                            "limit is 256"};
static const Shape arrays = {".static int%s%s a\n" MAIN(""), "[]", "", 256, "limit is 256"};
static const Shape bases = {".class C0\n.end\n.class D\n.end\n%s%s" MAIN(""),
                            ".class C%2$d : C%1$d\n.end\n", "", 255, "limit is 256"};
static const Shape locals = {MAIN("%s%s"), ".local int x%1$d\n", "", 65535, "limit is 65535"};
static const Shape stack = {MAIN("%snop\nnop\n%s"), "ldnull\n", "pop\n", 65535, "limit of 65535"};

Test(limits, of_a_script)
{
    const Shape shapes[] = {long_name, tries, arrays, bases, locals, stack};
    check_shapes("a.sasm", shapes, sizeof shapes / sizeof *shapes);
}

/* Writes the module to a scratch .sbc file, and returns the path. */
static char *saved(const Module *module)
{
    Buffer binary = {0};
    sbc_write(&binary, module);
    char *path = scratch_bytes("a.sbc", binary.bytes, binary.length);
    buffer_free(&binary);
    return path;
}

static Module *at_limit(Shape shape)
{
    Module *module = must_assemble(program_of(shape, shape.most));
    check_runs(saved(module));
    return module;
}

/* `build` refuses a program that is over a limit. So each module is assembled at the limit, and
 * then pushed over it in memory. */
Test(limits, of_a_module)
{
    Module *module = at_limit(long_name);
    module->statics.items[0]->name = text_repeated("n", 1024);
    check_refused(saved(module), long_name.limit);

    module = at_limit(tries);
    Instruction *nops = module->methods.items[0]->code + tries.most;
    nops[0] = nops[-1];
    nops[1] = nops[3];
    nops[2] = nops[4];
    check_refused(saved(module), tries.limit);

    module = at_limit(arrays);
    module->statics.items[0]->type = &(Type){TYPE_ARRAY, .element = module->statics.items[0]->type};
    check_refused(saved(module), arrays.limit);

    module = at_limit(bases);
    Type **deepest = &VECTOR_LAST(module->types);
    deepest[-bases.most]->base = *deepest;
    check_refused(saved(module), bases.limit);

    module = at_limit(locals);
    Variables *all = &module->methods.items[0]->locals;
    VECTOR_PUSH(&module->arena, *all, &(Variable){"y", all->items[0]->type, .place = PLACE_START});
    check_refused(saved(module), locals.limit);

    module = at_limit(stack);
    nops = module->methods.items[0]->code + stack.most;
    nops[0].opcode = OP_LDNULL;
    nops[1].opcode = OP_POP;
    check_refused(saved(module), stack.limit);
}

/* The statement around a nest or a chain counts too, as does Main's `args` among the locals. */
Test(limits, of_csharp)
{
    const Shape shapes[] = {
        {"int %s%s = 1;", "n", "", 512, "512 bytes"},
        {"%s%s", "{", "}", 256, "limit is 256"},
        {"%s%s", "try {", "} finally { }", 256, "limit is 256"},
        {"%s;%s", "lock (\"\") ", "", 255, "limit is 256"},
        {"int a = %s1%s;", "(", ")", 254, "limit is 256"},
        {"int%s%s a = null;", "[]", "", 256, "limit is 256"},
        {"object o = new %sint%s(); class A<T> { }", "A<", ">", 254, "limit is 256"},
        {"; class C0 { } %s%s", "class C%2$d : C%1$d { }", "", 255, "limit is 256"},
        {"int a = 1; a = a%s%s;", " + a", "", 1998, "limit is 2000"},
        {"bool b = false; if (b) { }%s%s", " else if (b) { }", "", 1999, "limit is 2000"},
        {"; class M { %s } %s", "void F(C%1$d c) { }", "class C%1$d { }", 256, "limit is 256"},
        {"%s%s", "int a%1$d;", "", 65534, "limit is 65535"},
    };
    check_shapes("a.cs", shapes, sizeof shapes / sizeof *shapes);
}

/* Each of N copies of A needs N copies of B. */
static char *program_with_copies(int n)
{
    return scratch_text("a.cs", text_of("%s class A<T> { %s } class B<T, U> { } %s",
                                        text_numbered("new A<C%1$d>();", n),
                                        text_numbered("B<T, C%1$d> b%1$d;", n),
                                        text_numbered("class C%1$d { }", n)));
}

Test(limits, of_generic_copies)
{
    check_runs(program_with_copies(315));
    check_refused(program_with_copies(316), "100,000 classes and methods");
}

Test(limits, of_the_tables_of_virtual_methods)
{
    const Shape shape = {text_of(".class A\n.end\n%s%%s%%s" MAIN(""),
                                 text_numbered(".method void f%1$d(A a) virtual\n.end\n", 4000)),
                         ".class B%1$d : A\n.end\n",
                         ".method void g%1$d(B%1$d b) override f0\n.end\n", 3999,
                         "limit of 16 million"};
    check_shapes("a.sasm", &shape, 1);
}

Test(limits, of_the_size_of_a_file)
{
    const char *frame = MAIN("ldc \"%s\"\npop\n");
    size_t room = SOURCE_MAX_BYTES - strlen(text_of(frame, ""));
    const char *filler = text_repeated("n", room);
    const char *largest = scratch_script(text_of(frame, filler));
    check_runs(largest);
    /* As a module, it is a little larger, and could not be read back. */
    const char *module = scratch_path("a.sbc");
    Child child = run_capped(WORDS("build", largest, "-o", module));
    cr_assert_eq(child.status, 2);
    assert_contains(child.errors, "limit of 16 MiB");
    run_capped(WORDS("build", scratch_script(text_of(frame, filler + 1024)), "-o", module));
    check_runs(module);

    const char *too_large = text_of(frame, text_of("%sn", filler));
    for (const char *const *name = WORDS("a.sasm", "a.sbc", "a.cs"); *name; name++)
        check_refused(scratch_text(*name, too_large), "limit of 16 MiB");
}

/* Each frame has about 40 slots. */
static Child recurse(int depth)
{
    const char *script =
        text_of(".method void dive(int n)\n%sldloc n\nbrfalse done\nldloc n\nldc 1\n"
                "sub\ncall dive\ndone:\n.end\n" MAIN("ldc %d\ncall dive\n"),
                text_numbered(".local long x%1$d\n", 37), depth);
    return run_capped(WORDS(scratch_script(script)));
}

Test(limits, of_a_stack)
{
    cr_assert_eq(recurse(100000).status, 0);
    const char *csharp = scratch_text("a.cs", "int F(int n) => n == 0 ? 0 : F(n - 1) + 1;\n"
                                              "Console.Write(F(100000)); F(-1);");
    Child children[] = {recurse(111000), run_capped(WORDS(csharp))};
    for (size_t i = 0; i < 2; i++) {
        cr_assert_eq(children[i].status, 1);
        assert_contains(children[i].errors, "Stack overflow in thread 1");
    }
    cr_assert_str_eq(children[1].output, "100000");
}

static long megabytes_that_fit(int cap, const char *option)
{
    const char *program =
        scratch_text("a.cs", "var all = new int[1000][]; int n = 0;\n"
                             "try { for (;; n++) all[n] = new int[262000]; }\n"
                             "catch (OutOfMemoryException) { Console.Write(n); }");
    Child child = child_wait(
        child_start((Conditions){.megabytes = cap, .cpu_seconds = 15}, WORDS(option, program)));
    cr_assert_eq(child.status, 0, "%s", child.errors);
    return strtol(child.output, NULL, 10);
}

/* Boehm cannot use every gap, so somewhat less than the limit fits. */
Test(limits, of_the_heap)
{
    need_real_collector();
    long given = megabytes_that_fit(128, "--max-heap=32M");
    cr_assert(given >= 24 && given <= 32, "%ld", given);
    long by_default = megabytes_that_fit(128, "run");
    cr_assert(by_default >= 48 && by_default <= 64, "%ld", by_default);
}
