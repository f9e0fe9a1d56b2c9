/* described.h: what a blocked thread waits for, in the program's own terms.
 *
 * The class library builds its semaphores, tasks and the like on monitors, so to the runtime a
 * thread that waits for one just waits for a pulse. The library says the rest with attributes,
 * which bytecode/csharp/library/System/Native.cs lists. An object is *described* if its class, or a
 * base of that, has a Type.noun. Flags on its fields say which is its private monitor, or
 * *gate*, which threads hold it, and which other objects it waits for:
 *
 *     thread 1 -> task -> async method -> task -> semaphore -> thread 2
 *
 * A .sbc file can put any flag on any field, so nothing here trusts a field to have the right type.
 */
#ifndef VM_INSPECT_DESCRIBED_H
#define VM_INSPECT_DESCRIBED_H

#include "vm/inspect/frame.h"

/* The type itself or its nearest base, if that has a noun; otherwise NULL. */
const Type *described_class(const Type *type);

/* The first field that has this VariableFlag, or NULL; and an object's value of it, or 0. */
const Variable *described_field(const Type *class, uint32_t flag);
Value described_value(const Object *object, uint32_t flag);
/* The field of this name that the class itself declares, or NULL. */
const Variable *described_field_named(const Type *class, Span name);

/* Writes Type.state, with the values of fields in place of its {holes}: "0 of 2 free". */
void described_write_state(Buffer *out, const Object *object);

/* Whether an object of this class is one call of an async method. */
bool described_is_async(const Type *class);
/* The method that a closure of this class runs: a lambda or an async method's body; or NULL. */
const Method *described_closure_method(const Type *class);
/* The same for an object, but NULL unless it is a call of an async method. */
const Method *described_async_body(const Object *object);

/* Threads. Each must keep still, as frame.h says. */

/* The frame's `this`, or NULL. */
const Object *described_this(const Frame *frame);
/* The described object whose method the program has called, or NULL if the thread is in none. */
const Object *described_awaited_by(const Thread *thread);
/* Whether the thread serves the library, as a pool thread does, and is between jobs. */
bool described_is_idle(const Thread *thread);
/* Whether the thread is running this task or async method. */
bool described_is_running(const Thread *thread, const Object *job);

/* Whether it is a task that has completed. */
bool described_is_done(const Object *object);

#define MOST_DEPENDENCIES 48u

/* A described object, or a thread that holds one. */
typedef struct {
    const Object *object; /* NULL for a thread. */
    uint32_t holder;      /* The thread's id; 0 for an object. */
    bool is_repeat;       /* The object is earlier in the list too, and only that has children. */
    size_t parent;        /* The index of the object that waits for this one, or that it holds. */
} Dependency;

/* A tree in preorder, so each item comes after its parent. */
typedef struct {
    Dependency items[MOST_DEPENDENCIES];
    size_t count;
    bool is_cut_short;
} Dependencies;

/* Lists `root` and all that it waits for; or nothing, if it is NULL. A task that only stands for
 * one other object, such as its async method, is replaced by that one. */
void described_list_dependencies(Dependencies *all, const Object *root);

/* That other object, or the object that it stands for in turn; or `object` itself. */
const Object *described_source_of(const Object *object);

#endif
