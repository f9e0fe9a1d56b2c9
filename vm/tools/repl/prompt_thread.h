/* prompt_thread.h: the managed threads that a person at the REPL can type to. Each `:thread` is a
 * seat.
 *
 * A seat is a real thread, and its lines use the real lock. But the same lines should always give
 * the same story, so while the REPL waits for a line, seats that wake take turns: each goes on
 * only when the others have finished or blocked, in the order in which they fell asleep.
 */
#ifndef VM_TOOLS_REPL_PROMPT_THREAD_H
#define VM_TOOLS_REPL_PROMPT_THREAD_H

#include "vm/state/thread.h"

typedef enum { LINE_NO_NEWS, LINE_FINISHED, LINE_FAILED, LINE_CANCELLED } LineOutcome;

typedef struct Seat {
    struct Seat *next;
    Method scope; /* It has the seat's name and its locals. */

    /* The thread list's lock guards the rest. */
    Thread *thread;       /* NULL until it has started. */
    const Function *line; /* NULL while it is idle. */
    LineOutcome outcome;  /* Of its last line, until the REPL has said so. */
    uint64_t wait_number; /* Counts up over all seats, each time that one falls asleep. */
    uint64_t told_wait;   /* The last of those that the REPL has mentioned. */
    bool awaits_turn;
} Seat;

/* In the order in which they were made. */
Seat *seat_first(void);

/* Returns NULL, and says why, if no thread can be started. */
Seat *seat_new(Span name, const char **problem);
/* Every thread must have ended. */
void seat_free_all(void);

/* These need the thread list locked. */

/* The types on an idle seat's stack; NULL before its first line. */
const Stack *seat_stack(const Seat *seat);
/* The seat must be idle. */
void seat_give_line(Seat *seat, const Function *line);
/* Stops its line, if it has one, and puts its stack and locals back as they were. */
void seat_cancel(Seat *seat);

/* Returns once every seat has finished its line or is blocked. It calls `pass_time` meanwhile,
 * which returns true if the user wants the line of `current`, and any others that run, stopped.
 * A wait that may yet end by itself is given `patience_ms`; but with `sees_it_through`, a join or
 * a sleep is given as long as it takes. */
void seat_settle(Seat *current, int32_t patience_ms, bool sees_it_through, bool (*pass_time)(void));

/* Whether any thread that `spawn` started is running, or will wake by itself. The thread list must
 * be locked. */
bool seat_others_are_active(void);

#endif
