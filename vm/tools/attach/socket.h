/* socket.h: the socket between a running program and `syncvm attach`, and the messages on it.
 *
 * Each program listens on a Unix socket named for its process id, in a folder that only its user
 * can enter. The debugger can read all of the process's memory, so both ends also check that the
 * other belongs to the same user.
 *
 * A message is a letter for its kind, then its text, then a zero byte. A session goes like this:
 *
 *     program:  HELLO           PROMPT            TEXT  PROMPT   ...   GOODBYE
 *     client:           ATTACH           COMMAND
 */
#ifndef VM_TOOLS_ATTACH_SOCKET_H
#define VM_TOOLS_ATTACH_SOCKET_H

#include <sys/types.h>
#include <sys/un.h>

#include "bytecode/support/span.h"

typedef enum {
    MESSAGE_NONE = 0, /* Never sent. It means that the connection has closed or failed. */
    /* From the program */
    MESSAGE_HELLO = 'H',   /* Sent as soon as a client connects. Its text is the program's file. */
    MESSAGE_TEXT = 'T',    /* A command's output. */
    MESSAGE_PROMPT = 'P',  /* The program is ready for a command. Its text is the prompt. */
    MESSAGE_GOODBYE = 'G', /* The session is over. */
    MESSAGE_BUSY = 'X',    /* Another debugger is attached. */
    /* From the client */
    MESSAGE_ATTACH = 'A',  /* Stop the program. Its text is the client's current folder. */
    MESSAGE_COMMAND = 'C', /* A line of commands. */
    MESSAGE_BREAK = 'B',   /* Ctrl-C: stop the program if it is running. */
} MessageKind;

/* The text is cut at its first zero byte, if any. Returns false if the connection fails. */
bool message_send(int socket, MessageKind kind, Span text);

/* Blocks until a whole message has arrived, and returns its kind. `text` gets its text. */
MessageKind message_receive(int socket, Buffer *text);

/* The socket may be under $XDG_RUNTIME_DIR, $TMPDIR or /tmp. A program uses the first that works.
 * A client tries them all, because its environment may differ from the program's. */
#define SOCKET_FOLDER_COUNT 3

typedef enum {
    FOLDER_ABSENT,
    FOLDER_UNSAFE, /* It is not a real folder, or not ours, or others have access to it. */
    FOLDER_PRIVATE,
} FolderState;

/* Puts the path of folder number `which` into `address`, and checks that folder. With `create`, it
 * first makes the folder if there is none. */
FolderState socket_folder(int which, bool create, struct sockaddr_un *address);

/* Turns a folder's address into that of a process's socket in it. */
void socket_add_pid(struct sockaddr_un *address, pid_t pid);

/* A Unix stream socket that no child process inherits, or -1. */
int socket_new_socket(void);

/* Whether the other end of a Unix socket belongs to the user that we run as. */
bool socket_peer_is_our_user(int socket);

#endif
