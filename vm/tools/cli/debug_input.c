/* debug_input.c: gets the debugger's next command, and echoes it unless a terminal has done so. */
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
    /* The prompt is written before the read, since a program at the other end of a pipe may be
     * waiting to see it. */
    if (!is_typed && console_write(STDOUT_FILENO, span_of(prompt)) != 0)
        return false;

    buffer_clear(line);
    Diagnostic error;
    ReadResult result;
    if (has_options) {
        buffer_add_text(line, arguments->commands[(*position)++]);
        result = source_decode(line, &error) ? READ_LINE : READ_REFUSED;
    } else {
        do
            result = console_read(prompt, line, &error);
        while (result != READ_LINE && result != READ_REFUSED && result != READ_END);
    }
    if (result == READ_REFUSED) {
        messages_write_diagnostic("<input>", &error);
        buffer_clear(line);
    }
    if (!is_typed) {
        console_write(STDOUT_FILENO, span_in(line));
        console_write(STDOUT_FILENO, span_of("\n"));
    }
    return result != READ_END;
}
