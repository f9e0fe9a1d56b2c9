/* arguments.c: parses the command line. To add an option, add a row to the `options` table, a
 * set_ function for it, and a line in arguments_help. */
#include "vm/tools/cli/arguments.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bytecode/load.h"
#include "gc/heap.h"
#include "vm/tools/terminal/program_files.h"

#define EXPLORE_SECONDS 10

const char arguments_help[] =
    "syncvm: a small managed runtime that shows what `lock` really does\n"
    "\n"
    "Usage:\n"
    "  syncvm [OPTION...]                    the REPL: type bytecode, and watch the locks\n"
    "  syncvm --csharp [OPTION...]           the same, in C#\n"
    "  syncvm run [OPTION...] FILE [ARG...]  run a .sasm script, a .cs program or a .sbc module\n"
    "  syncvm [OPTION...] FILE [ARG...]      the same\n"
    "  syncvm debug [OPTION...] FILE         start it stopped, in the debugger\n"
    "  syncvm explore [OPTION...] FILE       search its schedules for a failure or a hang\n"
    "  syncvm step [OPTION...] FILE          print its state after some steps, as JSON\n"
    "  syncvm ps                             list your running programs\n"
    "  syncvm attach PID [-c COMMAND]...     stop one of them, and debug it\n"
    "  syncvm build FILE -o OUT.sbc          verify it, and write a binary module\n"
    "  syncvm dis [--json] FILE              print it as .sasm; or its errors and code, as JSON\n"
    "  syncvm --help | --version\n"
    "\n"
    "After the FILE of debug, explore or step, plain words are the program's ARGs, as is all after "
    "--.\n"
    "A FILE may be a folder, whose .cs files are then one program. For any command with a FILE:\n"
    "  --also=FILE                    add a .cs or .sasm file; it can repeat\n"
    "  --harness=FILE                 add a test, which the other files cannot tamper with\n"
    "Options for run, debug and the REPL:\n"
    "  --event=futex|eventfd|condvar  what a thread sleeps on while it waits for a lock\n"
    "  --spin=N                       rounds of spinning before it sleeps (30); 0 never spins\n"
    "  --max-heap=SIZE                such as 64M; past it comes OutOfMemoryException\n"
    "  --library-frames               show the calls inside C#'s library, in stacks and steps\n"
    "For run:\n"
    "  --on-deadlock=exit|wait|debug  what to do after reporting a deadlock (exit)\n"
    "  --stats                        write counters to standard error at the end\n"
    "  --no-attach                    open no socket for 'syncvm attach'\n"
    "For run and debug:\n"
    "  --replay=TOKEN                 follow the schedule that explore printed\n"
    "  --seed=N                       follow a random schedule, the same one each time\n"
    "For --seed and explore:\n"
    "  --memory=sc|x86|arm            reorder reads and writes as x86 or Arm may (sc: never)\n"
    "For run and explore:\n"
    "  --trace=OUT.html               draw what the locks did, as a page to step through\n"
    "  --trace=OUT.json               the same, for Perfetto\n"
    "For explore, beside --max-heap and --library-frames:\n"
    "  --time=SECONDS                 how long to search (10)\n"
    "  --races                        count a data race as a failure\n"
    "  --all-steps                    show every step of a failing schedule\n"
    "  --json                         print the result as JSON\n"
    "  --progress                     write a line of JSON to standard error, now and then\n"
    "  --strict                       end with status 4 if the search is incomplete\n"
    "For step, beside --replay, --memory and --max-heap:\n"
    "  --at=N                         stop after N steps (0; with --replay, at the end)\n"
    "  --next=THREAD                  then let the thread with this id take one more\n"
    "For debug and attach:\n"
    "  -c COMMAND                     run these commands in order, then quit or detach\n"
    "\n"
    "Exit status:\n"
    "  0  the program ran to its end; if main returns an int, that instead\n"
    "  1  an unhandled exception, a failed assertion or a stack overflow; explore found a failure\n"
    "  2  wrong usage, or input that cannot be read, assembled, compiled or verified\n"
    "  3  deadlock; the replay of a hang\n"
    "  4  explore --strict found no failure, but its search was incomplete\n";

