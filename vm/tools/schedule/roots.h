/* roots.h: tells the precise collector (vm/tools/heap/mark_sweep.h) what a scheduled run still
 * uses.
 *
 * `explore` counts two states as one if they differ only in garbage. So under it, and in a replay
 * of what it found, only GC.Collect may clear a weak reference or start a finalizer.
 */
#ifndef VM_TOOLS_SCHEDULE_ROOTS_H
#define VM_TOOLS_SCHEDULE_ROOTS_H

#include "vm/tools/heap/mark_sweep.h"

/* For RuntimeOptions.precise_collector. mark_sweep.h describes `torture_interval`. */
const Collector *roots_collector(uint32_t torture_interval);

#endif
