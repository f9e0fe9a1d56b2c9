/* show_async.c: the command !dumpasync, which shows the async methods that have not finished.
 *
 * A suspended async method is on no thread's stack. It is an object in the heap, which knows what
 * it awaits (vm/inspect/described.h). An *async stack* is a chain of these, each awaited by the
 * next. It is shown as a thread's stack is, with the innermost call first.
 */
#include <stdlib.h>

#include "vm/inspect/described.h"
#include "vm/state/program.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/heap/address_order.h"

#define MOST_STACKS 100u
#define MOST_FRAMES 40u
#define MOST_LINKS  8u /* Tasks and arrays between one async method and the next. */

typedef struct AsyncCall {
    const Object *object;
    struct AsyncCall *caller; /* One that awaits it, or NULL. */
    bool has_callee, is_shown;
} AsyncCall;

typedef struct {
    MALLOC_VECTOR(AsyncCall) calls; /* In the heap walk's order, which is alike in every run. */
    AsyncCall **by_address;
    size_t looks_left; /* Many may await the same long array, so the search has a budget. */
} AsyncCalls;

/* The line at which the call is suspended, or 0. */
static uint32_t line_of(const Object *call)
{
    return (uint32_t)described_value(call, VARIABLE_RESUME_LINE).integer;
}

/* The id of the thread that is running the call, or 0. */
static uint32_t runner_of(const Object *call)
{
    return (uint32_t)described_value(call, VARIABLE_HOLDER).integer;
}

static int compare_by_object(const void *left, const void *right)
{
    const AsyncCall *a = *(AsyncCall *const *)left, *b = *(AsyncCall *const *)right;
    return address_order(a->object, b->object);
}

/* Makes `caller` the caller of each async method that `awaited` is, or depends on. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_LINKS bounds the depth. */
static void link_callees(AsyncCalls *all, AsyncCall *caller, const Object *awaited, uint32_t links)
{
    if (!awaited || links == MOST_LINKS || all->looks_left == 0)
        return;
    all->looks_left--;
    awaited = described_source_of(awaited);
    const AsyncCall *wanted = &(AsyncCall){.object = awaited};
    AsyncCall **found =
        bsearch(&wanted, all->by_address, all->calls.count, sizeof(AsyncCall *), compare_by_object);
    const Type *type = object_type(awaited);
    if (found) {
        caller->has_callee |= !(*found)->caller;
        (*found)->caller = (*found)->caller ? (*found)->caller : caller;
    } else if (type->kind == TYPE_ARRAY && type_is_reference(type->element)) {
        const Cell *elements = array_elements(awaited);
        for (int64_t i = 0; i < array_length(awaited) && all->looks_left > 0; i++)
            link_callees(all, caller, cell_load(&elements[i]).object, links + 1);
    } else {
        link_callees(all, caller, described_value(awaited, VARIABLE_DEPENDS_ON).object, links + 1);
    }
}

static bool link_calls(AsyncCalls *all)
{
    all->by_address = calloc(all->calls.count + 1, sizeof(AsyncCall *));
    if (!all->by_address)
        return false;
    for (size_t i = 0; i < all->calls.count; i++)
        all->by_address[i] = &all->calls.items[i];
    qsort(all->by_address, all->calls.count, sizeof(AsyncCall *), compare_by_object);
    for (AsyncCall *call = all->calls.items; call < all->calls.items + all->calls.count; call++)
        link_callees(all, call, described_value(call->object, VARIABLE_DEPENDS_ON).object, 0);
    return true;
}

static void write_method(Buffer *out, const Object *call, bool with_line)
{
    const Method *body = described_async_body(call);
    span_write(out, name_as_written(body ? body->name : object_type(call)->name));
    if (body && with_line && line_of(call))
        buffer_printf(out, " [%s:%u]", body->file, line_of(call));
}

/* As in SOS, WinDbg's .NET extension: the address, the method table, and the *state*, which is the
 * number of the `await` that the method is suspended at, from 0; or -1 while it runs. */
