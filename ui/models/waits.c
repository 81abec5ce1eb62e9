#include "ui/models/waits.h"

#include "sim/trace/cursor.h"
#include "sim/trace/schema.h"
#include "ui/models/progress.h"
#include "ui/models/queues.h"

#include <string.h>

typedef struct {
    Trace *trace;
    int64_t now;
    WaitGraph *graph;
    GHashTable *sets; /* a communicator's members, or those absent from one of its collectives */
} Builder;

static void free_set(void *set)
{
    rankset_clear(set);
    g_free(set);
}

static void add_all_but(RankSet *set, const RankSet *ranks, int except)
{
    for (unsigned i = 0; ranks->ranges && i < ranks->ranges->len; i++) {
        const RankRange range = g_array_index(ranks->ranges, RankRange, i);
        if (range.first < except)
            rankset_add_range(set, (RankRange){range.first, MIN(range.last, except - 1)});
        if (range.last > except)
            rankset_add_range(set, (RankRange){MAX(range.first, except + 1), range.last});
    }
}

/* The members who have not entered a collective. */
static const RankSet *absent_from(const Builder *builder, int64_t comm, int64_t ordinal)
{
    void *key = GSIZE_TO_POINTER((uint64_t)ordinal << 32 | (uint32_t)comm);
    RankSet *absent = g_hash_table_lookup(builder->sets, key);
    if (absent)
        return absent;
    g_hash_table_insert(builder->sets, key, absent = g_new0(RankSet, 1));
    members_of(builder->trace, comm, absent);
    const GArray *milestones = index_collective(builder->trace, comm, ordinal);
    for (unsigned i = 0, count = index_count(milestones, builder->now); i < count; i++) {
        const Milestone milestone = g_array_index(milestones, Milestone, i);
        if (milestone.phase == PHASE_ENTRY) {
            RankSet rest = {0};
            add_all_but(&rest, absent, milestone.rank);
            rankset_clear(absent);
            *absent = rest;
        }
    }
    return absent;
}

/* The two groups are kept under ordinals that no collective reaches. */
static const RankSet *group_of(const Builder *builder, int64_t comm, int boundary, bool is_second)
{
    void *key = GSIZE_TO_POINTER((uint64_t)(UINT32_MAX - is_second) << 32 | (uint32_t)comm);
    RankSet *group = g_hash_table_lookup(builder->sets, key);
    if (!group) {
        g_hash_table_insert(builder->sets, key, group = g_new0(RankSet, 1));
        members_from(builder->trace, comm, is_second ? boundary : 0, is_second ? INT_MAX : boundary, group);
    }
    return group;
}

/* In an intercommunicator only the other group can send. */
static const RankSet *possible_senders(const Builder *builder, int64_t comm, int rank)
{
    const int boundary = trace_second_group(builder->trace, comm);
    return group_of(builder, comm, boundary,
                    !boundary || rankset_contains(group_of(builder, comm, boundary, false), rank));
}

/* A rank that waits for some by name and for anybody is shown with the former. */
static void add_edge(const Builder *builder, int rank, const Passage *envelope, const Passage *transfer)
{
    Wait *wait = &builder->graph->waits[rank];
    const bool is_any = envelope->peer == ANY_RANK;
    if (is_any && rankset_size(&wait->on))
        return;
    if (wait->is_any)
        rankset_clear(&wait->on);
    if (!rankset_size(&wait->on))
        wait->transfer = transfer;
    wait->is_any = is_any;
    const RankSet *ranks = is_any                 ? possible_senders(builder, envelope->comm, rank)
                           : envelope->collective ? absent_from(builder, envelope->comm, envelope->collective)
                                                  : NULL;
    if (ranks && rankset_size(ranks))
        add_all_but(&wait->on, ranks, rankset_size(ranks) > 1 ? rank : NO_RANK);
    else if (envelope->peer >= 0 && envelope->peer < builder->graph->ranks)
        rankset_add(&wait->on, envelope->peer);
}

