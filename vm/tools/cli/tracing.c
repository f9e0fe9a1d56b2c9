/* tracing.c: writes the files of `--trace` when the run ends, or when a signal stops it.
 *
 * A signal handler may not allocate or take a lock. So it only writes the signal's number to a
 * pipe, and the `saver` thread, which waits on that pipe, saves the trace.
 */
#include "vm/tools/cli/tracing.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/terminal/program_files.h"
#include "vm/tools/trace/trace.h"

static const Arguments *traced; /* The command line; NULL without --trace. */
static const Sources *traced_sources;
static int signal_pipe[2];
/* Closed just before saving, so that a file can be opened even if the program has used up all the
 * other descriptors. */
static int spare_descriptor;
static pthread_t saver;
static atomic_bool has_saver; /* Release and acquire, so that a handler sees the pipe set up. */

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards these and the saving. */
static bool is_saved, has_failed;

/* If there is a reason why the file cannot be written, reports it and returns false. */
static bool check_no_problem(const char *path, const char *reason)
{
    if (reason)
        messages_cannot_write(path, "the trace", reason);
    return !reason;
}

/* Returns NULL if the path can be written. We check before the run, so that no run is wasted. */
static const char *why_not_writable(const char *path)
{
    if (program_files_include(traced_sources, path))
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
    write(&text, &(TraceTitle){traced_sources, ending});
    int problem = text.failed ? ENOMEM : output_replace_file(path, span_in(&text));
    has_failed |= !check_no_problem(path, problem ? strerror(problem) : NULL);
    buffer_free(&text);
}

void tracing_save(const char *ending)
{
    pthread_mutex_lock(&mutex);
    if (traced && !is_saved) {
        is_saved = true;
        trace_stop();
        close(spare_descriptor);
        save_as(traced->trace_json, trace_write_chrome, ending);
        save_as(traced->trace_html, trace_write_page, ending);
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

/* The body of the `saver` thread. It also ends when tracing_close closes the pipe. */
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

/* Starts the recorder and the `saver` thread. Returns NULL, or the reason for a failure. */
static const char *start(void)
{
    if (!trace_open())
        return strerror(ENOMEM);
    spare_descriptor = pipe(signal_pipe) == 0 ? dup(signal_pipe[0]) : -1;
    if (spare_descriptor < 0)
        return strerror(errno);
    return pthread_create(&saver, NULL, save_on_signal, NULL) == 0
               ? NULL
               : "the system refused to start a thread for it";
}

bool tracing_open(const Arguments *arguments, const Sources *sources)
{
    const char *json = arguments->trace_json;
    const char *html = arguments->trace_html;
    if (!json && !html)
        return true;
    traced = arguments;
    traced_sources = sources;
    if ((json && !check_no_problem(json, why_not_writable(json))) ||
        (html && !check_no_problem(html, why_not_writable(html))))
        return false;
    const char *reason = start();
    atomic_store_explicit(&has_saver, !reason, memory_order_release);
    return check_no_problem(json ? json : html, reason);
}

bool tracing_close(void)
{
    if (!traced)
        return true;
    atomic_store_explicit(&has_saver, false, memory_order_relaxed); /* No data goes with it. */
    close(signal_pipe[1]);
    pthread_join(saver, NULL);
    close(signal_pipe[0]);
    trace_close();
    return !has_failed;
}
