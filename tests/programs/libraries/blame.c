/* Calls under faulty algorithms, where the blame must fall on the right party. */
#include "../cases.h"

enum { INTS = 4096 };

static int data[INTS];

static void broadcast(MPI_Comm comm, int root, int is_one_element, int ints)
{
    MPI_Datatype all;
    MPI_Type_contiguous(ints, MPI_INT, &all);
    MPI_Type_commit(&all);
    MPI_Bcast(data, is_one_element ? 1 : ints, is_one_element ? all : MPI_INT, root, comm);
    MPI_Type_free(&all);
}

static MPI_Comm allowing_overtaking(MPI_Comm comm)
{
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "mpi_assert_allow_overtaking", "true");
    MPI_Comm_set_info(comm, info);
    MPI_Info_free(&info);
    return comm;
}

static void mismatch(void)
{
    broadcast(MPI_COMM_WORLD, 0, rank == 0, INTS - rank);
}

static void repeated(void)
{
    for (int round = 0; round < 50; round++)
        broadcast(MPI_COMM_WORLD, 0, rank == 1, INTS);
}

static void self_check(void)
{
    data[INTS - 1] = rank == 0;
    broadcast(MPI_COMM_WORLD, 0, rank == 1, INTS);
    if (!data[INTS - 1])
        MPI_Abort(MPI_COMM_WORLD, 1);
}

/* Rank 2 enters only after `awaited` has left. */
static void latecomer(int has_one_element, int awaited)
{
    if (rank == 2)
        MPI_Recv(NULL, 0, MPI_INT, awaited, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    broadcast(MPI_COMM_WORLD, 0, rank == has_one_element, INTS);
    if (rank == awaited)
        MPI_Send(NULL, 0, MPI_INT, 2, 0, MPI_COMM_WORLD);
}

static void hang_before_all_enter(void)
{
    latecomer(1, 0);
}

static void truncation_before_all_enter(void)
{
    latecomer(0, 1);
}

static void own_deadlock(void)
{
    latecomer(-1, 0);
}

static void upper_half(void)
{
    MPI_Comm half;
    MPI_Comm_split(MPI_COMM_WORLD, rank / 2, 0, &half);
    broadcast(half, 0, rank == 2, INTS);
    MPI_Comm_free(&half);
}

static void segments_may_overtake(void)
{
    broadcast(allowing_overtaking(MPI_COMM_WORLD), 0, 0, INTS);
}

static void two_in_flight(void)
{
    const int sent[2][2] = {{10, 11}, {20, 21}};
    int got[2][2];
    MPI_Request requests[2];
    MPI_Comm line;
    MPI_Cart_create(MPI_COMM_WORLD, 1, &size, (int[]){0}, 0, &line);
    allowing_overtaking(line);
    MPI_Ineighbor_alltoall(sent[0], 1, MPI_INT, got[0], 1, MPI_INT, line, &requests[0]);
    MPI_Ineighbor_alltoall(sent[1], 1, MPI_INT, got[1], 1, MPI_INT, line, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    if (rank == 0)
        printf("%d then %d\n", got[0][1], got[1][1]);
    MPI_Comm_free(&line);
}

static void allgather(void)
{
    MPI_Allgather(&rank, 1, MPI_INT, data, 1, MPI_INT, MPI_COMM_WORLD);
}

RUN_CASES(CASE(mismatch), CASE(repeated), CASE(self_check), CASE(hang_before_all_enter),
          CASE(truncation_before_all_enter), CASE(own_deadlock), CASE(upper_half),
          CASE(segments_may_overtake), CASE(two_in_flight), CASE(allgather))
