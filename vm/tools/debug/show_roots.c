/* show_roots.c: the commands about roots: `!gcroot`, which says why an object is alive, and `!dso`,
 * which lists the roots on a stack. Their output follows SOS, the .NET extension of WinDbg.
 *
 * `!gcroot` searches breadth-first from the object, following references backwards. That gives each
 * object that leads to it the next step of a shortest path, so one search serves every root.
 */
#include <string.h>

#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/collection.h"
#include "vm/tools/debug/heap_command.h"
#include "vm/tools/heap/listing.h"

#define MOST_ROOTS        20u
#define STEPS_AT_EACH_END 8u /* The middle of a longer path is left out. */

/* One reference, on the list of those that refer to the same object. */
typedef struct {
    size_t holder, next;
} Edge;

/* Objects are known by their indices in the census, and lists end in CENSUS_NONE. */
typedef struct {
    Call *call;
    Census census;
    size_t target;
    bool skips_stacks;

    size_t *first_edge; /* By object. */
    MALLOC_VECTOR(Edge) edges;
    size_t holder;     /* The object whose references are being added to `edges`. */
    size_t *next_step; /* By object. CENSUS_NONE if it does not lead to the target. */

    size_t root_count;
    Buffer heading; /* The last that was written. */
} Search;

static const Object *object_at(const Search *search, size_t index)
{
    return search->census.entries.items[index].object;
}

static bool leads_to_target(const Search *search, size_t index)
{
    return index != CENSUS_NONE && search->next_step[index] != CENSUS_NONE;
}

/* Searching */

static bool add_edge(void *context, const Reference *reference)
{
    Search *search = context;
    size_t held = census_target(&search->census, reference);
    if (held != CENSUS_NONE &&
        MALLOC_VECTOR_PUSH(search->edges, (Edge){search->holder, search->first_edge[held]}))
        search->first_edge[held] = search->edges.count - 1;
    return true;
}

static void follow_edges_back(Search *search, size_t *queue)
{
    size_t count = 0;
    queue[count++] = search->next_step[search->target] = search->target;
    for (size_t done = 0; done < count && !call_is_interrupted_at(search->call, done); done++) {
        for (size_t at = search->first_edge[queue[done]]; at != CENSUS_NONE;
             at = search->edges.items[at].next) {
            size_t holder = search->edges.items[at].holder;
            if (!leads_to_target(search, holder)) {
                search->next_step[holder] = queue[done];
                queue[count++] = holder;
            }
        }
    }
}

/* Fills in `next_step`. Returns false if it is interrupted, or memory runs out. */
static bool find_paths(Search *search)
{
    size_t count = search->census.entries.count;
    search->first_edge = calloc(count, sizeof(size_t));
    search->next_step = calloc(count, sizeof(size_t));
    size_t *queue = calloc(count, sizeof *queue);
    bool has_memory = search->first_edge && search->next_step && queue;
    for (size_t i = 0; has_memory && i < count; i++)
        search->first_edge[i] = search->next_step[i] = CENSUS_NONE;
    for (size_t i = 0; has_memory && i < count && !call_is_interrupted_at(search->call, i); i++) {
        search->holder = i;
        references_in_object(object_at(search, i), add_edge, search);
        has_memory = !search->edges.failed;
    }
    if (has_memory)
        follow_edges_back(search, queue);
    free(queue);
    search->call->out->failed |= !has_memory;
    return has_memory && !search->call->is_interrupted;
}

/* Writing a path */

/* `context` is a Reference that has only its value. The first match fills in the rest. */
static bool match_reference(void *context, const Reference *reference)
{
    Reference *wanted = context;
    if (!wanted->type && reference->value.object == wanted->value.object)
        *wanted = *reference;
    return !wanted->type;
}

