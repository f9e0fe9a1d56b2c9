/* bounded_walk.c: a breadth-first search of the heap that has a budget of *looks*: each reference,
 * frame or thread that it reads costs one.
 *
 * Other threads are running, so it must not mark objects in their headers as a full walk does. It
 * may therefore meet an object many times, and only the budget ends a cycle.
 */
#include "vm/tools/trace/bounded_walk.h"

#include "vm/state/program.h"
#include "vm/state/thread_list.h"

typedef struct {
    HeapWalk walk; /* First, so that its address is the Search's. */
    const Object *wanted;
    size_t looks_left;
    size_t done; /* How many of the reached objects have had their turn in visit_queue. */
} Search;

static bool is_over(const Search *search)
{
    size_t count = heap_walk_count(&search->walk);
    return search->looks_left == 0 ||
           (count > 0 && heap_walk_object(&search->walk, count - 1) == search->wanted);
}

static bool spend_look(HeapWalk *walk)
{
    Search *search = (Search *)walk;
    if (is_over(search))
        return false;
    search->looks_left--;
    return true;
}

static void visit_queue(Search *search)
{
    for (; search->done < heap_walk_count(&search->walk); search->done++)
        if (!is_over(search))
            heap_walk_add_fields(&search->walk, search->done);
}

/* Only frames that keep still may be read: our own, those of a blocked thread, and under the
 * deterministic host, where one thread runs at a time, everyone's. */
static void visit_threads(HeapWalk *walk, const Thread *self, FramePass pass)
{
    for (uint32_t i = 0; i < thread_list_count() && spend_look(walk); i++) {
        const Thread *thread = thread_list_at(i);
        if (thread != self && !thread->wait && !host.is_deterministic)
            continue;
        for (Frame frame = frame_innermost(thread); frame_exists(&frame) && spend_look(walk);
             frame_to_caller(&frame))
            heap_walk_add_frame(walk, &frame, pass);
    }
}

HeapWalk bounded_walk(const Thread *self, const Object *wanted, size_t looks)
{
    Search search = {.walk.may_read = spend_look, .wanted = wanted, .looks_left = looks};
    if (object_type(wanted)->kind == TYPE_STRING)
        heap_walk_add_literals(&search.walk);
    heap_walk_add_statics(&search.walk, false);
    visit_queue(&search);

    for (FramePass pass = OWN_LOCALS; pass <= OWN_PARAMETERS; pass++) {
        search.looks_left = looks;
        visit_threads(&search.walk, self, pass);
        visit_queue(&search);
    }

    search.looks_left = looks;
    heap_walk_add_statics(&search.walk, true);
    visit_queue(&search);
    return search.walk;
}
