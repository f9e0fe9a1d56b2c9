/* virtual.h: virtual method tables (vtables): for each class, the functions that `callvirt` runs on
 * its objects.
 *
 * A table starts as a copy of the base class's. The class's overrides replace entries, and its own
 * virtual methods are added at the end. So a method has the same slot in every subclass.
 *
 *     Shape    | Shape.Area  | Shape.Name |
 *     Square   | Square.Area | Shape.Name | Square.Side |
 *
 * An interface's method cannot have one slot like that, since unrelated classes implement it. So
 * each class also has a small hash table from interface methods to functions, with linear probing.
 * It is at most half full, so the first entry that is tried is usually the right one.
 */
#ifndef VM_INTERPRETER_VIRTUAL_H
#define VM_INTERPRETER_VIRTUAL_H

#include "vm/state/program.h"

/* The entry that has this interface method, or else the empty one where it belongs. */
static inline const InterfaceEntry *virtual_find_entry(const InterfaceEntry *entries, uint32_t mask,
                                                       const Function *interface_method)
{
    for (uint32_t i = interface_method->virtual_slot;; i++) {
        const InterfaceEntry *entry = &entries[i & mask];
        if (__builtin_expect(entry->interface_method == interface_method, true) ||
            !entry->interface_method)
            return entry;
    }
}

/* Brings the tables up to date with the module. If memory runs out, it has changed none. */
void virtual_update_tables(Program *program);

#endif