/* ---- At a standstill, the trace says what each rank awaits ---- */

static void add_obstacles(const Builder *builder)
{
    if (!schema_has(trace_run(builder->trace)->version, EVENT_OBSTACLE))
        return;
    Database *database = trace_database(builder->trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT rank, culprit FROM obstacles WHERE rank >= 0 AND rank < ?",
                       value_number(builder->graph->ranks));
    while (database_step(database, row))
        add_edge(builder, sqlite3_column_int(row, 0), &(Passage){.peer = sqlite3_column_int(row, 1)}, NULL);
}

static bool read_standstill(const Builder *builder)
{
    Database *database = trace_database(builder->trace);
    const Value ranks = value_number(builder->graph->ranks);
    if (!DATABASE_RUN(
            database,
            "SELECT 1 FROM stuck WHERE event <= ?1 UNION ALL SELECT 1 FROM pending WHERE event <= ?1",
            value_number(builder->now)))
        return false;
    bool has_stuck = false;
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT rank, event, call, stack FROM stuck WHERE rank >= 0 AND rank < ?", ranks);
    for (; database_step(database, row); has_stuck = true) {
        const int rank = sqlite3_column_int(row, 0);
        const CallSpan *span = index_call(builder->trace, rank, builder->now);
        builder->graph->waits[rank] =
            (Wait){.entry = span ? span->entry : sqlite3_column_int64(row, 1),
                   .call = trace_name(builder->trace, sqlite3_column_int64(row, 2)),
                   .stack = trace_stack(builder->trace, sqlite3_column_int64(row, 3)),
                   .is_stuck = true};
    }
    row = DATABASE_QUERY(
        database,
        "SELECT rank, subject, peer, comm, collective FROM pending WHERE awaited AND rank >= 0 AND rank < ?",
        ranks);
    while (has_stuck && database_step(database, row))
        add_edge(builder, sqlite3_column_int(row, 0),
                 &(Passage){.peer = sqlite3_column_int(row, 2),
                            .comm = sqlite3_column_int(row, 3),
                            .collective = sqlite3_column_int(row, 4)},
                 index_passage(builder->trace, sqlite3_column_int64(row, 1)));
    add_obstacles(builder);
    return has_stuck;
}

/* ---- At other moments, the open calls and transfers do ---- */

/* A call that returns cannot have waited for what is matched only afterwards. */
static void add_open_transfers(const Builder *builder, int rank, const CallSpan *span, const GPtrArray *queue)
{
    const Wait *wait = &builder->graph->waits[rank];
    for (unsigned i = 0; i < queue->len; i++) {
        const Passage *passage = queue->pdata[i];
        if (passage_is_open(passage, builder->now) && (!passage->is_send || passage->is_rendezvous) &&
            (wait->is_guess || passage->event > wait->entry) &&
            (!span->exit || has_happened(passage->match, span->exit)))
            add_edge(builder, rank, passage, passage);
    }
}

static bool returns_at_once(const char *call)
{
    return g_str_has_prefix(call, "MPI_I") || g_str_has_prefix(call, "MPI_Start") ||
           g_str_has_prefix(call, "MPI_Test") || g_str_equal(call, "MPI_Bsend");
}

static void read_open_call(const Builder *builder, const Queues *queues, int rank)
{
    const CallSpan *span = index_call(builder->trace, rank, builder->now);
    const TraceRecord *call = span && !has_happened(span->exit, builder->now)
                                  ? trace_event(builder->trace, EVENT_CALL, span->entry)
                                  : NULL;
    if (!call || !call->call || returns_at_once(call->call))
        return;
    builder->graph->waits[rank] = (Wait){.entry = span->entry,
                                         .call = call->call,
                                         .stack = call->stack,
                                         .is_guess = g_str_has_prefix(call->call, "MPI_Wait")};
    if (strcasestr(call->call, "probe"))
        add_edge(builder, rank, &(Passage){.peer = (int32_t)call->peer, .comm = call->comm}, NULL);
    add_open_transfers(builder, rank, span, queues->lists[rank][QUEUE_POSTED]);
    add_open_transfers(builder, rank, span, queues->lists[rank][QUEUE_SENDING]);
}

