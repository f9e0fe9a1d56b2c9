/* syncvm.h: the C API for running syncvm programs inside your own. See docs/embedding.md.
 *
 *     syncvm *vm = syncvm_create();
 *     syncvm_set_output(vm, show, NULL);
 *     int status;
 *     if (!syncvm_load_file(vm, "counter.sasm") || !syncvm_run(vm, &status))
 *         fputs(syncvm_error(vm), stderr);
 *     syncvm_destroy(vm);
 *
 * The library never prints, exits or opens a socket unless you ask it to. A function that returns
 * false has left the reason in syncvm_error. Call the functions that take a `syncvm *` from one
 * thread at a time, and never from a callback. Callbacks run on the program's threads, several at
 * once, with 256 KB of stack.
 */
#ifndef SYNCVM_H
#define SYNCVM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SYNCVM_VERSION "0.2.0"
#define SYNCVM_API     __attribute__((visibility("default")))

typedef struct syncvm syncvm;

/* A process has one runtime at a time. Returns NULL if there is one already, or no memory. */
SYNCVM_API syncvm *syncvm_create(void);
/* Accepts NULL. */
SYNCVM_API void syncvm_destroy(syncvm *vm);

/* Why the last load, registration or run failed, as whole lines; "" if it did not.
 * The text is valid until the next call that takes `vm`. */
SYNCVM_API const char *syncvm_error(const syncvm *vm);

/* Loading and running */

/* Each of these compiles, assembles or reads a program, and verifies it. If that works, it replaces
 * the one loaded before. `name` is what errors and stack traces will call it. */
SYNCVM_API bool syncvm_load_file(syncvm *vm, const char *path);
SYNCVM_API bool syncvm_load(syncvm *vm, const char *name, const void *contents, size_t length);

/* Runs the program from its start, and returns once all its threads have stopped. `*status` gets
 * what the syncvm command would exit with. Returns false if the program did not run to its end:
 * the status is then 1 for an unhandled exception, a failed assertion or a stack overflow, 2 if
 * it could not be run, and 3 for a deadlock. `status` may be NULL. */
SYNCVM_API bool syncvm_run(syncvm *vm, int *status);

/* Settings. Each holds for every later run. */

typedef enum { SYNCVM_OUTPUT, SYNCVM_DIAGNOSTICS } syncvm_stream;

/* Gets UTF-8, a `print` or a Console call at a time, from one thread at a time for each stream.
 * Without one, the text is dropped. Returning false for SYNCVM_OUTPUT ends the program. */
typedef bool syncvm_output(void *context, syncvm_stream stream, const char *text, size_t length);
SYNCVM_API void syncvm_set_output(syncvm *vm, syncvm_output *output, void *context);

/* The size of the heap. 0 restores the default: half of the memory that the process may use. */
SYNCVM_API void syncvm_set_max_heap(syncvm *vm, size_t bytes);
/* How many rounds a thread spins for a lock before it sleeps. The default is 30. */
SYNCVM_API void syncvm_set_spin(syncvm *vm, uint32_t rounds);

/* Lets `syncvm attach` reach this process during runs, through a socket that only the same user can
 * open. */
SYNCVM_API void syncvm_allow_attach(syncvm *vm);

/* Native functions. A script declares `.native int add(int a, int b)`, and calls it with `call`. */

typedef union {
    int32_t as_int;
    int64_t as_long;
    double as_double;
    bool as_bool;
    uint16_t as_char;
    const char *as_string; /* UTF-8, or NULL. An argument's is valid during the call. */
} syncvm_value;

/* Returns NULL; or a message, which is thrown as an InvalidOperationException. The message and a
 * string result are copied just after the function returns, so they cannot be on its stack. */
typedef const char *syncvm_native(void *context, const syncvm_value *arguments,
                                  syncvm_value *result);

/* `signature` is such as "int(int, int)" or "void(string)". A run is refused if the program
 * declares a native that has not been registered, or declares it with other types. */
SYNCVM_API bool syncvm_register_native(syncvm *vm, const char *name, const char *signature,
                                       syncvm_native *function, void *context);

/* A sync manager supplies the auto-reset event that threads sleep on while they wait for a lock,
 * as IHostSyncManager does for the CLR. The runtime asks for one only when a thread is about to
 * sleep on that lock for the first time, so you hear nothing of locks that are never contended. */

/* Identifies one monitor, from create_event until destroy_event. */
typedef const struct syncvm_monitor *syncvm_cookie;

typedef struct syncvm_wait syncvm_wait;

typedef enum {
    SYNCVM_WAIT_SET,       /* This wait consumed a set. */
    SYNCVM_WAIT_TIMED_OUT, /* With this result and the next two, it must not have consumed one. */
    SYNCVM_WAIT_ALERTED,   /* syncvm_wait_is_alerted gave true. */
    /* Throws an InvalidOperationException in the waiting thread. It does not get the lock, even if
     * it was taking it back after a monwait. */
    SYNCVM_WAIT_DEADLOCK,
} syncvm_wait_result;

typedef struct {
    void *context;
    /* Returns an event that is not set; or NULL, which throws an OutOfMemoryException. Two threads
     * may race to ask for the same cookie, and then one of the events is destroyed at once. */
    void *(*create_event)(void *context, syncvm_cookie cookie);
    /* May be called from inside the collector, so it should not take long. */
    void (*destroy_event)(void *context, void *event);
    /* Ends one wait, or if there is none, the next. Sets do not add up. */
    void (*set_event)(void *context, void *event);
    /* Sleeps. It must look for a set before it gives up for any other reason, and must look at
     * syncvm_wait_is_alerted before it first sleeps. A timeout of -1 is none. */
    syncvm_wait_result (*wait)(void *context, void *event, int32_t timeout_ms,
                               const syncvm_wait *wait);
    /* Makes the event's waiters look at syncvm_wait_is_alerted again. This is how an interrupt, or
     * the end of the program, reaches them. */
    void (*alert)(void *context, void *event);
} syncvm_sync_manager;

/* The manager is copied, and needs all five functions. NULL restores the built-in events.
 * The runtime does not count a wait on your event as a deadlock: finding those is up to you. */
SYNCVM_API bool syncvm_set_sync_manager(syncvm *vm, const syncvm_sync_manager *manager);

/* These three never block, and are meant to be called from a sync manager. */

/* The id of the thread that holds the monitor, or 0 if it is free. */
SYNCVM_API uint32_t syncvm_monitor_owner(syncvm_cookie cookie);
/* The id of the thread that waits. Ids are those of `threadid`: the main thread is 1. */
SYNCVM_API uint32_t syncvm_wait_thread(const syncvm_wait *wait);
SYNCVM_API bool syncvm_wait_is_alerted(const syncvm_wait *wait);

#ifdef __cplusplus
}
#endif

#endif
