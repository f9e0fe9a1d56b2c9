/* outbox.c: it holds text for one stream at a time, which keeps the two streams in order. */
#include "vm/tools/repl/outbox.h"

#include <unistd.h>

#include "vm/tools/terminal/console.h"

#define FULL_BYTES ((size_t)16 * 1024)

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t emptied = PTHREAD_COND_INITIALIZER;
static Buffer waiting;
static Stream waiting_stream;
static bool is_closed;

bool outbox_put(void *unused, Stream stream, const char *text, size_t length)
{
    (void)unused;
    pthread_mutex_lock(&mutex);
    while (!is_closed && waiting.length > 0 &&
           (waiting.length >= FULL_BYTES || stream != waiting_stream))
        pthread_cond_wait(&emptied, &mutex);
    if (!is_closed && waiting.length == 0)
        console_wake();
    if (!is_closed)
        buffer_add(&waiting, text, length);
    waiting_stream = stream;
    pthread_mutex_unlock(&mutex);
    return true;
}

void outbox_deliver(void)
{
    pthread_mutex_lock(&mutex);
    Buffer text = waiting;
    bool is_error = waiting_stream == STREAM_ERROR;
    waiting = (Buffer){0};
    pthread_cond_broadcast(&emptied);
    pthread_mutex_unlock(&mutex);

    console_write(is_error ? STDERR_FILENO : STDOUT_FILENO, span_in(&text));
    buffer_free(&text);
}

void outbox_close(void)
{
    pthread_mutex_lock(&mutex);
    is_closed = true;
    pthread_mutex_unlock(&mutex);
    outbox_deliver();
}
