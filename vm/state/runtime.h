/* runtime.h: a program's run, from start to end. This is the way into vm/.
 *
 * A process has one runtime, because the collector's heap and signals are the process's. It can
 * run one program after another. It never prints or exits by itself: all text goes to `write`,
 * and however a program ends, every managed thread has stopped when runtime_close returns.
 */
#ifndef VM_STATE_RUNTIME_H
#define VM_STATE_RUNTIME_H

#include "gc/heap.h"
#include "vm/state/program.h"
#include "vm/state/thread.h"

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

typedef enum { TRAP_BREAK, TRAP_FAILURE } Trap;

typedef struct {
    RuntimeOptions options;
    Program program;
    HeapMark loaded;      /* What runtime_rewind goes back to. */
    int result;           /* What main returned. */
    uint32_t blocks_peak; /* Once it is closed. */

    /* The thread list's lock guards these. */
    bool is_ending; /* Any threads that are left have been told to stop. */
    bool has_failed;
    int ending_status;
    /* A debugger's, which may hold the thread. It is called with the thread list locked. */
    void (*on_trap)(Thread *self, Trap trap);
} Runtime;

extern Runtime runtime;

#endif
