/* heap_command.h: what the commands about the heap share: taking a census (vm/tools/heap/census.h),
 * finding an operand in it, and SOS's table of statistics. */
#ifndef VM_TOOLS_DEBUG_HEAP_COMMAND_H
#define VM_TOOLS_DEBUG_HEAP_COMMAND_H

#include "vm/tools/debug/command.h"
#include "vm/tools/heap/census.h"

/* Takes the next word as the command's one operand. Returns false if `*word` already has one, or if
 * the word is a flag. */
bool call_only_operand(Call *call, Span *word);

/* As call_is_interrupted, for each round of a long loop. It asks only now and then. */
static inline bool call_is_interrupted_at(Call *call, size_t round)
{
    return round % CENSUS_POLL_INTERVAL == 0 ? call_is_interrupted(call) : call->is_interrupted;
}

/* On failure, these three write any message that is due, and return false or CENSUS_NONE. */

/* The census must be freed even if this fails. */
bool call_census(Call *call, Census *census);
/* The index of the object, dead or alive, that the word names. */
size_t call_entry(Call *call, const Census *census, Span word);
/* Sets `is_reached` in that object and in all that it leads to. If this succeeds, all of those can
 * safely be read. */
bool call_reach_from(Call *call, Census *census, size_t index);

typedef struct {
    const Type *type;
    size_t count, bytes;
} Tally;

/* Totals for each type. All zeroes is an empty one. */
typedef struct {
    Tally *by_type; /* By Type.index, until statistics_sort. */
    size_t type_count;
    Tally total;
    Tally hidden; /* The objects that hold struct variables' fields. They are not in `total`. */
    bool failed;  /* There was no memory for `by_type`. */
} Statistics;

void statistics_add(Statistics *statistics, const Type *type, size_t bytes, bool is_hidden);
void statistics_add_entry(Statistics *statistics, const CensusEntry *entry);
/* Puts the types with the fewest bytes first. Nothing can be added afterwards. */
void statistics_sort(Statistics *statistics);
/* Sorts, and writes the table from its row of column names on. */
void statistics_write(Buffer *out, Statistics *statistics);
void statistics_free(Statistics *statistics);

#endif
