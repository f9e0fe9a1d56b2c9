/* flags_test.c: the flags that the compiler gives to methods, variables and classes. */
#include "tests/support.h"
#include "vm/tools/write/sbc_write.h"

SUITE(flags);

static const Module *load(const char *name, Span contents)
{
    Diagnostic error;
    const Module *module = load_bytes(name, contents.start, contents.length, &error);
    cr_assert(module, "%u:%u: %s", error.place.line, error.place.column, error.message);
    return module;
}

static const Module *compile(const char *text)
{
    return load("program.cs", span_of(text));
}

static const Method *method_named(const Module *module, const char *name)
{
    const Method *method = module_find_method(module, (Name){.text = span_of(name)}, NULL);
    cr_assert(method, "there is no method %s", name);
    return method;
}

static const Type *class_named(const Module *module, const char *name)
{
    const Type *class = module_find_type(module, (Name){.text = span_of(name)}, NULL);
    cr_assert(class, "there is no class %s", name);
    return class;
}

static void expect_variable(const Variables *list, const char *name, uint32_t flags)
{
    uint32_t i = 0;
    while (i < list->count && strcmp(list->items[i]->name, name) != 0)
        i++;
    cr_assert_lt(i, list->count, "there is no variable %s", name);
    cr_expect_eq(list->items[i]->flags, flags, "%s has %u", name, list->items[i]->flags);
}

static void expect_method(const Module *module, const char *name, uint32_t flags)
{
    uint32_t found = method_named(module, name)->flags;
    cr_expect_eq(found, flags, "%s has %u", name, found);
}

static const char uses_every_flag[] =
    "class P {\n"
    "    static object gate = Make();\n"
    "    static object Make() => new Random();\n"
    "    static void Count(int locks) { Interlocked.Increment(ref locks); }\n"
    "    static void Main() {\n"
    "        int n = 0;\n"
    "        Action add = () => n++, nothing = () => { }, named = Main;\n"
    "        lock (gate) foreach (char c in \"ab\") new SemaphoreSlim(1).Wait(1);\n"
    "    }\n"
    "}\n";

static void expect_every_flag(const Module *module)
{
    expect_method(module, "P.Main", METHOD_IS_MAIN);
    expect_method(module, "P.Make", 0);
    expect_method(module, "main", METHOD_IN_LIBRARY);
    expect_method(module, "Delegate.Forward", METHOD_IN_LIBRARY);
    expect_method(module, "Interlocked.Increment", METHOD_IN_LIBRARY | METHOD_ACTS_FOR_CALLER);
    expect_method(module, "Timeout.Deadline",
                  METHOD_IN_LIBRARY | METHOD_ACTS_FOR_CALLER | METHOD_TIMES_WAITS);
    expect_method(module, "Random..ctor", METHOD_IN_LIBRARY | METHOD_SEEDS_RANDOM);

    const Variables *locals = &method_named(module, "P.Main")->locals;
    expect_variable(locals, "n", 0);
    expect_variable(locals, "c", 0);
    expect_variable(locals, "$index", VARIABLE_GENERATED);
    expect_variable(locals, "$lock", VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT);
    expect_variable(&method_named(module, "P.Count")->locals, "$locks", VARIABLE_GENERATED);
    expect_variable(&method_named(module, "P.Main.lambda")->locals, "$closure",
                    VARIABLE_GENERATED | VARIABLE_INTERNAL);

    expect_variable(&module->statics, "P.gate", 0);
    expect_variable(&module->statics, "Statics<P>.AreReady",
                    VARIABLE_INTERNAL | VARIABLE_IN_LIBRARY);
    expect_variable(&module->statics, "Statics<P>.sharedLock",
                    VARIABLE_INTERNAL | VARIABLE_IN_LIBRARY);
    expect_variable(&module->statics, "$P.Main.lambda$2", VARIABLE_GENERATED | VARIABLE_INTERNAL);
    expect_variable(&class_named(module, "Delegate")->fields, "target", VARIABLE_INTERNAL);
    expect_variable(&class_named(module, "P.Main.lambda")->fields, "n", VARIABLE_INTERNAL);
    expect_variable(&class_named(module, "$Cell<int>")->fields, "$value", VARIABLE_GENERATED);
    expect_variable(&class_named(module, "SemaphoreSlim")->fields, "taker",
                    VARIABLE_INTERNAL | VARIABLE_HOLDER);
    expect_variable(&class_named(module, "SemaphoreSlim")->fields, "gate", VARIABLE_GATE);
    expect_variable(&method_named(module, "Random..ctor")->locals, "this", VARIABLE_THIS);
    cr_expect_str_eq(class_named(module, "SemaphoreSlim")->noun, "semaphore");
    cr_expect_str_eq(class_named(module, "SemaphoreSlim")->state, "{count}{ of maxCount} free");
    cr_expect(class_named(module, "$Cell<int>")->is_cell);
    cr_expect_not(class_named(module, "P.Main.lambda")->is_cell);
}

Test(flags, mark_what_the_compiler_and_the_library_supply)
{
    expect_every_flag(compile(uses_every_flag));
}

Test(flags, survive_a_binary_module)
{
    Buffer binary = {0};
    sbc_write(&binary, compile(uses_every_flag));
    expect_every_flag(load("program.sbc", span_in(&binary)));
    buffer_free(&binary);
}

Test(flags, are_not_given_to_a_programs_class_that_has_a_library_name)
{
    const Module *module =
        compile("Statics<int>.AreReady = true;\n"
                "class Delegate { public int target; }\n"
                "static class Statics<T> { public static bool AreReady; }\n"
                "class Random { public Random() { } }\n"
                "static class Monitor { public static void Enter(object o) { } }\n");
    expect_variable(&class_named(module, "Delegate")->fields, "target", 0);
    expect_variable(&module->statics, "Statics<int>.AreReady", 0);
    expect_method(module, "Random..ctor", 0);
    expect_method(module, "Monitor.Enter", 0);
}

Test(flags, cannot_be_asked_for_by_a_program)
{
    const char *text = "; [ActsForCaller] class C { }";
    Diagnostic error;
    cr_assert_null(load_bytes("program.cs", text, strlen(text), &error));
    assert_contains(error.message, "unknown attribute 'ActsForCaller'");
}
