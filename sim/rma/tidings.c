#include "sim/rma/tidings.h"

void tidings_post(Lane *lane)
{
    const Party *target = lane->target->party;
    news_clear(&lane->admission);
    lane->admission = news_tell(target->engine, target->rank);
}

/* A shared lock waits only for exclusive ones. */
void tidings_admit(Lane *lane)
{
    const Party *origin = lane->origin->party;
    const Member *target = lane->target;
    if (lane->epoch->kind != EPOCH_ACCESS) {
        news_clear(&lane->admission);
        news_add(origin->engine, &lane->admission,
                 lane->epoch->kind == EPOCH_EXCLUSIVE ? &target->unlocks : &target->exclusive_unlocks);
    }
    news_hear(origin->engine, origin->rank, &lane->admission);
}

void tidings_leave(const Lane *lane)
{
    const Party *origin = lane->origin->party;
    Member *target = lane->target;
    News news = news_tell(origin->engine, origin->rank);
    news_add(origin->engine, lane->epoch->kind == EPOCH_ACCESS ? &target->completions : &target->unlocks,
             &news);
    if (lane->epoch->kind == EPOCH_EXCLUSIVE)
        news_add(origin->engine, &target->exclusive_unlocks, &news);
    news_clear(&news);
}

void tidings_collect(Member *member)
{
    news_hear(member->party->engine, member->party->rank, &member->completions);
    news_clear(&member->completions);
}
