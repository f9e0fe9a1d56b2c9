/* server.h: the program's end of `syncvm attach`: one thread, asleep until a debugger calls.
 *
 * The program stays stopped only while the connection is open. So however a debugger goes away,
 * the program runs on.
 */
#ifndef VM_TOOLS_ATTACH_SERVER_H
#define VM_TOOLS_ATTACH_SERVER_H

/* Makes the socket. Call it before the main thread starts, so that a debugger which comes as soon
 * as the program prints finds the socket there. If it fails, the program simply runs without. */
void attach_server_listen(void);

/* Starts the thread that answers debuggers. Call it once the main thread exists. */
void attach_server_serve(void);

/* Removes the socket, and waits until any debugger has gone. Call it before runtime_close. */
void attach_server_stop(void);

/* Only removes the socket. It may be called from a signal handler. */
void attach_server_unlink(void);

#endif
