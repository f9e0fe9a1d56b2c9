/* census.h: every object in the heap, garbage included, and whether each is alive.
 *
 * The collector says which objects there are (listing.h). Which of them are alive is worked out
 * here, precisely, by the types (vm/inspect/references.h). So under Boehm a census may find an
 * object dead that the next collection will keep.
 *
 * The thread list must be locked, every other thread stopped at a safepoint, and the caller inside
 * Collector.between_collections. A census is in memory from malloc, so it keeps no object alive.
 */
#ifndef VM_TOOLS_HEAP_CENSUS_H
#define VM_TOOLS_HEAP_CENSUS_H

#include "bytecode/support/malloc_vector.h"
#include "vm/inspect/references.h"

#define CENSUS_NONE SIZE_MAX /* In place of an index. */
/* A long loop asks whether it is to stop once in this many rounds. */
#define CENSUS_POLL_INTERVAL 16384u

typedef enum {
    OBJECT_DEAD,
    OBJECT_KEPT_FOR_FINALIZER, /* Only an object that is ready for its finalizer leads to it. */
    OBJECT_LIVE,
} Liveness;

typedef struct {
    const Object *object;
    Liveness liveness;
    /* It is the *hidden object* that holds the fields of a struct variable. To a C# program that is
     * no object, but part of whatever has the variable. */
    bool is_hidden;
    bool is_registered; /* It is to be finalized once a collection finds it unreachable. */
    bool is_ready;      /* A collection has done so, and it waits for the finalizer thread. */
    bool is_reached;    /* See census_reach. */
} CensusEntry;

typedef struct {
    /* The caller may set these two. Work is abandoned once the function returns true. */
    bool (*is_interrupted)(void *context);
    void *context;

    MALLOC_VECTOR(CensusEntry) entries; /* Sorted by address. */
    bool lacks_garbage; /* Some is missing, since the collector had no memory to record it. */
} Census;

/* Fills in a census that has no entries yet. Returns false if it was interrupted, or if memory ran
 * out. Either way it must be freed. */
bool census_take(Census *census);
void census_free(Census *census);

/* These three give CENSUS_NONE if there is no such object. */

/* The index of the object that has exactly this address. */
size_t census_find(const Census *census, const void *address);
/* The index of the object that the address lies in. */
size_t census_find_around(const Census *census, const void *address);
/* The index of the object that a reference refers to, or that a ref points into. */
size_t census_target(const Census *census, const Reference *reference);

/* In bytes, from the padding on, and without any rounding up by the collector. */
size_t census_size_of(const Object *object);

/* A *root*: a reference that is not in an object. */
typedef struct {
    const Reference *reference;
    const Thread *thread; /* NULL for a static or a constant. */
    const Frame *frame;   /* NULL unless it is on the thread's stack. */
} Root;

typedef void RootVisitor(void *context, const Root *root);
/* Visits the roots, the null ones too: the statics and constants, and then each thread's. */
void census_visit_roots(RootVisitor *visit, void *context);

typedef enum {
    REACH_DONE,
    REACH_ABANDONED, /* It was interrupted, or memory ran out. */
    /* An object refers to one that has been freed. Boehm can mark a cell that an earlier collection
     * has freed, if a stray word points to it. */
    REACH_DANGLING,
} ReachResult;

/* Starts from the entries whose `is_reached` is set, and sets it in all that they lead to. */
ReachResult census_reach(Census *census);

#endif