/* Writes ".field" or "[index]"; or nothing, for the cell that holds a captured variable. */
static void write_step(Buffer *out, const Object *holder, const Object *held)
{
    Reference step = {.value = {.object = (Object *)held}};
    references_in_object(holder, match_reference, &step);
    if (step.via == VIA_ELEMENT)
        buffer_printf(out, "[%u]", step.index);
    else if (step.via != VIA_FIELD)
        buffer_add_text(out, ".(the runtime's field)");
    else if (!step.variable->owner->is_cell)
        buffer_printf(out, ".%.*s", SPAN_ARGS(name_as_written(step.variable->name)));
}

static void write_hop(Buffer *out, const Object *object)
{
    buffer_printf(out, "          -> " ADDRESS " %s\n", AS_ADDRESS(object),
                  type_clr_full_name(object_type(object)).text);
}

/* Writes a line for each object from `first` to the target, and then the path as the source would
 * spell it. `name` is that of the root. */
static void write_path(const Search *search, size_t first, const char *name)
{
    Buffer *out = search->call->out;
    size_t length = 0;
    for (size_t at = first; at != search->target; at = search->next_step[at])
        length++;
    Buffer path = {0};
    buffer_add_text(&path, name);
    write_hop(out, object_at(search, first));
    size_t left_out =
        length > 2 * STEPS_AT_EACH_END + 1 ? length - (size_t)2 * STEPS_AT_EACH_END : 0;
    for (size_t at = first, step = 0; step < length; at = search->next_step[at], step++) {
        const Object *held = object_at(search, search->next_step[at]);
        if (step < STEPS_AT_EACH_END || step >= STEPS_AT_EACH_END + left_out) {
            write_hop(out, held);
            write_step(&path, object_at(search, at), held);
        } else if (step == STEPS_AT_EACH_END) {
            buffer_printf(out, "          ... %zu more\n", left_out);
            buffer_printf(&path, ".(%zu steps)", left_out);
        }
    }
    if (*name)
        buffer_printf(out, "        path: %s\n", buffer_text(&path));
    buffer_free(&path);
}

/* Counts a root, and returns whether there is room to show it. If so, it writes the heading, unless
 * the last root had the same. */
static bool start_root(Search *search, const char *heading, const Thread *thread)
{
    if (++search->root_count > MOST_ROOTS)
        return false;
    Buffer text = {0};
    if (thread)
        buffer_printf(&text, "Thread %" PRIx64 ":\n", thread->system_id);
    else
        buffer_printf(&text, "%s:\n", heading);
    if (strcmp(buffer_text(&text), buffer_text(&search->heading)) != 0)
        buffer_add_text(search->call->out, buffer_text(&text));
    buffer_free(&search->heading);
    search->heading = text;
    return true;
}

/* True roots: variables and operands whose type says that they are references */

static Span name_of_root(const Reference *reference)
{
    if (reference->variable && !(reference->variable->flags & VARIABLE_GENERATED))
        return name_as_written(reference->variable->name);
    return span_of(reference->via == VIA_LITERAL   ? "(a string literal)"
                   : reference->via == VIA_THREAD  ? "(the thread's own)"
                   : reference->via == VIA_RUNTIME ? "(the runtime's own)"
                                                   : "(a temporary)");
}

static void write_root(void *context, const Root *root)
{
    Search *search = context;
    Buffer *out = search->call->out;
    const Reference *reference = root->reference;
    size_t first = census_target(&search->census, reference);
    if (!leads_to_target(search, first) || (root->thread && search->skips_stacks) ||
        !start_root(search, "HandleTable", root->thread))
        return;
    Buffer name = {0};
    span_write(&name, name_of_root(reference));
    if (root->frame) {
        const Method *method = op_function(root->frame->op)->method;
        buffer_printf(out, "    " ADDRESS " " ADDRESS " %.*s [%s:%u]\n",
                      AS_ADDRESS(root->frame->slots), AS_ADDRESS(root->frame->op),
                      SPAN_ARGS(name_as_written(method->name)), method->file,
                      op_instruction(root->frame->op)->place.line);
    } else if (reference->via == VIA_STATIC) {
        buffer_printf(out, "    " ADDRESS " (static variable: %s)\n",
                      AS_ADDRESS(runtime.program.statics.items[reference->variable->index]),
                      buffer_text(&name));
    } else {
        buffer_printf(out, "    %s\n", buffer_text(&name));
    }
    write_path(search, first, buffer_text(&name));
    buffer_free(&name);
}

