/* builtin.h: *builtins*: the `syncvm.*` native methods, which the runtime itself supplies.
 *
 * vm/builtins/ has what the C# class library cannot write in C#, a file for each subject. Each file
 * ends in a table of its builtins.
 *
 *     text.c          strings, boxes, type names and exception texts
 *     number.c        the bits, digits and functions of floating-point numbers
 *     thread.c        the properties of a Thread
 *     array.c         copying elements
 *     heap.c          finalizers, weak references and the heap's counters
 *     system.c        input, output, the terminal, the clock and exiting
 *     native_check.h  checking a module's .native declarations before it runs
 *
 * Any script may declare a builtin, as `.native int syncvm.Length(string s)`, so each must be safe
 * for any arguments that fit its signature. Compiled .sbc files call them by name, so a builtin's
 * name and signature never change once released.
 *
 * A builtin takes its arguments and returns as a service does; see vm/services/services.h.
 */
#ifndef VM_BUILTINS_BUILTIN_H
#define VM_BUILTINS_BUILTIN_H

#include "vm/state/thread.h"

/* How a builtin interacts with other threads, or with the world outside the program. `syncvm
 * explore` needs this to know where a switch of threads can matter. An effect on a thread is on the
 * builtin's first argument. */
typedef enum {
    EFFECT_NONE,
    EFFECT_TAKES_ID,          /* It uses up the next thread id. */
    EFFECT_IDENTIFIES_CALLER, /* It gives the caller's own Thread. */
    EFFECT_HINTS,             /* It tells `explore` of the class library's next steps. */
    EFFECT_USES_NAME,         /* It reads or sets Thread.Name. */
    EFFECT_USES_BACKGROUND,   /* Likewise Thread.IsBackground. */
    EFFECT_JOINS,
    EFFECT_ASKS_IF_ALIVE,
    EFFECT_TAKES_INTERRUPT,
    EFFECT_ON_ALL_THREADS, /* It depends on how far the others have come, or it ends them. */
    EFFECT_SPINS,
    EFFECT_FAILS, /* It fails an assertion. */
    EFFECT_READS_CLOCK,
    EFFECT_READS_INPUT,
    EFFECT_NEEDS_COLLECTOR,
    EFFECT_TAKES_FINALIZABLE,
} BuiltinEffect;

typedef struct Builtin {
    const char *name; /* Without the "syncvm." */
    const char *signature;
    bool (*function)(Thread *self, Value *values);
    uint32_t non_null_count; /* This many of its first arguments are checked not to be null. */
    BuiltinEffect effect;
} Builtin;

/* Defines a builtin that cannot fail. It stores `result` in that member of values[0]. */
#define DEFINE_BUILTIN(function, member, result)      \
    static bool function(Thread *self, Value *values) \
    {                                                 \
        (void)self;                                   \
        values[0] = (Value){.member = (result)};      \
        return true;                                  \
    }

/* Each table ends in a row with no name. */
extern const Builtin text_builtins[], number_builtins[], thread_builtins[], array_builtins[],
    heap_builtins[], system_builtins[];

/* Returns the builtin that a `.native syncvm.NAME` stands for; NULL for any other method. */
const Builtin *builtin_for(const Method *method);

/* Throws NullReferenceException for a null that the builtin does not take, or else calls it. */
bool builtin_call(const Builtin *builtin, Thread *self, Value *values);

#endif
