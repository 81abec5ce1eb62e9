#include "ui/models/queues.h"

#include "sim/check/misses.h"

bool passage_is_open(const Passage *passage, int64_t now)
{
    return passage->event <= now && !has_happened(passage->match, now) &&
           !has_happened(passage->withdrawal, now);
}

static TransferInfo envelope_of(const Passage *passage)
{
    return (TransferInfo){
        .tag = passage->tag, .rank = passage->rank, .peer = passage->peer, .comm = passage->comm};
}

unsigned passage_misses(const Passage *send, const Passage *receive)
{
    const TransferInfo message = envelope_of(send), wish = envelope_of(receive);
    return misses_between(&message, &wish) |
           (!send->collective != !receive->collective ? MISS_BIT(MISS_COMM) : 0);
}

static int compare(int64_t one, int64_t other)
{
    return (one > other) - (one < other);
}

static int by_start(const void *left, const void *right)
{
    const Passage *one = *(Passage *const *)left, *other = *(Passage *const *)right;
    return one->comm != other->comm ? compare(one->comm, other->comm) : compare(one->event, other->event);
}

static int by_arrival(const void *left, const void *right)
{
    const Passage *one = *(Passage *const *)left, *other = *(Passage *const *)right;
    return one->comm != other->comm ? compare(one->comm, other->comm) : compare(one->arrival, other->arrival);
}

static void add_sends(Queues *queues, Trace *trace)
{
    const int64_t now = queues->now;
    const GArray *sends = index_sends(trace);
    for (unsigned i = 0, count = index_count(sends, now); i < count; i++) {
        Passage *send = &g_array_index(sends, Passage, i);
        if (has_happened(send->arrival, now) && passage_is_open(send, now) && send->peer >= 0)
            g_ptr_array_add(queues->lists[send->peer][QUEUE_UNEXPECTED], send);
        if (has_happened(send->delivery, now) || has_happened(send->withdrawal, now))
            continue;
        g_ptr_array_add(queues->lists[send->rank][QUEUE_SENDING], send);
        const Passage *receive = has_happened(send->match, now) ? index_passage(trace, send->partner) : NULL;
        if (receive)
            g_ptr_array_add(queues->lists[receive->rank][QUEUE_POSTED], (Passage *)receive);
    }
}

Queues *queues_at(Trace *trace, int64_t now)
{
    Queues *queues = g_new(Queues, 1);
    *queues = (Queues){.now = now, .ranks = (int)trace_run(trace)->ranks};
    queues->lists = g_malloc_n(queues->ranks, sizeof *queues->lists);
    for (int rank = 0; rank < queues->ranks; rank++)
        for (QueueKind kind = 0; kind < QUEUE_KINDS; kind++)
            queues->lists[rank][kind] = g_ptr_array_new();

    const GArray *receives = index_receives(trace);
    for (unsigned i = 0, count = index_count(receives, now); i < count; i++) {
        Passage *receive = &g_array_index(receives, Passage, i);
        if (passage_is_open(receive, now))
            g_ptr_array_add(queues->lists[receive->rank][QUEUE_POSTED], receive);
    }
    add_sends(queues, trace);
    for (int rank = 0; rank < queues->ranks; rank++)
        for (QueueKind kind = 0; kind < QUEUE_KINDS; kind++)
            g_ptr_array_sort(queues->lists[rank][kind], kind == QUEUE_UNEXPECTED ? by_arrival : by_start);
    return queues;
}

void queues_free(Queues *queues)
{
    for (int rank = 0; rank < queues->ranks; rank++)
        for (QueueKind kind = 0; kind < QUEUE_KINDS; kind++)
            g_ptr_array_unref(queues->lists[rank][kind]);
    g_free(queues->lists);
    g_free(queues);
}

/* ---- Rivals ---- */

static int by_kind(const void *left, const void *right)
{
    return compare(((const Rival *)left)->kind, ((const Rival *)right)->kind);
}

static RivalKind kind_of_rival(const Passage *send, const Passage *taken, bool is_senders_first)
{
    if (send->event > taken->match)
        return RIVAL_UNSENT;
    if (send->rank == taken->rank && send->event < taken->event)
        return RIVAL_OVERTAKEN;
    if (!is_senders_first)
        return RIVAL_BEHIND;
    return has_happened(send->arrival, taken->match) ? RIVAL_WAITING : RIVAL_IN_FLIGHT;
}

GArray *rivals_of(Trace *trace, const Passage *receive)
{
    GArray *rivals = g_array_new(FALSE, FALSE, sizeof(Rival));
    const Passage *taken = index_passage(trace, receive->partner);
    g_autofree bool *has_sent = g_new0(bool, trace_run(trace)->ranks);
    const GArray *sends = index_sends(trace);
    for (unsigned i = 0; taken && i < sends->len; i++) {
        const Passage *send = &g_array_index(sends, Passage, i);
        const bool is_unsent = send->event > receive->match;
        if (is_unsent && receive->peer != ANY_RANK)
            break;
        if (send->peer != receive->rank || passage_misses(send, receive) ||
            (is_unsent ? has_sent[send->rank] : !passage_is_open(send, receive->match - 1)))
            continue;
        if (send != taken)
            g_array_append_vals(rivals, &(Rival){send, kind_of_rival(send, taken, !has_sent[send->rank])}, 1);
        has_sent[send->rank] = true;
    }
    g_array_sort(rivals, by_kind);
    return rivals;
}
