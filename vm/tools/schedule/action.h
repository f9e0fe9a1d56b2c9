/* action.h: what an instruction that is about to run would mean to the other threads.
 *
 * Most instructions touch only their own thread's stack, so a switch just before one gives the same
 * result as a switch just after. A Scheduler (run.h) uses Actions to find the ones that matter.
 */
#ifndef VM_TOOLS_SCHEDULE_ACTION_H
#define VM_TOOLS_SCHEDULE_ACTION_H

#include "vm/services/services.h"

typedef enum {
    ACTION_NONE, /* No other thread can see it. */
    ACTION_READ,
    ACTION_WRITE,
    ACTION_UPDATE,        /* An interlocked operation that writes. */
    ACTION_FENCE,         /* Thread.MemoryBarrier. */
    ACTION_RUNTIME_STATE, /* It uses, say, the next thread id, a thread's name or a hash code. */
    ACTION_ENTER,         /* Monitor.Enter or TryEnter. */
    ACTION_MONITOR,       /* Monitor.Exit, Wait, Pulse or PulseAll. */
    ACTION_JOIN,          /* Thread.Join or IsAlive. */
    ACTION_START,
    ACTION_INTERRUPT,
    ACTION_YIELD, /* It offers the CPU to another thread, but does not block. */
    ACTION_SLEEP,
    ACTION_CLOCK,     /* It reads the clock. */
    ACTION_INPUT,     /* It reads the console. */
    ACTION_COLLECTOR, /* It relies on objects being collected, as a weak reference does. */
    ACTION_IDENTITY,  /* It asks which thread it is. */
    ACTION_HINT,      /* The class library says what the thread's next steps are for. */
    ACTION_ASSERT,    /* An assertion that is about to fail. */
    ACTION_END,       /* The thread's last instruction. */
    ACTION_OTHER,     /* Anything else that concerns threads or locks. */
} ActionKind;

/* What the class library tells `explore` of a thread's next steps. Its Hint.cs has the same list,
 * and vm/tools/explore/hints.h says how the search uses them. */
typedef enum {
    HINT_NONE,
    HINT_QUEUES, /* It is queueing a job for the pool, or is the new worker for that job. */
    HINT_RESTS,  /* This worker has finished a job. Its next lock is the pool's, to get another. */
    HINT_AWAITS, /* It will block if its next volatile read gives less than the hint's value. */
    HINT_TELLS_WORKERS_APART, /* The program might notice which worker runs a job. */
    HINT_COUNTS_WORKERS,      /* It might notice how many workers there are. */
} Hint;

typedef struct {
    ActionKind kind;
    bool is_volatile; /* The access is volatile or interlocked. */
    /* Its result depends on the state that another thread or a lock is in just then, as
     * with TryEnter, a timed Join or IsAlive. */
    bool polls;
    bool sees_waits;  /* It can even tell whether a thread is blocked, as an interrupt can. */
    bool times_wait;  /* It reads the clock only to work out how long a wait may last. */
    bool is_internal; /* The variable is one that a compiler made, and has VARIABLE_INTERNAL. */
    bool is_indirect; /* The access goes through a ref, so `container` is not known. */
    Target target;    /* The variable that is accessed, or an address for the runtime's state. */
    const Type *type; /* The type of that variable. */
    const Object *container; /* The object that the variable is part of, if any. */
    Object *object;          /* The object that is locked, or the other Thread. */
} Action;

/* A plain read or write of one element; or ACTION_NONE, if there is no such element. */
Action action_on_element(ActionKind kind, const Object *array, int64_t index);

/* The thread must be just before the instruction, with the operands on its stack. An instruction
 * that is about to throw, for a null, a bad index or an element's type, gives ACTION_NONE. */
Action action_of(const Thread *thread, const Instruction *instruction);

/* A quick test, which spares most instructions the call of action_of: those that only use the stack
 * and the locals, compute or jump. */
static inline bool action_is_impossible(Opcode opcode)
{
    return opcode <= OP_INC || (opcode >= OP_ADD && opcode <= OP_BRFALSE);
}

static inline bool action_is_access(const Action *action)
{
    return action->kind >= ACTION_READ && action->kind <= ACTION_UPDATE;
}

/* Whether it uses the monitor of `object`. */
static inline bool action_is_on_lock(const Action *action)
{
    return action->kind == ACTION_ENTER || action->kind == ACTION_MONITOR;
}

#endif
