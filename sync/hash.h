/* hash.h: an object's identity hash, which competes with the thin lock for the header word.
 *
 * The hash is chosen when it is first asked for, and never changes. It goes into the header if
 * that is blank, and otherwise into a sync block.
 */
#ifndef SYNC_HASH_H
#define SYNC_HASH_H

#include "sync/thread.h"

/* Returns the hash; or 0, if it needs a sync block and none can be had. */
uint32_t hash_of(Header *header, SyncThread *self);

#endif
