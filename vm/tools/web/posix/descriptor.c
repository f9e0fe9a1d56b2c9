/* descriptor.c: read, write and poll for the standard streams and for pipes. Any other descriptor
 * is a file, which never has to wait, and is left to libc. */
#include "vm/tools/web/posix/descriptor.h"

#include <emscripten/heap.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "bytecode/support/buffer.h"
#include "vm/tools/web/posix/browser.h"
#include "vm/tools/web/posix/green_thread.h"

#define DESCRIPTOR_LIMIT 64

ssize_t libc_read(int descriptor, void *into, size_t size) __asm__("read");
ssize_t libc_write(int descriptor, const void *bytes, size_t size) __asm__("write");
int libc_close(int descriptor) __asm__("close");

typedef struct {
    Buffer bytes; /* Those from `start` on have not been read. */
    size_t start;
    bool is_closed; /* At either end. */
} Pipe;

static Pipe input;
static Pipe *pipes[DESCRIPTOR_LIMIT] = {[STDIN_FILENO] = &input}; /* Of each end that is open. */
static ThreadQueue pollers; /* All are woken whenever any pipe changes. */

static int fail(int problem)
{
    errno = problem;
    return -1;
}

static Pipe *pipe_of(int descriptor)
{
    return descriptor >= 0 && descriptor < DESCRIPTOR_LIMIT ? pipes[descriptor] : NULL;
}

static bool is_readable(const Pipe *pipe)
{
    return !pipe || pipe->start < pipe->bytes.length || pipe->is_closed;
}

static void add_to_pipe(Pipe *pipe, const void *bytes, size_t length)
{
    buffer_add(&pipe->bytes, bytes, length);
    green_thread_wake_all(&pollers);
}

static void close_pipe(Pipe *pipe)
{
    pipe->is_closed = true;
    green_thread_wake_all(&pollers);
}

void descriptor_add_input(const char *bytes, size_t length)
{
    add_to_pipe(&input, bytes, length);
}

void descriptor_end_input(void)
{
    close_pipe(&input);
}

/* Each end is opened as /dev/null too, so that libc gives it a number and keeps its flags. */
int pipe(int ends[2])
{
    ends[0] = open("/dev/null", O_RDONLY);
    ends[1] = open("/dev/null", O_WRONLY);
    Pipe *made = ends[1] >= 0 && ends[1] < DESCRIPTOR_LIMIT ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        libc_close(ends[0]);
        libc_close(ends[1]);
        return fail(EMFILE);
    }
    pipes[ends[0]] = pipes[ends[1]] = made;
    return 0;
}

/* To close one end wakes a reader at the other, and to close the second frees the pipe. */
int close(int descriptor)
{
    Pipe *pipe = pipe_of(descriptor);
    if (pipe && pipe != &input) {
        pipes[descriptor] = NULL;
        if (pipe->is_closed) {
            buffer_free(&pipe->bytes);
            free(pipe);
        } else {
            close_pipe(pipe);
        }
    }
    return libc_close(descriptor);
}

ssize_t read(int descriptor, void *into, size_t size)
{
    Pipe *pipe = pipe_of(descriptor);
    if (!pipe)
        return libc_read(descriptor, into, size);
    while (!is_readable(pipe)) {
        if (fcntl(descriptor, F_GETFL) & O_NONBLOCK)
            return fail(EAGAIN);
        green_thread_wait(&pollers, DEADLINE_NEVER);
    }
    size_t unread = pipe->bytes.length - pipe->start;
    size_t count = unread < size ? unread : size;
    memcpy(into, buffer_text(&pipe->bytes) + pipe->start, count);
    pipe->start += count;
    if (count == unread) {
        buffer_clear(&pipe->bytes);
        pipe->start = 0;
    }
    if (count == 0 && isatty(descriptor)) /* On a terminal, more may follow a Ctrl-D. */
        pipe->is_closed = false;
    return (ssize_t)count;
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    /* vm/tools/debug/read_memory.c tests an address by writing its bytes to a pipe. */
    if (size > 0 && (!bytes || (uint64_t)(uintptr_t)bytes + size > emscripten_get_heap_size()))
        return fail(EFAULT);
    if (descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO)
        browser_write(descriptor, bytes, size);
    else if (pipe_of(descriptor))
        add_to_pipe(pipe_of(descriptor), bytes, size);
    else
        return libc_write(descriptor, bytes, size);
    return (ssize_t)size;
}

int poll(struct pollfd *watched, nfds_t count, int timeout_ms)
{
    Deadline deadline =
        timeout_ms < 0 ? DEADLINE_NEVER : green_thread_now_ns() + timeout_ms * NS_PER_MS;
    /* A prompt watches a second descriptor too, and tells the page itself that it is waiting. */
    if (count == 1 && watched->fd == STDIN_FILENO && timeout_ms != 0 && !is_readable(&input))
        browser_want_input();
    int ready_count = 0;
    do {
        for (struct pollfd *each = watched; each < watched + count; each++) {
            each->revents = each->events;
            if (!is_readable(pipe_of(each->fd)))
                each->revents &= ~POLLIN;
            ready_count += each->revents != 0;
        }
    } while (ready_count == 0 && green_thread_wait(&pollers, deadline));
    return ready_count;
}

/* The terminal */

int isatty(int descriptor)
{
    return descriptor >= STDIN_FILENO && descriptor <= STDERR_FILENO && browser_has_terminal();
}

/* It has no settings: the page edits each line, and sends it whole. */
int tcgetattr(int descriptor, struct termios *settings)
{
    *settings = (struct termios){0};
    return isatty(descriptor) ? 0 : fail(ENOTTY);
}

int ioctl(int descriptor, int request, ...)
{
    if (request != TIOCGWINSZ || !isatty(descriptor))
        return fail(ENOTTY);
    va_list arguments;
    va_start(arguments, request);
    *va_arg(arguments, struct winsize *) = (struct winsize){.ws_row = 24, .ws_col = 80};
    va_end(arguments);
    return 0;
}
