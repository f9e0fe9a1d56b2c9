/* mutator.h: a thread as the collector sees it: a stack of values, and cells to allocate from.
 *
 * "Mutator" is the usual word for a thread that changes the heap. A *cell* here is a free piece of
 * the heap with room for one small object; it is not the Cell of object.h, which holds a field.
 */
#ifndef GC_MUTATOR_H
#define GC_MUTATOR_H

#include "gc/object.h"

#define MUTATOR_CELL_STEP    16u
#define MUTATOR_LARGEST_CELL 128u

/* It must be in memory that the collector scans (see heap.h), so that its cells are kept. */
typedef struct Mutator {
    /* Zeroed cells of each size, linked through their first word. The thread has them to
     * itself, so that most allocations take no lock. */
    void *free_cells[MUTATOR_LARGEST_CELL / MUTATOR_CELL_STEP + 1];

    Value *stack;
    size_t stack_slots;
    /* The end of the values in use. A running interpreter does not keep it up to date, and then
     * the whole stack is scanned, old values and all. */
    const Value *top;
    atomic_bool top_is_exact;

    struct Mutator *next, *previous; /* The collector's list. */
} Mutator;

/* Gives a zeroed mutator its stack. Returns false if there is no memory. */
bool mutator_init(Mutator *mutator, size_t stack_slots);
/* Accepts one whose mutator_init failed or was never called. */
void mutator_destroy(Mutator *mutator);

/* Moves the stack, and `top` with it, to a larger place. Returns false if there is no memory. */
bool mutator_grow_stack(Mutator *self, size_t stack_slots);

/* Release pairs with the acquire in the collector's scan: if it sees true, it sees `top` too. */
static inline void mutator_trust_top(Mutator *self, bool is_exact)
{
    atomic_store_explicit(&self->top_is_exact, is_exact, memory_order_release);
    /* The collector may freeze us with a signal at any instruction. So the compiler must not move
     * a later write to the stack to before the moment when `top` stops being exact. */
    atomic_signal_fence(memory_order_seq_cst);
}

static inline size_t mutator_size_class(size_t size)
{
    return (size + MUTATOR_CELL_STEP - 1) / MUTATOR_CELL_STEP;
}

static inline Object *mutator_make_object(void *zeroed_memory, const MethodTable *table)
{
    Object *object = (Object *)((char *)zeroed_memory + OBJECT_PREFIX_BYTES);
    object->table = table;
    return object;
}

/* The fast path of allocation. Returns NULL if the thread has no cell of that size at hand. */
static inline Object *mutator_take_cell(Mutator *self, const MethodTable *table, size_t size)
{
    if (size > MUTATOR_LARGEST_CELL)
        return NULL;
    void **list = &self->free_cells[mutator_size_class(size)];
    void **cell = *list;
    if (!cell)
        return NULL;
    *list = *cell;
    /* Clear the link last. Otherwise a collection in between would free the rest of the list. */
    atomic_signal_fence(memory_order_seq_cst);
    *cell = NULL;
    return mutator_make_object(cell, table);
}

#endif
