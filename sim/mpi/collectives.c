/* The collectives that move data. Each says which of its arguments count on this rank, and what
 * MPI_IN_PLACE stands for. */
#include "generated/implementations.h"
#include "sim/mpi/collective_request.h"
#include "sim/mpi/comm.h"

/* The arguments of a side whose blocks are alike. */
typedef struct {
    const void *address;
    int count;
    MPI_Datatype type;
} Uniform;

static bool sends(Call *call, Collective *collective, Uniform send, int blocks)
{
    return arg_uniform_side(call, &SEND_NAMES, send.address, send.count, send.type, blocks,
                            &collective->send);
}

static bool receives(Call *call, Collective *collective, Uniform receive, int blocks)
{
    return arg_uniform_side(call, &RECEIVE_NAMES, receive.address, receive.count, receive.type, blocks,
                            &collective->receive);
}

static bool sends_varied(Call *call, Collective *collective, VariedBlocks send)
{
    return arg_varied_side(call, &SEND_NAMES, send, &collective->send);
}

static bool receives_varied(Call *call, Collective *collective, VariedBlocks receive)
{
    return arg_varied_side(call, &RECEIVE_NAMES, receive, &collective->receive);
}

void mpi_barrier(Call *call, Comm *comm)
{
    collective_issue(call, comm, &(Collective){.kind = COLL_BARRIER});
}

void mpi_bcast(Call *call, Buffer buffer, int root, Comm *comm)
{
    Collective bcast = {COLL_BCAST, FLOW_FROM_ROOT, .has_root = true, .root = root};
    if (root != MPI_PROC_NULL)
        *(is_root(comm, root) ? &bcast.send : &bcast.receive) = side_of_block(&(Side){1, .first = buffer}, 0);
    collective_issue(call, comm, &bcast);
}

/* ---- Gathers ---- */

/* The receiving side is settled, if there is one. */
static void finish_gather(Call *call, Comm *comm, Collective *gather, Uniform send)
{
    gather->in_place = means_in_place(comm, send.address) && gather->receive.count;
    if (!call->error && gather->in_place)
        gather->send = side_of_block(&gather->receive, comm->member);
    else if (!call->error && is_served_by_root(gather->root))
        sends(call, gather, send, 1);
    collective_issue(call, comm, gather);
}

void mpi_gather(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                int recvcount, MPI_Datatype recvtype, int root, Comm *comm)
{
    Collective gather = {COLL_GATHER, FLOW_TO_ROOT, .has_root = true, .root = root};
    if (is_root(comm, root))
        receives(call, &gather, (Uniform){recvbuf, recvcount, recvtype}, comm->peers);
    finish_gather(call, comm, &gather, (Uniform){sendbuf, sendcount, sendtype});
}

void mpi_gatherv(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                 const int *recvcounts, const int *displs, MPI_Datatype recvtype, int root, Comm *comm)
{
    Collective gather = {COLL_GATHER, FLOW_TO_ROOT, .varies = true, .has_root = true, .root = root};
    if (is_root(comm, root))
        receives_varied(call, &gather, (VariedBlocks){recvbuf, recvcounts, displs, .type = recvtype});
    finish_gather(call, comm, &gather, (Uniform){sendbuf, sendcount, sendtype});
}

void mpi_allgather(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                   int recvcount, MPI_Datatype recvtype, Comm *comm)
{
    Collective gather = {COLL_ALLGATHER, .flow = FLOW_ALL_TO_ALL};
    receives(call, &gather, (Uniform){recvbuf, recvcount, recvtype}, comm->peers);
    finish_gather(call, comm, &gather, (Uniform){sendbuf, sendcount, sendtype});
}

void mpi_allgatherv(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                    const int *recvcounts, const int *displs, MPI_Datatype recvtype, Comm *comm)
{
    Collective gather = {COLL_ALLGATHER, FLOW_ALL_TO_ALL, .varies = true};
    receives_varied(call, &gather, (VariedBlocks){recvbuf, recvcounts, displs, .type = recvtype});
    finish_gather(call, comm, &gather, (Uniform){sendbuf, sendcount, sendtype});
}

