/* explain_wording.h: the words for one thing that a thread does, such as "takes gate". The table of
 * a failing schedule uses them, and so does `syncvm step`. */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_WORDING_H
#define VM_TOOLS_EXPLORE_EXPLAIN_WORDING_H

#include "vm/tools/explore/explain_steps.h"

/* An operation on a monitor or a thread. */
typedef struct {
    StepKind kind;
    const char *verb;      /* NULL if there is nothing to tell. */
    const Object *monitor; /* What follows the verb: this object's name, unless it is NULL; */
    uint32_t other;        /* or the thread with this id, unless it is 0. */
} Operation;

/* What the thread has just done, if the entry tells of something that the program would notice. */
Operation explain_operation_of_log(const Thread *self, const LogEntry *entry);
/* What the thread is about to do, if it is one of the things that have no entry in the log. */
Operation explain_operation_of_action(const Action *action);

/* If the monitor is one of the class library's own, the operation must be a wait. */
void explain_write_operation(Buffer *out, const Thread *self, const Operation *operation);

/* "reads", "writes" or "atomically sets". */
const char *explain_access_verb(ActionKind kind);
/* What the variable will hold after the thread's access, which has yet to happen. */
int64_t explain_value_after_access(const ScheduledThread *self);

#endif
