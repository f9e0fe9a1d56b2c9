/* show_heap.c: the commands that count the objects in the heap: `!dumpheap`, `!objsize`, `!eeheap`
 * and `!finalizequeue`. Their output follows SOS, the .NET extension of WinDbg. */
#include <string.h>

#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/heap_command.h"
#include "vm/tools/heap/listing.h"

/* !dumpheap */

typedef struct {
    bool only_statistics, only_addresses;
    bool only_live, only_dead, only_thin_locks;
    Span text;      /* Part of the name of the type. */
    uint64_t table; /* Or 0 for any. */
} HeapOptions;

static bool read_options(Call *call, HeapOptions *options)
{
    while (!call_is_done(call)) {
        if (call_flag(call, "-stat")) {
            options->only_statistics = true;
        } else if (call_flag(call, "-short")) {
            options->only_addresses = true;
        } else if (call_flag(call, "-live")) {
            options->only_live = true;
        } else if (call_flag(call, "-dead")) {
            options->only_dead = true;
        } else if (call_flag(call, "-thinlock")) {
            options->only_thin_locks = true;
        } else if (call_flag(call, "-mt")) {
            if (!parse_hex(call_word(call), &options->table) || !options->table)
                return false;
        } else if (!call_flag(call, "-type") || (options->text = call_word(call)).length == 0) {
            return false;
        }
    }
    return !(options->only_live && options->only_dead) &&
           !(options->only_statistics && options->only_addresses);
}

static bool holds_text(const char *name, Span text)
{
    return memmem(name, strlen(name), text.start, text.length) != NULL;
}

/* Returns, by Type.index, whether each type's name has the text in it; or NULL. */
static bool *find_types(Span text)
{
    const Module *module = runtime.program.module;
    bool *matches = calloc(module->types.count, sizeof *matches);
    for (uint32_t i = 0; matches && i < module->types.count; i++)
        matches[i] = holds_text(type_clr_full_name(module->types.items[i]).text, text) ||
                     holds_text(type_name(module->types.items[i]).text, text);
    return matches;
}

/* As in SOS, the finalizer's queue counts as a root, so what waits there is not dead. */
static bool is_wanted(const HeapOptions *options, const CensusEntry *entry)
{
    const Object *object = entry->object;
    return !(entry->liveness == OBJECT_DEAD ? options->only_live : options->only_dead) &&
           (!options->table || options->table == AS_ADDRESS(object->table)) &&
           (!options->only_thin_locks || header_thin_owner(header_load(object_header(object))));
}

static void write_row(Buffer *out, const HeapOptions *options, const Object *object)
{
    buffer_printf(out, ADDRESS, AS_ADDRESS(object));
    if (options->only_addresses) {
        buffer_add_char(out, '\n');
    } else if (options->only_thin_locks) {
        uint32_t word = header_load(object_header(object));
        const Thread *owner = thread_list_find(header_thin_owner(word));
        buffer_printf(out, " " ADDRESS " %8" PRIx64 " %9u\n", AS_ADDRESS(owner),
                      owner ? owner->system_id : 0, header_thin_entries(word) - 1);
    } else {
        buffer_printf(out, " " ADDRESS " %12zu\n", AS_ADDRESS(object->table),
                      census_size_of(object));
    }
}

static void write_objects(Call *call, const Census *census, const HeapOptions *options,
                          const bool *wanted_types)
{
    Buffer *out = call->out;
    bool has_rows = !options->only_statistics || options->only_thin_locks;
    if (options->only_thin_locks && !options->only_addresses)
        buffer_printf(out, "%16s %16s %8s Recursion\n", "Object", "Thread", "OSId");
    else if (has_rows && !options->only_addresses)
        buffer_printf(out, "%16s %16s %12s\n", "Address", "MT", "Size");
    Statistics statistics = {0};
    size_t dead_count = 0;
    for (size_t i = 0; i < census->entries.count && !call_is_interrupted_at(call, i); i++) {
        const CensusEntry *entry = &census->entries.items[i];
        if (!wanted_types[object_type(entry->object)->index] || !is_wanted(options, entry))
            continue;
        statistics_add_entry(&statistics, entry);
        dead_count += !entry->is_hidden && entry->liveness == OBJECT_DEAD;
        if (has_rows && !entry->is_hidden)
            write_row(out, options, entry->object);
    }
    if (!options->only_addresses) {
        buffer_add_text(out, "Statistics:\n");
        statistics_write(out, &statistics);
        if (dead_count > 0 && !options->only_dead)
            buffer_printf(out, "Of the objects, %zu %s dead. -live and -dead tell them apart.\n",
                          dead_count, dead_count == 1 ? "is" : "are");
    }
    statistics_free(&statistics);
}

bool show_heap(Call *call)
{
    HeapOptions options = {.text = span_of("")};
    if (!read_options(call, &options))
        return false;
    bool *wanted_types = find_types(options.text);
    call->out->failed |= !wanted_types;
    Census census;
    if (call_census(call, &census) && wanted_types)
        write_objects(call, &census, &options, wanted_types);
    census_free(&census);
    free(wanted_types);
    return true;
}

/* !objsize */

