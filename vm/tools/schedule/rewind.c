/* rewind.c: clearing the threads, the heap and the statics between two runs. */
#include "vm/tools/schedule/rewind.h"

#include "gc/heap.h"
#include "vm/run.h"

/* Relaxed: no thread is running. */
static void clear_header(Object *object)
{
    atomic_store_explicit(object_header(object), 0, memory_order_relaxed);
}

/* heap_rewind frees what a run has made. This undoes its changes to what the loader had made: the
 * statics, the literals' headers, and the exception that is kept for when memory runs out. */
static void rewind_loaded_objects(Program *program)
{
    for (uint32_t i = 0; i < program->statics.count; i++)
        cell_store(program->statics.items[i], (Value){0});
    for (uint32_t i = 0; i < program->literals.count; i++)
        clear_header(program->literals.items[i]);
    for (uint32_t i = 0; i < program->tables.count; i++)
        atomic_store_explicit(&program->tables.items[i]->has_finalizer, false,
                              memory_order_relaxed);
    clear_header(program->out_of_memory->exception);
    clear_header(program->out_of_memory->message);
    for (int field = 0; field <= EXCEPTION_TRACE_FIELD; field++)
        cell_store(&program->out_of_memory->exception->fields[field], (Value){0});
}

void runtime_rewind(void)
{
    runtime_finish();
    runtime_forget_threads();
    heap_rewind();
    rewind_loaded_objects(&runtime.program);
    runtime.is_ending = runtime.has_failed = false;
    runtime.result = runtime.ending_status = 0;
}
