/* arguments.h: the subcommand and the options that were given on the command line. */
#ifndef VM_TOOLS_CLI_ARGUMENTS_H
#define VM_TOOLS_CLI_ARGUMENTS_H

#include <sys/types.h>

#include "vm/state/runtime.h"
#include "vm/tools/schedule/memory.h"

#define ARGUMENTS_MOST_REPEATS 1024 /* Of an option that can repeat. */

typedef enum {
    COMMAND_RUN,
    COMMAND_DEBUG,
    COMMAND_EXPLORE,
    COMMAND_STEP,
    COMMAND_BUILD,
    COMMAND_DIS,
    COMMAND_PS,
    COMMAND_ATTACH,
    COMMAND_HELP,
    /* These two are not named by a first word. */
    COMMAND_VERSION,
    COMMAND_REPL,
} Subcommand;

typedef enum { ON_DEADLOCK_EXIT, ON_DEADLOCK_WAIT, ON_DEADLOCK_DEBUG } OnDeadlock;

typedef struct {
    Subcommand command;
    const char *file;                         /* Or a folder. */
    const char *also[ARGUMENTS_MOST_REPEATS]; /* The values of --also. */
    size_t also_count;
    const char *harness;                          /* Or NULL. */
    const char *output;                           /* For build. */
    pid_t pid;                                    /* For attach. */
    const char *commands[ARGUMENTS_MOST_REPEATS]; /* The values of -c. */
    size_t command_count;

    RuntimeOptions runtime; /* Complete, except for the callbacks for input and output. */
    OnDeadlock on_deadlock;
    bool is_csharp; /* For the REPL. */
    bool has_event_option, has_spin_option, wants_stats, allows_attach;

    /* For run and explore. */
    const char *trace_json, *trace_html;
    bool is_traced; /* At least one of those two is set. */

    /* For run and debug, on one chosen schedule. */
    const char *replay;
    uint64_t seed;
    bool has_seed;

    /* For those and explore. */
    MemoryModel model;
    bool has_model;

    /* For explore. */
    bool is_strict;
    double seconds;
    bool races_fail, shows_all_steps, wants_progress;
    bool wants_json; /* For dis too. */

    /* For step. */
    uint64_t at;
    bool has_at;
    uint32_t next_thread; /* Or 0. */
} Arguments;

extern const char arguments_help[];

/* Returns false for wrong usage, with the reason in `error`, which then has no place. It may
 * rearrange `words`. */
bool arguments_parse(int count, char **words, Arguments *arguments, Diagnostic *error);

/* Returns 0 if the text is not a process id. */
pid_t arguments_parse_pid(const char *text);

#endif