static void write_reached(Buffer *out, const Census *census, const Object *first)
{
    Statistics statistics = {0};
    for (size_t i = 0; i < census->entries.count; i++)
        if (census->entries.items[i].is_reached)
            statistics_add_entry(&statistics, &census->entries.items[i]);
    size_t bytes = statistics.total.bytes + statistics.hidden.bytes;
    buffer_printf(out, "sizeof(" ADDRESS ") = %zu (0x%zx) bytes (%s)\nStatistics:\n",
                  AS_ADDRESS(first), bytes, bytes, type_clr_full_name(object_type(first)).text);
    statistics_write(out, &statistics);
    statistics_free(&statistics);
}

bool show_object_size(Call *call)
{
    Span word = {0};
    if (!call_only_operand(call, &word) || !call_is_done(call))
        return false;
    Census census;
    size_t index = call_census(call, &census) ? call_entry(call, &census, word) : CENSUS_NONE;
    if (index != CENSUS_NONE && call_reach_from(call, &census, index))
        write_reached(call->out, &census, census.entries.items[index].object);
    census_free(&census);
    return true;
}

/* !eeheap */

static void write_sizes(Buffer *out, const Census *census)
{
    static const char *const names[] = {[OBJECT_LIVE] = "Live",
                                        [OBJECT_KEPT_FOR_FINALIZER] = "Kept for a finalizer",
                                        [OBJECT_DEAD] = "Dead"};
    Tally tallies[OBJECT_LIVE + 1] = {0};
    for (size_t i = 0; i < census->entries.count; i++) {
        const CensusEntry *entry = &census->entries.items[i];
        tallies[entry->liveness].count += !entry->is_hidden;
        tallies[entry->liveness].bytes += census_size_of(entry->object);
    }
    buffer_printf(out, "Number of GC Heaps: 1\nCollector: %s\n%-20s %8s %12s\n",
                  listing->description, "", "Count", "TotalSize");
    for (int i = OBJECT_LIVE; i >= OBJECT_DEAD; i--)
        buffer_printf(out, "%-20s %8zu %12zu\n", names[i], tallies[i].count, tallies[i].bytes);
    size_t used = collector->used_bytes();
    size_t committed = collector->heap_bytes();
    buffer_printf(out,
                  "------------------------------\n"
                  "GC Allocated Heap Size:    Size: 0x%zx (%zu) bytes.\n"
                  "GC Committed Heap Size:    Size: 0x%zx (%zu) bytes.\n"
                  "Collections:               %" PRIu64 "\n"
                  "Sync blocks in use:        %u\n",
                  used, used, committed, committed, log_count(LOG_COLLECTED), sync_table_in_use());
}

bool show_heap_sizes(Call *call)
{
    call_flag(call, "-gc"); /* SOS can also show the loader's heaps, which we do not have. */
    if (!call_is_done(call))
        return false;
    Census census;
    if (call_census(call, &census))
        write_sizes(call->out, &census);
    census_free(&census);
    return true;
}

/* !finalizequeue */

static void write_finalizable_row(Buffer *out, const CensusEntry *entry)
{
    const Object *object = entry->object;
    bool is_suppressed = header_load(object_header(object)) & HEADER_SKIP_FINALIZER;
    buffer_printf(out, ADDRESS " " ADDRESS " %-5s %s%s\n", AS_ADDRESS(object),
                  AS_ADDRESS(object->table),
                  entry->is_ready                  ? "ready"
                  : entry->liveness == OBJECT_DEAD ? "dead"
                                                   : "live",
                  type_clr_full_name(object_type(object)).text,
                  is_suppressed ? " (finalizer suppressed)" : "");
}

static void write_finalizable(Call *call, const Census *census, bool with_rows)
{
    Buffer *out = call->out;
    Statistics statistics = {0};
    size_t registered = 0;
    size_t dead = 0;
    size_t ready = 0;
    if (with_rows)
        buffer_printf(out, "%16s %16s State Class Name\n", "Address", "MT");
    for (size_t i = 0; i < census->entries.count && !call_is_interrupted_at(call, i); i++) {
        const CensusEntry *entry = &census->entries.items[i];
        if (!entry->is_registered && !entry->is_ready)
            continue;
        registered += entry->is_registered;
        dead += entry->is_registered && entry->liveness == OBJECT_DEAD;
        ready += entry->is_ready;
        statistics_add_entry(&statistics, entry);
        if (with_rows)
            write_finalizable_row(out, entry);
    }
    buffer_printf(out,
                  "Heap 0 has %zu finalizable objects, %zu of them dead\n"
                  "Ready for finalization %zu objects\n"
                  "Statistics for all finalizable objects (including all objects ready for "
                  "finalization):\n",
                  registered, dead, ready);
    statistics_write(out, &statistics);
    statistics_free(&statistics);
}

bool show_finalizable(Call *call)
{
    bool with_rows = call_flag(call, "-detail");
    if (!call_is_done(call))
        return false;
    Census census = {0};
    if (!listing->list_finalizable)
        buffer_add_text(call->out, "This build is for the sanitizers. It runs no finalizers, and "
                                   "keeps no list of the objects that have one.\n");
    else if (call_census(call, &census))
        write_finalizable(call, &census, with_rows);
    census_free(&census);
    return true;
}
