/* source_names_test.c: the debugger shows C#'s values and methods as the source has them. */
#include "tests/support.h"
#include "vm/tools/write/sbc_write.h"

SUITE(source_names);

#define VALUES  "tests/vm/tools/debug/values.cs"
#define METHODS "tests/vm/tools/debug/methods.cs"

static char *debug(const char *path, const char *commands)
{
    Child child = run_syncvm("debug", path, "-c", commands);
    cr_assert_str_empty(child.errors);
    return child.output;
}

static char *at_end_of_values(const char *commands)
{
    return debug(VALUES, text_of("bp Stop; g; %s", commands));
}

static void assert_locals(const char *output)
{
    assert_in_order(output, WORDS("= { X = 5, Y = 6 }\n", "= (1, \"a\")\n", "= 3\n", "= null\n",
                                  "= 18446744073709551615\n", "= 4294967295\n", "= 0.1f\n",
                                  "= -0.050m\n", "= 79228162514264337593543950335m\n", "= Blue\n",
                                  "= 7\n", "= Read | Write\n", "= 9\n",
                                  "= box(Point { X = 5, Y = 6 })@", "= box(Blue)@", "= box(0.1f)@",
                                  "= Pupil@", " { Name = \"Ann\", Year = 3 }\n", "= Action@",
                                  "= Lib.Numbers.iterator@", "= { X = 0, Y = 0 }\n"));
    cr_assert(!strchr(output, '$'), "%s", output);
}

Test(source_names, locals_are_shown_by_their_types_in_the_source)
{
    assert_locals(at_end_of_values("!clrstack -l"));
}

Test(source_names, a_built_module_keeps_what_the_debugger_needs)
{
    const char *binary = scratch_path("values.sbc");
    cr_assert_eq(run_syncvm("build", VALUES, "-o", binary).status, 0);
    const char *output = debug(binary, "bp Stop; g; !clrstack -l; !do pair.Count");
    assert_locals(output);
    assert_contains(output, "not to an object: 1\n");
}

Test(source_names, a_display_that_does_not_fit_its_type_does_no_harm)
{
    const char *source = read_file(VALUES);
    Diagnostic error;
    Module *module = load_bytes("values.cs", source, strlen(source), &error);
    for (Display display = 0; display < DISPLAY_COUNT; display++) {
        for (uint32_t i = 0; i < module->types.count; i++)
            module->types.items[i]->display = display;
        Buffer binary = {0};
        sbc_write(&binary, module);
        const char *path = scratch_bytes("wrong.sbc", binary.bytes, binary.length);
        buffer_free(&binary);
        assert_in_order(
            debug(path, "bp Stop; g; !clrstack -a; !do shape; !do boxedColor; !do mine; g"),
            WORDS("later (", "Known as:", "The program has ended"));
    }
}

Test(source_names, a_struct_is_shown_in_place_in_its_object_or_array)
{
    assert_in_order(
        at_end_of_values("!do shape; !do points"),
        WORDS("Line  1 instance { From = { X = 0, Y = 0 }, To = { X = 5, Y = 6 } } Line",
              " Green Color\n", "[0] { X = 5, Y = 6 }\n[1] { X = 0, Y = 0 }\n"));
}

Test(source_names, a_struct_has_no_header_and_a_path_goes_through_it)
{
    assert_in_order(
        at_end_of_values("!header point; !do shape.Line.To.Y; !do pair.Count; !do later.X"),
        WORDS("'point' leads to a value, not to an object: { X = 5, Y = 6 }\n", "object: 6\n",
              "object: 1\n", "object: 0\n"));
}

Test(source_names, dumpheap_lists_a_struct_only_if_it_is_boxed)
{
    const char *output = at_end_of_values("!dumpheap -stat -type Point");
    assert_in_order(output, WORDS("  1           32 Point\n", "Total 2 objects",
                                  "Structs are not objects. Here "));
}

Test(source_names, fields_that_only_the_compiler_knows_are_left_out)
{
    const char *output = at_end_of_values("!do numbers; !do error");
    assert_in_order(output, WORDS(" 3 count\n", " 1 i\n", " Message\n"));
    cr_assert(!strchr(output, '$'), "%s", output);
}

