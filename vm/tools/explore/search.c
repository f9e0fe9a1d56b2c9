/* search.c: a stack of forks, and a table of the states that are done with.
 *
 * The table has a fixed size, and a new state takes the place of an old one. That may cost time,
 * but misses nothing. A state is known by 61 bits of its hash.
 */
#include "vm/tools/explore/search.h"

#include <stdlib.h>

#include "vm/tools/schedule/mix.h"

#define KNOWN_COUNT ((size_t)1 << 20)

typedef struct {
    Fork fork;
    uint32_t taken;
    uint32_t allowance; /* The preemptions that were left on coming here. */
    uint32_t gaps;      /* Below it. */
} Node;

static size_t path_length(const Search *search)
{
    return search->path.length / sizeof(Node);
}

static Node *node_at(const Search *search, size_t depth)
{
    return (Node *)search->path.bytes + depth;
}

void search_start_pass(Search *search, uint32_t bound)
{
    buffer_clear(&search->path);
    search->bound = bound;
    search->depth = search->preemptions = search->gaps = search->gaps_at_end = 0;
}

void search_restart(Search *search, uint32_t bound)
{
    if (!search->known && !search->skips_no_state)
        search->known = calloc(KNOWN_COUNT, sizeof *search->known);
    search->salt++;
    search_start_pass(search, bound);
}

void search_free(Search *search)
{
    buffer_free(&search->path);
    free(search->known);
    *search = (Search){0};
}

/* A state below which no pass would find more is filed under its own name. Any other is done with
 * only for those who come to it as we did. */

static uint64_t key_for_all(const Search *search, const Node *node)
{
    return mix(node->fork.state, search->salt);
}

static uint64_t key_for_some(const Search *search, const Node *node)
{
    return mix(mix(key_for_all(search, node), search->variant),
               (uint64_t)node->fork.incumbent << 32 | node->allowance);
}

static bool recall(Search *search, uint64_t key)
{
    uint64_t entry = search->known ? search->known[(key >> 32) % KNOWN_COUNT] : 0;
    if ((entry | GAP_ANY) != (key | GAP_ANY))
        return false;
    search->gaps_at_end |= entry & GAP_ANY;
    return true;
}

static void remember(Search *search, const Node *node)
{
    uint64_t key = node->gaps & (GAP_BOUND | GAP_SYMMETRY) ? key_for_some(search, node)
                                                           : key_for_all(search, node);
    if (search->known)
        search->known[(key >> 32) % KNOWN_COUNT] = (key & ~(uint64_t)GAP_ANY) | node->gaps;
}

/* A gap that is met on the way down belongs to the next fork too, whose ways it may have cut. */
void search_leave_gap(Search *search, Gap gap)
{
    if (search->depth >= path_length(search))
        search->gaps_at_end |= gap;
}

uint32_t search_choose(Search *search, Fork fork)
{
    if (fork.count == 1)
        return 0;
    if (search->depth == path_length(search)) {
        bool is_bounded = search->bound != SEARCH_UNBOUNDED;
        Node node = {fork, 0, is_bounded ? search->bound - search->preemptions : SEARCH_UNBOUNDED,
                     search->gaps_at_end};
        if (recall(search, key_for_all(search, &node)) ||
            recall(search, key_for_some(search, &node)))
            return SEARCH_COVERED;
        if (fork.incumbent && node.allowance == 0) {
            search->gaps_at_end |= GAP_BOUND;
            return 0;
        }
        buffer_add(&search->path, &node, sizeof node);
        if (search->path.failed) {
            search->gaps_at_end |= GAP_LASTING;
            return SEARCH_COVERED;
        }
        search->gaps_at_end = 0;
    } else if (fork.incumbent && search->preemptions == search->bound) {
        return 0; /* As above, it was never put on the path. */
    }
    const Node *node = node_at(search, search->depth++);
    search->preemptions += fork.incumbent && node->taken > 0;
    return node->taken;
}

bool search_advance(Search *search)
{
    uint32_t gaps = search->gaps_at_end;
    search->depth = search->preemptions = search->gaps_at_end = 0;
    for (; path_length(search) > 0; search->path.length -= sizeof(Node)) {
        Node *node = node_at(search, path_length(search) - 1);
        gaps = node->gaps |= gaps;
        if (++node->taken < node->fork.count)
            return true;
        remember(search, node);
    }
    search->gaps = gaps;
    return false;
}
