/* log.h: the event log, through which the runtime tells a listener what it is doing.
 *
 * Nothing is stored here. A listener that wants a history keeps its own. Some happenings are
 * also counted. The two that every uncontended lock has are not, so without a listener they
 * cost one branch that is never taken.
 */
#ifndef SYNC_LOG_H
#define SYNC_LOG_H

#include <stdint.h>

#include "sync/header.h"

typedef enum {
    /*                    what `detail` holds */
    LOG_ACQUIRED,       /* the owner's number of entries now */
    LOG_RELEASED,       /* the entries that it will have left */
    LOG_GAVE_UP,        /* a SyncResult: why an attempt to enter failed */
    LOG_HASHED,         /* the new hash code */
    LOG_INFLATED,       /* an InflationCause */
    LOG_DEFLATED,       /* the index given back by a live object */
    LOG_BLOCK_FREED,    /* the index given back by a dead one */
    LOG_SPINNING,       /* a WaitKind: what it starts to spin for */
    LOG_SPIN_WON,       /* the rounds spun */
    LOG_SPIN_LOST,      /* the rounds spun */
    LOG_CONTENDED,      /* the lock's state word, as the thread becomes one of its waiters */
    LOG_EVENT_CREATED,  /* the lock's state word */
    LOG_EVENT_SET,      /* the lock's state word */
    LOG_EVENT_CLOSED,   /* the index of the block that had it */
    LOG_STARVING,       /* the lock's state word */
    LOG_WAITING,        /* the entries that it gives up, now that it is in the queue for a pulse */
    LOG_PARKED,         /* a WaitKind: asleep for a lock or for a pulse */
    LOG_SLEPT,          /* a WaitKind: asleep for anything else */
    LOG_WOKEN,          /* a SyncResult */
    LOG_PULSED,         /* the id of the thread that was pulsed */
    LOG_PULSED_NOBODY,  /* nothing */
    LOG_INTERRUPTED,    /* the id of the thread that is being interrupted */
    LOG_PREEMPTED,      /* the id of the thread that a deterministic host runs instead */
    LOG_THREAD_STARTED, /* the id of the new thread */
    LOG_THREAD_ENDED,   /* nothing */
    LOG_COLLECTING,     /* nothing */
    LOG_COLLECTED,      /* the sync blocks still in use */
    /*                    what `text` holds */
    LOG_FAILED,     /* the report of an exception, an assertion or a stack overflow */
    LOG_DEADLOCKED, /* the report */
    LOG_REMARK,     /* whatever a tool has to say of the thread */
    LOG_KIND_COUNT
} LogKind;

typedef struct {
    LogKind kind;
    uint32_t thread;      /* Who did it; 0 for the collector or the runtime itself. */
    const Header *object; /* To what; NULL if no live object is involved. */
    uint64_t detail;
    const char *text; /* Or NULL. It lasts only for the call. */
} LogEntry;

/* Called on the thread that acts, possibly inside the collector. So it must not wait for an event,
 * allocate managed memory or change a lock. Assign to it only while no managed thread runs.
 *
 * An entry is told just after it happens, but an exit just before. Either way the thread holds the
 * lock, so a listener hears of one lock's owners in their true order. */
typedef void LogListener(const LogEntry *entry);
extern LogListener *log_listener;

/* Out of line, so that a fast path has only the branch. */
__attribute__((cold)) void log_deliver(LogKind kind, uint32_t thread, const Header *object,
                                       uint64_t detail);

static inline void log_tell(LogKind kind, uint32_t thread, const Header *object, uint64_t detail)
{
    if (log_listener)
        log_deliver(kind, thread, object, detail);
}

void log_tell_text(LogKind kind, uint32_t thread, const char *text);

/* Counts the happening, then tells the listener. */
void log_record(LogKind kind, uint32_t thread, const Header *object, uint64_t detail);

/* Only counts, with no costly atomic add. All who count this kind must hold the same mutex. */
void log_add_under_mutex(LogKind kind, int change);

uint64_t log_count(LogKind kind);
void log_reset_counts(void);

#endif
