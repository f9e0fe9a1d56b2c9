/* services.h: *services*: the instructions that are ordinary C functions, outside the interpreter's
 * loop.
 *
 * vm/services/ has the instructions that can block, allocate or take more than a few lines, and the
 * helpers that they share. Only `spawn` and `start` are elsewhere, in interpreter/thread_start.c.
 *
 *     thread.c     monitors, joining, sleeping and collecting: `monenter` is here
 *     object.c     new objects, casts, text, `throw` and `assert`
 *     ref.c        refs, and volatile and interlocked accesses
 *     native.h     calling a C host's function
 *     allocate.h   allocating, or else throwing OutOfMemoryException
 *     exception.h  throwing and catching; raise.h makes the runtime's own exceptions
 *
 * To add one, write a Service in the file of its subject, and list it in the table at the end of
 * that file.
 *
 * A service finds its arguments in `values`, deepest first, and leaves any result in values[0].
 * They stay on the managed stack while it runs, which keeps their objects alive even through a long
 * wait. It must not overwrite them before it blocks, allocates or collects, because a thread that
 * stops the world reads them as having the types that the verifier gave. Any other object
 * that it needs across an allocation must be in Thread.temporaries.
 *
 * It returns true to go on to the next instruction. False means that it has thrown; or, if
 * Thread.exception is NULL, that the thread must end.
 */
#ifndef VM_SERVICES_SERVICES_H
#define VM_SERVICES_SERVICES_H

#include "bytecode/support/number.h"
#include "vm/state/thread.h"

typedef bool Service(Thread *self, Value *values, const Instruction *instruction);

/* Each table is indexed by opcode, and holds NULL for an instruction that is not in its file. */
extern Service *const object_services[OPCODE_COUNT]; /* object.c */
extern Service *const thread_services[OPCODE_COUNT]; /* thread.c */
extern Service *const ref_services[OPCODE_COUNT];    /* ref.c */

/* Stores a newly allocated object as the service's result. If it is NULL, the allocation has
 * thrown, and this returns false. */
static inline bool service_return_object(Value *values, Object *result)
{
    values[0] = (Value){.object = result};
    return result != NULL;
}

/* The memory that a ref points to. These are in ref.c, and explore uses them too. */
typedef struct {
    void *address;
    size_t size;
} Target;

/* How far into a field or a static of this type a ref points. */
size_t ref_offset_in_cell(const Type *type);

/* The type that the instruction reads or writes through its ref. */
const Type *target_type(const Instruction *instruction);
Target target_of(Value ref, const Type *type);
int64_t target_load(Target target);
void target_store(Target target, int64_t value);
/* Runs an instruction that pops a ref. None can block or throw, so the state need not be saved. */
void ref_access(Value *values, Opcode opcode, const Type *type);

/* The bodies of `format`, `assert` and `join`, which some builtins (vm/builtins/) also need. Each
 * returns as a service does. */
bool service_format(Thread *self, Value *result, TypeKind kind, Value number, NumberFormat format);
bool service_fail_assertion(Thread *self, const uint16_t *message, size_t length);
bool service_join(Thread *self, Value *values, int64_t timeout_ms);

#endif
