/* process.c: the functions that JavaScript calls; see vm/tools/web/process/launch.ts.
 *
 * A worker receives messages only while none of our code is running. So process_resume runs the
 * threads for a short while, and then asks to be called again.
 */
#include <emscripten.h>
#include <signal.h>
#include <sys/stat.h>

#include "vm/tools/web/posix/browser.h"
#include "vm/tools/web/posix/descriptor.h"
#include "vm/tools/web/posix/green_thread.h"

#define MAIN_STACK_BYTES ((size_t)8 * 1024 * 1024)
#define BUSY_NS          (30 * NS_PER_MS)

int syncvm_main(int count, char **words); /* The `main` of vm/tools/cli/main.c. */

EMSCRIPTEN_KEEPALIVE void process_resume(void);
EMSCRIPTEN_KEEPALIVE void process_add_input(const char *bytes, size_t length);
EMSCRIPTEN_KEEPALIVE void process_end_input(void);
EMSCRIPTEN_KEEPALIVE void process_interrupt(void);

static int word_count;

static void *run_command(void *words)
{
    browser_exit(syncvm_main(word_count, words));
    return NULL;
}

/* It only makes the first thread, which runs at the first process_resume. */
int main(int count, char **words)
{
    umask(S_IWGRP | S_IWOTH); /* Emscripten's own would make files that cannot be read. */
    word_count = count;
    return green_thread_start(run_command, words, MAIN_STACK_BYTES) ? 0 : 1;
}

void process_resume(void)
{
    Deadline next = green_thread_run_all(green_thread_now_ns() + BUSY_NS);
    int64_t now = green_thread_now_ns();
    browser_resume_after(next == DEADLINE_NEVER ? -1
                         : next > now           ? (double)(next - now) / (double)NS_PER_MS
                                                : 0);
}

void process_add_input(const char *bytes, size_t length)
{
    descriptor_add_input(bytes, length);
}

void process_end_input(void)
{
    descriptor_end_input();
}

void process_interrupt(void)
{
    raise(SIGINT);
}
