/* debugger.h: the debugger, whose commands are those of WinDbg and its .NET extension, SOS.
 *
 * The debugger lives in the process that it debugs. It stops every managed thread at a safepoint,
 * and then reads the runtime's own structures. A line of text goes in and text comes out, so the
 * same commands serve `syncvm debug`, the REPL, and `syncvm attach` (see vm/tools/attach/).
 *
 * To add a command:
 *   1. Write a `Command` function in the show_*.c file of its subject, and declare it in command.h,
 *      which also has the functions that read operands. show_header in show_header.c is an example.
 *   2. Add a row to the table in commands.c. That gives it its name, `help` and Tab completion.
 *      Choose a name that no opcode has, since `help NAME` would describe the opcode.
 *   3. Add it to docs/debugger.md, and test it in tests/vm/tools/debug/debugger_test.c.
 *
 * The files:
 *     debugger.c      splits a line into commands, and runs each with the right locks held
 *     commands.c      the table of commands, and the dispatch
 *     operands.c      reads words and numbers
 *     lookup.c        resolves names such as `bank.vaults[1]`
 *     show_*.c        the commands that inspect the program, grouped by subject
 *     control.c       runs and steps the program, and stops it again
 *     breakpoint.c    the table of breakpoints, and the commands that edit it
 *     watchpoint.c    breakpoints on a change, for `ba`; storage.c finds what to watch
 *     reverse.c       finds where `p-` and `g-` go back to
 *     log_file.c      copies commands and their output to a file, for `.logopen`
 *     value.c         formats values; value_number.c does enums, floats and decimals
 *     activity.c      what a thread is doing, for the other tools too
 *     job.c           which job a pool thread is running, for the other tools too
 *     cycles.c        finds deadlocks, for `!dlk`
 *     header_watch.c  finds the headers that a step has changed
 *     collection.c    says what a collection did, for a step and for the REPL
 *     heap_command.c  what the commands about the heap share
 *     native_stack.c  unwinds a thread's C stack, for `k`
 *     read_memory.c   reads an address that may be invalid, for `dd`
 *     stats.c         writes the counters of a run, which --stats prints too
 *     log_detail.c    says why a lock was inflated, for the other tools too
 *     opcode_help.c   describes an instruction, for `help`; directive_help.c and native_help.c
 *                     do so for the directives and the runtime's natives
 *     completion.c    lists the words for Tab
 *
 * A thread that calls the functions below must be attached to the heap (Collector.attach_thread),
 * and must not hold the thread list's lock.
 */
#ifndef VM_TOOLS_DEBUG_DEBUGGER_H
#define VM_TOOLS_DEBUG_DEBUGGER_H

#include <stdio.h>

#include "vm/state/thread.h"

typedef enum {
    DEBUGGER_OPEN,
    DEBUGGER_QUIT,     /* The user typed q. */
    DEBUGGER_DETACHED, /* The user typed .detach. */
    DEBUGGER_ENDED,    /* The program has ended. */
} DebuggerState;

/* The operations on a deterministic run (--seed or --replay), which let the debugger step backwards
 * and choose the next thread. vm/tools/schedule/timeline.h implements and describes them. */
typedef struct {
    uint64_t (*now)(void);
    bool (*pick)(uint32_t thread);
    void (*restart)(uint64_t moment);
    void (*write_buffers)(Buffer *out); /* For `!buffers`; see vm/tools/explore/explain.h. */
} Timeline;

typedef struct {
    /* Receives the output of each command. */
    void (*show)(void *context, Span text);
    /* Polled while the program runs; returns true to stop it, as for Ctrl-C. If this is NULL, as in
     * the REPL, the commands that run the program are refused. */
    bool (*wants_break)(void *context);
    /* Polled during a long command; returns true to abandon it. If NULL, wants_break serves. */
    bool (*is_interrupted)(void *context);
    void *context;            /* Passed to the three functions above. */
    const Timeline *timeline; /* NULL unless the run is deterministic. */
    const char *folder;       /* What `.logopen` takes a path from; NULL for the current folder. */
    bool forbids_files;       /* `.logopen` is refused. */

    DebuggerState state;
    uint32_t current;       /* The id of the thread that commands are about. */
    int failure_status;     /* The exit status after a stop at a failure or a deadlock; or 0. */
    uint32_t failed_thread; /* Its id, if the last stop was at a failure or in a hang; or 0. */
    FILE *log;              /* From `.logopen`, or NULL. */
    Thread tool_thread;     /* Stands for the debugger when it stops the world; see command.h. */
} Debugger;

/* The caller sets the members before `state`, and zeroes the others.
 * Returns false if there is no memory. */
bool debugger_open(Debugger *debugger);
void debugger_close(Debugger *debugger);

/* Returns once every managed thread has stopped at a safepoint. */
void debugger_stop(Debugger *debugger);

/* Lets the program run on without this debugger. Any breakpoints that it set are cleared. */
void debugger_resume(Debugger *debugger);

/* Runs a line of commands, in which ";" separates commands and "//" starts a comment. The program
 * must be stopped. A command such as `g` blocks until the program stops again or ends. */
void debugger_execute(Debugger *debugger, Span line);

/* Shows where the current thread is. The program must be stopped. */
void debugger_show_place(Debugger *debugger);

/* WinDbg's prompt, which has the current thread's number: "0:001> ". */
typedef struct {
    char text[24];
} Prompt;
Prompt debugger_prompt(const Debugger *debugger);

/* Whether the line starts with the name of a command. */
bool debugger_knows(Span line);

/* Whether the line starts with a known command, or has no command at all, as a comment has. */
bool debugger_accepts(Span line);

/* The name of the command at this index in the table, or NULL if the index is past the end. */
const char *debugger_command_name(size_t index);

/* For stepping and breakpoints, set RuntimeOptions.observer to this. Each managed thread then calls
 * it before each instruction, and the program waits before its first one. */
bool debugger_observe(Thread *self, const Instruction *instruction);

/* Use this in place of the first debugger_stop when debugger_observe is the observer. It stops the
 * program before its first instruction; or in C#, before the first instruction of Main. */
void debugger_stop_at_start(Debugger *debugger);

#endif
