/* vocabulary.h: what both kinds of trace file call things. */
#ifndef VM_TRACE_VOCABULARY_H
#define VM_TRACE_VOCABULARY_H

#include "vm/trace/json.h"
#include "vm/trace/stretch.h"
#include "vm/trace/trace.h"

extern const char *const event_names[LOG_KIND_COUNT];

/* {file, ending, events, dropped, clock, spin_rounds, event} */
json_t *vocabulary_summary(const TraceTitle *title);

/* {method, file, line} */
json_t *vocabulary_site(const Op *site);

/* "0x7f..." */
json_t *vocabulary_address(const Party *object);

#endif
