/* heap_commands_test.c: the commands about the heap, and the description of a collection.
 *
 * Boehm may keep any dead object, so what a collection frees is checked exactly only under --seed,
 * whose collector is precise in every build.
 */
#include "tests/support.h"

SUITE(heap_commands);

#define GARBAGE "tests/vm/tools/debug/garbage.cs"

static const char *const collectors[] = {"--seed=1", "--event=condvar" /* The usual one. */};
#define FOR_EACH_COLLECTOR(option) \
    for (const char *const *option = collectors; (option) < collectors + 2; (option)++)

static const char *output_of(Child child)
{
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    return child.output;
}

/* Runs garbage.cs to a line, and then the commands. */
static const char *at_line(const char *option, int line, const char *commands)
{
    const char *output = output_of(
        child_fed(text_of("bp %d\ng\n%s\n", line, commands), WORDS("debug", option, GARBAGE)));
    assert_contains(output, "Breakpoint 0 hit");
    return strstr(strstr(output, "Breakpoint 0 hit"), "0:000> ");
}

static const char *before_collecting(const char *option, const char *commands)
{
    return at_line(option, 6, commands);
}

static void check(const char *output, const char *const *parts)
{
    assert_in_order(with_addresses_masked(output), parts);
}

static long number_after(const char *text, const char *marker)
{
    assert_contains(text, marker);
    return strtol(strstr(text, marker) + strlen(marker), NULL, 10);
}

static const char *typed(const char *lines)
{
    Child child = child_fed(lines, WORDS("--csharp"));
    cr_assert_str_empty(child.errors);
    return output_of(child);
}

Test(heap_commands, a_step_follows_garbage_through_its_finalizer_to_a_free_sync_block)
{
    check(before_collecting("--seed=1", "!dumpheap -dead -type Item\n!gcroot kept[1].Part\n"
                                        "p\n!fq\np\np\n!fq\n!dumpheap -stat -type Item\n!stats"),
          WORDS("       2           64 Item\nTotal 2 objects, 64 bytes\n",
                "        path: kept.items[1].Part\nFound 1 unique roots.\n",
                "  the heap was collected\n",
                "    waiting for the finalizer thread: 1 Item (32 bytes)\n"
                "    queued, but with the finalizer suppressed: 1 Item (32 bytes)\n"
                "    kept because a queued object leads there: 2 Part (32 bytes)\n",
                "Heap 0 has 2 finalizable objects, 0 of them dead\n"
                "Ready for finalization 2 objects\n",
                "finalized 2\n", "    died: ", "2 Item, 2 Part",
                "    sync block 3 was freed with its Item\n"
                "    sync block 4 was freed with its Item\n",
                "Ready for finalization 0 objects\n", "       2           64 Item\n",
                "sync_blocks_freed: 2\n"));
}

Test(heap_commands, the_repl_follows_half_a_list_through_its_finalizers_to_free_sync_blocks)
{
    need_real_collector();
    const char *output =
        typed("class Item { ~Item() => Console.WriteLine(\"finalized\"); }\n"
              "var list = new List<Item>(40);\n"
              "for (int i = 0; i < 40; i++) list.Add(new Item());\n"
              "for (int i = 20; i < 40; i++) lock (list[i]) list[i].GetHashCode();\n"
              "list.RemoveRange(20, 20);\n"
              "!dumpheap -dead -stat -type Item\n!gcroot list[19]\n"
              "GC.Collect(); GC.WaitForPendingFinalizers();\n"
              "!stats\nGC.Collect(); GC.WaitForPendingFinalizers();\n!stats\n");
    check(output, WORDS("      20          320 Item\nTotal 20 objects", "(static variable: list)\n",
                        "path: list.items[19]\nFound 1 unique roots.\n", "finalized\n",
                        "  the heap was collected\n", "waiting for the finalizer thread: ",
                        "sync_blocks_freed: 0\n", "died: ", " was freed with its Item\n"));
    const char *second = strstr(output, "sync_blocks_freed: 0\n") + 1;
    long queued = number_after(output, "waiting for the finalizer thread: ");
    cr_assert_eq(count_of(output, "finalized\n") - count_of(second, "finalized\n"), (size_t)queued);
    cr_assert(queued == 20 || strstr(output, "kept by a conservative root"), "%s", output);
    cr_assert_eq(number_after(strstr(second, "with its Item"), "... and ") + 4,
                 number_after(second, "sync_blocks_freed: "));
    cr_assert_eq(count_of(output, "Finalizers.gate"), 0, "%s", output);
}

