/* attach_test.c: `syncvm ps` and `syncvm attach`, on programs that the test has started. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sync/host.h"
#include "tests/support.h"
#include "vm/syncvm.h"
#include "vm/tools/attach/socket.h"

SUITE(attach);

#define CONTENTION "examples/contention.sasm"

static Child start_and_await(const char *text, const char *const *words)
{
    Child program = child_start((Conditions){0}, words);
    child_await_text(&program, program.output_path, text);
    return program;
}

static Child start_contention(const char *option)
{
    return start_and_await("rival sleeps", WORDS("run", option, CONTENTION));
}

static const char *pid_of(const Child *program)
{
    return text_of("%d", (int)program->pid);
}

static const char *folder_of_sockets(void)
{
    return scratch_path(text_of("syncvm-%u", (unsigned)geteuid()));
}

static const char *socket_of(const Child *program)
{
    return text_of("%s/%s", folder_of_sockets(), pid_of(program));
}

/* A debugger process that stays attached, and reads its commands from a pipe. */
typedef struct {
    Child child;
    int input;
    size_t seen; /* How many bytes of its output the test has read. */
} Session;

/* Waits for the next prompt, and returns the output since the last one. */
static const char *await_prompt(Session *session)
{
    for (;; usleep(1000)) {
        const char *fresh_output = read_file(session->child.output_path) + session->seen;
        size_t length = strlen(fresh_output);
        if (length >= 7 && strncmp(fresh_output + length - 7, "0:00", 4) == 0 &&
            strcmp(fresh_output + length - 2, "> ") == 0) {
            session->seen += length;
            return fresh_output;
        }
    }
}

static Session start_session(const char *const *words)
{
    static int serial;
    const char *pipe = scratch_path(text_of("input-%d", ++serial));
    cr_assert_eq(mkfifo(pipe, 0600), 0);
    Session session = {.child = child_start((Conditions){.input_from = pipe}, words)};
    session.input = open(pipe, O_WRONLY | O_CLOEXEC);
    assert_contains(await_prompt(&session), "0:000> ");
    return session;
}

static void send_line(const Session *session, const char *command)
{
    cr_assert_gt(dprintf(session->input, "%s\n", command), 0);
}

static const char *ask(Session *session, const char *command)
{
    send_line(session, command);
    return await_prompt(session);
}

/* Follows "What does Monitor.Enter wait on?" in docs/debugger.md, with this --event. */
static void investigate(const char *event)
{
    Child program = start_contention(text_of("--event=%s", event));
    assert_contains(run_syncvm("ps").output, text_of("%s  " CONTENTION "\n", pid_of(&program)));
    Session session = start_session(WORDS("attach", pid_of(&program)));
    assert_contains(ask(&session, ".loadby sos clr"), "built in");
    assert_contains(ask(&session, ".chain"), text_of("Sync manager: %s\n", event));

    assert_in_order(ask(&session, "~*e!clrstack"),
                    WORDS("OS Thread Id: 0x", " (0)\n", "main() [", "OS Thread Id: 0x", " (1)\n",
                          "Call Site\n", "Monitor.Enter(System.Object)\n",
                          "rival() [" CONTENTION ":13]"));
    assert_contains(ask(&session, "~1s"), "0:001> ");
    assert_in_order(ask(&session, "k"), WORDS("Child-SP", "\n00 ", "\n01 "));
    const char *stack = ask(&session, "kb");
#ifdef LIBBACKTRACE_HEADER
    assert_in_order(stack, WORDS("event_wait", "handles=0x", "sync_thread_block",
                                 "lock_acquire [lock.c:", "monitor_enter", "interpreter_loop"));
#endif
    const char *handles = word_after(stack, "handles=");
    const char *row = ask(&session, text_of("dp %s %s", handles, handles));
    const char *handle = word_after(row, text_of("\n%s ", handles + strlen("0x")));

    const char *description = ask(&session, text_of("!handle %s F", handle));
    assert_in_order(description,
                    WORDS("Type Event\n", "Event Type Auto Reset\n", "Event is Waiting\n",
                          text_of("Backed by %s", event), "Waiters: thread 2 (rival)\n",
                          "sync block 1, the lock of gate"));
    if (strcmp(event, "eventfd") == 0) {
        char target[64] = "";
        const char *link =
            text_of("/proc/%s/fd/%s", pid_of(&program), word_after(description, "descriptor"));
        cr_assert_gt(readlink(link, target, sizeof target - 1), 0);
        cr_assert_str_eq(target, "anon_inode:[eventfd]");
    }
    assert_in_order(ask(&session, "!syncblk"),
                    WORDS("MonitorHeld", "           3         1 ", "object: gate",
                          "owner: thread 1 (main)", "waiting to enter: thread 2 (rival)"));
    send_line(&session, ".detach");
    Child debugger = child_wait(session.child);
    cr_assert(debugger.status == 0 && strstr(debugger.output, "Detached"), "%s", debugger.errors);
    cr_assert_str_empty(child_stop(program).errors);
}

