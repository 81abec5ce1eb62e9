/* Duplicates of communicators. The first member to ask makes the shared part for all. */
#include "generated/implementations.h"
#include "sim/mpi/conference.h"

static void clear_offspring(void *offspring)
{
    comm_shared_unref(*(CommShared **)offspring);
}

static CommShared *copy_shared(Call *call, const CommShared *parent)
{
    return parent->sides[0] ? comm_shared_between(call, group_ref(parent->sides[0]),
                                                  group_ref(parent->sides[1]), parent->id)
                            : comm_shared_new(call, group_ref(parent->group), parent->id);
}

Comm *comm_twin(Call *call, Comm *comm)
{
    CommShared **offspring = conference_commons(call, comm, "twin", sizeof(CommShared *), clear_offspring);
    if (!*offspring)
        *offspring = copy_shared(call, comm->shared);
    Comm *twin = comm_new(g_rc_box_acquire(*offspring), comm->place, comm);
    g_rc_box_release_full(offspring, clear_offspring);
    if (comm->topology)
        twin->topology = g_rc_box_acquire(comm->topology);
    return twin;
}

Comm *comm_duplicate(Call *call, Comm *comm)
{
    Comm *twin = comm_twin(call, comm);
    conference_hold(call, comm);
    return twin;
}

static void end_birth(void *state)
{
    Comm *copy = state;
    copy->birth = NULL;
    comm_unref(copy);
}

/* The nonblocking forms too copy the attributes as they are at the call, and give the handle at once. */
void mpi_comm_dup_with_info(Call *call, Comm *comm, Info *hints, MPI_Comm *result)
{
    Comm *copy = comm_publish(call, comm_twin(call, comm));
    mpi_comm_set_info(call, copy, hints);
    conference_issue(call, comm, (Sequel){.clear = end_birth, .state = comm_ref(copy)}, NULL);
    if (call->request)
        copy->birth = handle_look_up(call, HANDLE_REQUEST, *call->request);
    *result = attributes_copy(call, comm->handle, &comm->attributes, &copy->attributes) ? copy->handle
                                                                                        : MPI_COMM_NULL;
}

/* Hints are not inherited, as in MPI-4.0: a library that duplicates a communicator has asserted nothing. */
void mpi_comm_dup(Call *call, Comm *comm, MPI_Comm *result)
{
    mpi_comm_dup_with_info(call, comm, NULL, result);
}