Test(heap_commands, dumpheap_tells_the_living_from_the_dead)
{
    FOR_EACH_COLLECTOR(option)
    {
        check(before_collecting(*option, "!dumpheap -stat -type Part\n!dumpheap -live -type Part\n"
                                         "!dumpheap -dead -short -type Part\n!dumpheap -mt 10"),
              WORDS("       4           64 Part\nTotal 4 objects, 64 bytes\n"
                    "Of the objects, 2 are dead.",
                    "Size\nADDRESS ADDRESS           16\nADDRESS ADDRESS           16\nStatistics",
                    "Total 2 objects, 32 bytes\n0:000> ", "Part\nADDRESS\nADDRESS\n0:000> ",
                    "Total 0 objects"));
    }
}

Test(heap_commands, eeheap_agrees_with_dumpheap_and_with_the_programs_own_figures)
{
    FOR_EACH_COLLECTOR(option)
    {
        const char *output =
            before_collecting(*option, "!do used\n!eeheap -gc\n!dumpheap -live -stat\n"
                                       "!dumpheap -dead -stat\n!stats");
        long used = number_after(output, "not to an object: ");
        cr_assert_eq(number_after(strstr(output, "GC Allocated"), "("), used, "%s", output);
        cr_assert(used > 800000 && used < 1600000, "one array takes 800,024 bytes:\n%s", output);
        cr_assert_eq(number_after(output, "\nLive"), number_after(output, "\nTotal "));
        cr_assert_eq(number_after(output, "\nDead"),
                     number_after(strstr(output, "-dead"), "\nTotal "));
        cr_assert_eq(number_after(output, "Collections:"), number_after(output, "collections:"));
        cr_assert_eq(number_after(output, "Sync blocks in use:"), 4);
    }
}

Test(heap_commands, objsize_adds_up_what_an_object_leads_to)
{
    FOR_EACH_COLLECTOR(option)
    {
        /* The list takes 40 bytes, its array 56, each item 32, and each part 16. */
        check(before_collecting(*option, "!objsize kept\n!objsize large\n!do large"),
              WORDS("sizeof(ADDRESS) = 192 (0xc0) bytes (System.Collections.Generic.List`1[Item])",
                    "Total 6 objects, 192 bytes", "= 800024 (0xc3518) bytes",
                    "Size:        800024(0xc3518) bytes"));
    }
    check(typed("var ring = new object[1];\nring[0] = ring;\n!objsize ring\n"),
          WORDS("= 32 (0x20) bytes"));
}

Test(heap_commands, finalizequeue_lists_each_object_or_says_that_it_cannot)
{
    FOR_EACH_COLLECTOR(option)
    {
        const char *output = before_collecting(*option, "!finalizequeue -detail");
        if (getenv("SYNCVM_NEVER_FREES") && option != collectors) {
            assert_contains(output, "It runs no finalizers");
            continue;
        }
        cr_assert_eq(count_of(output, " live  Item\n"), 2, "%s", output);
        assert_contains(output, " dead  Item\n");
        assert_contains(output, " dead  Item (finalizer suppressed)\n");
        assert_contains(output, "has 4 finalizable objects, 2 of them dead\n");
    }
}

Test(heap_commands, suppressing_marks_the_header_only_if_the_type_has_a_finalizer)
{
    check(typed("class Base { ~Base() { } }\n"
                "class Derived : Base { }\n"
                "object plain = new object(), heir = new Derived();\n"
                "GC.ReRegisterForFinalize(plain);\n"
                "GC.SuppressFinalize(plain);\n"
                "GC.SuppressFinalize(heir);\n"
                "!do plain\n!do heir\n"),
          WORDS("Header:      00000000\nKnown as:    plain",
                "Header:      40000000\nKnown as:    heir"));
}

