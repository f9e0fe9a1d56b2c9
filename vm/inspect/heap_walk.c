/* heap_walk.c: a breadth-first search of the heap, and naming an object by the path that reached
 * it. A path starts at a *root*: a static, a string literal, or something that a thread holds. The
 * list of reached objects is also the queue of those whose fields are still to be visited.
 *
 * A full walk marks each object with the header bit that .NET reserves for its collector, and
 * clears the marks before it returns. Those accesses are relaxed, since no other thread is running.
 * A bounded walk searches for one object while other threads run, and has a budget of *looks*: each
 * reference or frame that it reads costs one. It must not write to headers, so it may meet an
 * object many times, and only the budget ends a cycle.
 */
#include "vm/inspect/heap_walk.h"

#include "vm/inspect/described.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/thread_static.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"

#define LONGEST_PATH    6 /* In steps. The middle of a longer path is left out. */
#define LONGEST_LITERAL 40

/* What refers to an object: a root, or a field or an element of another object. */
typedef enum {
    VIA_STATIC,
    VIA_LITERAL,
    VIA_LOCAL,
    VIA_OPERAND,
    VIA_THREAD,
    VIA_FIELD,
    VIA_ELEMENT
} Via;

/* An object, and the reference by which the walk first reached it. */
typedef struct ReachedObject {
    Object *object;
    Via via;
    bool is_hidden; /* The reference is a variable of a struct type. */
    uint32_t index; /* Of an element, or the id of a thread. */
    union {
        size_t holder;        /* The index of the object that has the field or element. */
        const Method *method; /* The one whose frame it is in. */
    };
    const Variable *variable;
} ReachedObject;

size_t heap_walk_count(const HeapWalk *walk)
{
    return walk->reached.count;
}

Object *heap_walk_object(const HeapWalk *walk, size_t index)
{
    return walk->reached.items[index].object;
}

bool heap_walk_is_hidden(const HeapWalk *walk, size_t index)
{
    return walk->reached.items[index].is_hidden;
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

/* Only a bounded walk ends early: when it has found its object, or has no looks left. */
static bool is_over(const HeapWalk *walk)
{
    return walk->wanted && (walk->looks_left == 0 || has_found(walk));
}

static bool spend_look(HeapWalk *walk)
{
    if (is_over(walk))
        return false;
    walk->looks_left -= walk->wanted != NULL;
    return true;
}

/* Adds the object that `value` refers to, if there is one and it has not been reached before. */
static void visit(HeapWalk *walk, const Type *type, Value value, ReachedObject how)
{
    if (!type_is_reference(type) || !spend_look(walk) || !value.object)
        return;
    how.object = value.object;
    how.is_hidden = type->is_struct;
    if (walk->wanted) {
        (void)MALLOC_VECTOR_PUSH(walk->reached, how);
        return;
    }
    Header *header = object_header(value.object);
    if (header_load(header) & HEADER_GC_RESERVED)
        return;
    if (MALLOC_VECTOR_PUSH(walk->reached, how))
        atomic_fetch_or_explicit(header, HEADER_GC_RESERVED, memory_order_relaxed);
}

static void visit_fields(HeapWalk *walk, size_t holder)
{
    const Object *object = heap_walk_object(walk, holder);
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY && type_is_reference(type->element)) {
        const Cell *elements = array_elements(object);
        for (uint32_t i = 0; i < array_length(object) && !is_over(walk); i++)
            visit(walk, type->element, cell_load(&elements[i]),
                  (ReachedObject){.via = VIA_ELEMENT, .index = i, .holder = holder});
    }
    if (type->kind == TYPE_THREAD) {
        const ThreadObject *thread = (const ThreadObject *)object;
        ReachedObject part = {.via = VIA_THREAD, .index = thread->id};
        visit(walk, type, cell_load(&thread->name), part);
        visit(walk, type, cell_load(&thread->job), part);
    }
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            visit(walk, field->type, cell_load(&object->fields[program_field_position(field)]),
                  (ReachedObject){.via = VIA_FIELD, .holder = holder, .variable = field});
        }
    }
}

/* Visits the fields of every reached object from index `*done` on, and of all that those lead
 * to. */
static void visit_queue(HeapWalk *walk, size_t *done)
{
    for (; *done < heap_walk_count(walk); ++*done)
        if (!is_over(walk))
            visit_fields(walk, *done);
}

/* Frames are searched in these passes, so that an object gets the most telling name that it has. A
 * local comes before a parameter because one thread's `from` may well be another's `to`. OWN means
 * the program's methods, as opposed to the class library's. */
