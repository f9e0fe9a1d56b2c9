/* allocate.h: allocating objects for the running program.
 *
 * If the heap is full even after a collection at a safepoint, these throw OutOfMemoryException and
 * return NULL. The thread's state must be saved.
 */
#ifndef VM_SERVICES_ALLOCATE_H
#define VM_SERVICES_ALLOCATE_H

#include "vm/state/thread.h"

/* Returns a zeroed object. For a value type such as int, the object is a box. */
Object *allocate_object(Thread *self, const Type *type);

/* `type` is the array's own type, or string. `length` is not negative. */
Object *allocate_array(Thread *self, const Type *type, int64_t length);

Object *allocate_string(Thread *self, Span utf8);
/* As allocate_string, but it frees the buffer, and throws if the buffer ran out of memory. */
Object *allocate_string_from(Thread *self, Buffer *text);

/* Throws OutOfMemoryException, even if there is no room for one. Returns false. */
bool allocate_throw_out_of_memory(Thread *self);

#endif
