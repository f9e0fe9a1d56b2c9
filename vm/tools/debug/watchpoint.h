/* watchpoint.h: *watchpoints*, which `ba` sets: breakpoints on a change to a field, a static, an
 * array's element or a header. They share their numbers with the breakpoints of breakpoint.c.
 *
 * No hardware is involved. Before each instruction, a thread compares each watched place with the
 * value last seen there. To know who made a change, and to see each change by itself, the threads
 * take turns at the instructions that can write: the one whose turn it is, the *writer*, keeps it
 * until its next instruction, or until it blocks.
 *
 * A watchpoint does not keep its object alive. All but watchpoint_listen and watchpoint_any_is_set
 * need the thread list locked.
 */
#ifndef VM_TOOLS_DEBUG_WATCHPOINT_H
#define VM_TOOLS_DEBUG_WATCHPOINT_H

#include "vm/tools/debug/command.h"

/* Starts to listen for collections, which may free a watched object. With real threads, call it
 * before any of them starts; see log_listener. */
void watchpoint_listen(void);

/* The table. It changes only while every thread is stopped. */

bool watchpoint_any_is_set(void);
bool watchpoint_is_set(int number);
/* Writes its line for `bl`. */
void watchpoint_write(Buffer *out, int number);
/* Does nothing if it is not set. */
void watchpoint_clear(int number);

/* Running */

/* Whether a watched place has changed, and the instruction that changed it is over or has blocked.
 * `self` is the thread that is asking between two instructions, or NULL for the debugger. */
bool watchpoint_has_triggered(const Thread *self);
/* Call this just before the thread runs the instruction. Returns false if it must wait its turn. */
bool watchpoint_take_turn(const Thread *self, const Instruction *instruction);
/* Takes the present values as seen, and describes each change unless `out` is NULL. No thread may
 * be running but the caller. Returns the id of the thread that made a change, or 0. */
uint32_t watchpoint_accept_changes(Buffer *out);

/* Call this both before and after a deterministic run is restarted. Each watchpoint then waits for
 * the new run to make its object again. */
void watchpoint_restart(void);

#endif