static void need_immediate_signals(void)
{
    if (getenv("SYNCVM_DEFERS_SIGNALS"))
        cr_skip_test("ThreadSanitizer holds back the signal that kb sends");
}

Test(attach, the_investigation_leads_from_monitor_enter_to_an_auto_reset_event)
{
    need_immediate_signals();
    for (const SyncManager *const *manager = host_managers; *manager; manager++)
        investigate((*manager)->name);
}

Test(attach, kb_works_on_a_program_that_was_started_with_its_signals_blocked)
{
    need_immediate_signals();
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGALRM); /* The test's time limit. */
    sigdelset(&blocked, SIGTERM); /* For child_stop. */
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
    investigate(host_managers[0]->name);
}

Test(attach, the_demo_walks_that_investigation)
{
    need_immediate_signals();
    Child demo = child_wait(child_start((Conditions){.program = "sh"},
                                        WORDS("examples/investigate.sh", built("syncvm"))));
    cr_assert_eq(demo.status, 0, "%s", demo.errors);
    assert_in_order(demo.output, WORDS("Monitor.Enter(", "handles=0x", "Event Type Auto Reset",
                                       "waiting to enter"));
}

#define COUNTING                                                         \
    ".static long count\n.method void main()\nldc \"counting\"\nprint\n" \
    "a: ldsfld count\nldc 1L\nadd\nstsfld count\nbr a\n.end"
#define TICKING \
    ".method void main()\n.local int n\na: inc n\nldloc n\nprint\nldc 1\nsleep\nbr a\n.end"

Test(attach, stops_an_endless_loop_and_says_that_stepping_needs_debug)
{
    Child program = start_and_await("counting", WORDS("run", scratch_script(COUNTING)));
    Child debugger =
        run_syncvm("attach", pid_of(&program), "-c", "!clrstack", "-c", "p", "-c", "bp main");
    assert_in_order(debugger.output,
                    WORDS("main() [", "'syncvm debug FILE'", "'syncvm debug FILE'", "Detached"));
    child_stop(program);
}

Test(attach, shows_async_methods_and_the_pool)
{
    const char *path = scratch_text("a.cs", "async Task Nap() => await Task.Delay(600000);\n"
                                            "var nap = Nap(); Task.Run(() => 1).Wait();\n"
                                            "Console.WriteLine(\"napping\"); nap.Wait();\n");
    Child program = start_and_await("napping", WORDS("run", path));
    Child debugger = run_syncvm("attach", pid_of(&program), "-c", "!dumpasync", "-c", "!tp");
    assert_in_order(debugger.output,
                    WORDS("STACK 1", "(0) Program.Main.Nap [", "a.cs:1]", "Workers Total:    1"));
    child_stop(program);
}

Test(attach, the_program_stands_still_until_its_debugger_dies)
{
    Child program = start_and_await("1\n", WORDS("run", scratch_script(TICKING)));
    Session session = start_session(WORDS("attach", pid_of(&program)));
    size_t ticks = count_of(read_file(program.output_path), "\n");

    Child second = run_syncvm("attach", pid_of(&program), "-c", "~");
    cr_assert(second.status == 2 && strstr(second.errors, "another debugger"), "%s", second.errors);
    assert_contains(run_syncvm("ps").output, pid_of(&program));
    cr_assert_leq(count_of(read_file(program.output_path), "\n"),
                  ticks + 1); /* A line may have been in mid-write. */

    child_stop(session.child);
    child_await_text(&program, program.output_path, text_of("\n%zu\n", ticks + 5));
    child_stop(program);
}

Test(attach, g_runs_to_a_break_or_to_the_end)
{
    const char *script = scratch_script(".static int n\n.method void main()\nldc \"up\"\nprint\na: "
                                        "break\nldc 1\nsleep\nbr a\n.end");
    Child program = start_and_await("up", WORDS("run", script));
    assert_in_order(run_syncvm("attach", pid_of(&program), "-c", "g", "-c", "g").output,
                    WORDS("Break instruction", "Break instruction", "Detached"));

    Session session = start_session(WORDS("attach", pid_of(&program)));
    child_stop(program);
    send_line(&session, "~");
    Child debugger = child_wait(session.child);
    cr_assert(debugger.status == 1 && strstr(debugger.errors, "gone away"));
}

