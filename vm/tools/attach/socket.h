/* socket.h: where a running program and `syncvm attach` find each other, and what they say.
 *
 * Each program listens on a Unix socket named for its process id, in a folder that only its user
 * can enter. The debugger can read all of the process's memory, so both ends also check that the
 * other belongs to the same user.
 *
 * Both send messages: a letter for the kind, then text, then a zero byte.
 */
#ifndef VM_TOOLS_ATTACH_SOCKET_H
#define VM_TOOLS_ATTACH_SOCKET_H

#include <sys/types.h>
#include <sys/un.h>

#include "bytecode/support/span.h"

typedef enum {
    MESSAGE_NONE = 0, /* The other end has gone. */
    /* From the program */
    MESSAGE_HELLO = 'H', /* The name of its file. It comes first, unasked. */
    MESSAGE_TEXT = 'T',
    MESSAGE_PROMPT = 'P',  /* It is ready for a command. */
    MESSAGE_GOODBYE = 'G', /* The session is over. */
    MESSAGE_BUSY = 'X',    /* Another debugger is attached. */
    /* From the debugger */
    MESSAGE_ATTACH = 'A',
    MESSAGE_COMMAND = 'C',
    MESSAGE_BREAK = 'B',
} MessageKind;

bool message_send(int socket, MessageKind kind, Span text);
/* Blocks until one has come whole. Its text replaces the buffer's. */
MessageKind message_receive(int socket, Buffer *text);

/* There are several folders, since a program and its debugger may not share an environment. */
#define SOCKET_FOLDER_COUNT 3

typedef enum { FOLDER_ABSENT, FOLDER_UNSAFE, FOLDER_PRIVATE } FolderState;

/* Puts the path of a folder into `address`, and makes the folder if asked to. */
FolderState socket_folder(int which, bool create, struct sockaddr_un *address);

/* Turns a folder's address into that of a process's socket in it. */
void socket_add_pid(struct sockaddr_un *address, pid_t pid);

/* A Unix stream socket that no child process inherits, or -1. */
int socket_new_socket(void);

/* Whether the other end of a Unix socket belongs to the user that we run as. */
bool socket_peer_is_our_user(int socket);

#endif
