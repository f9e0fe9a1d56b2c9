/* interval.h: works out the intervals from the events, and which event caused each wake-up.
 *
 * This is done as each event is recorded, and not when the trace is written. So a lock that was
 * taken in the dropped part of a run is still known to be held in the part that is kept.
 */
#ifndef VM_TOOLS_TRACE_INTERVAL_H
#define VM_TOOLS_TRACE_INTERVAL_H

#include "vm/tools/trace/subject.h"

extern const char *const interval_names[INTERVAL_KIND_COUNT];

/* Opens and ends the intervals that the newest event affects, and fills in the event's `cause`.
 * `self` is the thread in which the event happened. */
void interval_update(Subject *self, TraceEvent *event);

/* Ends every interval that the subject has open, at history.end. */
void interval_end_all(Subject *subject);

/* Notes that from the newest event on, the thread runs the job of this name; or none, for NULL. */
void interval_set_job(Subject *thread, const char *name);

#endif
