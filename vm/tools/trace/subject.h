/* subject.h: the threads and objects that events and intervals are about.
 *
 * A trace must still name a thread or an object after it has died, so each has a Subject, which is
 * reference counted. While the thread or object lives, its Subject is also in a hash table. The
 * table is weak: it keeps no object alive, since tracing must not change what is collected.
 * The recorder's mutex guards the table and every Subject.
 */
#ifndef VM_TOOLS_TRACE_SUBJECT_H
#define VM_TOOLS_TRACE_SUBJECT_H

#include "vm/tools/trace/history.h"

/* A thread, an object, or just the text of a log entry, such as the report of a deadlock. */
struct Subject {
    char *name; /* Or the text. It is empty for an object whose name was not found. */

    /* For an object. */
    const Type *type;
    uintptr_t address;
    bool is_library_internal; /* The class library locks it, inside a semaphore for instance. */
    /* If so, the kind of thing that it is the monitor of, such as "semaphore"; or NULL. `name` is
     * then that thing's name. */
    const char *noun;

    /* For a thread. */
    Thread *thread;            /* Valid only until the thread ends. */
    bool has_run_program_code; /* It has had an event with a site outside the class library. */
    uintptr_t name_string;     /* Thread.Name's address at its last event, or 0. Only compared. */
    const Object *job;         /* What job_of gave at its last event. Only compared. */

    /* For interval.c. An interval here is open if its `from` is not zero. */
    Interval held_or_alive; /* An object's HOLDING interval, or a thread's ALIVE interval. */
    Interval running, entering, queued, activity;
    Moment last_wakeup;      /* When the object's auto-reset event was set, or the thread ended. */
    Moment pulse, interrupt; /* Sent to the thread, and not yet noticed by it. */

    uint32_t page_position; /* For page.c: its position in the page's list, from 1; or 0. */

    uintptr_t key; /* In the table. It is 0 for a text, which is never in the table. */
    Subject *next; /* In the same bucket. */
    uint64_t reference_count;
};

/* A thread's key is odd. An object's key is the address of its header, which is even. */
static inline uintptr_t subject_key_of_thread(uint64_t id)
{
    return 2 * (uintptr_t)id + 1;
}

/* For a subject that is not an object: the thread's id, or 0 if it is a text. */
static inline uint32_t subject_thread_id(const Subject *subject)
{
    return (uint32_t)(subject->key / 2);
}

/* False for NULL. */
static inline bool subject_is_object(const Subject *subject)
{
    return subject && subject->type;
}

/* Returns NULL if no live thread or object has this key. */
Subject *subject_find(uintptr_t key);

/* Makes a subject with one reference, which belongs to the table; or if `key` is 0, to the caller.
 * Returns NULL if there is no memory. */
Subject *subject_new(uintptr_t key, const char *name);

/* If there is no memory, the subject keeps its old name. */
void subject_rename(Subject *subject, const char *name);

/* These add and drop a reference. Dropping the last one frees the subject. Both accept NULL. */
Subject *subject_retain(Subject *subject);
void subject_release(Subject *subject);

/* Takes the subject out of the table, and drops the table's reference. */
void subject_remove(Subject *subject);

/* Removes each subject for which `should_remove` returns true. */
void subject_sweep(bool (*should_remove)(Subject *subject));

/* Frees the table, which must be empty. */
void subject_close(void);

#endif
