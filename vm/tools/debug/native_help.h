/* native_help.h: the one description of each native that the runtime supplies (vm/builtins/).
 *
 * `help` prints it. docs/natives.md has the same rows, and a test says what to put there when they
 * differ. The types are not repeated here: they come from the Builtin.
 */
#ifndef VM_TOOLS_DEBUG_NATIVE_HELP_H
#define VM_TOOLS_DEBUG_NATIVE_HELP_H

#include "bytecode/support/span.h"

typedef struct {
    const char *heading;    /* The subject that starts with this row, or NULL. */
    const char *name;       /* Without the "syncvm." */
    const char *parameters; /* Their names, with spaces between. */
    const char *summary;
} NativeHelp;

/* It ends in a row with no name. */
extern const NativeHelp native_help[];

/* Returns NULL if there is none. The "syncvm." may be left out, and case does not matter. */
const NativeHelp *native_named(Span name);
/* Writes what follows ".native" in a script: "int syncvm.Length(string text)". */
void native_write_declaration(Buffer *out, const NativeHelp *native);
void native_describe(Buffer *out, const NativeHelp *native);
/* Writes a line for each, under headings. */
void native_list(Buffer *out);

#endif
