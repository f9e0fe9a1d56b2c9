/* cycles.c: Tarjan's algorithm for strongly connected components, without recursion, and the test
 * of fairness that cycles.h describes. */
#include "vm/tools/explore/cycles.h"

typedef struct {
    uint32_t order;     /* When the depth-first search came here, from 1; 0 if it has not. */
    uint32_t low;       /* The lowest order that it leads to among the nodes on the stack. */
    uint32_t component; /* 0 until its component has been found. */
    NodeId parent;      /* The node that the search came from. */
    EdgeId edge;        /* The next edge to follow; or later, the edge that a path came by. */
    bool is_removed;    /* No fair cycle that is still wanted goes through it. */
} Visit;

typedef MALLOC_VECTOR(NodeId) Nodes;

typedef struct {
    Graph *graph;
    bool has_endless_loops; /* This is the second pass, in which edges that go round those count. */
    bool needs_no_exit;     /* A component is offered only if no edge leaves it. */
    bool needs_all_taken;
    LassoListener *listener;
    void *context;

    Visit *visits; /* By node. */
    uint32_t last_order, last_component;
    Nodes stack, queue;
    Lasso lasso;
    bool needs_another_round, is_stopped;
} Finder;

static bool is_usable(const Finder *finder, const Edge *edge)
{
    return edge->to && !edge->reads_stale && (finder->has_endless_loops || !edge->looped);
}

static bool is_inside(const Finder *finder, const Edge *edge)
{
    return is_usable(finder, edge) &&
           finder->visits[edge->to].component == finder->visits[edge->from].component;
}

/* Building a lasso */

/* What the cycle has yet to include. */
typedef struct {
    Actors acted, looped;
    NodeId end; /* Once it needs no more actors. */
} Needs;

static bool meets_a_need(const Edge *edge, const Needs *needs)
{
    return needs->acted || needs->looped
               ? (edge->acted & needs->acted) || (edge->looped & needs->looped)
               : edge->to == needs->end;
}

/* Breadth-first search within the component, for the nearest edge that meets a need. */
static EdgeId find_nearest(Finder *finder, NodeId start, const Needs *needs)
{
    uint32_t seen = ++finder->last_order; /* `low` is free now, to mark the nodes with. */
    MALLOC_VECTOR_CLEAR(finder->queue);
    MALLOC_VECTOR_PUSH(finder->queue, start);
    finder->visits[start].low = seen;
    finder->visits[start].edge = 0;
    for (size_t next = 0; next < finder->queue.count; next++) {
        EdgeId id = graph_node(finder->graph, finder->queue.items[next])->first_edge;
        for (; id; id = graph_edge(finder->graph, id)->next) {
            const Edge *edge = graph_edge(finder->graph, id);
            if (!is_inside(finder, edge))
                continue;
            if (meets_a_need(edge, needs))
                return id;
            if (finder->visits[edge->to].low != seen &&
                MALLOC_VECTOR_PUSH(finder->queue, edge->to)) {
                finder->visits[edge->to].low = seen;
                finder->visits[edge->to].edge = id;
            }
        }
    }
    return 0;
}

/* Returns false if there is not enough memory. */
static bool build_lasso(Finder *finder, Needs needs)
{
    Path *cycle = &finder->lasso.cycle;
    finder->lasso.last_of_stem = graph_node(finder->graph, needs.end)->via;
    finder->lasso.acted = needs.acted;
    MALLOC_VECTOR_CLEAR(*cycle);
    NodeId at = needs.end;
    do {
        size_t first = cycle->count;
        EdgeId id = find_nearest(finder, at, &needs);
        if (!id)
            return false;
        at = graph_edge(finder->graph, id)->to;
        for (; id; id = finder->visits[graph_edge(finder->graph, id)->from].edge) {
            MALLOC_VECTOR_PUSH(*cycle, id);
            needs.acted &= ~graph_edge(finder->graph, id)->acted;
            needs.looped &= ~graph_edge(finder->graph, id)->looped;
        }
        graph_reverse_path(cycle, first);
    } while (needs.acted || needs.looped || at != needs.end);
    return !cycle->failed;
}

/* Components */

typedef struct {
    Actors enabled;
    Needs all;          /* `end` is its oldest node, which has the cheapest path. */
    Actors ran_program; /* See Edge. */
    Actors leaving;     /* Those that act on an edge that leaves the component. */
    bool has_edge, has_untaken_edge, has_exit, is_harmless;
} Summary;

static Summary summarise(const Finder *finder, const NodeId *members, size_t count)
{
    Summary summary = {.all.end = members[0], .is_harmless = true};
    for (size_t i = 0; i < count; i++) {
        const Node *node = graph_node(finder->graph, members[i]);
        summary.enabled |= node->enabled;
        summary.is_harmless &= node->is_harmless[finder->has_endless_loops];
        summary.all.end = members[i] < summary.all.end ? members[i] : summary.all.end;
        for (EdgeId id = node->first_edge; id; id = graph_edge(finder->graph, id)->next) {
            const Edge *edge = graph_edge(finder->graph, id);
            if (is_inside(finder, edge)) {
                summary.has_edge = true;
                summary.all.acted |= edge->acted;
                summary.all.looped |= edge->looped;
                summary.ran_program |= edge->ran_program;
            } else if (!edge->is_taken) {
                summary.has_untaken_edge = true;
            } else if (!edge->stands_for_symmetric && !edge->reads_stale) {
                summary.has_exit = true;
                summary.leaving |=
                    edge->to ? edge->acted : ~(Actors)0; /* Or the program has ended. */
            }
        }
    }
    return summary;
}

