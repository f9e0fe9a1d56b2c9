/* state.c: walks the state of the program, and hashes it. state.h says what is left out.
 *
 * During the walk, an object's number is kept in its padding (gc/object.h), which is otherwise 0.
 * vm/state/code.h draws a frame's slots.
 */
#include "vm/tools/schedule/state.h"

#include <string.h>

#include "sync/inflate.h"
#include "sync/monitor.h"
#include "vm/inspect/frame.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/heap/interior.h"
#include "vm/tools/schedule/mix.h"

void state_add(StateHasher *hasher, uint64_t word)
{
    hasher->hash = mix(hasher->hash, word);
    hasher->words++;
}

static bool is_too_large(const StateHasher *hasher)
{
    return hasher->words > STATE_MOST_WORDS || hasher->objects.failed;
}

/* Values */

static uint32_t *number_of(const Object *object)
{
    return (uint32_t *)((char *)object - OBJECT_PREFIX_BYTES);
}

/* An object that is met for the first time joins the queue of those whose contents are to come. */
static void give_number(StateHasher *hasher, const Object *object)
{
    if (*number_of(object) == 0 && MALLOC_VECTOR_PUSH(hasher->objects, object))
        *number_of(object) = (uint32_t)hasher->objects.count;
}

static void add_reference(StateHasher *hasher, const Object *object)
{
    if (object)
        give_number(hasher, object);
    state_add(hasher, object ? *number_of(object) : 0);
}

uint64_t state_position(const Object *container, const void *address)
{
    if (!container)
        return (uintptr_t)address;
    return *number_of(container)
               ? mix(*number_of(container), (uintptr_t)address - (uintptr_t)container)
               : 0;
}

static void add_address(StateHasher *hasher, const void *address)
{
    const Object *container =
        address && !is_too_large(hasher) ? interior_search(address, &hasher->words) : NULL;
    if (container)
        give_number(hasher, container);
    state_add(hasher, state_position(container, address));
}

static void add_value(StateHasher *hasher, const Type *type, Value value)
{
    if (type_is_reference(type))
        add_reference(hasher, value.object);
    else if (type->kind == TYPE_REF)
        add_address(hasher, (const void *)(intptr_t)value.integer);
    else
        state_add(hasher, (uint64_t)value.integer);
}

/* Objects */

uint64_t state_lock_entries(const Object *object)
{
    uint32_t word = header_load(object_header(object));
    const SyncBlock *block = inflated_block(word);
    return block ? block->entries : header_thin_entries(word);
}

/* Whether newcomers must queue for the lock, even while it is free; see sync/lock.h. */
static bool favours_waiters(const Object *object)
{
    const SyncBlock *block = inflated_block(header_load(object_header(object)));
    return block && (lock_state(&block->lock) & LOCK_QUEUE);
}

static void add_header(StateHasher *hasher, const Object *object)
{
    uint32_t word = header_load(object_header(object));
    const SyncBlock *block = inflated_block(word);
    if (word == 0)
        return;
    uint32_t owner = monitor_owner(object_header(object));
    /* Relaxed: only one thread runs at a time. */
    uint32_t hash = block ? atomic_load_explicit(&block->hash, memory_order_relaxed)
                    : header_form(word) == HEADER_HASH ? word & HEADER_PAYLOAD
                                                       : 0;
    uint32_t seen = hasher->shows_headers ? word : word & HEADER_FLAGS;
    const SyncThread *first = block ? block->waiting.first : NULL;
    if (!owner && !hash && !seen && !first && !favours_waiters(object))
        return; /* An idle sync block is as good as none. */
    state_add(hasher, mix(*number_of(object), (uint64_t)owner << 32 | hash));
    state_add(hasher, (uint64_t)seen << 1 | favours_waiters(object));
    state_add(hasher, owner ? state_lock_entries(object) : 0);
    for (const SyncThread *waiter = first; waiter;
         waiter = waiter->next == first ? NULL : waiter->next)
        state_add(hasher, waiter->id);
}

/* By position, whether each field of the class is a reference. NULL if there is no memory. */
static const bool *reference_fields_of(StateHasher *hasher, const Type *class, size_t field_count)
{
    bool **known = &hasher->reference_fields[class->index];
    if (*known || !(*known = calloc(field_count + EXCEPTION_TRACE_FIELD + 1, sizeof(bool))))
        return *known;
    for (const Type *type = class; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++)
            (*known)[program_field_position(type->fields.items[i])] =
                type_is_reference(type->fields.items[i]->type);
        if (type == module_exception(runtime.program.module, EXCEPTION_BASE))
            (*known)[EXCEPTION_TRACE_FIELD] = true;
    }
    return *known;
}

