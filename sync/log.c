/* log.c: the event log's counters. They are relaxed, for no other memory depends on them. */
#include "sync/log.h"

LogListener *log_listener;

/* A cache line each, so that counting does not slow down the variables that lie nearby. */
static struct {
    _Alignas(64) _Atomic uint64_t value;
} counts[LOG_KIND_COUNT];

void log_deliver(LogKind kind, uint32_t thread, const Header *object, uint64_t detail)
{
    log_listener(&(LogEntry){kind, thread, object, .detail = detail});
}

void log_tell_text(LogKind kind, uint32_t thread, const char *text)
{
    if (log_listener)
        log_listener(&(LogEntry){kind, thread, .text = text});
}

void log_record(LogKind kind, uint32_t thread, const Header *object, uint64_t detail)
{
    atomic_fetch_add_explicit(&counts[kind].value, 1, memory_order_relaxed);
    log_tell(kind, thread, object, detail);
}

void log_add_under_mutex(LogKind kind, int change)
{
    uint64_t count = log_count(kind) + (uint64_t)change;
    atomic_store_explicit(&counts[kind].value, count, memory_order_relaxed);
}

uint64_t log_count(LogKind kind)
{
    return atomic_load_explicit(&counts[kind].value, memory_order_relaxed);
}

void log_reset_counts(void)
{
    for (int kind = 0; kind < LOG_KIND_COUNT; kind++)
        atomic_store_explicit(&counts[kind].value, 0, memory_order_relaxed);
}
