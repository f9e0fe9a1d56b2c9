/* search.c: the Strategy that follows a path through the state graph, and then extends the graph.
 * graph.h defines node, edge and actor, and keys.h the two keys. */
#include "vm/tools/explore/search.h"

#include "vm/tools/explore/keys.h"

/* A long run must not fill the graph by itself. After this many new nodes it goes on unrecorded. */
#define MOST_NEW_NODES 4096u

#define SYMMETRY_COST 4u /* A symmetric candidate counts as this many preemptions. */

/* A state key takes time in proportion to the state's size. So that a large heap does not slow the
 * search down by much, hashing may take this many words for each instruction that has been run. */
#define FIRST_HASHING_CREDIT 1000000
#define CREDIT_PER_STEP      8

/* The store buffers are an actor too. They act by being empty, so a cycle in which some write
 * always waits is unfair. Any threads beyond the number of bits share the last. */
#define BUFFERS_ACTOR (1u << 31)
#define HIGHEST_RANK  30u

bool search_restart(Search *search)
{
    search->has_merged = search->has_long_paths = search->has_symmetry = false;
    search->has_lost_edge = search->has_filled_graph = false;
    search->hashing_credit = FIRST_HASHING_CREDIT;
    return graph_reset(&search->graph);
}

void search_free(Search *search)
{
    graph_free(&search->graph);
    MALLOC_VECTOR_FREE(search->path);
}

uint32_t search_next_cost(Search *search)
{
    EdgeId next = graph_next_edge(&search->graph);
    return next ? graph_edge(&search->graph, next)->cost : COST_NONE;
}

/* The bit is the thread's rank among the live ones. No thread starts or ends within a cycle, since
 * ids are never reused, so the ranks stay the same all round it. */
Actors search_actor_of(const ScheduledThread *thread)
{
    uint32_t rank = 0;
    for (uint32_t i = 0; i < fiber_count() && rank < HIGHEST_RANK; i++)
        rank += run_thread_at(i)->stable_id < thread->stable_id;
    return 1u << rank;
}

static Run *run_of(const Search *search)
{
    return search->candidates->conflicts->run;
}

/* Edges */

static void begin_edge(Search *search, EdgeId id)
{
    Edge *edge = graph_edge(&search->graph, id);
    edge->is_taken = true;
    edge->acted = run_of(search)->memory.pending_count == 0 ? BUFFERS_ACTOR : 0;
    edge->ran_program = edge->acted;
    search->edge = id;
    run_of(search)->counts_program_steps = true; /* Only end_edge needs that count. */
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *thread = run_thread_at(i);
        search->at_last_node[thread->slot].steps = scheduled_completed_steps(thread);
        search->at_last_node[thread->slot].program_steps = thread->program_steps;
        search->at_last_node[thread->slot].endless_rounds = thread->endless_rounds;
    }
}

/* Records which actors have done what since begin_edge. */
static void end_edge(Search *search)
{
    Edge *edge = graph_edge(&search->graph, search->edge);
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *thread = run_thread_at(i);
        if (search->at_last_node[thread->slot].steps == scheduled_completed_steps(thread))
            continue;
        Actors actor = search_actor_of(thread);
        edge->acted |= actor;
        if (search->at_last_node[thread->slot].program_steps != thread->program_steps)
            edge->ran_program |= actor;
        if (search->at_last_node[thread->slot].endless_rounds != thread->endless_rounds)
            edge->looped |= actor;
    }
}

static uint8_t cost_of(const Candidate *candidate, uint32_t cost_so_far)
{
    const Reordering *reordering = candidate->reordering;
    uint32_t cost = cost_so_far + candidate->is_preemption +
                    (reordering && reordering->kind != REORDER_DRAIN) +
                    (candidate->is_symmetric ? SYMMETRY_COST : 0);
    return (uint8_t)(candidate->is_unfair               ? COST_UNFAIR
                     : cost_so_far > COST_HIGHEST_COUNT ? cost_so_far
                     : cost > COST_HIGHEST_COUNT        ? COST_HIGHEST_COUNT
                                                        : cost);
}

