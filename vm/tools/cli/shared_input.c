/* shared_input.c: passes lines between the console's reader and the program's. */
#include "vm/tools/cli/shared_input.h"

#include "vm/tools/debug/debugger.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/input.h"

static bool is_open;
static bool has_terminal; /* The program is reading the terminal for itself. */

static void supply_line(Span line)
{
    input_supply(line);
    input_supply(span_of("\n"));
}

bool shared_input_forward(Span line)
{
    if (!is_open || !span_take_char(&line, '<'))
        return false;
    supply_line(line);
    return true;
}

static bool take_unless_command(Span line)
{
    if (shared_input_forward(line))
        return true;
    if (debugger_accepts(line))
        return false;
    supply_line(line);
    return true;
}

void shared_input_open(void)
{
    is_open = true;
    input_suspend();
    Buffer unread = {0};
    input_take_unread(&unread);
    console_add_unread(span_in(&unread));
    buffer_free(&unread);
}

/* There are no more commands, so every line that is left is the program's. */
static bool take_any(Span line)
{
    if (!shared_input_forward(line))
        supply_line(line);
    return true;
}

void shared_input_close(void)
{
    if (!is_open)
        return;
    console_remove_lines(take_any);
    Buffer unread = {0};
    console_take_unread(&unread);
    input_supply(span_in(&unread));
    buffer_free(&unread);
    input_resume();
    is_open = has_terminal = false;
}

void shared_input_serve_program(void)
{
    if (!is_open || has_terminal || !input_is_wanted())
        return;
    if (!console_remove_lines(take_unless_command))
        input_supply_end();
    has_terminal = console_is_terminal() && input_is_wanted();
    if (has_terminal)
        input_resume();
}

void shared_input_stop_serving(void)
{
    if (has_terminal)
        input_suspend();
    has_terminal = false;
}
