/* trace.h: records what the locks did in one run, and writes that as a file (`--trace`).
 *
 * The recorder listens to the event log of sync/log.h, and keeps two kinds of record. An *event*
 * happens at one moment: "thread 2 woke a waiter". An *interval* lasts from one event to a later
 * one: "thread 2 holds gate". The thread or object that a record is about is its *subject*.
 *
 *     sync/log.h --> recorder.c --> history.h --+--> chrome.c --> JSON, for Perfetto
 *                                               +--> page.c ----> one HTML file
 *
 *     recorder.c    turns each log entry into an event; bounded_walk.h finds an object's name
 *     interval.c    opens and ends the intervals, and finds the cause of each wake-up
 *     subject.c     the table of threads and objects
 *     history.h     the recorded events and intervals, stored in the buffers of ring.c
 *     chrome.c      writes the Chrome trace format
 *     page.c        writes the HTML page, whose scripts and styles are in page/
 *     json.c        helps both writers to produce JSON; json_names.c has the names that they share
 *
 * A trace's memory is bounded. It keeps the first events of a run, which show how the locks got
 * their state, and the last events, which show how the run ended. It drops those in between.
 */
#ifndef VM_TOOLS_TRACE_TRACE_H
#define VM_TOOLS_TRACE_TRACE_H

#include "bytecode/support/source.h"
#include "sync/log.h"

/* Starts recording. Returns false if there is no memory. Call trace_close in either case. */
bool trace_open(void);
void trace_close(void);

/* Records one entry of the event log. Install this as `log_listener`. */
void trace_listen(const LogEntry *entry);

/* Stops recording. Any thread may call it, once, even while the program is still running. */
void trace_stop(void);

/* What a trace file says about the run as a whole. */
typedef struct {
    const Sources *sources; /* A binary module's contents are empty. */
    const char *ending;     /* A sentence that says how the run ended. */
} TraceTitle;

/* Call these after trace_stop and before runtime_close, because they read the program's types
 * and methods. */
uint64_t trace_dropped_events(void);
void trace_write_chrome(Buffer *out, const TraceTitle *title);
void trace_write_page(Buffer *out, const TraceTitle *title);

#endif
