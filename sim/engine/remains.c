/* Describes what is left when a run ends. */
#include "sim/engine/internal.h"

#include "sim/base/list.h"

static bool is_stuck_on(const Rank *rank, uint64_t wanted_in)
{
    if (rank_is_exhausted(rank))
        return wanted_in >= rank->standstill.watched_from;
    return rank->state == RANK_WAITING && wanted_in == rank->calls;
}

static void emit_pending(const Engine *engine, PendingEvent pending)
{
    engine_emit(engine, pending.transfer.rank, &(Event){EVENT_PENDING, .pending = pending});
}

static void describe_message(const Engine *engine, const Message *message)
{
    const Transfer *send = message->sender;
    const bool awaited =
        send && send->is_pending && is_stuck_on(&engine->ranks[message->info.rank], send->batch->wanted_in);
    emit_pending(engine,
                 (PendingEvent){message->info, ROLE_SEND, message->protocol, awaited, message->synchronous});
}

static void describe_rank(const Engine *engine, const Rank *rank)
{
    FOR_EACH_LINK(link, matcher_posted(rank->matcher)) {
        const Transfer *receive = link->data;
        const bool awaited = is_stuck_on(rank, receive->batch->wanted_in);
        emit_pending(engine, (PendingEvent){receive->info, ROLE_RECEIVE, .awaited = awaited});
    }
    for (const FailedProbe *probe = rank->probes; probe < rank->probes + PROBES_REMEMBERED; probe++)
        if (probe->wanted_in && is_stuck_on(rank, probe->wanted_in))
            emit_pending(engine, (PendingEvent){probe->info, ROLE_PROBE, .awaited = true});

    StuckEvent stuck = {STUCK_WAITING, rank->call, rank->site, 0};
    if (rank_is_exhausted(rank))
        stuck = (StuckEvent){STUCK_POLLING, rank->call, rank->site, rank->standstill.polls};
    else if (rank->state == RANK_GATHERED)
        stuck.kind = STUCK_FINALIZING;
    else if (rank->state != RANK_WAITING)
        return;
    engine_emit(engine, rank->index, &(Event){EVENT_STUCK, .stuck = stuck});
}

void engine_describe_end(const Engine *engine)
{
    FOR_EACH_LINK(link, &engine->messages) {
        const Message *message = link->data;
        if (!message->receiver && !message->cancelled)
            describe_message(engine, message);
    }
    for (int rank = 0; rank < engine->setup.ranks; rank++)
        describe_rank(engine, &engine->ranks[rank]);
}
