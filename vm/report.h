/* report.h: explaining a deadlock: who holds what, and who waits where, for what.
 *
 * The roster must be locked, and every other thread safe.
 */
#ifndef VM_REPORT_H
#define VM_REPORT_H

#include "vm/thread.h"

/* Describes every thread. */
void report_deadlock(Buffer *out);

/* Describes the circle of lock waits that this thread is in. */
void report_cycle(Buffer *out, const Thread *member);

#endif
