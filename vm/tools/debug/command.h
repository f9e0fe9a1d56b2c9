/* command.h: the interface of a debugger command, the helpers that it can use, and the commands.
 *
 * A command runs with the thread list locked, every managed thread stopped at a safepoint, and no
 * collection under way. So it may read any thread or object. debugger.h says how to add one.
 */
#ifndef VM_TOOLS_DEBUG_COMMAND_H
#define VM_TOOLS_DEBUG_COMMAND_H

#include <inttypes.h>

#include "vm/inspect/frame.h"
#include "vm/inspect/report.h"
#include "vm/tools/debug/debugger.h"

/* How the program is to run once the command has returned. */
typedef enum {
    RUN_NONE,            /* It stays stopped. */
    RUN_FREELY,          /* g */
    RUN_ONE_INSTRUCTION, /* t */
    RUN_ONE_LINE,        /* p */
    RUN_TO_CALLER,       /* gu */
    RUN_FROM_START,      /* t- and !next: it restarts, and runs as far as Call.moment. */
    RUN_BACK_ONE_LINE,   /* p- */
    RUN_BACK_TO_STOP,    /* g- */
} RunMode;

/* One use of a command: its operands, its output, and what is to happen next. */
typedef struct {
    Debugger *debugger;
    Buffer *out;         /* The command appends whole lines to this. */
    Span rest;           /* The operands that have not been read yet. */
    RunMode run;         /* A command sets this to make the program run. */
    uint64_t moment;     /* For RUN_FROM_START: how many instructions to run, over all threads. */
    bool skips_library;  /* For t and t-: do not end inside the class library. */
    bool is_interrupted; /* See call_is_interrupted. */
} Call;

/* A command returns false if its operands have the wrong form, and the dispatcher then shows its
 * usage. After any other failure, it writes a message to call->out and returns true. */
typedef bool Command(Call *call);

/* commands.c: takes a command's name from call->rest, and runs that command. */
void command_dispatch(Call *call);

/* operands.c */

/* Takes the next word from call->rest. The result is empty if there are no more. */
Span call_word(Call *call);
/* Whether every operand has been read. */
bool call_is_done(const Call *call);
/* Takes the next word only if it is `flag`, in either case, and returns whether it was. */
bool call_flag(Call *call, const char *flag);
/* These return false unless the whole word is a number. Hex may start with "0x". */
bool parse_hex(Span word, uint64_t *number);
bool parse_decimal(Span word, uint32_t *number);
/* Whether the program was started so that it can be stepped. If not, this writes a message. */
bool call_can_step(Call *call);
/* Whether the user has pressed Ctrl-C during this command. The rest of its line is then dropped. */
bool call_is_interrupted(Call *call);

/* lookup.c. On failure, the next four write a message, and return false, NULL or nothing. */

/* An address is a hex number, or a path from a variable such as `gate` or `bank.vaults[1]`. Hex
 * offsets may follow, as in `gate-4`. */
bool call_address(Call *call, Span word, uintptr_t *address);
/* Like call_address, but the address must be that of an object, which may be a dead one. */
const Object *call_object(Call *call, const Report *report, Span word);
/* Finds every overload of a method, and every copy of a generic one. The class may be left out if
 * that is not ambiguous: `Work` finds `Program.Work`. The caller frees the result. */
typedef MALLOC_VECTOR(const Method *) FoundMethods;
FoundMethods call_methods(Call *call, Span name);
/* The debugger's current thread. */
Thread *call_thread(Call *call);

/* Where a value is kept. */
typedef struct {
    const Object *owner; /* The object that it is in, or NULL. */
    const void *address;
    size_t size;
    const Type *type; /* NULL for a header. */
} Storage;

/* Whether the path leads to a variable; it writes no message. A local has no address, unless a
 * closure has captured it. The path must not end in an index. */
bool call_variable(const Call *call, Span path, Storage *storage);

/* The array in an object that has just one, as a List has; or else the object itself. */
const Object *lookup_array_in(const Object *object);

