/* explain_memo.c: the names that objects have had in a table. explain_memo.h says why. */
#include "vm/tools/explore/explain_memo.h"

#include "gc/collector.h"
#include "vm/state/program.h"

#define MOST_HOLDERS 4u /* How far back along a path names are kept, and looked for. */

typedef struct {
    const Object *object; /* NULL if the entry is free. */
    Buffer name;
} Entry;

static bool is_open;
static MALLOC_VECTOR(Entry) entries;

void explain_memo_open(void)
{
    is_open = true;
}

void explain_memo_close(void)
{
    for (size_t i = 0; i < entries.count; i++)
        buffer_free(&entries.items[i].name);
    MALLOC_VECTOR_FREE(entries);
    is_open = false;
}

void explain_memo_forget_dead(void)
{
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].object &&
            !collector->has_survived(object_header(entries.items[i].object)))
            entries.items[i].object = NULL;
}

static Entry *find(const Object *object)
{
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].object == object)
            return &entries.items[i];
    return NULL;
}

/* A variable may come to hold another object, so the name is taken from whichever had it before. */
static void remember(const HeapWalk *walk, size_t index)
{
    Entry entry = {.object = heap_walk_object(walk, index)};
    /* The cell of a captured local has the same name as the object in it. */
    if (object_type(entry.object)->is_cell || !heap_walk_has_source_name(walk, index))
        return;
    heap_walk_write_path(&entry.name, walk, index, PATH_BRIEF);
    for (size_t i = 0; i < entries.count; i++) {
        Entry *old = &entries.items[i];
        if (old->object == entry.object ||
            span_equals(span_in(&old->name), buffer_text(&entry.name)))
            old->object = NULL;
    }
    Entry *free_entry = find(NULL);
    if (free_entry) {
        buffer_free(&free_entry->name);
        *free_entry = entry;
    } else if (!MALLOC_VECTOR_PUSH(entries, entry)) {
        buffer_free(&entry.name);
    }
}

/* `holder` is on the path to the object at `index`, or is that object. If it has had a name, this
 * writes that and the rest of the path: `permits` and `.gate`, in place of `this.gate`. */
static bool write_from_holder(Buffer *out, const HeapWalk *walk, size_t index, size_t holder)
{
    const Entry *known = find(heap_walk_object(walk, holder));
    if (!known)
        return false;
    Buffer start = {0}, whole = {0};
    heap_walk_write_path(&start, walk, holder, PATH_BRIEF);
    heap_walk_write_path(&whole, walk, index, PATH_BRIEF);
    /* This is false if the path is written from a later point on, or with its middle left out. */
    bool is_prefix = strncmp(buffer_text(&whole), buffer_text(&start), start.length) == 0;
    if (is_prefix)
        buffer_printf(out, "%s%s", buffer_text(&known->name), buffer_text(&whole) + start.length);
    buffer_free(&start);
    buffer_free(&whole);
    return is_prefix;
}

static bool has_holder(const ReachedObject *at)
{
    return at->via == VIA_FIELD || at->via == VIA_ELEMENT;
}

static bool starts_at_parameter(const HeapWalk *walk, size_t index)
{
    const ReachedObject *at = &walk->reached.items[index];
    while (has_holder(at))
        at = &walk->reached.items[at->holder];
    return at->via == VIA_LOCAL && at->variable->index < at->method->parameter_count;
}

bool explain_memo_write_path(Buffer *out, const HeapWalk *walk, size_t index)
{
    bool needs_old_name = is_open && starts_at_parameter(walk, index);
    size_t holder = heap_walk_owner_of_gate(walk, index);
    for (uint32_t i = 0; is_open && i <= MOST_HOLDERS; i++) {
        if (!needs_old_name)
            remember(walk, holder);
        else if (write_from_holder(out, walk, index, holder))
            return true;
        if (!has_holder(&walk->reached.items[holder]))
            break;
        holder = walk->reached.items[holder].holder;
    }
    return heap_walk_write_path(out, walk, index, PATH_BRIEF);
}
