/* watchpoint.c: the table of watchpoints, and the command `ba`. watchpoint.h has the idea. */
#include "vm/tools/debug/watchpoint.h"

#include "sync/log.h"
#include "vm/builtins/builtin.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/heap/mark_sweep.h"

typedef struct {
    /* Its `owner` is NULL for a static, and its `type` for a header. While the object does not
     * exist, the owner is out of date, and must not be used. */
    Storage storage;
    /* The collector clears this, on whichever thread it runs. Relaxed, since it has frozen all the
     * others by then. */
    atomic_bool exists;
    /* Under a deterministic host: what identifies the owner in a restarted run, and whether that
     * run has yet to make it. */
    uint64_t serial;
    const MethodTable *table;
    size_t owner_size;
    bool is_awaited;
    Value seen;
    Buffer seen_text; /* Kept as text, since an object that `seen` refers to may die. */
    Buffer name;
} Watchpoint;

/* Each is in memory from malloc, where the collector does not look for references. */
static Watchpoint *watchpoints[MOST_BREAKPOINTS];
static int slots_used; /* No watchpoint has this number or a higher one. */

static uint32_t writer;       /* A thread's id, or 0 if it is nobody's turn. */
static const Op *writer_site; /* Where the writer's instruction is, in the program's own code. */

static LogListener *earlier_listener;

static bool exists(const Watchpoint *watch)
{
    return watch && atomic_load_explicit(&watch->exists, memory_order_relaxed);
}

static void set_exists(Watchpoint *watch, bool value)
{
    atomic_store_explicit(&watch->exists, value, memory_order_relaxed);
}

static void on_log(const LogEntry *entry)
{
    for (int i = 0; entry->kind == LOG_COLLECTED && i < slots_used; i++)
        if (exists(watchpoints[i]) && watchpoints[i]->storage.owner &&
            !collector->has_survived(object_header(watchpoints[i]->storage.owner)))
            set_exists(watchpoints[i], false);
    if (earlier_listener)
        earlier_listener(entry);
}

void watchpoint_listen(void)
{
    if (log_listener != on_log) {
        earlier_listener = log_listener;
        log_listener = on_log;
    }
}

/* Values */

/* An element that is smaller than a Cell is no reference, so a relaxed load will do for it. */
static Value read_value(const Storage *at)
{
    if (!at->type)
        return (Value){.integer = header_load(at->address)};
#define AS_LOAD(name, type)       \
    if (at->size == sizeof(type)) \
        return (Value){           \
            .integer = atomic_load_explicit((_Atomic(type) *)at->address, memory_order_relaxed)};
    NARROW_ELEMENTS(AS_LOAD)
    return cell_load(at->address);
}

static void see_value(Watchpoint *watch)
{
    watch->seen = read_value(&watch->storage);
    buffer_clear(&watch->seen_text);
    if (watch->storage.type)
        value_write(&watch->seen_text, watch->storage.type, watch->seen);
    else
        buffer_printf(&watch->seen_text, "%08x", (uint32_t)watch->seen.integer);
}

static bool has_changed(const Watchpoint *watch)
{
    return exists(watch) && read_value(&watch->storage).integer != watch->seen.integer;
}

/* The table */

bool watchpoint_any_is_set(void)
{
    return slots_used > 0;
}

bool watchpoint_is_set(int number)
{
    return watchpoints[number] != NULL;
}

void watchpoint_write(Buffer *out, int number)
{
    const Watchpoint *watch = watchpoints[number];
    buffer_printf(out, "%2d e w%zu %s, ", number, watch->storage.size, buffer_text(&watch->name));
    if (exists(watch))
        buffer_printf(out, "now %s\n", buffer_text(&watch->seen_text));
    else
        buffer_printf(out, "whose object has %s\n",
                      watch->is_awaited ? "not been made yet" : "been collected");
}

void watchpoint_clear(int number)
{
    if (watchpoints[number]) {
        buffer_free(&watchpoints[number]->name);
        buffer_free(&watchpoints[number]->seen_text);
        free(watchpoints[number]);
        watchpoints[number] = NULL;
    }
    while (slots_used > 0 && !watchpoints[slots_used - 1])
        slots_used--;
}

/* Restarting */

void watchpoint_restart(void)
{
    writer = 0;
    for (int i = 0; i < slots_used; i++) {
        Watchpoint *watch = watchpoints[i];
        if (watch && watch->storage.owner) {
            set_exists(watch, false);
            watch->is_awaited = true;
        } else if (watch) {
            see_value(watch);
        }
    }
    if (watchpoint_any_is_set())
        watchpoint_listen(); /* A new run puts its own listener in place. */
}

/* Moves the watchpoint to the new run's object, if that has been made by now. */
static void look_for_owner(Watchpoint *watch)
{
    const Object *object = mark_sweep_older(NULL);
    while (object && mark_sweep_serial_of(object) > watch->serial)
        object = mark_sweep_older(object);
    if (!object || mark_sweep_serial_of(object) < watch->serial) {
        watch->is_awaited = !object || object == mark_sweep_older(NULL);
        return;
    }
    watch->is_awaited = false;
    /* After `!next` the schedule differs, so some other object may have that serial number. */
    if (object->table != watch->table || mark_sweep_size_of(object) != watch->owner_size)
        return;
    Storage *at = &watch->storage;
    at->address = (const char *)object + ((intptr_t)at->address - (intptr_t)at->owner);
    at->owner = object;
    set_exists(watch, true);
    see_value(watch);
}

/* Running */

/* Whether another thread is in the middle of an instruction that can write. Under a deterministic
 * host none is, since threads give way only between instructions, or when they block. */
