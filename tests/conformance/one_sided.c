/*
 * One-sided operations under each kind of synchronisation.
 * ranks: 1 4
 */
#include "expect.h"

#include <unistd.h>

enum { CELLS = 8 };

static const int signal_value = UNTOUCHED;
static int *cells;
static MPI_Win win;

/* Cell i of rank r holds 100 r + i. */
static void open_window(void)
{
    MPI_Win_allocate(CELLS * sizeof *cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &cells, &win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win);
    fill_sequence(cells, CELLS, 100 * rank);
    MPI_Win_unlock(rank, win);
    MPI_Barrier(MPI_COMM_WORLD);
}

static MPI_Group group_of(int member)
{
    MPI_Group all, one;
    MPI_Win_get_group(win, &all);
    MPI_Group_incl(all, 1, &member, &one);
    MPI_Group_free(&all);
    return one;
}

static int read_atomically(int target, int cell)
{
    int value;
    MPI_Fetch_and_op(NULL, &value, MPI_INT, target, cell, MPI_NO_OP, win);
    MPI_Win_flush(target, win);
    return value;
}

static void fences_complete_puts_and_gets_with_gaps(void)
{
    int got[4];
    MPI_Datatype spaced = every_other_int(2);
    fill_untouched(got, LENGTH(got));
    open_window();
    MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    MPI_Put(INTS(-1, -2), 2, MPI_INT, next, 0, 1, spaced, win);
    MPI_Get(got, 1, spaced, next, 4, 2, MPI_INT, win);
    MPI_Put(NULL, 0, MPI_INT, next, CELLS, 0, MPI_INT, win);
    MPI_Put(&rank, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, win);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    EXPECT_INTS(cells, -1, 100 * rank + 1, -2);
    EXPECT_INTS(got, 100 * next + 4, UNTOUCHED, 100 * next + 5, UNTOUCHED);
    MPI_Type_free(&spaced);
    MPI_Win_free(&win);
}

static void posts_match_starts_in_order(void)
{
    open_window();
    MPI_Group origin = group_of(previous), target = group_of(next);
    for (int round = 0; round < 3; round++) {
        MPI_Win_post(origin, 0, win);
        MPI_Win_start(target, 0, win);
        MPI_Put(&round, 1, MPI_INT, next, 0, 1, MPI_INT, win);
        MPI_Win_complete(win);
        for (int is_over = 0; round % 2 && !is_over;)
            MPI_Win_test(win, &is_over);
        if (round % 2 == 0)
            MPI_Win_wait(win);
        EXPECT_EQ(cells[0], round);
    }
    MPI_Group_free(&origin);
    MPI_Group_free(&target);
    MPI_Win_free(&win);
}

static void tickets_are_all_different(void)
{
    int ticket, sum;
    open_window();
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
    MPI_Fetch_and_op(INTS(1), &ticket, MPI_INT, 0, 0, MPI_SUM, win);
    MPI_Win_unlock(0, win);
    MPI_Allreduce(INTS(1 << ticket), &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    EXPECT_EQ(sum, (1 << ranks) - 1);
    MPI_Win_free(&win);
}

static void an_exclusive_lock_keeps_others_out(void)
{
    int value;
    open_window();
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
    MPI_Get(&value, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
    MPI_Win_flush_local(0, win);
    value++;
    MPI_Put(&value, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
    MPI_Win_unlock(0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_lock_all(0, win);
    EXPECT_EQ(read_atomically(0, 0), ranks);
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
}

static void atomics_on_one_place_keep_their_order(void)
{
    const int six = 6, seven = 7, product = 42;
    int old[2], swapped, kept;
    open_window();
    MPI_Win_lock_all(0, win);
    MPI_Accumulate(&six, 1, MPI_INT, next, 1, 1, MPI_INT, MPI_REPLACE, win);
    MPI_Win_flush_local_all(win);
    MPI_Get_accumulate(&seven, 1, MPI_INT, old, 2, MPI_INT, next, 1, 2, MPI_INT, MPI_PROD, win);
    MPI_Win_flush_all(win);
    MPI_Compare_and_swap(&six, &product, &swapped, MPI_INT, next, 1, win);
    MPI_Compare_and_swap(&seven, &product, &kept, MPI_INT, next, 1, win);
    EXPECT_EQ(read_atomically(next, 1), 6);
    MPI_Win_unlock_all(win);
    EXPECT_INTS(old, 6, 100 * next + 2);
    EXPECT(swapped == product && kept == six);
    MPI_Win_free(&win);
}

static void requests_complete_before_or_after_the_epoch(void)
{
    int value = 5, got, old;
    MPI_Request requests[3];
    open_window();
    MPI_Win_lock(MPI_LOCK_SHARED, next, 0, win);
    MPI_Rput(&value, 1, MPI_INT, next, 0, 1, MPI_INT, win, &requests[0]);
    MPI_Rget(&got, 1, MPI_INT, next, 1, 1, MPI_INT, win, &requests[1]);
    MPI_Rget(NULL, 0, MPI_INT, MPI_PROC_NULL, 0, 0, MPI_INT, win, &requests[2]);
    MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
    EXPECT_EQ(got, 100 * next + 1);
    value = 1;
    MPI_Win_flush(next, win);
    MPI_Raccumulate(&value, 1, MPI_INT, next, 0, 1, MPI_INT, MPI_SUM, win, &requests[0]);
    MPI_Rget_accumulate(NULL, 0, MPI_INT, &old, 1, MPI_INT, next, 0, 1, MPI_INT, MPI_NO_OP, win,
                        &requests[1]);
    MPI_Win_unlock(next, win);
    EXPECT_EQ(old, 6);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Win_free(&win);
}

/* The wait is far too long to spend in round trips. */
static void ranks_may_spin_while_another_sleeps(void)
{
    open_window();
    MPI_Win_lock_all(0, win);
    if (rank == 0) {
        sleep(UNDER_MPICH ? 0 : 60);
        MPI_Accumulate(&signal_value, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_REPLACE, win);
    }
    while (read_atomically(0, 0) != UNTOUCHED) {
    }
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
}

static void a_target_may_watch_its_own_memory(void)
{
    open_window();
    MPI_Win_lock_all(0, win);
    MPI_Accumulate(&signal_value, 1, MPI_INT, next, 0, 1, MPI_INT, MPI_REPLACE, win);
    MPI_Win_flush(next, win);
    while (*(volatile int *)cells != UNTOUCHED)
        MPI_Win_sync(win);
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
}

static void a_short_put_leaves_the_rest_of_its_target_to_others(void)
{
    open_window();
    MPI_Win_fence(0, win);
    MPI_Put(INTS(-1), 1, MPI_INT, next, 0, UNDER_MPICH ? 1 : 3, MPI_INT, win);
    MPI_Put(INTS(-2), 0, MPI_INT, next, 0, UNDER_MPICH ? 0 : 3, MPI_INT, win);
    MPI_Put(INTS(-3), 1, MPI_INT, next, 1, 1, MPI_INT, win);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    EXPECT(cells[0] == -1 && cells[1] == -3 && cells[2] == 100 * rank + 2);
    MPI_Win_free(&win);
}

int main(void)
{
    return RUN_TESTS(fences_complete_puts_and_gets_with_gaps, posts_match_starts_in_order,
                     tickets_are_all_different, an_exclusive_lock_keeps_others_out,
                     atomics_on_one_place_keep_their_order, requests_complete_before_or_after_the_epoch,
                     ranks_may_spin_while_another_sleeps, a_target_may_watch_its_own_memory,
                     a_short_put_leaves_the_rest_of_its_target_to_others);
}
