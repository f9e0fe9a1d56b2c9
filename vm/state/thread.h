/* thread.h: a managed thread. Each is a real thread of the host's, and they all run at once. */
#ifndef VM_STATE_THREAD_H
#define VM_STATE_THREAD_H

#include "gc/mutator.h"
#include "sync/wait_queue.h"
#include "vm/state/code.h"

#define MAIN_THREAD_ID 1u
#define THREAD_LIMIT   10000u
/* 32 MB: 100,000 frames of 40 slots each. A stack starts small, and doubles as it must. */
#define THREAD_MAX_STACK_SLOTS ((size_t)4 * 1024 * 1024)

/* What a script holds. It is an object in the heap, which may exist before the thread and
 * outlives it. */
typedef struct {
    const MethodTable *table;
    Cell name; /* A string, or null. */
    Cell job;  /* Any object: what the class library wants the thread to do. */
    uint32_t id;
    atomic_bool has_ended;
    WaitQueue joiners;
    bool was_started, is_background, starts_interrupted; /* The thread list's lock guards these. */
} ThreadObject;

/* It lives in memory that the collector scans, so the objects that it names stay alive. */
typedef struct Thread {
    SyncThread sync; /* First, so that a SyncThread's address is its Thread's. */
    Mutator mutator;

    /* Where the stack ends; or 0, which asks the thread to call thread_poll. */
    _Atomic uintptr_t stack_limit;
    /* Where the thread is. Up to date except while the interpreter is running its own ops. */
    const Op *ip;
    Value *fp;

    const char *name; /* That of its first method, unless a tool made it. */
    /* What it does. Returns false if it has failed, which ends the program. */
    bool (*body)(struct Thread *self);
    void *context;        /* The body's own. */
    Op start[2];          /* A CALL of the thread's first method, and a FINISH. */
    ThreadObject *object; /* Main and a tool's threads have none until they ask for it. */
    Object *exception;    /* From the throw until a handler has it. */

    /* The thread list's lock guards these. */
    pthread_t native;
    uint64_t system_id;            /* 0 until it has begun to run, and `native` is set. */
    const Wait *wait;              /* NULL unless it is asleep in a monitor, a join or a sleep. */
    bool was_warned;               /* Its present wait is in a cycle that has been reported. */
    const struct Thread *shortcut; /* See deadlock_may_have_cycle. */
    uint64_t shortcut_epoch;
    bool is_parked; /* It waits at a safepoint for the world to resume. */
    bool is_held;   /* It waits for a tool to release it. */
    struct Thread *next_parked;
    Event *resume; /* What it sleeps on then. */
} Thread;

/* Relaxed: the word is only a request to look. The thread list's lock orders all that follows. */
static inline uintptr_t thread_stack_limit(const Thread *self)
{
    return atomic_load_explicit(&self->stack_limit, memory_order_relaxed);
}

static inline void thread_set_stack_limit(Thread *thread, uintptr_t limit)
{
    atomic_store_explicit(&thread->stack_limit, limit, memory_order_relaxed);
}

/* Some of those reasons. */
extern const char thread_already_started[], thread_no_memory[], thread_no_ids[];

#endif