Test(heap_commands, finalizequeue_shows_what_a_blocked_finalizer_holds_up)
{
    need_real_collector();
    const char *output = typed("class Slow { public static volatile bool Began;\n"
                               "    ~Slow() { Began = true; Thread.Sleep(-1); } }\n"
                               "for (int i = 0; i < 50; i++) new Slow();\n"
                               "GC.Collect(); while (!Slow.Began) Thread.Yield();\n!fq\n!dumpheap "
                               "-live -stat -type Slow\n");
    long queued = number_after(output, "waiting for the finalizer thread: ");
    cr_assert_eq(number_after(output, "Ready for finalization "), queued - 1, "%s", output);
    cr_assert_eq(number_after(output, "Heap 0 has "), 50 - queued);
    cr_assert_eq(number_after(strstr(output, "\nStatistics:"), "\nTotal "), queued);
}

Test(heap_commands, the_objects_from_before_a_reset_are_not_listed)
{
    need_real_collector();
    const char *output = typed("var all = new List<object>();\n"
                               "for (int i = 0; i < 3000; i++) { all.Add(new object()); lock "
                               "(all[i]) all[i].GetHashCode(); }\n"
                               "GC.Collect();\n:reset\n"
                               "var own = new object();\n!dumpheap -stat -type System.Object\n"
                               "GC.Collect();\n!dumpheap -stat -type System.Object\n");
    const char *after = strstr(output, "reset: ");
    cr_assert(after, "%s", output);
    cr_assert_eq(count_of(after, "Total 1 objects"), 2, "%s", after);
    cr_assert(!strstr(after, "sync block"), "%s", after);
}

Test(heap_commands, dumpmt_da_and_dso_show_what_the_program_declares)
{
    FOR_EACH_COLLECTOR(option)
    {
        const char *output = before_collecting(
            *option, "!do kept[0]\n!dumpmt -md kept[0]\n!dumpmt long[]\n"
                     "!da -start 1 -length 1 numbers\n!da -details kept.items\n!do kept\n!dso");
        check(output, WORDS("Size:        32(0x20)", "Name:            Item\n", "ADDRESS Part\n",
                            "BaseSize:        0x20\n", "ContainsPointers: true\n", "IFaceMap: 1\n",
                            " Item.Finalize\n", " Item.Weight\n",
                            "ComponentSize:   0x8\nContainsPointers: false\n",
                            "Number of elements 3, Type Int64\n", "ADDRESS\n[1] 20L\n0:000> ",
                            "[1] ADDRESS <Item>\nFields:", " 1 Id\n", "[2] null\n[3] null\n",
                            "SP/REG", "System.Int64[] (numbers)\n"));
        cr_assert_str_eq(word_after(output, "\nMethodTable: "),
                         word_after(output, "\nMethodTable:     "));
        const char *list = word_after(output, "(List<Item> at 0x");
        assert_contains(output, text_of("%.*s System.Collections.Generic.List`1[Item] (kept)\n",
                                        (int)strcspn(list, ")"), list));
    }
}

Test(heap_commands, pe_shows_a_caught_exception_and_an_unhandled_one)
{
    FOR_EACH_COLLECTOR(option)
    {
        check(at_line(*option, 15, "!pe -nested\n!pe caught"),
              WORDS("type:   System.InvalidOperationException\nMessage:          outer\n"
                    "InnerException:   System.FormatException, Use !pe ADDRESS",
                    "garbage.cs:11)\n", "Nested exception", "Message:          inner\n",
                    "Message:          outer\n"));
    }
    const char *program = scratch_text("fails.cs", "int zero = 0;\nreturn 1 / zero;\n");
    check(run_syncvm("debug", "-c", "!pe; g; !pe", program).output,
          WORDS("There is no current managed exception", "type:   System.DivideByZeroException\n",
                "StackTrace (generated):\n", "fails.cs:2)\n"));
}

