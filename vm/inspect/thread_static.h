/* thread_static.h: reading one thread's copy of a [ThreadStatic] field.
 *
 * Thread.statics leads to a linked list, with an object for each such field that the thread used.
 * bytecode/csharp/library/System/Threading/ThreadStatics.cs declares their class.
 */
#ifndef VM_INSPECT_THREAD_STATIC_H
#define VM_INSPECT_THREAD_STATIC_H

#include "vm/inspect/value_text.h"
#include "vm/state/program.h"

/* The positions of its fields. */
enum { THREAD_STATIC_CLASS, THREAD_STATIC_NAME, THREAD_STATIC_NEXT, THREAD_STATIC_VALUE };

/* Whether it is an object of that list. A .sbc file can claim anything, so all is checked. */
static inline bool thread_static_is_valid(const Object *object)
{
    const Type *type = object ? object_type(object) : NULL;
    if (!type || type->display != DISPLAY_THREAD_STATIC || type->fields.count != 1 ||
        type->base->fields.count != THREAD_STATIC_VALUE ||
        program_field_position(type->fields.items[0]) != THREAD_STATIC_VALUE)
        return false;
    Variable *const *fields = type->base->fields.items;
    for (int i = THREAD_STATIC_CLASS; i <= THREAD_STATIC_NAME; i++)
        if (fields[i]->type->kind != TYPE_STRING || !cell_load(&object->fields[i]).object)
            return false;
    return type_is_reference(fields[THREAD_STATIC_NEXT]->type);
}

static inline void thread_static_write_name(Buffer *out, const Object *object, bool with_class)
{
    if (with_class) {
        value_text_write_string(out, cell_load(&object->fields[THREAD_STATIC_CLASS]).object);
        buffer_add_char(out, '.');
    }
    value_text_write_string(out, cell_load(&object->fields[THREAD_STATIC_NAME]).object);
}

#endif
