#include "sim/mpi/window/epoch.h"

#include "sim/base/list.h"
#include "sim/mpi/request.h"
#include "sim/mpi/window/races.h"
#include "sim/mpi/window/remote_op.h"
#include "sim/run/run.h"

Epoch epoch_of(Call *call, EpochKind kind, int assertions)
{
    return (Epoch){kind, call->id, call_site(call), assertions, assertions & MPI_MODE_NOCHECK};
}

bool epoch_opens_late(Call *call, const Win *win, int target)
{
    const TransferInfo opening = {.rank = win_rank(win),
                                  .peer = target,
                                  .tag = NO_TAG,
                                  .comm = win->member.window,
                                  .site = call_site(call),
                                  .call = call->id};
    return chooser_decide(engine_chooser(run_engine()), CHOICE_LATENESS, opening.rank, opening.site, &opening,
                          false);
}

void win_close_epoch(Call *call, Win *win, Epoch *epoch, int target)
{
    win->last_closed = epoch_of(call, epoch->kind, 0);
    races_close_epoch(call, win, epoch);
    epoch_close(&win->member, epoch, target, call->id, call_site(call));
}

void win_end_fence_epoch(Call *call, Win *win)
{
    if (epoch_is_open(&win->member.fence))
        win_close_epoch(call, win, &win->member.fence, NO_RANK);
}

/* ---- Waiting ---- */

void lane_await(Lane *lane, Condition condition)
{
    Party *party = lane->origin->party;
    requests_progress();
    party->awaited_lane = lane;
    while (!condition.holds(condition.state))
        requests_wait(condition);
    party->awaited_lane = NULL;
}

static bool is_admitted(void *lane)
{
    return ((const Lane *)lane)->is_admitted;
}

void lane_await_admission(Lane *lane)
{
    lane_await(lane, (Condition){is_admitted, lane});
}

static bool is_through_locally(void *lane)
{
    return lane_is_through(lane, EFFECT_LOCAL);
}

static bool is_through_remotely(void *lane)
{
    return lane_is_through(lane, EFFECT_REMOTE);
}

void lane_await_answers(Lane *lane, EffectStep step)
{
    lane_urge(lane, step);
    lane_await(lane, (Condition){step == EFFECT_LOCAL ? is_through_locally : is_through_remotely, lane});
}

void complete_lane(Call *call, Lane *lane, EffectStep step)
{
    lane_await_answers(lane, step);
    for (Access *access; (access = lane_next_to_conclude(lane, step));)
        remote_op_conclude(call, access, step);
}

void complete_all(Call *call, Win *win, EffectStep step)
{
    FOR_EACH_LINK(link, &win->member.busy)
        lane_urge(link->data, step);
    for (GList *link = win->member.busy.head; link;) {
        Lane *lane = link->data;
        link = link->next;
        complete_lane(call, lane, step);
    }
}

/* Each operation under way has a copy of its data. This much keeps any network busy. */
static bool has_room(void *party)
{
    enum { MOST_BYTES_UNDER_WAY = 16 << 20 };
    return ((const Party *)party)->bytes_under_way < MOST_BYTES_UNDER_WAY;
}

void party_throttle(Party *party)
{
    if (!party_spins(party)) /* which keeps pace by its pauses */
        requests_throttle();
    party->is_throttled = true;
    while (!has_room(party))
        requests_wait((Condition){has_room, party});
    party->is_throttled = false;
}

/* A loop that locks anew in each lap pauses between the laps, or its rivals would queue up and seem busy. */
void party_idle(Party *party)
{
    enum { CALLS_PER_LAP = 64, POLLS_PER_CALL = 4 /* for it costs far more than a test */ };
    party->idle_calls++;
    const bool pauses = party_spins(party) && party->idle_calls - party->locked_at > CALLS_PER_LAP;
    for (int poll = 0; pauses && poll < POLLS_PER_CALL; poll++)
        requests_poll_in_vain();
    requests_progress();
}
