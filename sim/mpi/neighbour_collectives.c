/* The collectives over the edges of a topology. Where a rank has no sources or no destinations, the arguments
 * of that side do not count: programs commonly pass null arrays there. */
#include "generated/implementations.h"
#include "sim/mpi/collective_request.h"
#include "sim/mpi/graph.h"

/* Unless they vary, each block has `count` elements. */
typedef struct {
    VariedBlocks blocks;
    bool varies;
    int count;
} SideArguments;

static SideArguments uniform(const void *address, int count, MPI_Datatype type)
{
    return (SideArguments){{address, .type = type}, .count = count};
}

static SideArguments varied(const void *address, const int *counts, const int *displacements,
                            MPI_Datatype type)
{
    return (SideArguments){{address, counts, displacements, .type = type}, .varies = true};
}

static SideArguments typed(const void *address, const int *counts, const MPI_Aint *offsets,
                           const MPI_Datatype *types)
{
    return (SideArguments){{address, counts, .offsets = offsets, .types = types, .has_types = true},
                           .varies = true};
}

static bool arg_side(Call *call, const SideNames *names, SideArguments given, int blocks, Side *side)
{
    if (!blocks)
        return true;
    if (given.varies)
        return arg_varied_blocks(call, names, given.blocks, blocks, side);
    return arg_uniform_side(call, names, given.blocks.address, given.count, given.blocks.type, blocks, side);
}

static bool arg_neighbourhood(Call *call, const Comm *comm)
{
    if (!comm->topology)
        return call_reject(
            call, MPI_ERR_TOPOLOGY,
            "comm has no topology; use a communicator from MPI_Cart_create, MPI_Graph_create or "
            "MPI_Dist_graph_create");
    return comm->topology->kind != MPI_GRAPH || arg_symmetric_graph(call, comm->topology->graph);
}

static void exchange(Call *call, Comm *comm, CollectiveKind kind, SideArguments send, SideArguments receive)
{
    Collective collective = {kind, FLOW_NEIGHBOURS, .varies = receive.varies};
    if (!arg_neighbourhood(call, comm))
        return;
    const Neighbours *neighbours = comm->topology->neighbours;
    const int blocks =
        kind == COLL_NEIGHBOR_ALLGATHER ? MIN(neighbours->outdegree, 1) : neighbours->outdegree;
    if (arg_side(call, &SEND_NAMES, send, blocks, &collective.send))
        arg_side(call, &RECEIVE_NAMES, receive, neighbours->indegree, &collective.receive);
    collective_issue(call, comm, &collective);
}

void mpi_neighbor_allgather(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype,
                            void *recvbuf, int recvcount, MPI_Datatype recvtype, Comm *comm)
{
    exchange(call, comm, COLL_NEIGHBOR_ALLGATHER, uniform(sendbuf, sendcount, sendtype),
             uniform(recvbuf, recvcount, recvtype));
}

void mpi_neighbor_allgatherv(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype,
                             void *recvbuf, const int *recvcounts, const int *displs, MPI_Datatype recvtype,
                             Comm *comm)
{
    exchange(call, comm, COLL_NEIGHBOR_ALLGATHER, uniform(sendbuf, sendcount, sendtype),
             varied(recvbuf, recvcounts, displs, recvtype));
}

void mpi_neighbor_alltoall(Call *call, const void *sendbuf, int sendcount, MPI_Datatype sendtype,
                           void *recvbuf, int recvcount, MPI_Datatype recvtype, Comm *comm)
{
    exchange(call, comm, COLL_NEIGHBOR_ALLTOALL, uniform(sendbuf, sendcount, sendtype),
             uniform(recvbuf, recvcount, recvtype));
}

void mpi_neighbor_alltoallv(Call *call, const void *sendbuf, const int *sendcounts, const int *sdispls,
                            MPI_Datatype sendtype, void *recvbuf, const int *recvcounts, const int *rdispls,
                            MPI_Datatype recvtype, Comm *comm)
{
    exchange(call, comm, COLL_NEIGHBOR_ALLTOALL, varied(sendbuf, sendcounts, sdispls, sendtype),
             varied(recvbuf, recvcounts, rdispls, recvtype));
}

void mpi_neighbor_alltoallw(Call *call, const void *sendbuf, const int *sendcounts, const MPI_Aint *sdispls,
                            const MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts,
                            const MPI_Aint *rdispls, const MPI_Datatype *recvtypes, Comm *comm)
{
    exchange(call, comm, COLL_NEIGHBOR_ALLTOALL, typed(sendbuf, sendcounts, sdispls, sendtypes),
             typed(recvbuf, recvcounts, rdispls, recvtypes));
}
