/* pending.c: collects lines of code, and decides when they are complete. */
#include "vm/tools/repl/pending.h"

#include <string.h>

#include "bytecode/assembler/parts.h"
#include "bytecode/csharp/common/words.h"
#include "bytecode/support/source.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/session.h"

/* What a line of bytecode does, which tells when a declaration is complete. */
typedef enum {
    LINE_BLANK,
    LINE_DECLARES,          /* .static, .native, .alias or .implement */
    LINE_OPENS_DECLARATION, /* .class, .interface or .method */
    LINE_OPENS_BLOCK,       /* .try or .lock */
    LINE_CLOSES,
    LINE_OTHER,
} LineKind;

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

void pending_submit(void)
{
    if (!pending_has_lines())
        return;
    lines.bytes[--lines.length] = '\0'; /* Drop the last newline. */
    if (strchr(lines.bytes, '\n'))
        repl_io.remember(lines.bytes);
    Diagnostic error;
    if (!source_check(&lines, &error))
        io_report(&error);
    else if (repl.is_csharp)
        session_run_csharp(&lines);
    else
        session_declare_bytecode(&lines);
    pending_discard();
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
    if (lines.length > SOURCE_MAX_BYTES || !csharp_is_unfinished(span_in(&lines)))
        pending_submit();
}

static LineKind classify(Span line)
{
    Diagnostic ignored;
    Assembler a = {.error = &ignored, .lexer = lexer_start(line, &ignored)};
    Name label;
    if (!assemble_start_of_line(&a, &label) && a.lexer.token.kind == TOKEN_END_OF_LINE)
        return LINE_OTHER;
    if (assembler_is_at_block(&a))
        return LINE_OPENS_DECLARATION;
    if (assembler_is_at(&a, ".try") || assembler_is_at(&a, ".lock"))
        return LINE_OPENS_BLOCK;
    if (assembler_is_at(&a, ".end"))
        return LINE_CLOSES;
    if (assembler_is_at_declaration(&a))
        return LINE_DECLARES;
    return a.lexer.token.kind == TOKEN_END_OF_LINE && label.text.length == 0 ? LINE_BLANK
                                                                             : LINE_OTHER;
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
        pending_submit();
}

void pending_add_line(Buffer *line)
{
    LineKind kind = classify(span_in(line));
    if (repl.is_csharp)
        add_csharp(span_in(line));
    else if (open_blocks > 0 || kind == LINE_DECLARES || kind == LINE_OPENS_DECLARATION)
        add_to_declaration(span_in(line), kind);
    else if (kind != LINE_BLANK)
        session_run_instruction(line);
}
