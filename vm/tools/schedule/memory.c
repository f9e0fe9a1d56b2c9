/* memory.c: store buffers, stale reads and hoisted reads. The top of memory.h gives the models. */
#include "vm/tools/schedule/memory.h"

#include <string.h>

#include "sync/monitor.h"
#include "vm/inspect/references.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/heap/interior.h"

#define MOST_OBJECTS_FOLLOWED 64u /* From a reference that has been read. */

#define REMOVE_AT(array, count, index) \
    memmove(&(array)[index], &(array)[(index) + 1], (--(count) - (index)) * sizeof *(array))

const char *const memory_model_names[MEMORY_MODEL_COUNT] = {"sc", "x86", "arm"};

void memory_reset(Memory *memory)
{
    memory->pending_count = memory->old_count = memory->hoisted_count = 0;
    memory->step = (struct MemoryStep){0};
}

static Opcode opcode_of(const ScheduledThread *thread)
{
    return op_instruction(thread->thread->ip)->opcode;
}

bool memory_is_fence(const ScheduledThread *thread)
{
    switch (thread->action.kind) {
    case ACTION_READ:
    case ACTION_WRITE:
        return thread->action.is_volatile &&
               (opcode_of(thread) == OP_ATOMICCAS || activity_is_in_library(thread->thread));
    case ACTION_MONITOR:
        return opcode_of(thread) != OP_MONEXIT;
    case ACTION_RUNTIME_STATE:
        return opcode_of(thread) != OP_HASH;
    case ACTION_UPDATE:
    case ACTION_FENCE:
    case ACTION_ENTER:
    case ACTION_JOIN:
    case ACTION_START:
    case ACTION_INTERRUPT:
    case ACTION_SLEEP:
    case ACTION_END:
    case ACTION_OTHER:
        return true;
    default:
        return false;
    }
}

bool memory_may_reorder(const ScheduledThread *thread)
{
    return action_is_access(&thread->action) && !thread->action.is_internal &&
           !memory_is_fence(thread);
}

/* Puts the value into the variable, and returns what was there. */
static int64_t exchange(Target target, int64_t value)
{
    int64_t old = target_load(target);
    target_store(target, value);
    return old;
}

/* Old values, which only Arm has */

/* A thread whose id is too high for a bit reads nothing stale. */
static uint64_t bit_of(uint32_t thread)
{
    return thread < 64 ? UINT64_C(1) << thread : 0;
}

bool memory_may_read_old(const OldValue *old, uint32_t thread)
{
    return old->readers & bit_of(thread);
}

/* The thread can no longer read the first `count` old values; or if `address` is not NULL, those of
 * them that belong to that variable. */
static void forbid_old_values(Memory *memory, uint32_t thread, uint32_t count, const void *address)
{
    for (uint32_t i = 0; i < count; i++)
        if (!address || memory->old[i].held.target.address == address)
            memory->old[i].readers &= ~bit_of(thread);
}

static void drop_unreadable_values(Memory *memory)
{
    while (memory->old_count > 0 && memory->old[0].readers == 0)
        REMOVE_AT(memory->old, memory->old_count, 0);
}

/* Finds the variable's last write among the first `count` entries of `old`. Returns its index plus
 * 1, or 0 if there is none. */
static uint32_t count_to_last_write(const Memory *memory, uint32_t count, const void *address)
{
    while (count > 0 && memory->old[count - 1].held.target.address != address)
        count--;
    return count;
}

static void record_old_value(Memory *memory, const PendingWrite *write, int64_t value)
{
    const void *address = write->held.target.address;
    OldValue old = {
        {write->held.target, write->held.type, value}, write->by, write->keeps_old_value, 0};
    /* A thread that is inside a wait gets no bit, since the end of a wait is a fence. */
    for (uint32_t i = 0; old.is_kept && i < fiber_count(); i++)
        if (run_thread_at(i)->is_at_probe || run_thread_at(i)->steps == 0)
            old.readers |= bit_of(run_thread_at(i)->id);
    uint32_t earlier = count_to_last_write(memory, memory->old_count, address);
    if (earlier > 0 && !old.is_kept && !memory->old[earlier - 1].is_kept)
        REMOVE_AT(memory->old, memory->old_count, earlier - 1); /* Its value can never be read. */
    if (memory->old_count == MOST_OLD_VALUES) {
        memory->has_reached_limit |= memory->old[0].readers != 0;
        REMOVE_AT(memory->old, memory->old_count, 0);
    }
    memory->old[memory->old_count++] = old;
    forbid_old_values(memory, write->by.thread, memory->old_count, address);
}

typedef struct {
    const Object *objects[MOST_OBJECTS_FOLLOWED];
    uint32_t count;
} Reached;

