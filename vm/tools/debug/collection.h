/* collection.h: running a collection, and saying what it did: what died, what waits for its
 * finalizer, which sync blocks were freed, and what only a *conservative root* has kept: a word
 * that is no reference, but looks to Boehm like one.
 *
 * The REPL does this for each GC.Collect, and the debugger for one that a step runs. Both set
 * Runtime.collect, so the thread list is locked and the world is stopped.
 */
#ifndef VM_TOOLS_DEBUG_COLLECTION_H
#define VM_TOOLS_DEBUG_COLLECTION_H

#include "bytecode/support/buffer.h"
#include "vm/state/thread.h"

/* What is to be said about the collections of one line or one step. All zeroes is an empty one. */
typedef struct {
    Buffer text;
    size_t count; /* Only the first few are described, since a loop may collect without end. */
} CollectionReport;

/* Whether this thread is at a `collect` instruction. Only such a collection is worth describing:
 * the runtime also collects when memory is short, but at moments that vary from run to run. */
bool collection_is_asked_for(const Thread *self);

/* Calls heap_collect, and adds indented lines to the report. */
void collection_run(CollectionReport *report);

/* Writes the report, and empties it. */
void collection_write(Buffer *out, CollectionReport *report);

/* Whether the latest collection was described, and kept this object though no root led to it. */
bool collection_has_kept(const Object *object);

#endif
