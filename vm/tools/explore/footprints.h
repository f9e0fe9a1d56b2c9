/* footprints.h: the accesses that each thread has made since its last choice point.
 *
 * The search learns where to switch threads from the conflicts that it sees (conflicts.h), and it
 * ends a run that reaches a known state. Together those could hide a conflict: one run makes an
 * access and then ends at a known state, and the access that it conflicts with comes after that
 * state only in another run.
 *
 * A *block* is what a thread does from one choice point to its next. If two accesses can conflict,
 * then in some schedule the second comes while the first is still in its thread's last block, and
 * no block has begun that the first happens before. So a thread's *footprint* has just those
 * accesses, and the releases between them, and two states count as equal only if their footprints
 * are. Then every conflict is seen in some run.
 */
#ifndef VM_TOOLS_EXPLORE_FOOTPRINTS_H
#define VM_TOOLS_EXPLORE_FOOTPRINTS_H

#include "vm/tools/schedule/causality.h"
#include "vm/tools/schedule/state.h"

typedef enum { FOOTPRINT_READ, FOOTPRINT_WRITE, FOOTPRINT_RELEASE } FootprintKind;

/* It starts as all zeroes. */
typedef struct {
    MALLOC_VECTOR(struct FootprintEntry) entries; /* Those of all the threads, oldest first. */
    bool is_block_new;                            /* The running block has no entry yet. */
    /* Goes up at each switch and release. Within one segment, a repeated access gets no entry. */
    uint32_t segment;
} Footprints;

void footprints_reset(Footprints *footprints);
void footprints_free(Footprints *footprints);

/* Call this whenever a thread is chosen. It begins a block unless there was no choice. */
void footprints_switch(Footprints *footprints, bool begins_block);

/* Call this before the access or the release is passed to causality.h. */
void footprints_add(Footprints *footprints, const ScheduledThread *self, ThreadClock *clock,
                    Location *location, FootprintKind kind);

/* Call this before causality_forget, with the same function. */
void footprints_forget(Footprints *footprints, bool (*is_gone)(const void *address));

/* Call this between state_begin and state_end. */
void footprints_hash(const Footprints *footprints, StateHasher *hasher);

#endif
