/* terminal_test.c: the REPL and the debugger through a pseudo-terminal, as a person uses them. */
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#include "tests/support.h"

SUITE(terminal);

#define CTRL_A       "\001"
#define CTRL_C       "\003"
#define CTRL_D       "\004"
#define UP           "\033[A"
#define LEFT         "\033[D"
#define PASTED(text) "\033[200~" text "\033[201~"

static int keyboard; /* Our end of the pseudo-terminal. We write keys to it, and read the screen. */
static Child child;
static const char *inputrc = "/dev/null";
static struct termios first_modes; /* Those of the terminal before the child has it. */
static Buffer screen;
static size_t seen; /* How much of `screen` has been matched by `expect`. */

/* Reads until the text has appeared, after whatever was last expected. */
static void expect(const char *text)
{
    const char *found;
    while (!(found = strstr(buffer_text(&screen) + seen, text))) {
        char block[4096];
        ssize_t count = read(keyboard, block, sizeof block);
        cr_assert(count > 0, "no \"%s\" in:\n%s", text, buffer_text(&screen) + seen);
        buffer_add(&screen, block, (size_t)count);
    }
    seen = (size_t)(found - buffer_text(&screen)) + strlen(text);
}

static void press(const char *keys)
{
    cr_assert_eq(write(keyboard, keys, strlen(keys)), (ssize_t)strlen(keys));
}

