/* subject.h: the threads and objects that a trace speaks of, which it must remember after they die.
 *
 * A live party is in a table, under its id or its address. The table never keeps an object alive,
 * for a trace must not change what is collected. A party is freed once it has left the table and no
 * event or stretch mentions it. The recorder's mutex guards all of this.
 */
#ifndef VM_TOOLS_TRACE_SUBJECT_H
#define VM_TOOLS_TRACE_SUBJECT_H

#include "vm/tools/trace/history.h"

struct Party {
    char *name;
    const Type *type; /* NULL unless it is an object. */
    uintptr_t address;
    bool is_librarys; /* An object that the class library locks for its own ends. */
    Thread *thread;   /* While it is a live thread. */
    bool has_own_name;
    uintptr_t given_name; /* Which string Thread.Name was, when we last looked. */

    /* stretch.c's. For an object, `main` is HOLDING; for a thread, ALIVE. */
    Stretch main, entering, queued, doing;
    Moment wakes;            /* Its last set of the event; or for a thread, its end. */
    Moment pulse, interrupt; /* What has been sent to the thread. */

    uint32_t listed_as; /* A writer's: from 1. */

    uintptr_t key;
    Party *next;
    uint64_t uses;
};

/* An object's key is its header's address, which is even. */
static inline uintptr_t party_key_of_thread(uint64_t id)
{
    return 2 * id + 1;
}

/* Returns NULL if there is none. */
Party *party_find(uintptr_t key);

/* The table holds the result's one use. With a key of 0 it is only a text, and the caller holds it.
 * Returns NULL if there is no memory. */
Party *party_new(uintptr_t key, const char *name);
void party_rename(Party *party, const char *name);

/* These accept NULL. */
Party *party_retain(Party *party);
void party_release(Party *party);

void party_remove(Party *party);
/* Removes each party for which `leaves` returns true. */
void party_sweep(bool (*leaves)(Party *party));
/* Frees the table, which must be empty. */
void party_close(void);

#endif
