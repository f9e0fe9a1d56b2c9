/* header_watch.h: finds which objects' header words change during a step.
 *
 * For both calls, the thread list must be locked and every thread stopped at a safepoint.
 */
#ifndef VM_TOOLS_DEBUG_HEADER_WATCH_H
#define VM_TOOLS_DEBUG_HEADER_WATCH_H

#include <stdint.h>

#include "bytecode/support/buffer.h"
#include "bytecode/support/malloc_vector.h"

typedef struct {
    /* The object's. It is only compared, since the object may die meanwhile. It comes first, for
     * compare_addresses. */
    uintptr_t address;
    uint32_t word;
} SavedHeader;

typedef struct {
    MALLOC_VECTOR(SavedHeader) saved; /* Sorted by address. */
} HeaderWatch;

/* Saves the header of every object that the program can reach. */
HeaderWatch header_watch_start(void);

/* Writes a line for each header that has changed, up to a limit, and frees the watch. Unless
 * `with_library`, it leaves out the objects that only the class library has a name for. */
void header_watch_finish(HeaderWatch *watch, Buffer *out, bool with_library);

#endif
