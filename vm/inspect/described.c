/* described.c: reading the class library's descriptions of its semaphores, tasks and the like. */
#include "vm/inspect/described.h"

#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"

#define REFERENCE_FLAGS                                                                          \
    (VARIABLE_DEPENDS_ON | VARIABLE_SELF_WHEN_DONE | VARIABLE_UNOBSERVED | VARIABLE_WORK_QUEUE | \
     VARIABLE_GATE | VARIABLE_THIS)

/* Objects may depend on each other in a cycle, so only this many links are followed in a row. */
#define MOST_LINKS 100u

const Type *described_class(const Type *type)
{
    while (type && !type->noun)
        type = type->base;
    return type;
}

static bool has_flag(const Variable *variable, uint32_t flag)
{
    return (variable->flags & flag) &&
           type_is_reference(variable->type) == !!(flag & REFERENCE_FLAGS);
}

static Value load(const Object *object, const Variable *field)
{
    return cell_load(&object->fields[program_field_position(field)]);
}

const Variable *described_field(const Type *class, uint32_t flag)
{
    for (; class; class = class->base)
        for (uint32_t i = 0; i < class->fields.count; i++)
            if (has_flag(class->fields.items[i], flag))
                return class->fields.items[i];
    return NULL;
}

Value described_value(const Object *object, uint32_t flag)
{
    const Variable *field = described_field(object_type(object), flag);
    return field ? load(object, field) : (Value){0};
}

const Variable *described_field_named(const Type *class, Span name)
{
    for (uint32_t i = 0; i < class->fields.count; i++)
        if (span_equals(name, class->fields.items[i]->name))
            return class->fields.items[i];
    return NULL;
}

/* A hole is some text, if any, and then a field's name: "{count}" or "{ of maxCount}". It is left
 * out if the field holds int.MaxValue, which means that there is no limit. */
static void write_hole(Buffer *out, const Object *object, Span hole)
{
    size_t start = hole.length;
    while (start > 0 && hole.start[start - 1] != ' ')
        start--;
    const Variable *field = described_field_named(described_class(object_type(object)),
                                                  (Span){hole.start + start, hole.length - start});
    if (!field || load(object, field).integer == INT32_MAX)
        return;
    buffer_add(out, hole.start, start);
    const char *member = named_numbers_find(&field->type->members, load(object, field).integer);
    if (member)
        buffer_add_text(out, member);
    else
        value_text_write(out, field->type, load(object, field));
}

void described_write_state(Buffer *out, const Object *object)
{
    const Type *class = described_class(object_type(object));
    for (Span rest = span_of(class ? class->state : ""); rest.length > 0;) {
        span_write(out, span_take_until(&rest, "{"));
        if (span_take_char(&rest, '{'))
            write_hole(out, object, span_take_until(&rest, "}"));
        span_take_char(&rest, '}');
    }
}

/* Async methods */

bool described_is_async(const Type *class)
{
    return described_field(class, VARIABLE_RESUME_LINE) && described_class(class);
}

const Method *described_closure_method(const Type *class)
{
    const Module *module = runtime.program.module;
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        const Variable *first = method->parameter_count > 0 ? method->locals.items[0] : NULL;
        if (first && first->type == class && (first->flags & VARIABLE_INTERNAL))
            return method;
    }
    return NULL;
}

const Method *described_async_body(const Object *object)
{
    const Type *class = object_type(object);
    return described_is_async(class) ? described_closure_method(class) : NULL;
}

/* Threads */

static const Method *method_of(const Frame *frame)
{
    return op_function(frame->op)->method;
}

const Object *described_this(const Frame *frame)
{
    const Method *method = method_of(frame);
    bool has_this = method->parameter_count > 0 && has_flag(method->locals.items[0], VARIABLE_THIS);
    return has_this ? frame->slots[0].object : NULL;
}

/* Whether the frame is part of a call that the program, or a job, has made into the library. */
static bool is_in_call(const Frame *frame)
{
    return frame_exists(frame) && method_is_library(method_of(frame)) &&
           !(method_of(frame)->flags & METHOD_RUNS_WORK);
}

/* One described class may be built on another. The outermost is the one that the program used. */
const Object *described_awaited_by(const Thread *thread)
{
    const Object *outermost = NULL;
    for (Frame frame = frame_innermost(thread); is_in_call(&frame); frame_to_caller(&frame)) {
        const Object *object = described_this(&frame);
        if (object && described_class(object_type(object)))
            outermost = object;
    }
    return outermost;
}

bool described_is_idle(const Thread *thread)
{
    for (Frame frame = frame_innermost(thread); is_in_call(&frame); frame_to_caller(&frame))
        if (method_of(&frame)->flags & METHOD_AWAITS_WORK)
            return true;
    return false;
}

bool described_is_running(const Thread *thread, const Object *job)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        if ((method_of(&frame)->flags & METHOD_RUNS_WORK) && described_this(&frame) == job)
            return true;
    return false;
}

/* Dependencies */

bool described_is_done(const Object *object)
{
    return described_value(object, VARIABLE_SELF_WHEN_DONE).object == object;
}

const Object *described_source_of(const Object *object)
{
    for (uint32_t links = 0; links < MOST_LINKS; links++) {
        const Object *source = described_value(object, VARIABLE_DEPENDS_ON).object;
        if (!source || !described_class(object_type(source)) || described_is_done(source) ||
            !described_field(object_type(object), VARIABLE_SELF_WHEN_DONE))
            break;
        object = source;
    }
    return object;
}

static bool add(Dependencies *all, Dependency item)
{
    all->is_cut_short |= all->count == MOST_DEPENDENCIES;
    if (!all->is_cut_short)
        all->items[all->count++] = item;
    return !all->is_cut_short;
}

/* What is not described itself, such as an array or a node of a list, is part of item `parent`.
 * `links` counts how many such parts have led here. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_LINKS and the size of the list bound the depth. */
static void visit(Dependencies *all, const Object *object, size_t parent, uint32_t links)
{
    if (!object || all->is_cut_short || (all->count > 0 && described_is_done(object)))
        return;
    if (described_class(object_type(object))) {
        Dependency item = {object = described_source_of(object), .parent = parent};
        for (size_t i = 0; i < all->count; i++)
            item.is_repeat |= all->items[i].object == object;
        parent = all->count;
        if (!add(all, item) || item.is_repeat)
            return;
    } else if (++links > MOST_LINKS) {
        all->is_cut_short = true;
    }
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY && type_is_reference(type->element))
        for (int64_t i = 0; i < array_length(object); i++)
            visit(all, cell_load((const Cell *)array_elements(object) + i).object, parent, links);
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            Value value = load(object, field);
            if (has_flag(field, VARIABLE_HOLDER) && (uint32_t)value.integer)
                add(all, (Dependency){.holder = (uint32_t)value.integer, .parent = parent});
            else if (has_flag(field, VARIABLE_DEPENDS_ON))
                visit(all, value.object, parent, links);
        }
    }
}

void described_list_dependencies(Dependencies *all, const Object *root)
{
    all->count = 0;
    all->is_cut_short = false;
    visit(all, root, 0, 0);
}
