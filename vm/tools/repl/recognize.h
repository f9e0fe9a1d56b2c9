/* recognize.h: what kind of line this is, without running it. */
#ifndef VM_TOOLS_REPL_RECOGNIZE_H
#define VM_TOOLS_REPL_RECOGNIZE_H

#include "bytecode/support/span.h"

/* Whether it is one of the REPL's or the debugger's commands, and not code in the session's
 * language. `is_inside_code` says that the code before it is unfinished. */
bool recognize_command(Span line, bool is_inside_code);

/* The line up to a `;` or ` //`, either of which starts a comment after a command. */
Span recognize_without_comment(Span line);

/* What a line of bytecode does, which tells when a declaration is complete. */
typedef enum {
    LINE_BLANK,
    LINE_DECLARES,          /* .static, .native, .alias or .implement */
    LINE_OPENS_DECLARATION, /* .class, .struct, .interface or .method */
    LINE_OPENS_BLOCK,       /* .try or .lock */
    LINE_CLOSES,            /* .end */
    LINE_OTHER,
} LineKind;

LineKind recognize_bytecode(Span line);

#endif
