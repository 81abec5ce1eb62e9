#include "sim/mpi/window/passive.h"

#include "generated/implementations.h"
#include "sim/base/list.h"
#include "sim/mpi/window/epoch.h"
#include "sim/mpi/window/epoch_faults.h"
#include "sim/mpi/window/races.h"
#include "sim/rma/lock.h"
#include "sim/run/run.h"

#include <xxhash.h>

/* ---- Locking ---- */

static void check_target(Call *call, const Lane *lane)
{
    const Win *target = win_of(lane->target);
    const Lane *rival = lock_rival(lane);
    if (g_strcmp0(g_hash_table_lookup(target->hints, "no_locks"), "true") == 0)
        epoch_complain(call, (EpochWitness){"window", win_rank(target), target->made_by, target->made_at},
                       "leave the hint out", "it locks rank %d's window, which has the hint no_locks",
                       win_rank(target));
    else if (epoch_is_open(&target->member.exposure))
        epoch_complain(call, witness_of_epoch("exposed", lane->target, &target->member.exposure),
                       "make sure that the target's MPI_Win_wait has returned, with a barrier, say",
                       "it locks rank %d's window while that is exposed", win_rank(target));
    else if (rival && (rival->epoch->is_unchecked || lane->epoch->is_unchecked))
        epoch_complain(call, witness_of_epoch("held", rival->origin, rival->epoch), "leave the assertion out",
                       "rank %d holds a conflicting lock on rank %d, which MPI_MODE_NOCHECK rules out",
                       rival->origin->party->rank, win_rank(target));
}

void passive_engage(Call *call, Lane *lane, const Epoch *epoch)
{
    lock_intend(lane, epoch);
    check_target(call, lane);
}

/* A lock that protects loads and stores must be held when its call returns. */
static bool is_in_reach(const Win *win, const Win *target)
{
    return target == win || win->flavour == MPI_WIN_FLAVOR_SHARED;
}

static bool may_lock(Call *call, const Win *win, int assertions)
{
    return arg_assertions(call, assertions, MPI_MODE_NOCHECK) &&
           epoch_is_absent(call, win, &win->member.access) &&
           epoch_is_absent(call, win, &win->member.lock_all) && fence_is_idle(call, win);
}

static void open_lock(Call *call, Win *win, Epoch *epoch, Epoch opened, int target)
{
    if (epoch_is_open(&win->member.fence))
        win->intruder = opened;
    win_end_fence_epoch(call, win);
    win->member.party->locked_at = win->member.party->idle_calls;
    epoch_open(&win->member, epoch, opened, target, NULL);
    races_open_epoch(epoch);
}

void mpi_win_lock(Call *call, int type, int member, int assertions, Win *win)
{
    if (type != MPI_LOCK_SHARED && type != MPI_LOCK_EXCLUSIVE) {
        call_reject(call, MPI_ERR_LOCKTYPE,
                    "lock_type is %d, and neither MPI_LOCK_SHARED nor MPI_LOCK_EXCLUSIVE", type);
        return;
    }
    if (member == MPI_PROC_NULL || !may_lock(call, win, assertions) ||
        !peer_is_there(call, win_peer(win, member)))
        return;
    Win *target = win_peer(win, member);
    Lane *lane = member_lane(&win->member, &target->member);
    if (!epoch_is_absent(call, win, &lane->lock))
        return;
    const EpochKind kind = type == MPI_LOCK_SHARED ? EPOCH_SHARED : EPOCH_EXCLUSIVE;
    open_lock(call, win, &lane->lock, epoch_of(call, kind, assertions), win_rank(target));
    passive_engage(call, lane, &lane->lock);
    if (is_in_reach(win, target) || lane->lock.is_unchecked ||
        !epoch_opens_late(call, win, win_rank(target))) {
        lock_ask(lane);
        lane_await_admission(lane);
    }
}

/* The other targets are asked when an operation first needs them, or n ranks would take n squared locks. */
void mpi_win_lock_all(Call *call, int assertions, Win *win)
{
    Member *member = &win->member;
    if (!may_lock(call, win, assertions) || !epoch_is_absent(call, win, open_access_epoch(win)))
        return;
    open_lock(call, win, &member->lock_all, epoch_of(call, EPOCH_LOCK_ALL, assertions), NO_RANK);
    const bool is_shared = win->flavour == MPI_WIN_FLAVOR_SHARED;
    Win *first = is_shared ? win->whole->parts : win;
    for (Win *target = first; target < first + (is_shared ? win->whole->size : 1); target++) {
        if (target->freed_by)
            continue;
        Lane *lane = member_lane(member, &target->member);
        passive_engage(call, lane, &member->lock_all);
        lock_ask(lane);
    }
    FOR_EACH_LINK(link, &member->engaged)
        lane_await_admission(link->data);
}

