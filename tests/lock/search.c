/* search.c: the depth-first search's stack of choice points, and its state cache.
 *
 * A part of the tree is *cut* if the preemption bound kept some of it from being searched.
 */
#include "tests/lock/search.h"

#include "tests/lock/checker.h"
#include "vm/tools/schedule/mix.h"

#define MOST_NODES    4096u /* In one schedule. To pass this fails the check. */
#define CACHE_ENTRIES (1u << 20)

typedef struct {
    ChoicePoint point;
    uint32_t taken;            /* The index of the candidate that is being searched. */
    uint32_t preemptions_left; /* What the bound still allowed, on arriving here. */
    bool is_cut;               /* The tree below it, so far. */
} Node;

static uint32_t bound;
static Node path[MOST_NODES]; /* The choice points of the present schedule. */
static uint32_t path_length;
static uint32_t depth; /* How many of the path's nodes the present schedule has passed. */
static uint32_t preemptions_left;
static bool is_cut; /* Since the path's last node; or once the search is over, anywhere. */

/* The state cache
 *
 * A new key evicts an old one, which may make the search repeat some work but cannot make it miss
 * anything. A state whose schedules have all been searched is cached by its hash alone. One whose
 * tree was cut is cached together with the preemptions that were left, and so matches only a
 * schedule that arrives with just as many. */

static uint64_t cache[CACHE_ENTRIES];
static uint64_t generation; /* It is part of each key, so to change it empties the cache. */

static uint64_t complete_key(const Node *node)
{
    return mix(node->point.state, generation);
}

static uint64_t cut_key(const Node *node)
{
    return mix(complete_key(node),
               (uint64_t)node->point.preemptible << 32 | node->preemptions_left);
}

static bool is_cached(uint64_t key)
{
    return cache[key % CACHE_ENTRIES] == key;
}

static void add_to_cache(const Node *node)
{
    uint64_t key = node->is_cut ? cut_key(node) : complete_key(node);
    cache[key % CACHE_ENTRIES] = key;
}

/* The path */

static void start_schedule(void)
{
    depth = 0;
    preemptions_left = bound;
    is_cut = false;
}

void search_start(uint32_t preemption_bound)
{
    bound = preemption_bound;
    generation++;
    path_length = 0;
    start_schedule();
}

/* A choice point gets no node if it has one candidate, or if the bound allows only the first. */
uint32_t search_choose(ChoicePoint point)
{
    if (point.count == 1)
        return 0;
    bool is_at_bound = point.preemptible && preemptions_left == 0;
    if (depth == path_length) {
        Node node = {point, .preemptions_left = preemptions_left, .is_cut = is_cut};
        if (is_cached(complete_key(&node)))
            return SEARCH_COVERED;
        if (is_cached(cut_key(&node))) {
            is_cut = true;
            return SEARCH_COVERED;
        }
        is_cut = is_at_bound; /* An earlier cut is now recorded in the node, if there is one. */
        if (!is_at_bound) {
            CHECK(path_length < MOST_NODES);
            path[path_length++] = node;
        }
    }
    if (is_at_bound)
        return 0;
    uint32_t taken = path[depth++].taken;
    if (point.preemptible && taken > 0 && bound != SEARCH_UNBOUNDED)
        preemptions_left--;
    return taken;
}

/* Pops the nodes whose candidates have all been tried. If a node is cut, so are those above it. */
bool search_advance(void)
{
    for (; path_length > 0; path_length--) {
        Node *node = &path[path_length - 1];
        is_cut = node->is_cut |= is_cut;
        if (++node->taken < node->point.count) {
            start_schedule();
            return true;
        }
        add_to_cache(node);
    }
    return false;
}

bool search_was_cut(void)
{
    return is_cut;
}