static void add_fields(StateHasher *hasher, const Object *object)
{
    size_t count = (object->table->size - OBJECT_SIZE(0)) / sizeof(Cell);
    const bool *is_reference = reference_fields_of(hasher, object_type(object), count);
    hasher->objects.failed |= !is_reference;
    for (size_t i = 0; is_reference && i < count; i++) {
        if (is_reference[i])
            add_reference(hasher, cell_load(&object->fields[i]).object);
        else
            state_add(hasher, (uint64_t)cell_load(&object->fields[i]).integer);
    }
}

/* An allocation is a whole number of Cells, and its spare bytes are zero. */
static void add_elements(StateHasher *hasher, const Object *array)
{
    const Type *type = object_type(array);
    size_t count = ((size_t)array_length(array) * array->table->element_size + sizeof(Cell) - 1) /
                   sizeof(Cell);
    bool has_references = type->kind == TYPE_ARRAY && type_is_reference(type->element);
    state_add(hasher, (uint64_t)array_length(array));
    if (hasher->words + count > STATE_MOST_WORDS) {
        hasher->words = STATE_MOST_WORDS + 1;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Value value;
        memcpy(&value, (const Value *)array_elements(array) + i, sizeof value);
        if (has_references)
            add_reference(hasher, value.object);
        else
            state_add(hasher, (uint64_t)value.integer);
    }
}

static void add_object(StateHasher *hasher, const Object *object)
{
    state_add(hasher, (uintptr_t)object->table); /* Tables and code stay put from run to run. */
    add_header(hasher, object);
    if (object->table == &runtime.program.weak_table) {
        add_reference(hasher, collector->weak_target(object));
    } else if (object->table->element_size) {
        add_elements(hasher, object);
    } else if (object_type(object)->kind == TYPE_THREAD) {
        const ThreadObject *thread = (const ThreadObject *)object;
        add_reference(hasher, cell_load(&thread->name).object);
        add_reference(hasher, cell_load(&thread->job).object);
        state_add(hasher, (uint64_t)thread->id << 3 | (uint64_t)thread->was_started << 2 |
                              (uint64_t)thread->is_background << 1 | thread->starts_interrupted);
    } else {
        add_fields(hasher, object);
    }
}

/* Threads */

static void add_frame(StateHasher *hasher, const Frame *frame)
{
    const Function *function = op_function(frame->op);
    const Instruction *instruction = op_instruction(frame->op);
    const Variables *locals = &function->method->locals;
    uint64_t live = flow_live_locals(frame->op);
    state_add(hasher, (uintptr_t)instruction);
    for (uint32_t i = 0; i < locals->count; i++)
        if (i >= 64 || (live >> i & 1))
            add_value(hasher, locals->items[i]->type, frame->slots[i]);
    /* Operands from `top` on have been passed to a callee, or dropped by a throw. */
    for (const Stack *entry = instruction->stack; entry->depth > 0; entry = entry->below) {
        const Value *slot = frame->slots + function->operand_slot + entry->depth - 1;
        if (slot < frame->top)
            add_value(hasher, entry->type, *slot);
    }
    for (const TryPart *part = instruction->part; part; part = part->parent) {
        if (part->kind != OP_FINALLY)
            continue;
        /* A finally remembers why it runs, and for a throw the exception; see finally_slot. */
        const Value *reason = &frame->slots[finally_slot(function->method, part)];
        state_add(hasher, (uint64_t)reason[0].integer);
        add_reference(hasher, reason[0].integer <= 0 ? reason[1].object : NULL);
    }
    if (frame_is_filter(frame)) { /* Below it are the exception and its HandlerSearch. */
        add_reference(hasher, frame->slots[-FILTER_SAVED_SLOTS].object);
        for (int32_t i = 1; i < FILTER_SAVED_SLOTS; i++)
            state_add(hasher, (uint64_t)frame->slots[i - FILTER_SAVED_SLOTS].integer);
    }
}

/* How far the thread has come in an instruction that blocks. */
static uint64_t hash_wait(const StateHasher *hasher, const ScheduledThread *thread)
{
    const Action *action = &thread->action;
    const Wait *wait = thread->thread->wait;
    Readiness readiness = fiber_readiness(thread->fiber);
    bool is_seen =
        hasher->shows_waits || !action_is_on_lock(action) || favours_waiters(action->object);
    if (thread->is_at_probe || (action->kind == ACTION_ENTER && !is_seen))
        return 0;
    uint64_t hash =
        mix(thread->has_timed_out, action->kind == ACTION_MONITOR ? thread->lock_entries : 0);
    hash = mix(hash, is_seen ? readiness : readiness == FIBER_MAY_TIME_OUT);
    return mix(hash, is_seen && wait ? wait->kind + 1u : 0);
}

