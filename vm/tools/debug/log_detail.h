/* log_detail.h: what several of the tools show of an entry in the event log (sync/log.h). */
#ifndef VM_TOOLS_DEBUG_LOG_DETAIL_H
#define VM_TOOLS_DEBUG_LOG_DETAIL_H

#include "sync/inflate.h"
#include "sync/log.h"

/* For a listener: the header word of the entry's object, as it is just after the event. The release
 * of a thin lock is logged before the word changes, so this works out the new one. */
uint32_t log_header(const LogEntry *entry);

/* Completes "it was inflated because ...". */
const char *inflation_cause_text(InflationCause cause);

#endif
