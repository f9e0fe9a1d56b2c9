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
 * find that another has been quicker. We take such waits to be as fair as that for a lock: the
 * component is unfair if the waiter has an edge that leaves it.
 */
#ifndef VM_TOOLS_EXPLORE_CYCLES_H
#define VM_TOOLS_EXPLORE_CYCLES_H

#include "vm/tools/explore/graph.h"

/* A path from the start of the program to a cycle, and that cycle. */
typedef struct {
    EdgeId last_of_stem;
    Path cycle;
    Actors acted;     /* In the cycle. */
    bool has_way_out; /* An edge that has been taken leaves its component. */
} Lasso;

typedef enum {
    LASSO_HARMLESS, /* The cycle is no hang, so its component is not offered again. */
    LASSO_UNKNOWN,
    LASSO_STOP, /* No more are wanted. */
} LassoAnswer;

typedef LassoAnswer LassoListener(void *context, const Lasso *lasso);

/* Offers one lasso for each fair component. Its cycle has each thread go round a loop that has no
 * way out, if any cycle of the component does.
 *
 * The components are found twice. First the edges that go round such a loop are left out, which
 * finds the cycles in which no thread gets anywhere. Then they are put in, which finds a thread
 * that is stuck while others run on as they are meant to. It is not stuck if the component lets it
 * get on too, and an edge that has yet to be taken might. So unless `is_whole`, the second time
 * needs components that no edge leaves.
 *
 * If `is_patient`, a component is passed over until all its edges have been taken. Returns false if
 * there is not enough memory. */
bool cycles_find(Graph *graph, bool is_whole, bool is_patient, LassoListener *listener,
                 void *context);

#endif
