/* browser.h: the calls into JavaScript. vm/tools/web/process/launch.ts has their other side. */
#ifndef VM_TOOLS_WEB_POSIX_BROWSER_H
#define VM_TOOLS_WEB_POSIX_BROWSER_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the standard streams are a terminal. */
bool browser_has_terminal(void);
/* Writes to standard output or error. */
void browser_write(int descriptor, const void *bytes, size_t length);
/* Asks the terminal to edit a line, which comes as input. `words`, for Tab, has one on each line.
 */
void browser_prompt(const char *prompt, const char *words);
void browser_abandon_prompt(void);
/* Tells the page that the running program is waiting for input. */
void browser_want_input(void);

/* Asks for a call of process_resume after this long, or if it is negative, once something comes. */
void browser_resume_after(double milliseconds);

/* These end the process, and so do not return. */
void browser_exit(int status);
void browser_die_of_signal(void);

#endif
