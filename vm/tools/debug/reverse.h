/* reverse.h: finds the moment that `p-` or `g-` goes back to.
 *
 * Nothing is recorded as a program runs. To go back, control.c first repeats the run up to the
 * present, and shows each instruction to a ReverseSearch. It then repeats the run once more, up to
 * the moment that the search has found. A *moment* is a count of the instructions that all threads
 * have run.
 */
#ifndef VM_TOOLS_DEBUG_REVERSE_H
#define VM_TOOLS_DEBUG_REVERSE_H

#include "vm/tools/debug/command.h"

/* How far one call of a method has come. */
typedef struct {
    ptrdiff_t frame;         /* Its depth, as an offset into the stack. */
    const Instruction *last; /* The last one that it has begun, or NULL. */
    uint64_t line_start;     /* The moment at which it came to that instruction's line. */
} CallProgress;

typedef struct {
    RunMode mode;
    uint64_t present;

    /* For `g-`. */
    bool has_stop;
    uint64_t last_stop;

    /* For `p-`. The first four describe the current thread at the present moment. */
    uint32_t thread;
    ptrdiff_t frame;
    bool is_in_library;
    /* If it is in an async method, the object for that call, by its mark_sweep_serial_of; or 0. An
     * address would not do, since the object gets another in a repeated run. */
    uint64_t async_serial;
    MALLOC_VECTOR(CallProgress) calls; /* Those on that thread's stack, innermost last. */
    CallProgress async_call;           /* That call, which may move from thread to thread. */
} ReverseSearch;

/* `async_call` is the object for the call of an async method that the thread is in, or NULL. */
ReverseSearch reverse_start(RunMode mode, uint64_t present, const Thread *thread,
                            const Object *async_call);
/* The thread is about to run this instruction, at a moment before the present. */
void reverse_see_instruction(ReverseSearch *search, uint64_t moment, const Thread *thread,
                             const Instruction *instruction, const Object *async_call);
/* A watchpoint would have stopped the program at this moment. */
void reverse_see_stop(ReverseSearch *search, uint64_t moment);
/* Frees the search. Returns false if it has found nowhere to go back to. */
bool reverse_finish(ReverseSearch *search, uint64_t *moment);

#endif
