/* tracing.c: a signal handler can do next to nothing, so it wakes a thread through a pipe. */
#include "vm/tools/cli/tracing.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/trace/trace.h"

static const Arguments *given; /* NULL without --trace. */
static Span source_text;
static int signal_pipe[2];
static int spare; /* Given up for the file, since the program may use all other descriptors. */
static pthread_t saver;
static atomic_bool has_saver; /* Release publishes the pipe to the acquire in a signal handler. */

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards these, and the writing. */
static bool is_saved, has_failed;

static bool check(const char *path, const char *reason)
{
    if (reason)
        messages_cannot_write(path, "the trace", reason);
    return !reason;
}

/* It is better to say so now than after the program has run. */
static const char *obstacle_to(const char *path)
{
    if (output_is_same_file(path, given->file))
        return "it would overwrite the program";
    int problem = output_check_file(path);
    return problem ? strerror(problem) : NULL;
}

static void save_as(const char *path, void (*write)(Buffer *, const TraceTitle *),
                    const char *ending)
{
    if (!path)
        return;
    Buffer text = {0};
    write(&text, &(TraceTitle){given->file, source_text, ending});
    int problem = text.failed ? ENOMEM : output_replace_file(path, span_in(&text));
    has_failed |= !check(path, problem ? strerror(problem) : NULL);
    buffer_free(&text);
}

void tracing_save(const char *ending)
{
    pthread_mutex_lock(&mutex);
    if (given && !is_saved) {
        is_saved = true;
        trace_stop();
        close(spare);
        save_as(given->trace_json, trace_write_chrome, ending);
        save_as(given->trace_html, trace_write_page, ending);
        if (trace_dropped_events() > 0 && !has_failed) {
            Buffer note = {0};
            buffer_printf(&note,
                          "syncvm: the trace has the start and the end of the run; %" PRIu64
                          " events between them were dropped\n",
                          trace_dropped_events());
            messages_write(&note);
        }
    }
    pthread_mutex_unlock(&mutex);
}

static void *save_on_signal(void *unused)
{
    (void)unused;
    unsigned char number;
    ssize_t count;
    while ((count = read(signal_pipe[0], &number, 1)) < 0 && errno == EINTR)
        continue;
    if (count == 1) {
        tracing_save(number == SIGINT ? "The run was stopped with Ctrl-C."
                                      : "The run was stopped by a signal.");
        signal(number, SIG_DFL);
        raise(number);
    }
    return NULL;
}

bool tracing_save_and_raise(int number)
{
    return atomic_load_explicit(&has_saver, memory_order_acquire) &&
           write(signal_pipe[1], &(unsigned char){(unsigned char)number}, 1) == 1;
}

/* Returns NULL, or what has run out. */
static const char *start(void)
{
    if (!trace_open())
        return strerror(ENOMEM);
    spare = pipe(signal_pipe) == 0 ? dup(signal_pipe[0]) : -1;
    if (spare < 0)
        return strerror(errno);
    return pthread_create(&saver, NULL, save_on_signal, NULL) == 0
               ? NULL
               : "the system refused to start a thread for it";
}

bool tracing_open(const Arguments *arguments, Span source)
{
    const char *json = arguments->trace_json;
    const char *html = arguments->trace_html;
    if (!json && !html)
        return true;
    given = arguments;
    source_text = source;
    if ((json && !check(json, obstacle_to(json))) || (html && !check(html, obstacle_to(html))))
        return false;
    const char *reason = start();
    atomic_store_explicit(&has_saver, !reason, memory_order_release);
    return check(json ? json : html, reason);
}

bool tracing_close(void)
{
    if (!given)
        return true;
    atomic_store_explicit(&has_saver, false, memory_order_relaxed); /* It publishes nothing. */
    close(signal_pipe[1]);
    pthread_join(saver, NULL);
    close(signal_pipe[0]);
    trace_close();
    return !has_failed;
}