static void add_thread(StateHasher *hasher, const ScheduledThread *scheduled)
{
    const Thread *thread = scheduled->thread;
    state_add(hasher, (uint64_t)scheduled->id << 32 | thread->sync.hash_state);
    state_add(hasher, (uint64_t)scheduled->stable_id << 32 | scheduled->started_count);
    state_add(hasher,
              hash_wait(hasher, scheduled) + sync_thread_has_alert(&thread->sync, ALERT_ANY));
    if (scheduled->wait_clock.deadline_frame >= 0)
        state_add(hasher,
                  mix(scheduled->wait_clock.reads, (uint64_t)scheduled->fiber->timed_out_ns));
    add_reference(hasher, (const Object *)thread->object);
    add_reference(hasher, thread->statics);

    const CopyStep *copy = &scheduled->copy;
    if (copy->action.kind != ACTION_NONE) {
        add_reference(hasher, copy->target);
        add_reference(hasher, copy->action.container);
        state_add(hasher, copy->action.kind +
                              state_position(copy->action.container, copy->action.target.address));
        add_value(hasher, copy->action.type, (Value){.integer = copy->value});
    }
    /* Until a thread has called its first method, the arguments are in no frame. */
    const Function *first = thread->ip == thread->start ? thread->start[0].function : NULL;
    state_add(hasher, (uintptr_t)first);
    for (int32_t i = 0; first && i < first->parameter_count; i++)
        add_value(hasher, first->method->locals.items[i]->type, thread->mutator.stack[i]);
    for (Frame frame = frame_innermost(thread); frame_exists(&frame) && !is_too_large(hasher);
         frame_to_caller(&frame))
        add_frame(hasher, &frame);
}

/* Weak memory */

static void add_held_value(StateHasher *hasher, HeldValue held, uint64_t detail)
{
    add_address(hasher, held.target.address);
    if (held.type)
        add_value(hasher, held.type, (Value){.integer = held.value});
    state_add(hasher, detail);
}

static void add_own_values(StateHasher *hasher, const Memory *memory, uint32_t thread)
{
    for (const PendingWrite *write = memory->pending;
         write < memory->pending + memory->pending_count; write++)
        if (write->by.thread == thread)
            add_held_value(hasher, write->held,
                           (uint64_t)write->is_delayed << 2 | (uint64_t)write->is_release << 1 |
                               write->keeps_old_value);
    for (const HoistedRead *read = memory->hoisted; read < memory->hoisted + memory->hoisted_count;
         read++)
        if (read->thread == thread)
            add_held_value(hasher, read->held,
                           mix((uintptr_t)read->loop.last, (uint64_t)read->frame));
}

/* The whole state */

static void read_program(StateHasher *hasher)
{
    hasher->type_count = runtime.program.module->types.count;
    hasher->reference_fields = calloc(hasher->type_count, sizeof *hasher->reference_fields);
    hasher->shows_headers = flow_program_uses(OP_HEADER);
    hasher->has_read_program = true;
}

void state_begin(StateHasher *hasher, const Memory *memory, bool shows_waits)
{
    const Program *program = &runtime.program;
    if (!hasher->has_read_program)
        read_program(hasher);
    hasher->shows_waits = shows_waits;
    hasher->hash = thread_list_next_id();
    hasher->words = 0;
    MALLOC_VECTOR_CLEAR(hasher->objects);
    hasher->objects.failed = !hasher->reference_fields;

    /* The string literals come first. Their text never changes, but one may be locked. */
    for (uint32_t i = 0; i < program->literals.count; i++) {
        give_number(hasher, program->literals.items[i]);
        add_header(hasher, program->literals.items[i]);
    }
    size_t next = hasher->objects.count;
    for (uint32_t i = 0; i < program->statics.count; i++)
        add_value(hasher, program->module->statics.items[i]->type,
                  cell_load(program->statics.items[i]));
    for (uint32_t i = 0; i < fiber_count(); i++) {
        add_thread(hasher, run_thread_at(i));
        add_own_values(hasher, memory, run_thread_at(i)->id);
    }
    for (const OldValue *old = memory->old; old < memory->old + memory->old_count; old++)
        if (old->is_kept)
            add_held_value(hasher, old->held, old->readers);
    for (; next < hasher->objects.count && !is_too_large(hasher); next++)
        add_object(hasher, hasher->objects.items[next]);
}

uint64_t state_end(StateHasher *hasher)
{
    for (size_t i = 0; i < hasher->objects.count; i++)
        *number_of(hasher->objects.items[i]) = 0;
    return is_too_large(hasher) ? 0 : hasher->hash | 1;
}

void state_free(StateHasher *hasher)
{
    for (uint32_t i = 0; hasher->reference_fields && i < hasher->type_count; i++)
        free(hasher->reference_fields[i]);
    free(hasher->reference_fields);
    MALLOC_VECTOR_FREE(hasher->objects);
    *hasher = (StateHasher){0};
}
