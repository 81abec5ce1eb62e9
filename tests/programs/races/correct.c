/* Idioms of one-sided communication that have no race, on three ranks or more. */
#include "table.h"

#include <assert.h>
#include <stdatomic.h>

enum { ROUNDS = 3, DATA = 0, FLAG = 1, TAIL = 2, NEXT = 3, BLOCKED = 4 };

static int atomically(MPI_Op op, int value, int target, int slot)
{
    int old;
    MPI_Fetch_and_op(&value, &old, MPI_INT, target, slot, op, window);
    MPI_Win_flush(target, window);
    return old;
}

static int swap_if(int expected, int value, int slot)
{
    int old;
    MPI_Compare_and_swap(&value, &expected, &old, MPI_INT, 0, slot, window);
    MPI_Win_flush(0, window);
    return old;
}

static void put(int value, int target, int slot)
{
    MPI_Put(&value, 1, MPI_INT, target, slot, 1, MPI_INT, window);
    MPI_Win_flush(target, window);
}

static void increment(void)
{
    int value;
    MPI_Get(&value, 1, MPI_INT, 0, DATA, 1, MPI_INT, window);
    MPI_Win_flush_local(0, window);
    put(value + 1, 0, DATA);
}

static void exclusive_lock(void)
{
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    if (rank == 0)
        table[DATA]++;
    else
        increment();
    MPI_Win_unlock(0, window);
}

static void spin_lock(void)
{
    while (swap_if(0, 1, FLAG))
        continue;
    increment();
    atomically(MPI_REPLACE, 0, 0, FLAG);
}

/* Ranks are counted from 1 in the queue, so that 0 is nobody. */
static void queue_lock(void)
{
    table[NEXT] = 0;
    table[BLOCKED] = 1;
    MPI_Win_sync(window);
    const int ahead = atomically(MPI_REPLACE, rank + 1, 0, TAIL);
    if (ahead)
        atomically(MPI_REPLACE, rank + 1, ahead - 1, NEXT);
    while (ahead && table[BLOCKED])
        MPI_Win_sync(window);
    increment();
    if (!table[NEXT] && swap_if(rank + 1, 0, TAIL) == rank + 1)
        return;
    while (!table[NEXT])
        MPI_Win_sync(window);
    atomically(MPI_REPLACE, 0, table[NEXT] - 1, BLOCKED);
}

static void flag_by_put(void)
{
    if (rank == 0) {
        put(7, 1, DATA);
        put(1, 1, FLAG);
    } else if (rank == 1) {
        while (!table[FLAG])
            MPI_Win_sync(window);
        table[FLAG] = 0;
        assert(table[DATA] == 7);
    }
    MPI_Barrier(MPI_COMM_WORLD);
}

static void counted_arrivals(void)
{
    static int expected;
    put(rank, rank, BLOCKED);
    atomically(MPI_SUM, 1, 0, FLAG);
    expected += size;
    while (rank == 0 && atomically(MPI_NO_OP, 0, 0, FLAG) < expected)
        continue;
    for (int other = 0; rank == 0 && other < size; other++)
        put(0, other, BLOCKED);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void message_after_flush(void)
{
    if (rank == 0) {
        put(rank, 1, DATA);
        MPI_Send(NULL, 0, MPI_INT, 1, 0, MPI_COMM_WORLD);
    } else if (rank == 1) {
        MPI_Recv(&table[DATA], 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        table[DATA]++;
    }
    MPI_Barrier(MPI_COMM_WORLD);
}

static void fences(void)
{
    const int values[SLOTS / 2] = {0};
    MPI_Datatype type = every_other();
    table[DATA] = rank;
    MPI_Win_fence(0, window);
    if (rank < 2)
        MPI_Put(values, SLOTS / 2, MPI_INT, 2, rank, 1, type, window);
    MPI_Accumulate(values, 1, MPI_INT, 0, FLAG, 1, MPI_INT, MPI_SUM, window);
    if (rank == 1)
        MPI_Get(&table[TAIL], 1, MPI_INT, 0, DATA, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Type_free(&type);
}

static void groups(void)
{
    MPI_Group left = only((rank + size - 1) % size), right = only((rank + 1) % size);
    table[DATA] = -1;
    MPI_Win_post(left, 0, window);
    MPI_Win_start(right, 0, window);
    MPI_Put(&rank, 1, MPI_INT, (rank + 1) % size, DATA, 1, MPI_INT, window);
    MPI_Win_complete(window);
    MPI_Win_wait(window);
    assert(table[DATA] == (rank + size - 1) % size);
    MPI_Group_free(&left);
    MPI_Group_free(&right);
}

static void shared_flag(void)
{
    if (rank > 0) {
        while (!table[FLAG])
            MPI_Win_sync(window);
        table[FLAG] = 0;
    }
    table_of(0)[DATA]++;
    MPI_Win_sync(window);
    if (rank + 1 < size)
        table_of(rank + 1)[FLAG] = 1;
    MPI_Barrier(MPI_COMM_WORLD);
}

static void shared_atomics(void)
{
    atomic_int *lock = (atomic_int *)&table_of(0)[FLAG];
    while (atomic_exchange(lock, 1))
        MPI_Win_sync(window);
    table_of(0)[DATA]++;
    MPI_Win_sync(window);
    atomic_store(lock, 0);
}

int main(int argc, char **argv)
{
    static const struct {
        void (*round)(void);
        Allocator *allocate;
        int locks_all;
    } IDIOMS[] = {
        {exclusive_lock, MPI_Win_allocate, 0},
        {spin_lock, MPI_Win_allocate, 1},
        {queue_lock, MPI_Win_allocate, 1},
        {flag_by_put, MPI_Win_allocate, 1},
        {counted_arrivals, MPI_Win_allocate, 1},
        {message_after_flush, MPI_Win_allocate, 1},
        {fences, MPI_Win_allocate, 0},
        {groups, MPI_Win_allocate, 0},
        {shared_flag, MPI_Win_allocate_shared, 1},
        {shared_atomics, MPI_Win_allocate_shared, 1},
    };
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (size_t i = 0; i < sizeof IDIOMS / sizeof *IDIOMS; i++) {
        open_table(IDIOMS[i].allocate);
        if (IDIOMS[i].locks_all)
            MPI_Win_lock_all(0, window);
        for (int round = 0; round < ROUNDS; round++)
            IDIOMS[i].round();
        if (IDIOMS[i].locks_all)
            MPI_Win_unlock_all(window);
        MPI_Barrier(MPI_COMM_WORLD);
        if (rank == 0)
            printf("%d ", table[DATA]);
        MPI_Win_free(&window);
    }
    if (rank == 0)
        puts("done");
    MPI_Finalize();
    return 0;
}
