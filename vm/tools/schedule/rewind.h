/* rewind.h: putting the runtime back as it was after loading, to run one program many times. */
#ifndef VM_TOOLS_SCHEDULE_REWIND_H
#define VM_TOOLS_SCHEDULE_REWIND_H

/* Does runtime_finish, and then puts everything back as it was after runtime_open, for another run
 * of the same program. It needs the deterministic host (sync/host.h), which runs one thread at a
 * time. */
void runtime_rewind(void);

#endif
