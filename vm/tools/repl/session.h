/* session.h: the runtime behind the prompt, and adding code to it and running that code.
 *
 * The module grows while the program's threads are alive. They must not see it half changed, so
 * these functions stop the world (pause every managed thread) while they add to it.
 */
#ifndef VM_TOOLS_REPL_SESSION_H
#define VM_TOOLS_REPL_SESSION_H

#include "bytecode/csharp/compiler.h"
#include "vm/tools/debug/debugger.h"
#include "vm/tools/repl/prompt_thread.h"

/* Only the thread that called repl_run uses this. */
typedef struct {
    Module *module;
    CsharpSession csharp;
    Debugger debugger;     /* It runs the debugger's commands, and stops the world. */
    PromptThread *current; /* The thread on which the next line will run. */
    bool is_csharp;        /* The language of the next line. Otherwise it is bytecode. */
} ReplSession;

extern ReplSession repl;

/* How long a wait that may yet end by itself holds up the next line. The limit is longer for a
 * pipe, where output that came late would put the rest of a transcript out of step. */
#define INTERACTIVE_TIMEOUT_MS 1000
#define PIPE_TIMEOUT_MS        5000

/* Makes the prompt thread of this name the current one, and starts it if there is none. */
bool session_switch_thread(Span name, Diagnostic *error);

/* Each of the next four reports its own errors. Those that run code do so on the current thread,
 * wait until it has finished or blocked, and print the status. */

void session_run_instruction(Buffer *line);
void session_run_csharp(Buffer *text);
void session_declare_bytecode(Buffer *text);
/* Returns whether the file's declarations were added. */
bool session_load(const char *path);

/* Disposes of the variables that `using` has declared, unless the current thread is busy. */
void session_dispose_usings(void);

/* Aborts the threads that the user's code has started, and lists them. */
void session_stop_spawned_threads(void);

/* Waits until every prompt thread has finished its line or blocked. Then waits for at most
 * `spawned_timeout_ms` until the spawned threads have too, and prints the status. */
void session_wait(int32_t spawned_timeout_ms);

/* Prints what has happened since the last time; see status.h. */
void session_print_status(void);

#endif
