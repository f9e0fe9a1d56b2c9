/* process.c: the two questions of process.h. */
#include "vm/debug/process.h"

#include <sys/socket.h>
#include <unistd.h>

/* The kernel does the reading, into a pipe, and answers EFAULT where we would have crashed. */
bool process_read(uintptr_t address, void *into, size_t size)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    bool was_read = write(ends[1], (const void *)address, size) == (ssize_t)size &&
                    read(ends[0], into, size) == (ssize_t)size;
    close(ends[0]);
    close(ends[1]);
    return was_read;
}

bool process_peer_is_our_user(int socket)
{
#ifdef SO_PEERCRED /* Linux's way; the BSDs and macOS have the other. */
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
#else
    uid_t user;
    gid_t group;
    return getpeereid(socket, &user, &group) == 0 && user == geteuid();
#endif
}
