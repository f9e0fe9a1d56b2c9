/* explain_memo.h: lets an object keep its name all through one table.
 *
 * An object is named by the best path that leads to it just then. While Main runs, that may be its
 * local `permits`; once Main has returned, only the `this` of another thread. A reader would take
 * `permits.count` and `this.count` for two variables. So the *memo* keeps each name that comes from
 * a static or a local, and gives it again when only a parameter leads to the object.
 */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_MEMO_H
#define VM_TOOLS_EXPLORE_EXPLAIN_MEMO_H

#include "vm/inspect/heap_walk.h"

/* The process has one memo, which keeps names only between these two calls. */
void explain_memo_open(void);
void explain_memo_close(void);

/* Call this after each collection, since a new object may get a dead one's address. */
void explain_memo_forget_dead(void);

/* As heap_walk_write_path with PATH_BRIEF, but it uses and updates the memo. */
bool explain_memo_write_path(Buffer *out, const HeapWalk *walk, size_t index);

#endif
