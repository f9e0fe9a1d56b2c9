/* history.h: what the recorder keeps, and the writers read. */
#ifndef VM_TOOLS_TRACE_HISTORY_H
#define VM_TOOLS_TRACE_HISTORY_H

#include "sync/log.h"
#include "vm/state/thread.h"
#include "vm/tools/trace/ring.h"

/* The first this many events are kept, and the last this many. */
#define HISTORY_EVENTS 65536u

typedef struct Party Party;

typedef struct {
    uint64_t number; /* Of an event, from 1. A Moment of all zeroes is no moment. */
    int64_t ns;      /* Since the first event. */
    uint32_t thread;
} Moment;

typedef struct {
    Moment at;
    LogKind kind;
    uint64_t detail;
    Party *about;   /* An object; the thread being joined; a text; or NULL. */
    const Op *site; /* Or NULL. */
    Moment cause;   /* What woke the thread, if this is where it finds out. */

    /* For an object: its header, and what its sync block holds if it has one. */
    uint32_t header, state, hash;
    bool has_event;
} Happened;

/* A thread has at most one of those from SPINNING on at a time. The last five follow WaitKind. */
#define STRETCH_KINDS(X)                                                                   \
    X(ALIVE, "alive")                                                                      \
    X(HOLDING, "holding")                                                                  \
    X(ENTERING, "entering") /* From when it finds that it must wait, to success or not. */ \
    X(QUEUED, "queued")     /* In Wait, with no pulse yet. */                              \
    X(COLLECTING, "collecting")                                                            \
    X(SPINNING, "spinning")                                                                \
    X(ASLEEP, "asleep")   /* On a lock's event. */                                         \
    X(WAITING, "waiting") /* On its own event, for a pulse. */                             \
    X(JOINING, "joining")                                                                  \
    X(SLEEPING, "sleeping")                                                                \
    X(IDLE, "idle")

#define AS_STRETCH_KIND(name, ...) STRETCH_##name,
typedef enum { STRETCH_KINDS(AS_STRETCH_KIND) STRETCH_KIND_COUNT } StretchKind;

typedef struct {
    StretchKind kind;
    Moment from, to; /* One that outlasts the trace ends at history.end. */
    Party *about;    /* As in an event; but for ALIVE, the thread itself. */
    const Op *site;
} Stretch;

typedef struct {
    Reel events;    /* Of Happened. */
    Reel stretches; /* In the order in which they ended, within the head and within the ring. */
    Moment end;     /* The last event; or once stopped, one past it. */
    uint64_t dropped;
} History;

extern History history;

/* A number in the part that was dropped has no event. */
static inline bool history_has_event(uint64_t number)
{
    return number > 0 && (number <= HISTORY_EVENTS || number > HISTORY_EVENTS + history.dropped);
}

static inline bool history_has_stretch(const Stretch *stretch)
{
    return history_has_event(stretch->from.number) || history_has_event(stretch->to.number);
}

#endif
