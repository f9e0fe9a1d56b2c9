/* debug_input.c: the prompt comes before the read, for a program that drives us through a pipe. */
#include "vm/tools/cli/debug_input.h"

#include <unistd.h>

#include "bytecode/support/source.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/messages.h"

bool debug_input_next(const Arguments *arguments, size_t *position, const char *prompt,
                      Buffer *line)
{
    bool has_options = arguments->command_count > 0;
    bool is_typed = !has_options && console_is_terminal();
    if (has_options && *position == arguments->command_count)
        return false;
    if (!is_typed && console_write(STDOUT_FILENO, span_of(prompt)) != 0)
        return false;

    buffer_clear(line);
    ConsoleEvent event = CONSOLE_LINE;
    if (has_options)
        buffer_add_text(line, arguments->commands[(*position)++]);
    else
        while ((event = console_read(prompt, line)) != CONSOLE_LINE && event != CONSOLE_END)
            continue;
    Diagnostic error;
    if (line->length > 0 && !(source_check(line, &error) && source_decode(line, &error))) {
        messages_write_diagnostic("<input>", &error, (Span){0});
        buffer_clear(line);
    }
    if (!is_typed) {
        console_write(STDOUT_FILENO, span_in(line));
        console_write(STDOUT_FILENO, span_of("\n"));
    }
    return event == CONSOLE_LINE;
}
