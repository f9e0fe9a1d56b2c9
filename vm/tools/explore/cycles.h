/* cycles.h: finds the fair cycles of the state graph, which are where a program may hang. graph.h
 * defines node, edge and actor, and vm/tools/schedule/hang.h says what a hang is.
 *
 * Every cycle lies in one *strongly connected component*: a largest set of nodes that all lead to
 * each other. A component has a fair cycle if each actor that is enabled anywhere in it acts on one
 * of its edges; this is called strong fairness. If an actor does not, then no fair cycle has a node
 * where that actor is enabled. So we take those nodes out, and look at the components of what is
 * left.
 *
 * A thread that waits inside the library, say for a semaphore, may wake again and again only to
 * find that another has been quicker. We assume that it would win in the end, as a lock's waiter
 * does. So a component is unfair if such a waiter has an edge that leaves it.
 */
#ifndef VM_TOOLS_EXPLORE_CYCLES_H
#define VM_TOOLS_EXPLORE_CYCLES_H

#include "vm/tools/explore/graph.h"

/* A *lasso* is a cycle together with its *stem*, the path to it from the start of the program. */
typedef struct {
    EdgeId last_of_stem;
    Path cycle;
    Actors acted;     /* In the cycle. */
    bool has_way_out; /* An edge that has been taken leaves its component. */
} Lasso;

typedef enum {
    LASSO_HARMLESS, /* The cycle is no hang, so its component is not offered again. */
    LASSO_UNKNOWN,  /* No run has confirmed the cycle. It may be offered again. */
    LASSO_STOP,     /* No more are wanted. */
} LassoAnswer;

typedef LassoAnswer LassoListener(void *context, const Lasso *lasso);

/* Offers the listener one lasso for each fair component. Returns false if memory runs out.
 *
 * An *endless* loop has no way out in the code, as a server's may have. A thread that goes round
 * one is not stuck. So if a thread does that anywhere in the component, it does in the lasso too.
 *
 * The components are found in two passes. The first leaves out the edges that go round an endless
 * loop, and so finds the cycles in which no thread gets anywhere. The second puts them in, and so
 * finds a thread that is stuck while others run on as they are meant to. But until the graph
 * `is_whole`, an edge that has yet to be taken might let that thread get on too. So until then, the
 * second pass offers only components that no edge leaves.
 *
 * With `needs_all_taken`, a component is passed over until all its edges have been taken. */
bool cycles_find(Graph *graph, bool is_whole, bool needs_all_taken, LassoListener *listener,
                 void *context);

#endif
