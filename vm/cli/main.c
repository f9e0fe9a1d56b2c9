/* main.c: the syncvm program. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bytecode/disassembler.h"
#include "bytecode/load.h"
#include "bytecode/sbc.h"
#include "bytecode/source.h"
#include "vm/cli/arguments.h"
#include "vm/cli/output.h"

static const char too_large[] = "it would be larger than the limit of 16 MiB";

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

/* Frees the text. */
static void say(Buffer *text)
{
    output_write(STDERR_FILENO, buffer_text(text), text->length);
    buffer_free(text);
}

static void complain(const char *file, const Diagnostic *error, Span source)
{
    Buffer text = {0};
    diagnostic_write(&text, error, file, source, wants_colour());
    say(&text);
}

static int cannot_write(const char *file, const char *what, const char *reason, int status)
{
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "cannot write %s: %s", what, reason);
    complain(file, &error, (Span){0});
    return status;
}

static int print(const char *text, size_t length)
{
    int problem = output_write(STDOUT_FILENO, text, length);
    return problem ? cannot_write("syncvm", "the output", strerror(problem), STATUS_FAILED) : 0;
}

/* `context` is the errno of the first failure to write the program's output. */
static bool write_for_program(void *context, Stream stream, const char *text, size_t length)
{
    int *problem = context;
    if (stream == STREAM_ERROR)
        return output_write(STDERR_FILENO, text, length) == 0;
    if (!*problem)
        *problem = output_write(STDOUT_FILENO, text, length);
    return !*problem;
}

static int run(Module *module, const Arguments *arguments)
{
    int problem = 0;
    RuntimeOptions options = arguments->runtime;
    options.write = write_for_program;
    options.context = &problem;
    int status = runtime_run(module, &options);
    if (problem)
        status = cannot_write("syncvm", "the output", strerror(problem), STATUS_FAILED);
    if (arguments->wants_stats) {
        Buffer stats = {0};
        runtime_write_stats(&stats);
        say(&stats);
    }
    return status;
}

static bool are_one_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int build(const Module *module, const Arguments *arguments)
{
    Buffer binary = {0};
    sbc_write(&binary, module);
    const char *reason = NULL;
    if (are_one_file(arguments->file, arguments->output)) {
        reason = "it would overwrite its own source";
    } else if (binary.length > SOURCE_MAX_BYTES) {
        reason = too_large;
    } else {
        int problem = binary.failed
                          ? ENOMEM
                          : output_replace_file(arguments->output, binary.bytes, binary.length);
        reason = problem ? strerror(problem) : NULL;
    }
    buffer_free(&binary);
    return reason ? cannot_write(arguments->output, "the module", reason, STATUS_REFUSED) : 0;
}

static int dis(const Module *module, const char *file)
{
    Buffer text = {0};
    const char *reason = !disassemble(&text, module) ? too_large
                         : text.failed               ? strerror(ENOMEM)
                                                     : NULL;
    int status = reason ? cannot_write(file, "its listing", reason, STATUS_REFUSED)
                        : print(buffer_text(&text), text.length);
    buffer_free(&text);
    return status;
}

static Module *load_or_complain(const char *file)
{
    Buffer contents = {0};
    Diagnostic error;
    Module *module =
        source_read(file, &contents, &error) ? load_module(file, &contents, &error) : NULL;
    if (!module)
        complain(file, &error, (Span){buffer_text(&contents), contents.length});
    buffer_free(&contents);
    return module;
}

int main(int count, char **words)
{
    /* A closed pipe or a file-size limit is then an error that we can explain. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Arguments arguments;
    Diagnostic error;
    if (!arguments_parse(count, words, &arguments, &error)) {
        complain("syncvm", &error, (Span){0});
        Buffer hint = {0};
        buffer_add_text(&hint, count < 2 ? arguments_help : "For usage, run 'syncvm --help'.\n");
        say(&hint);
        return STATUS_REFUSED;
    }
    if (arguments.command == COMMAND_HELP || arguments.command == COMMAND_VERSION) {
        const char *text =
            arguments.command == COMMAND_HELP ? arguments_help : "syncvm " SYNCVM_VERSION "\n";
        return print(text, strlen(text));
    }

    Module *module = load_or_complain(arguments.file);
    if (!module)
        return STATUS_REFUSED;
    int status = arguments.command == COMMAND_RUN     ? run(module, &arguments)
                 : arguments.command == COMMAND_BUILD ? build(module, &arguments)
                                                      : dis(module, arguments.file);
    module_free(module);
    return status;
}
