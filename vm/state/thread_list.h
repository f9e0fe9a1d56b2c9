/* thread_list.h: the live threads, and the one lock that guards what they know of each other.
 *
 * Everything here but thread_list_lock needs the lock held. So do safepoints and the watchdog,
 * which lets them see every thread at one moment. No fast path takes it.
 */
#ifndef VM_STATE_THREAD_LIST_H
#define VM_STATE_THREAD_LIST_H

#include "vm/state/thread.h"

void thread_list_lock(void);
void thread_list_unlock(void);

/* Makes the next thread number 1. There must be none alive. */
void thread_list_reset(void);

/* Ids are never reused. A thread to be added has either the next one, or one reserved for it.
 * Both give 0 once there are no more. */
uint32_t thread_list_next_id(void);
uint32_t thread_list_reserve_id(void);

uint32_t thread_list_ended_count(void);

/* There must be fewer than THREAD_LIMIT. */
void thread_list_add(Thread *thread);
void thread_list_remove(const Thread *thread);

/* They are in order of id. */
uint32_t thread_list_count(void);
Thread *thread_list_at(uint32_t position);

/* The position of the first thread whose id is at least this. */
uint32_t thread_list_position(uint32_t id);

/* Returns NULL if no live thread has this id. */
Thread *thread_list_find(uint32_t id);

#endif
