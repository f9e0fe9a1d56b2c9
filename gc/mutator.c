/* mutator.c: the list of value stacks, which changes only while no collection can read it. */
#include "gc/mutator.h"

#include <stdlib.h>
#include <string.h>

#include "gc/collector.h"

static Mutator *mutators;

static void link_in(void *context)
{
    Mutator *mutator = context;
    mutator->next = mutators;
    if (mutators)
        mutators->previous = mutator;
    mutators = mutator;
}

static void link_out(void *context)
{
    Mutator *mutator = context;
    *(mutator->previous ? &mutator->previous->next : &mutators) = mutator->next;
    if (mutator->next)
        mutator->next->previous = mutator->previous;
}

bool mutator_init(Mutator *mutator, size_t stack_slots)
{
    mutator->top = mutator->stack = calloc(stack_slots, sizeof(Value));
    if (!mutator->stack)
        return false;
    mutator->stack_slots = stack_slots;
    collector->between_collections(link_in, mutator);
    return true;
}

void mutator_destroy(Mutator *mutator)
{
    if (mutator->stack)
        collector->between_collections(link_out, mutator);
    free(mutator->stack);
}

typedef struct {
    Mutator *mutator;
    Value *stack;
    size_t stack_slots;
} Move;

static void switch_stacks(void *context)
{
    const Move *move = context;
    Mutator *mutator = move->mutator;
    mutator->top = move->stack + (mutator->top - mutator->stack);
    mutator->stack = move->stack;
    mutator->stack_slots = move->stack_slots;
}

bool mutator_grow_stack(Mutator *self, size_t stack_slots)
{
    Value *old = self->stack;
    Move move = {self, calloc(stack_slots, sizeof(Value)), stack_slots};
    if (!move.stack)
        return false;
    memcpy(move.stack, old, self->stack_slots * sizeof(Value));
    collector->between_collections(switch_stacks, &move);
    free(old);
    return true;
}

void mutator_scan_stacks(void (*scan)(const Value *start, const Value *end))
{
    for (const Mutator *mutator = mutators; mutator; mutator = mutator->next) {
        /* Acquire pairs with the release in mutator_trust_top. */
        bool is_exact = atomic_load_explicit(&mutator->top_is_exact, memory_order_acquire);
        scan(mutator->stack, is_exact ? mutator->top : mutator->stack + mutator->stack_slots);
    }
}
