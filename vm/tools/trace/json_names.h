/* json_names.h: the names and small JSON values that both kinds of trace file use. */
#ifndef VM_TOOLS_TRACE_JSON_NAMES_H
#define VM_TOOLS_TRACE_JSON_NAMES_H

#include "vm/tools/trace/interval.h"
#include "vm/tools/trace/json.h"
#include "vm/tools/trace/trace.h"

extern const char *const event_names[LOG_KIND_COUNT];

/* Describes the whole run: {file, ending, events, dropped, clock, spin_rounds, event}
 * The last of these names the SyncManager that makes the locks' auto-reset events. */
json_t *json_names_summary(const TraceTitle *title);

/* Describes a place in the program: {method, file, line} */
json_t *json_names_site(const Op *site);

/* The object's address, as a string such as "0x7f...". */
json_t *json_names_address(const Subject *object);

#endif
