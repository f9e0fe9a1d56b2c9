/* runtime.h: a program's run, from start to end. This is the way into vm/.
 *
 * A process has one runtime, because the collector's heap and signals are the process's. It can
 * run one program after another. It never prints or exits by itself: all text goes to `write`,
 * and however a program ends, every managed thread has stopped when runtime_close returns.
 */
#ifndef VM_RUNTIME_H
#define VM_RUNTIME_H

#include "gc/heap.h"
#include "vm/program.h"
#include "vm/thread.h"

enum {
    STATUS_FAILED = 1,  /* An unhandled exception, a failed assertion or a stack overflow. */
    STATUS_REFUSED = 2, /* Wrong usage, or input that cannot be run. */
    STATUS_DEADLOCK = 3,
};

typedef enum { STREAM_OUTPUT, STREAM_ERROR } Stream;

typedef enum { INPUT_LINE, INPUT_KEY, INPUT_HIDDEN_KEY } InputKind;
typedef enum { INPUT_READ, INPUT_NOT_YET, INPUT_ENDED } InputResult;

typedef struct {
    Host host;
    size_t max_heap_bytes; /* 0 for the default. */
    const struct Native *natives;
    char *const *arguments; /* The program's own, ending in NULL; or NULL for none. */
    /* For a prompt: a thread that fails ends only itself, and cycles of waits get no warning. */
    bool is_interactive;

    /* Gets UTF-8, from one thread at a time for each stream. Returning false for
     * the program's own output is a failure of the thread that printed. */
    bool (*write)(void *context, Stream stream, const char *text, size_t length);
    /* If there is one, it gives the program's input. It must return soon, even with nothing read,
     * so that the thread can notice the end of the program. */
    InputResult (*read)(InputKind kind, Buffer *line);
    void *context;

    /* If there is one, the code is translated with probes, and each thread calls this before each
     * instruction, with its state saved. Returning false is a failure of that thread. */
    bool (*observer)(Thread *self, const Instruction *instruction);
} RuntimeOptions;

/* A run is these calls, in this order and from one thread. The first two return false if they have
 * reported a problem and ended the program; runtime_close is due in any case. */

/* Loads a verified module, whose natives have been checked. */
bool runtime_open(Module *module, const RuntimeOptions *options);
bool runtime_start_main(void);
/* Returns false once every thread has ended; or true, once, when it has reported a deadlock. */
bool runtime_wait(void);
/* Waits until every thread has ended, and ends them at a deadlock. */
void runtime_finish(void);
/* Finishes, and returns the exit status. */
int runtime_close(void);

/* Under a deterministic host, this finishes, and makes all as it was after runtime_open. */
void runtime_rewind(void);

/* Makes every thread stop where it is, without running its finallys. The first status counts. */
void runtime_end(int status);

/* The exit status, once every thread has ended. */
int runtime_status(void);

/* The counters of the present or the last run, as "name: value" lines. */
void runtime_write_stats(Buffer *out);

/* The rest is for vm/ and its tools. */

typedef enum { TRAP_BREAK, TRAP_FAILURE } Trap;

typedef struct {
    RuntimeOptions options;
    Program program;
    HeapMark loaded;      /* What runtime_rewind goes back to. */
    int result;           /* What main returned. */
    uint32_t blocks_peak; /* Once it is closed. */

    /* The roster's lock guards these. */
    bool is_ending; /* Any threads that are left have been told to stop. */
    bool has_failed;
    int ending_status;
    /* A debugger's, which may hold the thread. It is called with the roster locked. */
    void (*on_trap)(Thread *self, Trap trap);
} Runtime;

extern Runtime runtime;

/* What follows a report that there was no memory to finish. */
extern const char runtime_lost_report[];

/* As runtime_end, but the program has not failed. The roster must be locked. */
void runtime_exit(int status);

/* Hands the text to `write`, and frees it. */
bool runtime_write(Stream stream, Buffer *text);

/* The rest are for a running thread, with its state saved. */

/* As runtime_write. Returns false if the thread must end, and once aborted, it writes nothing. */
bool runtime_print(Thread *self, Stream stream, Buffer *text);

/* Gives a debugger, if there is one, the chance to stop here. */
void runtime_trap(Thread *self, Trap trap);

/* Prints the report, and then traps. */
void runtime_report_failure(Thread *self, Buffer *report);

#endif
