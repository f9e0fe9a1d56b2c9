/* arguments.h: the command line, parsed. */
#ifndef VM_TOOLS_CLI_ARGUMENTS_H
#define VM_TOOLS_CLI_ARGUMENTS_H

#include <sys/types.h>

#include "vm/state/runtime.h"

#define ARGUMENTS_MOST_COMMANDS 1024

typedef enum {
    COMMAND_RUN,
    COMMAND_DEBUG,
    COMMAND_EXPLORE,
    COMMAND_BUILD,
    COMMAND_DIS,
    COMMAND_PS,
    COMMAND_ATTACH,
    COMMAND_HELP,
    /* These two have no word of their own. */
    COMMAND_VERSION,
    COMMAND_REPL,
} Subcommand;

typedef enum { ON_DEADLOCK_EXIT, ON_DEADLOCK_WAIT, ON_DEADLOCK_DEBUG } OnDeadlock;

typedef struct {
    Subcommand command;
    const char *file;
    const char *output;                            /* For build. */
    pid_t pid;                                     /* For attach. */
    const char *commands[ARGUMENTS_MOST_COMMANDS]; /* Those of -c. */
    size_t command_count;

    RuntimeOptions runtime; /* All but where the output goes. */
    OnDeadlock on_deadlock;
    bool is_csharp; /* For the REPL. */
    bool names_event, names_spin, wants_stats, allows_attach;

    /* For run and explore. */
    const char *trace_json, *trace_html;
    bool is_traced; /* It has either. */

    /* For run and debug, on one chosen schedule. */
    const char *replay;
    uint64_t seed;
    bool has_seed;

    /* For explore. */
    double seconds;
    bool races_fail, wants_json;
} Arguments;

extern const char arguments_help[];

/* Returns false for wrong usage, with the reason in `error`, which then has no place. */
bool arguments_parse(int count, char **words, Arguments *arguments, Diagnostic *error);

/* Returns 0 if the text is not a process id. */
pid_t arguments_parse_pid(const char *text);

#endif
