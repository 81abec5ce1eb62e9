#include "sim/mpi/comm.h"

#include "generated/implementations.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request.h"
#include "sim/mpi/topology.h"
#include "sim/run/run.h"

#include <string.h>

void comm_shared_name(const CommShared *shared, const char *name)
{
    run_emit(&(Event){EVENT_COMM_NAME, .data = name, .data_size = strlen(name), .comm_name = {shared->id}});
}

static CommShared *new_shared(Call *call, Group *group, int second_group, CommId parent)
{
    static CommId last_id;
    CommShared *shared = g_rc_box_new0(CommShared);
    shared->id = ++last_id;
    shared->group = group;
    run_emit(&(Event){EVENT_COMM, .data = group_ranks(group),
                      .data_size = (size_t)group_size(group) * sizeof(int32_t),
                      .comm = {shared->id, parent, call_site(call), call->id, second_group}});
    return shared;
}

CommShared *comm_shared_new(Call *call, Group *group, CommId parent)
{
    return new_shared(call, group, 0, parent);
}

CommShared *comm_shared_between(Call *call, Group *first, Group *second, CommId parent)
{
    const int boundary = group_size(first), places = boundary + group_size(second);
    g_autofree int32_t *ranks = g_new(int32_t, places);
    for (int place = 0; place < places; place++)
        ranks[place] = place < boundary ? group_ranks(first)[place] : group_ranks(second)[place - boundary];
    CommShared *shared = new_shared(call, group_new(ranks, places), boundary, parent);
    shared->sides[0] = first;
    shared->sides[1] = second;
    return shared;
}

static void clear_shared(void *box)
{
    CommShared *shared = box;
    group_unref(shared->group);
    g_clear_pointer(&shared->sides[0], group_unref);
    g_clear_pointer(&shared->sides[1], group_unref);
    g_free(shared->locations);
    g_clear_pointer(&shared->meetings, g_hash_table_unref);
    g_clear_pointer(&shared->conferences, g_hash_table_unref);
    g_clear_pointer(&shared->caucuses, g_hash_table_unref);
}

void comm_shared_unref(CommShared *shared)
{
    g_rc_box_release_full(shared, clear_shared);
}

static Comm *new_view(CommShared *shared, int place, Errhandler *errhandler)
{
    Comm *comm = g_rc_box_new0(Comm);
    comm->shared = shared;
    comm->errhandler = errhandler_ref(errhandler);
    comm->place = place;
    comm->places = group_size(shared->group);

    const int boundary = comm_is_inter(comm) ? group_size(shared->sides[0]) : 0;
    const bool is_in_first = place < boundary;
    comm->member = is_in_first ? place : place - boundary;
    comm->size = is_in_first ? boundary : comm->places - boundary;
    comm->first_peer = is_in_first ? boundary : 0;
    comm->peers = boundary ? comm->places - comm->size : comm->size;
    return comm;
}

Comm *comm_new(CommShared *shared, int place, const Comm *parent)
{
    return new_view(shared, place, parent->errhandler);
}

Comm *comm_publish(Call *call, Comm *comm)
{
    if (comm)
        comm->handle = handle_new(call, HANDLE_COMM, comm);
    return comm;
}

static Comm *new_predefined(CommShared *shared, int member, MPI_Comm handle)
{
    Comm *comm = new_view(shared, member, errhandler_default());
    comm->handle = handle;
    g_strlcpy(comm->name, handle_predefined(HANDLE_COMM, handle)->name, sizeof comm->name);
    return comm;
}

void comm_init(Call *call)
{
    static CommShared *world;
    if (!world) {
        g_autofree int32_t *ranks = g_new(int32_t, run_ranks());
        for (int rank = 0; rank < run_ranks(); rank++)
            ranks[rank] = rank;
        world = comm_shared_new(call, group_new(ranks, run_ranks()), 0);
        comm_shared_name(world, "MPI_COMM_WORLD");
    }
    call->process->world = new_predefined(g_rc_box_acquire(world), call->process->rank, MPI_COMM_WORLD);
}

static Comm *comm_self(Call *call)
{
    Process *process = call->process;
    if (!process->self) {
        process->self =
            new_predefined(comm_shared_new(call, group_new(&process->rank, 1), 0), 0, MPI_COMM_SELF);
        comm_shared_name(process->self->shared, process->self->name);
    }
    return process->self;
}

Comm *comm_ref(Comm *comm)
{
    return g_rc_box_acquire(comm);
}

static void clear_comm(void *box)
{
    Comm *comm = box;
    comm_shared_unref(comm->shared);
    errhandler_unref(comm->errhandler);
    g_clear_pointer(&comm->topology, topology_unref);
}

void comm_unref(Comm *comm)
{
    g_rc_box_release_full(comm, clear_comm);
}

Group *comm_local_group(const Comm *comm)
{
    return comm_is_inter(comm) ? comm->shared->sides[!comm->first_peer] : comm->shared->group;
}

