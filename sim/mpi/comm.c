#include "sim/mpi/comm.h"

#include "generated/implementations.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/info.h"
#include "sim/mpi/process.h"
#include "sim/mpi/topology.h"
#include "sim/run/run.h"

#include <string.h>

static void announce_name(CommId comm, const char *name)
{
    run_emit(&(Event){EVENT_COMM_NAME, .data = name, .data_size = strlen(name), .comm_name = {comm}});
}

CommShared *comm_shared_new(Call *call, Group *group, CommId parent)
{
    static CommId last_id;
    CommShared *shared = g_rc_box_new0(CommShared);
    shared->id = ++last_id;
    shared->group = group;
    run_emit(&(Event){EVENT_COMM, .data = group_ranks(group),
                      .data_size = (size_t)group_size(group) * sizeof(int32_t),
                      .comm = {shared->id, parent, call_site(call), call->id}});
    return shared;
}

static void clear_shared(void *box)
{
    CommShared *shared = box;
    group_unref(shared->group);
    g_free(shared->locations);
    g_clear_pointer(&shared->meetings, g_hash_table_unref);
    g_clear_pointer(&shared->conferences, g_hash_table_unref);
}

static Comm *new_view(CommShared *shared, int member, Errhandler *errhandler)
{
    Comm *comm = g_rc_box_new0(Comm);
    comm->shared = shared;
    comm->member = member;
    comm->size = group_size(shared->group);
    comm->errhandler = errhandler_ref(errhandler);
    return comm;
}

Comm *comm_new(CommShared *shared, int member, const Comm *parent)
{
    return new_view(shared, member, parent->errhandler);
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
        announce_name(world->id, "MPI_COMM_WORLD");
    }
    call->process->world = new_predefined(g_rc_box_acquire(world), call->process->rank, MPI_COMM_WORLD);
}

static Comm *comm_self(Call *call)
{
    Process *process = call->process;
    if (!process->self) {
        process->self =
            new_predefined(comm_shared_new(call, group_new(&process->rank, 1), 0), 0, MPI_COMM_SELF);
        announce_name(process->self->shared->id, process->self->name);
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
    g_rc_box_release_full(comm->shared, clear_shared);
    errhandler_unref(comm->errhandler);
    g_clear_pointer(&comm->topology, topology_unref);
}

void comm_unref(Comm *comm)
{
    g_rc_box_release_full(comm, clear_comm);
}

int comm_rank_of(const Comm *comm, int member)
{
    if (member == MPI_ANY_SOURCE)
        return ANY_RANK;
    return member == MPI_PROC_NULL ? NULL_RANK : group_ranks(comm->shared->group)[member];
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
    return *comm != NULL;
}

void mpi_comm_free(Call *call, MPI_Comm *handle)
{
    Comm *comm = handle_resolve_to_free(call, HANDLE_COMM, "comm", *handle);
    if (!comm)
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
    *group = group_handle(call, group_ref(comm->shared->group));
}

void mpi_comm_compare(G_GNUC_UNUSED Call *call, Comm *left, Comm *right, int *result)
{
    const int groups = group_compare(left->shared->group, right->shared->group);
    *result = groups == MPI_IDENT && left != right ? MPI_CONGRUENT : groups;
}

/* Nothing that is supported makes an intercommunicator or spawns a process. */

void mpi_comm_test_inter(G_GNUC_UNUSED Call *call, G_GNUC_UNUSED Comm *comm, int *flag)
{
    *flag = false;
}

void mpi_comm_get_parent(G_GNUC_UNUSED Call *call, MPI_Comm *parent)
{
    *parent = MPI_COMM_NULL;
}

void mpi_comm_set_name(G_GNUC_UNUSED Call *call, Comm *comm, const char *name)
{
    result_string(name, comm->name, sizeof comm->name, NULL);
    announce_name(comm->shared->id, g_strchomp(comm->name));
}

void mpi_comm_get_name(G_GNUC_UNUSED Call *call, Comm *comm, char *name, int *length)
{
    result_string(comm->name, name, MPI_MAX_OBJECT_NAME, length);
}

/* A library may ignore hints, and reports only those in use. */
#define OVERTAKING_HINT "mpi_assert_allow_overtaking"

void mpi_comm_set_info(Call *call, Comm *comm, Info *hints)
{
    char value[MPI_MAX_INFO_VAL + 1];
    int is_given = false;
    if (hints)
        mpi_info_get(call, hints, OVERTAKING_HINT, MPI_MAX_INFO_VAL, value, &is_given);
    if (is_given)
        comm->allows_overtaking = g_ascii_strcasecmp(g_strstrip(value), "true") == 0;
}

void mpi_comm_get_info(Call *call, Comm *comm, MPI_Info *used)
{
    *used = info_new_handle(call);
    if (comm->allows_overtaking)
        mpi_info_set(call, handle_look_up(call, HANDLE_INFO, *used), OVERTAKING_HINT, "true");
}
