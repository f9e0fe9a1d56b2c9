/* heap_walk.c: a breadth-first walk, whose list of sightings is also its queue.
 *
 * It marks objects with the header bit that .NET reserves for its collector, and clears the marks
 * before it returns. That is relaxed, since no other thread is running. A glance marks nothing: it
 * may meet an object many times, and only its limit keeps it from going round in circles.
 */
#include "vm/inspect/heap_walk.h"

#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"

#define LONGEST_PATH    6 /* Steps; the middle of a longer one is left out. */
#define LONGEST_LITERAL 40

typedef enum {
    VIA_STATIC,
    VIA_LITERAL,
    VIA_LOCAL,
    VIA_OPERAND,
    VIA_THREAD,
    VIA_FIELD,
    VIA_ELEMENT
} Via;

typedef struct {
    Object *object;
    Via via;
    uint32_t index; /* Of an element, or the id of a thread. */
    union {
        size_t holder;        /* The sighting of the object that has the field or element. */
        const Method *method; /* The one whose frame it is in. */
    };
    const Variable *variable;
} ReachedObject;

static const ReachedObject *sighting_at(const HeapWalk *walk, size_t index)
{
    return (const ReachedObject *)walk->sightings.bytes + index;
}

size_t heap_walk_count(const HeapWalk *walk)
{
    return walk->sightings.length / sizeof(ReachedObject);
}

Object *heap_walk_object(const HeapWalk *walk, size_t index)
{
    return sighting_at(walk, index)->object;
}

size_t heap_walk_find(const HeapWalk *walk, const void *address)
{
    size_t index = 0;
    while (index < heap_walk_count(walk) && heap_walk_object(walk, index) != address)
        index++;
    return index;
}

static bool has_found(const HeapWalk *walk)
{
    return heap_walk_count(walk) > 0 &&
           heap_walk_object(walk, heap_walk_count(walk) - 1) == walk->wanted;
}

static bool is_over(const HeapWalk *walk)
{
    return walk->wanted && (walk->looks_left == 0 || has_found(walk));
}

static bool may_look(HeapWalk *walk)
{
    if (is_over(walk))
        return false;
    walk->looks_left -= walk->wanted != NULL;
    return true;
}

static void sight(HeapWalk *walk, const Type *type, Value value, ReachedObject sighting)
{
    if (!type_is_reference(type) || !may_look(walk) || !value.object)
        return;
    sighting.object = value.object;
    if (walk->wanted) {
        buffer_add(&walk->sightings, &sighting, sizeof sighting);
        return;
    }
    Header *header = object_header(value.object);
    if (header_load(header) & HEADER_GC_RESERVED)
        return;
    buffer_add(&walk->sightings, &sighting, sizeof sighting);
    if (!walk->sightings.failed)
        atomic_fetch_or_explicit(header, HEADER_GC_RESERVED, memory_order_relaxed);
}

static void look_inside(HeapWalk *walk, size_t holder)
{
    const Object *object = heap_walk_object(walk, holder);
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY && type_is_reference(type->element)) {
        const Cell *elements = array_elements(object);
        for (uint32_t i = 0; i < array_length(object) && !is_over(walk); i++)
            sight(walk, type->element, cell_load(&elements[i]),
                  (ReachedObject){.via = VIA_ELEMENT, .index = i, .holder = holder});
    }
    if (type->kind == TYPE_THREAD) {
        const ThreadObject *thread = (const ThreadObject *)object;
        ReachedObject part = {.via = VIA_THREAD, .index = thread->id};
        sight(walk, type, cell_load(&thread->name), part);
        sight(walk, type, cell_load(&thread->job), part);
    }
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            sight(walk, field->type, cell_load(&object->fields[program_field_position(field)]),
                  (ReachedObject){.via = VIA_FIELD, .holder = holder, .variable = field});
        }
    }
}

/* Follows everything that has been sighted from `*done` on, and all that it leads to. */
static void follow(HeapWalk *walk, size_t *done)
{
    for (; *done < heap_walk_count(walk); ++*done)
        if (!is_over(walk))
            look_inside(walk, *done);
}

/* Each gives better names than the next. One thread's `from` may well be another's `to`. */
typedef enum { OWN_LOCALS, OWN_PARAMETERS, LIBRARY_LOCALS, UNNAMED_VALUES } Pass;

static void sight_frame(HeapWalk *walk, const Frame *frame, Pass pass)
{
    bool named = pass != UNNAMED_VALUES;
    const Function *function = op_function(frame->op);
    const Method *method = function->method;
    if (named && method_is_library(method) != (pass == LIBRARY_LOCALS))
        return;
    ReachedObject sighting = {.via = VIA_OPERAND, .method = method};
    for (uint32_t i = 0; i < method->locals.count; i++) {
        const Variable *local = sighting.variable = method->locals.items[i];
        sighting.via = local->flags & VARIABLE_GENERATED ? VIA_OPERAND : VIA_LOCAL;
        bool is_due = pass != (i < method->parameter_count ? OWN_LOCALS : OWN_PARAMETERS);
        if (is_due && named == (sighting.via == VIA_LOCAL))
            sight(walk, local->type, frame->slots[i], sighting);
    }
    sighting.via = VIA_OPERAND;
    for (const Stack *entry = op_instruction(frame->op)->stack; !named && entry->depth > 0;
         entry = entry->below) {
        const Value *slot = frame->slots + function->operand_slot + entry->depth - 1;
        if (slot < frame->top)
            sight(walk, entry->type, *slot, sighting);
    }
}