static Group *comm_remote_group(const Comm *comm)
{
    return comm_is_inter(comm) ? comm->shared->sides[comm->first_peer > 0] : comm->shared->group;
}

int comm_rank_of(const Comm *comm, int peer)
{
    if (peer == MPI_ANY_SOURCE)
        return ANY_RANK;
    return peer == MPI_PROC_NULL ? NULL_RANK : group_ranks(comm->shared->group)[comm->first_peer + peer];
}

static bool is_ready(Call *call, const char *name, const Comm *comm)
{
    const Request *birth = comm->birth;
    if (G_LIKELY(!birth) || birth->was_seen)
        return true;
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = birth->info.call,
                                .earlier_site = birth->info.site};
    return call_reject_citing(call, MPI_ERR_COMM, misuse, "%s is not ready; wait for the request of %s first",
                              name, CALL_TRAITS[birth->info.call].name);
}

bool arg_comm(Call *call, const char *name, MPI_Comm handle, Comm **comm)
{
    *comm = handle == MPI_COMM_WORLD  ? call->process->world
            : handle == MPI_COMM_SELF ? comm_self(call)
                                      : handle_resolve(call, HANDLE_COMM, name, handle);
    if (*comm && !call->comm) {
        call->comm = *comm;
        call->event.comm = (*comm)->shared->id;
    }
    return *comm && is_ready(call, name, *comm);
}

bool arg_intracomm(Call *call, const char *name, const Comm *comm)
{
    return !comm_is_inter(comm) ||
           call_reject(call, MPI_ERR_COMM, "%s is an intercommunicator, which is not allowed here", name);
}

bool arg_intercomm(Call *call, const char *name, const Comm *comm)
{
    return comm_is_inter(comm) || call_reject(call, MPI_ERR_COMM, "%s is not an intercommunicator", name);
}

bool arg_subgroup(Call *call, const Comm *comm, const Group *group)
{
    Group *local = comm_local_group(comm);
    for (int i = 0; group != local && i < group_size(group); i++)
        if (group_member_of(local, group_ranks(group)[i]) == MPI_UNDEFINED)
            return call_reject(call, MPI_ERR_GROUP,
                               "group holds rank %d of MPI_COMM_WORLD, which is not in %s",
                               group_ranks(group)[i], comm_is_inter(comm) ? "comm's local group" : "comm");
    return true;
}

void mpi_comm_free(Call *call, MPI_Comm *handle)
{
    Comm *comm = handle_resolve_to_free(call, HANDLE_COMM, "comm", *handle);
    if (!comm || !is_ready(call, "comm", comm))
        return;
    if (!attributes_delete_all(call, *handle, &comm->attributes)) {
        call->comm = comm;
        return;
    }
    handle_free(call, HANDLE_COMM, *handle);
    comm_unref(comm);
    *handle = MPI_COMM_NULL;
}

void mpi_comm_rank(G_GNUC_UNUSED Call *call, Comm *comm, int *rank)
{
    *rank = comm->member;
}

void mpi_comm_size(G_GNUC_UNUSED Call *call, Comm *comm, int *size)
{
    *size = comm->size;
}

void mpi_comm_group(Call *call, Comm *comm, MPI_Group *group)
{
    *group = group_handle(call, group_ref(comm_local_group(comm)));
}

void mpi_comm_remote_size(Call *call, Comm *comm, int *size)
{
    if (arg_intercomm(call, "comm", comm))
        *size = comm->peers;
}

void mpi_comm_remote_group(Call *call, Comm *comm, MPI_Group *group)
{
    if (arg_intercomm(call, "comm", comm))
        *group = group_handle(call, group_ref(comm_remote_group(comm)));
}

/* An intracommunicator's remote group holds the rank, so it is never like an intercommunicator's. */
void mpi_comm_compare(G_GNUC_UNUSED Call *call, Comm *left, Comm *right, int *result)
{
    const int local = group_compare(comm_local_group(left), comm_local_group(right));
    const int remote = group_compare(comm_remote_group(left), comm_remote_group(right));
    const int groups = local == MPI_IDENT || remote == MPI_UNEQUAL ? remote : local;
    *result = groups == MPI_IDENT && left != right ? MPI_CONGRUENT : groups;
}

void mpi_comm_test_inter(G_GNUC_UNUSED Call *call, Comm *comm, int *flag)
{
    *flag = comm_is_inter(comm);
}

/* Nothing that is supported spawns a process. */
void mpi_comm_get_parent(G_GNUC_UNUSED Call *call, MPI_Comm *parent)
{
    *parent = MPI_COMM_NULL;
}

void mpi_comm_set_name(G_GNUC_UNUSED Call *call, Comm *comm, const char *name)
{
    result_string(name, comm->name, sizeof comm->name, NULL);
    comm_shared_name(comm->shared, g_strchomp(comm->name));
}

void mpi_comm_get_name(G_GNUC_UNUSED Call *call, Comm *comm, char *name, int *length)
{
    result_string(comm->name, name, MPI_MAX_OBJECT_NAME, length);
}
