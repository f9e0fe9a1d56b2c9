/* sbc_test.c: a binary module is trusted no more than a script is. */
#include "bytecode/binary/sbc.h"
#include "bytecode/support/source.h"
#include "tests/support.h"
#include "vm/builtins/builtin.h"
#include "vm/tools/write/disassembler.h"
#include "vm/tools/write/sbc_write.h"

SUITE(sbc);

static Diagnostic error;

static Span bytes_of(const Module *module)
{
    Buffer binary = {0};
    sbc_write(&binary, module);
    size_t length = binary.length;
    return (Span){text_kept(&binary), length};
}

static Span binary_of(const char *path)
{
    return bytes_of(must_assemble(read_file(path)));
}

static Module *load(Span file)
{
    return load_bytes("module.sbc", file.start, file.length, &error);
}

static char *copy_of(Span file)
{
    Buffer copy = {0};
    span_write(&copy, file);
    return text_kept(&copy);
}

/* Makes the header agree with the body, as anyone forging a module would. */
static Span sealed(char *bytes, size_t length)
{
    Span body = {bytes + SBC_BODY_AT, length - SBC_BODY_AT};
    for (int i = 0; i < 4; i++) {
        bytes[SBC_LENGTH_AT + i] = (char)(body.length >> (8 * i));
        bytes[SBC_CHECKSUM_AT + i] = (char)(sbc_checksum(body) >> (8 * i));
    }
    return (Span){bytes, length};
}

Test(sbc, the_checksum_is_the_standard_crc32)
{
    cr_assert_eq(sbc_checksum(span_of("123456789")), 0xcbf43926u);
}

Test(sbc, a_module_keeps_its_lines_and_writes_back_the_same)
{
    Span file = binary_of("examples/counter.sasm");
    const Module *module = load(file);
    cr_assert(module, "%s", error.message);
    const Method *original = module_entry(must_assemble(read_file("examples/counter.sasm")));
    for (uint32_t i = 0; i < original->length; i++)
        cr_assert_arr_eq(&module_entry(module)->code[i].place, &original->code[i].place,
                         sizeof(Place));
    Span again = bytes_of(module);
    cr_assert(again.length == file.length && memcmp(again.start, file.start, file.length) == 0);
}

Test(sbc, a_module_of_format_1_still_runs)
{
    Child child = run_syncvm("run", "tests/bytecode/binary/format_1.sbc");
    cr_assert_eq(child.status, 7, "%s", child.errors);
    cr_assert_str_eq(child.output, read_file("tests/bytecode/binary/format_1.out"));
    /* With the next, it has every opcode, so this notices if one is ever renumbered. */
    cr_assert_str_eq(run_syncvm("dis", "tests/bytecode/binary/format_1.sbc").output,
                     run_syncvm("dis", "tests/bytecode/binary/format_1.sasm").output);
}

Test(sbc, so_does_one_that_has_refs_and_overrides)
{
    const char *source = "tests/programs/language/refs_and_overrides.sasm";
    cr_assert_str_eq(run_syncvm("dis", "tests/bytecode/binary/format_1_refs.sbc").output,
                     run_syncvm("dis", source).output);
    Child child = run_syncvm("run", "tests/bytecode/binary/format_1_refs.sbc");
    cr_assert_eq(child.status, 0, "%s", child.errors);
    cr_assert_str_eq(child.output, read_file("tests/bytecode/binary/format_1_refs.out"));
}

/* A module that declares a native which is gone, or has a new signature, is refused. */
Test(sbc, so_does_one_from_csharp_that_calls_every_native_of_the_first_release)
{
    const char *module = "tests/bytecode/binary/format_1_natives.sbc";
    cr_assert_eq(count_of(run_syncvm("dis", module).output, "\n.native "), 43);

    Child child = child_fed("2.2500\n", WORDS("run", module, "argument"));
    cr_assert_eq(child.status, 7, "%s", child.errors);
    cr_assert_str_eq(child.output, read_file("tests/bytecode/binary/format_1_natives.out"));
    cr_assert_str_eq(child.errors, "to standard error\n");

    /* Exit and Fail each end the program, so the second needs a run of its own. */
    child = run_syncvm("run", module);
    cr_assert_eq(child.status, 1, "%s", child.errors);
    assert_contains(child.errors, "it needs an argument");
}

