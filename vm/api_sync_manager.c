/* api_sync_manager.c: an adapter that lets a *C host*, a program that embeds syncvm, supply the
 * events that locks sleep on. It presents the host's syncvm_sync_manager (syncvm.h) as a
 * SyncManager of sync/event.h. */
#include <stdlib.h>

#include "sync/monitor.h"
#include "sync/system.h"
#include "vm/api.h"

struct syncvm_wait {
    AlertWatch watch;
};

typedef struct {
    Event base;
    void *host_event;
} WrappedEvent;

static syncvm_sync_manager embedder;
static const SyncManager wrapper;

static void *host_event(Event *event)
{
    return ((WrappedEvent *)event)->host_event;
}

static Event *wrapped_create(const void *cookie)
{
    WrappedEvent *event = malloc(sizeof *event);
    if (!event)
        return NULL;
    *event = (WrappedEvent){{&wrapper}, embedder.create_event(embedder.context, cookie)};
    if (event->host_event)
        return &event->base;
    free(event);
    return NULL;
}

static void wrapped_destroy(Event *event)
{
    embedder.destroy_event(embedder.context, host_event(event));
    free(event);
}

static void wrapped_set(Event *event)
{
    embedder.set_event(embedder.context, host_event(event));
}

static void wrapped_alert(Event *event, AlertWatch watch)
{
    (void)watch;
    embedder.alert(embedder.context, host_event(event));
}

/* The host's wait may return before the deadline, or for an alert that was meant for another
 * thread. Then we wait again. */
static SyncResult wrapped_wait(Event *event, Deadline deadline, AlertWatch watch)
{
    SyncResult reason;
    do {
        int32_t timeout_ms = deadline == DEADLINE_NEVER
                                 ? TIMEOUT_FOREVER
                                 : (int32_t)((ns_until(deadline) + NS_PER_MS - 1) / NS_PER_MS);
        syncvm_wait_result result =
            embedder.wait(embedder.context, host_event(event), timeout_ms, &(syncvm_wait){watch});
        if (result == SYNCVM_WAIT_SET || result == SYNCVM_WAIT_DEADLOCK)
            return result == SYNCVM_WAIT_SET ? SYNC_OK : SYNC_VICTIM;
    } while ((reason = reason_to_give_up(deadline, watch)) == SYNC_OK);
    return reason;
}

static const SyncManager wrapper = {
    .name = "the embedder's",
    .is_embedders = true,
    .create = wrapped_create,
    .destroy = wrapped_destroy,
    .set = wrapped_set,
    .wait = wrapped_wait,
    .alert = wrapped_alert,
};

const SyncManager *api_wrap_manager(const syncvm_sync_manager *manager)
{
    embedder = *manager;
    return &wrapper;
}

uint32_t syncvm_monitor_owner(syncvm_cookie cookie)
{
    return monitor_owner_by_cookie(cookie);
}

uint32_t syncvm_wait_thread(const syncvm_wait *wait)
{
    return wait->watch.thread_id;
}

bool syncvm_wait_is_alerted(const syncvm_wait *wait)
{
    return watch_is_alerted(wait->watch);
}
