/* editor.h: line editing, history and completion, for console.c.
 *
 * editor_readline.c is the only file that sees GNU readline. A build may have editor_none.c in its
 * place, and then the terminal's own line editing is all there is.
 */
#ifndef VM_TOOLS_TERMINAL_EDITOR_H
#define VM_TOOLS_TERMINAL_EDITOR_H

#include "bytecode/support/buffer.h"

/* Returns false if this build cannot edit. The rest do nothing unless a line is being edited. */
bool editor_open(void (*list_words)(Buffer *words));

/* Shows the prompt and starts on a line, unless it is on one already. */
void editor_start(const char *prompt);
bool editor_is_active(void);

/* Call this when there is input. If it completes the line, or the several lines of a paste, they
 * are added to `lines`. Returns false at the end of the input. */
bool editor_take_key(Buffer *lines);

/* Gives up the line. Returns whether anything had been typed on it. */
bool editor_abandon(void);

/* Takes the line off the screen, so that something else can be written; and puts it back. */
void editor_hide(void);
void editor_show(void);

/* For after the terminal has been resized, or used by the shell while we were suspended. */
void editor_reset(void);

void editor_remember(const char *text);

#endif
