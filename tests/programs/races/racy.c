/* Races in windows and on the buffers of one-sided operations, on three ranks. */
#include "table.h"

static const int VALUES[SLOTS];

static void two_puts(void)
{
    MPI_Datatype type = every_other();
    open_table(MPI_Win_allocate);
    for (int round = 0; round < 3; round++) {
        MPI_Win_fence(0, window);
        if (rank == 0)
            MPI_Put(VALUES, SLOTS / 2, MPI_INT, 2, 0, 1, type, window);
        if (rank == 1)
            MPI_Put(VALUES, 2, MPI_INT, 2, 3, 2, MPI_INT, window);
    }
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Type_free(&type);
}

static void mixed_operations(void)
{
    open_table(MPI_Win_allocate);
    MPI_Win_lock(MPI_LOCK_SHARED, 2, 0, window);
    if (rank < 2)
        MPI_Accumulate(VALUES, 1, MPI_INT, 2, 1, 1, MPI_INT, rank ? MPI_MAX : MPI_SUM, window);
    MPI_Win_unlock(2, window);
    MPI_Win_free(&window);
}

static void no_flush(void)
{
    int value;
    open_table(MPI_Win_allocate);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    MPI_Put(VALUES, 1, MPI_INT, 0, 1, 1, MPI_INT, window);
    MPI_Win_flush_local(0, window);
    MPI_Get(&value, 1, MPI_INT, 0, 1, 1, MPI_INT, window);
    MPI_Win_unlock(0, window);
    MPI_Win_free(&window);
}

static void no_barrier(void)
{
    open_table(MPI_Win_allocate);
    MPI_Win_lock_all(0, window);
    if (rank == 0)
        MPI_Put(VALUES, 1, MPI_INT, 1, 2, 1, MPI_INT, window);
    MPI_Win_unlock_all(window);
    if (rank == 1)
        printf("%d\n", table[2]);
    MPI_Win_free(&window);
}

/* The flag may overtake the data. */
static void flag_too_early(void)
{
    const int one = 1;
    open_table(MPI_Win_allocate);
    MPI_Win_lock_all(0, window);
    if (rank == 0) {
        MPI_Put(VALUES, 4, MPI_INT, 1, 4, 4, MPI_INT, window);
        MPI_Put(&one, 1, MPI_INT, 1, 0, 1, MPI_INT, window);
    }
    while (rank == 1 && !table[0])
        MPI_Win_sync(window);
    if (rank == 1)
        printf("%d\n", table[5]);
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
}

static void before_the_wait(void)
{
    MPI_Group peer = only(!rank);
    open_table(MPI_Win_allocate);
    if (rank == 0) {
        MPI_Win_start(peer, 0, window);
        MPI_Put(VALUES, SLOTS, MPI_INT, 1, 0, SLOTS, MPI_INT, window);
        MPI_Win_complete(window);
        MPI_Recv(NULL, 0, MPI_INT, 2, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    } else if (rank == 1) {
        MPI_Win_post(peer, 0, window);
        MPI_Send(&table[6], 2, MPI_INT, 2, 0, MPI_COMM_WORLD);
        MPI_Win_wait(window);
    } else {
        MPI_Recv(table, 2, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Send(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD);
    }
    MPI_Win_free(&window);
    MPI_Group_free(&peer);
}

static void shared_memory(void)
{
    open_table(MPI_Win_allocate_shared);
    MPI_Win_lock_all(0, window);
    for (int i = 0; rank == 0 && i < SLOTS; i++)
        table[i] = i;
    MPI_Win_sync(window);
    if (rank == 1)
        printf("%d\n", table_of(0)[3]);
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
}

static void origin_buffers(void)
{
    int found = 0, given = 1;
    open_table(MPI_Win_allocate);
    MPI_Win_fence(0, window);
    if (rank == 0) {
        MPI_Get(&found, 1, MPI_INT, 1, 0, 1, MPI_INT, window);
        MPI_Send(&found, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
    } else if (rank == 1) {
        MPI_Recv(&found, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Put(&given, 1, MPI_INT, 2, 0, 1, MPI_INT, window);
        given = 2;
    }
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
}

RUN_CASES(CASE(two_puts), CASE(mixed_operations), CASE(no_flush), CASE(no_barrier), CASE(flag_too_early),
          CASE(before_the_wait), CASE(shared_memory), CASE(origin_buffers))