Test(source_names, a_thread_static_is_the_current_threads_own)
{
    assert_in_order(at_end_of_values("!do mine; !do Lib.gate; !do unused"),
                    WORDS("object: 4\n", "Known as:    Lib.gate (", "object: 0\n"));
}

Test(source_names, a_record_that_refers_to_itself_is_cut_short)
{
    const char *path = scratch_text("ring.cs", "var ring = new Ring(); ring.Next = ring;\n"
                                               "ring = null;\n"
                                               "record Ring { public Ring Next; }\n");
    const char *output = debug(path, "bp 2; g; !clrstack -l");
    cr_assert_eq(count_of(output, " { Next = "), 32, "%s", output);
    assert_contains(output, "{ ... }");
}

Test(source_names, a_failed_cast_names_the_type_in_a_box)
{
    const char *path = scratch_text("cast.cs", "object o = 1f; var s = (string)o;");
    assert_contains(run_syncvm(path).errors, "of type System.Single cannot be cast to string");
}

Test(source_names, a_breakpoint_stops_in_each_copy_of_a_generic_method)
{
    const char *const *both = WORDS(" 0 e Lib.Max (", ":14), in 2 copies\n", "in Lib.Max<int> (",
                                    "in Lib.Max<string> (", "The program has ended");
    assert_in_order(debug(METHODS, "bp Max; g; g; g"), both);
    assert_in_order(debug(METHODS, "bp 14; g; g; g"), both);
    const char *one = debug(METHODS, "bp Max<string>; g; g");
    assert_in_order(one, WORDS("in Lib.Max<string> (", "The program has ended"));
    cr_assert_eq(count_of(one, "hit"), 1, "%s", one);
}

Test(source_names, each_overload_gets_a_breakpoint_and_no_suffix)
{
    const char *output = debug(METHODS, "bp Add; g; g; !clrstack");
    assert_in_order(output, WORDS(" 0 e Lib.Add (", " 1 e Lib.Add (", "Breakpoint 0 hit",
                                  "Breakpoint 1 hit", " Lib.Add(string) ["));
    cr_assert(!strchr(output, '$'), "%s", output);
}

Test(source_names, a_name_that_two_classes_have_is_ambiguous_but_for_an_interface)
{
    assert_in_order(debug(METHODS, "bp Reset; bp Area"),
                    WORDS("any of these: Lib.Reset, Square.Reset.\n", " 0 e Square.Area ("));
}

Test(source_names, a_breakpoint_on_an_iterator_stops_once_in_its_body)
{
    const char *output = debug(METHODS, "bp Numbers; g; !clrstack -l; g");
    assert_in_order(output, WORDS("; 21: int i = 0;", " Lib.Numbers.MoveNext() [", ") = 2\n",
                                  " Program.Main(", "The program has ended"));
    cr_assert(!strstr(output, "<library>"), "%s", output);
    assert_contains(debug(METHODS, "bp Numbers; g; !clrstack -lib"), "Iterator<int>.MoveNext");
}

/* The lines at which the debugger stopped, with no number twice in a row. */
static char *lines_in(const char *output)
{
    Buffer lines = {0};
    long last = 0;
    for (const char *at = output; (at = strstr(at, "\nthread 1 ")); at++) {
        const char *colon = strpbrk(at + 1, ":\n");
        long line = *colon == ':' ? strtol(colon + 1, NULL, 10) : -1;
        if (line != last)
            buffer_printf(&lines, "%ld ", line);
        last = line;
    }
    return text_kept(&lines);
}

Test(source_names, a_step_over_a_yield_goes_to_the_caller)
{
    cr_assert_str_eq(lines_in(debug(METHODS, "bp Numbers; g; p; p; p")), "21 22 24 2 ");
}

Test(source_names, steps_pass_over_the_code_that_copies_structs_and_resumes_iterators)
{
    const char *output = debug(METHODS, text_repeated("t;", 150));
    assert_contains(output, "The program has ended");
    cr_assert(!strstr(lines_in(output), "-1") && !strstr(output, "<library>"), "%s", output);
}

Test(source_names, steps_back_pass_over_that_code_too)
{
    Child child = run_syncvm("debug", "--seed=1", METHODS, "-c", "bp 25; g; bc *", "-c",
                             text_repeated("t-;", 30));
    assert_contains(lines_in(child.output), "25 24 19 2 ");
    cr_assert(!strstr(lines_in(child.output), "-1"), "%s", child.output);
}