static void write_finalizer_roots(Search *search)
{
    for (size_t i = 0; i < search->census.entries.count; i++) {
        if (search->census.entries.items[i].is_ready && leads_to_target(search, i) &&
            start_root(search, "Finalizer Queue", NULL)) {
            buffer_add_text(search->call->out, "    (ready for its finalizer)\n");
            write_path(search, i, "");
        }
    }
}

/* Conservative roots: words that are no references, but that Boehm takes for ones */

/* If the word keeps the target alive, starts a root for it and returns the object that it points
 * to. In a stack, any address within an object counts; elsewhere, only its start or its padding. */
static size_t start_conservative_root(Search *search, int64_t word, bool is_on_stack)
{
    size_t first = census_find_around(&search->census, (const void *)(intptr_t)word);
    if (!leads_to_target(search, first))
        return CENSUS_NONE;
    uintptr_t below = AS_ADDRESS(object_at(search, first)) - (uintptr_t)word;
    bool counts = is_on_stack || below == 0 || below == OBJECT_PREFIX_BYTES;
    return counts && start_root(search, "Conservative roots", NULL) ? first : CENSUS_NONE;
}

static void write_words_in_statics(Search *search)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->statics.count; i++) {
        size_t first =
            start_conservative_root(search, cell_load(program->statics.items[i]).integer, false);
        if (first == CENSUS_NONE)
            continue;
        buffer_printf(search->call->out, "    " ADDRESS " (a number in the static variable %.*s)\n",
                      AS_ADDRESS(program->statics.items[i]),
                      SPAN_ARGS(name_as_written(program->module->statics.items[i]->name)));
        write_path(search, first, "");
    }
}

static void write_words_in_stack(Search *search, const Thread *thread)
{
    for (const Value *slot = thread->mutator.stack; slot < thread->mutator.top; slot++) {
        size_t first = start_conservative_root(search, slot->integer, true);
        if (first == CENSUS_NONE)
            continue;
        buffer_printf(search->call->out,
                      "    " ADDRESS " (a number or an old value on the stack of thread %u)\n",
                      AS_ADDRESS(slot), thread->sync.id);
        write_path(search, first, "");
    }
}

/* Boehm scans every small cell, whatever is in it; see allocate in gc/heap.c. */
static void write_words_in_object(Search *search, const Object *object)
{
    size_t size = census_size_of(object);
    if (object->table == &runtime.program.weak_table ||
        (!object->table->holds_references && size > MUTATOR_LARGEST_CELL))
        return;
    for (size_t i = 0; i < (size - OBJECT_SIZE(0)) / sizeof(Cell); i++) {
        size_t first =
            start_conservative_root(search, cell_load(&object->fields[i]).integer, false);
        if (first == CENSUS_NONE)
            continue;
        buffer_printf(search->call->out, "    " ADDRESS " (a number in the %s at " ADDRESS ")\n",
                      AS_ADDRESS(&object->fields[i]), type_clr_full_name(object_type(object)).text,
                      AS_ADDRESS(object));
        write_path(search, first, "");
    }
}

/* The target is dead, so no word that is found here can be a true reference. */
static void write_conservative_roots(Search *search)
{
    write_words_in_statics(search);
    for (uint32_t i = 0; i < thread_list_count() && !search->skips_stacks; i++)
        write_words_in_stack(search, thread_list_at(i));
    const Census *census = &search->census;
    for (size_t i = 0; i < census->entries.count && !call_is_interrupted_at(search->call, i); i++)
        if (census->entries.items[i].liveness != OBJECT_DEAD)
            write_words_in_object(search, object_at(search, i));
}

