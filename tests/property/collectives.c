/* The collectives that move data. Ranks agree on the signature of a chunk, and each lays it out its own way.
 */
#include "operations.h"

typedef struct {
    Signature signature;
    int root;
    bool is_root, in_place;
    bool common_layout; /* of a partition, on all ranks */
    Random lengths;     /* branched by pair of ranks */
} Plan;

/* The array arguments of a vector collective. */
typedef struct {
    int counts[MAX_RANKS], displacements[MAX_RANKS];
    MPI_Datatype types[MAX_RANKS];
    Buffer *buffer;
} Partition;

#define V_ARGS(partition) \
    (partition)->buffer->address, (partition)->counts, (partition)->displacements, (partition)->buffer->type
#define W_ARGS(partition) \
    (partition)->buffer->address, (partition)->counts, (partition)->displacements, (partition)->types

typedef enum { SENDING, RECEIVING } Direction;

/* How many chunks go from one rank to another. An exchange in place has to be symmetric. */
static int chunks_between(const Plan *plan, int sender, int receiver)
{
    bool swap = plan->in_place && sender > receiver;
    Random pair =
        random_branch(&plan->lengths, swap ? receiver * MAX_RANKS + sender : sender * MAX_RANKS + receiver);
    return random_below(&pair, 3);
}

static int chunks_with(const Plan *plan, int owner, Direction direction, int peer)
{
    return direction == SENDING ? chunks_between(plan, owner, peer) : chunks_between(plan, peer, owner);
}

static Partition *placeholder_partition(Step *step, void *address)
{
    Partition *partition = step_allocate(step, sizeof *partition);
    partition->buffer = step_placeholder(step, address);
    for (int peer = 0; peer < step->size; peer++)
        partition->types[peer] = MPI_DATATYPE_NULL;
    return partition;
}

/* What `owner` exchanges with each peer, in shuffled order and with holes between. */
static Partition *partition_by_chunks(Step *step, const Plan *plan, int owner, Direction direction)
{
    Partition *partition = step_allocate(step, sizeof *partition);
    Layout layout = step_layout(step, plan->common_layout ? &step->shared : &step->own, plan->signature);
    int order[MAX_RANKS], end = 0;
    random_permutation(&step->own, order, step->size);
    for (int i = 0; i < step->size; i++) {
        int peer = order[i], chunks = chunks_with(plan, owner, direction, peer);
        partition->counts[peer] = chunks * layout.count;
        partition->displacements[peer] = end * layout.count;
        end += chunks + random_one_in(&step->own, 4);
    }
    partition->buffer = step_buffer(step, layout, end);
    return partition;
}

/* A type for each peer, at displacements in bytes. */
static Partition *partition_by_types(Step *step, const Plan *plan, Direction direction)
{
    Partition *partition = step_allocate(step, sizeof *partition);
    int end = 0;
    for (int peer = 0; peer < step->size; peer++) {
        Layout layout = step_layout(step, &step->own, plan->signature);
        Bounds bounds = bounds_of(layout.type);
        partition->types[peer] = layout.type;
        partition->counts[peer] = chunks_with(plan, step->rank, direction, peer) * layout.count;
        end += bounds.lower > 0 ? bounds.lower : 0; /* keeps the displacement from going negative */
        partition->displacements[peer] = end - bounds.lower;
        end += partition->counts[peer] * bounds.extent;
    }
    partition->buffer = step_buffer(step, (Layout){end, MPI_BYTE}, 1);
    return partition;
}

static Buffer *buffer_unless_in_place(Step *step, const Plan *plan, bool in_place, int chunks)
{
    return in_place ? step_placeholder(step, MPI_IN_PLACE)
                    : step_random_buffer(step, plan->signature, chunks);
}

/* This rank's side of a gather or scatter: all its chunks, as one count. */
static Buffer *own_share(Step *step, const Plan *plan, bool in_place, int chunks)
{
    Buffer *buffer = buffer_unless_in_place(step, plan, in_place, chunks);
    buffer->count *= chunks;
    return buffer;
}

static Buffer *root_buffer(Step *step, const Plan *plan)
{
    return plan->is_root ? step_random_buffer(step, plan->signature, step->size)
                         : step_placeholder(step, NULL);
}

static Partition *root_partition(Step *step, const Plan *plan, Direction direction)
{
    return plan->is_root ? partition_by_chunks(step, plan, plan->root, direction)
                         : placeholder_partition(step, NULL);
}

static void broadcast(Step *step, const Plan *plan)
{
    Buffer *buffer = step_random_buffer(step, plan->signature, 1);
    COLLECTIVE(step, MPI_Bcast, MPI_Ibcast, BUFFER_ARGS(buffer), plan->root);
}