typedef enum { OWN_LOCALS, OWN_PARAMETERS, LIBRARY_LOCALS, UNNAMED_VALUES } Pass;

static void visit_frame(HeapWalk *walk, const Frame *frame, Pass pass)
{
    bool named = pass != UNNAMED_VALUES;
    const Function *function = op_function(frame->op);
    const Method *method = function->method;
    if (named && method_is_library(method) != (pass == LIBRARY_LOCALS))
        return;
    ReachedObject how = {.via = VIA_OPERAND, .method = method};
    for (uint32_t i = 0; i < method->locals.count; i++) {
        const Variable *local = how.variable = method->locals.items[i];
        how.via = local->flags & VARIABLE_GENERATED ? VIA_OPERAND : VIA_LOCAL;
        bool is_in_pass = pass != (i < method->parameter_count ? OWN_LOCALS : OWN_PARAMETERS);
        if (is_in_pass && named == (how.via == VIA_LOCAL))
            visit(walk, local->type, frame->slots[i], how);
    }
    how.via = VIA_OPERAND;
    for (const Stack *entry = op_instruction(frame->op)->stack; !named && entry->depth > 0;
         entry = entry->below) {
        const Value *slot = frame->slots + function->operand_slot + entry->depth - 1;
        if (slot < frame->top)
            visit(walk, entry->type, *slot, how);
    }
}

static void visit_frames(HeapWalk *walk, const Thread *thread, Pass pass)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame) && spend_look(walk);
         frame_to_caller(&frame))
        visit_frame(walk, &frame, pass);
    if (pass == UNNAMED_VALUES) {
        ReachedObject how = {.via = VIA_THREAD, .index = thread->sync.id};
        const Type *any = module_builtin(runtime.program.module, TYPE_OBJECT);
        visit(walk, any, (Value){.object = (Object *)thread->object}, how);
        visit(walk, any, (Value){.object = thread->exception}, how);
        visit(walk, any, (Value){.object = thread->statics}, how);
    }
}

/* The library's statics come after the program's variables. The thread pool's queue, for instance,
 * leads to whatever a queued job has captured. */
static void visit_statics(HeapWalk *walk, bool of_library)
{
    const Variables *statics = &runtime.program.module->statics;
    for (uint32_t i = 0; i < statics->count && !is_over(walk); i++)
        if (of_library == ((statics->items[i]->flags & VARIABLE_IN_LIBRARY) != 0))
            visit(walk, statics->items[i]->type, cell_load(runtime.program.statics.items[i]),
                  (ReachedObject){.via = VIA_STATIC, .variable = statics->items[i]});
}

static void visit_literals(HeapWalk *walk)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->literals.count && !is_over(walk); i++)
        visit(walk, module_builtin(program->module, TYPE_STRING),
              (Value){.object = program->literals.items[i]}, (ReachedObject){.via = VIA_LITERAL});
}

/* An object is named by the first path that reaches it, so the roots that give the best names are
 * searched first. */
