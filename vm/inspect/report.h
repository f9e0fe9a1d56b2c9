/* report.h: the wording of reports about locks: who holds what, and who waits for what. The
 * deadlock report, the debugger and the REPL all use it.
 *
 * The thread list must be locked, and every other thread stopped at a safepoint
 * (vm/threads/safepoint.h).
 */
#ifndef VM_INSPECT_REPORT_H
#define VM_INSPECT_REPORT_H

#include "vm/inspect/heap_walk.h"
#include "vm/state/thread.h"

/* An object that is locked or has a sync block. */
typedef struct {
    uint32_t owner;
    const Object *object;
    size_t walk_index; /* Its index in the HeapWalk. */
} ReportedLock;

/* A report that is being written to `out`. Opening one walks the heap, so that it has a name for
 * every object that the program can reach. */
typedef struct {
    Buffer *out;
    HeapWalk walk;
    ReportedLock *locks; /* By owner, and then by address. */
    size_t lock_count;
} Report;

Report report_open(Buffer *out);
void report_close(Report *report);

/* Writes the object's name, such as "gate"; or if it has none, "object at 0x...". */
void report_name(const Report *report, const Object *object);
/* "gate (object at 0x...)"; or for the private monitor of a described object, "the lock `gate`". */
void report_object(const Report *report, const Object *object);
/* For a described object (described.h): "the semaphore `db` (0 of 2 free)", or "a semaphore". */
void report_described(const Report *report, const Object *object, bool with_state);

typedef struct {
    char text[NAME_MAX_BYTES + 1];
} ThreadName;

/* The thread's Name, if the program has set one; otherwise that of its first method. A C# thread
 * starts in the library, so it is named for the outermost method of the program's own that is now
 * on its stack, if there is one. */
ThreadName report_thread_name(const Thread *thread);
/* "thread 2 (rival)" */
void report_thread(Buffer *out, uint32_t id);
/* For a blocked thread: "waits to enter gate (...), held by thread 1 (main)" */
void report_wait(const Report *report, const Thread *thread);
/* The same as a whole line, and then a line for each async method or task that holds that up. */
void report_wait_in_full(const Report *report, const Thread *thread);
/* How many locks the thread with this id holds; and a "holds ..." line for each. */
size_t report_lock_count(const Report *report, uint32_t id);
void report_held_locks(const Report *report, uint32_t id);
/* A paragraph: the thread, its locks, its wait and its stack. */
void report_sleeper(const Report *report, const Thread *thread);

/* Whether every wait in a cycle from deadlock_find_cycles is for a lock or a join. Any other may
 * be ended from outside the cycle: anyone can release a semaphore, for instance. */
bool report_cycle_has_only_locks(const Thread *const *cycle, size_t length);
/* A line: "thread 1 (main) -> the semaphore `db` -> thread 2 (rival) -> ..." */
void report_cycle_line(const Report *report, const Thread *const *cycle, size_t length);
/* For a program in which no thread can run: a paragraph for each task that has failed unobserved,
 * and one if the thread pool has jobs that it cannot start. */
void report_likely_causes(const Report *report);

/* Each writes a complete report: the first of every thread that is not idle, the second of the
 * threads in one cycle of waits. */
void report_deadlock(Buffer *out);
void report_cycle(Buffer *out, const Thread *member);

#endif