static void write_frame(Buffer *out, const Object *call, uint32_t depth)
{
    const Variable *state =
        described_field_named(described_class(object_type(call)), span_of("state"));
    int64_t number =
        state && line_of(call) ? (int32_t)value_of_field(call, state).value.integer : 0;
    buffer_printf(out, "%*s" ADDRESS " " ADDRESS " (%" PRId64 ") ", 2 * (int)depth, "",
                  AS_ADDRESS(call), AS_ADDRESS(call->table), number - 1);
    write_method(out, call, true);
    buffer_add_char(out, '\n');
}

static void write_stack(const Report *report, AsyncCall *call, size_t number)
{
    Buffer *out = report->out;
    const Object *awaited = described_value(call->object, VARIABLE_DEPENDS_ON).object;
    buffer_printf(out, "%sSTACK %zu\n<< ", number > 1 ? "\n" : "", number);
    if (runner_of(call->object)) {
        buffer_add_text(out, "Running on ");
        report_thread(out, runner_of(call->object));
    } else if (awaited && described_class(object_type(awaited))) {
        buffer_printf(out, "Awaiting: " ADDRESS " ", AS_ADDRESS(described_source_of(awaited)));
        report_described(report, described_source_of(awaited), true);
    } else {
        buffer_add_text(out, "Awaiting: its turn to run, or an awaiter of the program's");
    }
    buffer_add_text(out, " >>\n");
    const AsyncCall *first = call;
    uint32_t depth = 0;
    do {
        write_frame(out, call->object, ++depth);
        call = call->caller;
    } while (call && call != first && depth < MOST_FRAMES);
    if (call)
        buffer_add_text(out, call == first ? "  ... and so on, in a cycle\n" : "  ... and more\n");
}

/* A stack starts at each method that awaits no other. Any that are then left over are in cycles. */
static void write_stacks(const Report *report, const AsyncCalls *all)
{
    size_t count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < all->calls.count; i++) {
            AsyncCall *call = &all->calls.items[i];
            if (call->is_shown || (pass == 0 && call->has_callee))
                continue;
            if (++count <= MOST_STACKS)
                write_stack(report, call, count);
            for (; call && !call->is_shown; call = call->caller)
                call->is_shown = true;
        }
    }
    if (count > MOST_STACKS)
        buffer_printf(report->out, "\n... and %zu more stacks. '!dumpasync -stat' counts them.\n",
                      count - MOST_STACKS);
}

static void write_statistics(Buffer *out, const AsyncCalls *all)
{
    buffer_printf(out, "%16s %8s Method\n", "MT", "Count");
    for (size_t first = 0; first < all->calls.count; first++) {
        const Object *object = all->calls.items[first].object;
        if (all->calls.items[first].is_shown)
            continue;
        size_t count = 0;
        for (size_t i = first; i < all->calls.count; i++) {
            bool is_alike = all->calls.items[i].object->table == object->table;
            all->calls.items[i].is_shown |= is_alike;
            count += is_alike;
        }
        buffer_printf(out, ADDRESS " %8zu ", AS_ADDRESS(object->table), count);
        write_method(out, object, false);
        buffer_add_char(out, '\n');
    }
}

bool show_async_methods(Call *call)
{
    bool only_counts = call_flag(call, "-stat") || call_flag(call, "--stats");
    if (!call_is_done(call))
        return false;
    Report report = report_open(call->out);
    AsyncCalls all = {.looks_left = MOST_LINKS * heap_walk_count(&report.walk)};
    for (size_t i = 0; i < heap_walk_count(&report.walk); i++) {
        const Object *object = heap_walk_object(&report.walk, i);
        if (described_is_async(object_type(object)) && (line_of(object) || runner_of(object)))
            call->out->failed |= !MALLOC_VECTOR_PUSH(all.calls, (AsyncCall){.object = object});
    }
    if (all.calls.count == 0)
        buffer_add_text(call->out, "No async method is under way.\n");
    else if (only_counts)
        write_statistics(call->out, &all);
    else if (link_calls(&all))
        write_stacks(&report, &all);
    else
        call->out->failed = true;
    free((void *)all.by_address);
    MALLOC_VECTOR_FREE(all.calls);
    report_close(&report);
    return true;
}
