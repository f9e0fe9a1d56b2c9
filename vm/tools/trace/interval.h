/* interval.h: what lasts from one event to another, and which event caused which.
 *
 * This is worked out as events come, not afterwards. So a lock that was taken in the part of a run
 * that is dropped is still known to be held in the part that is kept.
 */
#ifndef VM_TOOLS_TRACE_INTERVAL_H
#define VM_TOOLS_TRACE_INTERVAL_H

#include "vm/tools/trace/subject.h"

extern const char *const stretch_names[STRETCH_KIND_COUNT];

/* Opens and ends stretches, and fills in the event's cause. `self` is the thread that acts. */
void stretch_follow(Party *self, Happened *event);

/* Ends all that the party has open, at history.end. */
void stretch_end_all(Party *party);

#endif
