#include "sim/verify/survey/announce.h"

static CallId call_of(const Problem *problem)
{
    const char *const ending = problem->kind == COLL_REDUCE_SCATTER ? (problem->varies ? "" : "_block")
                                                                    : (problem->varies ? "v" : "");
    g_autofree char *name = g_strconcat("MPI_", problem->is_nonblocking ? "I" : "",
                                        COLLECTIVE_NAMES[problem->kind], ending, NULL);
    CallId call = CALL_NONE + 1;
    while (g_ascii_strcasecmp(call_traits(call)->name, name) != 0)
        call++;
    return call;
}

TransferInfo announce_envelope(const Problem *problem)
{
    return (TransferInfo){.tag = problem->ordinal,
                          .rank = problem->member,
                          .member = problem->member,
                          .comm = WORLD_COMM,
                          .collective = problem->ordinal,
                          .call = call_of(problem),
                          .may_overtake = problem->may_overtake};
}

static void announce_call(Engine *engine, int rank, CallId call, CommId comm, int root)
{
    engine_note_call(engine, call, 0);
    engine_emit(engine, rank,
                &(Event){EVENT_CALL, .call = {call, .comm = comm, .peer = root, .tag = NO_TAG}});
}

static Flow flow_of(CollectiveKind kind)
{
    if (collective_has_root(kind))
        return kind == COLL_BCAST || kind == COLL_SCATTER ? FLOW_FROM_ROOT : FLOW_TO_ROOT;
    if (collective_has_neighbours(kind))
        return FLOW_NEIGHBOURS;
    return kind == COLL_BARRIER ? FLOW_NONE : FLOW_ALL_TO_ALL;
}

void announce_collective(Engine *engine, const Problem *problem)
{
    const int root = collective_has_root(problem->kind) ? problem->root : NO_RANK;
    Event entry = {EVENT_COLLECTIVE,
                   .collective = {WORLD_COMM, problem->ordinal, problem->member, root, call_of(problem),
                                  .flow = flow_of(problem->kind), .varies = problem->varies,
                                  .in_place = problem->in_place, .may_overtake = problem->may_overtake,
                                  .nonblocking_before = problem->nonblocking_before}};
    if (collective_reduces(problem->kind))
        entry.collective.op = (OpInfo){"MPI_SUM", .commutes = problem->commutes};
    announce_call(engine, problem->member, entry.collective.call, WORLD_COMM, root);
    engine_emit(engine, problem->member, &entry);
}

void announce_wait(Engine *engine, int rank)
{
    announce_call(engine, rank, CALL_Waitall, 0, NO_RANK);
}

void announce_return(const Engine *engine, int rank)
{
    engine_emit(engine, rank, &(Event){.kind = EVENT_RETURN});
}
