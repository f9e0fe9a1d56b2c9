/* completion.h: lists the words that Tab can complete, in the debugger and the REPL.
 *
 * Each function appends some words to `words`, with a newline after each.
 */
#ifndef VM_TOOLS_DEBUG_COMPLETION_H
#define VM_TOOLS_DEBUG_COMPLETION_H

#include "bytecode/module/module.h"

/* The opcodes' mnemonics and the assembler's directives. */
void completion_add_bytecode(Buffer *words);

/* The module's types, and their fields as Class.field. */
void completion_add_types(Buffer *words, const Module *module);

/* The debugger's commands; and unless `module` is NULL, its statics and methods. */
void completion_add_debugger(Buffer *words, const Module *module);

void completion_add_variables(Buffer *words, const Variables *variables);

#endif
