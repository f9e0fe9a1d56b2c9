/* stepper.h: divides a scheduled run into *steps* that a person can follow, and stops after one.
 *
 * vm/tools/step/ is the command `syncvm step`, with which the page steps through a failure and lets
 * a person be the scheduler. It keeps nothing between two commands. A replay token and a number of
 * steps name a state, and each command runs the program from its start to get there.
 *
 *     stepper.h   where a step ends, and which thread takes the next
 *     notes.h     what a step has done, in words
 *     snapshot.h  the threads, variables and locks, as JSON
 *
 * A step is one thread's. It ends when that thread blocks, ends or is switched away from; and just
 * before it starts a new line, yields, or does a second thing that another thread could notice. So
 * `count++` is two steps. One call of the class library counts as one such thing, and to fetch an
 * object mostly counts as none.
 *
 * A thread's *prologue* is what it does before its first line of the program. That is no step.
 * The top of vm/tools/schedule/run.h defines the other words.
 */
#ifndef VM_TOOLS_STEP_STEPPER_H
#define VM_TOOLS_STEP_STEPPER_H

#include "vm/state/runtime.h"
#include "vm/tools/schedule/memory.h"

#define STEPPER_TO_END UINT64_MAX

typedef struct {
    const char *token;        /* The schedule to follow; NULL for an empty one. */
    const MemoryModel *model; /* Or NULL. A token has its own. */
    uint64_t at;              /* How many steps of that schedule to take, or STEPPER_TO_END. */
    uint32_t next;            /* The id of a thread that is to take one more step; or 0. */
} StepRequest;

/* For a message: "cannot WHAT: REASON". Both are NULL if there is no problem. */
typedef struct {
    const char *what, *reason;
} StepProblem;

/* Writes the state that the request leads to, as a line of JSON. */
StepProblem stepper_run(Buffer *out, Module *module, RuntimeOptions options, StepRequest request);

#endif
