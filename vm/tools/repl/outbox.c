/* outbox.c: a bounded buffer between the threads that print and the REPL's own thread.
 *
 * It holds text for only one stream at a time. A thread that prints to the other stream waits until
 * the buffer has been emptied, so standard output and standard error stay in order.
 */
#include "vm/tools/repl/outbox.h"

#include "vm/tools/repl/io.h"

#define FULL_BYTES ((size_t)16 * 1024)

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards all the variables below. */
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
        repl_io.wake();
    if (!is_closed)
        buffer_add(&waiting, text, length);
    waiting_stream = stream;
    pthread_mutex_unlock(&mutex);
    return true;
}

void outbox_flush(void)
{
    pthread_mutex_lock(&mutex);
    Buffer text = waiting;
    Stream stream = waiting_stream;
    waiting = (Buffer){0};
    pthread_cond_broadcast(&emptied);
    pthread_mutex_unlock(&mutex);

    repl_io.write(stream, span_in(&text));
    buffer_free(&text);
}

void outbox_open(void)
{
    pthread_mutex_lock(&mutex);
    is_closed = false;
    pthread_mutex_unlock(&mutex);
}

void outbox_close(void)
{
    pthread_mutex_lock(&mutex);
    is_closed = true;
    pthread_mutex_unlock(&mutex);
    outbox_flush();
}
