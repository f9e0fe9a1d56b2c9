/* report.c: writing deadlock reports, and the names of the locks and threads in them. */
#include "vm/inspect/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bytecode/support/unicode.h"
#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/inspect/described.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/state/program.h"
#include "vm/state/thread_list.h"

#define MOST_LOCKS_LISTED    20u
#define MOST_FAILURES_LISTED 3u

static int compare_locks(const void *left, const void *right)
{
    const ReportedLock *a = left;
    const ReportedLock *b = right;
    if (a->owner != b->owner)
        return a->owner < b->owner ? -1 : 1;
    return a->object == b->object ? 0 : (uintptr_t)a->object < (uintptr_t)b->object ? -1 : 1;
}

static bool is_lock(const Object *object)
{
    const Header *header = object_header(object);
    return monitor_owner(header) || header_form(header_load(header)) == HEADER_INDEX;
}

Report report_open(Buffer *out)
{
    Report report = {.out = out, .walk = heap_walk_all()};
    MALLOC_VECTOR(ReportedLock) locks = {0};
    for (size_t i = 0; i < heap_walk_count(&report.walk); i++) {
        const Object *object = heap_walk_object(&report.walk, i);
        if (is_lock(object))
            (void)MALLOC_VECTOR_PUSH(
                locks, (ReportedLock){monitor_owner(object_header(object)), object, i});
    }
    report.locks = locks.items;
    report.lock_count = locks.count;
    if (report.lock_count > 0)
        qsort(report.locks, report.lock_count, sizeof(ReportedLock), compare_locks);
    return report;
}

void report_close(Report *report)
{
    free(report->locks);
    heap_walk_free(&report->walk);
}

