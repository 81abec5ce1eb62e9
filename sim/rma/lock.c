#include "sim/rma/lock.h"

#include "sim/base/list.h"
#include "sim/rma/internal.h"
#include "sim/rma/tidings.h"

void lock_intend(Lane *lane, const Epoch *epoch)
{
    lane_engage(lane, epoch);
    lane->lock_request = (TransferInfo){.rank = lane->origin->party->rank,
                                        .peer = lane->target->party->rank,
                                        .tag = NO_TAG,
                                        .comm = lane->origin->window,
                                        .site = epoch->site,
                                        .call = epoch->call};
    lane->lock_entrant.info = &lane->lock_request;
}

const Lane *lock_rival(const Lane *lane)
{
    const Lane *holder = list_first(&lane->target->holders);
    return holder && (holder->epoch->kind == EPOCH_EXCLUSIVE || lane->epoch->kind == EPOCH_EXCLUSIVE) ? holder
                                                                                                      : NULL;
}

static bool is_free_for(const Entrant *entrant)
{
    return !lock_rival(OWNER_OF(entrant, const Lane, lock_entrant));
}

static void hold(Lane *lane)
{
    list_append(&lane->target->holders, &lane->holder_link, lane);
    tidings_admit(lane);
    lane_announce_admission(lane);
}

static void grant(Entrant *entrant)
{
    Lane *lane = OWNER_OF(entrant, Lane, lock_entrant);
    hold(lane);
    lane_signal(lane, TO_ORIGIN, lane_admit);
}

const TurnstileClass LOCK_TURNS = {CHOICE_LOCK, is_free_for, grant};

static void request_arrives(Lane *lane)
{
    turnstile_enter(&lane->target->party->locks, &lane->lock_entrant);
}

static void request_departs(Timer *timer)
{
    lane_signal(OWNER_OF(timer, Lane, lock_timer), TO_TARGET, request_arrives);
}

void lock_ask(Lane *lane)
{
    if (lane->has_asked)
        return;
    lane->has_asked = true;
    if (lane->epoch->is_unchecked && !lock_rival(lane)) {
        hold(lane);
        lane_admit(lane);
    } else {
        lane_delay(lane, &lane->lock_request, &lane->lock_timer, request_departs);
    }
}

static void release(Lane *lane)
{
    g_queue_unlink(&lane->target->holders, &lane->holder_link);
    turnstile_turn(&lane->target->party->locks);
}

static void receipt_arrives(Lane *lane)
{
    lane_disengage(lane);
    lane_wake_origin(lane);
}

static void release_arrives(Lane *lane)
{
    release(lane);
    lane_signal(lane, TO_ORIGIN, receipt_arrives);
}

void lock_give_back(Lane *lane)
{
    tidings_leave(lane);
    if (lane->epoch->is_unchecked) {
        release(lane);
        lane_disengage(lane);
    } else {
        lane_signal(lane, TO_TARGET, release_arrives);
    }
}