/* ---- Unlocking ---- */

static bool is_disengaged(void *lane)
{
    return !((const Lane *)lane)->epoch;
}

static void close_lock(Call *call, Win *win, Epoch *epoch, int target)
{
    win_close_epoch(call, win, epoch, target);
    win->member.party->locked_at = 0;
    party_idle(win->member.party);
}

void mpi_win_unlock(Call *call, int member, Win *win)
{
    if (member == MPI_PROC_NULL)
        return;
    const Win *target = win_peer(win, member);
    Lane *lane = member_find_lane(&win->member, &target->member);
    if (!lane || !epoch_is_open(&lane->lock)) {
        epoch_reject_missing(call, win, NULL, "it has not locked rank %d with MPI_Win_lock",
                             win_rank(target));
        return;
    }
    complete_lane(call, lane, EFFECT_REMOTE);
    lock_give_back(lane);
    lane_await(lane, (Condition){is_disengaged, lane});
    close_lock(call, win, &lane->lock, win_rank(target));
}

void mpi_win_unlock_all(Call *call, Win *win)
{
    Member *member = &win->member;
    if (!epoch_is_open(&member->lock_all)) {
        epoch_reject_missing(call, win, NULL, "there is no MPI_Win_lock_all for it to end");
        return;
    }
    complete_all(call, win, EFFECT_REMOTE);
    for (GList *link = member->engaged.head; link;) {
        Lane *lane = link->data;
        link = link->next;
        lock_give_back(lane);
    }
    for (Lane *lane; (lane = list_first(&member->engaged));)
        lane_await(lane, (Condition){is_disengaged, lane});
    close_lock(call, win, &member->lock_all, NO_RANK);
}

/* ---- Flushing ---- */

#define LOCK_FIRST "call MPI_Win_lock or MPI_Win_lock_all first"

static bool holds_a_lock(const Win *win)
{
    const Epoch *epoch = open_access_epoch(win);
    return epoch && epoch_is_passive(epoch);
}

static void flush(Call *call, int member, Win *win, EffectStep step)
{
    if (member == MPI_PROC_NULL)
        return;
    const Win *target = win_peer(win, member);
    Lane *lane = member_find_lane(&win->member, &target->member);
    if (!epoch_is_open(&win->member.lock_all) && !(lane && epoch_is_open(&lane->lock))) {
        epoch_reject_missing(call, win, LOCK_FIRST, "it has not locked rank %d", win_rank(target));
        return;
    }
    if (lane)
        complete_lane(call, lane, step);
    party_idle(win->member.party);
}

static void flush_all(Call *call, Win *win, EffectStep step)
{
    if (!holds_a_lock(win)) {
        epoch_reject_missing(call, win, LOCK_FIRST, "it has not locked the window");
        return;
    }
    complete_all(call, win, step);
    party_idle(win->member.party);
}

void mpi_win_flush(Call *call, int member, Win *win)
{
    flush(call, member, win, EFFECT_REMOTE);
}

void mpi_win_flush_local(Call *call, int member, Win *win)
{
    flush(call, member, win, EFFECT_LOCAL);
}

void mpi_win_flush_all(Call *call, Win *win)
{
    flush_all(call, win, EFFECT_REMOTE);
}

void mpi_win_flush_local_all(Call *call, Win *win)
{
    flush_all(call, win, EFFECT_LOCAL);
}

/* Ranks may get on by stores to shared memory alone, which no event shows. */
static void look_for_stores(Win *win)
{
    enum { CALLS_PER_LOOK = 1 << 16 };
    const Party *party = win->member.party;
    if (!win->whole->segment || ++win->syncs % CALLS_PER_LOOK)
        return;
    const Win *last = win_peer(win, win->whole->size - 1);
    const uint64_t hash = XXH3_64bits(
        win->whole->segment, (size_t)((char *)last->base - (char *)win->whole->segment + last->size));
    if (hash != win->memory_hash)
        engine_alert(party->engine, party->rank);
    win->memory_hash = hash;
}

void mpi_win_sync(Call *call, Win *win)
{
    if (!holds_a_lock(win))
        epoch_complain(call, (EpochWitness){0}, LOCK_FIRST, "it has not locked the window");
    races_sync(win);
    look_for_stores(win);
    party_idle(win->member.party);
}
