/* interior.c: linear and binary search for the object that an address lies in. */
#include "vm/tools/heap/interior.h"

#include "bytecode/support/malloc_vector.h"
#include "vm/tools/heap/address_order.h"

/* Every object, by address; or none, until the collection that is under way needs them. */
static MALLOC_VECTOR(const Object *) sorted;

static uintptr_t start_of(const Object *object)
{
    return (uintptr_t)object - OBJECT_PREFIX_BYTES;
}

bool interior_is_in(const Object *object, const void *address)
{
    return (uintptr_t)address - start_of(object) < mark_sweep_size_of(object);
}

const Object *interior_search(const void *address, size_t *work)
{
    const Object *object = mark_sweep_older(NULL);
    for (; object && !interior_is_in(object, address); ++*work)
        object = mark_sweep_older(object);
    return object;
}

/* 0 if the address lies in the object, negative if it is below, and positive if it is above. */
static int compare_with_object(const void *address, const void *entry)
{
    const Object *object = *(const Object *const *)entry;
    return (uintptr_t)address < start_of(object) ? -1 : !interior_is_in(object, address);
}

static const Object *find(const void *address)
{
    if (sorted.count == 0) {
        for (const Object *each = mark_sweep_older(NULL); each; each = mark_sweep_older(each))
            MALLOC_VECTOR_PUSH(sorted, each);
        if (sorted.count > 0)
            qsort((void *)sorted.items, sorted.count, sizeof(Object *), compare_addresses);
    }
    if (sorted.failed || sorted.count == 0)
        return interior_search(address, &(size_t){0});
    const Object *const *found = (const Object *const *)bsearch(
        address, (const void *)sorted.items, sorted.count, sizeof(Object *), compare_with_object);
    return found ? *found : NULL;
}

void interior_mark(const void *address)
{
    mark_sweep_mark(find(address));
}

bool interior_is_unreachable(const void *address)
{
    const Object *object = find(address);
    return object && mark_sweep_mark_of(object) != REACHABLE;
}

void interior_end_collection(void)
{
    MALLOC_VECTOR_FREE(sorted);
}
