/* atomics.h: the compiler includes this before each file of sync/, for the lock check only.
 *
 * It lets the checker switch threads before every atomic operation and before a mutex is locked,
 * and it hands each operation, with its memory order, to the model in memory.h.
 */
#ifndef TESTS_LOCK_ATOMICS_H
#define TESTS_LOCK_ATOMICS_H

#include <pthread.h>
#include <stdatomic.h>

#include "tests/lock/checker.h"
#include "tests/lock/memory.h"

#define SWITCH_THEN(operation) (checker_switch(__FILE__, __LINE__), operation)

/* The model's values are all uint64_t. The comma drops _Atomic from the variable's type. */
#define AS_VALUE_OF(at, value) ((__typeof__((void)0, *(at)))(value))

#define SWITCH_THEN_UPDATE(at, update, operand, order) \
    SWITCH_THEN(AS_VALUE_OF(at, memory_update(PLACE(at), update, (uint64_t)(operand), order)))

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
#undef atomic_thread_fence

#define atomic_load_explicit(at, order) SWITCH_THEN(AS_VALUE_OF(at, memory_load(PLACE(at), order)))
#define atomic_store_explicit(at, value, order) \
    SWITCH_THEN(memory_store(PLACE(at), (uint64_t)(value), order))
#define atomic_exchange_explicit(at, value, order) \
    SWITCH_THEN_UPDATE(at, UPDATE_EXCHANGE, value, order)
#define atomic_fetch_add_explicit(at, by, order) SWITCH_THEN_UPDATE(at, UPDATE_ADD, by, order)
#define atomic_fetch_sub_explicit(at, by, order) SWITCH_THEN_UPDATE(at, UPDATE_ADD, -(by), order)
#define atomic_fetch_and_explicit(at, by, order) SWITCH_THEN_UPDATE(at, UPDATE_AND, by, order)
#define atomic_fetch_or_explicit(at, by, order)  SWITCH_THEN_UPDATE(at, UPDATE_OR, by, order)
#define atomic_fetch_xor_explicit(at, by, order) SWITCH_THEN_UPDATE(at, UPDATE_XOR, by, order)
#define atomic_thread_fence(order)               SWITCH_THEN(memory_fence(order))

#define atomic_compare_exchange_strong_explicit(at, seen, next, success, failure) \
    SWITCH_THEN(memory_compare_exchange(PLACE(at), seen, (uint64_t)(next), success, failure))
/* A weak compare-and-swap never fails spuriously here. */
#define atomic_compare_exchange_weak_explicit atomic_compare_exchange_strong_explicit

#define pthread_mutex_lock(mutex)   SWITCH_THEN(checker_lock_mutex(mutex))
#define pthread_mutex_unlock(mutex) checker_unlock_mutex(mutex)

#endif
