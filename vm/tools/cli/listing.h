/* listing.h: what `syncvm dis --json` prints, for an editor to show beside the source. */
#ifndef VM_TOOLS_CLI_LISTING_H
#define VM_TOOLS_CLI_LISTING_H

#include "bytecode/module/module.h"
#include "bytecode/support/source.h"

/* Each writes one line: the code of the program's own methods, or why there is none. */
void listing_write_code(Buffer *out, const Module *module);
void listing_write_errors(Buffer *out, const Sources *sources, const Diagnostic *error);

#endif
