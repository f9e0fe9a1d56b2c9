/* output.c: the loops and renames that make a write all or nothing. */
#include "vm/cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bytecode/buffer.h"

int output_write(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* Whoever shares our pipe has made it non-blocking. */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/* `descriptor` is what open returned, and may be its -1. */
static int fill_and_close(int descriptor, const char *bytes, size_t length)
{
    if (descriptor < 0)
        return errno;
    int problem = output_write(descriptor, bytes, length);
    return close(descriptor) != 0 && !problem ? errno : problem;
}

/* The new file is written beside the old one, and takes its name only when it is whole. */
static int write_then_rename(const char *path, mode_t mode, const char *bytes, size_t length)
{
    Buffer temporary = {0};
    buffer_printf(&temporary, "%s.XXXXXX", path);
    if (temporary.failed)
        return ENOMEM;
    int descriptor = mkstemp(temporary.bytes);
    int problem = fill_and_close(descriptor, bytes, length);
    if (!problem && (chmod(temporary.bytes, mode) != 0 || rename(temporary.bytes, path) != 0))
        problem = errno;
    if (problem && descriptor >= 0)
        unlink(temporary.bytes);
    buffer_free(&temporary);
    return problem;
}

int output_replace_file(const char *path, const char *bytes, size_t length)
{
    struct stat existing;
    if (stat(path, &existing) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return write_then_rename(path, 0666 & ~mask, bytes, length);
    }
    if (!S_ISREG(existing.st_mode)) /* Such as /dev/stdout, which must not be replaced. */
        return fill_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, length);

    char *target = realpath(path, NULL); /* A symbolic link stays one. */
    int problem =
        target ? write_then_rename(target, existing.st_mode & 0777, bytes, length) : errno;
    free(target);
    return problem;
}

bool output_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
