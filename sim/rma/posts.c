#include "sim/rma/posts.h"

#include "sim/rma/internal.h"
#include "sim/rma/tidings.h"

static void admit_if_matched(Lane *lane)
{
    if (!lane->has_heard_post || lane->epoch != &lane->origin->access)
        return;
    lane->has_heard_post = false;
    tidings_admit(lane);
    lane_announce_admission(lane);
    lane_admit(lane);
}

static void post_arrives(Lane *lane)
{
    lane->has_heard_post = true;
    admit_if_matched(lane);
}

void posts_invite(Lane *lane)
{
    Member *target = lane->target;
    g_ptr_array_add(target->guests, lane);
    target->guests_left++;
    lane->is_posted = true;
    tidings_post(lane);
    if (target->exposure.is_unchecked)
        post_arrives(lane);
    else
        lane_signal(lane, TO_ORIGIN, post_arrives);
}

void posts_join(Lane *lane)
{
    lane_engage(lane, &lane->origin->access);
    lane->has_asked = true;
    admit_if_matched(lane);
}

static void completion_arrives(Lane *lane)
{
    Member *target = lane->target;
    if (--target->guests_left)
        return;
    g_ptr_array_set_size(target->guests, 0);
    engine_alert(target->party->engine, target->party->rank);
}

void posts_leave(Lane *lane)
{
    lane->is_posted = false;
    tidings_leave(lane);
    lane_disengage(lane);
    lane_signal(lane, TO_TARGET, completion_arrives);
}
