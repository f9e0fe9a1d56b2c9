/* output.c: passing text to RuntimeOptions.write, from one thread at a time for each stream; and
 * reporting a thread's failure, at which a debugger may stop. */
#include "vm/threads/output.h"

#include "sync/log.h"
#include "vm/state/thread_list.h"
#include "vm/threads/safepoint.h"

const char runtime_no_memory_for_report[] =
    "syncvm: out of memory, even for the rest of a report\n";

/* One for each stream, so that a full pipe on one does not hold up a report on the other. */
static pthread_mutex_t output_mutexes[] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER};

bool runtime_write(Stream stream, Buffer *text)
{
    pthread_mutex_lock(&output_mutexes[stream]);
    bool written =
        runtime.options.write(runtime.options.context, stream, buffer_text(text), text->length);
    if (text->failed && stream == STREAM_ERROR)
        runtime.options.write(runtime.options.context, stream, runtime_no_memory_for_report,
                              sizeof runtime_no_memory_for_report - 1);
    pthread_mutex_unlock(&output_mutexes[stream]);
    buffer_free(text);
    return written;
}

typedef struct {
    Stream stream;
    Buffer *text;
    bool was_written;
} Printing;

static void print(void *context)
{
    Printing *printing = context;
    printing->was_written = runtime_write(printing->stream, printing->text);
}

bool runtime_print(Thread *self, Stream stream, Buffer *text)
{
    Printing printing = {stream, text, false};
    if (!sync_thread_has_alert(&self->sync, ALERT_ABORT))
        thread_call_out(self, print, &printing);
    buffer_free(text);
    return printing.was_written;
}

void runtime_trap(Thread *self, Trap trap)
{
    thread_list_lock();
    if (runtime.on_trap)
        runtime.on_trap(self, trap);
    thread_list_unlock();
}

void runtime_report_failure(Thread *self, Buffer *report)
{
    log_tell_text(LOG_FAILED, self->sync.id, buffer_text(report));
    runtime_print(self, STREAM_ERROR, report);
    runtime_trap(self, TRAP_FAILURE);
}
