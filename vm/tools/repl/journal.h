/* journal.h: the record of the code that the session has accepted, which `:save` writes out. */
#ifndef VM_TOOLS_REPL_JOURNAL_H
#define VM_TOOLS_REPL_JOURNAL_H

#include "bytecode/csharp/compiler.h"
#include "vm/tools/repl/prompt_thread.h"

/* Each of these three records code that has been accepted. `thread` is about to run it. */
void journal_add_csharp(const CsharpSession *csharp, PromptThread *thread);
void journal_add_instruction(Span line, const Method *fragment, PromptThread *thread);
void journal_add_declarations(Span bytecode);

/* The declarations that were added last have replaced one of this name, which is now called
 * `former_name`. The names are not copied. */
void journal_add_renaming(const char *name, const char *former_name, bool is_type);

/* Records how each thread's line has ended, or that it is blocked. Call it with the world stopped,
 * before status_write clears the outcomes. */
void journal_note_outcomes(void);

/* Environment.Exit has been called. This records that it ended each line that has just been cut
 * short. Call it as journal_note_outcomes, and before that. */
void journal_note_exit(void);

/* How many entries there are in one language. */
size_t journal_count(bool is_csharp);

/* Writes the C# entries as a program. With `hoists`, their variables and functions become statics
 * of a class. Returns whether it has left out the top-level statements of a loaded file. */
bool journal_write_csharp(Module *module, CsharpSession *csharp, bool hoists, Buffer *out);
/* Writes the bytecode entries as a script. Only main's instructions can go in it, so those of other
 * threads become comments. Returns how many did. */
size_t journal_write_bytecode(Buffer *out);

void journal_clear(void);

#endif
