/* The collectives that combine data. With MPI_IN_PLACE, the input is in the receive buffer. */
#include "generated/implementations.h"
#include "sim/mpi/collective_request.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/op.h"

typedef struct {
    const void *sendbuf;
    void *recvbuf;
    int count;
    MPI_Datatype type;
} Operands;

static const SideNames *input_names(const Comm *comm, const Operands *operands)
{
    return means_in_place(comm, operands->sendbuf) ? &REDUCTION_RECEIVE_NAMES : &REDUCTION_SEND_NAMES;
}

static const void *input_address(const Comm *comm, const Operands *operands)
{
    return means_in_place(comm, operands->sendbuf) ? operands->recvbuf : operands->sendbuf;
}

static void contributes(Call *call, Collective *reduction, Operands operands, int blocks)
{
    arg_uniform_side(call, input_names(call->comm, &operands), input_address(call->comm, &operands),
                     operands.count, operands.type, blocks, &reduction->send);
}

/* The input is settled, if there is one. */
static void finish_reduction(Call *call, Comm *comm, Collective *reduction, Operands operands,
                             bool has_result)
{
    reduction->in_place = means_in_place(comm, operands.sendbuf);
    if (!call->error && has_result)
        arg_uniform_side(call, &REDUCTION_RECEIVE_NAMES, operands.recvbuf, operands.count, operands.type, 1,
                         &reduction->receive);
    const Side *typed = reduction->send.count ? &reduction->send : &reduction->receive;
    if (!call->error && typed->count)
        op_accepts(call, reduction->op, side_block(typed, 0).type);
    collective_issue(call, comm, reduction);
}

static void reduce_among_all(Call *call, Comm *comm, CollectiveKind kind, Op *op, Operands operands,
                             int blocks)
{
    Collective reduction = {kind, FLOW_ALL_TO_ALL, .op = op};
    contributes(call, &reduction, operands, blocks);
    finish_reduction(call, comm, &reduction, operands, kind != COLL_EXSCAN || comm->member > 0);
}

void mpi_reduce(Call *call, const void *sendbuf, void *recvbuf, int count, MPI_Datatype type, Op *op,
                int root, Comm *comm)
{
    Collective reduction = {COLL_REDUCE, FLOW_TO_ROOT, .has_root = true, .root = root, .op = op};
    const Operands operands = {sendbuf, recvbuf, count, type};
    if (means_in_place(comm, sendbuf) && !is_root(comm, root))
        call_reject(call, MPI_ERR_BUFFER, "sendbuf is MPI_IN_PLACE, which only the root may pass");
    else if (is_served_by_root(root))
        contributes(call, &reduction, operands, 1);
    finish_reduction(call, comm, &reduction, operands, is_root(comm, root));
}

void mpi_allreduce(Call *call, const void *sendbuf, void *recvbuf, int count, MPI_Datatype type, Op *op,
                   Comm *comm)
{
    reduce_among_all(call, comm, COLL_ALLREDUCE, op, (Operands){sendbuf, recvbuf, count, type}, 1);
}

void mpi_scan(Call *call, const void *sendbuf, void *recvbuf, int count, MPI_Datatype type, Op *op,
              Comm *comm)
{
    if (arg_intracomm(call, "comm", comm))
        reduce_among_all(call, comm, COLL_SCAN, op, (Operands){sendbuf, recvbuf, count, type}, 1);
}

void mpi_exscan(Call *call, const void *sendbuf, void *recvbuf, int count, MPI_Datatype type, Op *op,
                Comm *comm)
{
    if (arg_intracomm(call, "comm", comm))
        reduce_among_all(call, comm, COLL_EXSCAN, op, (Operands){sendbuf, recvbuf, count, type}, 1);
}

void mpi_reduce_scatter_block(Call *call, const void *sendbuf, void *recvbuf, int count, MPI_Datatype type,
                              Op *op, Comm *comm)
{
    reduce_among_all(call, comm, COLL_REDUCE_SCATTER, op, (Operands){sendbuf, recvbuf, count, type},
                     comm->size);
}

void mpi_reduce_scatter(Call *call, const void *sendbuf, void *recvbuf, const int *counts, MPI_Datatype type,
                        Op *op, Comm *comm)
{
    Collective reduction = {COLL_REDUCE_SCATTER, FLOW_ALL_TO_ALL, .varies = true, .op = op};
    Operands operands = {sendbuf, recvbuf, 0, type};
    const VariedBlocks input = {input_address(comm, &operands), counts, .is_consecutive = true, .type = type};
    if (arg_varied_blocks(call, input_names(comm, &operands), input, comm->size, &reduction.send))
        operands.count = counts[comm->member];
    finish_reduction(call, comm, &reduction, operands, true);
}
