/* builtin.h: the natives that the runtime itself supplies, on which the class library stands.
 *
 * Any script may declare one, as `.native int syncvm.Length(string s)`, so each must be safe for
 * whatever its signature lets through. Stored modules call them by name: a row never changes.
 *
 * A builtin runs as a service does (services.h).
 */
#ifndef VM_BUILTINS_BUILTIN_H
#define VM_BUILTINS_BUILTIN_H

#include "vm/state/thread.h"

/* What a builtin has to do with other threads, or with the world outside the program. A tool that
 * chooses the schedule needs to know. Where a thread is meant, it is the first argument. */
typedef enum {
    EFFECT_NONE,
    EFFECT_TAKES_ID,
    EFFECT_USES_NAME,
    EFFECT_USES_BACKGROUND,
    EFFECT_JOINS,
    EFFECT_ASKS_IF_ALIVE,
    EFFECT_TAKES_INTERRUPT,
    EFFECT_ON_ALL_THREADS, /* It depends on how far the others have come, or it ends them. */
    EFFECT_SPINS,
    EFFECT_FAILS,
    EFFECT_READS_CLOCK,
    EFFECT_READS_INPUT,
    EFFECT_NEEDS_COLLECTOR,
} BuiltinEffect;

typedef struct Builtin {
    const char *name; /* Without the "syncvm." */
    const char *signature;
    bool (*function)(Thread *self, Value *values);
    uint32_t needed; /* This many of its first arguments must not be null. */
    BuiltinEffect effect;
} Builtin;

/* Each ends in a row with no name. */
extern const Builtin text_builtins[], thread_builtins[], heap_builtins[], system_builtins[];

/* Returns NULL for any other method. */
const Builtin *builtin_for(const Method *method);

bool builtin_call(const Builtin *builtin, Thread *self, Value *values);

#endif
