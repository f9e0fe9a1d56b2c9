/* pending.c: collects lines of code, and decides when they are complete. */
#include "vm/tools/repl/pending.h"

#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "bytecode/support/source.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/paste.h"
#include "vm/tools/repl/recognize.h"
#include "vm/tools/repl/session.h"

static Buffer lines;         /* Each is followed by a newline. */
static uint32_t open_blocks; /* In bytecode, how many `.end` lines are still to come. */

bool pending_has_lines(void)
{
    return lines.length > 0;
}

void pending_discard(void)
{
    buffer_free(&lines);
    open_blocks = 0;
}

/* Only code that is complete may be joined to the lines after it. */
static void submit(bool is_complete)
{
    if (!pending_has_lines())
        return;
    lines.bytes[--lines.length] = '\0'; /* Drop the last newline. */
    if (strchr(lines.bytes, '\n'))
        repl_io.remember(lines.bytes);
    Diagnostic error;
    if (!source_check(&lines, &error))
        io_report(&error);
    else if (is_complete)
        paste_submit(&lines);
    else
        session_submit(span_in(&lines), (CodeOptions){0});
    pending_discard();
}

void pending_submit(void)
{
    submit(false);
}

static void keep(Span line)
{
    span_write(&lines, line);
    buffer_add_char(&lines, '\n');
}

static void add_csharp(Span line)
{
    if (!pending_has_lines() && span_trimmed(line).length == 0)
        return;
    keep(line);
    if (lines.length > SOURCE_MAX_BYTES ||
        (!csharp_is_unfinished(span_in(&lines)) && !paste_continues(span_in(&lines))))
        submit(true);
}

static void add_to_declaration(Span line, LineKind kind)
{
    /* Declarations do not nest. If one is still open, the user has forgotten its `.end`, so it is
     * submitted and refused by itself, and the new one is not lost with it. */
    if (kind == LINE_OPENS_DECLARATION)
        pending_submit();
    keep(line);
    open_blocks += kind == LINE_OPENS_DECLARATION || kind == LINE_OPENS_BLOCK;
    open_blocks -= kind == LINE_CLOSES;
    if (open_blocks == 0)
        submit(true);
}

void pending_add_line(Span line)
{
    LineKind kind = recognize_bytecode(line);
    if (repl.is_csharp)
        add_csharp(line);
    else if (open_blocks > 0 || kind == LINE_DECLARES || kind == LINE_OPENS_DECLARATION)
        add_to_declaration(line, kind);
    else if (kind != LINE_BLANK)
        session_run_instruction(line, (CodeOptions){0});
}
