/* roots.h: tells the precise collector (vm/tools/heap/mark_sweep.h) what a scheduled run still
 * uses.
 *
 * A search takes two states for the same if they differ only in garbage. So there, and in a replay
 * of what it found, the program can notice only the collections that it asks for with GC.Collect.
 */
#ifndef VM_TOOLS_SCHEDULE_ROOTS_H
#define VM_TOOLS_SCHEDULE_ROOTS_H

#include "vm/tools/heap/mark_sweep.h"

/* For RuntimeOptions.precise_collector. A Tracer describes `torture_interval`. */
const Collector *roots_collector(uint32_t torture_interval);

#endif