/* storage.c */

/* Finds a field, a static, an element or a header, by its name or its address. The word must not
 * be empty. On failure, this writes a message. */
bool call_storage(Call *call, const Report *report, Span word, Storage *at);
/* All zeroes if the object is NULL. */
Storage storage_of_field(const Object *object, const Variable *field);

/* lookup.c: a name as the source declares it, with no type arguments or suffix: "Box.Get" for
 * "Box<int>.Get$2". */
typedef struct {
    char text[NAME_MAX_BYTES + 1];
} DeclaredName;

DeclaredName declared_name(const char *name);

/* A printf format that shows an address as WinDbg does, and the cast for its argument. */
#define ADDRESS        "%016" PRIxPTR
#define AS_ADDRESS(at) ((uintptr_t)(at))

/* How deep the thread's innermost frame is. An offset stays valid when the stack moves. */
static inline ptrdiff_t debugger_frame_offset(const Thread *thread)
{
    return thread->fp - thread->mutator.stack;
}

/* WinDbg numbers threads from 0, and the CLR's ids start at 1. */
static inline uint32_t debugger_number_of(uint32_t id)
{
    return id - 1;
}

/* The commands. The table in commands.c says what each one does. */
Command show_threads, show_thread_list, show_managed_stack, show_native_stack,
    show_native_stack_with_arguments;                                   /* show_threads.c */
Command show_sync_blocks, show_cycles, show_locks;                      /* show_locks.c */
Command show_async_methods;                                             /* show_async.c */
Command show_thread_pool;                                               /* show_pool.c */
Command show_handle;                                                    /* show_handles.c */
Command show_header;                                                    /* show_header.c */
Command show_object, show_array, show_exception;                        /* show_object.c */
Command show_heap, show_object_size, show_heap_sizes, show_finalizable; /* show_heap.c */
Command show_roots, show_stack_objects;                                 /* show_roots.c */
Command show_method_table;                                              /* show_type.c */
Command show_words, show_pointers;                                      /* show_memory.c */
Command show_code;                                                      /* show_code.c */
Command breakpoint_set, breakpoint_list, breakpoint_clear;              /* breakpoint.c */

Command watchpoint_set;                                 /* watchpoint.c */
Command show_locals;                                    /* show_locals.c */
Command show_analysis;                                  /* show_analysis.c */
Command log_file_open, log_file_append, log_file_close; /* log_file.c */

/* log_file.c: these add to the file that `.logopen` has opened, and close it; if there is one. */
void log_file_write(Debugger *debugger, Span text);
void log_file_drop(Debugger *debugger);

/* show_code.c: writes the thread's next instruction, its operand stack, and what it waits for. */
void show_place(Buffer *out, const Thread *thread);

/* breakpoint.c: returns the number of the breakpoint at this instruction, or -1. */
int breakpoint_at(const Instruction *instruction);
void breakpoint_clear_all(void);
#define MOST_BREAKPOINTS 32 /* With the watchpoints. */
/* The lowest number that no breakpoint or watchpoint has; or -1, with a message. */
int breakpoint_unused_number(Buffer *out);
/* The method's first instruction that has a line. An async method's body starts with code that has
 * none, and that runs again each time that the method is resumed. */
const Instruction *breakpoint_start_of(const Method *method);

/* control.c. The thread list must be locked, and the debugger must have stopped the world. */

/* Runs the program as call->run says, until it stops again, and then writes why and where. */
void control_run(Call *call);
/* Ends the debugger's control: drops its step and breakpoints, and releases the threads that it
 * holds. It does nothing if another debugger is in control. */
void control_release(const Debugger *debugger);

/* debugger.c: stopping and resuming the world (vm/threads/safepoint.h), with the thread list
 * locked. The debugger's own thread is not a managed one, so Debugger.tool_thread stands for it: a
 * Thread that has only its `resume` event, and is not in the list. */
void debugger_stop_world(Debugger *debugger);
void debugger_resume_world(Debugger *debugger);

#endif
