/* arguments.c: commands and options. One table lists the options, for parsing and suggesting. */
#include "vm/cli/arguments.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gc/heap.h"

const char arguments_help[] =
    "syncvm: a small managed runtime that shows what `lock` really does\n"
    "\n"
    "Usage:\n"
    "  syncvm run [OPTION...] FILE [ARG...]  run a .sasm script or a .sbc module\n"
    "  syncvm [OPTION...] FILE [ARG...]      the same\n"
    "  syncvm build FILE -o OUT.sbc          verify it, and write a binary module\n"
    "  syncvm dis FILE                       print it as .sasm\n"
    "  syncvm --help | --version\n"
    "\n"
    "Options for run:\n"
    "  --event=futex|eventfd|condvar  what a thread sleeps on while it waits for a lock\n"
    "  --spin=N                       rounds of spinning before it sleeps (30); 0 never spins\n"
    "  --max-heap=SIZE                such as 64M; past it comes OutOfMemoryException\n"
    "  --on-deadlock=exit|wait        what to do after reporting a deadlock (exit)\n"
    "  --stats                        write counters to standard error at the end\n"
    "  --no-attach                    open no diagnostics socket\n"
    "\n"
    "Exit status:\n"
    "  0  the program ran to its end; if main returns an int, that instead\n"
    "  1  an unhandled exception, a failed assertion or a stack overflow\n"
    "  2  wrong usage, or input that cannot be read, assembled or verified\n"
    "  3  deadlock\n";

static const char *const command_names[] = {[COMMAND_RUN] = "run",
                                            [COMMAND_BUILD] = "build",
                                            [COMMAND_DIS] = "dis",
                                            [COMMAND_HELP] = "help"};
#define COMMAND_NAME_COUNT (sizeof command_names / sizeof *command_names)

/* Each of these returns false if it cannot use the value. */

static bool set_event(Arguments *arguments, const char *value)
{
    for (const SyncManager *const *manager = host_managers; *manager; manager++) {
        if (strcmp((*manager)->name, value) == 0) {
            arguments->runtime.host.monitor_events = *manager;
            return true;
        }
    }
    return false;
}

/* strtoull alone would also take spaces, a sign, or nothing at all. */
static bool parse_number(const char *text, uint64_t *number, char **rest)
{
    errno = 0;
    *number = strtoull(text, rest, 10);
    return *text >= '0' && *text <= '9' && errno == 0;
}

static bool set_spin(Arguments *arguments, const char *value)
{
    uint64_t rounds;
    char *rest;
    if (!parse_number(value, &rounds, &rest) || *rest || rounds > INT32_MAX)
        return false;
    arguments->runtime.host.spin_rounds = host_spin_rounds((uint32_t)rounds);
    return true;
}

static bool set_max_heap(Arguments *arguments, const char *value)
{
    static const char *const units[][3] = {
        {"", "B", "B"}, {"K", "KB", "KiB"}, {"M", "MB", "MiB"}, {"G", "GB", "GiB"}};
    uint64_t size;
    char *rest;
    if (!parse_number(value, &size, &rest))
        return false;
    for (int power = 0; power < 4; power++) {
        for (int spelling = 0; spelling < 3; spelling++) {
            if (span_spells(span_of(rest), units[power][spelling])) {
                arguments->runtime.max_heap_bytes = size << (10 * power);
                return size <= SIZE_MAX >> (10 * power) &&
                       arguments->runtime.max_heap_bytes >= HEAP_SMALLEST_LIMIT;
            }
        }
    }
    return false;
}

static bool set_on_deadlock(Arguments *arguments, const char *value)
{
    bool waits = strcmp(value, "wait") == 0;
    arguments->runtime.on_deadlock = waits ? ON_DEADLOCK_WAIT : ON_DEADLOCK_EXIT;
    return waits || strcmp(value, "exit") == 0;
}

static bool set_stats(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->wants_stats = true;
    return true;
}

static bool set_output(Arguments *arguments, const char *value)
{
    arguments->output = value;
    return *value != '\0';
}

typedef struct {
    const char *name;
    Command command;    /* The one that it is for. */
    const char *wanted; /* What its value must be; NULL if it has none. */
    bool (*set)(Arguments *arguments, const char *value); /* NULL if it changes nothing. */
} Option;