static bool is_needed_by_finalizer(const Search *search)
{
    for (size_t i = 0; i < search->census.entries.count; i++)
        if (search->census.entries.items[i].is_registered && leads_to_target(search, i))
            return true;
    return false;
}

static const char *fate_of_dead(const Search *search)
{
    if (!listing->frees)
        return "It is dead. This build is for the sanitizers, and will never free it.";
    if (search->root_count > 0)
        return "It is dead. Only a conservative root keeps it: a word that looks like an address.";
    if (listing->is_conservative && collection_has_kept(object_at(search, search->target)))
        return "It is dead, but the last collection kept it. Only a conservative root can have "
               "done\nthat, such as a word in a C stack or a register, which '!gcroot' cannot see.";
    if (is_needed_by_finalizer(search))
        return "It is dead, but a finalizer has yet to run, so the next collection will keep it "
               "for that.";
    return listing->is_conservative ? "It is dead. The next collection will free it, unless a word "
                                      "in a C stack looks like its address."
                                    : "It is dead, and the next collection will free it.";
}

static void write_roots(Search *search)
{
    Buffer *out = search->call->out;
    bool is_dead = search->census.entries.items[search->target].liveness == OBJECT_DEAD;
    census_visit_roots(write_root, search);
    write_finalizer_roots(search);
    size_t true_roots = search->root_count;
    if (is_dead && listing->is_conservative)
        write_conservative_roots(search);
    if (search->root_count > MOST_ROOTS)
        buffer_printf(out, "... and %zu more\n", search->root_count - MOST_ROOTS);
    buffer_printf(out, "Found %zu unique roots.\n", true_roots);
    if (is_dead)
        buffer_printf(out, "%s\n", fate_of_dead(search));
}

bool show_roots(Call *call)
{
    Search search = {.call = call};
    Span word = {0};
    while (!call_is_done(call)) {
        if (call_flag(call, "-nostacks"))
            search.skips_stacks = true;
        else if (!call_only_operand(call, &word))
            return false;
    }
    if (word.length == 0)
        return false;
    if (call_census(call, &search.census) &&
        (search.target = call_entry(call, &search.census, word)) != CENSUS_NONE &&
        find_paths(&search))
        write_roots(&search);
    census_free(&search.census);
    free(search.first_edge);
    free(search.next_step);
    MALLOC_VECTOR_FREE(search.edges);
    buffer_free(&search.heading);
    return true;
}

/* !dso */

typedef struct {
    Buffer *out;
    const Frame *frame;
} StackListing;

/* A Reference does not say where an operand is, so this looks for it from the top of the frame. */
static const Value *slot_of(const Frame *frame, const Reference *reference)
{
    if (reference->variable)
        return &frame->slots[reference->variable->index];
    const Value *slot = frame->top - 1;
    while (slot > frame->slots && slot->object != reference->value.object)
        slot--;
    return slot;
}

static bool write_stack_object(void *context, const Reference *reference)
{
    const StackListing *stack = context;
    const Object *object = reference->value.object;
    if (!object || !type_is_reference(reference->type) || reference->type->is_struct)
        return true;
    buffer_printf(stack->out, ADDRESS " " ADDRESS " %s",
                  AS_ADDRESS(slot_of(stack->frame, reference)), AS_ADDRESS(object),
                  type_clr_full_name(object_type(object)).text);
    if (reference->via == VIA_LOCAL)
        buffer_printf(stack->out, " (%.*s)", SPAN_ARGS(name_of_root(reference)));
    buffer_add_char(stack->out, '\n');
    return true;
}

bool show_stack_objects(Call *call)
{
    if (!call_is_done(call))
        return false;
    const Thread *thread = call_thread(call);
    if (!thread)
        return true;
    buffer_printf(call->out, "OS Thread Id: 0x%" PRIx64 " (%u)\n%16s %16s Name\n",
                  thread->system_id, debugger_number_of(thread->sync.id), "SP/REG", "Object");
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        references_in_frame(&frame, write_stack_object, &(StackListing){call->out, &frame});
    return true;
}
