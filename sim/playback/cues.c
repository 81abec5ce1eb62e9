#include "sim/playback/cues.h"

#include "sim/base/list.h"
#include "sim/playback/take.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

/* The pick for a wildcard whose sender is not known, and which may be the one that was truncated. */
enum { ANY_TOO_LARGE = -2 };

static GQueue deferred; /* of Cue: those that may be waived, guesses first and then the oldest */

/* ---- Setting them ---- */

static gint64 key_of(ChoiceKind kind, uint32_t ordinal)
{
    return (gint64)ordinal * CHOICE_KINDS + kind;
}

static void drop(Part *part, gint64 key)
{
    Cue *cue = g_hash_table_lookup(part->cues, &key);
    if (cue && cue->link.data)
        g_queue_unlink(&deferred, &cue->link);
    g_hash_table_remove(part->cues, &key);
}

/* For the rank's choice of this kind that comes after `earlier` more. */
static void set(Part *part, ChoiceKind kind, uint32_t earlier, int32_t pick, bool may_be_waived)
{
    const uint32_t ordinal = chooser_count(engine_chooser(run_engine()), part->rank, kind) + earlier + 1;
    const Cue cue = {key_of(kind, ordinal), part->rank, pick, .may_be_waived = may_be_waived};
    drop(part, cue.key);
    g_hash_table_add(part->cues, g_memdup2(&cue, sizeof cue));
}

static void set_sender(Part *part, uint32_t earlier, const Comm *comm, int64_t member)
{
    if (comm && member >= 0 && member < comm->peers)
        set(part, CHOICE_MATCH, earlier, comm_rank_of(comm, (int)member), true);
}

static void guess_sender(Part *part, uint32_t earlier)
{
    if (part->foresight.has_truncation)
        set(part, CHOICE_MATCH, earlier, ANY_TOO_LARGE, true);
}

static bool never_returned(const Part *part)
{
    return run_playback.keeps_waits && part->call && !part->call->has_returned && !part->foresight.is_damaged;
}

static void prepare_starts(Part *part)
{
    const LogValue ids = requests_started(part->call);
    uint32_t wildcards = 0;
    for (size_t i = 0; i < ids.count; i++) {
        const RequestFate fate = foresight_fate(&part->foresight, ++part->starts);
        const Comm *comm = call_has_wildcard(part->call)
                               ? part_call_comm(part)
                               : g_hash_table_lookup(part->wildcard_comms, GSIZE_TO_POINTER(ids.items[i]));
        if (fate.is_wildcard && fate.is_cancelled)
            set(part, CHOICE_MATCH, wildcards, CHOICE_DEFERRED, false);
        else if (fate.is_wildcard && fate.has_source)
            set_sender(part, wildcards, comm, fate.source);
        else if (fate.is_wildcard)
            guess_sender(part, wildcards);
        wildcards += fate.is_wildcard;
        if (fate.outruns_cancel)
            g_hash_table_add(part->uncancellable, GSIZE_TO_POINTER(ids.items[i]));
        if (fate.is_awaited_for_ever && run_playback.keeps_waits && !part->foresight.is_damaged &&
            ids.count == 1)
            set(part, CHOICE_BUFFERING, 0, false, false);
    }
}

static bool takes_any(CallId call)
{
    return call == CALL_Waitany || call == CALL_Testany;
}

static bool takes_some(CallId call)
{
    return call == CALL_Waitsome || call == CALL_Testsome;
}

static void prepare_completions(Part *part)
{
    const LogCall *call = part->call;
    const LogValue ids = requests_named(call);
    part->substitute = -1;
    if (call->outcome_count && (takes_any(call->id) || takes_some(call->id)))
        set(part, CHOICE_COMPLETION, 0, (int32_t)call->outcomes[0].index, takes_any(call->id));
    g_hash_table_remove_all(part->completed);
    for (size_t i = 0; takes_some(call->id) && i < call->outcome_count; i++)
        g_hash_table_add(part->completed,
                         part_object(part, HANDLE_REQUEST, log_item(ids, (size_t)call->outcomes[i].index)));
}

void cues_prepare(Part *part)
{
    const LogCall *call = part->call;
    Comm *comm = call_has_wildcard(call) ? part_call_comm(part) : NULL;
    if (comm && CALL_TRAITS[call->id].form == FORM_PERSISTENT)
        g_hash_table_insert(part->wildcard_comms, GSIZE_TO_POINTER(log_item(requests_named(call), 0)),
                            comm_ref(comm));
    else if (comm && call->outcome_count)
        set_sender(part, 0, comm, call->outcomes[0].source);
    else if (comm && CALL_TRAITS[call->id].form == FORM_BLOCKING && !CALL_TRAITS[call->id].polls &&
             call->id != CALL_Mprobe)
        guess_sender(part, 0);
    prepare_starts(part);
    prepare_completions(part);
}

/* The later calls are about the requests that were left in the recording, so two of them trade places. */
void cues_finish(Part *part)
{
    if (part->substitute < 0)
        return;
    const LogValue ids = requests_named(part->call);
    void *recorded = GSIZE_TO_POINTER(log_item(ids, (size_t)part->call->outcomes[0].index));
    void *taken = GSIZE_TO_POINTER(log_item(ids, (size_t)part->substitute));
    void *left = g_hash_table_lookup(part->handles, recorded);
    g_hash_table_insert(part->handles, recorded, g_hash_table_lookup(part->handles, taken));
    g_hash_table_insert(part->handles, taken, left);
}

bool cues_need_no_peer(const Part *part)
{
    const RequestFate fate = foresight_fate(&part->foresight, part->starts + 1);
    return CALL_TRAITS[part->call->id].form == FORM_NONBLOCKING && fate.is_cancelled && !fate.is_wildcard;
}

