/* editor.h: line editing, history and completion, for console.c.
 *
 * editor_readline.c is the only file that sees GNU readline. A build may have editor_none.c in its
 * place, and then the terminal's own line editing is all there is.
 */
#ifndef VM_TOOLS_TERMINAL_EDITOR_H
#define VM_TOOLS_TERMINAL_EDITOR_H

#include "bytecode/support/buffer.h"

/* Returns false if this build cannot edit. `list_words` is as for console_open. From then on, a
 * signal that ends or suspends the process first puts the terminal back as it is now. */
bool editor_open(void (*list_words)(Buffer *words));

/* Shows the prompt and starts to edit a line, unless one is being edited already. */
void editor_start(const char *prompt);
/* Whether a line is being edited. If not, editor_abandon, _hide, _show and _reset do nothing. */
bool editor_is_active(void);

/* Call this when there is input. If it completes the line, or the several lines of a paste, they
 * are added to `lines`. Returns false at the end of the input. */
bool editor_take_key(Buffer *lines);

/* Discards the line. Returns whether anything had been typed on it. */
bool editor_abandon(void);

/* editor_hide erases the line from the screen, so that other text can be written in its place.
 * editor_show draws it again. */
void editor_hide(void);
void editor_show(void);

/* Sets the terminal up again and redraws the line. Call it after the window has been resized, or
 * the shell has used the terminal while we were suspended. */
void editor_reset(void);

/* Adds an entry to the history of this run, but not to the history file. */
void editor_remember(const char *text);

#endif
