/* Mistakes with windows, on two ranks. */
#include "../cases.h"

#include <stdlib.h>

static int cells[4], values[8];
static MPI_Win win;

static void create(void)
{
    MPI_Win_create(cells, sizeof cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
}

static void put(void)
{
    if (rank == 0)
        MPI_Put(values, 1, MPI_INT, 1, 0, 1, MPI_INT, win);
}

static MPI_Group the_other(void)
{
    MPI_Group all, other;
    MPI_Comm_group(MPI_COMM_WORLD, &all);
    MPI_Group_excl(all, 1, &rank, &other);
    return other;
}

/* ---- Epochs ---- */

static void no_epoch(void)
{
    create();
    put();
}

static void after_unlock(void)
{
    create();
    MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, win);
    MPI_Win_unlock(1, win);
    put();
}

static void other_target(void)
{
    create();
    if (rank == 0)
        MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
    put();
}

static void unlock_without_lock(void)
{
    create();
    MPI_Win_unlock(0, win);
}

static void freed_before_fence(void)
{
    create();
    MPI_Win_fence(0, win);
    put();
    MPI_Win_free(&win);
}

static void locked_at_the_end(void)
{
    create();
    MPI_Win_lock_all(0, win);
}

static void request_in_fence(void)
{
    MPI_Request request;
    create();
    MPI_Win_fence(0, win);
    MPI_Rget(values, 1, MPI_INT, 1, 0, 1, MPI_INT, win, &request);
}

static void broken_assertions(void)
{
    create();
    MPI_Win_fence(rank ? MPI_MODE_NOPUT | MPI_MODE_NOPRECEDE : 0, win);
    put();
    MPI_Win_fence(MPI_MODE_NOPRECEDE | MPI_MODE_NOSUCCEED, win);
    put();
}

static void unchecked_lock(void)
{
    create();
    if (rank == 0)
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 1)
        MPI_Win_lock(MPI_LOCK_SHARED, 1, MPI_MODE_NOCHECK, win);
    MPI_Win_unlock(1, win);
    MPI_Win_free(&win);
}

static void lock_between_fences(void)
{
    create();
    MPI_Win_fence(0, win);
    MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, win);
    put();
    MPI_Win_unlock(1, win);
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
}

/* ---- Arguments and memory ---- */

static void bad_arguments(void)
{
    const double real = 1;
    create();
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    MPI_Win_fence(0, win);
    if (rank == 0) {
        MPI_Put(values, 2, MPI_INT, 1, 3, 2, MPI_INT, win);
        MPI_Get(values, 1, MPI_INT, 1, 0, 2, MPI_INT, win);
        MPI_Put(&real, 1, MPI_DOUBLE, 1, 0, 2, MPI_INT, win);
        MPI_Accumulate(values, 1, MPI_INT, 1, 0, 1, MPI_INT, MPI_NO_OP, win);
        MPI_Win_attach(win, values, sizeof values);
        MPI_Win_fence(MPI_MODE_NOCHECK, win);
    }
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
}

static void detached(void)
{
    MPI_Aint address;
    MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_attach(win, cells, sizeof cells);
    MPI_Win_detach(win, cells);
    MPI_Get_address(cells, &address);
    MPI_Win_lock_all(0, win);
    MPI_Put(values, 1, MPI_INT, rank, address, 1, MPI_INT, win);
}

static void use_and_free(void)
{
    MPI_Win_fence(0, win);
    put();
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
}

static void freed_memory(void)
{
    int *block = malloc(sizeof cells);
    MPI_Win_create(block, sizeof cells, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    free(block);
    use_and_free();
}

static void create_on_stack(void)
{
    int local[4] = {0};
    MPI_Win_create(local, sizeof local, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
}

static void returned_memory(void)
{
    create_on_stack();
    use_and_free();
}

static void never_freed(void)
{
    create();
}

/* ---- Standstills ---- */

static void missing_fence(void)
{
    create();
    if (rank == 0)
        MPI_Win_fence(0, win);
    MPI_Win_free(&win);
}

static void crossed_locks(void)
{
    create();
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_lock(MPI_LOCK_SHARED, 1 - rank, 0, win);
}

static void start_before_post(void)
{
    create();
    MPI_Win_start(the_other(), 0, win);
    MPI_Win_post(the_other(), 0, win);
}

static void never_completed(void)
{
    create();
    if (rank == 0) {
        MPI_Win_start(the_other(), 0, win);
    } else {
        MPI_Win_post(the_other(), 0, win);
        MPI_Win_wait(win);
    }
    MPI_Barrier(MPI_COMM_WORLD);
}

static void endless_spin(void)
{
    create();
    for (values[0] = 0; !values[0];) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
        MPI_Fetch_and_op(NULL, values, MPI_INT, 0, 0, MPI_NO_OP, win);
        MPI_Win_unlock(0, win);
    }
}

RUN_CASES(CASE(no_epoch), CASE(after_unlock), CASE(other_target), CASE(unlock_without_lock),
          CASE(freed_before_fence), CASE(locked_at_the_end), CASE(request_in_fence), CASE(broken_assertions),
          CASE(unchecked_lock), CASE(lock_between_fences), CASE(bad_arguments), CASE(detached),
          CASE(freed_memory), CASE(returned_memory), CASE(never_freed), CASE(missing_fence),
          CASE(crossed_locks), CASE(start_before_post), CASE(never_completed), CASE(endless_spin))
