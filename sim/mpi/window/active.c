/* Synchronisation in which the target takes part: fences; and post, start, complete and wait. */
#include "generated/implementations.h"
#include "sim/base/list.h"
#include "sim/memory/faults.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"
#include "sim/mpi/window/epoch.h"
#include "sim/mpi/window/epoch_faults.h"
#include "sim/rma/posts.h"
#include "sim/rma/tidings.h"
#include "sim/run/run.h"

/* ---- Fences ---- */

static void check_nothing_precedes(Call *call, const Win *win)
{
    const Lane *lane = list_first(&win->member.busy);
    if (!lane)
        return;
    const TransferInfo *open = &lane_next_to_conclude(lane, EFFECT_REMOTE)->event.info;
    epoch_complain(call, (EpochWitness){"pending", open->rank, open->call, open->site},
                   "leave the assertion out, on all ranks",
                   "it asserts MPI_MODE_NOPRECEDE, but must complete its %s", call_traits(open->call)->name);
}

static void check_agreement(Call *call, const Win *win, int assertion, const char *name)
{
    const Win *first = win_peer(win, 0);
    const Fence *own = win_last_fence(win, win), *other = win_last_fence(first, win);
    if (first->fences_passed + 1 >= win->fences_passed && other->site &&
        (own->assertions ^ other->assertions) & assertion)
        epoch_complain(call, (EpochWitness){"other", win_rank(first), CALL_Win_fence, other->site},
                       "give it on all ranks or on none",
                       own->assertions & assertion ? "it asserts %s, but rank %d does not"
                                                   : "it does not assert %s, but rank %d does",
                       name, win_rank(first));
}

/* Programs do mix the two in turns, and libraries let them. But fences that have never had an operation can
 * only be meant to enclose the locked ones. */
static void check_for_intruder(Call *call, const Win *win)
{
    const Epoch *lock = &win->intruder;
    if (!lock->call || win->whole->has_fenced_access)
        return;
    g_autofree char *headline = g_strdup_printf("%s on rank %d: it locks the window within a fence epoch",
                                                call_traits(lock->call)->name, call->process->rank);
    fault_complain(&(Complaint){
        FINDING_RMA_EPOCH, .is_warning = true, .headline = headline,
        .citations = {{"call", lock->call, lock->site, NULL},
                      {"opened", call->id, win_last_fence(win, win)->site, NULL},
                      {"closed", call->id, call_site(call), NULL}},
        .fix =
            "use locks or fences; or give the first fence MPI_MODE_NOSUCCEED, to say that it opens nothing"});
}

void mpi_win_fence(Call *call, int assertions, Win *win)
{
    Member *member = &win->member;
    if (!arg_assertions(call, assertions,
                        MPI_MODE_NOSTORE | MPI_MODE_NOPUT | MPI_MODE_NOPRECEDE | MPI_MODE_NOSUCCEED) ||
        !epoch_is_absent(call, win, open_access_epoch(win)) || !epoch_is_absent(call, win, &member->exposure))
        return;
    if (assertions & MPI_MODE_NOPRECEDE)
        check_nothing_precedes(call, win);
    else
        check_for_intruder(call, win);
    win->intruder = (Epoch){0};
    member->party->idle_calls = 0;
    complete_all(call, win, EFFECT_REMOTE);
    win_end_fence_epoch(call, win);

    win->fences[++win->fences_passed % 2] = (Fence){call_site(call), assertions};
    conference_hold(call, win->comm);
    check_agreement(call, win, MPI_MODE_NOPRECEDE, "MPI_MODE_NOPRECEDE");
    check_agreement(call, win, MPI_MODE_NOSUCCEED, "MPI_MODE_NOSUCCEED");
    if (assertions & MPI_MODE_NOSUCCEED)
        win->last_closed = epoch_of(call, EPOCH_FENCE, assertions);
    else
        epoch_open(member, &member->fence, epoch_of(call, EPOCH_FENCE, assertions), NO_RANK, NULL);
}

/* ---- Post, start, complete and wait ---- */

static bool arg_peers(Call *call, const Win *win, const Group *group)
{
    for (int i = 0; i < group_size(group); i++) {
        const int rank = group_ranks(group)[i], member = group_member_of(win->comm->shared->group, rank);
        if (member == MPI_UNDEFINED)
            return call_reject(call, MPI_ERR_GROUP, "group has rank %d, which has no part in the window",
                               rank);
        if (!peer_is_there(call, win_peer(win, member)))
            return false;
    }
    return true;
}

static Member *peer_at(const Win *win, const Group *group, int index)
{
    return &win_peer(win, group_member_of(win->comm->shared->group, group_ranks(group)[index]))->member;
}

static void open_with(Win *win, Epoch *epoch, Epoch opened, const Group *group)
{
    g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_array_append_vals(ranks, group_ranks(group), (unsigned)group_size(group));
    win->member.party->idle_calls = 0;
    epoch_open(&win->member, epoch, opened, NO_RANK, ranks);
}

