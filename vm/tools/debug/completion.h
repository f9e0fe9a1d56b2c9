/* completion.h: the words that Tab offers. Each function adds some, with a newline after each. */
#ifndef VM_TOOLS_DEBUG_COMPLETION_H
#define VM_TOOLS_DEBUG_COMPLETION_H

#include "bytecode/module/module.h"

/* Mnemonics and directives. */
void completion_add_bytecode(Buffer *words);

/* Types, and Class.field. */
void completion_add_types(Buffer *words, const Module *module);

/* Commands; and, unless `module` is NULL, statics and methods. */
void completion_add_debugger(Buffer *words, const Module *module);

void completion_add_variables(Buffer *words, const Variables *variables);

#endif
