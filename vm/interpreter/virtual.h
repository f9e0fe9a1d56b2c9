/* virtual.h: virtual method tables (vtables): for each class, the functions that `callvirt` runs on
 * its objects.
 *
 * A table starts as a copy of the base class's. The class's overrides replace entries, and its own
 * virtual methods are added at the end. So a method has the same slot in every subclass.
 *
 *     Shape    | Shape.Area  | Shape.Name |
 *     Square   | Square.Area | Shape.Name | Square.Side |
 */
#ifndef VM_INTERPRETER_VIRTUAL_H
#define VM_INTERPRETER_VIRTUAL_H

#include "vm/state/program.h"

/* Updates the tables after the module has gained the types from index `first_type` on, and the
 * methods from `first_method` on. If memory runs out, it has changed nothing. */
void virtual_update_tables(Program *program, uint32_t first_type, uint32_t first_method,
                           Arena *scratch);

#endif
