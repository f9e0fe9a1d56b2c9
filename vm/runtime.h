/* runtime.h: running one program from start to end. This is the way into vm/.
 *
 * A process has one runtime, because the collector's heap and signals are the process's. It can
 * run one program after another. It never prints or exits by itself: all text goes to `write`,
 * and however a program ends, every managed thread has stopped when runtime_run returns.
 */
#ifndef VM_RUNTIME_H
#define VM_RUNTIME_H

#include "vm/program.h"
#include "vm/thread.h"

#define SYNCVM_VERSION "0.1.0"

enum {
    STATUS_FAILED = 1,  /* An unhandled exception, a failed assertion or a stack overflow. */
    STATUS_REFUSED = 2, /* Wrong usage, or input that cannot be run. */
    STATUS_DEADLOCK = 3,
};

typedef enum { STREAM_OUTPUT, STREAM_ERROR } Stream;
typedef enum { ON_DEADLOCK_EXIT, ON_DEADLOCK_WAIT } OnDeadlock;

typedef struct {
    Host host;
    size_t max_heap_bytes; /* 0 for the default. */
    OnDeadlock on_deadlock;

    /* Gets whole lines of UTF-8, from one thread at a time for each stream. Returning false for the
     * program's own output ends the program. */
    bool (*write)(void *context, Stream stream, const char *text, size_t length);
    void *context;

    /* If there is one, the code is translated with probes, and each thread calls this before each
     * instruction, with its state saved. Returning false ends the program. */
    bool (*observer)(Thread *self, const Instruction *instruction);
} RuntimeOptions;

/* Runs the verified module's main, and returns the exit status once every thread has ended. */
int runtime_run(Module *module, const RuntimeOptions *options);

/* The counters of the last run, as "name: value" lines. */
void runtime_write_stats(Buffer *out);

/* The rest is for vm/ itself. */

typedef struct {
    RuntimeOptions options;
    Program program;
    int result;           /* What main returned. */
    bool is_ending;       /* Early, that is. The roster's lock guards this, */
    int ending_status;    /* and this. */
    uint32_t blocks_peak; /* Of the last run. */
} Runtime;

extern Runtime runtime;

/* Makes every thread stop where it is, without running its finallys. The first status counts. */
void runtime_end(int status);

/* Hands the text to `write`, and frees it. */
bool runtime_write(Stream stream, Buffer *text);

/* The same for a running thread, which is safe meanwhile, since output can block for any length
 * of time. Returns false if the thread must end; once the program is ending, it writes nothing. */
bool runtime_print(Thread *self, Stream stream, Buffer *text);

#endif