static EdgeId add_edge(Search *search, NodeId from, EdgeId via, const Candidate *candidate)
{
    const Reordering *reordering = candidate->reordering;
    EdgeId id = graph_add_edge(
        &search->graph, (Edge){from, .via = via, .name = candidate->name,
                               .cost = cost_of(candidate, graph_edge(&search->graph, via)->cost),
                               .reads_stale = reordering && reordering->kind == REORDER_STALE,
                               .stands_for_symmetric = !candidate->thread});
    search->has_filled_graph |= id == 0;
    return id;
}

static EdgeId find_edge(const Graph *graph, NodeId from, uint32_t name)
{
    EdgeId id = graph_node(graph, from)->first_edge;
    while (id &&
           (graph_edge(graph, id)->name != name || graph_edge(graph, id)->stands_for_symmetric))
        id = graph_edge(graph, id)->next;
    return id;
}

/* Following the path */

static uint32_t follow_path(Search *search, const ChoicePoint *point)
{
    Graph *graph = &search->graph;
    Run *run = run_of(search);
    EdgeId id = search->path.items[search->depth++];
    Edge edge = *graph_edge(graph, id);
    graph_node(graph, edge.from)->last_run = search->run_number;
    run->most_steps = run->moment + search->candidates->step_limit;
    run->switch_gives_way = edge.gives_way;
    if (search->depth == search->path.count)
        begin_edge(search, id);
    if (!edge.stands_for_symmetric) {
        uint32_t index = candidates_find(point, edge.name);
        search->has_lost_edge |= index == CHOICE_END_RUN;
        return index;
    }
    for (uint32_t i = point->usual_count; i < point->count; i++)
        if (!find_edge(graph, edge.from, point->list[i].name))
            add_edge(search, edge.from, edge.via, &point->list[i]);
    return CHOICE_END_RUN;
}

/* Extending the graph */

/* The run has reached a known node, but perhaps with a different thread running, or by going round
 * a spin loop. Then a candidate that was a preemption may be none now, and so cost less. */
static void make_edges_cheaper(Search *search, NodeId id, const ChoicePoint *point)
{
    Graph *graph = &search->graph;
    bool has_spun = graph_node(graph, id)->last_run == search->run_number;
    for (EdgeId each = graph_node(graph, id)->first_edge; each;
         each = graph_edge(graph, each)->next) {
        Edge *edge = graph_edge(graph, each);
        bool may_change =
            !edge->is_taken && !edge->stands_for_symmetric && edge->cost != COST_TOO_LONG;
        uint32_t index = may_change ? candidates_find(point, edge->name) : CHOICE_END_RUN;
        if (index == CHOICE_END_RUN)
            continue;
        Candidate candidate = point->list[index];
        candidate.is_preemption &= !has_spun;
        uint8_t cost = cost_of(&candidate, graph_edge(graph, search->edge)->cost);
        if (cost >= edge->cost)
            continue;
        edge->via = search->edge;
        edge->gives_way = has_spun;
        search->has_filled_graph |= !graph_queue(graph, each, cost);
    }
}

/* Returns the known node for this state; or else 0, and for a new node its history key and its
 * state key, either of which may be 0. */
static NodeId recognise(Search *search, const ChoicePoint *point, uint64_t keys[static 2])
{
    const Conflicts *conflicts = search->candidates->conflicts;
    Run *run = conflicts->run;
    if (search->has_no_keys)
        return 0;
    /* A thread that has only blocked may have changed the state, but has observed nothing. */
    bool has_history = run->memory.model == MEMORY_SC &&
                       (graph_edge(&search->graph, search->edge)->acted & ~BUFFERS_ACTOR);
    keys[0] = has_history ? key_of_history(conflicts) : 0;
    NodeId known = keys[0] ? graph_find(&search->graph, keys[0]) : 0;
    int64_t credit = search->hashing_credit + CREDIT_PER_STEP * (int64_t)run->moment;
    if (known || (has_history && !point->is_in_loop && credit < 0))
        return known;
    keys[1] = key_of_state(conflicts, point, search->extra_key);
    search->hashing_credit -= (int64_t)run->hasher.words;
    known = keys[1] ? graph_find(&search->graph, keys[1]) : 0;
    if (known && keys[0])
        graph_add_key(&search->graph, keys[0], known);
    return known;
}

