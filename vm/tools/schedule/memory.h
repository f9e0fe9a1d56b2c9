/* memory.h: weak memory: what x86 and Arm processors, and a JIT, may do to the order of a thread's
 * reads and writes. The top of run.h defines probe and Scheduler.
 *
 * Under *sequential consistency* (sc), every thread sees each write at once. The other two models
 * allow these reorderings as well, and a Scheduler chooses which of them happen:
 *
 *   x86  A write may wait in its thread's *store buffer*, where only that thread sees it, until it
 *        *drains* into memory. Writes drain in order. A *fence* drains them all: see
 *        memory_is_fence for what counts as one. `volatile` changes nothing.
 *   Arm  Writes may also drain out of order, but each variable keeps its order, and a *release*
 *        waits for all earlier writes. And a read may be *stale*: it may give a value that has been
 *        overwritten, unless the thread has seen a later one. After an *acquire*, nothing is stale
 *        that was overwritten before the value that it read; after a fence, nothing at all.
 *        A volatile write, a lock's exit and the store of a reference are releases. A volatile read
 *        is an acquire, and so is the read of a reference, for the objects that it leads to.
 *   both A JIT may *hoist* a plain read out of a loop (flow.h), which then keeps using one value.
 *
 * The heap and the statics hold what has drained. Just before a thread's instruction, we write into
 * them whatever only that thread would see, and just after it we take that out again. So the
 * interpreter knows nothing of weak memory.
 */
#ifndef VM_TOOLS_SCHEDULE_MEMORY_H
#define VM_TOOLS_SCHEDULE_MEMORY_H

#include "vm/tools/schedule/flow.h"
#include "vm/tools/schedule/scheduled_thread.h"

#define MOST_PENDING_WRITES 64u /* In all the buffers. One more makes an old one drain. */
#define MOST_OLD_VALUES     64u /* One more makes the oldest unreadable. */
#define MOST_HOISTED_READS  4u
#define MOST_REORDERINGS    (MOST_PENDING_WRITES + MOST_OLD_VALUES + 1) /* To choose from. */

/* A token stores these numbers. */
typedef enum { MEMORY_SC, MEMORY_X86, MEMORY_ARM, MEMORY_MODEL_COUNT } MemoryModel;

extern const char *const memory_model_names[MEMORY_MODEL_COUNT];

/* A variable, and a value that it has for some threads. */
typedef struct {
    Target target;
    const Type *type;
    int64_t value;
} HeldValue;

/* An entry of a store buffer. If it has no type, it is a lock's exit, and its target is the lock's
 * header. The lock is free already, but whoever takes it next makes this entry drain first. */
typedef struct {
    HeldValue held;
    StepId by;
    const Op *site;  /* The program's line that wrote it, or NULL. */
    int64_t covered; /* During its thread's instruction: memory's own value, to be put back. */
    bool is_delayed; /* If not, it waits only for earlier writes, and drains as soon as it may. */
    bool is_release;
    bool keeps_old_value; /* On Arm, other threads may still read the value that it replaces. */
} PendingWrite;

/* On Arm: a write that has drained, with the value that it replaced. */
typedef struct {
    HeldValue held;
    StepId by;
    bool is_kept;     /* If not, nobody may read it, and it only records when the write came. */
    uint64_t readers; /* A bit for the id of each thread that may still read the old value. */
} OldValue;

/* The value that a thread uses in place of reading the variable, until it leaves the loop. */
typedef struct {
    HeldValue held;
    uint32_t thread;
    Loop loop;
    ptrdiff_t frame; /* The slot at which the loop's frame starts. */
} HoistedRead;

/* The caller sets `model`, and zeroes the rest. Each array has its oldest entry first. */
typedef struct {
    MemoryModel model;
    uint32_t pending_count, old_count, hoisted_count;
    PendingWrite pending[MOST_PENDING_WRITES];
    OldValue old[MOST_OLD_VALUES];
    HoistedRead hoisted[MOST_HOISTED_READS];

    /* In this run or an earlier one, a write has drained or a value has become unreadable only for
     * lack of room. */
    bool has_reached_limit;

    /* About the instruction that is about to begin, or is under way */
    struct MemoryStep {
        uint32_t thread;    /* From memory_begin_step to memory_end_step; otherwise 0. */
        bool is_buffered;   /* It writes, and has the newest entry of `pending`. */
        uint32_t reordered; /* A bit for each ReorderingKind that applies to it. */
        StepId stale_write; /* With REORDER_STALE: the write whose old value it reads. */
        bool is_fence;
        bool is_out_of_date; /* It reads, and misses a write that another thread has made. */
        HeldValue covered;   /* Memory's value, if a stale or hoisted one is in its place. */
    } step;

    /* Called as each write drains that has had to wait; or NULL. */
    void (*on_drain)(void *context, const PendingWrite *write);
    void *context;
} Memory;

/* Call this before each run. */
void memory_reset(Memory *memory);

/* Whether the thread's action is a full fence: Thread.MemoryBarrier, Interlocked, entering a lock,
 * waiting, sleeping, and starting, joining or ending a thread. So is a volatile access inside the
 * class library, whose own algorithms are not being tested. */
bool memory_is_fence(const ScheduledThread *thread);

/* Whether the thread's action is an access that some model could reorder. */
bool memory_may_reorder(const ScheduledThread *thread);

/* `thread` is an id. The first says whether its store buffer has anything in it. */
bool memory_has_pending(const Memory *memory, uint32_t thread);
bool memory_may_read_old(const OldValue *old, uint32_t thread);

/* These two are for a thread that is about to begin an instruction. The first lists the reorderings
 * that are possible, drains first, and returns how many; it leaves out REORDER_KEEP, which any
 * write can have. The second makes one happen, or returns false if it cannot. */
uint32_t memory_list_reorderings(const Memory *memory, const ScheduledThread *self,
                                 Reordering list[static MOST_REORDERINGS]);
bool memory_reorder(Memory *memory, const ScheduledThread *self, Reordering reordering);

/* Call memory_begin_step just before each instruction, once `self->steps` counts it, and
 * memory_end_step at the thread's next probe. If the thread blocks or ends in between, call
 * memory_block then. */
void memory_begin_step(Memory *memory, ScheduledThread *self);
void memory_end_step(Memory *memory, const ScheduledThread *self);
void memory_block(Memory *memory, uint32_t thread);

/* The bit of the ReorderingKind that has been chosen for the instruction under way, or 0. */
static inline uint32_t memory_step_reordering(const Memory *memory)
{
    return memory->step.reordered & ~(1u << REORDER_KEEP);
}

/* Whether that instruction is a write that will not drain at once. */
bool memory_write_waits(const Memory *memory);

#endif
