/* graph.c: stores the state graph of graph.h, with a hash table of its nodes and a queue of its
 * edges. */
#include "vm/tools/explore/graph.h"

#include <string.h>

#define FIRST_KEY_CAPACITY 1024u /* It is always a power of 2. */

bool graph_reset(Graph *graph)
{
    if (graph->key_count > 0)
        memset(graph->keys, 0, graph->key_capacity * sizeof *graph->keys);
    graph->key_count = 0;
    for (int cost = 0; cost < COST_NONE; cost++) {
        MALLOC_VECTOR_CLEAR(graph->queues[cost].edges);
        graph->queues[cost].next = 0;
    }
    MALLOC_VECTOR_CLEAR(graph->nodes);
    MALLOC_VECTOR_CLEAR(graph->edges);
    return MALLOC_VECTOR_PUSH(graph->nodes, (Node){0}) &&
           MALLOC_VECTOR_PUSH(graph->edges, (Edge){.is_taken = true}) &&
           graph_add_edge(graph, (Edge){0}) == GRAPH_FIRST_EDGE;
}

void graph_free(Graph *graph)
{
    free(graph->keys);
    free(graph->nodes_by_key);
    for (int cost = 0; cost < COST_NONE; cost++)
        MALLOC_VECTOR_FREE(graph->queues[cost].edges);
    MALLOC_VECTOR_FREE(graph->nodes);
    MALLOC_VECTOR_FREE(graph->edges);
    *graph = (Graph){0};
}

/* The hash table */

/* The position of the key, or of the gap where it belongs. */
static size_t position_of(const uint64_t *keys, size_t capacity, uint64_t key)
{
    size_t at = (key >> 8) & (capacity - 1);
    while (keys[at] != 0 && keys[at] != key)
        at = (at + 1) & (capacity - 1);
    return at;
}

NodeId graph_find(const Graph *graph, uint64_t key)
{
    if (graph->key_count == 0)
        return 0;
    size_t at = position_of(graph->keys, graph->key_capacity, key);
    return graph->keys[at] ? graph->nodes_by_key[at] : 0;
}

static bool grow_table(Graph *graph)
{
    size_t capacity = graph->key_capacity ? 2 * graph->key_capacity : FIRST_KEY_CAPACITY;
    uint64_t *keys = calloc(capacity, sizeof *keys);
    NodeId *nodes = malloc(capacity * sizeof *nodes);
    if (!keys || !nodes) {
        free(keys);
        free(nodes);
        return false;
    }
    for (size_t old = 0; old < graph->key_capacity; old++) {
        if (graph->keys[old] == 0)
            continue;
        size_t at = position_of(keys, capacity, graph->keys[old]);
        keys[at] = graph->keys[old];
        nodes[at] = graph->nodes_by_key[old];
    }
    free(graph->keys);
    free(graph->nodes_by_key);
    graph->keys = keys;
    graph->nodes_by_key = nodes;
    graph->key_capacity = capacity;
    return true;
}

/* A key that there is no room for is dropped, so the search may only repeat some work. */
void graph_add_key(Graph *graph, uint64_t key, NodeId node)
{
    if (graph->key_count >= 3 * (size_t)graph->most_nodes ||
        (4 * graph->key_count >= 3 * graph->key_capacity && !grow_table(graph)))
        return;
    size_t at = position_of(graph->keys, graph->key_capacity, key);
    graph->key_count += graph->keys[at] == 0;
    graph->keys[at] = key;
    graph->nodes_by_key[at] = node;
}

/* Nodes and edges */

NodeId graph_add_node(Graph *graph, Node node)
{
    bool has_room =
        graph->nodes.count <= graph->most_nodes && MALLOC_VECTOR_PUSH(graph->nodes, node);
    return has_room ? (NodeId)graph->nodes.count - 1 : 0;
}

EdgeId graph_add_edge(Graph *graph, Edge edge)
{
    EdgeId id = (EdgeId)graph->edges.count;
    edge.next = graph_node(graph, edge.from)->first_edge;
    if (id > 2 * graph->most_nodes || !MALLOC_VECTOR_PUSH(graph->edges, edge))
        return 0;
    graph_node(graph, edge.from)->first_edge = id;
    return graph_queue(graph, id, edge.cost) ? id : 0;
}

bool graph_queue(Graph *graph, EdgeId edge, uint8_t cost)
{
    graph_edge(graph, edge)->cost = cost;
    graph_edge(graph, edge)->is_taken = false;
    return MALLOC_VECTOR_PUSH(graph->queues[cost].edges, edge);
}

/* An edge stays in a queue when it is taken, or given another cost, and is dropped here. */
EdgeId graph_next_edge(Graph *graph)
{
    for (int cost = 0; cost < COST_NONE; cost++) {
        Path *queue = &graph->queues[cost].edges;
        for (size_t *next = &graph->queues[cost].next; *next < queue->count; ++*next) {
            const Edge *edge = graph_edge(graph, queue->items[*next]);
            if (!edge->is_taken && edge->cost == cost)
                return queue->items[*next];
        }
        queue->count = graph->queues[cost].next = 0;
    }
    return 0;
}

void graph_path_to(const Graph *graph, EdgeId last, Path *path)
{
    MALLOC_VECTOR_CLEAR(*path);
    for (EdgeId id = last; id != 0; id = graph_edge(graph, id)->via)
        MALLOC_VECTOR_PUSH(*path, id);
    graph_reverse_path(path, 0);
}

void graph_reverse_path(Path *path, size_t first)
{
    for (size_t low = first, high = path->count; low + 1 < high; low++, high--) {
        EdgeId swapped = path->items[low];
        path->items[low] = path->items[high - 1];
        path->items[high - 1] = swapped;
    }
}
