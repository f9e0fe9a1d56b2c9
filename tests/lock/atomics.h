/* atomics.h: the compiler includes this before each file of sync/, for the lock check only.
 *
 * It lets the checker switch threads before every atomic operation and before a mutex is locked.
 * The operations themselves can be plain C, because only one fiber runs at a time.
 */
#ifndef TESTS_LOCK_ATOMICS_H
#define TESTS_LOCK_ATOMICS_H

#include <pthread.h>
#include <stdatomic.h>

#include "tests/lock/checker.h"

#define SWITCH_THEN(at, writes) \
    (checker_switch(__FILE__, __LINE__), checker_touch(at, sizeof *(at), writes))

#undef atomic_load_explicit
#undef atomic_store_explicit
#undef atomic_exchange_explicit
#undef atomic_compare_exchange_strong_explicit
#undef atomic_compare_exchange_weak_explicit
#undef atomic_fetch_add_explicit
#undef atomic_fetch_sub_explicit
#undef atomic_fetch_and_explicit
#undef atomic_fetch_or_explicit
#undef atomic_fetch_xor_explicit

#define atomic_load_explicit(at, order)          (SWITCH_THEN(at, false), *(at))
#define atomic_store_explicit(at, value, order)  (SWITCH_THEN(at, true), (void)(*(at) = (value)))
#define atomic_fetch_add_explicit(at, by, order) (SWITCH_THEN(at, true), (void)(*(at) += (by)))
#define atomic_fetch_sub_explicit(at, by, order) (SWITCH_THEN(at, true), (void)(*(at) -= (by)))
#define atomic_fetch_and_explicit(at, by, order) (SWITCH_THEN(at, true), (void)(*(at) &= (by)))
#define atomic_fetch_or_explicit(at, by, order)  (SWITCH_THEN(at, true), (void)(*(at) |= (by)))
#define atomic_fetch_xor_explicit(at, by, order) (SWITCH_THEN(at, true), (void)(*(at) ^= (by)))

/* This works only for a bool, which is all that sync/ exchanges. */
#define atomic_exchange_explicit(at, value, order) \
    (SWITCH_THEN(at, *(at) != (value)), *(at) ? (*(at) = (value), true) : (*(at) = (value), false))

#define atomic_compare_exchange_strong_explicit(at, seen, next, success, failure) \
    (SWITCH_THEN(at, *(at) == *(seen)),                                           \
     *(at) == *(seen) ? (*(at) = (next), true) : (*(seen) = *(at), false))
#define atomic_compare_exchange_weak_explicit atomic_compare_exchange_strong_explicit

/* No switch comes while a mutex is held, so nobody ever has to wait for one. */
#define pthread_mutex_lock(mutex)   (SWITCH_THEN(mutex, true), checker_count_mutex(1))
#define pthread_mutex_unlock(mutex) checker_count_mutex(-1)

#endif
