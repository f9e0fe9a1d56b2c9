/* signals.h: Ctrl-C, and the other signals that ask a process to end. */
#ifndef VM_TOOLS_TERMINAL_SIGNALS_H
#define VM_TOOLS_TERMINAL_SIGNALS_H

/* One that is being ignored, as under nohup, stays so. */
void signals_catch(void (*handler)(int number));

/* For a short job that must not be left half done. A signal that comes between these two takes
 * effect at the second. Any thread may call them, and pairs may overlap. */
void signals_hold(void);
void signals_release(void);

#endif
