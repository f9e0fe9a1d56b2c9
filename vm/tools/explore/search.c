/* search.c: the depth-first search's stack of choice points, and its state cache.
 *
 * The top of search.h explains choice points, passes and the bound. An *Omission* is a reason why
 * part of the tree of schedules was not searched.
 *
 * The cache is a table of fixed size, in which a new state evicts an old one. An eviction may make
 * the search repeat some work, but cannot make it miss anything. An entry holds 61 bits of the
 * state's key, and in its low three bits, the Omissions of the subtree below that state.
 */
#include "vm/tools/explore/search.h"

#include <stdlib.h>

#include "vm/tools/schedule/mix.h"

#define CACHE_ENTRIES ((size_t)1 << 20)

typedef struct SearchNode {
    ChoicePoint point;
    uint32_t taken;            /* The index of the candidate that is being searched. */
    uint32_t preemptions_left; /* What the bound still allowed, on arriving here. */
    uint32_t omissions;        /* In the subtree, so far. */
} SearchNode;

void search_start_pass(Search *search, uint32_t bound)
{
    MALLOC_VECTOR_CLEAR(search->path);
    search->bound = bound;
    search->depth = search->preemptions = search->omissions = search->pending_omissions = 0;
}

void search_restart(Search *search, uint32_t bound)
{
    if (!search->cache && !search->has_no_cache) /* If this fails, the search does without. */
        search->cache = calloc(CACHE_ENTRIES, sizeof *search->cache);
    search->generation++;
    search_start_pass(search, bound);
}

void search_free(Search *search)
{
    MALLOC_VECTOR_FREE(search->path);
    free(search->cache);
    *search = (Search){0};
}

/* The state cache
 *
 * A state below which no pass could find more is cached by its hash alone. A state that was
 * searched only up to a bound, or with symmetry reduction, is cached together with those limits,
 * and so matches only a schedule that arrives under the same limits. */

static uint64_t unlimited_key(const Search *search, const SearchNode *node)
{
    return mix(node->point.state, search->generation);
}

static uint64_t limited_key(const Search *search, const SearchNode *node)
{
    return mix(mix(unlimited_key(search, node), search->variant),
               (uint64_t)node->point.preemptible << 32 | node->preemptions_left);
}

/* On a hit, this schedule takes over the omissions of the subtree that it skips. */
static bool cache_look_up(Search *search, uint64_t key)
{
    uint64_t entry = search->cache ? search->cache[(key >> 32) % CACHE_ENTRIES] : 0;
    if ((entry | OMITTED_ANY) != (key | OMITTED_ANY))
        return false;
    search->pending_omissions |= entry & OMITTED_ANY;
    return true;
}

static void cache_add(Search *search, const SearchNode *node)
{
    bool was_limited = node->omissions & (OMITTED_BY_BOUND | OMITTED_BY_SYMMETRY);
    uint64_t key = was_limited ? limited_key(search, node) : unlimited_key(search, node);
    if (search->cache)
        search->cache[(key >> 32) % CACHE_ENTRIES] =
            (key & ~(uint64_t)OMITTED_ANY) | node->omissions;
}

/* The path */

/* While a run is repeating the path, an earlier run has recorded the omission already. Beyond the
 * path, the omission goes into the next new node, whose candidates it may have reduced. */
void search_note_omission(Search *search, Omission omission)
{
    if (search->depth >= search->path.count)
        search->pending_omissions |= omission;
}

/* A choice point gets no node if it has one candidate, or if the bound allows only the first. */
uint32_t search_choose(Search *search, ChoicePoint point)
{
    if (point.count == 1)
        return 0;
    if (search->depth == search->path.count) {
        bool is_bounded = search->bound != SEARCH_UNBOUNDED;
        SearchNode node = {point, .omissions = search->pending_omissions,
                           .preemptions_left =
                               is_bounded ? search->bound - search->preemptions : SEARCH_UNBOUNDED};
        if (cache_look_up(search, unlimited_key(search, &node)) ||
            cache_look_up(search, limited_key(search, &node)))
            return SEARCH_COVERED;
        if (point.preemptible && node.preemptions_left == 0) {
            search->pending_omissions |= OMITTED_BY_BOUND;
            return 0;
        }
        if (!MALLOC_VECTOR_PUSH(search->path, node)) {
            search->pending_omissions |= OMITTED_PERMANENTLY;
            return SEARCH_COVERED;
        }
        search->pending_omissions = 0;
    } else if (point.preemptible && search->preemptions == search->bound) {
        return 0; /* The run that first came here made no node either. */
    }
    const SearchNode *node = &search->path.items[search->depth++];
    search->preemptions += point.preemptible && node->taken > 0;
    return node->taken;
}

/* Pops the nodes whose candidates have all been tried, and passes their omissions upwards. */
bool search_advance(Search *search)
{
    uint32_t omissions = search->pending_omissions;
    search->depth = search->preemptions = search->pending_omissions = 0;
    for (; search->path.count > 0; search->path.count--) {
        SearchNode *node = &search->path.items[search->path.count - 1];
        omissions = node->omissions |= omissions;
        if (++node->taken < node->point.count)
            return true;
        cache_add(search, node);
    }
    search->omissions = omissions;
    return false;
}