static bool add_reached(void *context, const Reference *reference)
{
    Reached *reached = context;
    uint32_t i = 0;
    while (i < reached->count && reached->objects[i] != reference->value.object)
        i++;
    if (reference->value.object && i == reached->count && i < MOST_OBJECTS_FOLLOWED)
        reached->objects[reached->count++] = reference->value.object;
    return reached->count < MOST_OBJECTS_FOLLOWED;
}

/* A read through a reference is no older than the write that stored the reference. So this forbids
 * those of the first `count` old values that lie in objects which `root` leads to; or in any
 * object, if it leads to too many. */
static void forbid_behind_reference(Memory *memory, uint32_t thread, uint32_t count,
                                    const Object *root)
{
    Reached reached = {{root}, 1};
    for (uint32_t next = 0; next < reached.count; next++)
        references_in_object(reached.objects[next], add_reached, &reached);
    for (OldValue *old = memory->old; old < memory->old + count; old++) {
        const void *address = old->held.target.address;
        bool is_reached = false;
        if (!memory_may_read_old(old, thread))
            continue;
        for (uint32_t i = 0; i < reached.count; i++)
            is_reached |= interior_is_in(reached.objects[i], address);
        if (!is_reached && reached.count == MOST_OBJECTS_FOLLOWED &&
            interior_search(address, &(size_t){0}))
            is_reached = memory->has_reached_limit = true;
        if (is_reached)
            old->readers &= ~bit_of(thread);
    }
}

/* Store buffers */

/* The index of the thread's oldest pending write, to this variable unless that is NULL; or
 * `pending_count`, if it has none. */
static uint32_t oldest_pending(const Memory *memory, uint32_t thread, const void *address)
{
    uint32_t i = 0;
    while (i < memory->pending_count &&
           (memory->pending[i].by.thread != thread ||
            (address && memory->pending[i].held.target.address != address)))
        i++;
    return i;
}

bool memory_has_pending(const Memory *memory, uint32_t thread)
{
    return oldest_pending(memory, thread, NULL) < memory->pending_count;
}

static bool may_drain(const Memory *memory, uint32_t index)
{
    const PendingWrite *write = &memory->pending[index];
    bool may_overtake = memory->model == MEMORY_ARM && !write->is_release;
    return oldest_pending(memory, write->by.thread,
                          may_overtake ? write->held.target.address : NULL) == index;
}

bool memory_write_waits(const Memory *memory)
{
    uint32_t newest = memory->pending_count - 1;
    return memory->step.is_buffered &&
           (memory->pending[newest].is_delayed || !may_drain(memory, newest));
}

static void drain(Memory *memory, uint32_t index, bool has_waited)
{
    PendingWrite write = memory->pending[index];
    REMOVE_AT(memory->pending, memory->pending_count, index);
    if (!write.held.type)
        return;
    int64_t old = exchange(write.held.target, write.held.value);
    if (memory->model == MEMORY_ARM)
        record_old_value(memory, &write, old);
    if (has_waited && memory->on_drain)
        memory->on_drain(memory->context, &write);
}

/* Drains each write that was waiting only for earlier ones, or that need not wait at all. */
static void drain_undelayed(Memory *memory, bool have_waited)
{
    for (uint32_t i = 0; i < memory->pending_count;) {
        if (!memory->pending[i].is_delayed && may_drain(memory, i))
            drain(memory, i, have_waited);
        else
            i++;
    }
}

static void drain_thread(Memory *memory, uint32_t thread)
{
    while (memory_has_pending(memory, thread))
        drain(memory, oldest_pending(memory, thread, NULL), true);
}

/* A thread that has taken a lock sees all that its last owner wrote before letting it go. */
static void drain_up_to_exit(Memory *memory, const Object *lock)
{
    for (uint32_t i = memory->pending_count; i-- > 0;) {
        StepId exit = memory->pending[i].by;
        if (memory->pending[i].held.target.address != object_header(lock))
            continue;
        for (uint32_t next;
             (next = oldest_pending(memory, exit.thread, NULL)) < memory->pending_count &&
             memory->pending[next].by.step <= exit.step;)
            drain(memory, next, true);
        drain_undelayed(memory, true);
        return;
    }
}

/* Hoisted reads */

/* The index of the hoisted read that the thread's action would use; or `hoisted_count`. */
static uint32_t find_hoisted(const Memory *memory, const ScheduledThread *self)
{
    uint32_t i = 0;
    while (i < memory->hoisted_count &&
           (memory->hoisted[i].thread != self->id ||
            memory->hoisted[i].held.target.address != self->action.target.address))
        i++;
    return i;
}