/* ---- Scatters ---- */

/* The sending side is settled, if there is one. In place, the root's block just stays where it is. */
static void finish_scatter(Call *call, Comm *comm, Collective *scatter, Uniform receive)
{
    scatter->in_place = means_in_place(comm, receive.address) && scatter->send.count;
    if (!call->error && !scatter->in_place && is_served_by_root(scatter->root))
        receives(call, scatter, receive, 1);
    collective_issue(call, comm, scatter);
}

void mpi_scatter(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                 int recvcount, MPI_Datatype recvtype, int root, Comm *comm)
{
    Collective scatter = {COLL_SCATTER, FLOW_FROM_ROOT, .has_root = true, .root = root};
    if (is_root(comm, root))
        sends(call, &scatter, (Uniform){sendbuf, sendcount, sendtype}, comm->peers);
    finish_scatter(call, comm, &scatter, (Uniform){recvbuf, recvcount, recvtype});
}

void mpi_scatterv(Call *call, const void *sendbuf, const int *sendcounts, const int *displs,
                  MPI_Datatype sendtype, void *recvbuf, int recvcount, MPI_Datatype recvtype, int root,
                  Comm *comm)
{
    Collective scatter = {COLL_SCATTER, FLOW_FROM_ROOT, .varies = true, .has_root = true, .root = root};
    if (is_root(comm, root))
        sends_varied(call, &scatter, (VariedBlocks){sendbuf, sendcounts, displs, .type = sendtype});
    finish_scatter(call, comm, &scatter, (Uniform){recvbuf, recvcount, recvtype});
}

/* ---- All to all ---- */

/* Returns false if the call has a sending side of its own, still to be checked. */
static bool exchanges_in_place(const Comm *comm, Collective *exchange, const void *sendbuf)
{
    exchange->in_place = means_in_place(comm, sendbuf);
    if (exchange->in_place)
        exchange->send = side_copy(&exchange->receive);
    return exchange->in_place;
}

void mpi_alltoall(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                  int recvcount, MPI_Datatype recvtype, Comm *comm)
{
    Collective exchange = {COLL_ALLTOALL, .flow = FLOW_ALL_TO_ALL};
    if (receives(call, &exchange, (Uniform){recvbuf, recvcount, recvtype}, comm->peers) &&
        !exchanges_in_place(comm, &exchange, sendbuf))
        sends(call, &exchange, (Uniform){sendbuf, sendcount, sendtype}, comm->peers);
    collective_issue(call, comm, &exchange);
}

static void exchange_varied(Call *call, Comm *comm, VariedBlocks send, VariedBlocks receive)
{
    Collective exchange = {COLL_ALLTOALL, FLOW_ALL_TO_ALL, .varies = true};
    if (receives_varied(call, &exchange, receive) && !exchanges_in_place(comm, &exchange, send.address))
        sends_varied(call, &exchange, send);
    collective_issue(call, comm, &exchange);
}

void mpi_alltoallv(Call *call, const void *sendbuf, const int *sendcounts, const int *sdispls,
                   MPI_Datatype sendtype, void *recvbuf, const int *recvcounts, const int *rdispls,
                   MPI_Datatype recvtype, Comm *comm)
{
    exchange_varied(call, comm, (VariedBlocks){sendbuf, sendcounts, sdispls, .type = sendtype},
                    (VariedBlocks){recvbuf, recvcounts, rdispls, .type = recvtype});
}

void mpi_alltoallw(Call *call, const void *sendbuf, const int *sendcounts, const int *sdispls,
                   const MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts, const int *rdispls,
                   const MPI_Datatype *recvtypes, Comm *comm)
{
    exchange_varied(call, comm,
                    (VariedBlocks){sendbuf, sendcounts, sdispls, .types = sendtypes, .has_types = true},
                    (VariedBlocks){recvbuf, recvcounts, rdispls, .types = recvtypes, .has_types = true});
}
