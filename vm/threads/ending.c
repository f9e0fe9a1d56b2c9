/* ending.c: counting the foreground threads, and aborting every thread when the program ends. As in
 * .NET, only foreground threads keep a program alive. */
#include "vm/threads/ending.h"

#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/safepoint.h"
#include "vm/threads/watchdog.h"

static uint32_t foreground_count; /* The thread list's lock guards it. */

/* The alert wakes the thread if it is blocked, and if it is running, the zero stack limit makes it
 * call thread_poll (poll.h), which tells it to end. */
void thread_abort(Thread *thread)
{
    sync_thread_alert(&thread->sync, ALERT_ABORT);
    thread_set_stack_limit(thread, 0);
}

static void stop_every_thread(int status, bool has_failed)
{
    if (runtime.is_ending)
        return;
    runtime.is_ending = true;
    runtime.has_failed = has_failed;
    runtime.ending_status = status;
    /* Flag every thread before waking any. Threads can share an event, and one that is woken along
     * with another must not go back to sleep. */
    for (uint32_t i = 0; i < thread_list_count(); i++)
        sync_thread_raise_alert(&thread_list_at(i)->sync, ALERT_ABORT);
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        thread_abort(thread_list_at(i));
        safepoint_release(thread_list_at(i));
    }
    watchdog_notice_ending();
}

void runtime_end(int status)
{
    thread_list_lock();
    stop_every_thread(status, true);
    thread_list_unlock();
}

void runtime_exit(int status)
{
    if (!runtime.options.is_interactive)
        stop_every_thread(status, false);
    else if (runtime.options.on_exit)
        runtime.options.on_exit();
}

/* As in .NET, Main runs to its end even if it has set its own IsBackground. */
bool thread_is_foreground(const Thread *thread)
{
    return thread->sync.id == MAIN_THREAD_ID || !thread->object || !thread->object->is_background;
}

static void leave_foreground(void)
{
    if (--foreground_count == 0)
        runtime_exit(runtime.result);
}

void ending_add_thread(const Thread *thread)
{
    foreground_count += thread_is_foreground(thread);
}

void ending_remove_thread(const Thread *thread)
{
    if (thread_is_foreground(thread))
        leave_foreground();
}

void thread_set_background(ThreadObject *object, bool is_background)
{
    bool changes = object->is_background != is_background && object->id != MAIN_THREAD_ID &&
                   thread_list_find(object->id);
    object->is_background = is_background;
    if (changes && is_background)
        leave_foreground();
    else if (changes)
        foreground_count++;
}
