/* explain.h: describes a failing schedule line by line, in the program's own terms.
 *
 * A Row is what one thread did on one line of the source. Whatever happens inside the class library
 * is attributed to the line that called the library. By default the rows have only the steps that
 * the failure needs.
 *
 *     explain.c            replays the schedule, and builds the rows
 *     explain_steps.h      the list of the steps that could be shown
 *     explain_select.c     finds those that the failure may depend on
 *     explain_prune.c      hides those that say little; explain_selection.h is for these two
 *     explain_wording.h    the words for an operation on a lock or a thread
 *     explain_names.c      the names of objects, variables and lines
 *     explain_memo.h       lets an object keep its name from row to row
 *     explain_memory.c     the words for weak memory
 *     explain_table.c      lays the rows out as text
 */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_H
#define VM_TOOLS_EXPLORE_EXPLAIN_H

#include "vm/inspect/report.h"
#include "vm/tools/explore/conflicts.h"

#define EXPLAIN_MOST_STEPS 2000u /* Even when all are asked for. */

typedef struct {
    uint32_t thread;
    ThreadName name;
    const Op *site; /* NULL in a row that has no line, such as "PREEMPTED". */
    size_t turn;    /* An index into the schedule. */
    Buffer what;    /* *Notes* with commas between, such as "reads count = 0, writes count = 1". */
} Row;

typedef struct {
    MALLOC_VECTOR(Row) rows;
    Buffer raced_variable; /* If the schedule ends in a data race, the variable's name. */
    bool shows_all_steps;  /* All were asked for. */
    bool has_left_out;     /* Some steps on shared data are not in the rows. */
    Buffer cure;           /* For each reordering by weak memory, how to rule it out. */
} Explanation;

/* Replays the schedule twice. Afterwards `conflicts` and its Run hold the results of the replay.
 * `trace_listener`, unless NULL, gets the second replay's log, with a remark for each read and
 * write that the rows show. */
Explanation explain_schedule(Conflicts *conflicts, Schedule *schedule, LogListener *trace_listener,
                             bool shows_all_steps);
void explain_free(Explanation *explanation);

/* explain_table.c */

/* Writes the rows as a table, with a column for each thread. No line is wider than 80 columns. */
void explain_write_table(Buffer *out, const Explanation *explanation);

/* explain_memory.c. The first four are for an access that is about to happen. */

/* Whether weak memory holds the write back, or gives the read a value that is out of date. */
bool explain_is_reordered(const Memory *memory);
/* If so, writes the end of the access's note, such as " (STALE)". */
void explain_write_reordering(Buffer *note, const Memory *memory);
/* The delayed write of the same thread that the access takes effect before; or NULL. */
const PendingWrite *explain_overtaken_write(const Memory *memory, const ScheduledThread *self);
/* If the access is stale or hoisted, or `overtaken` is not NULL, says how to rule that out, unless
 * `cure` says so already. */
void explain_add_cure(Buffer *cure, const Memory *memory, const ScheduledThread *self,
                      const PendingWrite *overtaken);

/* Writes "x = 1 DRAINS into memory", for the column of the thread `running`. */
void explain_write_drain(Buffer *note, const PendingWrite *write, uint32_t running);

/* For the debugger's `!buffers`: lists what weak memory is holding back in the Run that is open. */
void explain_write_buffers(Buffer *out);

/* explain_names.c */

/* These two write what the program would call the thing, such as "forks[2]". They walk the heap,
 * so every other thread must be at a safepoint, as is always so in a scheduled run. */
void explain_name_object(Buffer *out, const Object *object);
/* Returns the type that the variable was declared with, or NULL if it was not found. A field of a
 * decimal gets the name of the whole. */
const Type *explain_name_variable(Buffer *out, const void *address);

/* Names the element or field at this address, if the walk's object of this index has it, and
 * returns its type. Otherwise it returns NULL. */
const Type *explain_name_member(Buffer *out, const HeapWalk *walk, size_t index, uintptr_t address);

/* Writes "x = 1". */
void explain_write_value(Buffer *out, HeldValue held);

/* For a thread that is about to sleep on one of the library's monitors, to enter it or else for a
 * pulse: writes "waits for the semaphore `db`", or the like. */
void explain_write_library_wait(Buffer *out, const Thread *thread, const Object *monitor,
                                bool is_to_enter);

/* False if either is NULL. */
bool explain_is_same_line(const Op *a, const Op *b);

/* Writes "12"; or in a program of several files, "Bank.cs:12". The file's folder is written only if
 * another file has the same name. */
void explain_write_place(Buffer *out, const Op *site);

/* Writes the line of source that `site` came from; or if there is none, the instruction. */
void explain_write_source(Buffer *out, const Op *site);

#endif