static void sight_frames(HeapWalk *walk, const Thread *thread, Pass pass)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame) && may_look(walk);
         frame_to_caller(&frame))
        sight_frame(walk, &frame, pass);
    if (pass == UNNAMED_VALUES) {
        ReachedObject sighting = {.via = VIA_THREAD, .index = thread->sync.id};
        const Type *any = module_builtin(runtime.program.module, TYPE_OBJECT);
        sight(walk, any, (Value){.object = (Object *)thread->object}, sighting);
        sight(walk, any, (Value){.object = thread->exception}, sighting);
    }
}

static void sight_statics(HeapWalk *walk)
{
    const Variables *statics = &runtime.program.module->statics;
    for (uint32_t i = 0; i < statics->count && !is_over(walk); i++)
        sight(walk, statics->items[i]->type, cell_load(runtime.program.statics.items[i]),
              (ReachedObject){.via = VIA_STATIC, .variable = statics->items[i]});
}

static void sight_literals(HeapWalk *walk)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->literals.count && !is_over(walk); i++)
        sight(walk, module_builtin(program->module, TYPE_STRING),
              (Value){.object = program->literals.items[i]}, (ReachedObject){.via = VIA_LITERAL});
}

/* The roots that give the best names go first. */
HeapWalk heap_walk_all(void)
{
    HeapWalk walk = {0};
    size_t done = 0;
    sight_statics(&walk);
    follow(&walk, &done);
    sight_literals(&walk);
    for (Pass pass = OWN_LOCALS; pass <= UNNAMED_VALUES; pass++) {
        for (uint32_t i = 0; i < thread_list_count(); i++)
            sight_frames(&walk, thread_list_at(i), pass);
        follow(&walk, &done);
    }

    for (size_t i = 0; i < done; i++)
        atomic_fetch_and_explicit(object_header(heap_walk_object(&walk, i)), ~HEADER_GC_RESERVED,
                                  memory_order_relaxed);
    return walk;
}

HeapWalk heap_bounded_walk(const Thread *self, const Object *wanted, size_t looks)
{
    HeapWalk walk = {.wanted = wanted, .looks_left = looks};
    size_t done = 0;
    if (object_type(wanted)->kind == TYPE_STRING)
        sight_literals(&walk);
    sight_statics(&walk);
    follow(&walk, &done);

    /* A sleeper's frames keep still, and so do everyone's where threads take turns. */
    for (Pass pass = OWN_LOCALS; pass <= OWN_PARAMETERS; pass++) {
        walk.looks_left = looks;
        for (uint32_t i = 0; i < thread_list_count() && may_look(&walk); i++)
            if (thread_list_at(i) == self || thread_list_at(i)->wait || host.is_deterministic)
                sight_frames(&walk, thread_list_at(i), pass);
        follow(&walk, &done);
    }
    return walk;
}

void heap_walk_free(HeapWalk *walk)
{
    buffer_free(&walk->sightings);
}

static void write_root(Buffer *out, const ReachedObject *root, PathStyle style)
{
    if (root->via == VIA_LITERAL) {
        value_text_write_quoted(out, root->object, LONGEST_LITERAL);
    } else if (root->via == VIA_STATIC) {
        const char *name = root->variable->name;
        span_write(out, style == PATH_FULL ? name_as_written(name) : name_without_class(name));
    } else if (root->via == VIA_THREAD) {
        if (style == PATH_FULL)
            buffer_printf(out, "thread %u's ", root->index);
        buffer_add_text(out, type_name(object_type(root->object)).text);
    } else {
        if (style == PATH_FULL) {
            span_write(out, name_as_written(root->method->name));
            buffer_add_text(out, "'s ");
        }
        span_write(
            out, name_as_written(root->via == VIA_LOCAL ? root->variable->name : "unnamed value"));
    }
}

bool heap_walk_write_path(Buffer *out, const HeapWalk *walk, size_t index, PathStyle style)
{
    const ReachedObject *steps[LONGEST_PATH];
    size_t count = 0;
    const ReachedObject *at = sighting_at(walk, index);
    if (style == PATH_LAST_FIELD && at->via == VIA_FIELD) {
        span_write(out, name_as_written(at->variable->name));
        return true;
    }
    for (; at->via == VIA_FIELD || at->via == VIA_ELEMENT; at = sighting_at(walk, at->holder))
        if (count++ < LONGEST_PATH)
            steps[count - 1] = at;

    if (at->via == VIA_OPERAND && count == 0)
        return false;
    write_root(out, at, style);
    if (count > LONGEST_PATH) {
        buffer_printf(out, ".(%zu steps)", count - LONGEST_PATH);
        count = LONGEST_PATH;
    }
    while (count-- > 0) {
        if (steps[count]->via == VIA_ELEMENT) {
            buffer_printf(out, "[%u]", steps[count]->index);
        } else if (!steps[count]->variable->owner->is_cell) {
            buffer_add_char(out, '.');
            span_write(out, name_as_written(steps[count]->variable->name));
        }
    }
    return true;
}
