/* heap_command.c: the helpers of the commands about the heap. */
#include "vm/tools/debug/heap_command.h"

#include "vm/state/runtime.h"

bool call_only_operand(Call *call, Span *word)
{
    bool is_first = word->length == 0;
    *word = call_word(call);
    return is_first && word->length > 0 && *word->start != '-';
}

static bool is_interrupted(void *call)
{
    return call_is_interrupted(call);
}

bool call_census(Call *call, Census *census)
{
    *census = (Census){.is_interrupted = is_interrupted, .context = call};
    bool is_taken = census_take(census);
    call->out->failed |= !is_taken && !call->is_interrupted;
    if (is_taken && census->lacks_garbage)
        buffer_add_text(call->out, "Memory has run short, so some garbage may be missing here.\n");
    return is_taken;
}

size_t call_entry(Call *call, const Census *census, Span word)
{
    uintptr_t address;
    if (!call_address(call, word, &address))
        return CENSUS_NONE;
    size_t index = census_find(census, (const void *)address);
    if (index != CENSUS_NONE)
        return index;
    size_t around = census_find_around(census, (const void *)address);
    if (address == 0)
        buffer_printf(call->out, "'%.*s' is null, not an object.\n", SPAN_ARGS(word));
    else if (around != CENSUS_NONE)
        buffer_printf(call->out,
                      ADDRESS " is not an object, but is inside the one at " ADDRESS ".\n", address,
                      AS_ADDRESS(census->entries.items[around].object));
    else
        buffer_printf(call->out, ADDRESS " is not an object in the heap.\n", address);
    return CENSUS_NONE;
}

bool call_reach_from(Call *call, Census *census, size_t index)
{
    census->entries.items[index].is_reached = true;
    ReachResult result = census_reach(census);
    call->out->failed |= result == REACH_ABANDONED && !call->is_interrupted;
    if (result == REACH_DANGLING)
        buffer_printf(call->out, ADDRESS " is dead, and some of what it led to has been freed.\n",
                      AS_ADDRESS(census->entries.items[index].object));
    return result == REACH_DONE;
}

/* Statistics */

static void add(Tally *tally, const Type *type, size_t bytes)
{
    *tally = (Tally){type, tally->count + 1, tally->bytes + bytes};
}

void statistics_add(Statistics *statistics, const Type *type, size_t bytes, bool is_hidden)
{
    if (!statistics->by_type && !statistics->failed) {
        size_t type_count = runtime.program.module->types.count;
        statistics->by_type = calloc(type_count, sizeof(Tally));
        statistics->failed = !statistics->by_type;
        statistics->type_count = statistics->failed ? 0 : type_count;
    }
    add(is_hidden ? &statistics->hidden : &statistics->total, NULL, bytes);
    if (!is_hidden && statistics->by_type)
        add(&statistics->by_type[type->index], type, bytes);
}

void statistics_add_entry(Statistics *statistics, const CensusEntry *entry)
{
    statistics_add(statistics, object_type(entry->object), census_size_of(entry->object),
                   entry->is_hidden);
}

static int compare_tallies(const void *left, const void *right)
{
    const Tally *a = left;
    const Tally *b = right;
    if (a->bytes != b->bytes)
        return a->bytes < b->bytes ? -1 : 1;
    return a->type->index < b->type->index ? -1 : 1;
}

void statistics_sort(Statistics *statistics)
{
    size_t kept = 0;
    for (size_t i = 0; i < statistics->type_count; i++)
        if (statistics->by_type[i].count > 0)
            statistics->by_type[kept++] = statistics->by_type[i];
    statistics->type_count = kept;
    if (kept > 0)
        qsort(statistics->by_type, kept, sizeof(Tally), compare_tallies);
}

void statistics_write(Buffer *out, Statistics *statistics)
{
    statistics_sort(statistics);
    buffer_printf(out, "%16s %8s %12s Class Name\n", "MT", "Count", "TotalSize");
    for (size_t i = 0; i < statistics->type_count; i++) {
        const Tally *tally = &statistics->by_type[i];
        buffer_printf(out, ADDRESS " %8zu %12zu %s\n",
                      AS_ADDRESS(program_table(&runtime.program, tally->type)), tally->count,
                      tally->bytes, type_clr_full_name(tally->type).text);
    }
    buffer_printf(out, "Total %zu objects, %zu bytes\n", statistics->total.count,
                  statistics->total.bytes);
    if (statistics->hidden.count > 0)
        buffer_printf(out, "Structs are not objects. Here %zu of them take another %zu bytes.\n",
                      statistics->hidden.count, statistics->hidden.bytes);
    out->failed |= statistics->failed;
}

void statistics_free(Statistics *statistics)
{
    free(statistics->by_type);
}
