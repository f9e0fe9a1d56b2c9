/* command.h: what a debugger command is given, and the commands that there are.
 *
 * A command runs with the thread list locked, every thread safe, and no collection under way.
 */
#ifndef VM_TOOLS_DEBUG_COMMAND_H
#define VM_TOOLS_DEBUG_COMMAND_H

#include <inttypes.h>

#include "vm/inspect/frame.h"
#include "vm/inspect/report.h"
#include "vm/tools/debug/debugger.h"

/* How the program is to run once the command has returned. */
typedef enum {
    RUN_NOT,
    RUN_FREELY,
    RUN_ONE_INSTRUCTION,
    RUN_ONE_LINE,
    RUN_TO_CALLER,
    RUN_AGAIN, /* From the start, as far as Call.moment. */
} RunMode;

typedef struct {
    Debugger *debugger;
    Buffer *out;
    Span rest; /* The part of the line that has not been read yet. */
    RunMode run;
    uint64_t moment;
} Call;

/* A command returns false if it was used wrongly, and its usage is then shown. Any other failure
 * it explains itself. */
typedef bool Command(Call *call);

/* commands.c */
void command_dispatch(Call *call);

/* operands.c. Each takes what it reads from call->rest. */
Span call_word(Call *call); /* Empty at the end of the line. */
bool call_is_done(const Call *call);
bool call_flag(Call *call, const char *flag); /* Takes the next word only if it is this one. */
bool parse_hex(Span word, uint64_t *number);
bool parse_decimal(Span word, uint32_t *number);
bool call_can_step(Call *call); /* If not, it says why. */

/* lookup.c. On failure, these say why. An address is a number, or a name such as `gate` or
 * `bank.vaults[1]`; then perhaps an offset. */
bool call_address(Call *call, Span word, uintptr_t *address);
const Object *call_object(Call *call, const Report *report, Span word);
const Method *call_method(Call *call, Span name); /* `Work` will do for `Program.Work`. */
Thread *call_thread(Call *call);                  /* The current one. */

/* Addresses are shown as WinDbg shows them. */
#define ADDRESS        "%016" PRIxPTR
#define AS_ADDRESS(at) ((uintptr_t)(at))

/* WinDbg numbers threads from 0, and the CLR's ids start at 1. */
static inline uint32_t debugger_number_of(uint32_t id)
{
    return id - 1;
}

Command show_threads, show_thread_list, show_managed_stack, show_native_stack,
    show_native_stack_with_arguments;                      /* show_threads.c */
Command show_sync_blocks, show_cycles, show_locks;         /* show_locks.c */
Command show_handle;                                       /* show_handles.c */
Command show_header;                                       /* show_header.c */
Command show_object, show_heap, show_words, show_pointers; /* show_heap.c */
Command show_code;                                         /* show_code.c */
Command breakpoint_set, breakpoint_list, breakpoint_clear; /* breakpoint.c */

/* The instruction that the thread is at, its operand stack, and what it waits for. */
void show_place(Buffer *out, const Thread *thread);

/* breakpoint.c: the number of the one at this instruction, or -1. */
int breakpoint_at(const Instruction *instruction);
void breakpoint_clear_all(void);

/* control.c. The thread list must be locked, and the debugger must have stopped the world. */
void control_run(Call *call);
void control_let_go(const Debugger *debugger);

#endif