static Actors enabled_at(const Search *search, const ChoicePoint *point)
{
    Actors enabled = run_of(search)->memory.pending_count > 0 ? BUFFERS_ACTOR : 0;
    for (uint32_t i = 0; i < point->count && i <= HIGHEST_RANK && !point->is_of_reordering; i++)
        enabled |= search_actor_of(point->list[i].thread);
    return enabled;
}

/* Returns the edge of the first candidate. Many similar threads would need many edges that are
 * hardly ever taken, so at first one edge stands for them all. */
static EdgeId add_edges(Search *search, NodeId node, const ChoicePoint *point)
{
    EdgeId first = add_edge(search, node, search->edge, &point->list[0]);
    bool has_symmetric = false;
    for (uint32_t i = 1; i < point->count; i++) {
        has_symmetric |= point->list[i].is_symmetric;
        if (!point->list[i].is_symmetric)
            add_edge(search, node, search->edge, &point->list[i]);
    }
    if (has_symmetric)
        add_edge(search, node, search->edge, &(Candidate){.is_symmetric = true});
    search->has_symmetry |= has_symmetric;
    return first;
}

/* The edge will be taken again later, by a run that has a new allowance of steps and of nodes. */
static void put_off(Search *search, EdgeId id)
{
    uint8_t cost = graph_edge(&search->graph, id)->cost;
    search->has_long_paths = true;
    search->has_filled_graph |=
        !graph_queue(&search->graph, id, cost > COST_TOO_LONG ? cost : COST_TOO_LONG);
    search->edge = 0;
}

static uint32_t extend_graph(Search *search, const ChoicePoint *point)
{
    Graph *graph = &search->graph;
    uint64_t keys[2] = {0};
    end_edge(search);
    NodeId node = recognise(search, point, keys);
    if (node) {
        graph_edge(graph, search->edge)->to = node;
        search->has_merged = true;
        make_edges_cheaper(search, node, point);
        return CHOICE_END_RUN;
    }
    node = graph_add_node(
        graph, (Node){enabled_at(search, point), search->edge, .last_run = search->run_number});
    graph_edge(graph, search->edge)->to = node;
    search->has_filled_graph |= node == 0;
    for (int i = 0; i < 2 && node; i++)
        if (keys[i])
            graph_add_key(graph, keys[i], node);
    search->edge = node ? add_edges(search, node, point) : 0;
    if (search->edge && ++search->new_node_count == MOST_NEW_NODES)
        put_off(search, search->edge);
    else if (search->edge)
        begin_edge(search, search->edge);
    return 0;
}

static uint32_t choose(void *context, const ChoicePoint *point)
{
    Search *search = context;
    if (search->depth < search->path.count)
        return follow_path(search, point);
    if (search->edge)
        return extend_graph(search, point);
    /* Off the graph, the run goes on as plainly as it can. Any drains come first in the list. */
    bool can_drain = point->is_of_reordering && point->list[1].reordering->kind == REORDER_DRAIN;
    return can_drain ? 1 : 0;
}

void search_run(Search *search)
{
    Graph *graph = &search->graph;
    Run *run = run_of(search);
    EdgeId wanted = graph_next_edge(graph);
    graph_path_to(graph, wanted, &search->path);
    search->run_number++;
    search->depth = 1; /* Every run starts on GRAPH_FIRST_EDGE. */
    search->edge = wanted == GRAPH_FIRST_EDGE ? wanted : 0;
    search->new_node_count = 0;
    graph_edge(graph, wanted)->is_taken = true;
    if (!search->path.failed)
        candidates_run(search->candidates, (Strategy){search, .choose = choose});
    run->counts_program_steps = false;
    search->hashing_credit += CREDIT_PER_STEP * (int64_t)run->moment;
    search->has_filled_graph |= search->path.failed;

    if (run->was_cut_off && search->edge && search->edge != wanted)
        put_off(search, search->edge);
    else if (search->depth < search->path.count || (run->was_cut_off && search->edge))
        search->has_lost_edge = true;
}