/* The .out file is what .NET prints for format_2.cs. */
Test(sbc, a_module_of_format_2_still_runs)
{
    Child child = run_syncvm("run", "tests/bytecode/binary/format_2.sbc");
    cr_assert_eq(child.status, 7, "%s", child.errors);
    cr_assert_str_eq(child.output, read_file("tests/bytecode/binary/format_2.out"));

    child = run_syncvm("run", "tests/bytecode/binary/format_2.sbc", "argument");
    cr_assert_eq(child.status, 1, "%s", child.errors);
    assert_contains(child.errors, "refused in its own words");
}

Test(sbc, a_stored_module_says_what_its_threads_wait_for)
{
    Child child = run_syncvm("run", "tests/bytecode/binary/format_2_gate.sbc");
    cr_assert_eq(child.status, STATUS_DEADLOCK);
    assert_contains(child.errors, "waits for the countdown");
}

static Span stored_bytes(const char *name)
{
    Buffer file = {0};
    cr_assert(source_read(text_of("tests/bytecode/binary/%s.sbc", name), &file, &error));
    size_t length = file.length;
    return (Span){text_kept(&file), length};
}

static const Module *stored_module(const char *name)
{
    const Module *module = load(stored_bytes(name));
    cr_assert(module, "%s: %s", name, error.message);
    return module;
}

Test(sbc, format_2_is_still_written_byte_for_byte_as_it_was_stored)
{
    Span file = stored_bytes("format_2");
    cr_assert_eq(file.start[SBC_VERSION_AT], 2);
    Span again = bytes_of(stored_module("format_2"));
    cr_assert(again.length == file.length && memcmp(again.start, file.start, file.length) == 0);
}

static uint32_t flags_among(const Variables *variables)
{
    uint32_t flags = 0;
    for (uint32_t i = 0; i < variables->count; i++)
        flags |= variables->items[i]->flags;
    return flags;
}

Test(sbc, the_stored_modules_of_format_2_have_every_flag_and_display)
{
    uint32_t of_variables = 0, of_methods = 0, of_classes = 0, displays = 0;
    for (const char *const *name = WORDS("format_2", "format_2_gate"); *name; name++) {
        const Module *module = stored_module(*name);
        of_variables |= flags_among(&module->statics);
        for (uint32_t i = 0; i < module->methods.count; i++) {
            of_methods |= module->methods.items[i]->flags;
            of_variables |= flags_among(&module->methods.items[i]->locals);
        }
        for (uint32_t i = 0; i < module->types.count; i++) {
            const Type *type = module->types.items[i];
            of_variables |= flags_among(&type->fields);
            of_classes |= sbc_class_flags(type);
            displays |= 1u << type->display;
        }
    }
    cr_assert_eq(of_variables, VARIABLE_ALL_FLAGS, "%#x", of_variables);
    cr_assert_eq(of_methods, METHOD_ALL_FLAGS, "%#x", of_methods);
    cr_assert_eq(of_classes, SBC_ALL_CLASS_FLAGS, "%#x", of_classes);
    cr_assert_eq(displays, (1u << DISPLAY_COUNT) - 1, "%#x", displays);
}

/* A new opcode or native fails this test until a new stored module has it. */
Test(sbc, the_stored_modules_have_every_opcode_and_every_native)
{
    bool has_opcode[OPCODE_COUNT] = {0};
    Buffer natives = {0};
    for (const char *const *name =
             WORDS("format_1", "format_1_refs", "format_1_natives", "format_2");
         *name; name++) {
        const Module *module = stored_module(*name);
        for (uint32_t i = 0; i < module->methods.count; i++) {
            const Method *method = module->methods.items[i];
            for (uint32_t at = 0; at < method->length; at++)
                has_opcode[method->code[at].opcode] = true;
            if (builtin_for(method))
                buffer_printf(&natives, "(%s)", builtin_for(method)->name);
        }
    }
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++)
        cr_assert(has_opcode[opcode], "no stored module has opcode %d", opcode);
    const char *names = text_kept(&natives);
    const Builtin *const tables[] = {text_builtins,  number_builtins, thread_builtins,
                                     array_builtins, heap_builtins,   system_builtins};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        for (const Builtin *builtin = tables[i]; builtin->name; builtin++)
            assert_contains(names, text_of("(%s)", builtin->name));
}