Test(attach, the_socket_is_private_and_goes_when_the_program_does)
{
    Child ended = run_syncvm("run", "examples/counter.sasm");
    cr_assert_neq(access(socket_of(&ended), F_OK), 0);
    struct stat folder;
    cr_assert(stat(folder_of_sockets(), &folder) == 0 && (folder.st_mode & 0777) == 0700);

    Child program = start_contention("--stats");
    cr_assert_eq(access(socket_of(&program), F_OK), 0);
    kill(program.pid, SIGTERM);
    cr_assert_eq(child_wait(program).status, 128 + SIGTERM);
    cr_assert_neq(access(socket_of(&program), F_OK), 0);
}

Test(attach, ps_skips_a_stale_socket_and_a_program_that_opened_none)
{
    Child killed = child_stop(start_contention("--stats"));
    cr_assert_eq(access(socket_of(&killed), F_OK), 0);
    Child closed = start_contention("--no-attach");
    const char *listing = run_syncvm("ps").output;
    for (const Child *const *program = (const Child *[]){&killed, &closed, NULL}; *program;
         program++) {
        cr_assert(!strstr(listing, text_of("%7d  ", (int)(*program)->pid)), "%s", listing);
        cr_assert_neq(access(socket_of(*program), F_OK), 0);
        Child debugger = run_syncvm("attach", pid_of(*program));
        cr_assert(debugger.status == 2 && strstr(debugger.errors, "no syncvm of yours"));
    }
    child_stop(closed);
}

Test(attach, a_folder_that_others_can_enter_or_a_link_is_not_used)
{
    cr_assert(mkdir(folder_of_sockets(), 0700) == 0 && chmod(folder_of_sockets(), 0755) == 0);
    for (int round = 0; round < 2; round++) {
        Child program = start_contention("--stats");
        cr_assert_neq(access(socket_of(&program), F_OK), 0);
        kill(program.pid, SIGTERM);
        assert_contains(child_wait(program).errors, "is not a folder that only you can enter");
        remove(folder_of_sockets());
        cr_assert_eq(symlink(scratch_path(""), folder_of_sockets()), 0);
    }
}

Test(attach, another_user_gets_no_answer_even_if_the_folder_lets_them_in)
{
    if (geteuid() != 0)
        cr_skip_test("only root can become another user");
    Child program = start_contention("--stats");
    cr_assert(!chmod(scratch_path(""), 0755) && !chmod(folder_of_sockets(), 0755) &&
              !chmod(socket_of(&program), 0777));
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", socket_of(&program));
    int socket = socket_new_socket();
    cr_assert_eq(seteuid(65534), 0);
    int connected = connect(socket, (struct sockaddr *)&address, sizeof address);
    cr_assert_eq(seteuid(0), 0);
    if (connected != 0) {
        child_stop(program);
        cr_skip_test("another user cannot even reach the scratch folder");
    }
    cr_assert_eq(message_receive(socket, &(Buffer){0}), MESSAGE_NONE);
    child_stop(program);
}

Test(attach, reaches_a_program_whose_heap_is_full)
{
    need_real_collector();
    Child program =
        start_and_await("full", WORDS("run", "--max-heap=4M", "tests/vm/scripts/full_heap.sasm"));
    assert_contains(run_syncvm("attach", pid_of(&program), "-c", "!dumpheap -stat").output,
                    " Node\n");
    child_stop(program);
}

Test(attach, shows_garbage_and_roots_and_refuses_a_bad_address)
{
    const char *source = scratch_text(
        "half.cs", "var items = new Item[4];\nvar error = new Exception(\"kept\");\nFill(items);\n"
                   "Console.WriteLine(\"ready\");\nThread.Sleep(-1);\n"
                   "static void Fill(Item[] items) {\n"
                   "    for (int i = 0; i < 4; i++) items[i] = new Item();\n"
                   "    items[2] = items[3] = null; }\n"
                   "class Item { }\n");
    Child program = start_and_await("ready", WORDS("run", source));
    Child debugger =
        run_syncvm("attach", pid_of(&program), "-c",
                   "!dumpheap -dead -type Item; !gcroot items[1]; !objsize items", "-c",
                   "!eeheap; !fq; !dumpmt Item; !da items; !dso; !pe error", "-c",
                   "!gcroot 1234; !objsize 1234; !dumpmt 1234; !da 1234; !pe 1234");
    assert_in_order(debugger.output,
                    WORDS("Total 2 objects, 32 bytes", "path: items[1]\n", "= 88 (0x58) bytes",
                          "GC Allocated Heap Size", "finaliz", "BaseSize:        0x10", "[3] null",
                          "Item[] (items)", "Message:          kept"));
    cr_assert_eq(count_of(debugger.output, "1234 is not an object in the heap."), 5);
    child_stop(program);
}