HeapWalk heap_walk_all(void)
{
    HeapWalk walk = {0};
    size_t done = 0;
    visit_statics(&walk, false);
    visit_queue(&walk, &done);
    visit_literals(&walk);
    for (Pass pass = OWN_LOCALS; pass <= UNNAMED_VALUES; pass++) {
        for (uint32_t i = 0; i < thread_list_count(); i++)
            visit_frames(&walk, thread_list_at(i), pass);
        visit_queue(&walk, &done);
        if (pass == OWN_PARAMETERS)
            visit_statics(&walk, true);
        visit_queue(&walk, &done);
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
        visit_literals(&walk);
    visit_statics(&walk, false);
    visit_queue(&walk, &done);

    /* Only frames that keep still may be read: our own, those of a blocked thread, and under the
     * deterministic host, where one thread runs at a time, everyone's. */
    for (Pass pass = OWN_LOCALS; pass <= OWN_PARAMETERS; pass++) {
        walk.looks_left = looks;
        for (uint32_t i = 0; i < thread_list_count() && spend_look(&walk); i++)
            if (thread_list_at(i) == self || thread_list_at(i)->wait || host.is_deterministic)
                visit_frames(&walk, thread_list_at(i), pass);
        visit_queue(&walk, &done);
    }
    walk.looks_left = looks;
    visit_statics(&walk, true);
    visit_queue(&walk, &done);
    return walk;
}

void heap_walk_free(HeapWalk *walk)
{
    MALLOC_VECTOR_FREE(walk->reached);
}

Span heap_walk_field_name(const HeapWalk *walk, size_t index, const Variable *field)
{
    /* The names of a tuple's elements belong to the variable that holds the tuple. */
    const ReachedObject *at = &walk->reached.items[index];
    while (field->owner->display == DISPLAY_TUPLE &&
           (at->via == VIA_ELEMENT || (at->via == VIA_FIELD && at->variable->owner->is_cell)))
        at = &walk->reached.items[at->holder];
    const char *name = field->owner->display == DISPLAY_TUPLE && at->variable
                           ? named_numbers_find(&at->variable->tuple_names, field->index)
                           : NULL;
    return name_as_written(name ? name : field->name);
}

/* A suspended async method keeps its locals in fields of its own class. */
static bool is_async_local(const ReachedObject *at)
{
    return at->via == VIA_FIELD && !at->variable->owner->noun &&
           described_is_async(at->variable->owner->base) &&
           described_closure_method(at->variable->owner);
}

/* Whether a path is written from here on, because the object is in a variable with a name. */
static bool starts_path(const HeapWalk *walk, const ReachedObject *at)
{
    if (at->via != VIA_FIELD)
        return at->via != VIA_ELEMENT;
    return thread_static_is_valid(heap_walk_object(walk, at->holder)) || is_async_local(at);
}

bool heap_walk_has_source_name(const HeapWalk *walk, size_t index)
{
    const ReachedObject *at = &walk->reached.items[index];
    const ReachedObject *end = at;
    for (; !starts_path(walk, at); at = &walk->reached.items[at->holder])
        if (at->via == VIA_FIELD &&
            described_class(object_type(heap_walk_object(walk, at->holder))))
            return false;
    if (at->via == VIA_STATIC)
        return !(at->variable->flags & VARIABLE_IN_LIBRARY) ||
               (at == end && !described_class(object_type(at->object)));
    if (at->via == VIA_FIELD)
        return !(at->variable->flags & VARIABLE_GENERATED);
    return at->via == VIA_LITERAL || (at->via == VIA_LOCAL && !method_is_library(at->method));
}

size_t heap_walk_owner_of_gate(const HeapWalk *walk, size_t index)
{
    const ReachedObject *at = &walk->reached.items[index];
    return at->via == VIA_FIELD && described_is_gate(at->variable) ? at->holder : index;
}

static void write_root(Buffer *out, const ReachedObject *root, PathStyle style)
{
    if (root->via == VIA_LITERAL) {
        value_text_write_quoted(out, root->object, LONGEST_LITERAL);
    } else if (root->via == VIA_STATIC) {
        const char *name = root->variable->name;
        bool with_class = style == PATH_FULL || (root->variable->flags & VARIABLE_IN_LIBRARY);
        span_write(out, with_class ? name_as_written(name) : name_without_class(name));
    } else if (root->via == VIA_THREAD) {
        if (style == PATH_FULL)
            buffer_printf(out, "thread %u's ", root->index);
        buffer_add_text(out, value_text_type_name(object_type(root->object)).text);
    } else {
        if (style == PATH_FULL) {
            const Method *method = root->via == VIA_FIELD
                                       ? described_closure_method(root->variable->owner)
                                       : root->method;
            span_write(out, name_as_written(method->name));
            buffer_add_text(out, "'s ");
        }
        bool has_name = root->via != VIA_OPERAND && !(root->variable->flags & VARIABLE_GENERATED);
        span_write(out, name_as_written(has_name ? root->variable->name : "unnamed value"));
    }
}

bool heap_walk_write_path(Buffer *out, const HeapWalk *walk, size_t index, PathStyle style)
{
    const ReachedObject *steps[LONGEST_PATH];
    size_t count = 0;
    const ReachedObject *at = &walk->reached.items[heap_walk_owner_of_gate(walk, index)];
    if (style == PATH_LAST_FIELD && at->via == VIA_FIELD) {
        span_write(out, name_as_written(at->variable->name));
        return true;
    }
    for (; !starts_path(walk, at); at = &walk->reached.items[at->holder])
        if (count++ < LONGEST_PATH)
            steps[count - 1] = at;

    if (at->via == VIA_OPERAND && count == 0)
        return false;
    if (at->via == VIA_FIELD && !is_async_local(at))
        thread_static_write_name(out, heap_walk_object(walk, at->holder), style == PATH_FULL);
    else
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
            span_write(out,
                       heap_walk_field_name(walk, steps[count]->holder, steps[count]->variable));
        }
    }
    return true;
}
