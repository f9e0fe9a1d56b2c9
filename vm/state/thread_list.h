/* thread_list.h: the list of live threads, and the one lock that guards their shared fields.
 *
 * Every function here but thread_list_lock needs that lock to be held. Safepoints and deadlock
 * detection use the same lock, which lets them see all threads at one moment. Entering a free
 * monitor never takes it.
 */
#ifndef VM_STATE_THREAD_LIST_H
#define VM_STATE_THREAD_LIST_H

#include "vm/state/thread.h"

void thread_list_lock(void);
void thread_list_unlock(void);

/* Makes the ids start from 1 again, for a new run. No thread may be alive. */
void thread_list_reset(void);

/* The first only says what the next id will be; adding a thread with that id uses it up. The second
 * uses it up at once, for a Thread object that has yet to start. Ids are never reused, and both
 * return 0 once there are no more. */
uint32_t thread_list_next_id(void);
uint32_t thread_list_reserve_id(void);

/* To add one, there must be fewer than THREAD_LIMIT in the list. */
void thread_list_add(Thread *thread);
void thread_list_remove(const Thread *thread);

/* The threads have the positions 0 to count - 1, in order of id. */
uint32_t thread_list_count(void);
Thread *thread_list_at(uint32_t position);

/* The position of the first thread whose id is at least this. */
uint32_t thread_list_position(uint32_t id);

/* Returns NULL if no live thread has this id. */
Thread *thread_list_find(uint32_t id);

#endif