static void start(const char *const *words, const char *prompt)
{
    keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    setenv("TERM", "xterm", 1);
    setenv("INPUTRC", inputrc, 1);
    /* A read fails while nobody has the other end open, so we hold it until the child has it. */
    int held_open = open(ptsname(keyboard), O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert_eq(tcgetattr(held_open, &first_modes), 0);
    child = child_start((Conditions){.terminal = ptsname(keyboard)}, words);
    expect(prompt);
    close(held_open);
}

static void start_repl(void)
{
    start(WORDS(NULL), "main> ");
}

/* Presses the keys and Enter, and waits for the answer and then the prompt. */
static void enter(const char *keys, const char *answer, const char *prompt)
{
    press(keys);
    press("\r");
    expect(answer);
    expect(prompt);
}

static void quit(int status)
{
    press(CTRL_D);
    for (char block[4096]; read(keyboard, block, sizeof block) > 0;)
        continue;
    cr_assert_eq(child_wait(child).status, status);
    close(keyboard);
}

Test(terminal, a_line_can_be_edited_and_history_outlasts_the_run)
{
    start_repl();
    enter("dc 13" LEFT "2" CTRL_A "l", "stack: 123", "main> ");
    enter(UP "4", "stack: 123, 1234", "main> ");
    quit(0);
    start_repl();
    enter(UP UP, "stack: 123\r", "main> ");
    quit(0);
}

Test(terminal, tab_completes_opcodes_commands_and_names)
{
    start_repl();
    enter(".stat\tobj\tturnstile", "\n", "main> ");
    enter("newo\tobject", "stack: object@", "main> ");
    enter("stsf\tturn\t", "stack: empty", "main> ");
    enter("!hea\tturn\t", "has header 00000000", "main> ");
    enter(":thr\tother", "\n", "other> ");
    enter("newobj Exception", "stack: ", "other> ");
    enter("ldfld Exception.Me\t", "stack: null", "other> ");
    enter(":load examples/counter.s\t", "methods: 2", "other> ");
    quit(0);
}

Test(terminal, a_paste_of_many_lines_with_tabs_runs_each_in_turn)
{
    start_repl();
    enter(PASTED(".method int six()\r\tldc 6\r.end\rcall six\r\tdup\rmul"), "stack: 36", "main> ");
    enter(".method void unfinished()", "\n", "...> ");
    press(CTRL_C);
    expect("main> ");
    enter("nop", "stack: 36", "main> ");
    quit(0);
}

Test(terminal, ctrl_c_returns_to_the_prompt_from_a_loop_a_wait_and_a_half_typed_line)
{
    start_repl();
    enter(PASTED(".method void spin()\rldc 'A'\rldc 'Z'\rconcat\rprint\ra: br a\r.end\rldc 7"),
          "stack: 7", "main> ");
    press("call spin\r");
    expect("AZ");
    press(CTRL_C);
    expect("main was stopped, and ran no finallys; stack, as before: 7");
    expect("main> ");

    enter("ldc -1", "stack: 7, -1", "main> ");
    enter("sleep", "main is blocked: it sleeps without end", "main> ");
    press("half a line");
    expect("half a line");
    press(CTRL_C);
    expect("main> ");
    enter("nop", "was not run", "main> ");
    press(CTRL_C);
    expect("stack, as before: 7, -1");
    expect("main> ");
    enter("add", "stack: 6", "main> ");
    quit(0);
}

Test(terminal, output_from_another_thread_goes_above_the_line_being_typed)
{
    start_repl();
    enter(PASTED(".method void tick()\ra: ldc 't'\rldc \"ock\"\rconcat\rprint\rldc 20\rsleep\rbr "
                 "a\r.end\rspawn tick"),
          "stack: Thread@", "main> ");
    press("ldc 4");
    expect("ldc 4");
    expect("\033[K"); /* The line is wiped, and then drawn again. */
    expect("tock\r\n");
    expect("main> ldc 4");
    enter("2", ", 42\r", "main> ");
    enter(":stop", "\n", "main> ");
    quit(0);
}

Test(terminal, ctrl_c_breaks_into_a_program_under_the_debugger)
{
    const char *script =
        scratch_script(".method void main()\nldc \"spinning\"\nprint\na: br a\n.end");
    start(WORDS("debug", script), "0:000> ");
    press("g\r");
    expect("spinning");
    press(CTRL_C);
    expect("=> br L2");
    expect("0:000> ");
    enter("!clr\t", "main() [", "0:000> ");
    quit(0);
}

Test(terminal, a_csharp_program_reads_a_line_and_a_key)
{
    const char *text = "Console.Write(\"name? \");\n"
                       "Console.Write($\"hello, {Console.ReadLine()}; key? \");\n"
                       "Console.ReadKey(true);\n"
                       "new Thread(() => Console.ReadLine()) { IsBackground = true }.Start();\n"
                       "return 5;\n";
    start(WORDS(scratch_bytes("ask.cs", text, strlen(text))), "name? ");
    enter("Ada", "hello, Ada", "key? ");
    press("x");
    cr_assert_eq(child_wait(child).status, 5);
}

Test(terminal, csharp_has_completion_and_goes_on_to_the_next_line)
{
    start(WORDS("--csharp"), "main> ");
    enter("if (true) {", "", "...> ");
    enter("Console.WriteL\t(6 * 7); }", "42", "main> ");
    press(CTRL_D);
    cr_assert_eq(child_wait(child).status, 0);
}

static bool echoes(int terminal)
{
    struct termios modes;
    cr_assert_eq(tcgetattr(terminal, &modes), 0);
    return modes.c_lflag & ECHO;
}

Test(terminal, ctrl_c_during_a_read_of_a_key_leaves_the_echo_on)
{
    signal(SIGINT, SIG_DFL); /* A shell starts its background jobs with SIGINT ignored. */
    start(WORDS(scratch_text("key.cs", "Console.Write(\"key? \"); Console.ReadKey(true);")),
          "key? ");
    int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    while (echoes(terminal))
        usleep(1000);
    press(CTRL_C);
    cr_assert_eq(child_wait(child).status, 128 + SIGINT);
    cr_assert(echoes(keyboard));
}

Test(terminal, a_pasted_program_runs_as_one_and_its_variables_stay)
{
    start(WORDS("--csharp"), "main> ");
    enter(PASTED("int n = Six();\rif (n < 0)\r\tn = 0;\relse\r\tn *= 7;\r"
                 "Console.WriteLine(-n);\rint Six() => new C().V;\rclass C { public int V = 6; }"),
          "-42\r", "main> ");
    enter("n + 100", "142\r", "main> ");
    enter(":reset", "are gone", "main> ");
    enter("n", "is not declared", "main> ");
    quit(0);
}

Test(terminal, a_macro_may_type_several_lines_and_part_of_another)
{
    inputrc = scratch_text("inputrc", "\"\\C-o\": \"100+11\\n200+22\\n300+\"\n");
    start(WORDS("--csharp"), "main> ");
    press("\017");
    expect("111\r");
    expect("222\r");
    expect("main> 300+");
    enter("33", "333\r", "main> ");
    quit(0);
}

/* Returns our own descriptor for the child's terminal, once the child is editing a line. */
static int start_editing(void)
{
    buffer_clear(&screen);
    seen = 0;
    start_repl();
    int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert(!echoes(terminal));
    return terminal;
}

static void assert_left_as_found(int terminal, int status)
{
    expect("\033[?2004l"); /* Bracketed paste is turned off. */
    cr_assert_eq(child_wait(child).status, status);
    struct termios modes;
    cr_assert_eq(tcgetattr(terminal, &modes), 0);
    cr_assert(modes.c_lflag == first_modes.c_lflag && modes.c_iflag == first_modes.c_iflag &&
                  modes.c_oflag == first_modes.c_oflag &&
                  memcmp(modes.c_cc, first_modes.c_cc, sizeof modes.c_cc) == 0,
              "the modes differ after status %d", status);
    close(terminal);
    close(keyboard);
}

Test(terminal, every_way_of_leaving_restores_the_terminal)
{
    for (const char *const *keys = WORDS(CTRL_D, ":quit\r", "q\r", ":quit\rtyped ahead"); *keys;
         keys++) {
        int terminal = start_editing();
        press(*keys);
        assert_left_as_found(terminal, 0);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int numbers[] = {SIGTERM, SIGQUIT, SIGHUP, SIGALRM, SIGUSR1, SIGTRAP, SIGVTALRM, SIGPROF};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        signal(numbers[i], SIG_DFL); /* The child would inherit SIG_IGN. */
        int terminal = start_editing();
        press("half a line");
        expect("half a line");
        kill(child.pid, numbers[i]);
        assert_left_as_found(terminal, 128 + numbers[i]);
    }
}

/* The child has no shell above it, so the kernel does not really suspend it. */
Test(terminal, ctrl_z_gives_the_terminal_back_and_editing_then_goes_on)
{
    signal(SIGTSTP, SIG_DFL);
    start_repl();
    press("ldc 4");
    expect("ldc 4");
    press("\032");
    expect("\033[?2004l");
    expect("main> ldc 4");
    enter("2", "stack: 42", "main> ");
    quit(0);
}

Test(terminal, gcroot_names_the_number_that_keeps_a_dead_object)
{
    need_real_collector();
    start(WORDS("--csharp"), "main> ");
    enter("class Lost { public int Id = 77; } new Lost();", "\n", "main> ");
    size_t before = seen;
    enter("!dumpheap -dead -type Lost", "Total 1 objects", "main> ");
    char *address = text_of("%.16s", strstr(buffer_text(&screen) + before, "Size\r\n") + 6);
    enter(text_of("!do %s", address), " 77 Id", "main> ");
    enter(text_of("!gcroot %s", address), "It is dead. The next collection will", "main> ");
    enter(text_of("long number = 0x%s; GC.Collect();", address), "a conservative root: ", "main> ");
    enter(text_of("!gcroot %s", address), "(a number in the static variable number)",
          "Only a conservative root keeps it");
    expect("main> ");
    quit(0);
}

Test(terminal, ctrl_c_stops_a_heap_command_and_the_rest_of_its_line)
{
    const char *program =
        scratch_text("many.cs", "var all = new object[50000];\n"
                                "for (int i = 0; i < all.Length; i++) all[i] = new object();\n"
                                "Console.WriteLine();\n");
    start(WORDS("debug", program), "0:000> ");
    enter("bp 3; g", "Breakpoint 0 hit", "0:000> ");
    /* A terminal holds far less than this prints, so the debugger cannot get to the end until we
     * read on. */
    press("!dumpheap; !gcroot all[7]\r");
    expect("Address");
    press(CTRL_C);
    expect("Interrupted.");
    expect("0:000> ");
    cr_assert_null(strstr(buffer_text(&screen), "unique roots"));
    enter("!gcroot all[7]", "path: all[7]", "0:000> ");
    quit(0);
}

Test(terminal, a_line_goes_to_the_debugger_at_its_prompt_and_otherwise_to_the_program)
{
    const char *file = scratch_script(".native string syncvm.ReadLine()\n"
                                      ".method void reader()\nagain: ldc \"got \"\ncall "
                                      "syncvm.ReadLine\nconcat\nprint\nbr again\n.end\n"
                                      ".method void main()\nspawn reader\njoin\n.end");
    signal(SIGINT, SIG_DFL);
    start(WORDS("debug", file), "0:000> ");
    enter("<one", "", "0:000> ");
    enter("g", "got one", "\n");
    enter("k", "got k", "\n");
    press(CTRL_C); /* The reader is left in ReadLine, or on its way there. */
    expect("Stopped");
    expect("0:000> ");
    for (int i = 0; i < 5; i++)
        enter("!threads", "ThreadCount", "0:000> ");
    enter("<two", "", "0:000> ");
    enter("g", "got two", "\n");
    press(CTRL_C);
    expect("0:000> ");
    quit(0);
    cr_assert_eq(count_of(buffer_text(&screen), "got "), 3);
}
