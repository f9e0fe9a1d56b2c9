/* copy.c: the loop that copies elements, with a call of the observer before each access. Only one
 * thread runs at a time, so it needs no atomics. roots.c keeps the objects of a CopyStep alive. */
#include "vm/tools/schedule/copy.h"

#include <string.h>

#include "vm/tools/schedule/run.h"

/* Other threads may run meanwhile. Returns false if this one must end. */
static bool probe(Thread *self, CopyStep step)
{
    ScheduledThread *scheduled = fiber_running()->data;
    scheduled->copy = step;
    bool may_go_on = runtime.options.observer(self, op_instruction(self->ip));
    scheduled->copy = (CopyStep){0};
    return may_go_on;
}

bool copy_in_steps(Thread *self, ElementCopy copy)
{
    for (int64_t done = 0; done < copy.count; done++) {
        int64_t i = copy.to <= copy.from ? done : copy.count - 1 - done;
        Action read = action_on_element(ACTION_READ, copy.source, copy.from + i);
        Action write = action_on_element(ACTION_WRITE, copy.target, copy.to + i);
        if (!probe(self, (CopyStep){read, .target = copy.target}))
            return false;
        Value bytes;
        memcpy(&bytes, read.target.address, read.target.size);
        if (!copy.is_target_new &&
            !probe(self, (CopyStep){write, copy.target, target_load(read.target)}))
            return false;
        memcpy(write.target.address, &bytes, write.target.size);
    }
    return true;
}
