/* debugger_test.c: the commands, through `syncvm debug` on tests/vm/tools/debug/bank.sasm. */
#include "tests/support.h"
#include "vm/tools/debug/debugger.h"

SUITE(debugger);

#define BANK "tests/vm/tools/debug/bank.sasm"

static Child session(const char *file, const char *commands)
{
    return child_fed(commands, WORDS("debug", file));
}

/* Runs bank.sasm to its `break`, where it has a lock of every kind, and returns the commands'
 * output. */
static const char *at_break(const char *commands)
{
    Child child = session(BANK, text_of("g\n%s\n", commands));
    cr_assert(child.status == 0 && !*child.errors, "status %d: %s", child.status, child.errors);
    assert_contains(child.output, "Break instruction");
    return strstr(strstr(child.output, "Break instruction"), "0:000> ");
}

static void check(const char *commands, const char *const *parts)
{
    assert_in_order(with_addresses_masked(at_break(commands)), parts);
}

Test(debugger, a_step_shows_the_instruction_the_stack_and_a_header_that_changed)
{
    const char *script = scratch_script(".static object gate\n.method void main()\nnewobj "
                                        "object\ndup\nstsfld gate\nmonenter\nldc 1\npop\n.end");
    Child child = run_syncvm("debug", "-c", "t; t; t", "-c", "t // a comment", script);
    assert_in_order(with_addresses_masked(child.output),
                    WORDS("script.sasm:3)\n  => newobj object\n  stack: empty\n",
                          "=> monenter\n  stack: gate=object@0xADDRESS\n",
                          "0:000> t // a comment\n  header of gate: 00000000 -> 00000001\n",
                          "=> ldc 1\n"));
    cr_assert_eq(count_of(child.output, "header of"), 1);
}

#define CALLS                                              \
    ".method int square(int n)\nldloc n\ndup\nmul\n.end\n" \
    ".method int main()\nldc 3\ncall square\ncall square\ndup\nprint\n.end\n"

Test(debugger, t_goes_into_a_call_p_goes_over_it_and_gu_comes_out)
{
    Child child = session(scratch_script(CALLS), "t\nt\nt\ngu\np\ng\n!threads\n");
    assert_in_order(child.output,
                    WORDS("=> call square\n  stack: 3\n", "in square", "=> dup\n  stack: 3\n",
                          "script.sasm:9)\n  => call square\n  stack: 9\n", "=> dup\n  stack: 81\n",
                          "81\nThe program has ended, with status 81.\n"));
    cr_assert_eq(child.status, 81);
}

Test(debugger, breakpoints_are_set_hit_listed_and_cleared)
{
    Child child =
        session(scratch_script(CALLS),
                "bp square\nbp script.sasm:11\nbp sqare\nbp other.sasm:1\nbp script.sasm:99\n"
                "g\n!clrstack -a\ng\nbc 0\nbc 0\nbl\ng\nbc *\nbl\nu\nu square\n.detach\n");
    assert_in_order(child.output,
                    WORDS("did you mean 'square'?", "no code at or after other.sasm:1",
                          "no code at or after", "Breakpoint 0 hit", "square(int) [",
                          "PARAMETERS:\n        n (0x", ") = 3\n", "main() [", "Breakpoint 0 hit",
                          "There is no breakpoint 0", "bl\n 1 e main", "Breakpoint 1 hit",
                          "There are no breakpoints", "=> L4    line 11    print",
                          "L2    line 4     mul", "81\n"));
}

Test(debugger, other_threads_stand_still_for_t_unless_the_stepped_one_blocks)
{
    const char *script =
        scratch_script(".method void other()\nldc \"other\"\nldc \" ran\"\nconcat\nprint\n.end\n"
                       ".method void main()\nspawn other\nyield\nyield\njoin\nldc -1\nsleep\n.end");
    assert_in_order(session(script, "t\nt\nt\nt\n").output,
                    WORDS("=> join", "0:000> t\nother ran\n", "=> ldc -1"));
    assert_in_order(session(script, "bp other\ng\ngu\n~\n").output,
                    WORDS("0:001> gu\nother ran\nThread 2 has ended.", "0:000> ~\n"));
}