static const char *const command_names[] = {
    [COMMAND_RUN] = "run",         [COMMAND_DEBUG] = "debug", [COMMAND_BUILD] = "build",
    [COMMAND_DIS] = "dis",         [COMMAND_PS] = "ps",       [COMMAND_ATTACH] = "attach",
    [COMMAND_EXPLORE] = "explore", [COMMAND_STEP] = "step",   [COMMAND_HELP] = "help"};
#define COMMAND_NAME_COUNT (sizeof command_names / sizeof *command_names)

/* Each set_ function stores one option's value, and returns false if the value is not valid. */

static bool set_event(Arguments *arguments, const char *value)
{
    for (const SyncManager *const *manager = host_managers; *manager; manager++) {
        if (strcmp((*manager)->name, value) == 0) {
            arguments->runtime.host.monitor_events = *manager;
            arguments->has_event_option = true;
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

pid_t arguments_parse_pid(const char *text)
{
    uint64_t pid;
    char *rest;
    return parse_number(text, &pid, &rest) && !*rest && pid <= INT32_MAX ? (pid_t)pid : 0;
}

static bool set_spin(Arguments *arguments, const char *value)
{
    uint64_t rounds;
    char *rest;
    if (!parse_number(value, &rounds, &rest) || *rest || rounds > INT32_MAX)
        return false;
    arguments->runtime.host.spin_rounds = host_spin_rounds((uint32_t)rounds);
    arguments->has_spin_option = true;
    return true;
}

static bool set_max_heap(Arguments *arguments, const char *value)
{
    /* Row n has the spellings of 1024 to the power n. */
    static const char *const units[][3] = {
        {"", "B", "B"}, {"K", "KB", "KiB"}, {"M", "MB", "MiB"}, {"G", "GB", "GiB"}};
    uint64_t size;
    char *rest;
    if (!parse_number(value, &size, &rest))
        return false;
    for (int power = 0; power < 4; power++) {
        for (int spelling = 0; spelling < 3; spelling++) {
            if (span_spells(span_of(rest), units[power][spelling])) {
                arguments->runtime.max_heap_bytes = (size_t)size << (10 * power);
                return size <= SIZE_MAX >> (10 * power) &&
                       arguments->runtime.max_heap_bytes >= HEAP_SMALLEST_LIMIT;
            }
        }
    }
    return false;
}

static bool set_on_deadlock(Arguments *arguments, const char *value)
{
    static const char *const names[] = {"exit", "wait", "debug"};
    for (OnDeadlock choice = ON_DEADLOCK_EXIT; choice <= ON_DEADLOCK_DEBUG; choice++) {
        arguments->on_deadlock = choice;
        if (strcmp(value, names[choice]) == 0)
            return true;
    }
    return false;
}

static bool set_no_attach(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->allows_attach = false;
    return true;
}

static bool add_command(Arguments *arguments, const char *value)
{
    if (arguments->command_count == ARGUMENTS_MOST_REPEATS)
        return false;
    arguments->commands[arguments->command_count++] = value;
    return true;
}

static bool can_be_added(const Arguments *arguments, const char *file)
{
    /* Two scripts may declare one name, which `build` and `dis` could not write out. What
     * `dis --json` prints is never assembled again. */
    bool is_to_run = arguments->wants_json ||
                     (arguments->command != COMMAND_BUILD && arguments->command != COMMAND_DIS);
    return load_is_csharp(file) || (is_to_run && load_has_extension(file, ".sasm"));
}

static bool add_also(Arguments *arguments, const char *value)
{
    if (arguments->also_count == ARGUMENTS_MOST_REPEATS || !can_be_added(arguments, value))
        return false;
    arguments->also[arguments->also_count++] = value;
    return true;
}

static bool set_harness(Arguments *arguments, const char *value)
{
    if (arguments->harness || !can_be_added(arguments, value))
        return false;
    arguments->harness = value;
    return true;
}

static bool set_library_frames(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->runtime.shows_library_frames = true;
    return true;
}

static bool set_csharp(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->is_csharp = true;
    return true;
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

static bool set_trace(Arguments *arguments, const char *value)
{
    if (load_has_extension(value, ".json"))
        arguments->trace_json = value;
    else if (load_has_extension(value, ".html") || load_has_extension(value, ".htm"))
        arguments->trace_html = value;
    else
        return false;
    return arguments->is_traced = true;
}

static bool set_replay(Arguments *arguments, const char *value)
{
    arguments->replay = value;
    return *value != '\0';
}

static bool set_seed(Arguments *arguments, const char *value)
{
    char *rest;
    arguments->has_seed = true;
    return parse_number(value, &arguments->seed, &rest) && !*rest;
}

static bool set_memory(Arguments *arguments, const char *value)
{
    arguments->has_model = true;
    for (MemoryModel model = MEMORY_SC; model < MEMORY_MODEL_COUNT; model++) {
        arguments->model = model;
        if (strcmp(value, memory_model_names[model]) == 0)
            return true;
    }
    return false;
}

static bool set_strict(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->is_strict = true;
    return true;
}

static bool set_time(Arguments *arguments, const char *value)
{
    char *rest;
    arguments->seconds = strtod(value, &rest);
    return !value[strspn(value, "0123456789.")] && !*rest && arguments->seconds > 0;
}

static bool set_races(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->races_fail = true;
    return true;
}

static bool set_all_steps(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->shows_all_steps = true;
    return true;
}

static bool set_json(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->wants_json = true;
    return true;
}

static bool set_progress(Arguments *arguments, const char *value)
{
    (void)value;
    arguments->wants_progress = true;
    return true;
}

static bool set_at(Arguments *arguments, const char *value)
{
    char *rest;
    arguments->has_at = true;
    return parse_number(value, &arguments->at, &rest) && !*rest && arguments->at <= INT64_MAX;
}

static bool set_next(Arguments *arguments, const char *value)
{
    uint64_t id;
    char *rest;
    bool is_valid = parse_number(value, &id, &rest) && !*rest && id > 0 && id <= INT32_MAX;
    arguments->next_thread = (uint32_t)id;
    return is_valid;
}

#define FOR(command) (1u << COMMAND_##command)
#define FOR_RUNNING  (FOR(RUN) | FOR(DEBUG))
#define FOR_ANY_FILE (FOR_RUNNING | FOR(EXPLORE) | FOR(STEP) | FOR(BUILD) | FOR(DIS))

typedef struct {
    const char *name;
    uint32_t commands;  /* The commands that accept it, as FOR bits. */
    const char *wanted; /* Describes a valid value, for errors. NULL if it takes no value. */
    bool (*set)(Arguments *arguments, const char *value);
} Option;

static const Option options[] = {
    {"--event", FOR_RUNNING, "futex, eventfd or condvar (the first two only on Linux)", set_event},
    {"--spin", FOR_RUNNING, "a number of rounds, from 0 to 2147483647", set_spin},
    {"--max-heap", FOR_RUNNING | FOR(EXPLORE) | FOR(STEP),
     "a size of at least 512K, such as 64M or 2G", set_max_heap},
    {"--also", FOR_ANY_FILE,
     "the name of a .cs file, or of a .sasm file to run (at most 1,024 times)", add_also},
    {"--harness", FOR_ANY_FILE, "the name of a .cs file, or of a .sasm file to run (only once)",
     set_harness},
    {"--library-frames", FOR_RUNNING | FOR(EXPLORE), NULL, set_library_frames},
    {"--on-deadlock", FOR(RUN), "exit, wait or debug", set_on_deadlock},
    {"--stats", FOR(RUN), NULL, set_stats},
    {"--csharp", FOR(RUN), NULL, set_csharp},
    {"--no-attach", FOR(RUN), NULL, set_no_attach},
    {"--trace", FOR(RUN) | FOR(EXPLORE), "the name of a file that ends in .html or .json",
     set_trace},
    {"--replay", FOR_RUNNING | FOR(STEP), "a token that 'syncvm explore' printed", set_replay},
    {"--seed", FOR_RUNNING, "a whole number, from 0 to 18446744073709551615", set_seed},
    {"--memory", FOR_RUNNING | FOR(EXPLORE) | FOR(STEP), "sc, x86 or arm", set_memory},
    {"--strict", FOR(EXPLORE), NULL, set_strict},
    {"--time", FOR(EXPLORE), "a number of seconds, more than 0", set_time},
    {"--races", FOR(EXPLORE), NULL, set_races},
    {"--all-steps", FOR(EXPLORE), NULL, set_all_steps},
    {"--json", FOR(EXPLORE) | FOR(DIS), NULL, set_json},
    {"--progress", FOR(EXPLORE), NULL, set_progress},
    {"--at", FOR(STEP), "a number of steps", set_at},
    {"--next", FOR(STEP), "the id of a thread", set_next},
    {"-c", FOR(DEBUG) | FOR(ATTACH), "a debugger command, and comes at most 1,024 times",
     add_command},
    {"-o", FOR(BUILD), "the name of the file to write", set_output},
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

static bool is_option(const char *word)
{
    Diagnostic ignored;
    return find_option((Span){word, strcspn(word, "=")}, &ignored) != NULL;
}

/* Takes "--name=value" or "--name value" from the list of words, which ends in NULL. */
static bool parse_option(char ***words, Arguments *arguments, Diagnostic *error)
{
    const char *word = **words;
    const char *equals = strchr(word, '=');
    const Option *option = find_option((Span){word, strcspn(word, "=")}, error);
    if (!option)
        return false;
    if (!(option->commands & 1u << arguments->command))
        return FAIL(error, PLACE_NONE, "'%s' is an option of '%s', not of '%s'", option->name,
                    command_names[__builtin_ctz(option->commands)],
                    command_names[arguments->command]);
    if (!option->wanted && equals)
        return FAIL(error, PLACE_NONE, "'%s' takes no value", option->name);
    if (option->wanted && !equals && !(*words)[1])
        return FAIL(error, PLACE_NONE, "'%s' needs %s", option->name, option->wanted);

    const char *value = equals ? equals + 1 : option->wanted ? *++*words : NULL;
    return option->set(arguments, value) ||
           FAIL(error, PLACE_NONE, "'%s' needs %s, not '%s'", option->name, option->wanted, value);
}

/* Takes the first word if it names a command. Any other word is left to be parsed as an option or
 * a file. But a bare word that is not the name of a file is refused, as a misspelt command. */
static bool parse_command(char ***words, Arguments *arguments, Diagnostic *error)
{
    const char *word = **words;
    Suggestion suggestion = {.wanted = span_of(word)};
    for (size_t i = 0; i < COMMAND_NAME_COUNT; i++) {
        /* If a file is called `step`, `syncvm step` runs it, as older scripts expect. */
        if (strcmp(word, command_names[i]) == 0 && (i != COMMAND_STEP || access(word, F_OK) != 0)) {
            arguments->command = (Subcommand)i;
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

static bool parse_help_or_version(const char *word, Arguments *arguments)
{
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        arguments->command = COMMAND_HELP;
    else if (strcmp(word, "--version") == 0)
        arguments->command = COMMAND_VERSION;
    return arguments->command == COMMAND_HELP || arguments->command == COMMAND_VERSION;
}

/* Checks that the command has what it needs, and that its options go together. `is_implied` says
 * that no command was named. If no file was named either, the command is the REPL. */
static bool check_operands(Arguments *arguments, bool is_implied, Diagnostic *error)
{
    Subcommand command = arguments->command;
    if (command == COMMAND_ATTACH) {
        arguments->pid = arguments->file ? arguments_parse_pid(arguments->file) : 0;
        return arguments->pid ||
               FAIL(error, PLACE_NONE, "'attach' needs a process id; 'syncvm ps' lists them");
    }
    if (command == COMMAND_PS || command == COMMAND_HELP)
        return !arguments->file || command == COMMAND_HELP ||
               FAIL(error, PLACE_NONE, "'ps' takes no operand");
    if (arguments->is_csharp && (arguments->file || !is_implied))
        return FAIL(
            error, PLACE_NONE,
            "'--csharp' starts the REPL, and takes no file; a file is C# if its name ends in .cs");
    bool is_scheduled = arguments->replay || arguments->has_seed;
    if (arguments->replay && arguments->has_seed)
        return FAIL(error, PLACE_NONE, "'--replay' and '--seed' each choose a schedule; give one");
    if (is_scheduled && (arguments->has_event_option || arguments->has_spin_option))
        return FAIL(error, PLACE_NONE,
                    "'--event' and '--spin' are for real threads, and '%s' uses none",
                    arguments->replay ? "--replay" : "--seed");
    if (arguments->has_model && !is_scheduled && command != COMMAND_EXPLORE &&
        command != COMMAND_STEP)
        return FAIL(error, PLACE_NONE,
                    "'--memory' needs '--seed=N', or 'explore'; real threads have this machine's "
                    "own memory");
    bool is_for_program = arguments->wants_stats || arguments->is_traced || is_scheduled ||
                          arguments->also_count > 0 || arguments->harness;
    if (!arguments->file && is_implied && !is_for_program)
        arguments->command = COMMAND_REPL;
    else if (!arguments->file)
        return FAIL(error, PLACE_NONE, "'%s' needs a file", command_names[command]);
    return arguments->output || command != COMMAND_BUILD ||
           FAIL(error, PLACE_NONE, "'build' needs '-o OUT.sbc', to say where the module goes");
}

/* Whether the program's own arguments may stand among syncvm's options. */
static bool mixes_arguments(const Arguments *arguments)
{
    return arguments->file &&
           (arguments->command == COMMAND_DEBUG || arguments->command == COMMAND_EXPLORE ||
            arguments->command == COMMAND_STEP);
}

/* No option starts with a digit, so "-5" is a plain word, and so is "-". */
static bool is_plain_argument(const char *word)
{
    return word[0] != '-' || !word[1] || (word[1] >= '0' && word[1] <= '9');
}

bool arguments_parse(int count, char **words, Arguments *arguments, Diagnostic *error)
{
    *arguments = (Arguments){
        .runtime.host = host_native(), .allows_attach = true, .seconds = EXPLORE_SECONDS};
    char **first = words += count > 0; /* Skip the program's own name, if there is one. */
    if (*words && !parse_command(&words, arguments, error))
        return false;
    bool is_implied = words == first;

    bool options_ended = false;
    size_t gathered = 0; /* The program's arguments are moved to the front of the list. */
    /* For `run`, the words after the file are the program's own arguments. */
    for (; *words && !(arguments->file && arguments->command == COMMAND_RUN); words++) {
        const char *word = *words;
        /* A second C# file or folder is refused, and not passed to the program. It is surely meant
         * as code, and a result that left it out would mislead. */
        if (mixes_arguments(arguments) &&
            (options_ended || (is_plain_argument(word) && !load_is_csharp(word) &&
                               !program_files_is_program_folder(word)))) {
            first[gathered++] = *words;
        } else if (options_ended || word[0] != '-') {
            if (arguments->file)
                return FAIL(error, PLACE_NONE, "one file is enough, but '%s' is a second%s", word,
                            load_is_csharp(word) ? "; '--also=FILE' adds one to a C# program" : "");
            arguments->file = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (parse_help_or_version(word, arguments)) {
            return true;
        } else if (!parse_option(&words, arguments, error)) {
            if (mixes_arguments(arguments) && !is_option(word))
                diagnostic_add(error, " (if it is for the program, put '--' before it)");
            return false;
        }
    }
    if (gathered > 0)
        first[gathered] = NULL;
    arguments->runtime.arguments = gathered > 0 ? first : words;
    return check_operands(arguments, is_implied, error);
}