/* What the thread's read would become if it were hoisted; its `loop.first` is NULL if it cannot be.
 * The loop may be in a caller, since a JIT inlines small methods such as a property's getter. */
static HoistedRead hoisted_read_for(const ScheduledThread *self)
{
    HoistedRead read = {{self->action.target, self->action.type, 0}, .thread = self->id};
    for (Frame frame = frame_innermost(self->thread); frame_exists(&frame);
         frame_to_caller(&frame)) {
        Loop loop = flow_hoisting_loop(frame.op);
        if (loop.first && !method_is_library(op_function(frame.op)->method)) {
            read.loop = loop;
            read.frame = frame.slots - self->thread->mutator.stack;
        }
    }
    return read;
}

static void forget_reads_of_ended_loops(Memory *memory, const ScheduledThread *self)
{
    for (uint32_t i = memory->hoisted_count; i-- > 0;) {
        const HoistedRead *read = &memory->hoisted[i];
        if (read->thread != self->id || scheduled_frame_slot(self) > read->frame)
            continue;
        const Instruction *at = op_instruction(self->thread->ip);
        if (scheduled_frame_slot(self) < read->frame || at < read->loop.first ||
            at > read->loop.last)
            REMOVE_AT(memory->hoisted, memory->hoisted_count, i);
    }
}

/* Choosing */

uint32_t memory_list_reorderings(const Memory *memory, const ScheduledThread *self,
                                 Reordering list[static MOST_REORDERINGS])
{
    const Action *action = &self->action;
    StepId at = scheduled_next_step(self);
    uint32_t count = 0;
    /* By thread, so that the list does not depend on the order in which different threads wrote. */
    for (uint32_t t = 0; t < fiber_count() && memory->pending_count > 0; t++)
        for (uint32_t i = 0; i < memory->pending_count; i++)
            if (memory->pending[i].by.thread == run_thread_at(t)->id && may_drain(memory, i))
                list[count++] = (Reordering){REORDER_DRAIN, at, .write = memory->pending[i].by};
    if (fiber_count() == 1 || !memory_may_reorder(self))
        return count;
    if (action->kind == ACTION_WRITE) {
        list[count++] = (Reordering){REORDER_DELAY, .at = at};
        return count;
    }
    if (find_hoisted(memory, self) < memory->hoisted_count)
        return count;
    if (oldest_pending(memory, self->id, action->target.address) == memory->pending_count)
        for (uint32_t i = 0; i < memory->old_count; i++)
            if (memory->old[i].held.target.address == action->target.address &&
                memory_may_read_old(&memory->old[i], self->id))
                list[count++] = (Reordering){REORDER_STALE, at, .write = memory->old[i].by};
    if (memory->hoisted_count < MOST_HOISTED_READS && hoisted_read_for(self).loop.first)
        list[count++] = (Reordering){REORDER_HOIST, .at = at};
    return count;
}

bool memory_reorder(Memory *memory, const ScheduledThread *self, Reordering reordering)
{
    Reordering list[MOST_REORDERINGS];
    bool is_possible = reordering.kind == REORDER_KEEP;
    for (uint32_t i = is_possible ? 0 : memory_list_reorderings(memory, self, list); i-- > 0;)
        is_possible |=
            list[i].kind == reordering.kind && step_id_equals(list[i].write, reordering.write);
    if (!is_possible)
        return false;
    uint32_t index = 0;
    if (reordering.kind == REORDER_DRAIN) {
        while (!step_id_equals(memory->pending[index].by, reordering.write))
            index++;
        drain(memory, index, true);
        drain_undelayed(memory, true);
        return true;
    }
    memory->step.reordered |= 1u << reordering.kind;
    if (reordering.kind == REORDER_STALE)
        memory->step.stale_write = reordering.write;
    return true;
}

/* An instruction */

/* Gives the write an entry. Its value is filled in from memory, once the instruction has run. */
static void begin_write(Memory *memory, const ScheduledThread *self, HeldValue held)
{
    uint32_t reordered = memory->step.reordered;
    memory->pending[memory->pending_count++] = (PendingWrite){
        held,
        {self->id, self->steps - 1},
        frame_site(self->thread),
        .is_delayed = reordered & (1u << REORDER_DELAY),
        .is_release = !held.type || self->action.is_volatile || type_is_reference(held.type),
        .keeps_old_value = reordered & (1u << REORDER_KEEP)};
    memory->step.is_buffered = true;
}

/* Makes the read give `value`. */
static void substitute(Memory *memory, const Action *read, int64_t value)
{
    memory->step.covered = (HeldValue){read->target, read->type, exchange(read->target, value)};
    memory->step.is_out_of_date = true;
}

