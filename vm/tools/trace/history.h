/* history.h: the events and intervals that the recorder has kept, which the writers read. */
#ifndef VM_TOOLS_TRACE_HISTORY_H
#define VM_TOOLS_TRACE_HISTORY_H

#include "sync/log.h"
#include "vm/state/thread.h"
#include "vm/tools/trace/ring.h"

/* A trace keeps this many events from the start of a run, and this many from its end. */
#define HISTORY_EVENTS 65536u

typedef struct Subject Subject; /* See subject.h. */

/* When an event happened, and in which thread. All zeroes stands for "no such event". */
typedef struct {
    uint64_t number; /* Events are numbered from 1, in the order in which they were recorded. */
    int64_t ns;      /* The time since the first event. */
    uint32_t thread; /* The thread's id; 0 for the collector or the runtime itself. */
} Moment;

typedef struct {
    Moment at;
    LogKind kind;
    uint64_t detail;  /* sync/log.h says what this holds for each kind. */
    Subject *subject; /* An object, the thread being joined, the entry's text, or NULL. */
    const Op *site;   /* Where the thread is in the program's own code, or NULL. */
    Moment cause;     /* If the thread has just been woken, the event that woke it. */

    /* If the subject is an object: its header word; and if it has a sync block, the block's state
     * word and hash code, and whether the block has an auto-reset event yet. */
    uint32_t header, state, hash;
    bool has_event;
    /* If a lock is released: how many threads this one has pulsed and has yet to wake, which it
     * does as part of the release; and the id of the first of them. */
    uint32_t to_wake_count, first_to_wake;
    bool is_idle; /* A thread of the library's is going to sleep, since it has no work. */
    /* When the monitor inside a semaphore or the like is released: the id of a thread that holds
     * the semaphore, or 0. */
    uint32_t holder;
} TraceEvent;

/* Each row has a kind of interval, and its name in trace files. */
#define INTERVAL_KINDS(X)                                                                    \
    X(ALIVE, "alive")       /* From the thread's start to its end. */                        \
    X(HOLDING, "holding")   /* The thread owns a lock. */                                    \
    X(ENTERING, "entering") /* From finding a lock taken, to getting it or giving up. */     \
    X(QUEUED, "queued")     /* In Monitor.Wait, and not yet pulsed. */                       \
    X(RUNNING, "running")   /* A pool thread has a job, which is the subject's text. */      \
    /* The kinds below are *activities*. A thread has at most one activity at a time. */     \
    X(COLLECTING, "collecting")                                                              \
    X(SPINNING, "spinning")                                                                  \
    X(ASLEEP, "asleep")   /* Blocked on a lock's auto-reset event. */                        \
    X(WAITING, "waiting") /* Blocked on the thread's own auto-reset event, until a pulse. */ \
    X(JOINING, "joining")                                                                    \
    X(SLEEPING, "sleeping") /* In Thread.Sleep. */                                           \
    X(IDLE, "idle")         /* The finalizer, a pool thread or the timer's has no work. */

#define AS_INTERVAL_KIND(name, ...) INTERVAL_##name,
typedef enum { INTERVAL_KINDS(AS_INTERVAL_KIND) INTERVAL_KIND_COUNT } IntervalKind;

/* An interval belongs to the thread `from.thread`. */
typedef struct {
    IntervalKind kind;
    Moment from, to;  /* An interval that is still open when recording stops ends at history.end. */
    Subject *subject; /* The opening event's subject; but for ALIVE, the thread itself. */
    const Op *site;
} Interval;

typedef struct {
    Ring events; /* TraceEvents, in order. */
    /* The Intervals that have ended. Those that began in the first HISTORY_EVENTS events are in the
     * ring's head, and the others in its tail. Each part is in the order in which they ended. */
    Ring intervals;
    Moment end;       /* The latest event; or after trace_stop, a moment just after that. */
    uint64_t dropped; /* How many events were not kept. trace_stop sets it. */
} History;

extern History history;

/* False for 0, and for the number of an event that was dropped. */
static inline bool history_has_event(uint64_t number)
{
    return number > 0 && (number <= HISTORY_EVENTS || number > HISTORY_EVENTS + history.dropped);
}

/* The writers leave out an interval that both began and ended among the dropped events. */
static inline bool history_has_interval(const Interval *interval)
{
    return history_has_event(interval->from.number) || history_has_event(interval->to.number);
}

#endif
