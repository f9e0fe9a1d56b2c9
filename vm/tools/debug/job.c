/* job.c: finding a thread's job on its stack, and naming a job for the program's method in it. */
#include "vm/tools/debug/job.h"

#include "vm/state/program.h"

#define MOST_FRAMES 200u
#define MOST_LEVELS 4u /* Of delegates that only call other delegates. */

/* For a frame of the pool's method that takes a job off the queue: the job, if a local has it. */
static const Object *job_being_taken(const Frame *frame)
{
    const Method *method = op_function(frame->op)->method;
    const Object *pool = described_this(frame);
    const Variable *queue = pool ? described_field(object_type(pool), VARIABLE_WORK_QUEUE) : NULL;
    for (uint32_t i = method->parameter_count; queue && i < method->locals.count; i++)
        if (method->locals.items[i]->type == queue->type && frame->slots[i].object)
            return frame->slots[i].object;
    return NULL;
}

/* One job may run another, as a timer's does the async method that awaits it. The answer is the one
 * that has called the outermost of the program's methods. */
const Object *job_of(const Thread *thread, const Object *known)
{
    if (thread->sync.id == MAIN_THREAD_ID)
        return NULL;
    const Object *job = NULL;
    uint32_t count = 0;
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame)) {
        const Method *method = op_function(frame.op)->method;
        if (++count > MOST_FRAMES)
            return known;
        if (!method_is_library(method))
            job = NULL;
        else if (!job && (method->flags & METHOD_RUNS_WORK))
            job = described_this(&frame);
        else if (method->flags & METHOD_AWAITS_WORK)
            job = job_being_taken(&frame);
    }
    return job;
}

/* The method itself, if it is the program's. If the compiler made it, to forward a delegate's call
 * or to start an async method, the program's method that it leads to. Otherwise NULL. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_LEVELS bounds the depth. */
static const Method *own_method_behind(const Method *method, uint32_t level)
{
    if (!method || !method_is_library(method))
        return method;
    for (uint32_t i = 0; !method->place.line && level < MOST_LEVELS && i < method->length; i++) {
        const Instruction *at = &method->code[i];
        const Method *next = NULL;
        if (opcode_info[at->opcode].operand == OPERAND_METHOD)
            next = at->method;
        else if (at->opcode == OP_NEWOBJ && described_is_async(at->type))
            next = described_closure_method(at->type);
        if ((next = own_method_behind(next, level + 1)))
            return next;
    }
    return NULL;
}

/* The program's method that a job or a delegate will run, or NULL. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_LEVELS bounds the depth. */
static const Method *find_code(const Object *object, uint32_t level)
{
    const Method *code = described_closure_method(object_type(object));
    const Method *own = own_method_behind(code, 0);
    if (own || level == MOST_LEVELS || (level > 0 && !code))
        return own;
    for (const Type *type = object_type(object); type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            const Object *held = cell_load(&object->fields[program_field_position(field)]).object;
            /* A job's links to other jobs have the type of a base of its own class. */
            bool is_link = field->type->base && type_fits(object_type(object), field->type);
            if (!type_is_reference(field->type) || !held || is_link)
                continue;
            /* A delegate of the library's that completes a task runs what awaits that task. */
            const Object *next =
                code ? described_value(held, VARIABLE_SELF_WHEN_DONE).object : NULL;
            if ((own = find_code(next ? next : held, level + 1)))
                return own;
        }
    }
    return NULL;
}

void job_write_name(Buffer *out, const Object *job)
{
    const Method *code = find_code(job, 0);
    if (!code) {
        buffer_add_text(out, "a job of the library's");
        return;
    }
    const Type *class = code->parameter_count > 0 ? code->locals.items[0]->type : NULL;
    class = described_class(described_is_async(class) ? class : object_type(job));
    buffer_printf(out, "the %s %.*s", class ? class->noun : "callback",
                  SPAN_ARGS(name_as_written(code->name)));
}

void job_name_thread(Thread *thread)
{
    const Object *job = thread->object ? cell_load(&thread->object->job).object : NULL;
    const Method *code = job ? find_code(job, 0) : NULL;
    if (code)
        thread->name = code->name;
}
