/* repl.c: `syncvm` with no file, which connects the REPL to the console. */
#include <string.h>
#include <unistd.h>

#include "vm/tools/cli/commands.h"
#include "vm/tools/repl/repl.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/terminal/program_files.h"

static void write_to_console(Stream stream, Span text)
{
    console_write(stream == STREAM_ERROR ? STDERR_FILENO : STDOUT_FILENO, text);
}

static bool read_files(Sources *sources, Diagnostic *error)
{
    return program_files_read(sources, NULL, 0, NULL, error);
}

static const char *write_file(const char *path, Span contents)
{
    int problem = output_replace_file(path, contents);
    return problem ? strerror(problem) : NULL;
}

static bool has_output_failed(void)
{
    return output_problem() != 0;
}

int run_repl(const Arguments *arguments)
{
    if (!console_open(repl_list_words))
        return messages_cannot("start the REPL", "memory or descriptors have run out");
    ReplIo io = {.is_interactive = console_is_terminal(),
                 .read = console_read,
                 .read_ahead = console_read_ahead,
                 .write_file = write_file,
                 .read_files = read_files,
                 .is_same_file = output_is_same_file,
                 .remember = console_remember,
                 .take_interrupt = console_take_interrupt,
                 .sleep = console_sleep,
                 .wake = console_wake,
                 .write = write_to_console,
                 .write_errors = messages_write_errors,
                 .has_output_failed = has_output_failed};
    bool has_run =
        repl_run(&io, arguments->runtime, arguments->is_csharp, arguments->has_event_option);
    console_close(); /* First, so that Ctrl-C can end the process while repl_close waits. */
    repl_close();
    return has_run ? messages_check_output(0)
                   : messages_cannot("start the REPL", "memory or threads have run out");
}