Test(debugger, a_step_that_blocks_for_good_gives_the_prompt_back)
{
    Child child = session("examples/contention.sasm", "bp rival\ng\nt\nt\n~0e!clrstack\n");
    assert_in_order(child.output,
                    WORDS("header of gate: 00000001 -> 08000001", "the thread is blocked",
                          "waits to enter gate", "0:001> ~0e", "Thread.Sleep"));
}

Test(debugger, stops_at_a_failure_and_at_a_deadlock)
{
    Child failed =
        session(scratch_script(".method void main()\n.local int n\ninc n\nldnull\nthrow\n.end"),
                "g\n!clrstack -l\n");
    assert_in_order(failed.output, WORDS("Stopped at the failure", "=> throw", ") = 1\n"));
    cr_assert(failed.status == 1 && strstr(failed.errors, "NullReferenceException"));

    Child stuck = session("examples/deadlock.sasm", "g\n");
    assert_contains(stuck.output, "deadlock: no thread can ever run again");
    cr_assert_eq(stuck.status, 3);
}

Test(debugger, finds_a_builtins_arguments_intact_where_it_has_thrown)
{
    Child failed =
        session(scratch_script(".native string syncvm.Format(object number, string how)\n"
                               ".method void main()\nldc 1.5\nbox\nldc \"D\"\n"
                               "call syncvm.Format\npop\n.end"),
                "g\n!dumpheap -stat\n");
    assert_in_order(failed.output, WORDS("Stopped at the failure", "stack: box(1.5)", "Double"));
    cr_assert_eq(failed.status, 1);
}

Test(debugger, takes_over_at_a_deadlock_and_dlk_names_the_cycle)
{
    Child child = child_fed("!dlk\nt\n.detach\n",
                            WORDS("run", "--on-deadlock=debug", "examples/deadlock.sasm"));
    assert_in_order(
        child.output,
        WORDS("*DEADLOCK DETECTED*\nthread 1 (main) -> thread 2 (rival) -> thread 1 (main)",
              "holds paper", "waits to enter pen", "at main (examples/deadlock.sasm:42)",
              "1 deadlock detected", "'syncvm debug FILE'"));
    cr_assert_eq(child.status, 3);
}

Test(debugger, dlk_sees_a_cycle_through_a_join)
{
    const char *script =
        scratch_script(".method void other()\nldc \"A\"\nmonenter\n.end\n.method void main()\nldc "
                       "\"A\"\nmonenter\nspawn other\njoin\n.end");
    assert_in_order(session(script, "g\n!dlk\n").output,
                    WORDS("*DEADLOCK DETECTED*", "waits to join thread 2 (other)"));
}

Test(debugger, syncblk_names_owners_waiters_orphans_and_thin_locks)
{
    check("!syncblk",
          WORDS("Index        SyncBlock MonitorHeld Recursion Owning Thread Info",
                "    1 ADDRESS           3         2 ",
                " ADDRESS Vault\n      object: bank.vaults[0]\n      owner: thread 1 (main)\n"
                "      waiting to enter: thread 3 (enterer)\n",
                "    2 ADDRESS           0         0 ", "none",
                "waiting for a pulse: thread 4 (waiter)\n",
                "Total           2\nFree            0\n", "Thin locks", "00000001",
                "object: bank\n", "00000002", "orphaned",
                "owner: thread 2, which ended without releasing it"));
    cr_assert_eq(count_of(at_break("!syncblk 2"), "waiting"), 1);
}

Test(debugger, threads_and_locks_show_names_counts_and_waits)
{
    check("!threads\n!locks\n!dlk\n~2s\n~\nclrstack\n~9s",
          WORDS("ThreadCount:      3\nDeadThread:       1\n", "Cooperative     2 main\n",
                "Preemptive      0 enterer: waits to enter bank.vaults[0]",
                "thread 1 (main)\n  holds ",
                "thread 2 has ended, so these locks are orphaned\n  holds \"sign\"",
                "No deadlocks detected", "0:002> ~\n    0  Id: ", "\n.   2  Id: ", "(2)\n",
                "System.Threading.Monitor.Enter", "enterer(Vault) [" BANK ":",
                "There is no thread 9"));
}

