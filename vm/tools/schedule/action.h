/* action.h: what an instruction that is about to run would mean to other threads. */
#ifndef VM_TOOLS_SCHEDULE_ACTION_H
#define VM_TOOLS_SCHEDULE_ACTION_H

#include "vm/services/services.h"

typedef enum {
    ACTION_NONE, /* Nothing: it is the thread's own business. */
    ACTION_READ,
    ACTION_WRITE,
    ACTION_UPDATE,  /* An interlocked operation that writes. */
    ACTION_DRAW,    /* It uses state of the runtime's, such as the next thread id or a name. */
    ACTION_ENTER,   /* With or without a timeout. */
    ACTION_MONITOR, /* Exit, Wait or Pulse. */
    ACTION_JOIN,    /* Or it asks whether the thread is alive. */
    ACTION_START,
    ACTION_INTERRUPT,
    ACTION_YIELD, /* It offers the CPU, but does not block. */
    ACTION_SLEEP,
    ACTION_CLOCK,
    ACTION_INPUT,
    ACTION_COLLECTOR, /* It relies on objects dying. */
    ACTION_ASSERT,
    ACTION_END,   /* The thread's last instruction. */
    ACTION_OTHER, /* Something else that concerns the threads or the locks. */
} ActionKind;

typedef struct {
    ActionKind kind;
    bool is_volatile;
    /* It can tell in what state another thread or a lock is, without waiting for either. */
    bool peeks;
    Target target;    /* The variable that is accessed, or what is drawn from. */
    const Type *type; /* That variable's. */
    Object *object;   /* The monitor, or the Thread. */
} Action;

/* The thread must be at the instruction's probe. One that is about to throw has no action. */
Action action_of(const Thread *thread, const Instruction *instruction);

static inline bool action_is_access(const Action *action)
{
    return action->kind >= ACTION_READ && action->kind <= ACTION_UPDATE;
}

#endif
