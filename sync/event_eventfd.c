/* event_eventfd.c: an event that is a kernel object with a handle, as on Windows. Linux only.
 *
 * An eventfd is a 64-bit counter behind a descriptor. A write adds to it, and a read takes all
 * of it, which is just what "auto-reset" means. We count sets in the low half and alerts in
 * the high half.
 *
 * The kernel wakes every thread that polls a descriptor, and lets any of them read first. So
 * waiters take turns: one polls, and the rest queue for their turn on a futex event. That
 * keeps E4, and means that an alert reaches the one poller without a second descriptor.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "sync/system.h"

#define ONE_SET   ((eventfd_t)1)
#define ONE_ALERT ((eventfd_t)1 << 32)

typedef struct {
    Event base;
    int descriptor;
    Event *turn; /* Set while no thread is polling. */
} DescriptorEvent;

static void descriptor_destroy(Event *base)
{
    DescriptorEvent *event = (DescriptorEvent *)base;
    if (event->descriptor >= 0)
        close(event->descriptor);
    event_destroy(event->turn);
    free(event);
}

static Event *descriptor_create(const void *cookie)
{
    DescriptorEvent *event = malloc(sizeof *event);
    if (!event)
        return NULL;
    *event = (DescriptorEvent){
        .base = {&eventfd_manager},
        .descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
        .turn = futex_manager.create(cookie),
    };
    if (event->descriptor < 0 || !event->turn) {
        descriptor_destroy(&event->base);
        return NULL;
    }
    event_set(event->turn);
    return &event->base;
}

static void descriptor_set(Event *base)
{
    eventfd_write(((DescriptorEvent *)base)->descriptor, ONE_SET);
}

static SyncResult poll_counter(int descriptor, Deadline deadline, AlertWatch watch)
{
    for (;;) {
        eventfd_t count = 0;
        if (eventfd_read(descriptor, &count) == 0 && count % ONE_ALERT != 0)
            return SYNC_OK;
        SyncResult reason = reason_to_give_up(deadline, watch);
        if (reason != SYNC_OK)
            return reason;
        struct pollfd readable = {.fd = descriptor, .events = POLLIN};
        struct timespec left = timespec_from_ns(ns_until(deadline));
        ppoll(&readable, 1, deadline == DEADLINE_NEVER ? NULL : &left, NULL);
    }
}

static SyncResult descriptor_wait(Event *base, Deadline deadline, AlertWatch watch)
{
    DescriptorEvent *event = (DescriptorEvent *)base;
    SyncResult result = event_wait(event->turn, deadline, watch);
    if (result != SYNC_OK)
        return result;
    result = poll_counter(event->descriptor, deadline, watch);
    event_set(event->turn);
    return result;
}

static void descriptor_alert(Event *base, AlertWatch watch)
{
    DescriptorEvent *event = (DescriptorEvent *)base;
    event_alert(event->turn, watch);
    eventfd_write(event->descriptor, ONE_ALERT);
}

static EventView descriptor_view(Event *event)
{
    const DescriptorEvent *own = (DescriptorEvent *)event;
    EventView view = futex_manager.view(own->turn);
    view.sleepers += !view.is_set; /* The one whose turn it is. */
    view.is_set = poll(&(struct pollfd){.fd = own->descriptor, .events = POLLIN}, 1, 0) > 0;
    snprintf(view.backing, sizeof view.backing, "eventfd, descriptor %d", own->descriptor);
    return view;
}

const SyncManager eventfd_manager = {
    .name = "eventfd",
    .uses_descriptors = true,
    .create = descriptor_create,
    .destroy = descriptor_destroy,
    .set = descriptor_set,
    .wait = descriptor_wait,
    .alert = descriptor_alert,
    .view = descriptor_view,
};
