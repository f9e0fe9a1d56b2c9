/* green_thread.c: the queues of threads, the scheduler and the clock. */
#include "vm/tools/web/posix/green_thread.h"

#include <emscripten.h>
#include <search.h>
#include <stdlib.h>

#include "vm/state/thread.h"

/* A slice has from one to two times this many polls: some tenths of a millisecond. If all were
 * equally long, a thread in a loop might be stopped at the same place each time. */
#define SLICE_POLLS 20000
#define READING_NS  50 /* About what it takes to read a real clock. */

int32_t polls_left;

static Coroutine scheduler;
static GreenThread all = {.newer = &all, .older = &all}; /* The ring's head, and no real thread. */
static GreenThread *running;
static ThreadQueue ready;
static Deadline next_timeout = DEADLINE_NEVER; /* No wait times out before this. */
static void (*wanted_scan)(void *start, void *end);

/* A browser's clock may move only in steps of 0.1 ms, which is longer than a lock's spin. So a
 * reading that finds it where it was adds a little. */
int64_t green_thread_now_ns(void)
{
    static int64_t last;
    int64_t now = (int64_t)(emscripten_get_now() * (double)NS_PER_MS);
    last = now > last ? now : last + READING_NS;
    return last;
}

/* Queues */

static void leave_queue(GreenThread *thread)
{
    ThreadQueue *queue = thread->queue;
    if (!queue)
        return;
    *(thread->previous ? &thread->previous->next : &queue->first) = thread->next;
    *(thread->next ? &thread->next->previous : &queue->last) = thread->previous;
    thread->queue = NULL;
}

static void join_queue(GreenThread *thread, ThreadQueue *queue)
{
    thread->queue = queue;
    thread->next = NULL;
    thread->previous = queue->last;
    *(queue->last ? &queue->last->next : &queue->first) = thread;
    queue->last = thread;
}

static void make_ready(GreenThread *thread)
{
    leave_queue(thread);
    thread->deadline = DEADLINE_NEVER;
    join_queue(thread, &ready);
}

void green_thread_wake_one(ThreadQueue *queue)
{
    if (queue->first)
        make_ready(queue->first);
}

void green_thread_wake_all(ThreadQueue *queue)
{
    while (queue->first)
        make_ready(queue->first);
}

/* What a thread does */

static void switch_to_scheduler(void)
{
    running->suspended = coroutine_running();
    coroutine_switch(&scheduler);
}

static void run_thread(void *thread)
{
    GreenThread *self = thread;
    self->body(self->argument);
    self->has_ended = true;
    switch_to_scheduler();
}

GreenThread *green_thread_start(void *(*body)(void *), void *argument, size_t stack_bytes)
{
    GreenThread *thread = malloc(sizeof *thread);
    void *memory = thread ? aligned_alloc(_Alignof(Coroutine), stack_bytes) : NULL;
    if (!memory) {
        free(thread);
        return NULL;
    }
    *thread = (GreenThread){.body = body, .argument = argument, .memory = memory};
    thread->suspended = coroutine_make(memory, stack_bytes, run_thread, thread);
    insque(thread, all.older);
    make_ready(thread);
    return thread;
}

GreenThread *green_thread_self(void)
{
    return running;
}

bool green_thread_wait(ThreadQueue *queue, Deadline deadline)
{
    if (queue)
        join_queue(running, queue);
    running->deadline = deadline;
    running->has_timed_out = false;
    next_timeout = deadline < next_timeout ? deadline : next_timeout;
    switch_to_scheduler();
    return !running->has_timed_out;
}

void green_thread_yield(void)
{
    green_thread_wait(&ready, DEADLINE_NEVER);
}

/* The caller's variables are in memory only while it is suspended. So the scheduler does the scan,
 * and then switches straight back. */
void green_thread_scan_all(void (*scan)(void *start, void *end))
{
    wanted_scan = scan;
    switch_to_scheduler();
}

/* What the scheduler does */

static void end_timed_out_waits(int64_t now)
{
    next_timeout = DEADLINE_NEVER;
    for (GreenThread *thread = all.newer; thread != &all; thread = thread->newer) {
        if (thread->deadline <= now) {
            thread->has_timed_out = true;
            make_ready(thread);
        }
        next_timeout = thread->deadline < next_timeout ? thread->deadline : next_timeout;
    }
}

static void clean_up_after(GreenThread *ended)
{
    remque(ended);
    free(ended->memory);
    green_thread_wake_all(&ended->joiners);
    if (ended->is_detached)
        free(ended);
}

static void run_slice(GreenThread *thread)
{
    leave_queue(thread);
    running = thread;
    polls_left = SLICE_POLLS + (int32_t)(random() % SLICE_POLLS);
    coroutine_switch(thread->suspended);
    while (wanted_scan) { /* The thread is in green_thread_scan_all, and its slice is not over. */
        for (GreenThread *each = all.newer; each != &all; each = each->newer)
            coroutine_scan(each->suspended, wanted_scan);
        wanted_scan = NULL;
        coroutine_switch(thread->suspended);
    }
    running = NULL;
    if (thread->has_ended)
        clean_up_after(thread);
}

Deadline green_thread_run_all(Deadline until)
{
    coroutine_adopt(&scheduler);
    for (;;) {
        int64_t now = green_thread_now_ns();
        if (now >= next_timeout)
            end_timed_out_waits(now);
        if (!ready.first)
            return next_timeout;
        if (now >= until)
            return now;
        run_slice(ready.first);
    }
}
