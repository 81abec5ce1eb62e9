/* A collective's message that went to another call's receive, overtook, or did not fit. */
#include "sim/check/audit.h"

#include <inttypes.h>

/* The messages from one rank to another under one tag. */
typedef struct {
    int64_t tag;
    CommId comm;
    int32_t from, to;
    TransferId send, receive; /* the latest match */
    uint32_t collective;
} Lane;

/* The first of its sort between two call sites. */
typedef struct {
    MatchEvent match;
    Moment moment;
} Mishap;

typedef struct Mixups {
    GHashTable *lanes;     /* a set, kept only where messages may overtake */
    GHashTable *overtaken; /* a set of collective_key() */
    GHashTable *agreed;    /* a communicator to the ordinal up to which its members agree */
    GHashTable *reported;  /* a set of communicators */
    GHashTable *by_sites;  /* a set of the mishaps' matches */
    GPtrArray *mishaps;
} Mixups;

static guint lane_hash(const void *key)
{
    const Lane *lane = key;
    return g_int64_hash(&lane->tag) + 31 * lane->comm + 8191 * (guint)lane->from + 524287 * (guint)lane->to;
}

static gboolean lane_equal(const void *left_key, const void *right_key)
{
    const Lane *left = left_key, *right = right_key;
    return left->tag == right->tag && left->comm == right->comm && left->from == right->from &&
           left->to == right->to;
}

static bool is_crossed(const MatchEvent *match)
{
    return match->send.collective != match->receive.collective;
}

static guint mishap_hash(const void *key)
{
    const MatchEvent *match = key;
    return match->send.site + 8191 * match->receive.site;
}

static gboolean mishap_equal(const void *left_key, const void *right_key)
{
    const MatchEvent *left = left_key, *right = right_key;
    return left->send.site == right->send.site && left->receive.site == right->receive.site &&
           left->send.comm == right->send.comm && is_crossed(left) == is_crossed(right);
}

Mixups *mixups_new(void)
{
    Mixups *mixups = g_new(Mixups, 1);
    *mixups = (Mixups){.lanes = g_hash_table_new_full(lane_hash, lane_equal, g_free, NULL),
                       .overtaken = g_hash_table_new_full(collective_key_hash, g_int64_equal, g_free, NULL),
                       .agreed = g_hash_table_new(NULL, NULL),
                       .reported = g_hash_table_new(NULL, NULL),
                       .by_sites = g_hash_table_new(mishap_hash, mishap_equal),
                       .mishaps = g_ptr_array_new_with_free_func(g_free)};
    return mixups;
}

void mixups_free(Mixups *mixups)
{
    g_hash_table_unref(mixups->lanes);
    g_hash_table_unref(mixups->overtaken);
    g_hash_table_unref(mixups->agreed);
    g_hash_table_unref(mixups->reported);
    g_hash_table_unref(mixups->by_sites);
    g_ptr_array_unref(mixups->mishaps);
    g_free(mixups);
}

void mixups_note_agreement(Mixups *mixups, const Gathering *gathering)
{
    g_hash_table_insert(mixups->agreed, GUINT_TO_POINTER(gathering->comm),
                        GUINT_TO_POINTER(first_entry(gathering)->call.ordinal));
}

static void follow_lane(Mixups *mixups, const MatchEvent *match)
{
    const TransferInfo *send = &match->send, *receive = &match->receive;
    const Lane now = {send->tag, send->comm,  send->rank,      receive->rank,
                      send->id,  receive->id, send->collective};
    Lane *before = g_hash_table_lookup(mixups->lanes, &now);
    if (!before) {
        g_hash_table_add(mixups->lanes, g_memdup2(&now, sizeof now));
        return;
    }
    const gint64 key = collective_key(now.comm, now.collective);
    if (before->collective == now.collective && (now.send < before->send) != (now.receive < before->receive))
        g_hash_table_add(mixups->overtaken, g_memdup2(&key, sizeof key));
    *before = now;
}