static bool is_being_written(const Thread *self)
{
    const Thread *thread = thread_list_find(writer);
    return thread && thread != self && !thread->wait && !host.is_deterministic;
}

static bool any_has_changed(void)
{
    for (int i = 0; i < slots_used; i++)
        if (has_changed(watchpoints[i]))
            return true;
    return false;
}

bool watchpoint_has_triggered(const Thread *self)
{
    for (int i = 0; i < slots_used; i++)
        if (watchpoints[i] && watchpoints[i]->is_awaited)
            look_for_owner(watchpoints[i]);
    if (is_being_written(self))
        return false;
    if (any_has_changed())
        return true;
    writer = 0;
    return false;
}

static bool can_write(const Instruction *instruction)
{
    switch (instruction->opcode) {
    case OP_STSFLD:
    case OP_STFLD:
    case OP_STELEM:
    case OP_STIND:
    case OP_STVOLATILE:
    case OP_ATOMICADD:
    case OP_ATOMICSWAP:
    case OP_ATOMICCAS:
    case OP_MONENTER:
    case OP_MONEXIT:
    case OP_MONTRYENTER:
    case OP_MONWAIT:
    case OP_MONPULSE:
    case OP_MONPULSEALL:
    case OP_HASH:
    case OP_COLLECT:
        return true;
    case OP_CALL: {
        /* A thread that waits for input does not count as blocked, so it must not have the turn. */
        const Builtin *builtin = builtin_for(instruction->method);
        return builtin && builtin->effect != EFFECT_READS_INPUT;
    }
    default:
        return false;
    }
}

bool watchpoint_take_turn(const Thread *self, const Instruction *instruction)
{
    /* The last watchpoint may have been cleared while this thread waited. Nothing would end its
     * turn then. */
    if (!watchpoint_any_is_set() || !can_write(instruction))
        return true;
    if (!host.is_deterministic && (is_being_written(self) || any_has_changed()))
        return false;
    writer = self->sync.id;
    writer_site = frame_site(self);
    return true;
}

static void write_writer(Buffer *out)
{
    if (!writer) {
        buffer_add_text(out, "  changed by the runtime\n");
        return;
    }
    buffer_printf(out, "  changed by thread %u", writer);
    if (writer_site) {
        const Method *method = op_function(writer_site)->method;
        buffer_printf(out, " in %.*s (%s:%u)", SPAN_ARGS(name_as_written(method->name)),
                      method->file, op_instruction(writer_site)->place.line);
    }
    buffer_add_char(out, '\n');
}

uint32_t watchpoint_accept_changes(Buffer *out)
{
    uint32_t changed_by = 0;
    for (int i = 0; i < slots_used; i++) {
        Watchpoint *watch = watchpoints[i];
        if (!has_changed(watch))
            continue;
        changed_by = writer;
        if (out)
            buffer_printf(out, "Breakpoint %d hit\n  %s: %s -> ", i, buffer_text(&watch->name),
                          buffer_text(&watch->seen_text));
        see_value(watch);
        if (out) {
            buffer_printf(out, "%s\n", buffer_text(&watch->seen_text));
            write_writer(out);
        }
    }
    writer = 0;
    return changed_by;
}

/* The command */

static bool is_watched(Buffer *out, const void *address)
{
    for (int i = 0; i < slots_used; i++) {
        if (exists(watchpoints[i]) && watchpoints[i]->storage.address == address) {
            watchpoint_write(out, i);
            return true;
        }
    }
    return false;
}

static void add_watchpoint(const Report *report, Storage at, Span word)
{
    Buffer *out = report->out;
    int number = is_watched(out, at.address) ? -1 : breakpoint_unused_number(out);
    Watchpoint *watch = number < 0 ? NULL : calloc(1, sizeof *watch);
    out->failed |= number >= 0 && !watch;
    if (!watch)
        return;
    watch->storage = at;
    if (at.owner && host.is_deterministic) {
        watch->serial = mark_sweep_serial_of(at.owner);
        watch->table = at.owner->table;
        watch->owner_size = mark_sweep_size_of(at.owner);
    }
    set_exists(watch, true);
    see_value(watch);
    if (at.type) {
        span_write(&watch->name, word);
    } else {
        buffer_add_text(&watch->name, "header of ");
        Report into_name = *report;
        into_name.out = &watch->name;
        report_name(&into_name, at.owner);
    }
    watchpoints[number] = watch;
    slots_used = number < slots_used ? slots_used : number + 1;
    watchpoint_listen();
    watchpoint_write(out, number);
    if (at.type && value_is_object(at.type) && watch->seen.object &&
        !memchr(word.start, '+', word.length))
        buffer_printf(out, "That is the variable. For its object's header, use 'ba %.*s-4'.\n",
                      SPAN_ARGS(word));
}

/* WinDbg's first operand is a kind of access and a size, such as "w4". */
static bool is_access(Span word, char kind)
{
    return word.length > 0 && ascii_lower(word.start[0]) == kind &&
           (word.length == 1 || (word.length == 2 && strchr("1248", word.start[1])));
}

bool watchpoint_set(Call *call)
{
    Span access = span_of("w");
    Span word = call_word(call);
    if (!call_is_done(call)) {
        access = word;
        word = call_word(call);
    }
    if (word.length == 0 || !call_is_done(call))
        return false;
    if (is_access(access, 'r') || is_access(access, 'e')) {
        buffer_add_text(call->out,
                        "'ba' stops only for a change, as with 'w'. For code, use 'bp'.\n");
        return true;
    }
    if (!is_access(access, 'w'))
        return false;
    if (!call_can_step(call))
        return true;
    Report report = report_open(call->out);
    Storage at;
    if (call_storage(call, &report, word, &at))
        add_watchpoint(&report, at, word);
    report_close(&report);
    return true;
}