Test(attach, may_come_and_go_while_the_programs_own_debugger_lets_it_run)
{
    Session local = start_session(WORDS("run", "--on-deadlock=debug", "examples/deadlock.sasm"));
    Child client = start_syncvm("attach", pid_of(&local.child), "-c", "~");
    while (!strstr(read_file(client.output_path), "Detached"))
        assert_contains(ask(&local, "g"), "deadlock");
    close(local.input);
    cr_assert(child_wait(client).status == 0 && child_wait(local.child).status == 3);
}

/* The last test embeds the runtime in its own process. The program stays busy until `may_stop`. */

static atomic_bool has_begun, may_stop;

static const char *keep_going(void *context, const syncvm_value *arguments, syncvm_value *result)
{
    (void)context;
    (void)arguments;
    has_begun = true;
    if (getenv("SYNCVM_NEVER_FREES"))
        usleep(50 * 1000); /* With no collector, garbage would fill memory. */
    result->as_bool = !may_stop;
    return NULL;
}

static void *host_busy_program(void *status)
{
    syncvm *vm = syncvm_create();
    syncvm_allow_attach(vm);
    syncvm_set_max_heap(vm, (size_t)1 << 30);
    cr_assert(syncvm_register_native(vm, "keepGoing", "bool()", keep_going, NULL));
    cr_assert(syncvm_load_file(vm, "tests/vm/tools/debug/busy.sasm") && syncvm_run(vm, status),
              "%s", syncvm_error(vm));
    syncvm_destroy(vm);
    return NULL;
}

Test(attach, a_thousand_sessions_some_cut_short_leave_a_busy_programs_result_right)
{
    const char *pid = text_of("%d", (int)getpid());
    scratch_path(""); /* This sets the folder for sockets. */
    int status = -1;
    pthread_t host;
    cr_assert_eq(pthread_create(&host, NULL, host_busy_program, &status), 0);
    while (!has_begun)
        usleep(1000);

    const char *const *commands = WORDS("!syncblk -all", "~*e!clrstack -a", "!dumpheap -stat",
                                        "!dlk", "!handle 0 f", "!threads", "~*e k");
    int sessions = getenv("SYNCVM_NEVER_FREES") ? 100 : 1000;
    for (int session = 0; session < sessions; session++) {
        bool is_cut_short = session % 4 == 3;
        Child debugger = start_syncvm("attach", pid, "-c", commands[session % 7], "-c",
                                      is_cut_short ? "g" : "!locks");
        if (is_cut_short) {
            usleep((useconds_t)(session * 37 % 8000)); /* At any stage, from starting up to `g`. */
            child_stop(debugger);
        } else {
            debugger = child_wait(debugger);
            cr_assert(debugger.status == 0 && strstr(debugger.output, "thread 4 (work)"), "%s%s",
                      debugger.output, debugger.errors);
        }
    }
    may_stop = true;
    pthread_join(host, NULL);
    cr_assert_eq(status, 42);
}

Test(attach, dv_analyze_and_the_log_work_and_what_needs_probes_is_refused)
{
    Child program = start_contention("--spin=0");
    const char *syncvm = realpath(built("syncvm"), NULL);
    cr_assert_eq(chdir(scratch_path("")), 0);
    Child client = child_wait(child_start((Conditions){.program = syncvm},
                                          WORDS("attach", pid_of(&program), "-c", ".logopen", "-c",
                                                "!analyze; ~1e dv; ba gate-4; g-")));
    const char *const *parts =
        WORDS("Blocked: a lock is held up by thread 1 (main)", "waits to enter gate",
              "Next: '~0e !clrstack'", "no parameter or local", "need probes",
              "a run that can be repeated");
    assert_in_order(client.output, parts);
    assert_in_order(read_file(scratch_path("syncvm.log")), parts);
    free((void *)syncvm);
    child_stop(program);
}
