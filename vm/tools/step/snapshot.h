/* snapshot.h: the state of a scheduled run, as JSON. docs/explore.md lists the fields. */
#ifndef VM_TOOLS_STEP_SNAPSHOT_H
#define VM_TOOLS_STEP_SNAPSHOT_H

#include "vm/tools/trace/json.h"

/* An object with the threads, the variables, the locks and any store buffers. */
json_t *snapshot_take(void);

#endif