Test(heap_commands, gcroot_shows_every_root_and_the_ends_of_a_long_path)
{
    check(typed("class Node { public Node Next; }\nNode last = new Node(), head = last;\n"
                "for (int i = 0; i < 100; i++) head = new Node { Next = head };\n!gcroot last\n"),
          WORDS("(static variable: last)\n          -> ADDRESS Node\n        path: last\n",
                "          ... 84 more\n", "path: head.Next.", ".Next.(84 steps).Next",
                "Found 2 unique roots.\n"));
    check(before_collecting("--seed=1", "!gcroot kept\n!gcroot -nostacks kept"),
          WORDS("\nThread ", "Program.Main [", "path: kept\nFound 1 unique roots.\n",
                "kept\nFound 0 unique roots.\n0:000> "));
}

Test(heap_commands, a_path_through_a_delegate_names_its_target_as_dumpobj_does)
{
    check(typed("class Listener { public void Hear() { } }\nAction alarm = new Listener().Hear;\n"
                "!do alarm\n!gcroot alarm.target\n!do alarm.target\n"),
          WORDS(" target\n", "path: alarm.target\n", "Known as:    alarm.target ("));
}

Test(heap_commands, a_bad_operand_is_refused_with_a_message)
{
    const char *const *commands = WORDS("!gcroot", "!objsize", "!dumpmt", "!da", "!pe", "!do");
    for (; *commands; commands++)
        check(before_collecting("--event=condvar",
                                text_of("%1$s 1234\n%1$s ffffffffffffffff\n%1$s kept+8\n%1$s 0\n"
                                        "%1$s nothing\n%1$s kept kept",
                                        *commands)),
              WORDS("ADDRESS is not an object in the heap.\n", "is not an object in the heap.\n",
                    "is inside the one at ADDRESS.\n", "'0' is null",
                    "'nothing' is not a hex number", "Usage: "));
    check(before_collecting("--seed=1", "!da kept\n!pe kept\n!da -start 9 numbers\n"
                                        "!dumpheap -live -dead\n!eeheap x\n!fq x\n!dso x"),
          WORDS("not an array", "not an exception", "It has no element 9.", "Usage: !dumpheap",
                "Usage: !eeheap", "Usage: !finalizequeue", "Usage: !dso"));
}

Test(heap_commands, what_a_collection_has_freed_is_no_longer_listed)
{
    need_real_collector();
    /* Survivors are spread over every page, so Boehm gives up none, and sweeps them only later. */
    const char *output = typed(
        "class Small { }\nvar kept = new List<object>();\n"
        "for (int i = 0; i < 5000; i++) {\n"
        "    object[] made = { new Small(), new long[20] };\n"
        "    if (i % 10 == 0) kept.AddRange(made); }\n"
        "GC.Collect();\nfor (int i = 0; i < 7; i++) { new Small(); GC.KeepAlive(new long[20]); }\n"
        "!dumpheap -dead -stat -type Small\n!dumpheap -dead -stat -type Int64[]\n");
    for (int i = 0; i < 2; i++) {
        long dead = number_after(output, "\nTotal ");
        cr_assert(dead >= 7 && dead < 30, "%s", output);
        output = strstr(output, "\nTotal ") + 1;
    }
}

Test(heap_commands, a_line_that_collects_in_a_loop_has_only_the_first_few_described)
{
    const char *output = typed("for (int i = 0; i < 10; i++) GC.Collect();\n");
    cr_assert_eq(count_of(output, "the heap was collected\n"), 4);
    assert_contains(output, "  ... and 6 more collections\n");
    if (getenv("SYNCVM_NEVER_FREES"))
        assert_contains(output, "nothing was freed, since this build is for the sanitizers");
}

Test(heap_commands, a_million_objects_are_counted_and_searched_in_a_few_seconds)
{
    need_real_collector();
    const char *lines = scratch_text(
        "lines", "class Node { public Node Next; }\nNode last = new Node(), head = last;\n"
                 "for (int i = 1; i < 1000000; i++) head = new Node { Next = head };\n"
                 "!dumpheap -stat\n!gcroot last\n");
    Conditions conditions = {.input_from = lines, .cpu_seconds = 10};
    check(output_of(child_wait(child_start(conditions, WORDS("--csharp")))),
          WORDS(" 1000000     24000000 Node\n", "(999983 steps)", "Found 2 unique roots."));
}
