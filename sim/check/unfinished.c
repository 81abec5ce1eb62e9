#include "sim/check/unfinished.h"

#include "sim/check/internal.h"

/* A rank, or a set of ranks that some wait for. It can move once `needs` of those before it can. */
typedef struct {
    int needs;
    GSList *followers;
} Node;

typedef struct {
    const Checker *checker;
    Node *ranks;
    GHashTable *sets; /* by CommEntry for a wildcard's senders, and by RankSet for a collective's absentees */
} Graph;

static void follow(Node *follower, Node *leader)
{
    leader->followers = g_slist_prepend(leader->followers, follower);
}

static void free_set(void *node)
{
    g_slist_free(((Node *)node)->followers);
    g_free(node);
}

/* NULL if it is there already. */
static Node *add_set(const Graph *graph, const void *key, int needs)
{
    if (g_hash_table_contains(graph->sets, key))
        return NULL;
    Node *set = g_memdup2(&(Node){.needs = needs}, sizeof *set);
    g_hash_table_insert(graph->sets, (void *)key, set);
    return set;
}

static Node *any_of(const Graph *graph, const CommEntry *comm)
{
    Node *set = add_set(graph, comm, 1);
    for (int member = 0; set && member < comm->size; member++)
        follow(set, &graph->ranks[comm->ranks[member]]);
    return g_hash_table_lookup(graph->sets, comm);
}

static Node *all_of(const Graph *graph, const RankSet *ranks)
{
    Node *set = add_set(graph, ranks, rankset_size(ranks));
    for (int rank = 0; set && rank < graph->checker->rank_count; rank++)
        if (rankset_contains(ranks, rank))
            follow(set, &graph->ranks[rank]);
    return g_hash_table_lookup(graph->sets, ranks);
}

/* NULL if that is not known. */
static Node *awaited_by(const Graph *graph, const TransferInfo *transfer)
{
    const Checker *checker = graph->checker;
    const RankSet *absent = collectives_absent(checker, transfer->comm, transfer->collective);
    const CommEntry *comm = catalog_comm(checker->catalog, transfer->comm);
    if (absent && rankset_size(absent))
        return all_of(graph, absent);
    if (transfer->peer == ANY_RANK && comm)
        return any_of(graph, comm);
    return is_rank(checker, transfer->peer) ? &graph->ranks[transfer->peer] : NULL;
}

static void add_rank(const Graph *graph, int rank)
{
    const RankRecord *record = &graph->checker->ranks[rank];
    Node *node = &graph->ranks[rank];
    if (record->has_exited || (record->is_stuck && record->stuck.kind == STUCK_FINALIZING)) {
        node->needs = 1; /* and it follows nothing */
        return;
    }
    FOR_EACH_PENDING(pending, record) {
        Node *awaited = record->is_stuck && pending->awaited ? awaited_by(graph, &pending->transfer) : NULL;
        if (awaited)
            follow(node, awaited);
        node->needs += awaited != NULL;
    }
    if (call_traits(record->stuck.call)->polls) /* any one will do */
        node->needs = MIN(node->needs, 1);
}

static void release(const Graph *graph)
{
    GQueue free_ones = G_QUEUE_INIT;
    for (int rank = 0; rank < graph->checker->rank_count; rank++)
        if (!graph->ranks[rank].needs)
            g_queue_push_tail(&free_ones, &graph->ranks[rank]);
    for (const Node *node; (node = g_queue_pop_head(&free_ones));)
        for (const GSList *link = node->followers; link; link = link->next)
            if (--((Node *)link->data)->needs == 0)
                g_queue_push_tail(&free_ones, link->data);
}

static void excuse(const Graph *graph, RankRecord *record, const Node *node)
{
    record->is_stuck &= node->needs > 0;
    for (unsigned i = 0; i < record->pending->len; i++) {
        PendingEvent *pending = &g_array_index(record->pending, PendingEvent, i);
        const Node *awaited =
            record->is_stuck && pending->awaited ? awaited_by(graph, &pending->transfer) : NULL;
        pending->awaited = awaited && awaited->needs > 0;
    }
}

void excuse_waits_for_lost_ranks(Checker *checker)
{
    g_autoptr(GHashTable) sets = g_hash_table_new_full(NULL, NULL, NULL, free_set);
    g_autofree Node *ranks = g_new0(Node, checker->rank_count);
    const Graph graph = {checker, ranks, sets};
    for (int rank = 0; rank < checker->rank_count; rank++)
        add_rank(&graph, rank);
    release(&graph);
    for (int rank = 0; rank < checker->rank_count; rank++) {
        excuse(&graph, &checker->ranks[rank], &ranks[rank]);
        g_slist_free(ranks[rank].followers);
    }
}
