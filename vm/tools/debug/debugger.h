/* debugger.h: a debugging session, with the commands of WinDbg and SOS.
 *
 * The debugger lives in the process that it debugs, and reads the runtime's own structures while
 * every managed thread is safe. So the same commands serve the REPL, `syncvm debug`, and a session
 * that comes in through the attach socket. Only the way that text gets in and out differs.
 *
 * The calling thread must be attached to the heap, and must not hold the thread list's lock.
 */
#ifndef VM_TOOLS_DEBUG_DEBUGGER_H
#define VM_TOOLS_DEBUG_DEBUGGER_H

#include "vm/state/thread.h"

typedef enum {
    DEBUGGER_OPEN,
    DEBUGGER_QUIT,     /* The user typed q. */
    DEBUGGER_DETACHED, /* The user typed .detach. */
    DEBUGGER_ENDED,    /* The program has ended. */
} DebuggerState;

/* A run that can be repeated; vm/tools/schedule/timeline.h has one, and says what these do. */
typedef struct {
    uint64_t (*now)(void);
    bool (*pick)(uint32_t thread);
    void (*restart)(uint64_t moment);
} Timeline;

typedef struct {
    /* Gets the output of each command. */
    void (*show)(void *context, Span text);
    /* Asked now and then while the program runs. NULL if it may not be run from here. */
    bool (*wants_break)(void *context);
    void *context;
    const Timeline *timeline; /* Or NULL. */

    DebuggerState state;
    uint32_t current;   /* The id of the thread that commands are about. */
    int failure_status; /* Not 0 if the program has been stopped at a failure or a deadlock. */
    Thread visitor;
} Debugger;

/* The first four members must be set, and the rest zero. Returns false if there is no memory. */
bool debugger_open(Debugger *debugger);
void debugger_close(Debugger *debugger);

/* Stops every thread; and lets them all go on. */
void debugger_stop(Debugger *debugger);
void debugger_resume(Debugger *debugger);

/* The program must be stopped, and is so again afterwards. Commands are separated by ";". */
void debugger_execute(Debugger *debugger, Span line);

/* Shows where the current thread is. The program must be stopped. */
void debugger_show_place(Debugger *debugger);

/* Such as "0:001> ". */
typedef struct {
    char text[24];
} Prompt;
Prompt debugger_prompt(const Debugger *debugger);

/* Whether the line starts with the name of a command. */
bool debugger_knows(Span line);

/* The commands' names, for completion; NULL after the last. */
const char *debugger_command_name(size_t index);

/* For stepping and breakpoints, make this the runtime's observer. The program then waits before
 * its first instruction, until debugger_stop_at_start has caught it there. */
bool debugger_observe(Thread *self, const Instruction *instruction);
void debugger_stop_at_start(Debugger *debugger);

#endif
