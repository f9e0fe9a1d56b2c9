/* roots.h: tells the precise collector (gc/collector_mark_sweep.h) what a scheduled run still uses.
 *
 * A search takes two states for the same if they differ only in garbage. So there, and in a replay
 * of what it found, the program can notice only the collections that it asks for with GC.Collect.
 */
#ifndef VM_TOOLS_SCHEDULE_ROOTS_H
#define VM_TOOLS_SCHEDULE_ROOTS_H

#include "gc/collector_mark_sweep.h"

/* For RuntimeOptions.tracer. Its torture_interval comes from SYNCVM_TORTURE, in the environment. */
const Tracer *roots_tracer(void);

#endif
