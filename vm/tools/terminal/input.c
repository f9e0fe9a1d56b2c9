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
#include "vm/tools/terminal/signals.h"

#define WAIT_MS 50
/* Little is read ahead, since what the program does not ask for may be meant for the debugger. */
#define BLOCK_BYTES 4096

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards the reader. */
static LineReader reader;

static void wait_and_fill(void)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, WAIT_MS) > 0)
        line_reader_fill(&reader, BLOCK_BYTES);
}

static bool read_line(Buffer *line)
{
    if (line_reader_take(&reader, line))
        return true;
    wait_and_fill();
    return line_reader_take(&reader, line);
}

/* A key may be several bytes, as an arrow is. They arrive together, so a key is all that has come.
 */
static bool read_key(Buffer *key, bool is_hidden)
{
    struct termios usual;
    reader.has_ended = tcgetattr(STDIN_FILENO, &usual) != 0; /* Only a terminal has keys. */
    if (reader.has_ended)
        return false;
    /* Without ICANON, the terminal passes on each key at once and does not wait for Enter. */
    struct termios unbuffered = usual;
    unbuffered.c_lflag &= ~(tcflag_t)(ICANON | (is_hidden ? ECHO : 0));
    unbuffered.c_cc[VMIN] = 1;
    unbuffered.c_cc[VTIME] = 0;
    signals_hold(); /* Otherwise Ctrl-C would leave the terminal without its echo. */
    tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered);
    if (reader.start == reader.bytes.length)
        wait_and_fill();
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    signals_release();

    size_t count = reader.bytes.length - reader.start;
    buffer_add(key, buffer_text(&reader.bytes) + reader.start, count);
    line_reader_discard(&reader);
    return count > 0;
}

InputResult input_read(InputKind kind, Buffer *line)
{
    pthread_mutex_lock(&mutex);
    reader.has_ended = false; /* On a terminal, more input may follow a Ctrl-D. */
    bool has_read = kind == INPUT_LINE ? read_line(line) : read_key(line, kind == INPUT_HIDDEN_KEY);
    InputResult result = has_read ? INPUT_READ : reader.has_ended ? INPUT_ENDED : INPUT_NOT_YET;
    pthread_mutex_unlock(&mutex);
    return result;
}
