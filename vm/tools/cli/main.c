/* main.c: the entry point of the syncvm program. It loads the file and runs the subcommand. Two of
 * those are here: `build`, and `dis`, which disassembles. commands.h lists the others. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "bytecode/load.h"
#include "vm/builtins/native_check.h"
#include "vm/tools/cli/commands.h"
#include "vm/tools/cli/listing.h"
#include "vm/tools/cli/tracing.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/terminal/program_files.h"
#include "vm/tools/write/disassembler.h"
#include "vm/tools/write/sbc_write.h"

static const char too_large[] = "it would be larger than the limit of 16 MiB";

static int print(Span text)
{
    output_write(STDOUT_FILENO, text.start, text.length);
    return messages_check_output(0);
}

static int build(const Module *module, const Arguments *arguments, const Sources *sources)
{
    Buffer binary = {0};
    sbc_write(&binary, module);
    const char *reason = NULL;
    if (program_files_include(sources, arguments->output)) {
        reason = "it would overwrite its own source";
    } else if (binary.length > SOURCE_MAX_BYTES) {
        reason = too_large;
    } else {
        int problem =
            binary.failed ? ENOMEM : output_replace_file(arguments->output, span_in(&binary));
        reason = problem ? strerror(problem) : NULL;
    }
    buffer_free(&binary);
    return reason ? messages_cannot_write(arguments->output, "the module", reason) : 0;
}

static int dis(const Module *module, const char *file)
{
    Buffer text = {0};
    const char *reason = !disassemble(&text, module) ? too_large
                         : text.failed               ? strerror(ENOMEM)
                                                     : NULL;
    int status =
        reason ? messages_cannot_write(file, "its listing", reason) : print(span_in(&text));
    buffer_free(&text);
    return status;
}

/* `module` is NULL if it could not be loaded. */
static int dis_as_json(const Module *module, const Sources *sources, const Diagnostic *error)
{
    Buffer text = {0};
    if (module)
        listing_write_code(&text, module);
    else
        listing_write_errors(&text, sources, error);
    int status = text.failed ? messages_cannot_write(sources->name, "its listing", strerror(ENOMEM))
                             : print(span_in(&text));
    buffer_free(&text);
    return module ? status : STATUS_REFUSED;
}

static int run_or_explore(Module *module, const Arguments *arguments, const Sources *sources)
{
    if (!tracing_open(arguments, sources))
        return STATUS_REFUSED;
    int status = arguments->command == COMMAND_EXPLORE ? explore_program(module, arguments)
                                                       : run_program(module, arguments);
    return tracing_close() || status != 0 ? status : STATUS_FAILED;
}

/* Loads the program, and carries out one of the commands that take one. */
static int load_and_use(const Arguments *arguments)
{
    bool is_scheduled = arguments->replay || arguments->has_seed;
    Sources sources = {.name = arguments->file,
                       .is_for_plain_run = arguments->command == COMMAND_RUN && !is_scheduled};
    Diagnostic error;
    const char *file = arguments->file;
    bool is_read = program_files_read(&sources, arguments->also, arguments->also_count,
                                      arguments->harness, &error);
    Module *module = is_read ? program_files_load(&sources, &error) : NULL;
    bool is_to_run = arguments->command != COMMAND_BUILD && arguments->command != COMMAND_DIS;
    bool is_loaded = module && (!is_to_run || native_check(module, 0, NULL, &error));

    int status = STATUS_REFUSED;
    if (arguments->command == COMMAND_DIS && arguments->wants_json)
        status = dis_as_json(module, &sources, &error);
    else if (!is_loaded && module && strcmp(module->file, file) != 0) /* A .sbc file's source. */
        messages_write_diagnostic(module->file, &error);
    else if (!is_loaded)
        messages_write_errors(&sources, &error);
    else if (arguments->command == COMMAND_BUILD)
        status = build(module, arguments, &sources);
    else if (arguments->command == COMMAND_DIS)
        status = dis(module, file);
    else if (arguments->command == COMMAND_STEP)
        status = step_program(module, arguments);
    else
        status = run_or_explore(module, arguments, &sources);
    sources_free(&sources);
    module_free(module);
    return status;
}

/* If a standard stream is closed, the next pipe or socket that we open would get its descriptor and
 * be mistaken for it. So we open /dev/null there, read-only: reads find no input, and writes fail.
 */
static void reopen_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int main(int count, char **words)
{
    reopen_closed_streams();
    /* With these ignored, a closed pipe or a limit on file size makes `write` fail with an error
     * that we can report, and does not kill the process. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Arguments arguments;
    Diagnostic error;
    if (!arguments_parse(count, words, &arguments, &error)) {
        messages_write_diagnostic("syncvm", &error);
        Buffer hint = {0};
        buffer_add_text(&hint, "For usage, run 'syncvm --help'.\n");
        messages_write(&hint);
        return STATUS_REFUSED;
    }
    switch (arguments.command) {
    case COMMAND_HELP:
        return print(span_of(arguments_help));
    case COMMAND_VERSION:
        return print(span_of("syncvm " SYNCVM_VERSION "\n"));
    case COMMAND_REPL:
        return run_repl(&arguments);
    case COMMAND_PS:
        return list_programs();
    case COMMAND_ATTACH:
        return messages_check_output(attach_to_program(&arguments));
    default:
        return load_and_use(&arguments);
    }
}
