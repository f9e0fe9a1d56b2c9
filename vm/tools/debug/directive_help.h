/* directive_help.h: what `help` says of the assembler's directives. */
#ifndef VM_TOOLS_DEBUG_DIRECTIVE_HELP_H
#define VM_TOOLS_DEBUG_DIRECTIVE_HELP_H

#include "bytecode/support/span.h"

typedef struct {
    const char *name, *operands;
    const char *summary;
    const char *details; /* Whole lines, each indented. */
} DirectiveHelp;

/* It ends in a row with no name. */
extern const DirectiveHelp directive_help[];

/* Returns NULL if there is none. Case does not matter. */
const DirectiveHelp *directive_named(Span name);
void directive_describe(Buffer *out, const DirectiveHelp *directive);
/* Writes a line for each. */
void directive_list(Buffer *out);

#endif
