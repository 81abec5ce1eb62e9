/* Programs whose outcome depends on what MPI leaves open about windows. Rank 0 has the cells. */
#include "../cases.h"

static const int one = 1;
static int cells[2];
static MPI_Win win;

static void create(void)
{
    MPI_Win_create(cells, sizeof cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
}

static void show_and_free(void)
{
    MPI_Win_free(&win);
    if (rank == 0)
        printf("%d %d\n", cells[0], cells[1]);
}

/* Each appends its rank as a digit. */
static void append_under_lock(void)
{
    int digits;
    create();
    if (rank > 0) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
        MPI_Get(&digits, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
        MPI_Win_flush(0, win);
        digits = 10 * digits + rank;
        MPI_Put(&digits, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
        MPI_Win_unlock(0, win);
    }
}

static void digits(void)
{
    append_under_lock();
    show_and_free();
}

static void silent_digits(void)
{
    append_under_lock();
    MPI_Win_free(&win);
}

static void one_bad_order(void)
{
    silent_digits();
    if (cells[0] == 312)
        MPI_Abort(MPI_COMM_WORLD, 1);
}

static int take_ticket(void)
{
    int ticket = -1;
    create();
    MPI_Win_fence(0, win);
    if (rank > 0)
        MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, 0, MPI_SUM, win);
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
    return ticket;
}

static void tickets(void)
{
    take_ticket();
}

static void first_ticket(void)
{
    if (take_ticket() == 0)
        printf("rank %d is first\n", rank);
}

static void sums(void)
{
    create();
    MPI_Win_lock_all(0, win);
    MPI_Accumulate(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, win);
    MPI_Win_unlock_all(win);
    show_and_free();
}

/* Rank 1 takes its lock for granted, and so that it is the first to write. */
static void lock_then_tell(void)
{
    create();
    if (rank == 1)
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 1)
        MPI_Recv(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else if (rank == 0)
        MPI_Send(NULL, 0, MPI_INT, 1, 0, MPI_COMM_WORLD);
    else
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
    if (rank > 0) {
        MPI_Put(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
        MPI_Win_unlock(0, win);
    }
    show_and_free();
}

static int read_cell(int cell)
{
    int value;
    MPI_Fetch_and_op(NULL, &value, MPI_INT, 0, cell, MPI_NO_OP, win);
    MPI_Win_flush(0, win);
    return value;
}

/* No flush separates the data from the flag. */
static void data_then_flag(void)
{
    create();
    MPI_Win_lock_all(0, win);
    if (rank == 1) {
        MPI_Accumulate(&one, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_REPLACE, win);
        MPI_Accumulate(&one, 1, MPI_INT, 0, 1, 1, MPI_INT, MPI_REPLACE, win);
        MPI_Win_flush_local(0, win);
        MPI_Win_flush(0, win);
    } else {
        while (!read_cell(1)) {
        }
        printf("data %d\n", read_cell(0));
    }
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
}

/* It uses both buffers before the fence. */
static void impatient(void)
{
    int sent = 1, got = -1;
    create();
    MPI_Win_fence(0, win);
    if (rank == 1) {
        MPI_Put(&sent, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
        MPI_Get(&got, 1, MPI_INT, 0, 1, 1, MPI_INT, win);
        sent = 2;
        printf("got %d\n", got);
    }
    MPI_Win_fence(0, win);
    show_and_free();
}

/* Both the locks and the atomics are contended for. */
static void tickets_under_locks(void)
{
    int ticket;
    create();
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
    MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, 0, MPI_SUM, win);
    MPI_Win_unlock(0, win);
    if (ticket > 0) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
        MPI_Win_unlock(0, win);
    }
    MPI_Win_free(&win);
}

/* Rank 0 makes no call while it waits. */
static void bare_loop(void)
{
    create();
    MPI_Win_lock_all(0, win);
    if (rank == 1) {
        MPI_Put(&one, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
        MPI_Win_flush(0, win);
    }
    while (rank == 0 && !*(volatile int *)cells) {
    }
    MPI_Win_unlock_all(win);
    show_and_free();
}

RUN_CASES(CASE(bare_loop), CASE(tickets_under_locks), CASE(digits), CASE(silent_digits), CASE(one_bad_order),
          CASE(tickets), CASE(first_ticket), CASE(sums), CASE(lock_then_tell), CASE(data_then_flag),
          CASE(impatient))
