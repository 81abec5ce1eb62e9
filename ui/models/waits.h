/* The wait-for graph just after one event: the call that each rank is in, and the ranks that hold it there.
 */
#pragma once

#include "sim/trace/index.h"

typedef struct {
    int64_t entry; /* the event of its call; 0 if it is in none */
    const char *call;
    const Stack *stack;
    bool is_stuck; /* for good: the run has come to a standstill */

    RankSet on;
    bool is_any;   /* one of them would do */
    bool is_guess; /* the trace does not say which requests a wait is for, so this counts all that are open */
    const Passage *transfer; /* the first that it waits for, or NULL */
} Wait;

typedef struct {
    int ranks;
    Wait *waits;   /* by rank */
    GArray *cycle; /* of int: stuck ranks, each waiting for the next; or empty */
} WaitGraph;

WaitGraph *wait_graph_at(Trace *trace, int64_t now);
void wait_graph_free(WaitGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaitGraph, wait_graph_free)