static void gather(Step *step, const Plan *plan)
{
    Buffer *from = own_share(step, plan, plan->in_place && plan->is_root, 1), *to = root_buffer(step, plan);
    COLLECTIVE(step, MPI_Gather, MPI_Igather, BUFFER_ARGS(from), BUFFER_ARGS(to), plan->root);
}

static void gatherv(Step *step, const Plan *plan)
{
    Buffer *from =
        own_share(step, plan, plan->in_place && plan->is_root, chunks_between(plan, step->rank, plan->root));
    Partition *to = root_partition(step, plan, RECEIVING);
    COLLECTIVE(step, MPI_Gatherv, MPI_Igatherv, BUFFER_ARGS(from), V_ARGS(to), plan->root);
}

static void scatter(Step *step, const Plan *plan)
{
    Buffer *from = root_buffer(step, plan), *to = own_share(step, plan, plan->in_place && plan->is_root, 1);
    COLLECTIVE(step, MPI_Scatter, MPI_Iscatter, BUFFER_ARGS(from), BUFFER_ARGS(to), plan->root);
}

static void scatterv(Step *step, const Plan *plan)
{
    Partition *from = root_partition(step, plan, SENDING);
    Buffer *to =
        own_share(step, plan, plan->in_place && plan->is_root, chunks_between(plan, plan->root, step->rank));
    COLLECTIVE(step, MPI_Scatterv, MPI_Iscatterv, V_ARGS(from), BUFFER_ARGS(to), plan->root);
}

static void allgather(Step *step, const Plan *plan)
{
    Buffer *from = own_share(step, plan, plan->in_place, 1);
    Buffer *to = step_random_buffer(step, plan->signature, step->size);
    COLLECTIVE(step, MPI_Allgather, MPI_Iallgather, BUFFER_ARGS(from), BUFFER_ARGS(to));
}

/* Everyone gets what the root of a gather would. */
static void allgatherv(Step *step, const Plan *plan)
{
    Buffer *from = own_share(step, plan, plan->in_place, chunks_between(plan, step->rank, plan->root));
    Partition *to = partition_by_chunks(step, plan, plan->root, RECEIVING);
    COLLECTIVE(step, MPI_Allgatherv, MPI_Iallgatherv, BUFFER_ARGS(from), V_ARGS(to));
}

static void alltoall(Step *step, const Plan *plan)
{
    Buffer *from = buffer_unless_in_place(step, plan, plan->in_place, step->size);
    Buffer *to = step_random_buffer(step, plan->signature, step->size);
    COLLECTIVE(step, MPI_Alltoall, MPI_Ialltoall, BUFFER_ARGS(from), BUFFER_ARGS(to));
}

static void alltoallv(Step *step, const Plan *plan)
{
    Partition *from = plan->in_place ? placeholder_partition(step, MPI_IN_PLACE)
                                     : partition_by_chunks(step, plan, step->rank, SENDING);
    Partition *to = partition_by_chunks(step, plan, step->rank, RECEIVING);
    COLLECTIVE(step, MPI_Alltoallv, MPI_Ialltoallv, V_ARGS(from), V_ARGS(to));
}

static void alltoallw(Step *step, const Plan *plan)
{
    Partition *from =
        plan->in_place ? placeholder_partition(step, MPI_IN_PLACE) : partition_by_types(step, plan, SENDING);
    Partition *to = partition_by_types(step, plan, RECEIVING);
    if (plan->in_place)
        step->nonblocking = false; /* MPICH 4.0, our reference, would mix up the peers' types */
    COLLECTIVE(step, MPI_Alltoallw, MPI_Ialltoallw, W_ARGS(from), W_ARGS(to));
}

static void barrier(Step *step)
{
    step_describe(step, step->nonblocking ? " MPI_Ibarrier" : " MPI_Barrier");
    if (step->nonblocking)
        MPI_Ibarrier(step->comm, step_request(step, (Pending){0}));
    else
        MPI_Barrier(step->comm);
}

void random_data_collective(Step *step)
{
    static void (*const collectives[])(Step *, const Plan *) = {
        broadcast, gather, gatherv, scatter, scatterv, allgather, allgatherv, alltoall, alltoallv, alltoallw};
    int choice = random_below(&step->shared, LENGTH(collectives) + 1);
    if (choice == LENGTH(collectives)) {
        barrier(step);
        return;
    }
    Plan plan = {.signature = random_signature(&step->shared)};
    plan.root = random_below(&step->shared, step->size);
    plan.is_root = plan.root == step->rank;
    plan.in_place = collectives[choice] != broadcast && random_one_in(&step->shared, 3);
    /* MPICH 4.0, our reference, cuts long blocks into segments by each rank's own extent. */
    plan.common_layout = collectives[choice] == allgatherv;
    plan.lengths = step->shared;
    collectives[choice](step, &plan);
    step_describe(step, " %d %s%s", plan.signature.length, unit_name(plan.signature.unit),
                  plan.in_place ? " in place" : "");
}
