#include "sim/check/audit.h"

#include <xxhash.h>

static void free_suspect(void *value)
{
    Suspect *suspect = value;
    g_ptr_array_unref(suspect->gathering.entries);
    g_free(suspect);
}

Audit *audit_new(void)
{
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){.known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                     .by_instance = g_hash_table_new_full(collective_key_hash, g_int64_equal, g_free, NULL),
                     .suspects = g_ptr_array_new_with_free_func(free_suspect),
                     .mixups = mixups_new(),
                     .survey = survey_new()};
    return audit;
}

void audit_free(Audit *audit)
{
    g_hash_table_unref(audit->known);
    g_hash_table_unref(audit->by_instance);
    g_ptr_array_unref(audit->suspects);
    mixups_free(audit->mixups);
    survey_free(audit->survey);
    g_free(audit);
}

const Stack *audit_site(const Checker *checker, const Gathering *gathering)
{
    const Entry *lowest = first_entry(gathering);
    for (unsigned i = 1; i < gathering->entries->len; i++)
        if (((const Entry *)gathering->entries->pdata[i])->rank < lowest->rank)
            lowest = gathering->entries->pdata[i];
    return stack_of(checker, lowest->call.site);
}

Suspect *audit_suspect(const Audit *audit, CommId comm, uint32_t ordinal)
{
    const gint64 key = collective_key(comm, ordinal);
    return g_hash_table_lookup(audit->by_instance, &key);
}

/* ---- As calls are made ---- */

/* Types count by their sizes, since a program may make a new one for each call. The communicator stands for
 * the topology and the hosts. A user's schedule may depend on the call's number too. */
static uint64_t digest_entry(const Checker *checker, const Entry *entry, bool is_scripted)
{
    const CollectiveEvent *call = &entry->call;
    const int64_t facts[] = {call->comm,         call->member,
                             call->root,         call->call,
                             call->site,         call->in_place,
                             call->may_overtake, call->op.function,
                             call->op.commutes,  is_scripted ? call->ordinal : 0};
    uint64_t digest = XXH3_64bits(facts, sizeof facts);
    for (const Amount *amount = entry->amounts; amount < entry->amounts + call->sends + call->receives;
         amount++) {
        const int64_t sizes[] = {amount->count, amount_bytes(checker, (Amount){1, amount->type})};
        digest = XXH3_64bits_withSeed(sizes, sizeof sizes, digest);
    }
    return digest;
}

static uint64_t digest_call(const Checker *checker, const Gathering *gathering, bool is_scripted)
{
    uint64_t digest = 0;
    for (unsigned i = 0; i < gathering->entries->len; i++)
        digest += digest_entry(checker, gathering->entries->pdata[i], is_scripted);
    return digest;
}

static bool can_go_wrong(Cast cast, const Tuning *tuning)
{
    g_auto(Rehearsal) rehearsal = {0};
    const bool overtaking = cast.problems->may_overtake;
    return rehearsal_is_needed(cast, tuning) && rehearsal_plan(&rehearsal, cast, tuning, INT64_MAX) &&
           (rehearsal_fails(&rehearsal, EAGER_NONE_AND_ALL, overtaking) ||
            rehearsal.verdict.flaw != FLAW_NONE);
}

static Suspect *examine(Checker *checker, const Gathering *gathering)
{
    Audit *audit = checker->audit;
    g_auto(Roster) roster = {0};
    if (!roster_fill(&roster, checker, gathering))
        return NULL;
    if (!can_go_wrong(roster.cast, checker->tuning)) {
        if (!rankset_size(&roster.absent) && portability_may_matter(checker, gathering))
            portability_check(checker, gathering, roster.cast);
        return NULL;
    }
    Suspect *suspect = g_new0(Suspect, 1);
    suspect->gathering = (Gathering){gathering->key, gathering->comm, gathering->members,
                                     g_ptr_array_ref(gathering->entries), .latest = gathering->latest};
    g_ptr_array_add(audit->suspects, suspect);
    return suspect;
}

void audit_call(Checker *checker, const Gathering *gathering)
{
    Audit *audit = checker->audit;
    const Library *library = checker->tuning->library;
    const CollectiveKind kind = collective_of_call(first_entry(gathering)->call.call);
    if (library)
        mixups_note_agreement(audit->mixups, gathering);
    if (kind == COLL_KINDS || (!library && !portability_may_matter(checker, gathering)))
        return;

    const uint64_t digest = digest_call(checker, gathering, library_is_scripted(library, kind));
    void *known;
    if (!g_hash_table_lookup_extended(audit->known, &digest, NULL, &known)) {
        known = examine(checker, gathering);
        g_hash_table_insert(audit->known, g_memdup2(&digest, sizeof digest), known);
    }
    Suspect *suspect = known;
    if (suspect) {
        suspect->instances++;
        g_hash_table_insert(audit->by_instance, g_memdup2(&gathering->key, sizeof gathering->key), suspect);
    }
}

void audit_match(Checker *checker, const MatchEvent *match)
{
    if (match->receive.collective && checker->tuning->library)
        mixups_note_match(checker, match);
}

/* ---- At the end ---- */

static const TransferInfo *awaited_in_collective(const PendingEvent *pending)
{
    return pending->awaited && pending->transfer.collective ? &pending->transfer : NULL;
}

static void gather_evidence(const Checker *checker)
{
    const Audit *audit = checker->audit;
    GHashTableIter instances;
    g_hash_table_iter_init(&instances, audit->by_instance);
    for (void *key, *suspect; g_hash_table_iter_next(&instances, &key, &suspect);)
        ((Suspect *)suspect)->was_overtaken |= mixups_saw_overtaking(audit->mixups, *(gint64 *)key);

    if (checker->end.outcome != OUTCOME_DEADLOCK && checker->end.outcome != OUTCOME_LIVELOCK)
        return;
    for (int rank = 0; rank < checker->rank_count; rank++) {
        FOR_EACH_PENDING(pending, &checker->ranks[rank]) {
            const TransferInfo *transfer = awaited_in_collective(pending);
            Suspect *suspect = transfer ? audit_suspect(audit, transfer->comm, transfer->collective) : NULL;
            if (suspect)
                suspect->has_stalled = true;
        }
    }
}

void audit_conclude(Checker *checker)
{
    gather_evidence(checker);
    for (unsigned i = 0; i < checker->audit->suspects->len; i++)
        wrong_result_judge(checker, checker->audit->suspects->pdata[i]);
    mixups_report(checker);
}

bool audit_explains_standstill(const Checker *checker)
{
    for (int rank = 0; rank < checker->rank_count; rank++) {
        FOR_EACH_PENDING(pending, &checker->ranks[rank]) {
            const TransferInfo *transfer = awaited_in_collective(pending);
            if (!transfer)
                continue;
            const Suspect *suspect = audit_suspect(checker->audit, transfer->comm, transfer->collective);
            if ((suspect && suspect->finding) || mixups_reported_on(checker->audit->mixups, transfer->comm))
                return true;
        }
    }
    return false;
}

void audit_excuse_sequels(Checker *checker)
{
    bool follows = false;
    for (unsigned i = 0; i < checker->findings->len; i++) {
        Finding *finding = checker->findings->pdata[i];
        if (finding->kind == FINDING_WRONG_RESULT)
            follows = true;
        else if (follows && finding->severity == SEVERITY_ERROR)
            finding_add_remark(finding, "note",
                               "this comes after the wrong result above, and may be no fault of the program");
    }
}