/* Binary search in the sorted locks: the index of the first that is not before (owner, object). */
static size_t search(const Report *report, uint32_t owner, const Object *object)
{
    ReportedLock wanted = {owner, object, 0};
    size_t low = 0;
    for (size_t high = report->lock_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_locks(&report->locks[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The object's index in the heap walk. A listing may ask about every lock there is, so locks are
 * found by binary search; only other objects need the linear heap_walk_find. */
static size_t walk_index_of(const Report *report, const Object *object)
{
    if (!is_lock(object))
        return heap_walk_find(&report->walk, object);
    size_t at = search(report, monitor_owner(object_header(object)), object);
    bool is_reachable = at < report->lock_count && report->locks[at].object == object;
    return is_reachable ? report->locks[at].walk_index : heap_walk_count(&report->walk);
}

static bool write_path(const Report *report, const Object *object)
{
    size_t walk_index = walk_index_of(report, object);
    return walk_index < heap_walk_count(&report->walk) &&
           heap_walk_write_path(report->out, &report->walk, walk_index, PATH_FULL);
}

static void write_type_and_address(Buffer *out, const Object *object)
{
    buffer_printf(out, "%s at 0x%" PRIxPTR, value_text_type_name(object_type(object)).text,
                  (uintptr_t)object);
}

void report_name(const Report *report, const Object *object)
{
    if (!write_path(report, object))
        write_type_and_address(report->out, object);
}

void report_described(const Report *report, const Object *object, bool with_state)
{
    Buffer *out = report->out;
    const Type *class = described_class(object_type(object));
    const Method *body = described_async_body(object);
    size_t index = body ? 0 : walk_index_of(report, object);
    if (body) {
        uint32_t line = (uint32_t)described_value(object, VARIABLE_RESUME_LINE).integer;
        buffer_printf(out, "the %s %.*s", class->noun, SPAN_ARGS(name_as_written(body->name)));
        const Object *awaited = described_value(object, VARIABLE_DEPENDS_ON).object;
        if (line && with_state)
            buffer_printf(out, " (at %s:%u%s)", body->file, line,
                          awaited && described_is_done(awaited) ? ", ready to resume" : "");
    } else if (index < heap_walk_count(&report->walk) &&
               heap_walk_has_source_name(&report->walk, index)) {
        buffer_printf(out, "the %s `", class->noun);
        heap_walk_write_path(out, &report->walk, index, PATH_BRIEF);
        buffer_add_char(out, '`');
    } else {
        buffer_printf(out, "%s %s", strchr("aeiou", class->noun[0]) ? "an" : "a", class->noun);
    }
    if (with_state && class->state[0]) {
        buffer_add_text(out, " (");
        described_write_state(out, object);
        buffer_add_char(out, ')');
    }
}

/* The described object whose private monitor this is, or NULL. */
static const Object *owner_of_gate(const Report *report, const Object *monitor)
{
    size_t index = walk_index_of(report, monitor);
    size_t owner = index < heap_walk_count(&report->walk)
                       ? heap_walk_owner_of_gate(&report->walk, index)
                       : index;
    return owner == index ? NULL : heap_walk_object(&report->walk, owner);
}

void report_object(const Report *report, const Object *object)
{
    const Object *owner = owner_of_gate(report, object);
    if (owner) {
        report_described(report, owner, false);
        return;
    }
    bool has_name = write_path(report, object);
    buffer_add_text(report->out, has_name ? " (" : "");
    write_type_and_address(report->out, object);
    buffer_add_text(report->out, has_name ? ")" : "");
}

ThreadName report_thread_name(const Thread *thread)
{
    const Object *given = thread->object ? cell_load(&thread->object->name).object : NULL;
    const Function *first = thread->start[0].function;
    bool starts_in_library =
        first && thread->sync.id != MAIN_THREAD_ID && method_is_library(first->method);
    Span own = name_as_written(thread->name);
    for (Frame frame = frame_innermost(thread); starts_in_library && frame_exists(&frame);
         frame_to_caller(&frame))
        if (!method_is_library(op_function(frame.op)->method))
            own = name_as_written(op_function(frame.op)->method->name);

    Buffer text = {0};
    Buffer visible = {0};
    if (given)
        value_text_write_string(&text, given);
    if (text.length == 0)
        span_write(&text, own);
    utf8_add_visibly(&visible, buffer_text(&text));
    ThreadName name;
    snprintf(name.text, sizeof name.text, "%s", buffer_text(&visible));
    utf8_mend_end(name.text);
    buffer_free(&text);
    buffer_free(&visible);
    return name;
}

void report_thread(Buffer *out, uint32_t id)
{
    const Thread *thread = thread_list_find(id);
    buffer_printf(out, "thread %u", id);
    if (thread)
        buffer_printf(out, " (%s)", report_thread_name(thread).text);
    else
        buffer_add_text(out, ", which ended without releasing it");
}

size_t report_lock_count(const Report *report, uint32_t id)
{
    return search(report, id + 1, NULL) - search(report, id, NULL);
}

/* They are listed in the order of the heap walk, since addresses differ from run to run. */
void report_held_locks(const Report *report, uint32_t id)
{
    size_t first = search(report, id, NULL);
    size_t count = report_lock_count(report, id);
    for (size_t listed = 0, from = 0; listed < count && listed < MOST_LOCKS_LISTED; listed++) {
        size_t next = SIZE_MAX;
        for (size_t i = first; i < first + count && i < report->lock_count; i++)
            if (report->locks[i].walk_index >= from && report->locks[i].walk_index < next)
                next = report->locks[i].walk_index;
        buffer_add_text(report->out, "  holds ");
        report_object(report, heap_walk_object(&report->walk, next));
        buffer_add_char(report->out, '\n');
        from = next + 1;
    }
    if (count > MOST_LOCKS_LISTED)
        buffer_printf(report->out, "  holds %zu more locks\n", count - MOST_LOCKS_LISTED);
}

/* Writes item `index` of the list with its holders, which follow it there. */
static void write_with_holders(const Report *report, const Dependencies *all, size_t index)
{
    const Object *object = all->items[index].object;
    report_described(report, object, true);
    size_t count = 0;
    for (size_t i = index + 1; i < all->count; i++) {
        uint32_t id = all->items[i].holder;
        if (!id || all->items[i].parent != index)
            continue;
        const Thread *holder = thread_list_find(id);
        bool is_running = holder && described_is_running(holder, object);
        buffer_add_text(report->out, count++      ? " and "
                                     : is_running ? ", running on "
                                                  : ", held by ");
        report_thread(report->out, id);
        if (holder && described_is_idle(holder))
            buffer_add_text(report->out, ", whose job ended without releasing it");
    }
}

/* Writes a line for each object that item `parent` waits for, and so on down. A chain stays at one
 * indentation, and only a choice of several goes further in. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_DEPENDENCIES bounds the depth. */
static void write_dependencies(const Report *report, const Dependencies *all, size_t parent,
                               int indent)
{
    size_t count = 0, written = 0;
    for (size_t i = parent + 1; i < all->count; i++)
        count += all->items[i].object && all->items[i].parent == parent;
    for (size_t i = parent + 1; i < all->count; i++) {
        if (!all->items[i].object || all->items[i].parent != parent)
            continue;
        buffer_printf(report->out, "%*s%s ", indent, "",
                      written++                                         ? "and for"
                      : described_async_body(all->items[parent].object) ? "which awaits"
                                                                        : "which waits for");
        write_with_holders(report, all, i);
        buffer_add_text(report->out, all->items[i].is_repeat ? ", as above\n" : "\n");
        write_dependencies(report, all, i, count > 1 ? indent + 2 : indent);
    }
}

/* The described object that the thread waits for, unless the monitor itself says more. */
static const Object *described_wait(const Thread *thread)
{
    return thread->wait->kind == WAIT_PULSE ? described_awaited_by(thread) : NULL;
}

void report_wait_in_full(const Report *report, const Thread *thread)
{
    report_wait(report, thread);
    buffer_add_char(report->out, '\n');
    Dependencies all;
    described_list_dependencies(&all, described_wait(thread));
    write_dependencies(report, &all, 0, 4);
    buffer_add_text(report->out, all.is_cut_short ? "    ... and more\n" : "");
}

void report_wait(const Report *report, const Thread *thread)
{
    Buffer *out = report->out;
    const Wait *wait = thread->wait;
    if (described_is_idle(thread)) {
        buffer_add_text(out, "is idle");
        return;
    }
    if (described_wait(thread)) {
        Dependencies all;
        described_list_dependencies(&all, described_wait(thread));
        buffer_add_text(out, wait->deadline == DEADLINE_NEVER ? "waits for "
                                                              : "waits with a timeout for ");
        write_with_holders(report, &all, 0);
        return;
    }
    if (wait->kind == WAIT_SLEEP) {
        buffer_add_text(out, wait->deadline == DEADLINE_NEVER ? "sleeps without end" : "sleeps");
        return;
    }
    if (wait->kind == WAIT_WORK) {
        buffer_add_text(out, "waits for objects to finalize");
        return;
    }
    const Object *object = object_of_header(wait->object);
    if (wait->kind == WAIT_JOIN) {
        buffer_add_text(out, "waits to join ");
        report_thread(out, ((const ThreadObject *)object)->id);
        return;
    }
    buffer_add_text(out, wait->kind == WAIT_LOCK ? "waits to enter " : "waits for a pulse on ");
    report_object(report, object);
    if (wait->deadline != DEADLINE_NEVER)
        buffer_add_text(out, " with a timeout");
    if (monitor_owner(wait->object)) {
        buffer_add_text(out, ", held by ");
        report_thread(out, monitor_owner(wait->object));
    }
}

void report_sleeper(const Report *report, const Thread *thread)
{
    buffer_add_char(report->out, '\n');
    report_thread(report->out, thread->sync.id);
    buffer_add_char(report->out, '\n');
    report_held_locks(report, thread->sync.id);
    buffer_add_text(report->out, "  ");
    report_wait_in_full(report, thread);
    /* If Main is async, the lines above say where it is, and its stack has only the library. */
    if (frame_site(thread) || thread->sync.id != MAIN_THREAD_ID || !described_wait(thread))
        frame_write_stack(report->out, thread);
}

bool report_cycle_has_only_locks(const Thread *const *cycle, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (described_wait(cycle[i]))
            return false;
    return true;
}

void report_cycle_line(const Report *report, const Thread *const *cycle, size_t length)
{
    bool names_objects = !report_cycle_has_only_locks(cycle, length);
    for (size_t i = 0; i < length; i++) {
        report_thread(report->out, cycle[i]->sync.id);
        buffer_add_text(report->out, " -> ");
        if (!names_objects || cycle[i]->wait->kind == WAIT_JOIN)
            continue;
        Dependencies all;
        described_list_dependencies(&all, described_wait(cycle[i]));
        const Object *monitor = object_of_header(cycle[i]->wait->object);
        if (all.count > 0)
            report_described(report, all.items[0].object, false);
        else if (owner_of_gate(report, monitor))
            report_object(report, monitor);
        else
            report_name(report, monitor);
        buffer_add_text(report->out, " -> ");
    }
    report_thread(report->out, cycle[0]->sync.id);
    buffer_add_char(report->out, '\n');
}

/* A cycle of plain locks needs no such line, since each thread's paragraph lists its locks. */
static void write_cycle(void *context, const Thread *const *cycle, size_t length)
{
    const Report *report = context;
    if (report_cycle_has_only_locks(cycle, length))
        return;
    buffer_add_text(report->out, "\nThese waits form a cycle:\n  ");
    report_cycle_line(report, cycle, length);
}

void report_likely_causes(const Report *report)
{
    Buffer *out = report->out;
    size_t failures = 0;
    for (size_t i = 0; i < heap_walk_count(&report->walk); i++) {
        const Object *object = heap_walk_object(&report->walk, i);
        Value exception = described_value(object, VARIABLE_UNOBSERVED);
        if (exception.object && failures++ < MOST_FAILURES_LISTED) {
            buffer_add_text(out, "\nA task has failed, and nothing has observed its exception:\n");
            value_text_write(out, object_type(object), exception);
            buffer_add_char(out, '\n');
        }
        /* A pool that could grow would have a thread waiting with a timeout, to start a worker. */
        if (described_value(object, VARIABLE_WORK_QUEUE).object) {
            buffer_add_text(out, "\nThe thread pool is at its maximum, so its queue cannot move (");
            described_write_state(out, object);
            buffer_add_text(out, ").\n");
        }
    }
    if (failures > MOST_FAILURES_LISTED)
        buffer_printf(out, "\nSo have at least %zu more.\n", failures - MOST_FAILURES_LISTED);
}

void report_deadlock(Buffer *out)
{
    Report report = report_open(out);
    buffer_add_text(out, "syncvm: deadlock: no thread can ever run again\n");
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (!described_is_idle(thread_list_at(i)))
            report_sleeper(&report, thread_list_at(i));
    deadlock_find_cycles(write_cycle, &report);
    report_likely_causes(&report);
    report_close(&report);
}

void report_cycle(Buffer *out, const Thread *member)
{
    Report report = report_open(out);
    buffer_add_text(out,
                    "these threads are deadlocked in a cycle of lock waits, while others run on\n");
    const Thread *thread = member;
    do
        report_sleeper(&report, thread);
    while ((thread = deadlock_awaited_by(thread)) != member);
    buffer_add_char(out, '\n');
    report_close(&report);
}
