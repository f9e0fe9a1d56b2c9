/* unavailable.c: what needs a socket, another process or the machine's own stack. */
#include "vm/tools/attach/server.h"
#include "vm/tools/cli/commands.h"
#include "vm/tools/debug/native_stack.h"
#include "vm/tools/terminal/messages.h"

static const char reason[] = "in a browser, each program is out of reach of the others";

int list_programs(void)
{
    messages_cannot("list the running programs", reason);
    return STATUS_REFUSED;
}

int attach_to_program(const Arguments *arguments)
{
    (void)arguments;
    messages_cannot("attach", reason);
    return STATUS_REFUSED;
}

void native_stack_write(Buffer *out, const Thread *thread, bool with_arguments)
{
    (void)thread, (void)with_arguments;
    buffer_add_text(out, "A browser does not show the native stack. Try !clrstack.\n");
}

void attach_server_listen(void)
{
}

void attach_server_serve(void)
{
}

void attach_server_stop(void)
{
}

void attach_server_unlink(void)
{
}