/* Offers the component if it is fair. If it neglects an actor, this keeps those of its nodes where
 * that actor is not enabled, for another round to split into components. */
static void examine_component(Finder *finder, const NodeId *members, size_t count)
{
    Summary summary = summarise(finder, members, count);
    /* A thread that acts but never gets out of the library is waiting in there. */
    Actors waiters = summary.all.acted & ~summary.ran_program;
    bool is_undecided =
        summary.has_untaken_edge && (finder->needs_all_taken || finder->needs_no_exit || waiters);
    /* The second pass skips a component with no endless loop, since the first has offered it. */
    bool is_wanted = summary.has_edge && !summary.is_harmless && !is_undecided &&
                     !(finder->needs_no_exit && summary.has_exit) && !(waiters & summary.leaving) &&
                     (summary.all.looped || !finder->has_endless_loops);
    finder->lasso.has_way_out = summary.has_exit;
    Actors neglected = summary.enabled & ~summary.all.acted;
    LassoAnswer answer = LASSO_UNKNOWN;
    if (is_wanted && !neglected && build_lasso(finder, summary.all))
        answer = finder->listener(finder->context, &finder->lasso);
    finder->is_stopped |= answer == LASSO_STOP;
    for (size_t i = 0; i < count; i++) {
        Node *node = graph_node(finder->graph, members[i]);
        bool is_kept = is_wanted && neglected && !(node->enabled & neglected);
        node->is_harmless[finder->has_endless_loops] |= answer == LASSO_HARMLESS;
        finder->visits[members[i]].is_removed = !is_kept;
        finder->needs_another_round |= is_kept;
    }
}

static void enter(Finder *finder, NodeId node, NodeId parent)
{
    uint32_t order = ++finder->last_order;
    finder->visits[node] = (Visit){order, order, .parent = parent,
                                   .edge = graph_node(finder->graph, node)->first_edge};
    finder->is_stopped |= !MALLOC_VECTOR_PUSH(finder->stack, node);
}

/* The node leads to none that is lower on the stack, so it and those above it are a component. */
static void pop_component(Finder *finder, NodeId root)
{
    Nodes *stack = &finder->stack;
    size_t first = stack->count;
    finder->last_component++;
    do
        finder->visits[stack->items[--first]].component = finder->last_component;
    while (stack->items[first] != root);
    examine_component(finder, &stack->items[first], stack->count - first);
    stack->count = first;
}

static void search_from(Finder *finder, NodeId root)
{
    enter(finder, root, 0);
    for (NodeId node = root; node && !finder->is_stopped;) {
        Visit *visit = &finder->visits[node];
        if (!visit->edge) {
            Visit *parent = &finder->visits[visit->parent];
            if (visit->low == visit->order)
                pop_component(finder, node);
            else if (visit->low < parent->low)
                parent->low = visit->low;
            node = visit->parent;
            continue;
        }
        const Edge *edge = graph_edge(finder->graph, visit->edge);
        const Visit *target = &finder->visits[edge->to];
        visit->edge = edge->next;
        if (!is_usable(finder, edge) || target->is_removed || target->component)
            continue;
        if (!target->order) {
            enter(finder, edge->to, node);
            node = edge->to;
        } else if (target->order < visit->low) {
            visit->low = target->order;
        }
    }
}

static void find_fair_components(Finder *finder)
{
    size_t count = finder->graph->nodes.count;
    for (size_t node = 0; node < count; node++)
        finder->visits[node] = (Visit){0};
    do {
        finder->needs_another_round = false;
        for (NodeId node = 1; node < count && !finder->is_stopped; node++)
            if (!finder->visits[node].is_removed && !finder->visits[node].order)
                search_from(finder, node);
        for (size_t node = 0; node < count; node++)
            finder->visits[node] = (Visit){.is_removed = finder->visits[node].is_removed};
        finder->needs_no_exit = false; /* What is left are parts of components that had none. */
    } while (finder->needs_another_round && !finder->is_stopped);
}

bool cycles_find(Graph *graph, bool is_whole, bool needs_all_taken, LassoListener *listener,
                 void *context)
{
    Finder finder = {graph, .needs_all_taken = needs_all_taken, .listener = listener,
                     .context = context, .visits = malloc(graph->nodes.count * sizeof(Visit))};
    if (!finder.visits)
        return false;
    find_fair_components(&finder);
    finder.has_endless_loops = true;
    finder.needs_no_exit = !is_whole;
    find_fair_components(&finder);

    bool has_failed = finder.stack.failed || finder.queue.failed || finder.lasso.cycle.failed;
    free(finder.visits);
    MALLOC_VECTOR_FREE(finder.stack);
    MALLOC_VECTOR_FREE(finder.queue);
    MALLOC_VECTOR_FREE(finder.lasso.cycle);
    return !has_failed;
}
