/* snapshot.c: lists what the program's author would recognize: their threads, variables and locks.
 */
#include "vm/tools/step/snapshot.h"

#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/inspect/described.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/explore/explain.h"
#include "vm/tools/heap/address_order.h"
#include "vm/tools/step/notes.h"

#define MOST_THREADS   200u
#define MOST_VARIABLES 100u /* In one list. */
#define MOST_OBJECTS \
    5000u /* To look into. The walk has first those that are nearest to a variable. */
#define MOST_LOCKS    50u
#define MOST_ELEMENTS 16u /* Of one array. */

#define HIDDEN_VARIABLE (VARIABLE_GENERATED | VARIABLE_INTERNAL | VARIABLE_IN_LIBRARY)

/* Frees the buffer. */
static json_t *take_text(Buffer *text)
{
    json_t *string = json_text(span_in(text));
    buffer_free(text);
    return string;
}

typedef struct {
    const Object *object;
    size_t index; /* In the walk. */
} WalkEntry;

/* The objects that the program can reach. heap_walk_find would go through them all for each of
 * thousands of variables, so they are also sorted by address. */
typedef struct {
    HeapWalk walk;
    MALLOC_VECTOR(WalkEntry) by_address;
} Heap;

static Heap walk_heap(void)
{
    Heap heap = {.walk = heap_walk_all()};
    for (size_t i = 0; i < heap_walk_count(&heap.walk); i++)
        (void)MALLOC_VECTOR_PUSH(heap.by_address, (WalkEntry){heap_walk_object(&heap.walk, i), i});
    if (heap.by_address.count > 0)
        qsort(heap.by_address.items, heap.by_address.count, sizeof(WalkEntry), compare_addresses);
    return heap;
}

static const WalkEntry *find_object(const Heap *heap, const Object *object)
{
    if (heap->by_address.count == 0)
        return NULL;
    return bsearch(&(WalkEntry){.object = object}, heap->by_address.items, heap->by_address.count,
                   sizeof(WalkEntry), compare_addresses);
}

static size_t objects_to_look_at(const HeapWalk *walk)
{
    return heap_walk_count(walk) < MOST_OBJECTS ? heap_walk_count(walk) : MOST_OBJECTS;
}

/* Variables */

static void write_elements(Buffer *out, const Object *array)
{
    buffer_add_char(out, '[');
    for (int64_t i = 0; i < array_length(array) && i < MOST_ELEMENTS; i++) {
        Action read = action_on_element(ACTION_READ, array, i);
        buffer_add_text(out, i > 0 ? ", " : "");
        value_write_briefly(out, read.type, (Value){.integer = target_load(read.target)});
    }
    buffer_add_text(out, array_length(array) > MOST_ELEMENTS ? ", ...]" : "]");
}

/* Writes what the program calls the object elsewhere, as the list of locks does. Returns false if
 * it has no other name than this, or if its value says more. */
static bool write_other_name(Buffer *out, const Heap *heap, const Object *object, Span name)
{
    const Type *type = object_type(object);
    const WalkEntry *entry = find_object(heap, object);
    if (type->kind == TYPE_STRING || type->display != DISPLAY_PLAIN || !entry ||
        !heap_walk_has_source_name(&heap->walk, entry->index))
        return false;
    heap_walk_write_path(out, &heap->walk, entry->index, PATH_BRIEF);
    if (span_equals(name, buffer_text(out)))
        buffer_clear(out);
    return out->length > 0;
}

static void add_variable(json_t *list, const Heap *heap, Span name, TypedValue held)
{
    if (json_array_size(list) == MOST_VARIABLES || held.type->kind == TYPE_REF)
        return;
    const Object *object = value_is_object(held.type) ? held.value.object : NULL;
    Buffer text = {0};
    if (object && object_type(object)->kind == TYPE_ARRAY)
        write_elements(&text, object);
    else if (!object || !write_other_name(&text, heap, object, name))
        value_write_briefly(&text, held.type, held.value);
    const Type *described = object ? described_class(object_type(object)) : NULL;
    if (described && described->state[0]) {
        buffer_add_char(&text, ' ');
        described_write_state(&text, object);
    }
    json_array_append_new(
        list, json_pack("{s:o,s:o}", "name", json_text(name), "value", take_text(&text)));
}