static Name named(const char *text)
{
    return (Name){.text = span_of(text)};
}

static uint32_t method_flags(const Module *module, const char *name)
{
    return module_find_method(module, named(name), NULL)->flags;
}

static uint32_t static_flags(const Module *module, const char *name)
{
    return module_find_static(module, named(name), NULL)->flags;
}

static uint32_t first_field_flags(const Module *module, const char *class)
{
    return module_find_type(module, named(class), NULL)->fields.items[0]->flags;
}

static void assert_flags_of_format_1(const Module *module)
{
    cr_assert(module, "%s", error.message);
    uint32_t for_caller = METHOD_IN_LIBRARY | METHOD_ACTS_FOR_CALLER | METHOD_TIMES_WAITS;
    cr_assert_eq(method_flags(module, "Timeout.Deadline"), for_caller);
    cr_assert_eq(method_flags(module, "Random..ctor"), METHOD_IN_LIBRARY | METHOD_SEEDS_RANDOM);
    cr_assert_eq(method_flags(module, "main"), METHOD_IN_LIBRARY);
    cr_assert_eq(method_flags(module, "Program.Main"), METHOD_IS_MAIN);
    cr_assert_eq(method_flags(module, "Late..cctor"), 0);

    cr_assert_eq(static_flags(module, "Statics<Late>.AreReady"), VARIABLE_INTERNAL);
    cr_assert_eq(static_flags(module, "$Program.Main.lambda$2"),
                 VARIABLE_GENERATED | VARIABLE_INTERNAL);
    cr_assert_eq(static_flags(module, "Statics<int>.total"), 0);

    cr_assert_eq(first_field_flags(module, "Delegate$2"), VARIABLE_INTERNAL);
    cr_assert_eq(first_field_flags(module, "Program.Main.lambda"), VARIABLE_INTERNAL);
    cr_assert_eq(first_field_flags(module, "Delegate"), 0);
    cr_assert(module_find_type(module, named("$Cell<int>"), NULL)->is_cell);
    cr_assert(!module_find_type(module, named("Delegate"), NULL)->is_cell);

    const Method *lambda = module_find_method(module, named("Program.Main.lambda"), NULL);
    cr_assert_eq(module_find_local(module, lambda, named("$lock"), NULL)->flags,
                 VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT);
    cr_assert_eq(module_find_local(module, lambda, named("own"), NULL)->flags, 0);
}

Test(sbc, format_1_gets_its_flags_from_its_names_and_keeps_them_in_format_2)
{
    cr_assert_eq(stored_bytes("format_1_flags").start[SBC_VERSION_AT], 1);
    const Module *old = stored_module("format_1_flags");
    assert_flags_of_format_1(old);
    assert_flags_of_format_1(load(bytes_of(old)));
}

