/* messages.c: there is colour only on a terminal that wants it. */
#include "vm/tools/terminal/messages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "vm/state/runtime.h"
#include "vm/threads/output.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/output.h"

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool say(Buffer *text)
{
    int problem = console_write(STDERR_FILENO, span_in(text));
    if (text->failed)
        console_write(STDERR_FILENO, span_of(runtime_no_memory_for_report));
    buffer_free(text);
    return !problem;
}

void complain(const char *file, const Diagnostic *error, Span source)
{
    Buffer text = {0};
    diagnostic_write(&text, error, file, source, wants_colour());
    say(&text);
}

int cannot_write(const char *file, const char *what, const char *reason)
{
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "cannot write %s: %s", what, reason);
    complain(file, &error, (Span){0});
    return STATUS_REFUSED;
}

int give_up(const char *what, const char *reason)
{
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "cannot %s: %s", what, reason);
    complain("syncvm", &error, (Span){0});
    return STATUS_FAILED;
}

int unless_output_failed(int status)
{
    return output_problem() ? give_up("write the output", strerror(output_problem())) : status;
}
