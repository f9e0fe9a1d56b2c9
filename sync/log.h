/* log.h: the event log, through which the runtime tells a listener what it is doing.
 *
 * Nothing is stored here. A listener that wants a history keeps its own. The rare happenings are
 * also counted; the two that every uncontended lock has are not, so without a listener they
 * cost one branch that is never taken.
 */
#ifndef SYNC_LOG_H
#define SYNC_LOG_H

#include <stdint.h>

#include "sync/header.h"

typedef enum {
    /*                    what `detail` holds */
    LOG_ACQUIRED,       /* the owner's number of entries now */
    LOG_RELEASED,       /* the entries that it has left */
    LOG_HASHED,         /* the new hash code */
    LOG_INFLATED,       /* an InflationCause */
    LOG_DEFLATED,       /* the index given back by a live object */
    LOG_BLOCK_FREED,    /* the index given back by a dead one */
    LOG_SPIN_WON,       /* the rounds spun */
    LOG_SPIN_LOST,      /* the rounds spun */
    LOG_CONTENDED,      /* the lock's state word, as the thread becomes one of its waiters */
    LOG_EVENT_CREATED,  /* the lock's state word */
    LOG_EVENT_SET,      /* the lock's state word */
    LOG_EVENT_CLOSED,   /* the index of the block that had it */
    LOG_STARVING,       /* the lock's state word */
    LOG_PARKED,         /* a WaitKind: asleep for a lock or for a pulse */
    LOG_SLEPT,          /* a WaitKind: asleep for anything else */
    LOG_WOKEN,          /* a SyncResult */
    LOG_PULSED,         /* the id of the thread that was pulsed */
    LOG_THREAD_STARTED, /* the id of the new thread */
    LOG_THREAD_ENDED,   /* nothing */
    LOG_COLLECTED,      /* the sync blocks still in use */
    LOG_KIND_COUNT
} LogKind;

typedef struct {
    LogKind kind;
    uint32_t thread;      /* Who did it; 0 for the collector. */
    const Header *object; /* To what; NULL if no live object is involved. */
    uint64_t detail;
} LogEntry;

/* Called on the thread that acts, possibly inside the collector. So it must not block, allocate
 * managed memory or call into sync/. Assign to it only while no managed thread runs. */
extern void (*log_listener)(const LogEntry *entry);

static inline void log_tell(LogKind kind, uint32_t thread, const Header *object, uint64_t detail)
{
    if (log_listener)
        log_listener(&(LogEntry){kind, thread, object, detail});
}

/* Counts the happening, then tells the listener. */
void log_record(LogKind kind, uint32_t thread, const Header *object, uint64_t detail);

uint64_t log_count(LogKind kind);
void log_reset_counts(void);

#endif
