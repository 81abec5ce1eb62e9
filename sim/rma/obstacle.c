/* Which epoch of another rank keeps a rank waiting, for the report on a standstill. */
#include "sim/base/list.h"
#include "sim/rma/lock.h"

static bool announce(ObstacleKind kind, const Member *member, const Member *target, const Epoch *wanted,
                     const Member *culprit, const Epoch *held)
{
    const ObstacleEvent obstacle = {kind,
                                    member->window,
                                    target->party->rank,
                                    culprit->party->rank,
                                    {wanted->kind, wanted->call, wanted->site},
                                    {held->kind, held->call, held->site}};
    engine_emit(member->party->engine, member->party->rank, &(Event){EVENT_OBSTACLE, .obstacle = obstacle});
    return true;
}

static bool describe_lane(const Lane *lane)
{
    const Member *target = lane->target;
    if (!lane->has_asked || lane->is_admitted)
        return false;
    if (!epoch_is_passive(lane->epoch))
        return announce(OBSTACLE_POST, lane->origin, target, lane->epoch, target, &target->exposure);
    const Lane *rival = lock_rival(lane);
    return rival && announce(OBSTACLE_LOCK, lane->origin, target, lane->epoch, rival->origin, rival->epoch);
}

static bool describe_as_origin(const Member *member)
{
    FOR_EACH_LINK(link, &member->engaged)
        if (describe_lane(link->data))
            return true;
    return false;
}

static bool describe_as_target(const Member *member)
{
    for (unsigned i = 0; i < member->guests->len; i++) {
        const Lane *lane = member->guests->pdata[i];
        if (lane->is_posted)
            return announce(OBSTACLE_COMPLETE, member, member, &member->exposure, lane->origin,
                            &lane->origin->access);
    }
    return false;
}

void party_describe_obstacle(const Party *party)
{
    if (party->awaited_lane ? describe_lane(party->awaited_lane)
                            : party->awaited_exposure && describe_as_target(party->awaited_exposure))
        return;
    /* It may wait for the request of an operation that cannot leave. */
    FOR_EACH_LINK(link, &party->members)
        if (describe_as_origin(link->data))
            return;
}
