/* socket.c: finds the folder for the attach socket, and sends and receives messages. */
#include "vm/tools/attach/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define ROOM_FOR_PID 12 /* A slash, ten digits and a zero byte. */

FolderState socket_folder(int which, bool create, struct sockaddr_un *address)
{
    const char *parents[SOCKET_FOLDER_COUNT] = {getenv("XDG_RUNTIME_DIR"), getenv("TMPDIR"),
                                                "/tmp"};
    const char *parent = parents[which];
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (!parent || parent[0] != '/')
        return FOLDER_ABSENT;
    int length = snprintf(address->sun_path, sizeof address->sun_path, "%s/syncvm-%u", parent,
                          (unsigned)geteuid());
    if ((size_t)length + ROOM_FOR_PID > sizeof address->sun_path)
        return FOLDER_ABSENT;
    if (create)
        mkdir(address->sun_path, S_IRWXU);

    /* Anyone can make a name in /tmp, so it may be another user's folder, or a link to one. */
    struct stat folder;
    if (lstat(address->sun_path, &folder) != 0)
        return FOLDER_ABSENT;
    bool is_private = S_ISDIR(folder.st_mode) && folder.st_uid == geteuid() &&
                      !(folder.st_mode & (S_IRWXG | S_IRWXO));
    return is_private ? FOLDER_PRIVATE : FOLDER_UNSAFE;
}

void socket_add_pid(struct sockaddr_un *address, pid_t pid)
{
    size_t length = strlen(address->sun_path);
    snprintf(address->sun_path + length, sizeof address->sun_path - length, "/%d", (int)pid);
}

int socket_new_socket(void)
{
    int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

static bool send_all(int socket, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t sent = send(socket, bytes, length, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        bytes += sent > 0 ? sent : 0;
        length -= sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool message_send(int socket, MessageKind kind, Span text)
{
    size_t length = text.length ? strnlen(text.start, text.length) : 0;
    return send_all(socket, &(char){(char)kind}, 1) && send_all(socket, text.start, length) &&
           send_all(socket, "", 1);
}

/* This peeks to find the message's end, and then reads only that far. The next message must stay in
 * the socket, or `poll` would not report it. */
MessageKind message_receive(int socket, Buffer *text)
{
    buffer_clear(text);
    MessageKind kind = MESSAGE_NONE;
    for (;;) {
        char block[4096];
        ssize_t count = recv(socket, block, sizeof block, MSG_PEEK);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return MESSAGE_NONE;
        size_t length = strnlen(block, (size_t)count);
        bool is_whole = length < (size_t)count;
        if (recv(socket, block, length + is_whole, 0) != (ssize_t)(length + is_whole))
            return MESSAGE_NONE;

        size_t skipped = kind == MESSAGE_NONE && length > 0; /* The first byte is the kind. */
        kind = skipped ? (MessageKind)block[0] : kind;
        buffer_add(text, block + skipped, length - skipped);
        if (is_whole)
            return kind;
    }
}

bool socket_peer_is_our_user(int socket)
{
#ifdef SO_PEERCRED /* Linux has this. The BSDs and macOS have getpeereid instead. */
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
#else
    uid_t user;
    gid_t group;
    return getpeereid(socket, &user, &group) == 0 && user == geteuid();
#endif
}
