/* messages.c: formats syncvm's own errors, and writes them to standard error. */
#include "vm/tools/terminal/messages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "vm/state/runtime.h"
#include "vm/threads/output.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/output.h"

/* NO_COLOR is the usual way for a user to turn colour off in every program. */
static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool messages_write(Buffer *text)
{
    int problem = console_write(STDERR_FILENO, span_in(text));
    if (text->failed)
        console_write(STDERR_FILENO, span_of(runtime_no_memory_for_report));
    buffer_free(text);
    return !problem;
}

void messages_write_errors(const Sources *sources, const Diagnostic *error)
{
    Buffer text = {0};
    sources_write_errors(&text, sources, error, wants_colour());
    messages_write(&text);
}

void messages_write_diagnostic(const char *file, const Diagnostic *error)
{
    messages_write_errors(&(Sources){.name = file}, error);
}

int messages_cannot_write(const char *file, const char *what, const char *reason)
{
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "cannot write %s: %s", what, reason);
    messages_write_diagnostic(file, &error);
    return STATUS_REFUSED;
}

int messages_cannot(const char *what, const char *reason)
{
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "cannot %s: %s", what, reason);
    messages_write_diagnostic("syncvm", &error);
    return STATUS_FAILED;
}

int messages_check_output(int status)
{
    return output_problem() ? messages_cannot("write the output", strerror(output_problem()))
                            : status;
}
