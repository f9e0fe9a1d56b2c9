/* report.h: saying who holds what, and who waits where, for what.
 *
 * The thread list must be locked, and every other thread safe.
 */
#ifndef VM_INSPECT_REPORT_H
#define VM_INSPECT_REPORT_H

#include "vm/inspect/heap_walk.h"
#include "vm/state/thread.h"

/* An object that is locked or has a sync block. */
typedef struct {
    uint32_t owner;
    const Object *object;
    size_t sighting; /* In the walk. */
} ReportedLock;

/* A report in the making. It knows a name for every object that the program can reach. */
typedef struct {
    Buffer *out;
    HeapWalk walk;
    ReportedLock *locks; /* By owner, and then by address. */
    size_t lock_count;
} Report;

Report report_open(Buffer *out);
void report_close(Report *report);

/* "gate". For an object that has no name, "object at 0x..." */
void report_name(const Report *report, const Object *object);
/* "gate (object at 0x...)" */
void report_object(const Report *report, const Object *object);

typedef struct {
    char text[NAME_MAX_BYTES + 1];
} ThreadName;

/* The name that the program gave it; or else that of the program's method that it started in. */
ThreadName report_thread_name(const Thread *thread);
/* "thread 2 (rival)" */
void report_thread(Buffer *out, uint32_t id);
/* "waits to enter gate (...), held by thread 1 (main)" */
void report_wait(const Report *report, const Wait *wait);
/* How many locks the thread with this id holds; and a line for each. */
size_t report_lock_count(const Report *report, uint32_t id);
void report_held_locks(const Report *report, uint32_t id);
/* A paragraph: the thread, its locks, its wait and its stack. */
void report_sleeper(const Report *report, const Thread *thread);

/* These two are whole reports: of every thread, and of the circle of waits through one. */
void report_deadlock(Buffer *out);
void report_cycle(Buffer *out, const Thread *member);

#endif
