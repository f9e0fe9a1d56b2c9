/* trace.h: a record of all that the locks did in one run, and two ways to look at it. Start here.
 *
 *     the event log --> recorder.c --> events ------+--> chrome.c   JSON, for Perfetto
 *                        |       |                  |
 *                     party.h   stretch.h --> stretches --> page.c  one HTML file, from page/
 *
 * An *event* is a moment: "thread 2 set the event". A *stretch* lasts from one event to a later
 * one: "thread 2 holds gate". Both are about *parties*, which are threads and objects.
 *
 * A trace is bounded. It keeps the first events of a run, which show how its locks came to be what
 * they are, and the last, which show how it ended.
 */
#ifndef VM_TOOLS_TRACE_TRACE_H
#define VM_TOOLS_TRACE_TRACE_H

#include "bytecode/support/span.h"
#include "sync/log.h"

/* Returns false if there is no memory. Either way, trace_close is due. */
bool trace_open(void);
void trace_close(void);

/* The listener for the event log. */
void trace_listen(const LogEntry *entry);

/* Nothing more is recorded after this. Any thread may call it, once, while the program runs on. */
void trace_stop(void);

typedef struct {
    const char *file;
    Span source;        /* Empty for a binary module. */
    const char *ending; /* A sentence: how the run ended. */
} TraceTitle;

/* These come after trace_stop, and before the runtime is closed. */
uint64_t trace_dropped_events(void);
void trace_write_chrome(Buffer *out, const TraceTitle *title);
void trace_write_page(Buffer *out, const TraceTitle *title);

#endif
