/* memory.h: the memory that the lock check's threads share, under one of two models.
 *
 * Under MEMORY_SC, sequential consistency, every access acts at once and orders are ignored.
 * MEMORY_ARM lets accesses pass each other, as an Arm processor does, by these rules:
 *
 * M1  A store waits in its thread's *store buffer*, where only that thread can read it. Stores may
 *     *drain* in any order, except that one thread's stores to one variable keep theirs.
 * M2  Draining appends the store to one numbered *log*, which all threads share.
 * M3  Each thread has a *floor*, which is a number in the log. For each variable it also has the
 *     number of the last write that it read or made. A load may take any write that had not been
 *     overwritten by the larger of the two numbers. If that is not the newest, the load is *stale*.
 * M4  A release first drains its thread's buffer. An acquire raises its thread's floor to the
 *     number of the write that it read. A relaxed access does neither.
 * M5  A read-modify-write reads the newest write and appends its own, in one step. It orders other
 *     variables only by M4. A compare-and-swap that fails is a load with the failure order.
 * M6  A sequentially consistent fence drains the buffer, and raises the floor to the log's end.
 *     A sequentially consistent access has one on each side.
 *
 * Rather than try every moment for a drain, the model drains a store only when M4 to M6 demand it,
 * or when its variable is next used. There the search chooses, as it does for a stale load.
 *
 * A variable's own bytes always hold its newest write in the log.
 */
#ifndef TESTS_LOCK_MEMORY_H
#define TESTS_LOCK_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { MEMORY_SC, MEMORY_ARM, MEMORY_MODEL_COUNT } MemoryModel;

static inline const char *memory_model_name(MemoryModel model)
{
    return model == MEMORY_SC ? "sc" : "arm";
}

/* Where a variable lies. An atomic one has 1, 4 or 8 bytes. */
typedef struct {
    const volatile void *address;
    size_t size;
} Place;

#define PLACE(pointer) ((Place){(pointer), sizeof *(pointer)})

typedef enum { UPDATE_EXCHANGE, UPDATE_ADD, UPDATE_AND, UPDATE_OR, UPDATE_XOR } Update;

/* Empties the buffers and the log. Outside a schedule, the model must be MEMORY_SC. */
void memory_reset(MemoryModel model);

/* Atomic accesses by the running thread. None of them switches threads. */

uint64_t memory_load(Place place, memory_order order);
void memory_store(Place place, uint64_t value, memory_order order);
/* A read-modify-write. Returns the old value. */
uint64_t memory_update(Place place, Update update, uint64_t operand, memory_order order);
/* A strong compare-and-swap. `expected` points to a value of the variable's size. */
bool memory_compare_exchange(Place place, void *expected, uint64_t next, memory_order success,
                             memory_order failure);
void memory_fence(memory_order order);

/* The ordering that a mutex or an event gives. An acquire pairs with the object's last release. */
void memory_release(const void *object);
void memory_acquire(const void *object);

/* A sequentially consistent fence in every thread at once. */
void memory_fence_all_threads(void);

/* Plain accesses by the running thread, which the caller makes itself afterwards.
 *
 * C allows a plain access only one outcome, so the search need not choose. A plain write stays in
 * the buffer for as long as M4 allows, and these return false if the model could then give another
 * outcome than sequential consistency does: that is a data race. */
bool memory_plain_read(Place place);
bool memory_plain_write(Place place);
/* Forgets the plain writes to memory that is being freed, as malloc orders its reuse. */
void memory_forget(Place place);

/* For the scheduler */

bool memory_has_buffered_stores(uint32_t thread);
/* Whether the thread could get another value, if it repeated its last atomic read. */
bool memory_last_read_is_outdated(uint32_t thread);

#endif
