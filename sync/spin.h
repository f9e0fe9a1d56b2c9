/* spin.h: waiting without sleeping.
 *
 * Falling asleep and being woken takes tens of microseconds, and most locks are held for far
 * less. So a thread first keeps its CPU and retries. It pauses longer after each failure, to
 * leave the lock's cache line to the owner: the CLR's 30 rounds come to about 8 microseconds.
 */
#ifndef SYNC_SPIN_H
#define SYNC_SPIN_H

#include "sync/thread.h"

/* One bounded stretch of spinning. Start it with `rounds` at 0. */
typedef struct {
    const SyncThread *self;
    const Wait *wait; /* What would end the sleep ends the spin too. */
    uint32_t rounds;  /* Spent so far. */
} Spin;

bool spin_has_rounds_left(const Spin *spin);

/* Spends one round and returns true, or returns false if it is time to sleep. */
bool spin_once(Spin *spin);

/* While this is on, every spin ends early, so that none can hold up a safepoint. */
void spin_suspend(bool suspended);

/* Waits a moment for a thread that is a few instructions from letting go of a spin lock.
 * `attempts` starts at 0. */
void spin_back_off(uint32_t *attempts);

#endif