bool cues_skip_cancel(const Part *part)
{
    return part->call->id == CALL_Cancel &&
           g_hash_table_remove(part->uncancellable,
                               GSIZE_TO_POINTER(log_item(requests_named(part->call), 0)));
}

/* ---- Following them ---- */

static bool suits(const Cue *cue, const Choice *choice, int index)
{
    return cue->pick == ANY_TOO_LARGE && choice->kind == CHOICE_MATCH
               ? choice->messages[index]->info.bytes > choice->subject->bytes
               : choice->candidates[index] == cue->pick;
}

static void defer(Cue *cue)
{
    if (!cue->may_be_waived || cue->link.data)
        return;
    cue->link.data = cue;
    (cue->pick == ANY_TOO_LARGE ? g_queue_push_head_link : g_queue_push_tail_link)(&deferred, &cue->link);
}

static int32_t pick_by(Cue *cue, const Choice *choice)
{
    if (run_playback.frees_matches && choice->kind == CHOICE_MATCH && cue->may_be_waived)
        return choice->natural;
    for (int i = 0; i < choice->count; i++)
        if (suits(cue, choice, i))
            return choice->candidates[i];
    if (cue->is_waived)
        return choice->natural;
    defer(cue);
    return CHOICE_DEFERRED;
}

static void note_departure(Part *part, const Choice *choice, int32_t recorded, int32_t pick)
{
    Part at_choice = *part;
    at_choice.site = choice->site;
    if (choice->kind == CHOICE_MATCH && recorded == CHOICE_DEFERRED) {
        part_say(&at_choice, ASIDE_SURMISE, choice->subject->call,
                 "takes rank %d, but was cancelled in the recording", pick);
    } else if (choice->kind == CHOICE_MATCH) {
        part_say(&at_choice, ASIDE_SURMISE, choice->subject->call,
                 "takes rank %d, but took rank %d in the recording", pick, recorded);
    } else if (choice->kind == CHOICE_COMPLETION && part->call && part->call->outcome_count) {
        part_say(part, ASIDE_SURMISE, part->call->id,
                 "takes request %d, but took request %d in the recording", pick, recorded);
        part->substitute = pick;
    }
}

static int32_t pick_without_cue(const Part *part, const Choice *choice)
{
    const bool is_own = never_returned(part) && choice->subject && choice->subject->call == part->call->id;
    if (is_own && choice->kind == CHOICE_BUFFERING && part->call->id == CALL_Send)
        return false;
    return is_own && choice->kind == CHOICE_SYNCHRONY ? true : choice->natural;
}

int32_t cues_choose(const Choice *choice, const int32_t *pinned)
{
    if (choice->kind == CHOICE_LATENESS || choice->kind == CHOICE_POLLING)
        return choice->natural;
    Part *part = part_of(choice->rank);
    const gint64 key = key_of(choice->kind, choice->ordinal);
    Cue *cue = g_hash_table_lookup(part->cues, &key);
    const int32_t pick = pinned ? *pinned : cue ? pick_by(cue, choice) : pick_without_cue(part, choice);
    if (cue && pick != CHOICE_DEFERRED) {
        if (pick != cue->pick && cue->pick != ANY_TOO_LARGE)
            note_departure(part, choice, cue->pick, pick);
        drop(part, key);
    }
    return pick;
}

PollVerdict cues_verdict(Request *const *requests, int count)
{
    const Part *part = part_of(turn_self());
    const LogCall *call = part->call;
    if (part->is_spinning)
        return POLL_LOOKS;
    if (!call->has_returned)
        return part->foresight.ending == LOG_ENDS_MPI_ERROR ? POLL_WAITS : POLL_FAILS;
    const bool is_left = takes_some(call->id) && count == 1 && call->outcome_count &&
                         !g_hash_table_contains(part->completed, requests[0]);
    return call->misses || is_left ? POLL_FAILS : POLL_WAITS;
}

/* ---- When nothing else can move ---- */

/* Such a sender's log may lack the message that it did send. */
static bool awaits_gap(const Cue *cue)
{
    const Part *sender =
        cue->key % CHOICE_KINDS == CHOICE_MATCH && cue->pick >= 0 ? part_of(cue->pick) : NULL;
    return sender && sender->is_lost && (sender->foresight.is_damaged || sender->has_gap);
}

static int waive_first(void)
{
    for (Cue *cue; (cue = list_take_first(&deferred));) {
        cue->link.data = NULL;
        cue->may_be_waived = cue->is_waived = !awaits_gap(cue);
        if (cue->is_waived)
            return cue->rank;
    }
    return NO_RANK;
}

static void explain_stop(const Part *part)
{
    const LogCall *call = part->call;
    if (part->is_spinning)
        part_say(part, ASIDE_CUT_SHORT, call->id,
                 "was polling when its log ended, and might have given up later");
    else if (CALL_TRAITS[call->id].polls && call->id != CALL_Probe && call->has_returned)
        part_say(part, ASIDE_CUT_SHORT, call->id,
                 "waits for what it found in the recording, and might have gone on without");
    else if (call->has_returned && call->id != CALL_Finalize)
        part_say(part, ASIDE_CUT_SHORT, call->id, "got through this call in the recording");
}

int cues_relent(G_GNUC_UNUSED void *state)
{
    const int waived = waive_first();
    if (waived != NO_RANK)
        return waived;
    for (int rank = 0; rank < run_ranks(); rank++) {
        if (part_of(rank)->is_dying) {
            part_of(rank)->is_dying = false;
            return rank;
        }
    }
    for (int rank = 0; rank < run_ranks(); rank++)
        if (part_of(rank)->call)
            explain_stop(part_of(rank));
    return NO_RANK;
}
