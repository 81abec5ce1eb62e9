/*
 * A user's operation that does not commute, on a datatype with gaps, through every reduction.
 * ranks: 1 2 5 8
 */
#include "expect.h"

#include <stddef.h>

/* A string of decimal digits. Joining two is associative, and the result spells out the order of the
 * operands. */
typedef struct {
    int leading_gap, value, inner_gap, scale;
} Digits;

static MPI_Datatype digits_type;
static MPI_Op join;
static Digits own[MAX_RANKS], result[MAX_RANKS];

static void join_digits(void *in, void *inout, int *count, MPI_Datatype *type)
{
    const Digits *left = in;
    Digits *right = inout;
    EXPECT(*type == digits_type);
    for (int i = 0; i < *count; i++) {
        right[i].value += left[i].value * right[i].scale;
        right[i].scale *= left[i].scale;
    }
}

static void create_type_and_op(void)
{
    const MPI_Aint offsets[] = {offsetof(Digits, value), offsetof(Digits, scale)};
    MPI_Datatype fields;
    MPI_Type_create_hindexed_block(2, 1, offsets, MPI_INT, &fields);
    MPI_Type_create_resized(fields, 0, sizeof(Digits), &digits_type);
    MPI_Type_free(&fields);
    MPI_Type_commit(&digits_type);
    MPI_Op_create(join_digits, false, &join);
}

static void free_type_and_op(void)
{
    MPI_Type_free(&digits_type);
    MPI_Op_free(&join);
    EXPECT(join == MPI_OP_NULL);
}

static int digit_of(int contributor, int element)
{
    return (contributor + element) % 9 + 1;
}

/* Also leaves this rank's operands in `result`, as the in-place forms need. */
static void reset_operands(void)
{
    for (int i = 0; i < MAX_RANKS; i++) {
        own[i] = (Digits){0, digit_of(rank, i), 0, 10};
        result[i] = (Digits){UNTOUCHED, digit_of(rank, i), UNTOUCHED, 10};
    }
}

/* `result` should start with `count` elements from `first` on, joined over the lowest `contributors` ranks.
 */
static void expect_joined(int contributors, int first, int count)
{
    for (int i = 0; i < count; i++) {
        int expected = 0;
        for (int contributor = 0; contributor < contributors; contributor++)
            expected = 10 * expected + digit_of(contributor, first + i);
        EXPECT_EQ(result[i].value, expected);
        EXPECT(result[i].leading_gap == UNTOUCHED && result[i].inner_gap == UNTOUCHED);
    }
    reset_operands();
}

static void reduce_keeps_rank_order_at_any_root(void)
{
    for (int root = 0; root < ranks; root += 2) {
        reset_operands();
        const void *source = rank == root && root > 0 ? MPI_IN_PLACE : own;
        COLLECTIVE(MPI_Reduce, MPI_Ireduce, source, result, 3, digits_type, join, root, MPI_COMM_WORLD);
        expect_joined(ranks, 0, rank == root ? 3 : 0);
    }
}

static void check_rootless_reductions(const void *source)
{
    reset_operands();
    COLLECTIVE(MPI_Allreduce, MPI_Iallreduce, source, result, 3, digits_type, join, MPI_COMM_WORLD);
    expect_joined(ranks, 0, 3);
    COLLECTIVE(MPI_Scan, MPI_Iscan, source, result, 3, digits_type, join, MPI_COMM_WORLD);
    expect_joined(rank + 1, 0, 3);
    COLLECTIVE(MPI_Exscan, MPI_Iexscan, source, result, 3, digits_type, join, MPI_COMM_WORLD);
    expect_joined(rank, 0, rank == 0 ? 0 : 3);

    const int counts[MAX_RANKS] = {2, 0, 2, 0, 2, 0, 2, 0};
    COLLECTIVE(MPI_Reduce_scatter, MPI_Ireduce_scatter, source, result, counts, digits_type, join,
               MPI_COMM_WORLD);
    expect_joined(ranks, rank, counts[rank]);

    bool power_of_two = (ranks & (ranks - 1)) == 0;
    if (UNDER_MPICH && power_of_two) /* it overruns its buffers on this type */
        return;
    COLLECTIVE(MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block, source, result, 1, digits_type, join,
               MPI_COMM_WORLD);
    expect_joined(ranks, rank, 1);
}

static void rootless_reductions(void)
{
    check_rootless_reductions(own);
    check_rootless_reductions(MPI_IN_PLACE);
}

static void local_reduction_puts_the_input_first(void)
{
    Digits left = {0, 12, 0, 100}, right = {UNTOUCHED, 3, UNTOUCHED, 10};
    MPI_Reduce_local(&left, &right, 1, digits_type, join);
    MPI_Reduce_local(&left, &right, 0, digits_type, join);
    EXPECT_INTS(INTS(right.leading_gap, right.value, right.inner_gap, right.scale), UNTOUCHED, 123, UNTOUCHED,
                1000);
}

static bool commutes(MPI_Op op)
{
    int flag;
    MPI_Op_commutative(op, &flag);
    return flag;
}

static void add_ints(void *in, void *inout, int *count, MPI_Datatype *type)
{
    MPI_Reduce_local(in, inout, *count, *type, MPI_SUM);
}

static void an_op_may_be_freed_while_in_use(void)
{
    MPI_Op add;
    MPI_Request request;
    int sum;
    MPI_Op_create(add_ints, true, &add);
    EXPECT(commutes(add) && commutes(MPI_MAXLOC) && !commutes(join));
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, add, MPI_COMM_WORLD, &request);
    MPI_Op_free(&add);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT_EQ(sum, ranks * (ranks - 1) / 2);
}

int main(void)
{
    return RUN_COLLECTIVE_TESTS(create_type_and_op, reduce_keeps_rank_order_at_any_root, rootless_reductions,
                                local_reduction_puts_the_input_first, an_op_may_be_freed_while_in_use,
                                free_type_and_op);
}
