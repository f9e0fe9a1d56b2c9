/* thread.c: the builtins behind the library's Thread class: its id, name and other properties, Join
 * and SpinWait. builtin.h says how a builtin is called. */
#include "sync/log.h"
#include "vm/builtins/builtin.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"

#define SPIN_WAIT_NS 35 /* For each iteration, which is about what .NET takes. */
/* A longer pause would keep a collection or a debugger waiting. */
#define MOST_SPIN_WAITS 10000

static ThreadObject *thread_in(const Value *values)
{
    return (ThreadObject *)values[0].object;
}

static ThreadObject *new_object(Thread *self)
{
    return (ThreadObject *)allocate_object(self,
                                           module_builtin(runtime.program.module, TYPE_THREAD));
}

/* Makes a Thread object that is not yet running; the `start` instruction starts it. As in .NET, it
 * has its id already. */
static bool new_thread(Thread *self, Value *values)
{
    ThreadObject *object = new_object(self);
    if (!object)
        return false;
    thread_list_lock();
    object->id = thread_list_reserve_id();
    thread_list_unlock();
    return object->id ? service_return_object(values, (Object *)object)
                      : exception_raise_with_message(self, EXCEPTION_OUT_OF_MEMORY, "%s",
                                                     thread_start_problem(THREAD_NO_IDS));
}

static bool current_thread(Thread *self, Value *values)
{
    ThreadObject *object = self->object ? self->object : new_object(self);
    if (object && !self->object) {
        thread_list_lock();
        object->id = self->sync.id;
        object->was_started = true;
        self->object = object;
        thread_list_unlock();
    }
    return service_return_object(values, (Object *)object);
}

DEFINE_BUILTIN(get_id, integer, thread_in(values)->id)

DEFINE_BUILTIN(get_name, object, cell_load(&thread_in(values)->name).object)

static bool set_name(Thread *self, Value *values)
{
    (void)self;
    cell_store(&thread_in(values)->name, values[1]);
    return true;
}

/* A thread's *job* is an object in which the library keeps the delegate to run and its argument. */
DEFINE_BUILTIN(get_job, object, cell_load(&thread_in(values)->job).object)

static bool set_job(Thread *self, Value *values)
{
    (void)self;
    cell_store(&thread_in(values)->job, values[1]);
    return true;
}

DEFINE_BUILTIN(get_statics, object, self->statics)

static bool set_statics(Thread *self, Value *values)
{
    self->statics = values[0].object;
    return true;
}

static bool set_unhandled_text(Thread *self, Value *values)
{
    self->exception_with_text = values[0].object;
    self->unhandled_text = values[1].object;
    return true;
}

static bool is_alive(Thread *self, Value *values)
{
    (void)self;
    thread_list_lock();
    values[0].integer = thread_list_find(thread_in(values)->id) != NULL;
    thread_list_unlock();
    return true;
}

/* Gives the old IsBackground as the result, and sets a new one if `wanted` is not NULL. As in .NET,
 * both reading and setting it throw if the thread has ended. */
static bool use_background(Thread *self, Value *values, const Value *wanted)
{
    ThreadObject *object = thread_in(values);
    thread_list_lock();
    bool has_ended = object->was_started && !thread_list_find(object->id);
    bool was_background = object->is_background;
    if (wanted && !has_ended)
        thread_set_background(object, wanted->integer);
    thread_list_unlock();
    if (has_ended)
        return exception_raise_with_message(self, EXCEPTION_THREAD_STATE, "The thread has ended.");
    values[0].integer = was_background;
    return true;
}

static bool is_background(Thread *self, Value *values)
{
    return use_background(self, values, NULL);
}

static bool set_background(Thread *self, Value *values)
{
    return use_background(self, values, &values[1]);
}

/* The flags have the values of .NET's ThreadState. */
static bool get_state(Thread *self, Value *values)
{
    enum { BACKGROUND = 4, UNSTARTED = 8, STOPPED = 16, WAIT_SLEEP_JOIN = 32 };
    (void)self;
    const ThreadObject *object = thread_in(values);
    thread_list_lock();
    const Thread *thread = thread_list_find(object->id);
    int activity = !thread ? UNSTARTED : thread->wait ? WAIT_SLEEP_JOIN : 0;
    values[0].integer = !thread && object->was_started
                            ? STOPPED
                            : activity | (object->is_background ? BACKGROUND : 0);
    thread_list_unlock();
    return true;
}

