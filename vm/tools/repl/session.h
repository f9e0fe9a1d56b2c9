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
    bool is_standalone;    /* The last code was run with CodeOptions.is_standalone. */
    bool wants_reset;
} ReplSession;

extern ReplSession repl;

/* How long a wait that may yet end by itself holds up the next line. The limit is longer for a
 * pipe, where output that came late would put the rest of a transcript out of step. */
#define INTERACTIVE_TIMEOUT_MS 1000
#define PIPE_TIMEOUT_MS        5000

/* Makes the prompt thread of this name the current one, and starts it if there is none. */
bool session_switch_thread(Span name, Diagnostic *error);

/* How code is to be treated. All zeroes is right for a line that was typed. */
typedef struct {
    bool is_trial;   /* If it is refused, its errors are not reported. */
    bool is_program; /* It is a whole program in C#; see CsharpSession.is_whole_program. */
    /* It is a program whose output should be as under `syncvm run`. It is waited for as long as it
     * can go on, its stack is not shown, and its locks are described on the error stream. */
    bool is_standalone;
} CodeOptions;

/* Each of the next three reports its own errors. Code that has statements or instructions runs on
 * the current thread. They wait until that has finished or blocked, and print the status. */

void session_run_instruction(Span line, CodeOptions options);
/* Takes C#, or declarations of bytecode, according to the session's language. Returns false if the
 * text was refused. */
bool session_submit(Span text, CodeOptions options);
/* Returns whether the file's declarations were added. */
bool session_load(const char *path);

/* Whether session_load has read this file, even before a `:reset`, or only to refuse its code. */
bool session_has_read(const char *path);
void session_forget_files(void);

/* Disposes of the variables that `using` has declared, unless the current thread is busy. */
void session_dispose_usings(void);

/* Aborts the threads that the user's code has started, and lists them. */
void session_stop_spawned_threads(void);

/* RuntimeOptions.on_exit. If the last line was a whole program, this stops it and the threads that
 * the user's code has started. After any other line, Environment.Exit ends only its own thread. */
void session_end_program(void);
/* Forgets which prompt thread has a whole program. Call it before those threads are freed. */
void session_forget_program(void);

/* Whether Ctrl-C has been pressed since the last call. If so, the rest of a paste is dropped. */
bool session_take_interrupt(void);

/* Waits until every prompt thread has finished its line or blocked. Then waits for at most
 * `spawned_timeout_ms` until the spawned threads have too, and prints the status. */
void session_wait(int32_t spawned_timeout_ms);

/* Prints what has happened since the last time; see status.h. */
void session_print_status(void);

#endif