static void begin_read(Memory *memory, const ScheduledThread *self)
{
    const Action *read = &self->action;
    const void *address = read->target.address;
    uint32_t hoisted = find_hoisted(memory, self);
    if (hoisted < memory->hoisted_count) {
        substitute(memory, read, memory->hoisted[hoisted].held.value);
        return;
    }
    uint32_t seen = 0; /* How many of the writes in `old` come before the value that is read. */
    while (seen < memory->old_count &&
           !step_id_equals(memory->old[seen].by, memory->step.stale_write))
        seen++;
    if (seen < memory->old_count)
        substitute(memory, read, memory->old[seen].held.value);
    for (uint32_t i = 0; i < memory->pending_count; i++)
        memory->step.is_out_of_date |= memory->pending[i].held.target.address == address &&
                                       memory->pending[i].by.thread != self->id;
    Value value = {.integer = target_load(read->target)};
    if (memory->step.reordered & (1u << REORDER_HOIST)) {
        memory->hoisted[memory->hoisted_count] = hoisted_read_for(self);
        memory->hoisted[memory->hoisted_count++].held.value = value.integer;
    }
    if (oldest_pending(memory, self->id, address) < memory->pending_count)
        return; /* The value comes from the thread's own buffer, and says nothing of memory. */
    seen = count_to_last_write(memory, seen, address);
    forbid_old_values(memory, self->id, seen, read->is_volatile ? NULL : address);
    if (seen > 0 && type_is_reference(read->type) && value.object)
        forbid_behind_reference(memory, self->id, seen, value.object);
}

void memory_begin_step(Memory *memory, ScheduledThread *self)
{
    Action *action = &self->action;
    if (memory_is_fence(self)) {
        drain_thread(memory, self->id);
        forbid_old_values(memory, self->id, memory->old_count, NULL);
        /* What has drained may decide whether a compare-and-swap writes. */
        *action = action_of(self->thread, op_instruction(self->thread->ip));
    }
    bool writes = action->kind == ACTION_WRITE || action->kind == ACTION_UPDATE;
    bool exits = action->kind == ACTION_MONITOR && memory_has_pending(memory, self->id);
    if ((writes || exits) && memory->pending_count == MOST_PENDING_WRITES) {
        memory->has_reached_limit = true;
        drain(memory, 0, true);
        drain_undelayed(memory, true);
    }
    if (writes) {
        uint32_t hoisted = find_hoisted(memory, self);
        if (hoisted < memory->hoisted_count)
            REMOVE_AT(memory->hoisted, memory->hoisted_count, hoisted);
        begin_write(memory, self, (HeldValue){action->target, action->type, 0});
    } else if (exits) {
        begin_write(memory, self, (HeldValue){.target.address = object_header(action->object)});
    }

    /* Put the thread's buffered values into memory, oldest first. `uncover` takes them out. */
    memory->step.thread = self->id;
    for (uint32_t i = 0; i < memory->pending_count; i++) {
        PendingWrite *write = &memory->pending[i];
        if (write->by.thread != self->id || !write->held.type)
            continue;
        if (memory->step.is_buffered && i == memory->pending_count - 1)
            write->held.value = target_load(write->held.target);
        write->covered = exchange(write->held.target, write->held.value);
    }
    if (action->kind == ACTION_READ)
        begin_read(memory, self);
    memory->step.is_fence = memory_is_fence(self);
}

/* Takes the running thread's own values out of memory again, newest first. */
static void uncover(Memory *memory)
{
    if (memory->step.covered.type)
        target_store(memory->step.covered.target, memory->step.covered.value);
    for (uint32_t i = memory->pending_count; i-- > 0;) {
        PendingWrite *write = &memory->pending[i];
        if (write->by.thread == memory->step.thread && write->held.type)
            write->held.value = exchange(write->held.target, write->covered);
    }
    memory->step = (struct MemoryStep){0};
    drain_undelayed(memory, false);
}

void memory_block(Memory *memory, uint32_t thread)
{
    uncover(memory);
    drain_thread(memory, thread);
    forbid_old_values(memory, thread, memory->old_count, NULL);
    drop_unreadable_values(memory);
}

void memory_end_step(Memory *memory, const ScheduledThread *self)
{
    /* If `step` is not this thread's, the thread is new, or has blocked. A wait is a fence. */
    bool was_fence = memory->step.thread == self->id ? memory->step.is_fence : self->steps > 0;
    uncover(memory);
    const Action *action = &self->action;
    if (was_fence && action_is_on_lock(action) &&
        monitor_owner(object_header(action->object)) == self->id)
        drain_up_to_exit(memory, action->object);
    if (was_fence)
        forbid_old_values(memory, self->id, memory->old_count, NULL);
    drop_unreadable_values(memory);
    forget_reads_of_ended_loops(memory, self);
}
