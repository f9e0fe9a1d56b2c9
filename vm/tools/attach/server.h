/* server.h: lets `syncvm attach` debug a program that is already running.
 *
 * The program has one extra thread, which sleeps until a client connects to its Unix socket. That
 * thread then runs the debugger of vm/tools/debug/ inside the program: it receives lines of
 * commands and sends back their output. The program stays stopped only while the connection is
 * open, so it runs on even if the client crashes.
 *
 *     server.c  the thread that accepts a client and runs its commands
 *     socket.c  what both ends share: where the socket is, and the messages on it
 *
 * The client, with `syncvm ps`, is in vm/tools/cli/attach_client.c.
 */
#ifndef VM_TOOLS_ATTACH_SERVER_H
#define VM_TOOLS_ATTACH_SERVER_H

/* Makes the socket. Call it before the main thread starts, so that the socket exists by the time of
 * the program's first output. If this fails, the program runs on without a socket. */
void attach_server_listen(void);

/* Starts the thread that serves clients. Call it once the main thread exists. */
void attach_server_serve(void);

/* Removes the socket, and waits for any session to end. Call it before runtime_close. */
void attach_server_stop(void);

/* Only removes the socket. It may be called from a signal handler. */
void attach_server_unlink(void);

#endif
