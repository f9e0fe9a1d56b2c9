/* monitor.h: System.Threading.Monitor, on the address of any object's header word.
 *
 * Start here. A monitor is a lock that knows its owner, lets the owner enter again, and has a
 * queue for Wait and Pulse. It uses the cheapest form that will do:
 *
 *     free --one CAS--> thin lock --contention, a hash, Wait, Pulse, entry 65--> sync block
 *                       (header.h)                   (inflate.h)              (sync_table.h)
 *
 *     in a sync block: one CAS --> spin --> sleep on an event, made on first need
 *                      (lock.h)   (spin.h)        (event.h)
 *
 * fast_path.h has the few instructions that nearly every entry and exit comes down to. Beside
 * these, wait_queue.h is for Wait and Pulse, hash.h for GetHashCode, and thread.h is what a thread
 * needs in order to sleep. host.h and system.h lead to the operating system, and log.h to the
 * tools.
 *
 * The caller keeps the object alive for the length of each call. A timeout is in milliseconds,
 * and is TIMEOUT_FOREVER or at least 0.
 */
#ifndef SYNC_MONITOR_H
#define SYNC_MONITOR_H

#include "sync/thread.h"

/* Enter and TryEnter. Can block. On any result but SYNC_OK, the thread has not entered. */
SyncResult monitor_enter(Header *header, SyncThread *self, int32_t timeout_ms);

/* Never blocks. Returns SYNC_OK or SYNC_NOT_OWNER. */
SyncResult monitor_exit(Header *header, SyncThread *self);

/* Gives up every level of the lock, waits for a pulse, and takes them all back. Returns SYNC_OK
 * if the pulse beat the timeout. Even after a timeout or an interrupt the lock is held again;
 * only an abort, or being made a deadlock's victim, returns without it. */
SyncResult monitor_wait(Header *header, SyncThread *self, int32_t timeout_ms);

/* Pulse and PulseAll. Never block. */
SyncResult monitor_pulse(Header *header, SyncThread *self);
SyncResult monitor_pulse_all(Header *header, SyncThread *self);

/* The id of the owner, or 0. The answer can be out of date at once, unless it is the caller or
 * a thread that is known not to be running. */
uint32_t monitor_owner(const Header *header);

/* The same, for the cookie that a sync manager was given with the monitor's event. */
uint32_t monitor_owner_by_cookie(const void *cookie);

#endif
