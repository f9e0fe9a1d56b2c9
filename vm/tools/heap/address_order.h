/* address_order.h: sorting and searching by address. */
#ifndef VM_TOOLS_HEAP_ADDRESS_ORDER_H
#define VM_TOOLS_HEAP_ADDRESS_ORDER_H

#include <stdint.h>
#include <string.h>

/* Negative, zero or positive. C's own `<` is defined only within one array. */
static inline int address_order(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

/* For qsort and bsearch, on items that start with an address, as a pointer or a uintptr_t. */
static inline int compare_addresses(const void *left, const void *right)
{
    const void *a, *b;
    memcpy((void *)&a, left, sizeof a);
    memcpy((void *)&b, right, sizeof b);
    return address_order(a, b);
}

#endif
