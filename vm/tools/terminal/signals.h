/* signals.h: Ctrl-C, and the other signals that ask a process to end. */
#ifndef VM_TOOLS_TERMINAL_SIGNALS_H
#define VM_TOOLS_TERMINAL_SIGNALS_H

/* Installs the handler for SIGINT, SIGTERM, SIGHUP and SIGQUIT. A signal that is being ignored, as
 * under nohup, stays ignored. */
void signals_catch(void (*handler)(int number));

/* Call these around a short job that must not be left half done. A signal that comes meanwhile
 * takes effect in signals_release. Any thread may call them, and holds may overlap. */
void signals_hold(void);
void signals_release(void);

#endif
