/* allocate.c: allocating an object; and if the heap is full, collecting and trying once more.
 *
 * The collector has already collected by itself before it refuses. But it stops threads at any
 * instruction, so it had to treat their whole stacks as live. At a safepoint it knows how much of
 * each stack is in use, and may free more.
 */
#include "vm/services/allocate.h"

#include "bytecode/support/unicode.h"
#include "gc/heap.h"
#include "vm/services/exception.h"
#include "vm/state/runtime.h"
#include "vm/threads/finalizer.h"
#include "vm/threads/poll.h"

bool allocate_throw_out_of_memory(Thread *self)
{
    const OutOfMemory *reserve = runtime.program.out_of_memory;
    Object *exception = heap_new_object(&self->mutator, reserve->exception->table);
    if (!exception)
        exception = reserve->exception;
    cell_store(&exception->fields[EXCEPTION_MESSAGE_FIELD], (Value){.object = reserve->message});
    cell_store(&exception->fields[EXCEPTION_INNER_FIELD], (Value){.object = NULL});
    return exception_throw(self, exception);
}

static Object *try_allocate(Thread *self, const MethodTable *table, int64_t length)
{
    if (table->element_size == 0)
        return heap_new_object(&self->mutator, table);
    return length <= INT32_MAX ? heap_new_array(&self->mutator, table, (int32_t)length) : NULL;
}

Object *allocate_array(Thread *self, const Type *type, int64_t length)
{
    const MethodTable *table = program_table(&runtime.program, type);
    Object *object = try_allocate(self, table, length);
    finalizer_wake_if_needed(self); /* The allocation may have collected. */
    if (object)
        return object;
    thread_collect(self);
    object = try_allocate(self, table, length);
    if (!object)
        allocate_throw_out_of_memory(self);
    return object;
}

Object *allocate_object(Thread *self, const Type *type)
{
    return allocate_array(self, type, 0);
}

Object *allocate_string(Thread *self, Span utf8)
{
    Object *string = allocate_array(self, module_builtin(runtime.program.module, TYPE_STRING),
                                    (int64_t)utf8_to_utf16(utf8, NULL));
    if (string)
        utf8_to_utf16(utf8, array_elements(string));
    return string;
}

Object *allocate_string_from(Thread *self, Buffer *text)
{
    Object *string = NULL;
    if (text->failed)
        allocate_throw_out_of_memory(self);
    else
        string = allocate_string(self, span_in(text));
    buffer_free(text);
    return string;
}