static json_t *list_locals(const Heap *heap, const Thread *thread, const Op *site)
{
    json_t *list = json_array();
    Frame frame = frame_innermost(thread);
    while (site && frame.op != site)
        frame_to_caller(&frame);
    const Variables *locals = site ? &op_function(site)->method->locals : &(Variables){0};
    for (uint32_t i = 0; i < locals->count; i++)
        if (!(locals->items[i]->flags & HIDDEN_VARIABLE))
            add_variable(list, heap, name_as_written(locals->items[i]->name),
                         value_of_local(&frame, i));
    return list;
}

typedef MALLOC_VECTOR(const Variable *) Fields;

static bool has_field(const Fields *fields, const Variable *field)
{
    for (size_t i = 0; i < fields->count; i++)
        if (fields->items[i] == field)
            return true;
    return false;
}

/* The fields that the program's own code names. That leaves out the insides of a List, say. A
 * struct is written whole, so its fields are left out too. */
static Fields find_own_fields(const Module *module)
{
    Fields own = {0};
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        for (uint32_t at = 0; !method_is_library(method) && at < method->length; at++) {
            if (opcode_info[method->code[at].opcode].operand != OPERAND_FIELD)
                continue;
            const Variable *field = method->code[at].variable;
            if ((field->owner->is_cell || !(field->flags & HIDDEN_VARIABLE)) &&
                !field->owner->is_struct && !has_field(&own, field))
                (void)MALLOC_VECTOR_PUSH(own, field);
        }
    }
    return own;
}

static void add_fields(json_t *list, const Heap *heap, size_t index, const Fields *own)
{
    const Object *object = heap_walk_object(&heap->walk, index);
    for (const Type *type = object_type(object); type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            if (!has_field(own, field))
                continue;
            Buffer name = {0};
            explain_name_member(&name, &heap->walk, index,
                                (uintptr_t)&object->fields[program_field_position(field)]);
            add_variable(list, heap, span_in(&name), value_of_field(object, field));
            buffer_free(&name);
        }
    }
}

static json_t *list_variables(const Heap *heap)
{
    json_t *list = json_array();
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->statics.count; i++) {
        const Variable *variable = program->module->statics.items[i];
        if (!(variable->flags & HIDDEN_VARIABLE))
            add_variable(list, heap, name_without_class(variable->name),
                         (TypedValue){variable->type, cell_load(program->statics.items[i])});
    }
    Fields own = find_own_fields(program->module);
    for (size_t i = 0; i < objects_to_look_at(&heap->walk); i++)
        if (heap_walk_has_source_name(&heap->walk, i))
            add_fields(list, heap, i, &own);
    MALLOC_VECTOR_FREE(own);
    return list;
}

/* Locks */

/* The ids of the threads that are in this kind of wait on the object. */
static json_t *list_waiters(const Object *object, WaitKind kind)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *thread = run_thread_at(i);
        const Wait *wait = thread->thread->wait;
        if (wait && wait->kind == kind && wait->object == object_header(object))
            json_array_append_new(list, json_integer(thread->id));
    }
    return list;
}

