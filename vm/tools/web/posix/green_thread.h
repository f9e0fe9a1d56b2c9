/* green_thread.h: *green threads*, which take turns on one real thread, round robin.
 *
 * A thread runs until it waits or its *time slice* is over. Then it switches to the *scheduler*,
 * which runs on the stack on which JavaScript has called us, and picks the next thread.
 *
 * There is no timer interrupt to end a slice, so a slice is a number of polls: the interpreter
 * polls at each call and each backward jump (vm/threads/safepoint.h). Once `polls_left` is
 * negative, the interpreter calls thread_poll. That locks a mutex, and pthread_mutex_lock ends the
 * slice.
 */
#ifndef VM_TOOLS_WEB_POSIX_GREEN_THREAD_H
#define VM_TOOLS_WEB_POSIX_GREEN_THREAD_H

#include "sync/host.h"
#include "vm/tools/web/posix/coroutine.h"

#define GREEN_THREAD_KEYS 4 /* How many keys pthread_setspecific has room for. */

/* Threads that wait for the same thing, in their order of arrival. A zeroed one is empty. */
typedef struct {
    struct GreenThread *first, *last;
} ThreadQueue;

typedef struct GreenThread {
    /* In the ring of all threads that have not ended. They come first, for insque and remque. */
    struct GreenThread *newer, *older;

    void *(*body)(void *);
    void *argument;
    void *memory;         /* Its own coroutine. */
    Coroutine *suspended; /* Where it goes on: its own, or one to which it has switched. */

    ThreadQueue *queue; /* The one that it is in, or NULL. */
    struct GreenThread *next, *previous;
    Deadline deadline;
    bool has_timed_out;

    bool is_detached; /* Nobody will join it, so this record is freed when it ends. */
    bool has_ended;
    ThreadQueue joiners;
    void *specific[GREEN_THREAD_KEYS];
} GreenThread;

/* Returns NULL if there is no memory. */
GreenThread *green_thread_start(void *(*body)(void *), void *argument, size_t stack_bytes);
GreenThread *green_thread_self(void);

/* Waits until it is woken from the queue, which may be NULL. Returns false if the deadline came. */
bool green_thread_wait(ThreadQueue *queue, Deadline deadline);
void green_thread_wake_one(ThreadQueue *queue);
void green_thread_wake_all(ThreadQueue *queue);

/* Lets every other ready thread have a turn. */
void green_thread_yield(void);

/* Calls `scan` with the memory that holds the variables of each thread, the caller's included. */
void green_thread_scan_all(void (*scan)(void *start, void *end));

/* Nanoseconds since some moment. Each reading is later than the last. */
int64_t green_thread_now_ns(void);

/* The scheduler. It runs threads until none is ready, or `until` has come. Returns the time at
 * which it will next have a thread to run. */
Deadline green_thread_run_all(Deadline until);

#endif
