/* heap_walk.c: a breadth-first search of the heap, and naming an object by the path that reached
 * it. A path starts at a *root*: a static, a string literal, or something that a thread holds. The
 * list of reached objects is also the queue of those whose fields are still to be visited.
 *
 * The walk marks each object with the header bit that .NET reserves for its collector, and clears
 * the marks before it returns. Those accesses are relaxed, since no other thread is running.
 */
#include "vm/inspect/heap_walk.h"

#include "vm/inspect/described.h"
#include "vm/inspect/thread_static.h"
#include "vm/state/thread_list.h"

#define LONGEST_PATH    6 /* In steps. The middle of a longer path is left out. */
#define LONGEST_LITERAL 40

size_t heap_walk_count(const HeapWalk *walk)
{
    return walk->reached.count;
}

Object *heap_walk_object(const HeapWalk *walk, size_t index)
{
    return walk->reached.items[index].object;
}

size_t heap_walk_find(const HeapWalk *walk, const void *address)
{
    size_t index = 0;
    while (index < heap_walk_count(walk) && heap_walk_object(walk, index) != address)
        index++;
    return index;
}

/* Where the references that are being visited lie, and which of them are wanted. */
typedef struct {
    HeapWalk *walk;
    ReachedObject how; /* With only its `holder` or its `method`. */
    FramePass pass;    /* In a frame. */
    bool of_library;   /* Among the statics. */
} Visit;

/* Adds the object that is referred to, if there is one and it has not been reached before. */
static bool reach(void *context, const Reference *reference)
{
    const Visit *visit = context;
    HeapWalk *walk = visit->walk;
    if (reference->via == VIA_RUNTIME || !type_is_reference(reference->type))
        return true;
    if (walk->may_read && !walk->may_read(walk))
        return false;
    if (!reference->value.object)
        return true;
    ReachedObject how = visit->how;
    how.object = reference->value.object;
    how.via = reference->via;
    how.index = reference->index;
    how.variable = reference->variable;
    Header *header = object_header(how.object);
    if (walk->may_read) /* Other threads may be running, so it must not write to the header. */
        (void)MALLOC_VECTOR_PUSH(walk->reached, how);
    else if (!(header_load(header) & HEADER_GC_RESERVED) && MALLOC_VECTOR_PUSH(walk->reached, how))
        atomic_fetch_or_explicit(header, HEADER_GC_RESERVED, memory_order_relaxed);
    return true;
}

void heap_walk_add_fields(HeapWalk *walk, size_t index)
{
    references_in_object(heap_walk_object(walk, index), reach, &(Visit){walk, .how.holder = index});
}

void heap_walk_add_literals(HeapWalk *walk)
{
    references_in_constants(reach, &(Visit){.walk = walk});
}

static bool reach_if_in_pass(void *context, const Reference *reference)
{
    const Visit *visit = context;
    const Method *method = visit->how.method;
    FramePass pass = reference->via != VIA_LOCAL                            ? UNNAMED_VALUES
                     : method_is_library(method)                            ? LIBRARY_LOCALS
                     : reference->variable->index < method->parameter_count ? OWN_PARAMETERS
                                                                            : OWN_LOCALS;
    return pass != visit->pass || reach(context, reference);
}

void heap_walk_add_frame(HeapWalk *walk, const Frame *frame, FramePass pass)
{
    references_in_frame(frame, reach_if_in_pass,
                        &(Visit){walk, .how.method = op_function(frame->op)->method, .pass = pass});
}

static bool reach_if_wanted_static(void *context, const Reference *reference)
{
    bool is_librarys = reference->variable->flags & VARIABLE_IN_LIBRARY;
    return is_librarys != ((const Visit *)context)->of_library || reach(context, reference);
}

void heap_walk_add_statics(HeapWalk *walk, bool of_library)
{
    references_in_statics(reach_if_wanted_static, &(Visit){walk, .of_library = of_library});
}

static void visit_thread(HeapWalk *walk, const Thread *thread, FramePass pass)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        heap_walk_add_frame(walk, &frame, pass);
    if (pass == UNNAMED_VALUES)
        references_in_thread(thread, reach, &(Visit){.walk = walk});
}

/* Visits the fields of every object from index `*done` on, and of all that those lead to. */
static void visit_queue(HeapWalk *walk, size_t *done)
{
    for (; *done < heap_walk_count(walk); ++*done)
        heap_walk_add_fields(walk, *done);
}

/* An object is named by the first path that reaches it, so the roots that give the best names are
 * searched first. The library's statics come after the program's variables: the thread pool's
 * queue, for instance, leads to whatever a queued job has captured. */
HeapWalk heap_walk_all(void)
{
    HeapWalk walk = {0};
    size_t done = 0;
    heap_walk_add_statics(&walk, false);
    visit_queue(&walk, &done);
    heap_walk_add_literals(&walk);
    for (FramePass pass = OWN_LOCALS; pass <= UNNAMED_VALUES; pass++) {
        for (uint32_t i = 0; i < thread_list_count(); i++)
            visit_thread(&walk, thread_list_at(i), pass);
        visit_queue(&walk, &done);
        if (pass == OWN_PARAMETERS)
            heap_walk_add_statics(&walk, true);
        visit_queue(&walk, &done);
    }

    for (size_t i = 0; i < done; i++)
        atomic_fetch_and_explicit(object_header(heap_walk_object(&walk, i)), ~HEADER_GC_RESERVED,
                                  memory_order_relaxed);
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
    bool is_gate = at->via == VIA_FIELD && (at->variable->flags & VARIABLE_GATE) &&
                   described_class(at->variable->owner);
    return is_gate ? at->holder : index;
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
