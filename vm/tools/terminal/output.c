/* output.c: the loops and renames that make a write all or nothing. */
#include "vm/tools/terminal/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "vm/tools/terminal/signals.h"

#define MOST_LINKS 40

static atomic_int first_problem; /* Relaxed: it carries no other data. */

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat opened;
    return fstat(descriptor, &opened) == 0 && is_same(file, &opened);
}

bool output_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_same(&first, &second);
}

/* Descriptors */

static int note_problem(int descriptor, int problem)
{
    struct stat file;
    if (fstat(descriptor, &file) == 0 && is_open_as(&file, STDOUT_FILENO))
        atomic_compare_exchange_strong_explicit(&first_problem, &(int){0}, problem,
                                                memory_order_relaxed, memory_order_relaxed);
    return problem;
}

int output_problem(void)
{
    return atomic_load_explicit(&first_problem, memory_order_relaxed);
}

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
            return note_problem(descriptor, errno);
        }
    }
    return 0;
}

/* Where a file is to go */

typedef struct {
    enum { TO_STREAM, IN_PLACE, BY_RENAMING } way;
    int stream;
    char name[PATH_MAX]; /* Where the links lead. It need not exist yet. */
    char folder[PATH_MAX];
    bool exists;
    struct stat file;
} Destination;

/* With the last slash, if there is one. */
static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* A symbolic link is to stay one. realpath would not follow it to a file that is yet to be made. */
static int follow_links(const char *path, char name[PATH_MAX])
{
    if (snprintf(name, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(name, link, sizeof link);
        if (length <= 0)
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        size_t kept = link[0] == '/' ? 0 : folder_length(name);
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        snprintf(name + kept, PATH_MAX - kept, "%.*s", (int)length, link);
    }
    return ELOOP;
}

static int find_destination(const char *path, Destination *to)
{
    to->exists = stat(path, &to->file) == 0;
    if (to->exists && S_ISDIR(to->file.st_mode))
        return EISDIR;
    /* Such as /dev/stdout. After `>>`, to replace the file or to open it anew would lose text. */
    to->way = TO_STREAM;
    for (to->stream = STDOUT_FILENO; to->stream <= STDERR_FILENO; to->stream++)
        if (to->exists && !S_ISCHR(to->file.st_mode) && is_open_as(&to->file, to->stream))
            return 0;

    int problem = follow_links(path, to->name);
    if (problem)
        return problem;
    /* /dev/fd/3 may lead to a file that no longer has a name. */
    bool is_plain =
        !to->exists || (S_ISREG(to->file.st_mode) && output_is_same_file(path, to->name));
    to->way = is_plain ? BY_RENAMING : IN_PLACE;
    snprintf(to->folder, sizeof to->folder, "%.*s.", (int)folder_length(to->name), to->name);
    return (is_plain ? access(to->folder, W_OK | X_OK) : access(path, W_OK)) == 0 ? 0 : errno;
}

int output_check_file(const char *path)
{
    Destination to;
    return find_destination(path, &to);
}

/* Writing it */

static int close_after(int descriptor, int problem)
{
    return close(descriptor) != 0 && !problem ? errno : problem;
}

/* `descriptor` is what open returned, and may be its -1. */
static int fill_and_close(int descriptor, Span contents)
{
    if (descriptor < 0)
        return errno;
    return close_after(descriptor, output_write(descriptor, contents.start, contents.length));
}

/* Where it can, it writes a file with no name, which not even `kill -9` leaves behind. */
static int make_file(const char *folder, const char *name, mode_t mode, Span contents)
{
#ifdef O_TMPFILE
    int unnamed = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    if (unnamed >= 0) {
        char link[32];
        snprintf(link, sizeof link, "/proc/self/fd/%d", unnamed);
        int problem = output_write(unnamed, contents.start, contents.length);
        if (problem || linkat(AT_FDCWD, link, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
            return close_after(unnamed, problem);
        close(unnamed);
    }
#else
    (void)folder;
#endif
    return fill_and_close(open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), contents);
}

/* The new file is written beside the old one, and takes its name only when it is whole. */
static int write_then_rename(const Destination *to, Span contents)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char temporary[PATH_MAX + 64];
    snprintf(temporary, sizeof temporary, "%s/.syncvm-%d-%ld", to->folder, (int)getpid(),
             now.tv_nsec);
    mode_t mode = to->exists ? to->file.st_mode & 0777 : 0666;

    signals_hold();
    int problem = make_file(to->folder, temporary, mode, contents);
    if (!problem && to->exists)
        chmod(temporary, mode); /* To undo the umask. Some file systems have no modes to set. */
    if (!problem && rename(temporary, to->name) != 0)
        problem = errno;
    if (problem && problem != EEXIST)
        unlink(temporary);
    signals_release();
    return problem;
}

int output_replace_file(const char *path, Span contents)
{
    Destination to;
    int problem = find_destination(path, &to);
    if (problem)
        return problem;
    if (to.way == TO_STREAM)
        return output_write(to.stream, contents.start, contents.length);
    if (to.way == IN_PLACE)
        return fill_and_close(open(path, O_WRONLY | O_TRUNC | O_CLOEXEC), contents);
    return write_then_rename(&to, contents);
}
