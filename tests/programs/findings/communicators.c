/* Mistakes with intercommunicators, further constructors, persistent collectives and assertions. */
#include "../cases.h"

static int mine[8], all[64];
static MPI_Request request;

/* Ranks 0 and 1 against the rest. */
static MPI_Comm half, inter;

static void join_as(int remote_leader, int tag)
{
    MPI_Comm_split(MPI_COMM_WORLD, rank < 2, 0, &half);
    MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, remote_leader, tag, &inter);
}

static void join(void)
{
    join_as(rank < 2 ? 2 : 0, 1);
}

static void part(void)
{
    MPI_Comm_free(&inter);
    MPI_Comm_free(&half);
}

static void wrong_leader(void)
{
    join_as(rank < 2 ? 3 : 0, 1);
}

static void own_leader(void)
{
    join_as(0, 1);
}

static void two_tags(void)
{
    join_as(rank < 2 ? 2 : 0, rank);
}

static void two_roots(void)
{
    join();
    MPI_Bcast(mine, 1, MPI_INT, rank < 2 ? MPI_ROOT : 0, inter);
    part();
}

static void no_root(void)
{
    join();
    MPI_Reduce(mine, all, 1, MPI_INT, MPI_SUM, rank < 2 ? MPI_PROC_NULL : 1, inter);
    part();
}

static void amounts(void)
{
    join();
    MPI_Allgather(mine, rank < 2 ? 1 : 2, MPI_INT, all, rank < 2 ? 2 : 3, MPI_INT, inter);
    part();
}

static void vectors(void)
{
    join();
    MPI_Reduce_scatter_block(mine, all, 1, MPI_INT, MPI_SUM, inter);
}

static void remote_rank(void)
{
    join();
    if (rank == 4)
        MPI_Send(mine, 1, MPI_INT, 2, 0, inter);
}

static void scan(void)
{
    join();
    MPI_Scan(mine, all, 1, MPI_INT, MPI_SUM, inter);
}

static void in_place(void)
{
    join();
    MPI_Allreduce(MPI_IN_PLACE, all, 1, MPI_INT, MPI_SUM, inter);
}

static void window(void)
{
    MPI_Win win;
    join();
    MPI_Win_create_dynamic(MPI_INFO_NULL, inter, &win);
}

static void wildcard(void)
{
    join();
    if (rank == 1)
        MPI_Recv(mine, 1, MPI_INT, MPI_ANY_SOURCE, 0, inter, MPI_STATUS_IGNORE);
    if (rank >= 2)
        MPI_Barrier(inter);
}

/* Right only if the messages come in the order in which they are sent. */
static void race(void)
{
    join();
    MPI_Bcast(mine, 1, MPI_INT, rank == 1 ? MPI_ROOT : rank == 0 ? MPI_PROC_NULL : 1, inter);
    if (rank >= 2)
        MPI_Send(mine, rank, MPI_INT, 0, 0, inter);
    for (int sender = 2; rank == 0 && sender < size; sender++)
        MPI_Recv(all, sender, MPI_INT, MPI_ANY_SOURCE, 0, inter, MPI_STATUS_IGNORE);
    part();
}

static void absent_from_group(void)
{
    MPI_Group world;
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    if (rank != 1)
        MPI_Comm_create_group(MPI_COMM_WORLD, world, 0, &half);
}

static void unborn(void)
{
    MPI_Comm_idup(MPI_COMM_WORLD, &half, &request);
    MPI_Barrier(half);
}

static void init_counts(void)
{
    MPI_Bcast_init(mine, 1 + rank, MPI_INT, 0, MPI_COMM_WORLD, MPI_INFO_NULL, &request);
}

static void init_form(void)
{
    if (rank == 0)
        MPI_Barrier_init(MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    else
        MPI_Barrier(MPI_COMM_WORLD);
}

static void started_by_some(void)
{
    MPI_Bcast_init(mine, 1, MPI_INT, 0, MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    if (rank == 0)
        MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void freed_while_active(void)
{
    MPI_Barrier_init(MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    MPI_Start(&request);
    MPI_Request_free(&request);
}

static void changed_counts(void)
{
    int counts[] = {1, 1}, displs[] = {0, 4};
    MPI_Allgatherv_init(mine, 1, MPI_INT, all, counts, displs, MPI_INT, MPI_COMM_WORLD, MPI_INFO_NULL,
                        &request);
    counts[1] = 2;
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Request_free(&request);
}

static void break_promise(const char *key)
{
    MPI_Info hints;
    MPI_Info_create(&hints);
    MPI_Info_set(hints, key, "true");
    MPI_Comm_set_info(MPI_COMM_WORLD, hints);
    if (rank == 0)
        MPI_Send(mine, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
    else
        MPI_Recv(mine, 2, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void any_tag(void)
{
    break_promise("mpi_assert_no_any_tag");
}

static void any_source(void)
{
    break_promise("mpi_assert_no_any_source");
}

static void short_message(void)
{
    break_promise("mpi_assert_exact_length");
}

RUN_CASES(CASE(wrong_leader), CASE(own_leader), CASE(two_tags), CASE(two_roots), CASE(no_root), CASE(amounts),
          CASE(vectors), CASE(remote_rank), CASE(scan), CASE(in_place), CASE(window), CASE(wildcard),
          CASE(race), CASE(absent_from_group), CASE(unborn), CASE(init_counts), CASE(init_form),
          CASE(started_by_some), CASE(freed_while_active), CASE(changed_counts), CASE(any_tag),
          CASE(any_source), CASE(short_message))