/* A plain object is listed even while it is free, since it can be there only to be locked. */
static json_t *list_locks(const HeapWalk *walk)
{
    json_t *list = json_array();
    for (size_t i = 0; i < objects_to_look_at(walk) && json_array_size(list) < MOST_LOCKS; i++) {
        const Object *object = heap_walk_object(walk, i);
        uint32_t word = header_load(object_header(object));
        uint32_t owner = monitor_owner(object_header(object));
        bool is_lock =
            owner || header_form(word) == HEADER_INDEX || object_type(object)->kind == TYPE_OBJECT;
        if (!is_lock || !heap_walk_has_source_name(walk, i) ||
            heap_walk_owner_of_gate(walk, i) != i)
            continue;
        Buffer name = {0};
        heap_walk_write_path(&name, walk, i, PATH_BRIEF);
        json_array_append_new(list, json_pack("{s:o,s:I,s:i,s:o,s:o}", "name", take_text(&name),
                                              "header", (json_int_t)word, "owner", (int)owner,
                                              "entering", list_waiters(object, WAIT_LOCK),
                                              "awaiting_pulse", list_waiters(object, WAIT_PULSE)));
    }
    return list;
}

/* Threads */

static json_t *describe_thread(const Heap *heap, const ScheduledThread *scheduled)
{
    static const char *const readiness_names[] = {
        [FIBER_READY] = "ready", [FIBER_MAY_TIME_OUT] = "timed", [FIBER_BLOCKED] = "blocked"};
    const Thread *thread = scheduled->thread;
    const Op *site = frame_site(thread);
    json_t *result = json_pack("{s:i,s:o,s:s,s:o}", "id", (int)scheduled->id, "name",
                               json_text(span_of(report_thread_name(thread).text)), "readiness",
                               readiness_names[fiber_readiness(scheduled->fiber)], "locals",
                               list_locals(heap, thread, site));
    if (site) {
        json_t *place = json_object();
        json_add_place(place, site);
        json_object_set_new(result, "place", place);
    }
    Buffer doing = {0};
    notes_write_next(&doing, scheduled);
    if (doing.length > 0)
        json_object_set_new(result, "doing", take_text(&doing));
    buffer_free(&doing);
    const Thread *awaited = deadlock_awaited_by(thread);
    if (awaited)
        json_object_set_new(result, "waits_for", json_integer(awaited->sync.id));
    return result;
}

/* The runtime's own threads are left out while they have nothing to do. */
static bool is_idle(const ScheduledThread *thread)
{
    const Wait *wait = thread->thread->wait;
    return fiber_readiness(thread->fiber) == FIBER_BLOCKED &&
           (described_is_idle(thread->thread) || (wait && wait->kind == WAIT_WORK));
}

/* If there are too many, blocked threads give up their places to those that can be chosen. */
static void add_threads(json_t *snapshot, const Heap *heap)
{
    uint32_t runnable_count = 0;
    for (uint32_t i = 0; i < fiber_count(); i++)
        runnable_count += fiber_readiness(fiber_at(i)) != FIBER_BLOCKED;
    json_t *list = json_array();
    uint32_t left_out = 0;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        if (is_idle(run_thread_at(i)))
            continue;
        bool is_blocked = fiber_readiness(fiber_at(i)) == FIBER_BLOCKED;
        runnable_count -= !is_blocked;
        if (json_array_size(list) + (is_blocked ? runnable_count : 0) < MOST_THREADS)
            json_array_append_new(list, describe_thread(heap, run_thread_at(i)));
        else
            left_out++;
    }
    json_object_set_new(snapshot, "threads", list);
    json_object_set_new(snapshot, "threads_left_out", json_integer(left_out));
}

json_t *snapshot_take(void)
{
    Heap heap = walk_heap();
    json_t *snapshot =
        json_pack("{s:o,s:o}", "variables", list_variables(&heap), "locks", list_locks(&heap.walk));
    add_threads(snapshot, &heap);
    heap_walk_free(&heap.walk);
    MALLOC_VECTOR_FREE(heap.by_address);
    if (run_current()->memory.model != MEMORY_SC) {
        Buffer buffers = {0};
        explain_write_buffers(&buffers);
        json_object_set_new(snapshot, "buffers", take_text(&buffers));
    }
    return snapshot;
}
