/* Messages and receives that would have matched but for one detail. */
#include "sim/check/internal.h"
#include "sim/check/misses.h"

/* The oldest few of each rank tell the story, and the search stays linear. */
enum { MISSES_SHOWN = 3, PENDING_SEARCHED = 64 };

typedef struct {
    const PendingEvent *message, *receive;
} Miss;

/* MISS_KINDS unless they differ in just one respect. */
static MissKind classify(const TransferInfo *message, const TransferInfo *receive)
{
    const unsigned misses = misses_between(message, receive);
    return misses && !(misses & (misses - 1)) ? (MissKind)g_bit_nth_lsf(misses, -1) : MISS_KINDS;
}

static char *phrase_miss(const Checker *checker, MissKind kind, const TransferInfo *message,
                         const TransferInfo *receive)
{
    if (kind == MISS_DESTINATION)
        return g_strdup_printf("rank %d sent such a message to rank %d; this receive is on rank %d",
                               message->rank, message->peer, receive->rank);
    if (kind == MISS_SOURCE)
        return g_strdup_printf("a message from rank %d is waiting; this receive wants rank %d", message->rank,
                               receive->peer);
    g_autofree char *has = kind == MISS_TAG ? phrase_tag(message->tag) : phrase_comm(checker, message->comm);
    g_autofree char *wants =
        kind == MISS_TAG ? phrase_tag(receive->tag) : phrase_comm(checker, receive->comm);
    return g_strdup_printf("a message %s %s is waiting; this receive wants %s",
                           kind == MISS_TAG ? "with" : "on", has,
                           g_str_equal(has, wants) ? "another from the same place" : wants);
}

static void add_miss(const Checker *checker, Finding *finding, MissKind kind, Miss miss, bool shows_message)
{
    g_autofree char *text = phrase_miss(checker, kind, &miss.message->transfer, &miss.receive->transfer);
    finding_add_remark(finding, "near miss", "%s", text);
    if (shows_message)
        add_transfer(checker, finding, "message", &miss.message->transfer, ROLE_SEND);
    add_transfer(checker, finding, "receive", &miss.receive->transfer, miss.receive->role);
}

static bool is_plain(const PendingEvent *pending, bool is_message)
{
    return !pending->transfer.collective && (pending->role == ROLE_SEND) == is_message;
}

/* For each rank, the receives that are on it; then for each rank, those that name it as their source. */
static GPtrArray **index_receives(const Checker *checker)
{
    GPtrArray **receives = g_new0(GPtrArray *, 2 * checker->rank_count);
    for (int i = 0; i < 2 * checker->rank_count; i++)
        receives[i] = g_ptr_array_new();
    for (int rank = 0; rank < checker->rank_count; rank++) {
        FOR_EACH_PENDING(pending, &checker->ranks[rank]) {
            if (!is_plain(pending, false))
                continue;
            g_ptr_array_add(receives[rank], (void *)pending);
            if (is_rank(checker, pending->transfer.peer))
                g_ptr_array_add(receives[checker->rank_count + pending->transfer.peer], (void *)pending);
        }
    }
    return receives;
}

static void collect(const Checker *checker, GArray *misses[MISS_KINDS], const PendingEvent *message,
                    const GPtrArray *receives, const RankSet *cycle)
{
    for (unsigned i = 0; i < MIN(receives->len, PENDING_SEARCHED); i++) {
        const Miss miss = {message, receives->pdata[i]};
        const MissKind kind = classify(&message->transfer, &miss.receive->transfer);
        const bool is_bystander =
            kind >= MISS_DESTINATION && cycle && !rankset_contains(cycle, miss.receive->transfer.rank);
        bool is_new = kind != MISS_KINDS && !is_bystander && misses[kind]->len < MISSES_SHOWN;
        for (unsigned k = 0; is_new && k < misses[kind]->len; k++) {
            const Miss known = g_array_index(misses[kind], Miss, k);
            is_new = stack_of(checker, known.message->transfer.site) !=
                         stack_of(checker, message->transfer.site) ||
                     stack_of(checker, known.receive->transfer.site) !=
                         stack_of(checker, miss.receive->transfer.site);
        }
        if (is_new)
            g_array_append_val(misses[kind], miss);
    }
}

/* Only the most telling kind that occurs is shown: beside a wrong tag, the others are mere bystanders. */
void add_near_misses(const Checker *checker, Finding *finding, const TransferInfo *only, const RankSet *cycle)
{
    GPtrArray **receives = index_receives(checker);
    GArray *misses[MISS_KINDS];
    for (MissKind kind = 0; kind < MISS_KINDS; kind++)
        misses[kind] = g_array_new(FALSE, FALSE, sizeof(Miss));

    for (int rank = 0; rank < checker->rank_count; rank++) {
        FOR_EACH_PENDING(message, &checker->ranks[rank]) {
            if (!is_plain(message, true) || !is_rank(checker, message->transfer.peer) ||
                (only && only != &message->transfer))
                continue;
            collect(checker, misses, message, receives[message->transfer.peer], cycle);
            collect(checker, misses, message, receives[checker->rank_count + rank], cycle);
        }
    }
    bool has_shown = false;
    for (MissKind kind = 0; kind < MISS_KINDS; kind++) {
        for (unsigned i = 0; !has_shown && i < misses[kind]->len; i++)
            add_miss(checker, finding, kind, g_array_index(misses[kind], Miss, i), !only);
        has_shown |= misses[kind]->len > 0;
        g_array_unref(misses[kind]);
    }
    for (int i = 0; i < 2 * checker->rank_count; i++)
        g_ptr_array_unref(receives[i]);
    g_free(receives);
}
