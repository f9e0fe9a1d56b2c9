/* fixture.c: threads and a clock for the tests of sync/. */
#include "tests/sync/fixture.h"

#define MOST_THREADS 64

SyncThread *me;

/* Sequentially consistent, here and throughout the tests: they need not be fast. */
static _Atomic int64_t frozen_now_ns = 1;

SyncThread *thread_with_id(uint32_t id)
{
    static SyncThread threads[MOST_THREADS];
    static size_t count;
    cr_assert(count < MOST_THREADS && sync_thread_init(&threads[count], id));
    return &threads[count++];
}

void sync_start(void)
{
    test_start();
    host = host_native();
    me = thread_with_id(1);
}

static int64_t read_frozen_clock(void)
{
    return frozen_now_ns;
}

void clock_freeze(void)
{
    host.now_ns = read_frozen_clock;
}

void clock_advance(int64_t ns)
{
    frozen_now_ns += ns;
}

static void *run_worker(void *argument)
{
    Worker *worker = argument;
    worker->result = worker->job(worker);
    return NULL;
}

Worker *worker_start(SyncResult (*job)(Worker *self), Header *header, int32_t timeout_ms)
{
    static Worker workers[MOST_THREADS];
    static uint32_t count;
    Worker *worker = &workers[count++];
    *worker = (Worker){.thread = thread_with_id(1 + count), header, timeout_ms, job};
    cr_assert_eq(pthread_create(&worker->native, NULL, run_worker, worker), 0);
    return worker;
}

SyncResult worker_finish(Worker *worker)
{
    pthread_join(worker->native, NULL);
    return worker->result;
}

static bool is_asleep(SyncThread *thread, WaitKind kind)
{
    pthread_mutex_lock(&thread->mutex);
    bool asleep = thread->wait && thread->wait->kind == kind;
    pthread_mutex_unlock(&thread->mutex);
    return asleep;
}

void worker_await_sleep(Worker *worker, WaitKind kind)
{
    await(is_asleep(worker->thread, kind));
}

SyncResult enter_and_exit(Worker *self)
{
    SyncResult result = monitor_enter(self->header, self->thread, self->timeout_ms);
    cr_assert_eq(monitor_exit(self->header, self->thread), result ? SYNC_NOT_OWNER : SYNC_OK);
    return result;
}

SyncResult enter_and_wait(Worker *self)
{
    enter(self->header, self->thread);
    enter(self->header, self->thread);
    SyncResult result = monitor_wait(self->header, self->thread, self->timeout_ms);
    leave(self->header, self->thread);
    leave(self->header, self->thread);
    cr_assert_eq(monitor_exit(self->header, self->thread), SYNC_NOT_OWNER);
    return result;
}
