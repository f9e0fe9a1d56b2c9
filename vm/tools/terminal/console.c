/* console.c: reads the lines that are typed or piped to a prompt, and writes above that prompt.
 *
 * While it waits for input, the console must also notice signals and calls of console_wake. Each of
 * those writes a byte to a pipe, so that one poll can wait for everything (the self-pipe trick).
 */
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
#include "vm/tools/terminal/line_reader.h"
#include "vm/tools/terminal/output.h"

/* Ctrl-C; a resized window; and being resumed after Ctrl-Z. */
static const int signals[] = {SIGINT, SIGWINCH, SIGCONT};
#define SIGNAL_COUNT (sizeof signals / sizeof *signals)
static struct sigaction earlier_actions[SIGNAL_COUNT];

/* Set by the signal handler. Relaxed, since no other data is published with them, and the byte in
 * the pipe makes sure that they are read afterwards. */
static atomic_bool was_interrupted, needs_redrawing;

static int wake_pipe[2];
static bool is_terminal;
static bool is_edited;    /* Lines come from editor.h, and not straight from the descriptor. */
static bool has_prompted; /* The prompt for the line that is being read has been shown. */
static LineReader reader; /* It may hold many lines, as after a paste. */

void console_wake(void)
{
    int saved_errno = errno;
    (void)!write(wake_pipe[1], "", 1); /* If the pipe is full, a wake-up is already pending. */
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

/* The pipe stays open, since a thread that is ending may still call console_wake. */
void console_close(void)
{
    for (size_t i = 0; is_terminal && i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &earlier_actions[i], NULL);
    editor_abandon();
    line_reader_discard(&reader);
}

bool console_is_terminal(void)
{
    return is_terminal;
}

bool console_take_interrupt(void)
{
    if (!atomic_exchange_explicit(&was_interrupted, false, memory_order_relaxed))
        return false;
    line_reader_discard(&reader);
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

void console_sleep(int milliseconds)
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

static void read_block(void)
{
    line_reader_fill(&reader, SIZE_MAX);
    /* A line that is too long ends the input. source_check then refuses that line. */
    reader.has_ended |= reader.bytes.failed || reader.bytes.length > SOURCE_MAX_BYTES;
}

static bool decode(Buffer *text, Diagnostic *error)
{
    return text->length == 0 || (source_check(text, error) && source_decode(text, error));
}

/* Reads what has come on standard input. Returns false if that is refused as a whole. */
static bool read_unedited(Diagnostic *error)
{
    read_block();
    if (is_terminal || !source_wide_encoding(&reader.bytes))
        return true;
    /* UTF-16 and UTF-32 must be decoded before they can be cut into lines. Such input is a saved
     * file, so nobody is waiting for the answer to its first line, and we can read all of it. */
    while (!reader.has_ended) {
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1);
        read_block();
    }
    reader.searched = 0;
    if (decode(&reader.bytes, error))
        return true;
    line_reader_discard(&reader);
    return false;
}

ReadResult console_read(const char *prompt, Buffer *line, Diagnostic *error)
{
    while (!line_reader_take(&reader, line)) {
        if (reader.has_ended)
            return READ_END;
        if (is_edited)
            editor_start(prompt);
        else if (is_terminal && !has_prompted)
            output_write(STDOUT_FILENO, prompt, strlen(prompt));
        has_prompted = true;

        struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
        poll(watched, 2, -1); /* If a signal interrupts it, the loop just goes round again. */
        bool was_woken = watched[1].revents && drain_wake_pipe();
        if (atomic_exchange_explicit(&needs_redrawing, false, memory_order_relaxed))
            editor_reset();
        if (console_take_interrupt()) {
            has_prompted = false;
            return editor_abandon() ? READ_CLEARED : READ_INTERRUPT;
        }
        if (watched[0].revents && is_edited)
            reader.has_ended = !editor_take_key(&reader.bytes);
        else if (watched[0].revents && !read_unedited(error))
            return READ_REFUSED;
        if (was_woken)
            return READ_WOKEN;
    }
    has_prompted = false;
    return decode(line, error) ? READ_LINE : READ_REFUSED;
}

ReadResult console_read_ahead(const char *prompt, int pause_ms, Buffer *line, Diagnostic *error)
{
    while (!line_reader_take(&reader, line)) {
        int ready =
            reader.has_ended ? 0 : poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, pause_ms);
        if (ready < 0 && errno == EINTR)
            continue;
        if (ready <= 0)
            return READ_END;
        if (is_edited) {
            editor_start(prompt);
            reader.has_ended = !editor_take_key(&reader.bytes);
        } else {
            read_block();
        }
    }
    return decode(line, error) ? READ_LINE : READ_REFUSED;
}

bool console_remove_lines(bool (*take)(Span line))
{
    Diagnostic ignored;
    if (!is_terminal && !reader.has_ended &&
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0)
        read_unedited(&ignored);
    Buffer kept = {0};
    Buffer line = {0};
    while (line_reader_take(&reader, &line) && !line.failed) {
        if (!take(span_in(&line))) {
            span_write(&kept, span_in(&line));
            buffer_add_char(&kept, '\n');
        }
    }
    console_take_unread(&kept); /* The start of a line, perhaps. */
    reader.bytes = kept;
    buffer_free(&line);
    return !reader.has_ended;
}

void console_take_unread(Buffer *out)
{
    buffer_add(out, buffer_text(&reader.bytes) + reader.start, reader.bytes.length - reader.start);
    line_reader_discard(&reader);
}

void console_add_unread(Span text)
{
    span_write(&reader.bytes, text);
}
