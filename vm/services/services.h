/* services.h: the instructions that are ordinary C functions, outside the interpreter's loop.
 *
 * A service finds its arguments in `values`, deepest first, and leaves any result in values[0].
 * They stay on the managed stack while it runs, which keeps their objects alive even through a
 * long wait. It may block, allocate and collect, but only while they are as it found them: whoever
 * stops the thread reads them by the verifier's types.
 *
 * It returns true to go on. False means that it has thrown; or, if there is no exception, that
 * the program is ending.
 */
#ifndef VM_SERVICES_SERVICES_H
#define VM_SERVICES_SERVICES_H

#include "bytecode/support/number.h"
#include "vm/state/thread.h"

typedef bool Service(Thread *self, Value *values, const Instruction *instruction);

/* Each has entries for its own instructions, and NULL for the rest. */
extern Service *const object_services[OPCODE_COUNT]; /* service_object.c */
extern Service *const thread_services[OPCODE_COUNT]; /* service_thread.c */
extern Service *const ref_services[OPCODE_COUNT];    /* service_ref.c */

/* Leaves a new object as the result. Returns false for NULL: its allocation has thrown. */
static inline bool service_return_object(Value *values, Object *result)
{
    values[0].object = result;
    return result != NULL;
}

/* Where a ref leads; see service_ref.c. */
typedef struct {
    void *address;
    size_t size;
} Target;

const Type *target_type(const Instruction *instruction); /* Of one that goes through a ref. */
Target target_of(Value ref, const Type *type);
int64_t target_load(Target target);

/* What the builtins share with the instructions that they resemble. */
bool service_format(Thread *self, Value *result, TypeKind kind, Value number, NumberFormat format);
bool service_fail_assertion(Thread *self, const uint16_t *message, size_t length);
bool service_join(Thread *self, Value *values, int64_t timeout_ms);

#endif