/* These are the numbers of docs/sbc.md, so this notices if one of them gets another meaning. */
Test(sbc, flags_and_displays_keep_their_numbers)
{
    const uint32_t of_variables[] = {
        VARIABLE_GENERATED,  VARIABLE_LOCK_OBJECT, VARIABLE_INTERNAL,       VARIABLE_IN_LIBRARY,
        VARIABLE_HOLDER,     VARIABLE_DEPENDS_ON,  VARIABLE_SELF_WHEN_DONE, VARIABLE_RESUME_LINE,
        VARIABLE_UNOBSERVED, VARIABLE_WORK_QUEUE};
    const uint32_t of_methods[] = {METHOD_IN_LIBRARY,   METHOD_ACTS_FOR_CALLER, METHOD_TIMES_WAITS,
                                   METHOD_SEEDS_RANDOM, METHOD_IS_MAIN,         METHOD_IS_HIDDEN,
                                   METHOD_AWAITS_WORK,  METHOD_RUNS_WORK,       METHOD_IS_ONE_STEP,
                                   METHOD_ENDS_LOOP};
    const Display displays[] = {
        DISPLAY_PLAIN,    DISPLAY_UNSIGNED, DISPLAY_FLOAT, DISPLAY_FLAGS,  DISPLAY_TUPLE,
        DISPLAY_NULLABLE, DISPLAY_DECIMAL,  DISPLAY_BOX,   DISPLAY_RECORD, DISPLAY_THREAD_STATIC};
    for (uint32_t i = 0; i < 10; i++)
        cr_assert(of_variables[i] == 1u << i && of_methods[i] == 1u << i && displays[i] == i, "%u",
                  i);
    cr_assert(VARIABLE_GATE == 1024 && VARIABLE_THIS == 2048);
    cr_assert(SBC_CELL == 1 && SBC_INTERFACE == 2 && SBC_STRUCT == 4 && SBC_DESCRIBED == 8);
}

Test(sbc, format_2_reads_no_meaning_into_a_name)
{
    const Module *module = load(bytes_of(must_assemble(
        ".class $C\n.field int $f\n.end\n.static int $s\n.method void main()\n.end")));
    cr_assert(module, "%s", error.message);
    cr_assert_eq(static_flags(module, "$s") | first_field_flags(module, "$C"), 0);
    cr_assert(!module_find_type(module, named("$C"), NULL)->is_cell);
}

Test(sbc, a_struct_keeps_its_mark)
{
    Module *module = must_assemble(".class C\n.end\n.class S\n.end\n.method void main()\n.end");
    VECTOR_LAST(module->types)->is_struct = true;
    const Module *stored = load(bytes_of(module));
    cr_assert(module_find_type(stored, named("S"), NULL)->is_struct);
    cr_assert(!module_find_type(stored, named("C"), NULL)->is_struct);
}

Test(sbc, an_unknown_flag_or_a_cell_without_its_field_is_refused)
{
    Module *module = must_assemble(".class C\n.end\n.method void main()\n.end");
    module->methods.items[0]->flags = METHOD_ALL_FLAGS + 1;
    cr_assert_null(load(bytes_of(module)));
    assert_contains(error.message, "a flag is unknown");

    module->methods.items[0]->flags = 0;
    VECTOR_LAST(module->types)->is_cell = true;
    cr_assert_null(load(bytes_of(module)));
    assert_contains(error.message, "a cell must have one field");
}

static void add_flags(const Variables *variables, uint32_t flags)
{
    for (uint32_t i = 0; i < variables->count; i++)
        variables->items[i]->flags |= flags;
}

/* The thread waits on a monitor that is in a field, so each tool has to name that. */
static const char *module_with_flags_everywhere(uint32_t flags, bool keeps_nouns)
{
    const char *source = "var pending = new CountdownEvent(1);\npending.Wait();\n";
    Module *module = load_bytes("waits.cs", source, strlen(source), &error);
    cr_assert(module, "%s", error.message);
    add_flags(&module->statics, flags);
    for (uint32_t i = 0; i < module->methods.count; i++)
        add_flags(&module->methods.items[i]->locals, flags);
    for (uint32_t i = 0; i < module->types.count; i++) {
        Type *type = module->types.items[i];
        add_flags(&type->fields, flags);
        type->noun = keeps_nouns ? type->noun : NULL;
    }
    Span file = bytes_of(module);
    return scratch_bytes("odd.sbc", file.start, file.length);
}

