/* allocate.h: making objects on behalf of a script.
 *
 * If the heap is full even after a collection at a safepoint, these throw OutOfMemoryException
 * and return NULL. The thread's state must be saved.
 */
#ifndef VM_SERVICES_ALLOCATE_H
#define VM_SERVICES_ALLOCATE_H

#include "vm/state/thread.h"

/* For a value type, this is a box. */
Object *allocate_object(Thread *self, const Type *type);

/* `type` is that of the array, or string. `length` is not negative. */
Object *allocate_array(Thread *self, const Type *type, int64_t length);

Object *allocate_string(Thread *self, Span utf8);
/* The same, from text that may have failed. Frees it. */
Object *allocate_string_from(Thread *self, Buffer *text);

/* Throws OutOfMemoryException, even if there is no room for one. Returns false. */
bool allocate_throw_out_of_memory(Thread *self);

#endif