/* Lets `start` go on before the new thread runs. Relaxed: the flag publishes nothing else. */
static bool skip_start_wait(Thread *self, Value *values)
{
    (void)self;
    atomic_store_explicit(&thread_in(values)->lets_starter_go, true, memory_order_relaxed);
    return true;
}

static bool join(Thread *self, Value *values)
{
    return service_join(self, values, values[1].integer);
}

/* Throws ThreadInterruptedException if an interrupt is pending. */
static bool take_interrupt(Thread *self, Value *values)
{
    (void)values;
    if (!sync_thread_has_alert(&self->sync, ALERT_INTERRUPT))
        return true;
    sync_thread_clear_alert(&self->sync, ALERT_INTERRUPT);
    return exception_raise(self, EXCEPTION_THREAD_INTERRUPTED);
}

/* Spins for up to MOST_SPIN_WAITS iterations, and gives the number that are left. The library calls
 * it in a loop, so the thread can be stopped for a collection in between. */
static bool spin_wait(Thread *self, Value *values)
{
    (void)self;
    int64_t count = values[0].integer < MOST_SPIN_WAITS ? values[0].integer : MOST_SPIN_WAITS;
    if (count > 0)
        host.pause(count * SPIN_WAIT_NS);
    values[0].integer -= count;
    return true;
}

DEFINE_BUILTIN(contention_count, integer, (int64_t)log_count(LOG_CONTENDED))

DEFINE_BUILTIN(own_id, integer, self->sync.id)

DEFINE_BUILTIN(is_explored, integer, host.is_explored)

/* It does nothing. `syncvm explore` sees the call and its arguments. */
static bool hint(Thread *self, Value *values)
{
    (void)self, (void)values;
    return true;
}

const Builtin thread_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"NewThread", "Thread()", new_thread, 0, EFFECT_TAKES_ID},
    {"CurrentThread", "Thread()", current_thread, 0, EFFECT_IDENTIFIES_CALLER},
    {"ThreadId", "int(Thread)", get_id, 1, EFFECT_NONE},
    {"ThreadName", "string(Thread)", get_name, 1, EFFECT_USES_NAME},
    {"SetThreadName", "void(Thread,string)", set_name, 1, EFFECT_USES_NAME},
    {"ThreadJob", "object(Thread)", get_job, 1, EFFECT_NONE},
    {"SetThreadJob", "void(Thread,object)", set_job, 1, EFFECT_NONE},
    {"ThreadStatics", "object()", get_statics, 0, EFFECT_NONE},
    {"SetThreadStatics", "void(object)", set_statics, 0, EFFECT_NONE},
    {"SetUnhandledText", "void(Exception,string)", set_unhandled_text, 1, EFFECT_NONE},
    {"IsAlive", "bool(Thread)", is_alive, 1, EFFECT_ASKS_IF_ALIVE},
    {"IsBackground", "bool(Thread)", is_background, 1, EFFECT_USES_BACKGROUND},
    {"SetBackground", "void(Thread,bool)", set_background, 1, EFFECT_USES_BACKGROUND},
    {"ThreadState", "int(Thread)", get_state, 1, EFFECT_ON_ALL_THREADS},
    {"SkipStartWait", "void(Thread)", skip_start_wait, 1, EFFECT_NONE},
    {"Join", "bool(Thread,int)", join, 1, EFFECT_JOINS},
    {"TakeInterrupt", "void()", take_interrupt, 0, EFFECT_TAKES_INTERRUPT},
    {"SpinWait", "int(int)", spin_wait, 0, EFFECT_SPINS},
    {"ContentionCount", "long()", contention_count, 0, EFFECT_ON_ALL_THREADS},
    {"BookkeepingId", "int()", own_id, 0, EFFECT_NONE},
    {"IsExplored", "bool()", is_explored, 0, EFFECT_NONE},
    {"Hint", "void(int,int)", hint, 0, EFFECT_HINTS},
    {0},
};
