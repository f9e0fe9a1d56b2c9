/* support.c: scratch text, scratch files and child processes. */
#include "tests/support.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bytecode/load.h"
#include "vm/run.h"

#define MOST_WORDS 64
#define NOBODY     65534

static Arena kept;
static VECTOR(Module *) modules;
static const char *scratch_folder;

void test_start(void)
{
    alarm(TEST_TIMEOUT_SECONDS + 5);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void test_finish(void)
{
    if (scratch_folder)
        nftw(scratch_folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

void need_real_collector(void)
{
    if (getenv("SYNCVM_NEVER_FREES"))
        cr_skip_test("this needs a collector that frees");
}

char *text_kept(Buffer *buffer)
{
    cr_assert(!buffer->failed);
    char *text = arena_copy(&kept, buffer->bytes, buffer->length);
    buffer_free(buffer);
    return text;
}

char *text_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(&kept, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *text_repeated(const char *text, size_t times)
{
    Buffer all = {0};
    while (times-- > 0)
        buffer_add_text(&all, text);
    return text_kept(&all);
}

char *text_numbered(const char *format, int count)
{
    Buffer all = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&all, format, i, i + 1);
    return text_kept(&all);
}

size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

void assert_contains(const char *text, const char *part)
{
    assert_in_order(text, WORDS(part));
}

void assert_in_order(const char *text, const char *const *parts)
{
    for (const char *at = text; *parts; at += strlen(*parts++)) {
        at = strstr(at, *parts);
        cr_assert(at, "no \"%s\", or not in its place, in:\n%s", *parts, text);
    }
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    cr_assert(file, "cannot open %s", path);
    Buffer contents = {0};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&contents, block, count);
    fclose(file);
    return text_kept(&contents);
}

char *scratch_path(const char *name)
{
    if (!scratch_folder) {
        const char *parent = getenv("TMPDIR");
        scratch_folder = mkdtemp(text_of("%s/syncvm-test-XXXXXX", parent ? parent : "/tmp"));
        cr_assert(scratch_folder, "cannot make a scratch folder");
        setenv("XDG_RUNTIME_DIR", scratch_folder, 1); /* Children keep their sockets here, */
        setenv("HOME", scratch_folder, 1);            /* and their history. */
    }
    return text_of("%s/%s", scratch_folder, name);
}

char *scratch_bytes(const char *name, const void *bytes, size_t length)
{
    char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
    return path;
}

char *scratch_text(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}

char *scratch_script(const char *text)
{
    return scratch_text("script.sasm", text);
}

Module *load_bytes(const char *name, const void *bytes, size_t length, Diagnostic *error)
{
    static Sources sources; /* They hold the later errors, so they are kept until the next call. */
    sources_free(&sources);
    sources.name = name;
    Module *module = sources_add(&sources, name, (Span){bytes, length}, error)
                         ? load_module(&sources, error)
                         : NULL;
    VECTOR_PUSH(&kept, modules, module);
    return module;
}

void forget_modules(void)
{
    while (modules.count > 0)
        module_free(modules.items[--modules.count]);
}

Module *must_assemble(const char *text)
{
    Diagnostic error = {0};
    Module *module = load_bytes("script.sasm", text, strlen(text), &error);
    cr_assert(module, "line %u: %s", error.place.line, error.message);
    return module;
}

int run_here(Module *module, const RuntimeOptions *options)
{
    if (runtime_open(module, options))
        runtime_start_main();
    return runtime_close();
}

char *built(const char *name)
{
    const char *folder = getenv("SYNCVM_BUILD");
    return text_of("%s/%s", folder ? folder : "build", name);
}

static void redirect(int descriptor, const char *path, int flags)
{
    int file = open(path, flags);
    if (file < 0 || dup2(file, descriptor) < 0)
        _exit(126);
    close(file);
}

static void cap(int resource, rlim_t limit)
{
    if (setrlimit(resource, &(struct rlimit){limit, limit}) != 0)
        _exit(126);
}

static void impose(Conditions conditions)
{
#ifdef __linux__
    if (conditions.on_one_cpu) {
        cpu_set_t cpus;
        CPU_ZERO(&cpus);
        CPU_SET(sched_getcpu(), &cpus);
        sched_setaffinity(0, sizeof cpus, &cpus);
    }
#endif
    if (conditions.descriptor_limit) {
        for (int descriptor = STDERR_FILENO + 1; descriptor < 256; descriptor++)
            close(descriptor);
        cap(RLIMIT_NOFILE, (rlim_t)conditions.descriptor_limit);
    }
    /* RLIMIT_AS would also count what malloc only reserves, which grows with the number of CPUs. So
     * would the stacks of Boehm's helpers. */
    if (conditions.megabytes && !getenv("SYNCVM_NEVER_FREES")) {
        setenv("GC_MARKERS", "1", 1);
        cap(RLIMIT_DATA, (rlim_t)conditions.megabytes << 20);
    }
    if (conditions.cpu_seconds && !getenv("SYNCVM_NEVER_FREES"))
        cap(RLIMIT_CPU, (rlim_t)conditions.cpu_seconds);
    if (conditions.has_no_threads) {
        if (geteuid() == 0 && setuid(NOBODY) != 0) /* The limit does not bind root. */
            _exit(126);
        cap(RLIMIT_NPROC, 0);
    }
    alarm(TEST_TIMEOUT_SECONDS - 5); /* It survives exec, so no child outlives its test. */
}

Child child_start(Conditions conditions, const char *const *words)
{
    static int serial;
    const char *argv[MOST_WORDS + 2] = {conditions.program ? conditions.program : built("syncvm")};
    for (int i = 0; words[i]; i++) {
        cr_assert(i < MOST_WORDS);
        argv[i + 1] = words[i];
    }
    serial++;
    Child child = {.output_path = scratch_bytes(text_of("output-%d", serial), "", 0),
                   .error_path = scratch_bytes(text_of("errors-%d", serial), "", 0)};
    const char *input_path = conditions.input_from ? conditions.input_from : "/dev/null";
    child.pid = fork();
    cr_assert(child.pid >= 0);
    if (child.pid == 0) {
        redirect(STDIN_FILENO, input_path, O_RDONLY);
        redirect(STDOUT_FILENO, conditions.output_to ? conditions.output_to : child.output_path,
                 O_WRONLY);
        redirect(STDERR_FILENO, child.error_path, O_WRONLY);
        if (conditions.terminal)
            setsid();
        for (int stream = STDIN_FILENO; conditions.terminal && stream <= STDERR_FILENO; stream++)
            redirect(stream, conditions.terminal, O_RDWR);
        impose(conditions);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    return child;
}

Child child_wait(Child child)
{
    int status;
    struct rusage usage;
    while (wait4(child.pid, &status, 0, &usage) < 0)
        cr_assert(errno == EINTR);
    child.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    child.peak_kilobytes = usage.ru_maxrss;
    child.output = read_file(child.output_path);
    child.errors = read_file(child.error_path);
    return child;
}

Child child_fed(const char *input, const char *const *words)
{
    return child_wait(child_start(
        (Conditions){.input_from = scratch_bytes("input", input, strlen(input))}, words));
}

static bool has_ended(const Child *child)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

void child_await_text(const Child *child, const char *path, const char *text)
{
    for (;;) {
        bool ended = has_ended(child);
        if (strstr(read_file(path), text))
            return;
        cr_assert(!ended, "it ended without \"%s\":\n%s", text, read_file(child->error_path));
        usleep(1000);
    }
}

Child child_stop(Child child)
{
    kill(child.pid, SIGKILL);
    child = child_wait(child);
    cr_assert_eq(child.status, 128 + SIGKILL, "it had ended with status %d:\n%s", child.status,
                 child.errors);
    return child;
}

char *with_addresses_masked(const char *text)
{
    Buffer masked = {0};
    while (*text) {
        size_t digits = strspn(text, "0123456789abcdef");
        buffer_add(&masked, digits > 8 ? "ADDRESS" : text, digits > 8 ? 7 : digits + !digits);
        text += digits + !digits;
    }
    return text_kept(&masked);
}

char *word_after(const char *text, const char *marker)
{
    assert_contains(text, marker);
    const char *start = strstr(text, marker) + strlen(marker);
    start += strspn(start, " ");
    return text_of("%.*s", (int)strcspn(start, " ,)\n"), start);
}

long statistic(const Child *child, const char *name)
{
    const char *line = strstr(text_of("\n%s", child->errors), text_of("\n%s: ", name));
    cr_assert(line, "no statistic %s in:\n%s", name, child->errors);
    return strtol(strchr(line, ':') + 1, NULL, 10);
}
