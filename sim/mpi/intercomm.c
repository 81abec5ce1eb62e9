/* MPI_Intercomm_create, in three conferences: each group meets, then the two leaders, then each group again.
 * Groups that overlap never get that far, as a rank cannot wait in both.
 */
#include "generated/implementations.h"
#include "sim/mpi/caucus.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"

/* What the leaders share. The one with the lower rank in MPI_COMM_WORLD has the first group. */
typedef struct {
    Group *sides[2];
    CommShared *result;
} Treaty;

/* What a leader brings back to its group. */
typedef struct {
    Treaty *treaty;
} Dispatch;

static void clear_treaty(void *box)
{
    Treaty *treaty = box;
    g_clear_pointer(&treaty->sides[0], group_unref);
    g_clear_pointer(&treaty->sides[1], group_unref);
    g_clear_pointer(&treaty->result, comm_shared_unref);
}

static void clear_dispatch(void *box)
{
    const Dispatch *dispatch = box;
    if (dispatch->treaty)
        g_rc_box_release_full(dispatch->treaty, clear_treaty);
}

/* NULL after rejecting the call. */
static Treaty *negotiate(Call *call, const Comm *local, Comm *peer, int remote_leader, int tag)
{
    const int own = call->process->rank, other = comm_rank_of(peer, remote_leader);
    Group *pair = group_new((int32_t[]){MIN(own, other), MAX(own, other)}, 2);
    g_autoptr(Comm) leaders = caucus_join(call, peer, pair, tag, "the link between the leaders");
    group_unref(pair);
    if (!leaders)
        return NULL;
    Treaty *treaty = conference_commons(call, leaders, "treaty", sizeof *treaty, clear_treaty);
    treaty->sides[leaders->member] = group_ref(local->shared->group);
    if (treaty->sides[!leaders->member])
        treaty->result = comm_shared_between(call, group_ref(treaty->sides[0]), group_ref(treaty->sides[1]),
                                             peer->shared->id);
    conference_hold(call, leaders);
    return treaty;
}

static bool arg_leader(Call *call, const char *name, int leader, const char *comm_name, const Comm *comm)
{
    return (leader >= 0 && leader < comm->peers) ||
           call_reject(call, MPI_ERR_RANK, "%s is %d, but the ranks of %s go from 0 to %d", name, leader,
                       comm_name, comm->peers - 1);
}

static bool arg_remote_leader(Call *call, const Comm *local, const Comm *peer, int remote_leader)
{
    if (!arg_leader(call, "remote_leader", remote_leader, "peer_comm", peer))
        return false;
    const int rank = comm_rank_of(peer, remote_leader);
    return group_member_of(local->shared->group, rank) == MPI_UNDEFINED ||
           call_reject(call, MPI_ERR_RANK,
                       "remote_leader names rank %d of MPI_COMM_WORLD, which is in local_comm itself", rank);
}

static bool all_follow(Call *call, Comm *local, int leader)
{
    g_autofree char *terms = g_strdup_printf("local_leader %d", leader);
    return arg_leader(call, "local_leader", leader, "local_comm", local) &&
           conference_agrees(call, local, terms);
}

static MPI_Comm join(Call *call, const Comm *local, CommShared *shared)
{
    const int place = group_member_of(shared->group, call->process->rank);
    return comm_publish(call, comm_new(g_rc_box_acquire(shared), place, local))->handle;
}

void mpi_intercomm_create(Call *call, Comm *local, int local_leader, MPI_Comm peer_comm, int remote_leader,
                          int tag, MPI_Comm *result)
{
    const bool leads = local->member == local_leader;
    Comm *peer = NULL;
    if (!arg_intracomm(call, "local_comm", local) || !all_follow(call, local, local_leader) ||
        (leads && !(arg_comm(call, "peer_comm", peer_comm, &peer) &&
                    arg_remote_leader(call, local, peer, remote_leader) && arg_tag(call, "tag", tag))))
        return;

    /* On a duplicate, so that the call counts once among the collectives of local_comm. */
    g_autoptr(Comm) lobby = comm_duplicate(call, local);
    comm_shared_name(lobby->shared, "the local group");
    Dispatch *dispatch = conference_commons(call, lobby, "dispatch", sizeof *dispatch, clear_dispatch);
    if (leads)
        dispatch->treaty = negotiate(call, local, peer, remote_leader, tag);
    if (!call->error) {
        conference_hold(call, lobby);
        *result = join(call, local, dispatch->treaty->result);
    }
    g_rc_box_release_full(dispatch, clear_dispatch);
}
