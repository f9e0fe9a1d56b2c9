/* prompt_thread.h: the managed threads that run the lines typed at the REPL.
 *
 * `:thread NAME` makes a prompt thread. The threads that the user's code starts are called spawned
 * threads, and the REPL does not control them.
 *
 * A prompt thread is a real thread, and its lines use the real locks. But the same lines should
 * always give the same output. So while the REPL waits for a line to finish, prompt threads that
 * wake up take turns: each continues only when the others have finished or blocked, and they go in
 * the order in which they fell asleep.
 */
#ifndef VM_TOOLS_REPL_PROMPT_THREAD_H
#define VM_TOOLS_REPL_PROMPT_THREAD_H

#include "vm/state/thread.h"

typedef enum { LINE_NO_OUTCOME, LINE_FINISHED, LINE_FAILED, LINE_CANCELLED } LineOutcome;

typedef struct PromptThread {
    struct PromptThread *next;
    Method scope; /* Holds the thread's name, and the locals that its lines have declared. */
    size_t journal_entry; /* That of its latest line; see journal.c. */

    /* The thread list's lock guards the fields below. */
    Thread *thread;         /* NULL until it has started. Its `context` points back here. */
    const Function *line;   /* The line that it is running or blocked in; NULL while it is idle. */
    LineOutcome outcome;    /* How its last line ended. status.c clears this when it reports it. */
    uint64_t wait_number;   /* Its latest wait's position among the waits of all prompt threads. */
    uint64_t reported_wait; /* The last wait_number that status.c has reported. */
    bool awaits_turn;       /* It has woken, and is held until its turn comes. */
} PromptThread;

/* The head of the list of prompt threads, which is in the order in which they were made. */
PromptThread *prompt_thread_first(void);

/* Starts a prompt thread. If it cannot, it returns NULL and sets `*problem` to the reason. */
PromptThread *prompt_thread_new(Span name, const char **problem);
/* Every thread must have ended. */
void prompt_thread_free_all(void);

/* Returns once every prompt thread has finished its line or is blocked.
 *
 * A wait that may yet end by itself, through a timeout or a spawned thread, is given `timeout_ms`.
 * With `awaits_joins`, a join or a sleep that can end is given as long as it takes.
 *
 * It calls `poll_user` over and over, which should sleep briefly. If that returns true, the line of
 * `current` is cancelled, as is any other line that is not waiting for another thread. */
void prompt_thread_wait_for_all(PromptThread *current, int32_t timeout_ms, bool awaits_joins,
                                bool (*poll_user)(void));

/* The functions below need the thread list locked. */

/* The types on an idle thread's operand stack; NULL before its first line. */
const Stack *prompt_thread_stack(const PromptThread *prompt);
/* The thread must be idle. Call prompt_thread_wait_for_all next, which hands out the turns. */
void prompt_thread_start_line(PromptThread *prompt, const Function *line);
/* Aborts the thread's line, if it has one. Its stack and locals go back to what they were. */
void prompt_thread_cancel(PromptThread *prompt);

/* Whether any spawned thread is running, or will wake by itself. */
bool prompt_thread_any_spawned_is_active(void);

#endif
