/* console.c: one poll over standard input and a pipe, which signals and other threads write to. */
#include "vm/tools/terminal/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "bytecode/support/source.h"
#include "vm/tools/terminal/editor.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"

static const int signals[] = {SIGINT, SIGWINCH, SIGCONT};
#define SIGNAL_COUNT (sizeof signals / sizeof *signals)
static struct sigaction earlier_actions[SIGNAL_COUNT];

/* Relaxed: they carry no data, and the pipe makes sure that they are looked at. */
static atomic_bool was_interrupted, needs_redrawing;

static int wake_pipe[2];
static bool is_terminal, is_edited, has_ended, has_prompted;
static Buffer unread; /* Input that has come but not been asked for, such as the rest of a paste. */
static size_t unread_start;
static bool was_return; /* The last line ended in "\r", and a "\n" after it belongs to it. */

void console_wake(void)
{
    int saved_errno = errno;
    (void)!write(wake_pipe[1], "", 1); /* If the pipe is full, it has been woken already. */
    errno = saved_errno;
}

static void on_signal(int number)
{
    atomic_store_explicit(number == SIGINT ? &was_interrupted : &needs_redrawing, true,
                          memory_order_relaxed);
    console_wake();
}

bool console_open(void (*list_words)(Buffer *words))
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
    is_terminal = isatty(STDIN_FILENO);
    is_edited = is_terminal && editor_open(list_words);
    for (size_t i = 0; is_terminal && i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
                  &earlier_actions[i]);
    return true;
}

/* The pipe stays open, since a thread that is on its way out may still wake us. */
void console_close(void)
{
    for (size_t i = 0; is_terminal && i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &earlier_actions[i], NULL);
    editor_abandon();
    buffer_free(&unread);
}

bool console_is_terminal(void)
{
    return is_terminal;
}

bool console_take_interrupt(void)
{
    if (!atomic_exchange_explicit(&was_interrupted, false, memory_order_relaxed))
        return false;
    buffer_clear(&unread);
    unread_start = 0;
    if (!editor_is_active())
        output_write(STDOUT_FILENO, "\n", 1); /* After the ^C that the terminal has shown. */
    return true;
}

static bool drain_wake_pipe(void)
{
    char bytes[256];
    bool was_woken = false;
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        was_woken = true;
    return was_woken;
}

void console_nap(int milliseconds)
{
    poll(&(struct pollfd){wake_pipe[0], POLLIN, 0}, 1, milliseconds);
    drain_wake_pipe();
}

int console_write(int descriptor, Span text)
{
    if (text.length == 0)
        return 0;
    editor_hide();
    int problem = output_write(descriptor, text.start, text.length);
    editor_show();
    return problem;
}

void console_remember(const char *text)
{
    if (is_edited)
        editor_remember(text);
}

static bool take_line(Buffer *line)
{
    Span rest = {buffer_text(&unread) + unread_start, unread.length - unread_start};
    if (was_return && rest.length > 0) {
        unread_start += span_take_char(&rest, '\n');
        was_return = false;
    }
    const char *newline = memchr(rest.start, '\n', rest.length);
    size_t length = newline ? (size_t)(newline - rest.start) : rest.length;
    const char *carriage_return = memchr(rest.start, '\r', length);
    length = carriage_return ? (size_t)(carriage_return - rest.start) : length;
    if (length == rest.length && !(has_ended && length > 0))
        return false;
    was_return = carriage_return != NULL;
    buffer_clear(line);
    buffer_add(line, rest.start, length);
    unread_start += length + (length < rest.length);
    if (unread_start == unread.length) {
        buffer_clear(&unread);
        unread_start = 0;
    }
    has_prompted = false;
    return true;
}

static void read_block(void)
{
    char block[64 * 1024];
    ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count > 0)
        buffer_add(&unread, block, (size_t)count);
    has_ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN) || unread.failed ||
                unread.length - unread_start > SOURCE_MAX_BYTES; /* That line will be refused. */
}

/* UTF-16 cannot be cut into lines byte by byte. It is a saved file, with nobody waiting for an
 * answer to its first line, so it can be read to its end. */
static void read_plainly(void)
{
    read_block();
    if (is_terminal || unread_start > 0 || !source_wide_encoding(&unread))
        return;
    while (!has_ended) {
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1);
        read_block();
    }
    Diagnostic error;
    if (!source_check(&unread, &error) || !source_decode(&unread, &error)) {
        messages_write_diagnostic("<input>", &error, span_in(&unread));
        buffer_clear(&unread);
    }
}

ConsoleEvent console_read(const char *prompt, Buffer *line)
{
    while (!take_line(line)) {
        if (has_ended)
            return CONSOLE_END;
        if (is_edited)
            editor_start(prompt);
        else if (is_terminal && !has_prompted)
            output_write(STDOUT_FILENO, prompt, strlen(prompt));
        has_prompted = true;

        struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
        poll(watched, 2, -1); /* A collection interrupts it, and then we just go round again. */
        bool was_woken = watched[1].revents && drain_wake_pipe();
        if (atomic_exchange_explicit(&needs_redrawing, false, memory_order_relaxed))
            editor_reset();
        if (console_take_interrupt()) {
            has_prompted = false;
            return editor_abandon() ? CONSOLE_CLEARED : CONSOLE_INTERRUPT;
        }
        if (watched[0].revents && is_edited)
            has_ended = !editor_take_key(&unread);
        else if (watched[0].revents)
            read_plainly();
        if (was_woken)
            return CONSOLE_WOKEN;
    }
    return CONSOLE_LINE;
}