void mixups_note_match(Checker *checker, const MatchEvent *match)
{
    Mixups *mixups = checker->audit->mixups;
    if (match->send.may_overtake || match->receive.may_overtake)
        follow_lane(mixups, match);
    const bool is_harmless = is_crossed(match) ? !match->send.bytes && !match->receive.bytes
                                               : match->send.bytes <= match->receive.bytes;
    if (is_harmless || !is_rank(checker, match->send.rank) || !is_rank(checker, match->receive.rank))
        return;
    if (!g_hash_table_contains(mixups->by_sites, match)) {
        Mishap *mishap = g_memdup2(&(Mishap){*match, checker->now}, sizeof *mishap);
        g_ptr_array_add(mixups->mishaps, mishap);
        g_hash_table_add(mixups->by_sites, &mishap->match);
    }
}

bool mixups_saw_overtaking(const Mixups *mixups, gint64 collective)
{
    return g_hash_table_contains(mixups->overtaken, &collective);
}

/* ---- Reporting ---- */

static void add_end(const Checker *checker, Finding *finding, const char *label, const TransferInfo *end)
{
    g_autofree char *text =
        g_strdup_printf("%" PRId64 " bytes, in collective number %" PRIu32, end->bytes, end->collective);
    finding_add_site(finding, label, end->rank, call_name(end->call), text, stack_of(checker, end->site));
}

static Finding *accusation(const Checker *checker, const MatchEvent *match)
{
    const TransferInfo *send = &match->send, *receive = &match->receive;
    const CollectiveKind kind = collective_of_call(receive->call);
    g_autofree char *culprit = wrong_result_culprit(checker->tuning, kind);
    g_autofree char *effect =
        is_crossed(match)
            ? g_strdup_printf("rank %d takes a message that rank %d sent for another call", receive->rank,
                              send->rank)
            : g_strdup_printf("rank %d sends %" PRId64 " bytes to a receive of %" PRId64 " on rank %d",
                              send->rank, send->bytes, receive->bytes, receive->rank);
    Finding *finding = finding_new(FINDING_WRONG_RESULT, "%s gets a legal %s wrong: %s", culprit,
                                   call_name(receive->call), effect);
    add_end(checker, finding, "send", send);
    add_end(checker, finding, "receive", receive);
    finding_add_remark(finding, "blame",
                       "the algorithm, not the program, which is legal: the ranks' calls match");
    if (is_crossed(match))
        finding_add_remark(finding, "cause", "the two calls are under way together and share a tag");
    if (kind != COLL_KINDS)
        finding_add_remark(finding, "avoid it", "in the library: --algorithm %s=standard",
                           COLLECTIVE_NAMES[kind]);
    return finding;
}

static bool is_accounted_for(const Audit *audit, const MatchEvent *match)
{
    const TransferInfo *receive = &match->receive;
    const uint32_t agreed =
        GPOINTER_TO_UINT(g_hash_table_lookup(audit->mixups->agreed, GUINT_TO_POINTER(receive->comm)));
    const Suspect *suspect =
        audit_suspect(audit, match->send.comm, MIN(match->send.collective, receive->collective));
    return MAX(match->send.collective, receive->collective) > agreed || (suspect && suspect->finding);
}

/* One mix-up brings others in its wake, so a communicator has only its first reported. */
void mixups_report(Checker *checker)
{
    const Mixups *mixups = checker->audit->mixups;
    for (unsigned i = 0; i < mixups->mishaps->len; i++) {
        const Mishap *mishap = mixups->mishaps->pdata[i];
        const TransferInfo *receive = &mishap->match.receive;
        if (is_accounted_for(checker->audit, &mishap->match) ||
            !g_hash_table_add(mixups->reported, GUINT_TO_POINTER(receive->comm)))
            continue;
        const Fault fault = {FINDING_WRONG_RESULT, stack_of(checker, receive->site),
                             stack_of(checker, mishap->match.send.site), 0};
        if (!ledger_repeat(checker, fault, receive->rank))
            ledger_add_at(checker, mishap->moment, fault, receive->rank, accusation(checker, &mishap->match));
    }
}

bool mixups_reported_on(const Mixups *mixups, CommId comm)
{
    return g_hash_table_contains(mixups->reported, GUINT_TO_POINTER(comm));
}
