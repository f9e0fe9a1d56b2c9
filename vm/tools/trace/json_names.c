/* json_names.c: the names and small JSON values that both kinds of trace file use.
 *
 * docs/trace.md documents these names, and other tools may rely on them, so do not change them.
 */
#include "vm/tools/trace/json_names.h"

#include <inttypes.h>

const char *const event_names[LOG_KIND_COUNT] = {
    [LOG_ACQUIRED] = "acquired",
    [LOG_RELEASED] = "released",
    [LOG_GAVE_UP] = "gave up",
    [LOG_HASHED] = "hashed",
    [LOG_INFLATED] = "inflated",
    [LOG_DEFLATED] = "deflated",
    [LOG_BLOCK_FREED] = "block freed",
    [LOG_SPINNING] = "spin began",
    [LOG_SPIN_WON] = "spin won",
    [LOG_SPIN_LOST] = "spin lost",
    [LOG_CONTENDED] = "contended",
    [LOG_EVENT_CREATED] = "event created",
    [LOG_EVENT_SET] = "event set",
    [LOG_EVENT_CLOSED] = "event closed",
    [LOG_STARVING] = "starving",
    [LOG_WAITING] = "wait began",
    [LOG_PARKED] = "parked",
    [LOG_SLEPT] = "slept",
    [LOG_WOKEN] = "woken",
    [LOG_PULSED] = "pulsed",
    [LOG_PULSED_NOBODY] = "pulsed nobody",
    [LOG_INTERRUPTED] = "interrupted",
    [LOG_PREEMPTED] = "preempted",
    [LOG_THREAD_STARTED] = "thread started",
    [LOG_THREAD_ENDED] = "thread ended",
    [LOG_COLLECTING] = "collection began",
    [LOG_COLLECTED] = "collected",
    [LOG_FAILED] = "failed",
    [LOG_DEADLOCKED] = "deadlocked",
    [LOG_REMARK] = "remark",
};

json_t *json_names_summary(const TraceTitle *title)
{
    return json_pack(
        "{s:o,s:s,s:I,s:I,s:s,s:I,s:s}", "file", json_text(span_of(title->sources->name)), "ending",
        title->ending, "events", (json_int_t)ring_count(&history.events), "dropped",
        (json_int_t)history.dropped, "clock", host.is_deterministic ? "virtual" : "real",
        "spin_rounds", (json_int_t)host.spin_rounds, "event", host.monitor_events->name);
}

json_t *json_names_site(const Op *site)
{
    json_t *result =
        json_pack("{s:o}", "method", json_text(name_as_written(op_function(site)->method->name)));
    json_add_place(result, site);
    return result;
}

json_t *json_names_address(const Subject *object)
{
    return json_sprintf("0x%" PRIxPTR, object->address);
}
