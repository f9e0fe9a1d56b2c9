/* thread_list.c: the live threads, in an array that is sorted by id for binary search. */
#include "vm/state/thread_list.h"

#include <string.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Thread *threads[THREAD_LIMIT];
static uint32_t count;
static uint32_t last_id;

void thread_list_lock(void)
{
    pthread_mutex_lock(&mutex);
}

void thread_list_unlock(void)
{
    pthread_mutex_unlock(&mutex);
}

void thread_list_reset(void)
{
    last_id = 0;
}

uint32_t thread_list_next_id(void)
{
    return last_id < INT32_MAX ? last_id + 1 : 0;
}

uint32_t thread_list_reserve_id(void)
{
    return thread_list_next_id() ? ++last_id : 0;
}

void thread_list_add(Thread *thread)
{
    uint32_t position = thread_list_position(thread->sync.id);
    memmove(&threads[position + 1], &threads[position], (count - position) * sizeof(Thread *));
    threads[position] = thread;
    count++;
    if (thread->sync.id > last_id)
        last_id = thread->sync.id;
}

uint32_t thread_list_position(uint32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (threads[middle]->sync.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void thread_list_remove(const Thread *thread)
{
    uint32_t position = thread_list_position(thread->sync.id);
    count--;
    memmove(&threads[position], &threads[position + 1], (count - position) * sizeof(Thread *));
    threads[count] = NULL;
}

uint32_t thread_list_count(void)
{
    return count;
}

Thread *thread_list_at(uint32_t position)
{
    return threads[position];
}

Thread *thread_list_find(uint32_t id)
{
    uint32_t position = thread_list_position(id);
    return position < count && threads[position]->sync.id == id ? threads[position] : NULL;
}
