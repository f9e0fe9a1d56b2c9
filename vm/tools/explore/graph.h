/* graph.h: the state graph: the states that the search has been in, and the choices between them.
 *
 * A *node* is a state in which the search has a choice, and an *edge* is one of those choices (a
 * Candidate of candidates.h). An edge is made together with its node, and leads nowhere until a run
 * has *taken* it. A state cannot be stored, only its hash. So to take an edge, a run starts from
 * the beginning, and makes the choices of the run that found the edge. Each edge names the one
 * before it on that path.
 *
 * This file knows nothing of threads or of the runtime.
 */
#ifndef VM_TOOLS_EXPLORE_GRAPH_H
#define VM_TOOLS_EXPLORE_GRAPH_H

#include <stdint.h>

#include "bytecode/support/malloc_vector.h"

/* With twice as many edges, these take 400 MB at most, the search for cycles included. */
#define GRAPH_MOST_NODES 2000000u

/* Indices. 0 stands for none. */
typedef uint32_t NodeId, EdgeId;
#define GRAPH_FIRST_EDGE 1u /* It comes from no node, and stands for the start of the program. */

/* An *actor* is something that a fair schedule must not put off for ever, such as a thread. A set
 * of them has a bit for each. */
typedef uint32_t Actors;

typedef struct {
    Actors enabled;      /* Those that can act here. */
    EdgeId via;          /* The edge by which it was first reached. */
    EdgeId first_edge;   /* Of the list of those that leave it. */
    uint32_t last_run;   /* The number of the last run that came here. */
    bool is_harmless[2]; /* By pass of cycles_find: a run has shown that its cycle is no hang. */
} Node;

typedef struct {
    NodeId from, to;    /* `to` stays 0 if the program ends first. */
    EdgeId via;         /* The edge before it, on the path to it. */
    EdgeId next;        /* In the list of those that leave `from`. */
    uint32_t name;      /* See Candidate. */
    Actors acted;       /* Those that got through an instruction between `from` and `to`. */
    Actors ran_program; /* Those that did so outside the class library. */
    Actors looped;      /* Those that went round a loop that has no way out. */
    uint8_t cost;       /* Of the path, this edge included. The cheapest edge is taken first. */
    bool is_taken : 1;
    bool gives_way : 1; /* The thread that it switches from was spinning, so it is no preemption. */
    bool reads_stale : 1;          /* No fair cycle has such an edge. */
    bool stands_for_symmetric : 1; /* Taking it only makes the symmetric candidates' edges. */
} Edge;

/* A cost up to COST_HIGHEST_COUNT counts preemptions and reorderings. The next two put an edge off
 * to the end: it continues a very long run, or its candidate is unfair. COST_NONE is no edge. */
enum { COST_HIGHEST_COUNT = 30, COST_TOO_LONG, COST_UNFAIR, COST_NONE };

typedef MALLOC_VECTOR(EdgeId) Path;

/* It starts as all zeroes, but for the setting. */
typedef struct {
    uint32_t most_nodes; /* A setting. */
    MALLOC_VECTOR(Node) nodes;
    MALLOC_VECTOR(Edge) edges;

    /* A hash table with open addressing. A node may have two keys; see keys.h. */
    uint64_t *keys;
    NodeId *nodes_by_key;
    size_t key_count, key_capacity;

    struct {
        Path edges;
        size_t next;
    } queues[COST_NONE]; /* The edges that have yet to be taken, by cost. */
} Graph;

/* Leaves only GRAPH_FIRST_EDGE. Returns false if there is not enough memory. */
bool graph_reset(Graph *graph);
void graph_free(Graph *graph);

/* A key is never 0. graph_find returns 0 if no node has it. */
NodeId graph_find(const Graph *graph, uint64_t key);
void graph_add_key(Graph *graph, uint64_t key, NodeId node);

/* These return 0 if the graph is full. A new edge is queued. */
NodeId graph_add_node(Graph *graph, Node node);
EdgeId graph_add_edge(Graph *graph, Edge edge);

/* Queues an edge again, with a new cost. Returns false if there is not enough memory. */
bool graph_queue(Graph *graph, EdgeId edge, uint8_t cost);

/* The oldest of the cheapest edges that have yet to be taken; or 0. */
EdgeId graph_next_edge(Graph *graph);

/* Makes `path` the edges from GRAPH_FIRST_EDGE to `last`. */
void graph_path_to(const Graph *graph, EdgeId last, Path *path);

/* Reverses the order of the edges from `first` on. */
void graph_reverse_path(Path *path, size_t first);

static inline Node *graph_node(const Graph *graph, NodeId id)
{
    return &graph->nodes.items[id];
}

static inline Edge *graph_edge(const Graph *graph, EdgeId id)
{
    return &graph->edges.items[id];
}

#endif
