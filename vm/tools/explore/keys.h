/* keys.h: the two hashes by which the search knows a state that it has been in before.
 *
 * The *history key* is made of what each thread has observed (vm/tools/schedule/causality.h). It
 * costs next to nothing, but matches only a run that has had the same steps, with independent ones
 * in another order. The *state key* hashes the state itself (vm/tools/schedule/state.h), so it also
 * matches when threads have taken a lock in another order, or have gone round a loop.
 *
 * Choice points with equal keys have the same candidates, and the same futures.
 */
#ifndef VM_TOOLS_EXPLORE_KEYS_H
#define VM_TOOLS_EXPLORE_KEYS_H

#include "vm/tools/explore/candidates.h"

/* It says nothing of what weak memory has reordered, so it is only for sequential consistency. */
uint64_t key_of_history(const Conflicts *conflicts);

/* Returns 0 if the state is too large. `extra` is anything else that is to tell states apart. */
uint64_t key_of_state(const Conflicts *conflicts, const ChoicePoint *point, uint64_t extra);

#endif