static void check_nocheck(Call *call, const Epoch *own, const Member *peer, const Epoch *other)
{
    if (own->is_unchecked != other->is_unchecked)
        epoch_complain(call, witness_of_epoch("other", peer, other), "give it to both calls or to neither",
                       own->is_unchecked ? "it asserts MPI_MODE_NOCHECK, but rank %d's %s does not"
                                         : "it does not assert MPI_MODE_NOCHECK, but rank %d's %s does",
                       peer->party->rank, call_traits(other->call)->name);
}

void mpi_win_post(Call *call, Group *group, int assertions, Win *win)
{
    Member *member = &win->member;
    if (!arg_assertions(call, assertions, MPI_MODE_NOCHECK | MPI_MODE_NOSTORE | MPI_MODE_NOPUT) ||
        !epoch_is_absent(call, win, &member->exposure) || !arg_peers(call, win, group))
        return;
    const Lane *holder = list_first(&member->holders);
    if (holder)
        epoch_complain(call, witness_of_epoch("locked", holder->origin, holder->epoch),
                       "make sure that the lock has been given back, with a barrier, say",
                       "it exposes a window that rank %d has locked", holder->origin->party->rank);
    open_with(win, &member->exposure, epoch_of(call, EPOCH_EXPOSURE, assertions), group);
    for (int i = 0; i < group_size(group); i++) {
        Member *origin = peer_at(win, group, i);
        Lane *lane = member_lane(origin, member);
        if (lane->epoch == &origin->access && !origin->access.is_unchecked) /* else its start was at fault */
            check_nocheck(call, &member->exposure, origin, &origin->access);
        posts_invite(lane);
    }
}

static void check_post(Call *call, const Lane *lane)
{
    const Member *target = lane->target;
    if (lane->is_posted)
        check_nocheck(call, &lane->origin->access, target, &target->exposure);
    else if (lane->origin->access.is_unchecked)
        epoch_complain(
            call, (EpochWitness){0}, "have the target post first and say so, or leave the assertion out",
            "it asserts MPI_MODE_NOCHECK, but rank %d has not called MPI_Win_post", target->party->rank);
}

void mpi_win_start(Call *call, Group *group, int assertions, Win *win)
{
    Member *member = &win->member;
    if (!arg_assertions(call, assertions, MPI_MODE_NOCHECK) ||
        !epoch_is_absent(call, win, open_access_epoch(win)) || !fence_is_idle(call, win) ||
        !arg_peers(call, win, group))
        return;
    win_end_fence_epoch(call, win);
    open_with(win, &member->access, epoch_of(call, EPOCH_ACCESS, assertions), group);
    for (int i = 0; i < group_size(group); i++) {
        Lane *lane = member_lane(member, peer_at(win, group, i));
        check_post(call, lane);
        posts_join(lane);
    }
    if (epoch_opens_late(call, win, NO_RANK))
        return;
    FOR_EACH_LINK(link, &member->engaged)
        lane_await_admission(link->data);
}

void mpi_win_complete(Call *call, Win *win)
{
    Member *member = &win->member;
    if (!epoch_is_open(&member->access)) {
        epoch_reject_missing(call, win, NULL, "there is no MPI_Win_start for it to end");
        return;
    }
    complete_all(call, win, EFFECT_REMOTE);
    FOR_EACH_LINK(link, &member->engaged)
        lane_await_admission(link->data);
    win_close_epoch(call, win, &member->access, NO_RANK);
    for (Lane *lane; (lane = list_first(&member->engaged));)
        posts_leave(lane);
}

static bool await_exposure(Call *call, Win *win)
{
    if (!epoch_is_open(&win->member.exposure))
        return epoch_reject_missing(call, win, NULL, "there is no MPI_Win_post for it to end");
    win->member.party->awaited_exposure = &win->member;
    requests_progress();
    return true;
}

static bool has_no_guests(void *member)
{
    return !((const Member *)member)->guests_left;
}

static void end_exposure(Call *call, Win *win)
{
    win->member.party->awaited_exposure = NULL;
    tidings_collect(&win->member);
    win_close_epoch(call, win, &win->member.exposure, NO_RANK);
}

void mpi_win_wait(Call *call, Win *win)
{
    if (!await_exposure(call, win))
        return;
    while (!has_no_guests(&win->member))
        requests_wait((Condition){has_no_guests, &win->member});
    end_exposure(call, win);
}

void mpi_win_test(Call *call, Win *win, int *flag)
{
    if (!await_exposure(call, win))
        return;
    *flag = has_no_guests(&win->member) && chooser_decide(engine_chooser(run_engine()), CHOICE_VISIBILITY,
                                                          call->process->rank, call_site(call), NULL, true);
    if (*flag) {
        call_announce(call);
        end_exposure(call, win);
    } else {
        requests_poll_in_vain();
    }
}
