/* builtin.h: the natives that the runtime itself supplies, on which the class library stands.
 *
 * Any script may declare one, as `.native int syncvm.Length(string s)`, so each must be safe for
 * whatever its signature lets through. Stored modules call them by name: a row never changes.
 *
 * A builtin runs as a service does (services.h).
 */
#ifndef VM_BUILTIN_H
#define VM_BUILTIN_H

#include "vm/thread.h"

typedef struct Builtin {
    const char *name; /* Without the "syncvm." */
    const char *signature;
    bool (*function)(Thread *self, Value *values);
    uint32_t needed; /* This many of its first arguments must not be null. */
} Builtin;

/* Each ends in a row with no name. */
extern const Builtin text_builtins[], thread_builtins[], heap_builtins[], system_builtins[];

/* Returns NULL for any other method. */
const Builtin *builtin_for(const Method *method);

bool builtin_call(const Builtin *builtin, Thread *self, Value *values);

#endif
