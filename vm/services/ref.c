/* ref.c: the services that make refs, and that read and write through them: plainly, as `volatile`,
 * or as Interlocked does. A service is an instruction written as a C function; see services.h.
 *
 * A ref is the address of a field, a static or an array element. It never points into a stack, so
 * it cannot dangle: while it is on a thread's stack, the collector keeps the object that it points
 * into.
 *
 * A field or a static fills a 64-bit Cell, but an array element has its natural size, and one ref
 * type must serve both. A bool or a char in a Cell is zero-extended, so its ref can point at just
 * the low bytes. An int in a Cell is sign-extended, so all 64 bits must be written. A ref to an
 * element of an int[] therefore has its lowest address bit set, to tell it from a ref to a Cell.
 * C11 does not define atomics of two sizes at one address, but x86 and 64-bit Arm both do.
 */
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"

#define NARROW_INT_TAG 1u

/* The size of a bool or a char; 0 for any other type. */
static size_t size_of_small(const Type *type)
{
    return type->kind == TYPE_BOOL   ? sizeof(uint8_t)
           : type->kind == TYPE_CHAR ? sizeof(uint16_t)
                                     : 0;
}

size_t ref_offset_in_cell(const Type *type)
{
    bool is_at_end = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && size_of_small(type);
    return is_at_end ? sizeof(Cell) - size_of_small(type) : 0;
}

/* ldsflda and ldelema. For ldflda there is an op, FIELD_ADDRESS. */
static bool do_address(Thread *self, Value *values, const Instruction *instruction)
{
    const Variable *variable = instruction->variable;
    if (instruction->opcode == OP_LDSFLDA) {
        values[0].integer = (intptr_t)((char *)runtime.program.statics.items[variable->index] +
                                       ref_offset_in_cell(variable->type));
        return true;
    }
    Object *object = values[0].object;
    if (!array_has_index(object, values[1].integer))
        return exception_raise_bad_index(self, object, values[1].integer);
    /* Through an Animal& into what is really a Cat[], a Dog could be stored with no check. */
    if (object_type(object) != instruction->stack->below->type)
        return exception_raise(self, EXCEPTION_ARRAY_TYPE_MISMATCH);
    size_t size = object->table->element_size;
    values[0].integer =
        (intptr_t)((char *)array_elements(object) + (size_t)values[1].integer * size +
                   (size == sizeof(int32_t) ? NARROW_INT_TAG : 0));
    return true;
}

/* The ref is the deepest of the values that the instruction pops; `pops` has a letter for each. */
const Type *target_type(const Instruction *instruction)
{
    const Stack *entry = instruction->stack;
    for (const char *letter = opcode_info[instruction->opcode].pops; letter[1]; letter++)
        entry = entry->below;
    return entry->type->element;
}

Target target_of(Value ref, const Type *type)
{
    uintptr_t address = (uintptr_t)ref.integer;
    if (type->kind == TYPE_INT && (address & NARROW_INT_TAG))
        return (Target){(void *)(address - NARROW_INT_TAG), sizeof(int32_t)};
    return (Target){(void *)address, size_of_small(type) ? size_of_small(type) : sizeof(Cell)};
}

/* Loads acquire and stores release, as a Cell's do (object.h), which is all that volatile asks. */
int64_t target_load(Target target)
{
#define AS_LOAD(name, type)          \
    if (target.size == sizeof(type)) \
        return atomic_load_explicit((_Atomic(type) *)target.address, memory_order_acquire);
    NARROW_ELEMENTS(AS_LOAD)
    return cell_load(target.address).integer;
}

void target_store(Target target, int64_t value)
{
#define AS_STORE(name, type)         \
    if (target.size == sizeof(type)) \
        atomic_store_explicit((_Atomic(type) *)target.address, (type)value, memory_order_release);
    NARROW_ELEMENTS(AS_STORE)
    AS_STORE(WIDE, int64_t)
}

/* Interlocked is a full barrier: no access may pass it in either direction. A sequentially
 * consistent compare-and-swap (CAS) promises that only for other sequentially consistent accesses,
 * so it takes a fence on each side. On x86, the CAS's lock prefix already is one. */
static void fence_around_swap(void)
{
#ifndef __x86_64__
    atomic_thread_fence(memory_order_seq_cst);
#endif
}

/* Stores `value` if the target holds `expected`, and returns what it held. Sequentially consistent,
 * and a full barrier, as Interlocked.CompareExchange is. */
static int64_t compare_and_swap(Target target, int64_t expected, int64_t value)
{
#define AS_SWAP(name, type)                                                                   \
    if (target.size == sizeof(type)) {                                                        \
        type found = (type)expected;                                                          \
        atomic_compare_exchange_strong((_Atomic(type) *)target.address, &found, (type)value); \
        expected = (int64_t)found;                                                            \
    }
    fence_around_swap();
    NARROW_ELEMENTS(AS_SWAP)
    AS_SWAP(WIDE, int64_t)
    fence_around_swap();
    return expected;
}

/* Interlocked.Add if `adds`, and otherwise Exchange. It is the usual CAS loop: read, compute, swap,
 * and try again if another thread wrote in between. */
static int64_t update(Target target, const Type *type, bool adds, int64_t operand)
{
    for (int64_t seen = target_load(target);;) {
        int64_t sum = (int64_t)((uint64_t)seen + (uint64_t)operand);
        int64_t next = !adds ? operand : type->kind == TYPE_INT ? (int32_t)sum : sum;
        int64_t found = compare_and_swap(target, seen, next);
        if (found == seen)
            return adds ? next : seen;
        seen = found;
    }
}

void ref_access(Value *values, Opcode opcode, const Type *type)
{
    Target target = target_of(values[0], type);
    switch (opcode) {
    case OP_LDIND:
    case OP_LDVOLATILE:
        values[0].integer = target_load(target);
        break;
    case OP_STIND:
    case OP_STVOLATILE:
        target_store(target, values[1].integer);
        break;
    case OP_ATOMICCAS: /* The operands are the ref, the new value and the expected value. */
        values[0].integer = compare_and_swap(target, values[2].integer, values[1].integer);
        break;
    default:
        values[0].integer = update(target, type, opcode == OP_ATOMICADD, values[1].integer);
    }
}

static bool do_fence(Thread *self, Value *values, const Instruction *instruction)
{
    (void)self, (void)values, (void)instruction;
    /* Sequentially consistent, so that a store before it is seen before a load after it is made. */
    atomic_thread_fence(memory_order_seq_cst);
    return true;
}

Service *const ref_services[OPCODE_COUNT] = {
    [OP_LDSFLDA] = do_address,
    [OP_LDELEMA] = do_address,
    [OP_FENCE] = do_fence,
};
