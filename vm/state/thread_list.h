/* thread_list.h: the live threads, and the one lock that guards what they know of each other.
 *
 * Everything here but roster_lock needs the lock held. So do safepoints and the watchdog, which
 * lets them see every thread at one moment. No fast path takes it.
 */
#ifndef VM_STATE_THREAD_LIST_H
#define VM_STATE_THREAD_LIST_H

#include "vm/state/thread.h"

void roster_lock(void);
void roster_unlock(void);

/* Makes the next thread number 1. There must be none alive. */
void roster_reset(void);

/* Ids are never reused. A thread to be added has either the next one, or one reserved for it.
 * Both give 0 once there are no more. */
uint32_t roster_next_id(void);
uint32_t roster_reserve_id(void);

uint32_t roster_ended_count(void);

/* There must be fewer than THREAD_LIMIT. */
void roster_add(Thread *thread);
void roster_remove(const Thread *thread);

/* They are in order of id. */
uint32_t roster_count(void);
Thread *roster_at(uint32_t position);

/* The position of the first thread whose id is at least this. */
uint32_t roster_position(uint32_t id);

/* Returns NULL if no live thread has this id. */
Thread *roster_find(uint32_t id);

#endif
