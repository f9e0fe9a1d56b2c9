/* runtime.h: the state of the running program, in the one global `runtime`.
 *
 * vm/state/ holds the structures of a running program, and almost no behaviour. Every later folder
 * of vm/ reads or changes them.
 *
 *     runtime.h        the options of a run, and whether it is ending
 *     program.h        the loaded module: method tables, statics, strings and functions
 *     code.h           a method as the interpreter runs it; chains.h adds the superinstructions
 *     thread.h         one managed thread
 *     thread_list.h    all live threads, and the lock that guards their shared fields
 *     system_limits.h  the memory and the CPUs that the process may use
 *
 * A process has one runtime, because the collector's heap and signals belong to the whole process.
 * vm/run.h has the calls that open and close it.
 */
#ifndef VM_STATE_RUNTIME_H
#define VM_STATE_RUNTIME_H

#include "gc/heap.h"
#include "vm/state/program.h"
#include "vm/state/thread.h"

/* The exit statuses that the runtime itself gives. */
enum {
    STATUS_FAILED = 1,  /* An unhandled exception, a failed assertion or a stack overflow. */
    STATUS_REFUSED = 2, /* Wrong usage, or input that cannot be run. */
    STATUS_DEADLOCK = 3,
};

typedef enum { STREAM_OUTPUT, STREAM_ERROR } Stream;

/* What the program wants to read: a line, a key that is echoed, or a key that is not. */
typedef enum { INPUT_LINE, INPUT_KEY, INPUT_HIDDEN_KEY } InputKind;
typedef enum { INPUT_READ, INPUT_NOT_YET, INPUT_ENDED } InputResult;

/* A copy for vm/builtins/array.c. The arrays are of one type, and both ranges lie within them. */
typedef struct {
    Object *source, *target;
    int64_t from, to, count;
    bool is_target_new; /* No other thread can reach it yet. */
} ElementCopy;

/* What the command line, the REPL or a C host chooses for a run. */
typedef struct {
    /* How threads start, sleep and read the clock; see sync/host.h. */
    Host host;
    size_t max_heap_bytes;              /* 0 for half of the memory that the process may use. */
    const Collector *precise_collector; /* Or NULL; see heap_open. */
    const struct Native *natives;
    char *const *arguments; /* The program's own, ending in NULL; or NULL for none. */
    /* True in the REPL: a failing thread ends only itself, and a lock cycle gets no warning. */
    bool is_interactive;
    void (*on_exit)(void);     /* The REPL's Environment.Exit. The thread list is locked. */
    bool shows_library_frames; /* Stack traces keep the frames inside the class library. */

    /* Receives all output, as UTF-8, from one thread at a time for each stream. If it returns false
     * for the program's own output, the thread that printed fails. */
    bool (*write)(void *context, Stream stream, const char *text, size_t length);
    /* Makes the thread give up any `write` that it is blocked in; or NULL. Once the program has
     * ended, it is called every few milliseconds for each thread that has yet to stop. */
    void (*cancel_writes)(pthread_t thread);
    /* Supplies the program's input; or NULL, for none. It must return soon, with INPUT_NOT_YET if
     * need be, so that the reading thread can notice the end of the program. */
    InputResult (*read)(InputKind kind, Buffer *line);
    void *context;

    /* Lets a tool watch every instruction; or NULL. Each thread calls it before each instruction,
     * with its `ip`, `fp` and stack top saved. If it returns false, that thread fails. */
    bool (*observer)(Thread *self, const Instruction *instruction);
    /* Makes a copy in place of the builtins' own loop, so that a scheduler can switch threads
     * part-way through; or NULL. It is used only with an observer. If it returns false, the thread
     * fails. */
    bool (*copy_elements)(Thread *self, ElementCopy copy);
} RuntimeOptions;

/* Why a thread offers to stop in the debugger: a `break`, a fatal failure, or a replay's hang. */
typedef enum { TRAP_BREAK, TRAP_FAILURE, TRAP_HANG } Trap;

typedef struct {
    RuntimeOptions options;
    Program program;
    int result;           /* What main returned. */
    uint32_t blocks_peak; /* The most sync blocks in use at once; set by runtime_close. */

    /* The thread list's lock guards these. */
    bool is_ending; /* Any threads that are left have been told to stop. */
    bool has_failed;
    int ending_status; /* The exit status. Once every thread has ended, it needs no lock. */
    /* Set by a debugger, or NULL. It is called with the thread list locked, and may keep the thread
     * stopped. */
    void (*on_trap)(Thread *self, Trap trap);
    /* Set by a tool, or NULL. It is called in place of heap_collect, with the world stopped. */
    void (*collect)(Thread *self);
} Runtime;

extern Runtime runtime;

#endif
