/* output.c: writes all of a text to a descriptor, or replaces a file with it.
 *
 * A file is replaced atomically: the text goes to a temporary file in the same folder, and rename
 * then gives that file the old one's name in one step.
 */
#include "vm/tools/terminal/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "vm/tools/terminal/signals.h"

/* See output_problem. Relaxed, since no other data is published with it. */
static atomic_int first_problem;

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

/* Returns `problem`, an errno. If the descriptor is the same file or pipe as standard output, it
 * also keeps the first such errno for output_problem. */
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

/* Only a signal can end a write that is blocked. This one is otherwise ignored. */
#define CANCEL_SIGNAL SIGURG
static _Thread_local volatile sig_atomic_t is_cancelled;

static void on_cancel_signal(int number)
{
    (void)number;
    is_cancelled = true;
}

void output_allow_cancelling(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, CANCEL_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

/* Without SA_RESTART, the system call that the signal interrupts returns. */
void output_cancel(pthread_t thread)
{
    sigaction(CANCEL_SIGNAL, &(struct sigaction){.sa_handler = on_cancel_signal}, NULL);
    pthread_kill(thread, CANCEL_SIGNAL);
}

int output_write(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        if (is_cancelled)
            return ECANCELED;
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* Another process has made our pipe non-blocking. */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return note_problem(descriptor, errno);
        }
    }
    return 0;
}

/* Files */

typedef struct {
    enum {
        TO_STREAM,  /* The path leads to our standard output or error, which is `stream`. */
        IN_PLACE,   /* It leads to a device or a pipe, which cannot be replaced. */
        BY_RENAMING /* It leads to the ordinary file `name`, which need not exist yet. */
    } way;
    int stream;
    char name[PATH_MAX];
    mode_t mode; /* The permissions that the new file is to have. */
} Destination;

/* The length of the path up to and including its last slash; 0 if it has none. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* rename would replace a symbolic link itself, so we need the name that the link leads to. This is
 * realpath's job, but realpath refuses a link to a file that does not exist yet. The caller's stat
 * has already ruled out a loop of links. Returns false if the name is too long. */
static bool follow_links(const char *path, char name[PATH_MAX])
{
    int length = snprintf(name, PATH_MAX, "%s", path);
    char link[PATH_MAX];
    for (ssize_t count; length < PATH_MAX && (count = readlink(name, link, sizeof link)) > 0;) {
        int kept = link[0] == '/' ? 0 : folder_length(name);
        length = kept + snprintf(name + kept, (size_t)(PATH_MAX - kept), "%.*s", (int)count, link);
    }
    return length < PATH_MAX;
}

/* Decides how the path is to be written, and checks that it can be. Returns 0 or an errno. */
static int find_destination(const char *path, Destination *to)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && S_ISDIR(file.st_mode))
        return EISDIR;
    /* After `-o /dev/stdout >>log`, replacing the log or opening it again would lose its text. */
    to->way = TO_STREAM;
    for (to->stream = STDOUT_FILENO; to->stream <= STDERR_FILENO; to->stream++)
        if (exists && !S_ISCHR(file.st_mode) && is_open_as(&file, to->stream))
            return 0;

    if (!follow_links(path, to->name))
        return ENAMETOOLONG;
    /* A path such as /dev/fd/3 may lead to a deleted file, which has no name to take over. */
    to->way = IN_PLACE;
    if (exists && !(S_ISREG(file.st_mode) && output_is_same_file(path, to->name)))
        return access(path, W_OK) == 0 ? 0 : errno;

    to->way = BY_RENAMING;
    mode_t mask = umask(077); /* The only way to read the mask is to set it. */
    umask(mask);
    to->mode = exists ? file.st_mode & 0777 : 0666 & ~mask;
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(to->name), to->name);
    return access(folder, W_OK | X_OK) == 0 ? 0 : errno;
}

int output_check_file(const char *path)
{
    Destination to;
    return find_destination(path, &to);
}

/* `descriptor` is what open or mkstemp has just returned, and may be -1. */
static int write_and_close(int descriptor, Span contents)
{
    if (descriptor < 0)
        return errno;
    int problem = output_write(descriptor, contents.start, contents.length);
    return close(descriptor) != 0 && !problem ? errno : problem;
}

static int write_then_rename(const Destination *to, Span contents)
{
    char temporary[PATH_MAX + sizeof ".syncvm-XXXXXX"];
    snprintf(temporary, sizeof temporary, "%.*s.syncvm-XXXXXX", folder_length(to->name), to->name);

    signals_hold(); /* Otherwise Ctrl-C would leave the temporary file behind. */
    int descriptor = mkstemp(temporary);
    if (descriptor >= 0)
        fchmod(descriptor, to->mode); /* This may fail: some file systems have no permissions. */
    int problem = write_and_close(descriptor, contents);
    if (!problem && rename(temporary, to->name) != 0)
        problem = errno;
    if (problem && descriptor >= 0)
        unlink(temporary);
    signals_release();
    return problem;
}

int output_replace_file(const char *path, Span contents)
{
    Destination to = {0};
    int problem = find_destination(path, &to);
    if (problem)
        return problem;
    if (to.way == TO_STREAM)
        return output_write(to.stream, contents.start, contents.length);
    if (to.way == IN_PLACE)
        return write_and_close(open(path, O_WRONLY | O_TRUNC | O_CLOEXEC), contents);
    return write_then_rename(&to, contents);
}
