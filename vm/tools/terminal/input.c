/* input.c: reads lines and keys for the running program.
 *
 * Each call waits only briefly, so that its thread can notice that the program is ending. The part
 * of a line that has come is kept for the next call.
 */
#include "vm/tools/terminal/input.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "vm/tools/terminal/line_reader.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/terminal/signals.h"

#define WAIT_MS 50
/* Little is read ahead, since what the program does not ask for may be meant for the debugger. */
#define BLOCK_BYTES 4096

#define SUPPLY_POLL_MS 10 /* How often a reader looks for what a debugger has supplied. */

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards the next three. */
static LineReader reader;
static bool is_wanted, has_supply_ended;
/* It is set before the mutex is taken, so that a reader stops holding that for long. Relaxed, since
 * the mutex orders everything else. */
static atomic_bool is_suspended;

static size_t unread_count(void)
{
    return reader.bytes.length - reader.start;
}

static bool take_unread(Buffer *out)
{
    size_t count = unread_count();
    buffer_add(out, buffer_text(&reader.bytes) + reader.start, count);
    line_reader_discard(&reader);
    return count > 0;
}

static void wait_and_fill(int milliseconds)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0)
        line_reader_fill(&reader, BLOCK_BYTES);
}

static bool read_line(Buffer *line)
{
    if (line_reader_take(&reader, line))
        return true;
    wait_and_fill(WAIT_MS);
    return line_reader_take(&reader, line);
}

/* Reads what has been typed, without waiting for Enter. Returns false if there is no terminal. */
static bool fill_unbuffered(bool is_hidden, int milliseconds)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return false;
    /* Without ICANON, the terminal passes on each key at once. */
    struct termios unbuffered = usual;
    unbuffered.c_lflag &= ~(tcflag_t)(ICANON | (is_hidden ? ECHO : 0));
    unbuffered.c_cc[VMIN] = 1;
    unbuffered.c_cc[VTIME] = 0;
    signals_hold(); /* Otherwise Ctrl-C would leave the terminal without its echo. */
    tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered);
    wait_and_fill(milliseconds);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    signals_release();
    return true;
}

/* A key may be several bytes, as an arrow is. They arrive together, so this takes all there are. */
static bool read_key(Buffer *key, bool is_hidden, bool is_supplied)
{
    if (!isatty(STDIN_FILENO)) { /* Only a terminal has keys. */
        reader.has_ended = true;
        return false;
    }
    if (unread_count() == 0 && !is_supplied && !fill_unbuffered(is_hidden, WAIT_MS))
        reader.has_ended = true;
    return take_unread(key);
}

InputResult input_read(InputKind kind, Buffer *line)
{
    pthread_mutex_lock(&mutex);
    bool is_supplied = atomic_load_explicit(&is_suspended, memory_order_relaxed);
    /* On a terminal, more input may follow a Ctrl-D. */
    reader.has_ended = is_supplied && has_supply_ended;
    bool has_read = kind != INPUT_LINE ? read_key(line, kind == INPUT_HIDDEN_KEY, is_supplied)
                    : is_supplied      ? line_reader_take(&reader, line)
                                       : read_line(line);
    InputResult result = has_read ? INPUT_READ : reader.has_ended ? INPUT_ENDED : INPUT_NOT_YET;
    is_wanted = result == INPUT_NOT_YET;
    pthread_mutex_unlock(&mutex);
    if (is_supplied && result == INPUT_NOT_YET)
        poll(NULL, 0, SUPPLY_POLL_MS);
    return result;
}

/* Sharing with a debugger */

static bool has_part_of_line(void)
{
    return unread_count() > 0 && !strpbrk(buffer_text(&reader.bytes) + reader.start, "\r\n");
}

void input_suspend(void)
{
    if (atomic_exchange_explicit(&is_suspended, true, memory_order_relaxed))
        return;
    pthread_mutex_lock(&mutex);
    if (is_wanted && fill_unbuffered(false, 0) && has_part_of_line())
        output_write(STDOUT_FILENO, "\n", 1);
    pthread_mutex_unlock(&mutex);
}

void input_resume(void)
{
    if (!atomic_load_explicit(&is_suspended, memory_order_relaxed))
        return;
    pthread_mutex_lock(&mutex);
    if (is_wanted && isatty(STDIN_FILENO) && has_part_of_line())
        output_write(STDOUT_FILENO, reader.bytes.bytes + reader.start, unread_count());
    atomic_store_explicit(&is_suspended, false, memory_order_relaxed);
    pthread_mutex_unlock(&mutex);
}

void input_supply(Span text)
{
    pthread_mutex_lock(&mutex);
    span_write(&reader.bytes, text);
    is_wanted = false;
    pthread_mutex_unlock(&mutex);
}

void input_supply_end(void)
{
    pthread_mutex_lock(&mutex);
    has_supply_ended = true;
    pthread_mutex_unlock(&mutex);
}

bool input_is_wanted(void)
{
    pthread_mutex_lock(&mutex);
    bool result = is_wanted;
    pthread_mutex_unlock(&mutex);
    return result;
}

void input_take_unread(Buffer *out)
{
    pthread_mutex_lock(&mutex);
    take_unread(out);
    pthread_mutex_unlock(&mutex);
}
