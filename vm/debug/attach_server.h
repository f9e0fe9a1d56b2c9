/* attach_server.h: the program's end of `syncvm attach`: one thread, asleep until a debugger calls.
 *
 * The program stays stopped only while the connection is open. So however a debugger goes away,
 * the program runs on.
 */
#ifndef VM_DEBUG_ATTACH_SERVER_H
#define VM_DEBUG_ATTACH_SERVER_H

#include <stdbool.h>

/* Makes the socket; starts the program's main thread; and then serves. A debugger that comes as
 * soon as the program prints finds it there. Returns what runtime_start_main does: a program that
 * cannot be attached to still runs. */
bool attach_server_start_with_main(void);

/* Removes the socket, and waits until any debugger has gone. Call it before runtime_close. */
void attach_server_stop(void);

/* Only removes the socket. It may be called from a signal handler. */
void attach_server_unlink(void);

#endif
