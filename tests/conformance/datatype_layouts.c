/*
 * The size, bounds and element order of each datatype constructor, over ints.
 * ranks: 1
 */
#include "expect.h"

#define BYTES(ints) ((ints) * (MPI_Aint)sizeof(int))
#define OFFSETS(...) ((const MPI_Aint[]){__VA_ARGS__})

/* Checks a type's bounds and the displacements it visits, all counted in ints, then frees it. */
#define EXPECT_LAYOUT(type, lower_bound, extent, ...) \
    expect_layout(HERE(#type), type,                  \
                  (Layout){lower_bound, extent, INTS(__VA_ARGS__), LENGTH(INTS(__VA_ARGS__))})

enum { REACH = 100, ITEMS = 2 };

typedef struct {
    int lower_bound, extent;
    const int *displacements;
    int elements;
} Layout;

static void expect_size_and_bounds(Site site, MPI_Datatype type, Layout layout)
{
    int size;
    MPI_Aint lower_bound, extent;
    MPI_Count size_x, lower_bound_x, extent_x;
    MPI_Type_size(type, &size);
    MPI_Type_size_x(type, &size_x);
    MPI_Type_get_extent(type, &lower_bound, &extent);
    MPI_Type_get_extent_x(type, &lower_bound_x, &extent_x);
    expect_part(site, "'s size", size, BYTES(layout.elements));
    expect_part(site, "'s lower bound", lower_bound, BYTES(layout.lower_bound));
    expect_part(site, "'s extent", extent, BYTES(layout.extent));
    EXPECT(size_x == size && lower_bound_x == lower_bound && extent_x == extent);
}

static void expect_true_bounds(Site site, MPI_Datatype type, Layout layout)
{
    int lowest = REACH, highest = -REACH;
    for (int i = 0; i < layout.elements; i++) {
        lowest = layout.displacements[i] < lowest ? layout.displacements[i] : lowest;
        highest = layout.displacements[i] > highest ? layout.displacements[i] : highest;
    }
    MPI_Aint start, span;
    MPI_Count start_x, span_x;
    MPI_Type_get_true_extent(type, &start, &span);
    MPI_Type_get_true_extent_x(type, &start_x, &span_x);
    expect_part(site, "'s true lower bound", start, BYTES(lowest));
    expect_part(site, "'s true extent", span, BYTES(highest + 1 - lowest));
    EXPECT(start_x == start && span_x == span);
}

/* Sends from an array whose values are their own displacements. A second item shows the extent at work. */
static void expect_order(Site site, MPI_Datatype type, Layout layout)
{
    int memory[2 * REACH], visited[REACH];
    fill_sequence(memory, LENGTH(memory), -REACH);
    MPI_Sendrecv(memory + REACH, ITEMS, type, 0, 0, visited, REACH, MPI_INT, 0, 0, MPI_COMM_SELF,
                 MPI_STATUS_IGNORE);
    for (int item = 0; item < ITEMS; item++)
        for (int i = 0; i < layout.elements; i++)
            expect_element(site, visited, item * layout.elements + i,
                           item * layout.extent + layout.displacements[i]);
}

static void expect_layout(Site site, MPI_Datatype type, Layout layout)
{
    expect_size_and_bounds(site, type, layout);
    expect_true_bounds(site, type, layout);
    MPI_Type_commit(&type);
    expect_order(site, type, layout);
    MPI_Type_free(&type);
}

static MPI_Datatype resized_int(int lower_bound, int extent)
{
    MPI_Datatype type;
    MPI_Type_create_resized(MPI_INT, BYTES(lower_bound), BYTES(extent), &type);
    return type;
}

static void regular_strides(void)
{
    MPI_Datatype type;
    MPI_Type_contiguous(3, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 3, 0, 1, 2);
    MPI_Type_vector(3, 2, 4, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 10, 0, 1, 4, 5, 8, 9);
    MPI_Type_create_hvector(2, 2, BYTES(5), MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 7, 0, 1, 5, 6);
}

static void awkward_strides(void)
{
    MPI_Datatype type;
    MPI_Type_vector(3, 2, -3, MPI_INT, &type);
    EXPECT_LAYOUT(type, -6, 8, 0, 1, -3, -2, -6, -5);
    MPI_Type_create_hvector(3, 1, BYTES(-1), MPI_INT, &type);
    EXPECT_LAYOUT(type, -2, 3, 0, -1, -2);
    MPI_Type_vector(1, 2, 50, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 2, 0, 1);
    MPI_Type_vector(2, 3, 1, MPI_INT, &type); /* overlap is legal in a send */
    EXPECT_LAYOUT(type, 0, 4, 0, 1, 2, 1, 2, 3);
}

static void listed_blocks(void)
{
    MPI_Datatype type;
    MPI_Type_indexed(3, INTS(2, 1, 3), INTS(7, 2, 3), MPI_INT, &type);
    EXPECT_LAYOUT(type, 2, 7, 7, 8, 2, 3, 4, 5);
    MPI_Type_create_hindexed(2, INTS(1, 2), OFFSETS(BYTES(3), BYTES(-4)), MPI_INT, &type);
    EXPECT_LAYOUT(type, -4, 8, 3, -4, -3);
    MPI_Type_create_indexed_block(3, 2, INTS(4, -2, 1), MPI_INT, &type);
    EXPECT_LAYOUT(type, -2, 8, 4, 5, -2, -1, 1, 2);
    MPI_Type_create_hindexed_block(2, 2, OFFSETS(BYTES(6), BYTES(1)), MPI_INT, &type);
    EXPECT_LAYOUT(type, 1, 7, 6, 7, 1, 2);
}

static void empty_blocks_do_not_move_the_bounds(void)
{
    MPI_Datatype type;
    MPI_Type_indexed(4, INTS(0, 2, 1, 0), INTS(-9, 1, 5, 30), MPI_INT, &type);
    EXPECT_LAYOUT(type, 1, 5, 1, 2, 5);
    MPI_Type_create_struct(2, INTS(1, 0), OFFSETS(BYTES(2), BYTES(20)), (MPI_Datatype[]){MPI_INT, MPI_INT},
                           &type);
    EXPECT_LAYOUT(type, 2, 1, 2);
}

static void resizing(void)
{
    MPI_Datatype column, type;
    EXPECT_LAYOUT(resized_int(-1, 4), -1, 4, 0);
    EXPECT_LAYOUT(resized_int(2, 3), 2, 3, 0);
    EXPECT_LAYOUT(resized_int(0, 0), 0, 0, 0);
    EXPECT_LAYOUT(resized_int(0, -2), 0, -2, 0);

    MPI_Type_vector(3, 1, 4, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, BYTES(1), &type);
    MPI_Type_free(&column);
    EXPECT_LAYOUT(type, 0, 1, 0, 4, 8);
}

static void resized_bounds_pass_through_constructors(void)
{
    MPI_Datatype padded = resized_int(-1, 3), type;
    MPI_Type_contiguous(2, padded, &type);
    EXPECT_LAYOUT(type, -1, 6, 0, 3);
    MPI_Type_vector(2, 2, -3, padded, &type);
    EXPECT_LAYOUT(type, -10, 15, 0, 3, -9, -6);
    MPI_Type_indexed(2, INTS(1, 2), INTS(4, 1), padded, &type);
    EXPECT_LAYOUT(type, 2, 12, 12, 3, 6);
    MPI_Type_create_struct(2, INTS(2, 1), OFFSETS(0, BYTES(10)), (MPI_Datatype[]){padded, padded}, &type);
    EXPECT_LAYOUT(type, -1, 13, 0, 3, 10);
    MPI_Type_dup(padded, &type);
    EXPECT_LAYOUT(type, -1, 3, 0);
    MPI_Type_create_resized(padded, 0, BYTES(2), &type);
    EXPECT_LAYOUT(type, 0, 2, 0);
    MPI_Type_free(&padded);
}

static void nesting(void)
{
    MPI_Datatype backwards, type;
    MPI_Type_vector(2, 1, -2, MPI_INT, &backwards);
    MPI_Type_vector(2, 2, 3, backwards, &type);
    EXPECT_LAYOUT(type, -2, 15, 0, -2, 3, 1, 9, 7, 12, 10);
    MPI_Type_create_struct(2, INTS(1, 2), OFFSETS(BYTES(9), 0), (MPI_Datatype[]){MPI_INT, backwards}, &type);
    EXPECT_LAYOUT(type, -2, 12, 9, 0, -2, 3, 1);
    MPI_Type_free(&backwards);
}

static void subarrays(void)
{
    MPI_Datatype padded = resized_int(0, 2), type;
    MPI_Type_create_subarray(2, INTS(2, 4), INTS(1, 2), INTS(1, 1), MPI_ORDER_C, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 8, 5, 6);
    MPI_Type_create_subarray(2, INTS(2, 4), INTS(1, 2), INTS(1, 1), MPI_ORDER_FORTRAN, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 8, 3, 5);
    MPI_Type_create_subarray(3, INTS(2, 3, 4), INTS(2, 1, 2), INTS(0, 2, 1), MPI_ORDER_C, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 24, 9, 10, 21, 22);
    MPI_Type_create_subarray(3, INTS(2, 3, 4), INTS(2, 1, 2), INTS(0, 2, 1), MPI_ORDER_FORTRAN, MPI_INT,
                             &type);
    EXPECT_LAYOUT(type, 0, 24, 10, 11, 16, 17);
    MPI_Type_create_subarray(1, INTS(5), INTS(2), INTS(3), MPI_ORDER_C, padded, &type);
    EXPECT_LAYOUT(type, 0, 10, 6, 8);
    MPI_Type_free(&padded);
}

/* One process's share of ten ints dealt out to three. */
static MPI_Datatype share_of_row(int process, int distribution, int block)
{
    MPI_Datatype type;
    MPI_Type_create_darray(3, process, 1, INTS(10), &distribution, &block, INTS(3), MPI_ORDER_C, MPI_INT,
                           &type);
    return type;
}

static void distributed_rows(void)
{
    EXPECT_LAYOUT(share_of_row(1, MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_DFLT_DARG), 0, 10, 4, 5, 6, 7);
    EXPECT_LAYOUT(share_of_row(2, MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_DFLT_DARG), 0, 10, 8, 9);
    EXPECT_LAYOUT(share_of_row(1, MPI_DISTRIBUTE_BLOCK, 7), 0, 10, 7, 8, 9);
    EXPECT_LAYOUT(share_of_row(1, MPI_DISTRIBUTE_CYCLIC, MPI_DISTRIBUTE_DFLT_DARG), 0, 10, 1, 4, 7);
    EXPECT_LAYOUT(share_of_row(1, MPI_DISTRIBUTE_CYCLIC, 2), 0, 10, 2, 3, 8, 9);
    EXPECT_LAYOUT(share_of_row(0, MPI_DISTRIBUTE_CYCLIC, 3), 0, 10, 0, 1, 2, 9);
}

/* The process grid is row-major whatever the order of the array. */
static void distributed_matrices(void)
{
    const int sizes[] = {3, 5}, blocks[] = {MPI_DISTRIBUTE_DFLT_DARG, 2};
    const int block_cyclic[] = {MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC};
    const int columns_only[] = {MPI_DISTRIBUTE_NONE, MPI_DISTRIBUTE_CYCLIC};
    MPI_Datatype type;
    MPI_Type_create_darray(4, 1, 2, sizes, block_cyclic, blocks, INTS(2, 2), MPI_ORDER_C, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 15, 2, 3, 7, 8);
    MPI_Type_create_darray(4, 2, 2, sizes, block_cyclic, blocks, INTS(2, 2), MPI_ORDER_FORTRAN, MPI_INT,
                           &type);
    EXPECT_LAYOUT(type, 0, 15, 2, 5, 14);
    MPI_Type_create_darray(3, 2, 2, sizes, columns_only, blocks, INTS(1, 3), MPI_ORDER_C, MPI_INT, &type);
    EXPECT_LAYOUT(type, 0, 15, 4, 9, 14);
}

static void types_without_elements(void)
{
    MPI_Datatype empty, idle_share = share_of_row(2, MPI_DISTRIBUTE_BLOCK, 7);
    MPI_Type_vector(0, 2, 3, MPI_INT, &empty);
    expect_size_and_bounds(HERE("empty"), empty, (Layout){0});
    expect_size_and_bounds(HERE("idle_share"), idle_share, (Layout){.extent = 10});
    MPI_Type_free(&empty);
    MPI_Type_free(&idle_share);
}

int main(void)
{
    return RUN_TESTS(regular_strides, awkward_strides, listed_blocks, empty_blocks_do_not_move_the_bounds,
                     resizing, resized_bounds_pass_through_constructors, nesting, subarrays, distributed_rows,
                     distributed_matrices, types_without_elements);
}