Test(debugger, header_explains_each_form)
{
    assert_contains(at_break("!header bank"), "|    000000 | 0000000000000001 |\n");
    check("!header bank\n!header bank.vaults[0]\n!header hashed\n!header bank.vaults",
          WORDS("has header 00000001", "A thin lock, held by thread 1 (main), entered 1 time.",
                "has header 08000001", "because a thread had to wait for it", "1 waiting to enter",
                "entered 2 times", "for life", "Hashed: its hash", "Free: nobody holds it"));
}

Test(debugger, objects_are_shown_by_name_or_by_address)
{
    check("!do bank\ndumpobj bank.vaults[0]\n!do bank.vaults\n!do bank.name\n!DumpObj hashed",
          WORDS("Name:        Bank\n", "Size:        32(0x20) bytes",
                "8              Vault[]  0 instance ADDRESS vaults\n",
                "ThinLock owner 1 (ADDRESS), Recursive 0",
                "System.Int64  1 instance            -500L gold\n",
                "Number of elements 2\n[0] Vault@0xADDRESS\n", "String:      \"First\\tBank\"",
                "Name:        System.Int32", "Value:       7"));
}

Test(debugger, an_address_that_is_no_object_is_refused)
{
    const char *text = at_break("!do bank+8\n!do 0\n!header 1234\n!do bank.vault\n!do "
                                "bank.vaults[2]\n!do bank.vaults[0].gold\n"
                                "!do nonesuch\n!do bank+zz\n!do\n!handle 1234 f");
    assert_in_order(text, WORDS("is not an object", "is null", "is not an object", "does not have",
                                "names no element", "not to an object: -500L",
                                "not a hex number, a static or a local", "offset",
                                "Usage: !dumpobj OBJECT", "1234 is not a handle"));
    cr_assert(!strstr(text, "Name:"));
}

Test(debugger, dumpheap_lists_counts_and_filters)
{
    check("!dumpheap -stat -type Vault",
          WORDS("Statistics:", "1           40 Vault[]\n", "2           48 Vault\n",
                "Total 3 objects, 88 bytes"));
    check("!dumpheap -type Bank", WORDS("Address", "\nADDRESS ADDRESS           32\nStatistics:"));
    check("!dumpheap -thinlock", WORDS("OSId Recursion", "Total 2 objects"));
}

Test(debugger, memory_is_shown_in_all_three_forms_and_bad_addresses_as_question_marks)
{
    check("dd bank-4 L1\ndd BAD L2\ndp 0x0 0X8\ndd bank.vaults[0]+8 bank.vaults[0]+c\ndd 10 8\ndd "
          "0 Lffffffff",
          WORDS("ADDRESS  00000001\n", "ADDRESS  ???????? ????????\n",
                "ADDRESS  ???????????????? ????????????????\n", "ADDRESS  fffffe0c ffffffff\n",
                "Range error", "Range error"));
    cr_assert_eq(count_of(at_break("dd 0"), " ????????"), 32);
}

Test(debugger, every_command_has_help_and_survives_wrong_operands)
{
    Buffer commands = {0};
    const char *manual = read_file("docs/debugger.md");
    for (size_t i = 0; debugger_command_name(i); i++) {
        const char *name = debugger_command_name(i);
        assert_contains(manual, text_of("`%s", name));
        buffer_printf(&commands, "help %s\n", name);
        if (strcmp(name, "q") != 0 && strcmp(name, ".detach") != 0)
            buffer_printf(&commands, "%s %%s%%n -x \xff [ 99999999999999999999999\n", name);
    }
    const char *text = at_break(text_of("%s~*e g\n~*e~*e\n!synblk\n!stats", text_kept(&commands)));
    cr_assert(!strstr(text, "Unknown command or opcode '!"));
    assert_in_order(text, WORDS("Usage: ~*e", "did you mean '!syncblk'?", "events_created: 1\n"));
}
