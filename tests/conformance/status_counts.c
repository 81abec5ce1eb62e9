/*
 * Counting what a status describes, in whole items and in basic elements.
 * ranks: 1 2
 */
#include "expect.h"

#include <stddef.h>

#define EXPECT_COUNTS(status, type, items, elements) \
    expect_counts(HERE(#type), &(status), type, items, elements)

static void expect_counts(Site site, const MPI_Status *status, MPI_Datatype type, int items, int elements)
{
    int count;
    MPI_Count large_count;
    MPI_Get_count(status, type, &count);
    expect_part(site, "'s count", count, items);
    MPI_Get_elements(status, type, &count);
    expect_part(site, "'s elements", count, elements);
    MPI_Get_elements_x(status, type, &large_count);
    expect_part(site, "'s elements_x", large_count, elements);
}

static MPI_Status shift(const void *outgoing, int count, MPI_Datatype type, void *incoming, int capacity,
                        MPI_Datatype as)
{
    MPI_Status status = {.MPI_ERROR = UNTOUCHED};
    MPI_Sendrecv(outgoing, count, type, next, 0, incoming, capacity, as, previous, 0, MPI_COMM_WORLD,
                 &status);
    EXPECT_EQ(status.MPI_ERROR, UNTOUCHED); /* only calls that return many statuses may set it */
    return status;
}

static void a_message_may_end_inside_an_item(void)
{
    MPI_Datatype triple = every_other_int(3);
    for (int count = 0; count <= 6; count++) {
        int incoming[12];
        fill_untouched(incoming, LENGTH(incoming));
        MPI_Status status = shift(INTS(0, 1, 2, 3, 4, 5), count, MPI_INT, incoming, 2, triple);
        EXPECT_COUNTS(status, triple, count % 3 ? MPI_UNDEFINED : count / 3, count);
        for (int i = 0; i < LENGTH(incoming); i++)
            EXPECT_EQ(incoming[i], i % 2 == 0 && i / 2 < count ? i / 2 : UNTOUCHED);
    }
    MPI_Type_free(&triple);
}

static void elements_of_different_sizes(void)
{
    typedef struct {
        double weight;
        int index;
    } Entry;
    const Entry outgoing[2] = {{1, 2}, {3, 4}};
    Entry incoming[2] = {{0, 0}, {0, UNTOUCHED}};
    const MPI_Aint offsets[] = {offsetof(Entry, weight), offsetof(Entry, index), sizeof(Entry)};
    const MPI_Datatype fields[] = {MPI_DOUBLE, MPI_INT, MPI_DOUBLE};
    MPI_Datatype entry, entry_and_a_half;
    MPI_Type_create_struct(2, INTS(1, 1), offsets, fields, &entry);
    MPI_Type_create_struct(3, INTS(1, 1, 1), offsets, fields, &entry_and_a_half);
    MPI_Type_commit(&entry);
    MPI_Type_commit(&entry_and_a_half);

    MPI_Status status = shift(outgoing, 1, entry_and_a_half, incoming, 2, entry);
    EXPECT_COUNTS(status, entry, MPI_UNDEFINED, 3);
    EXPECT(incoming[1].weight == 3 && incoming[1].index == UNTOUCHED);
    MPI_Type_free(&entry);
    MPI_Type_free(&entry_and_a_half);
}

static void an_empty_type_counts_zero(void)
{
    MPI_Datatype empty;
    int incoming;
    MPI_Type_contiguous(0, MPI_INT, &empty);
    MPI_Type_commit(&empty);
    MPI_Status status = shift(&rank, 3, empty, &incoming, 3, empty);
    EXPECT_COUNTS(status, empty, 0, 0);
    MPI_Type_free(&empty);
}

static void a_status_is_set_in_basic_elements(void)
{
    if (UNDER_MPICH) /* it takes the number for whole items */
        return;
    MPI_Status status = {0};
    MPI_Datatype triple = every_other_int(3);
    MPI_Status_set_elements(&status, triple, 6);
    EXPECT_COUNTS(status, triple, 2, 6);
    MPI_Status_set_elements_x(&status, triple, 7);
    EXPECT_COUNTS(status, triple, MPI_UNDEFINED, 7);
    MPI_Type_free(&triple);
}

static void count_and_cancelled_flag_are_independent(void)
{
    MPI_Status status = {0};
    int cancelled;
    MPI_Status_set_elements(&status, MPI_DOUBLE, 5);
    for (int flag = 1; flag >= 0; flag--) {
        MPI_Status_set_cancelled(&status, flag);
        MPI_Test_cancelled(&status, &cancelled);
        EXPECT_EQ(cancelled != 0, flag);
    }
    EXPECT_COUNTS(status, MPI_DOUBLE, 5, 5);
}

int main(void)
{
    return RUN_TESTS(a_message_may_end_inside_an_item, elements_of_different_sizes, an_empty_type_counts_zero,
                     a_status_is_set_in_basic_elements, count_and_cancelled_flag_are_independent);
}
