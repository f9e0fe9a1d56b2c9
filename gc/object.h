/* object.h: what an object looks like in memory. It is laid out as on 64-bit .NET.
 *
 *     -8        -4         0               8          16
 *     +---------+----------+---------------+----------+----------+-----
 *     | padding |  header  | method table  | field 0  | field 1  | ...
 *     +---------+----------+---------------+----------+----------+-----
 *                          ^
 *                          a reference points here
 *
 * Every field takes 8 bytes. In an array or a string, field 0 is the length, and the elements
 * follow it, each at its natural size.
 *
 * Programs race on purpose, so fields and elements are atomics: a race must not be undefined
 * behaviour in our C. Stores of 8 bytes release and loads acquire. That makes an object's type
 * and length visible before any reference to it, and is all that `volatile` asks for as well.
 * On x86 these are plain moves.
 */
#ifndef GC_OBJECT_H
#define GC_OBJECT_H

#include <stddef.h>

#include "sync/header.h"

typedef struct Object Object;

/* One slot of a frame. It has no tag: the verifier has proved which member each use reads.
 *
 * Values are copied and compared as integers. In WebAssembly a pointer fills only half of one, so
 * always store a pointer as a whole Value, `(Value){.object = o}`, which zeroes the other half. */
typedef union {
    int64_t integer; /* An int, sign-extended; a long; a char; a bool as 0 or 1. */
    double real;
    struct {
        union {
            Object *object;
            const struct Op *op; /* Where a call or a finally goes back to. */
        };
#if UINTPTR_MAX < UINT64_MAX
        uint32_t upper_half;
#endif
    };
} Value;

typedef _Atomic int64_t Cell; /* A Value that threads share: a field or a static. */

/* What a callvirt of one interface method runs; see vm/interpreter/virtual.h. */
typedef struct {
    const struct Function *interface_method, *function;
} InterfaceEntry;

/* One for each type. It is the CLR's name for what an object's first word points to. */
typedef struct {
    const struct Type *type; /* The VM's, as are the tables below; gc/ never looks inside. */
    uint32_t size;           /* In bytes, from the padding on, without any elements. */
    uint32_t element_size;   /* 0, except in arrays and strings. */
    bool holds_references;
    /* An object of this type has been registered for finalization. Relaxed: that object was
     * registered before its constructor ran, and so before any other thread could get it. */
    atomic_bool has_finalizer;
    /* What a callvirt runs; see vm/interpreter/virtual.h. */
    const struct Function *const *virtuals;
    const InterfaceEntry *interface_entries;
    uint32_t interface_mask; /* One less than their number, which is a power of 2. */
    /* The last type to which a cast of such an object succeeded, so that the next such cast needs
     * no search. Accesses are relaxed: any value that was ever stored here is still true. */
    _Atomic(const struct Type *) last_cast;
} MethodTable;

struct Object {
    const MethodTable *table;
    Cell fields[];
};

#define OBJECT_PREFIX_BYTES 8u /* The padding and the header. */
#define OBJECT_SIZE(field_count) \
    ((uint32_t)(OBJECT_PREFIX_BYTES + sizeof(Object) + (field_count) * sizeof(Cell)))

static inline Header *object_header(const Object *object)
{
    return (Header *)object - 1;
}

static inline Object *object_of_header(const Header *header)
{
    return (Object *)(header + 1);
}

static inline Value cell_load(const Cell *cell)
{
    return (Value){.integer = atomic_load_explicit(cell, memory_order_acquire)};
}

static inline void cell_store(Cell *cell, Value value)
{
    atomic_store_explicit(cell, value.integer, memory_order_release);
}

/* Relaxed: it was set before the reference was published, and never changes. */
static inline int64_t array_length(const Object *array)
{
    return atomic_load_explicit(&array->fields[0], memory_order_relaxed);
}

static inline bool array_has_index(const Object *array, int64_t index)
{
    return array && (uint64_t)index < (uint64_t)array_length(array);
}

/* `start` and `count` are ints, so their sum cannot overflow. */
static inline bool array_has_range(const Object *array, int64_t start, int64_t count)
{
    return start >= 0 && count >= 0 && start + count <= array_length(array);
}

static inline void *array_elements(const Object *array)
{
    return (void *)&array->fields[1];
}

#endif