/* ---- The whole ---- */

static bool is_finalizing(const Wait *wait)
{
    return g_strcmp0(wait->call, "MPI_Finalize") == 0;
}

static void add_finalize_edges(const Builder *builder)
{
    const WaitGraph *graph = builder->graph;
    g_auto(RankSet) others = {0};
    for (int rank = 0; rank < graph->ranks; rank++) {
        const CallSpan *span = index_call(builder->trace, rank, builder->now);
        const TraceRecord *last = span ? trace_event(builder->trace, EVENT_CALL, span->entry) : NULL;
        if (!last || g_strcmp0(last->call, "MPI_Finalize") != 0)
            rankset_add(&others, rank);
    }
    for (int rank = 0; rank < graph->ranks; rank++)
        if (is_finalizing(&graph->waits[rank]))
            add_all_but(&graph->waits[rank].on, &others, rank);
}

/* Of several, a rank that itself waits for somebody by name tells the most, and one with a wildcard the
 * least. */
static int next_in_chain(const WaitGraph *graph, int rank)
{
    const Wait *wait = &graph->waits[rank];
    if (!wait->is_any)
        return wait->transfer && !wait->transfer->collective && wait->transfer->peer >= 0
                   ? wait->transfer->peer
                   : rankset_first(&wait->on);
    int best = NO_RANK, least = INT_MAX;
    for (int other = 0; other < graph->ranks && least; other++) {
        const int doubt = graph->waits[other].is_any ? 2 : is_finalizing(&graph->waits[other]);
        if (doubt < least && rankset_contains(&wait->on, other)) {
            best = other;
            least = doubt;
        }
    }
    return best;
}

static void find_cycle(WaitGraph *graph)
{
    int rank = 0;
    while (rank < graph->ranks && (!graph->waits[rank].is_stuck || is_finalizing(&graph->waits[rank])))
        rank++;
    g_autofree unsigned *step_of = g_new0(unsigned, graph->ranks); /* from 1 */
    for (; rank >= 0 && rank < graph->ranks && graph->waits[rank].is_stuck;
         rank = next_in_chain(graph, rank)) {
        if (step_of[rank]) {
            g_array_remove_range(graph->cycle, 0, step_of[rank] - 1);
            return;
        }
        step_of[rank] = g_array_append_val(graph->cycle, rank)->len;
    }
    g_array_set_size(graph->cycle, 0);
}

WaitGraph *wait_graph_at(Trace *trace, int64_t now)
{
    const int ranks = (int)trace_run(trace)->ranks;
    WaitGraph *graph = g_new(WaitGraph, 1);
    *graph = (WaitGraph){ranks, g_new0(Wait, ranks), g_array_new(FALSE, FALSE, sizeof(int))};
    g_autoptr(GHashTable) sets = g_hash_table_new_full(NULL, NULL, NULL, free_set);
    const Builder builder = {trace, now, graph, sets};
    if (!read_standstill(&builder)) {
        g_autoptr(Queues) queues = queues_at(trace, now);
        for (int rank = 0; rank < ranks; rank++)
            read_open_call(&builder, queues, rank);
    }
    add_finalize_edges(&builder);
    find_cycle(graph);
    return graph;
}

void wait_graph_free(WaitGraph *graph)
{
    for (int rank = 0; rank < graph->ranks; rank++)
        rankset_clear(&graph->waits[rank].on);
    g_free(graph->waits);
    g_array_unref(graph->cycle);
    g_free(graph);
}