Test(sbc, a_flag_on_the_wrong_variable_or_in_a_class_with_no_noun_harms_no_tool)
{
    const char *trace = text_of("--trace=%s", scratch_path("odd.json"));
    for (uint32_t flag = 1; flag < VARIABLE_ALL_FLAGS; flag <<= 1) {
        for (int keeps_nouns = 0; keeps_nouns <= 1; keeps_nouns++) {
            const char *module = module_with_flags_everywhere(flag, keeps_nouns);
            Child child = run_syncvm("run", "--seed=1", trace, module);
            cr_assert_eq(child.status, STATUS_DEADLOCK, "flag %u: %s", flag, child.errors);
            child = run_syncvm("explore", module);
            cr_assert_eq(child.status, 1, "flag %u: %s", flag, child.errors);
            child = run_syncvm("debug", "--seed=1", "-c", "g", "-c", "!syncblk", "-c", "!threads",
                               "-c", "!clrstack -a", module);
            cr_assert_lt(child.status, 128, "flag %u: %s", flag, child.errors);
            assert_contains(child.output, "CountdownEvent.Wait");
        }
    }
}

Test(sbc, a_newer_format_is_named_whatever_follows_its_number)
{
    static const char bytes[] = SBC_MAGIC "\3\0\0\0 a header and body of some other shape";
    const char *module = scratch_bytes("newer.sbc", bytes, sizeof bytes);
    for (const char *const *command = WORDS("run", "debug", "explore", "dis"); *command;
         command++) {
        Child child = run_syncvm(*command, module);
        cr_assert_eq(child.status, 2, "%s", child.errors);
        assert_contains(child.errors, "newer.sbc:1:5: error: the module has format version 3, but "
                                      "this syncvm reads versions 1 to 2; it needs a newer syncvm");
    }
}

Test(sbc, damage_is_named)
{
    Span file = binary_of("examples/counter.sasm");
    static const struct {
        size_t at;
        const char *message;
    } changes[] = {{0, "magic"},
                   {SBC_VERSION_AT, "newer syncvm"},
                   {SBC_LENGTH_AT + 2, "truncated"},
                   {40, "checksum"}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        char *bytes = copy_of(file);
        bytes[changes[i].at]++;
        cr_assert_null(load((Span){bytes, file.length}));
        assert_contains(error.message, changes[i].message);
    }
}

Test(sbc, every_truncation_is_refused_even_with_a_good_checksum)
{
    Span file = binary_of("examples/counter.sasm");
    for (size_t length = 1; length < file.length; length++) {
        cr_assert_null(load((Span){file.start, length}));
        cr_assert(length < SBC_BODY_AT || !load(sealed(copy_of(file), length)));
        cr_assert_eq(error.place.line, 1);
    }
}

Test(sbc, an_unfit_main_is_not_given_a_line_of_the_source_as_its_place_in_the_module)
{
    Module *module = must_assemble("\n.method void main()\n.local int n\n.end");
    module->methods.items[0]->parameter_count = 1;
    cr_assert_null(load(bytes_of(module)));
    assert_contains(error.message, "'main' cannot have parameters");
    cr_assert(error.place.line == 1 && error.place.column == 1, "%u:%u", error.place.line,
              error.place.column);
}

Test(sbc, code_is_verified_again_when_it_is_loaded)
{
    Module *module = must_assemble(".method void main()\nldc 4096\nprint\n.end");
    module_entry(module)->code[1].opcode = OP_MONENTER;
    cr_assert_null(load(bytes_of(module)));
    assert_contains(error.message, "'monenter' needs an object reference, but found int");
    assert_contains(error.message, "script.sasm:3");
}

static void change_each_byte(const char *path)
{
    Span file = binary_of(path);
    size_t accepted = 0;
    for (size_t at = SBC_BODY_AT; at < file.length; at++) {
        static const int changes[] = {1, -1, 0x80};
        for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
            char *bytes = copy_of(file);
            bytes[at] = (char)(bytes[at] + changes[i]);
            const Module *module = load(sealed(bytes, file.length));
            if (module) {
                Buffer listing = {0};
                disassemble(&listing, module);
                must_assemble(text_kept(&listing));
                accepted++;
            }
            forget_modules();
        }
    }
    cr_assert(accepted > 0 && accepted < 2 * file.length, "%zu", accepted);
}

Test(sbc, whatever_a_changed_byte_leaves_valid_can_be_listed_and_reassembled)
{
    change_each_byte("tests/bytecode/binary/format_1.sasm");
    change_each_byte("tests/programs/language/refs_and_overrides.sasm");
}
