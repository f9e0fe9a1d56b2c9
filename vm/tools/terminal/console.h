/* console.h: lines from standard input: edited with readline on a terminal, plain from a pipe.
 *
 * Only one thread uses the console. Others may call console_wake, to have it look at what they
 * have left for it.
 */
#ifndef VM_TOOLS_TERMINAL_CONSOLE_H
#define VM_TOOLS_TERMINAL_CONSOLE_H

#include "bytecode/support/span.h"

typedef enum {
    CONSOLE_LINE,
    CONSOLE_END,       /* Of the input. */
    CONSOLE_WOKEN,     /* What has been typed so far is still there for the next read. */
    CONSOLE_CLEARED,   /* Ctrl-C threw away a half-typed line. */
    CONSOLE_INTERRUPT, /* Ctrl-C on an empty one. */
} ConsoleEvent;

/* `list_words` adds each word that Tab may offer to the buffer, with a newline after it.
 * Returns false if the process has no descriptors left. */
bool console_open(void (*list_words)(Buffer *words));
void console_close(void);

bool console_is_terminal(void);

/* The prompt is shown only on a terminal. A line replaces what the buffer held. */
ConsoleEvent console_read(const char *prompt, Buffer *line);

/* Writes above any line that is being typed. Returns 0, or an errno. */
int console_write(int descriptor, Span text);

/* Lets the up arrow bring this text back whole, however many lines it has. */
void console_remember(const char *text);

/* Whether Ctrl-C has been pressed since the last call. */
bool console_take_interrupt(void);

/* Sleeps, but not past Ctrl-C or console_wake. */
void console_nap(int milliseconds);
void console_wake(void);

#endif
