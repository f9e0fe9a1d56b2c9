/* input.c: each call waits only a moment, and what it has read of a line is kept for the next. */
#include "vm/tools/terminal/input.h"

#include <errno.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "vm/tools/terminal/signals.h"

#define MOMENT_MS 50

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Buffer unfinished;
static char block[4096];
static size_t taken, filled;
static bool was_return; /* The last line ended in "\r", and a "\n" after it belongs to it. */

static InputResult fill_block(void)
{
    if (taken < filled)
        return INPUT_READ;
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, MOMENT_MS) <= 0)
        return INPUT_NOT_YET;
    ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count <= 0)
        return count < 0 && (errno == EINTR || errno == EAGAIN) ? INPUT_NOT_YET : INPUT_ENDED;
    taken = 0;
    filled = (size_t)count;
    return INPUT_READ;
}

static InputResult read_line(Buffer *line)
{
    InputResult result = fill_block();
    bool is_whole = result == INPUT_ENDED && unfinished.length > 0;
    while (taken < filled && !is_whole) {
        char c = block[taken++];
        is_whole = c == '\r' || (c == '\n' && !was_return);
        was_return = c == '\r';
        if (c != '\r' && c != '\n')
            buffer_add_char(&unfinished, c);
    }
    if (!is_whole && !unfinished.failed)
        return result == INPUT_ENDED ? INPUT_ENDED : INPUT_NOT_YET;
    *line = unfinished;
    unfinished = (Buffer){0};
    return INPUT_READ;
}

/* One press of a key arrives as one block, however many bytes it is. */
static InputResult read_key(Buffer *key, bool is_hidden)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return INPUT_ENDED;
    struct termios eager = usual;
    eager.c_lflag &= ~(tcflag_t)(ICANON | (is_hidden ? ECHO : 0));
    eager.c_cc[VMIN] = 1;
    eager.c_cc[VTIME] = 0;
    signals_hold(); /* Or Ctrl-C would leave the terminal without its echo. */
    tcsetattr(STDIN_FILENO, TCSANOW, &eager);
    InputResult result = fill_block();
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    signals_release();
    if (result == INPUT_READ)
        buffer_add(key, block + taken, filled - taken);
    taken = filled;
    return result;
}

InputResult input_read(InputKind kind, Buffer *line)
{
    pthread_mutex_lock(&mutex);
    InputResult result =
        kind == INPUT_LINE ? read_line(line) : read_key(line, kind == INPUT_HIDDEN_KEY);
    pthread_mutex_unlock(&mutex);
    return result;
}
