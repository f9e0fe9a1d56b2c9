/* thread.h: a managed thread, which is a thread that runs the program's code.
 *
 * Each is a real thread of the system, and they all run at once: there is no global interpreter
 * lock. Two structures stand for one. A Thread is the runtime's record, and exists only while the
 * thread runs. A ThreadObject is the `Thread` that the program sees.
 */
#ifndef VM_STATE_THREAD_H
#define VM_STATE_THREAD_H

#include "gc/mutator.h"
#include "sync/wait_queue.h"
#include "vm/state/code.h"

#define MAIN_THREAD_ID 1u
#define THREAD_LIMIT   10000u
/* 32 MB: 100,000 frames of 40 slots each. A stack starts small, and doubles as it must. */
#define THREAD_MAX_STACK_SLOTS ((size_t)4 * 1024 * 1024)

/* The program's `Thread`. It is an object in the heap, so it can be made before its thread starts
 * and can outlive it. */
typedef struct {
    const MethodTable *table;
    Cell name; /* A string, or null. */
    Cell job;  /* Any object: what the class library wants the thread to do. */
    uint32_t id;
    atomic_bool has_ended;
    atomic_bool lets_starter_go; /* `start` may return; see vm/interpreter/thread_start.c. */
    /* The threads that are waiting in Join for this one to end. */
    WaitQueue joiners;
    bool was_started, is_background, starts_interrupted; /* The thread list's lock guards these. */
} ThreadObject;

/* How far the search for an exception's handler has come; see vm/services/exception.h. It is copied
 * to the stack while a filter runs, so it must fill whole slots, with no padding. */
typedef struct {
    const TryPart *filter; /* The filter that must run next, or NULL once the search is over. */
    const Op *op;          /* Where that filter's frame stands. */
    int64_t frame;         /* The index of that frame's first slot, as the stack may move. */
    int64_t declined, declined_in_frame; /* How many filters have said no: in all, and there. */
    int64_t keeps_old_trace;             /* A bool: the exception is being thrown again. */
} HandlerSearch;

/* The runtime's record of a live thread. It is allocated in memory that the collector scans, so the
 * objects that it points to stay alive. */
typedef struct Thread {
    SyncThread sync; /* First, so that a SyncThread's address is its Thread's. */
    /* Its managed stack, and the free lists that it allocates from. */
    Mutator mutator;

    /* The address at which its managed stack ends. Another thread sets this to 0 to make it call
     * thread_poll, since every call and backward jump checks the limit anyway. */
    _Atomic uintptr_t stack_limit;
    /* The instruction pointer and the frame pointer. While the interpreter's loop runs, it keeps
     * them in local variables and these are stale. A thread has its *state saved* when these and
     * mutator.top are current, as they are before it blocks, allocates or throws. */
    const Op *ip;
    Value *fp;

    const char *name; /* The name of its first method, or one that a tool chose. */
    /* The C function that the thread runs. It returns false if the thread has failed, which ends
     * the program. */
    bool (*body)(struct Thread *self);
    void *context; /* For `body` to use. */
    Op start[2];   /* A CALL of the thread's first method, and a FINISH. */
    /* NULL in the main thread and a tool's, until the program asks for Thread.CurrentThread. */
    ThreadObject *object;
    Object *exception; /* The exception in flight, from its throw until a handler takes it. */
    HandlerSearch search;
    Object *statics; /* Any object: where the class library keeps this thread's own statics. */
    /* An exception, and the string that a report should show for it if it goes unhandled. */
    Object *exception_with_text, *unhandled_text;
    /* Where a service keeps new objects while it allocates another. The precise collector cannot
     * see C variables. */
    Object *temporaries[2];

    /* The thread list's lock guards these. */
    pthread_t native;
    uint64_t system_id; /* The system's id for it. This and `native` are set once it runs. */
    const Wait *wait;   /* What it is blocked on, or NULL if it is not blocked. */
    bool was_warned;    /* Its present wait is in a cycle that has been reported. */
    /* Where its chain of lock waits ended, and when; a cache for vm/inspect/deadlock.c. */
    const struct Thread *shortcut;
    uint64_t shortcut_epoch;
    bool is_parked; /* It waits at a safepoint for the world to resume. */
    bool is_held;   /* It waits for a tool to release it. */
    struct Thread *next_parked;
    Event *resume; /* What it sleeps on while it is parked or held. */
} Thread;

#ifdef __EMSCRIPTEN__
extern int32_t polls_left; /* Until another thread's turn; see vm/tools/web/posix/. */
#endif

/* Both accesses are relaxed. A limit of 0 only asks the thread to call thread_poll, and the thread
 * list's lock, which that takes, orders everything else. */
static inline uintptr_t thread_stack_limit(const Thread *self)
{
#ifdef __EMSCRIPTEN__
    if (--polls_left < 0)
        return 0;
#endif
    return atomic_load_explicit(&self->stack_limit, memory_order_relaxed);
}

static inline void thread_set_stack_limit(Thread *thread, uintptr_t limit)
{
    atomic_store_explicit(&thread->stack_limit, limit, memory_order_relaxed);
}

/* Whether a thread could be started, and if not, why. */
typedef enum {
    THREAD_STARTED,
    THREAD_ALREADY_STARTED,
    THREAD_NO_MEMORY,
    THREAD_NO_IDS,
    THREAD_TOO_MANY, /* THREAD_LIMIT are alive. */
    THREAD_REFUSED,  /* By the system. */
} ThreadStartResult;

/* A sentence that says why not; NULL for THREAD_STARTED. */
const char *thread_start_problem(ThreadStartResult result);

#endif