static const Option options[] = {
    {"--event", COMMAND_RUN, "futex, eventfd or condvar (the first two only on Linux)", set_event},
    {"--spin", COMMAND_RUN, "a number of rounds, from 0 to 2147483647", set_spin},
    {"--max-heap", COMMAND_RUN, "a size of at least 512K, such as 64M or 2G", set_max_heap},
    {"--on-deadlock", COMMAND_RUN, "exit or wait", set_on_deadlock},
    {"--stats", COMMAND_RUN, NULL, set_stats},
    {"--no-attach", COMMAND_RUN, NULL, NULL}, /* No run opens a socket. */
    {"-o", COMMAND_BUILD, "the name of the file to write", set_output},
};
#define OPTION_COUNT (sizeof options / sizeof *options)

static const Option *find_option(Span name, Diagnostic *error)
{
    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (span_equals(name, options[i].name))
            return &options[i];
        suggestion_consider(&suggestion, options[i].name);
    }
    suggestion_consider(&suggestion, "--help");
    suggestion_consider(&suggestion, "--version");
    diagnostic_set(error, PLACE_NONE, "unknown option '%.*s'", SPAN_ARGS(name));
    suggestion_offer(&suggestion, error);
    return NULL;
}

/* Takes "--name=value" or "--name value" from the list of words, which ends in NULL. */
static bool parse_option(char ***words, Arguments *arguments, Diagnostic *error)
{
    const char *word = **words;
    const char *equals = strchr(word, '=');
    const Option *option = find_option((Span){word, strcspn(word, "=")}, error);
    if (!option)
        return false;
    if (option->command != arguments->command)
        return FAIL(error, PLACE_NONE, "'%s' is an option of '%s', not of '%s'", option->name,
                    command_names[option->command], command_names[arguments->command]);
    if (!option->wanted && equals)
        return FAIL(error, PLACE_NONE, "'%s' takes no value", option->name);
    if (option->wanted && !equals && !(*words)[1])
        return FAIL(error, PLACE_NONE, "'%s' needs %s", option->name, option->wanted);

    const char *value = equals ? equals + 1 : option->wanted ? *++*words : NULL;
    return !option->set || option->set(arguments, value) ||
           FAIL(error, PLACE_NONE, "'%s' needs %s, not '%s'", option->name, option->wanted, value);
}

/* A first word that is no command is a file, unless it looks more like a misspelt command. */
static bool parse_command(char ***words, Arguments *arguments, Diagnostic *error)
{
    const char *word = **words;
    Suggestion suggestion = {.wanted = span_of(word)};
    for (size_t i = 0; i < COMMAND_NAME_COUNT; i++) {
        if (strcmp(word, command_names[i]) == 0) {
            arguments->command = (Command)i;
            ++*words;
            return true;
        }
        suggestion_consider(&suggestion, command_names[i]);
    }
    if (word[0] == '-' || strpbrk(word, "./") || access(word, F_OK) == 0)
        return true;
    diagnostic_set(error, PLACE_NONE, "unknown command '%s', and no file has that name", word);
    suggestion_offer(&suggestion, error);
    return false;
}

static bool asks_about_syncvm(const char *word, Arguments *arguments)
{
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        arguments->command = COMMAND_HELP;
    else if (strcmp(word, "--version") == 0)
        arguments->command = COMMAND_VERSION;
    return arguments->command == COMMAND_HELP || arguments->command == COMMAND_VERSION;
}

bool arguments_parse(int count, char **words, Arguments *arguments, Diagnostic *error)
{
    *arguments = (Arguments){.runtime.host = host_native()};
    if (count < 2)
        return FAIL(error, PLACE_NONE, "no command or file was given");
    words++;
    if (!parse_command(&words, arguments, error))
        return false;

    bool options_ended = false;
    /* What follows the file of a run is the program's own business. */
    for (; *words && !(arguments->file && arguments->command == COMMAND_RUN); words++) {
        const char *word = *words;
        if (options_ended || word[0] != '-') {
            if (arguments->file)
                return FAIL(error, PLACE_NONE, "one file is enough, but '%s' is a second", word);
            arguments->file = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (asks_about_syncvm(word, arguments)) {
            return true;
        } else if (!parse_option(&words, arguments, error)) {
            return false;
        }
    }

    if (!arguments->file && arguments->command != COMMAND_HELP)
        return FAIL(error, PLACE_NONE, "'%s' needs a file", command_names[arguments->command]);
    if (!arguments->output && arguments->command == COMMAND_BUILD)
        return FAIL(error, PLACE_NONE, "'build' needs '-o OUT.sbc', to say where the module goes");
    return true;
}
