/* json_names.h: what both kinds of trace file call things. */
#ifndef VM_TOOLS_TRACE_JSON_NAMES_H
#define VM_TOOLS_TRACE_JSON_NAMES_H

#include "vm/tools/trace/interval.h"
#include "vm/tools/trace/json.h"
#include "vm/tools/trace/trace.h"

extern const char *const event_names[LOG_KIND_COUNT];

/* {file, ending, events, dropped, clock, spin_rounds, event} */
json_t *vocabulary_summary(const TraceTitle *title);

/* {method, file, line} */
json_t *vocabulary_site(const Op *site);

/* "0x7f..." */
json_t *vocabulary_address(const Party *object);

#endif
