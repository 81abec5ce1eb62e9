#include "sim/playback/foresight.h"

#include "sim/playback/take.h"

/* What an id stands for at the moment. */
typedef struct {
    uint64_t start;
    bool is_wildcard, is_send, has_cancel;
} Holder;

typedef struct {
    GHashTable *fates;
    GHashTable *holders; /* by id */
    uint64_t starts;
} Pass;

LogValue requests_named(const LogCall *call)
{
    const PlayedCall *played = &PLAYED_CALLS[call->id];
    return played->play && played->request >= 0 ? log_argument(call, (size_t)played->request) : (LogValue){0};
}

LogValue requests_started(const LogCall *call)
{
    const bool starts =
        CALL_TRAITS[call->id].form == FORM_NONBLOCKING || call->id == CALL_Start || call->id == CALL_Startall;
    return starts ? requests_named(call) : (LogValue){0};
}

bool call_has_wildcard(const LogCall *call)
{
    const PlayedCall *played = &PLAYED_CALLS[call->id];
    return played->play && played->source >= 0 &&
           log_item(log_argument(call, (size_t)played->source), 0) == MPI_ANY_SOURCE;
}

static void *entry_of(GHashTable *table, uint64_t key, size_t size)
{
    void *entry = g_hash_table_lookup(table, GSIZE_TO_POINTER(key));
    if (!entry)
        g_hash_table_insert(table, GSIZE_TO_POINTER(key), entry = g_malloc0(size));
    return entry;
}

static Holder *holder_of(const Pass *pass, LogValue ids, size_t index)
{
    return entry_of(pass->holders, (uint64_t)log_item(ids, index), sizeof(Holder));
}

static RequestFate *fate_of(const Pass *pass, const Holder *holder)
{
    return entry_of(pass->fates, holder->start, sizeof(RequestFate));
}

static void note_starts(Pass *pass, const LogCall *call)
{
    const CallTraits *traits = &CALL_TRAITS[call->id];
    if (traits->form != FORM_BLOCKING)
        *holder_of(pass, requests_named(call), 0) =
            (Holder){.is_wildcard = call_has_wildcard(call), .is_send = traits->blocking_twin == CALL_Send};
    const LogValue started = requests_started(call);
    for (size_t i = 0; i < started.count; i++) {
        Holder *holder = holder_of(pass, started, i);
        holder->start = ++pass->starts;
        holder->has_cancel = false;
        if (holder->is_wildcard)
            fate_of(pass, holder)->is_wildcard = true;
    }
}

static void note_outcomes(const Pass *pass, const LogCall *call)
{
    const LogValue ids = requests_named(call);
    if (call->id == CALL_Cancel)
        holder_of(pass, ids, 0)->has_cancel = true;
    for (size_t i = 0; ids.count && i < call->outcome_count; i++) {
        const LogOutcome *outcome = &call->outcomes[i];
        const Holder *holder = holder_of(pass, ids, (size_t)outcome->index);
        if (holder->is_wildcard || holder->has_cancel)
            *fate_of(pass, holder) = (RequestFate){
                holder->is_wildcard, !outcome->is_cancelled, (int)outcome->source, outcome->is_cancelled,
                .outruns_cancel = holder->has_cancel && !outcome->is_cancelled};
    }
}

/* Where it waits for a receive too, that is the likelier reason. */
static void note_endless_wait(const Pass *pass, LogValue ids)
{
    for (size_t i = 0; i < ids.count; i++)
        if (ids.items[i] != LOG_HANDLE_NULL && !holder_of(pass, ids, i)->is_send)
            return;
    for (size_t i = 0; i < ids.count; i++)
        fate_of(pass, holder_of(pass, ids, i))->is_awaited_for_ever = true;
}

Foresight foresight_read(const Recording *recording, int rank)
{
    g_autoptr(LogReader) log = recording_read(recording, rank);
    g_autoptr(GHashTable) holders = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Pass pass = {g_hash_table_new_full(NULL, NULL, NULL, g_free), holders, 0};
    uint64_t calls = 0, first_overlap = 0;
    bool has_truncation = false;
    for (const LogCall *call; log && (call = log_next(log)); calls++) {
        if (call->is_concurrent && !first_overlap) /* the call that it overlaps may have returned first */
            first_overlap = MAX(calls, 1);
        has_truncation |= call->error == MPI_ERR_TRUNCATE || call->error == MPI_ERR_IN_STATUS;
        note_starts(&pass, call);
        note_outcomes(&pass, call);
        if (!call->has_returned && (call->id == CALL_Wait || call->id == CALL_Waitall))
            note_endless_wait(&pass, requests_named(call));
    }
    const LogEnding *ending = log ? log_ending(log) : NULL;
    has_truncation |= ending && ending->kind == LOG_ENDS_MPI_ERROR && ending->code == MPI_ERR_TRUNCATE;
    return (Foresight){pass.fates, first_overlap, ending ? ending->kind : LOG_ENDS_UNKNOWN, has_truncation,
                       .is_damaged = !ending || ending->damage};
}

RequestFate foresight_fate(const Foresight *foresight, uint64_t start)
{
    const RequestFate *fate = g_hash_table_lookup(foresight->fates, GSIZE_TO_POINTER(start));
    return fate ? *fate : (RequestFate){0};
}
