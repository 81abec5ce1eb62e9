/* Layouts: known cases, and sizes that test the limits. */
#include "sim/type/layout.h"

#include "sim/type/array.h"
#include "sim/type/basic.h"
#include "sim/type/walk.h"

#include <setjmp.h>

#include <cmocka.h>

static Layout *ints;

static void assert_bounds(Bounds bounds, int64_t lb, int64_t extent)
{
    assert_int_equal(bounds.lb, lb);
    assert_int_equal(bounds.extent, extent);
}

static int *new_indices(int count)
{
    int *indices = g_new(int, count);
    for (int i = 0; i < count; i++)
        indices[i] = i;
    return indices;
}

/* Packs from an array of ints that hold their own indices. */
static void assert_picks(const Layout *layout, int length, const int *expected, size_t bytes)
{
    g_autofree int *array = new_indices(length);
    g_autofree int *packed = g_malloc0(bytes);
    layout_pack(layout, (uintptr_t)array, packed, bytes);
    assert_memory_equal(packed, expected, bytes);
}

static void pairs_are_laid_out_as_structs(void **state G_GNUC_UNUSED)
{
    g_autoptr(Layout) short_int = layout_predefined(PREDEFINED_SHORT_INT);
    g_autoptr(Layout) double_int = layout_predefined(PREDEFINED_DOUBLE_INT);
    assert_int_equal(layout_size(short_int), 6);
    assert_bounds(layout_true_bounds(short_int), 0, 8);
    assert_bounds(layout_bounds(double_int), 0, 16);
    assert_bounds(layout_true_bounds(double_int), 0, 12);
}

static void markers_stick_whatever_lies_beyond_them(void **state G_GNUC_UNUSED)
{
    g_autoptr(Layout) marked = layout_resized(ints, -3, 9);
    g_autoptr(Layout) twice = layout_contiguous(2, marked);
    g_autoptr(Layout) mixed =
        layout_of_blocks((Block[]){layout_block(0, 1, marked), layout_block(100, 1, ints)}, 2);
    assert_bounds(layout_bounds(twice), -3, 18);
    assert_bounds(layout_bounds(mixed), -3, 9);
    assert_bounds(layout_true_bounds(mixed), 0, 104);
}

static void a_second_subarray_starts_after_the_whole_array(void **state G_GNUC_UNUSED)
{
    const Axis axes[] = {axis_of_subarray(2, 1, 1), axis_of_subarray(4, 2, 1)};
    g_autoptr(Layout) by_rows = layout_array_part(axes, 2, ROW_MAJOR, ints);
    g_autoptr(Layout) by_columns = layout_array_part(axes, 2, COLUMN_MAJOR, ints);
    assert_picks(by_rows, 16, (int[]){5, 6, 13, 14}, 4 * sizeof(int));
    assert_picks(by_columns, 16, (int[]){3, 5, 11, 13}, 4 * sizeof(int));
}

static void shares_are_what_dealing_gives(void **state G_GNUC_UNUSED)
{
    enum { DIMENSIONS = 3, LONGEST = 8 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 2000; round++) {
        const ArrayOrder order = round % 2 ? ROW_MAJOR : COLUMN_MAJOR;
        Axis axes[DIMENSIONS];
        bool is_owned[LONGEST * LONGEST * LONGEST] = {true};
        int cells = 1;
        for (int i = 0; i < DIMENSIONS; i++) {
            const int size = g_rand_int_range(random, 1, LONGEST + 1), block = g_rand_int_range(random, 1, 5);
            const int processes = g_rand_int_range(random, 1, 4),
                      self = g_rand_int_range(random, 0, processes);
            axes[order == COLUMN_MAJOR ? i : DIMENSIONS - 1 - i] =
                axis_of_share(size, block, processes, self);
            for (int cell = size * cells - 1; cell >= 0; cell--)
                is_owned[cell] = is_owned[cell % cells] && cell / cells / block % processes == self;
            cells *= size;
        }
        int expected[G_N_ELEMENTS(is_owned)], count = 0;
        for (int cell = 0; cell < cells; cell++)
            if (is_owned[cell])
                expected[count++] = cell;

        g_autoptr(Layout) share = layout_array_part(axes, DIMENSIONS, order, ints);
        assert_int_equal(layout_size(share), count * sizeof(int));
        assert_bounds(layout_bounds(share), 0, cells * sizeof(int));
        assert_picks(share, cells, expected, count * sizeof(int));
    }
}

static void overflow_gives_no_layout(void **state G_GNUC_UNUSED)
{
    g_autoptr(Layout) large = layout_contiguous(INT64_MAX / 4, ints);
    g_autoptr(Layout) stacked = layout_resized(large, 0, 0);
    const Axis axis = axis_of_subarray(INT32_MAX, 1, 0);
    assert_int_equal(layout_size(large), INT64_MAX - 3);
    assert_null(layout_contiguous(2, stacked));
    assert_null(layout_vector(3, 1, INT64_MAX / 2, ints));
    assert_null(layout_vector(2, 1, INT64_MIN, ints));
    assert_null(layout_vector(INT32_MAX, 1, (Wide)INT32_MAX * INT64_MAX, ints));
    assert_null(layout_resized(ints, INT64_MAX, 1));
    assert_null(layout_array_part((Axis[]){axis, axis, axis}, 3, ROW_MAJOR, ints));
    assert_null(layout_contiguous(1, NULL));
    assert_false(layout_array_bounds(large, 2, &(Bounds){0}));
}

static void an_array_covers_its_data_and_its_extents(void **state G_GNUC_UNUSED)
{
    g_autoptr(Layout) padded = layout_resized(ints, -8, 20);
    g_autoptr(Layout) backwards = layout_resized(ints, 0, -8);
    Bounds bounds;
    assert_true(layout_array_bounds(padded, 3, &bounds));
    assert_bounds(bounds, -8, 60);
    assert_true(layout_array_bounds(backwards, 3, &bounds));
    assert_bounds(bounds, -24, 28);
}

static bool record_runs(const Runs *runs, void *visited)
{
    g_array_append_vals(visited, runs, 1);
    return true;
}

static void assert_one_visit(const Layout *layout, int64_t count, Runs expected)
{
    g_autoptr(GArray) visited = g_array_new(false, false, sizeof(Runs));
    layout_walk(layout, 1000, count, record_runs, visited);
    assert_int_equal(visited->len, 1);
    assert_memory_equal(visited->data, &expected, sizeof expected);
}

static void regular_data_is_walked_in_one_visit(void **state G_GNUC_UNUSED)
{
    g_autoptr(Layout) adjacent =
        layout_of_blocks((Block[]){layout_block(8, 2, ints), layout_block(16, 1, ints)}, 2);
    g_autoptr(Layout) column = layout_vector(INT32_MAX, 2, 40, ints);
    assert_one_visit(adjacent, INT32_MAX, (Runs){1008, INT64_C(12) * INT32_MAX, 1, 0});
    assert_one_visit(column, 1, (Runs){1000, 8, INT32_MAX, 40});
}

static void a_million_blocks_are_packed(void **state G_GNUC_UNUSED)
{
    enum { BLOCKS = 1000000 };
    g_autofree Block *blocks = g_new(Block, BLOCKS);
    g_autofree int *expected = g_new(int, BLOCKS);
    for (int i = 0; i < BLOCKS; i++) {
        expected[i] = BLOCKS - 1 - i;
        blocks[i] = layout_block(expected[i] * sizeof(int), 1, ints);
    }
    g_autoptr(Layout) reversed = layout_of_blocks(blocks, BLOCKS);
    assert_picks(reversed, BLOCKS, expected, BLOCKS * sizeof(int));
}

static void depth_needs_no_stack(void **state G_GNUC_UNUSED)
{
    enum { DEPTH = 300000 };
    g_autofree int *expected = g_new0(int, DEPTH);
    g_autoptr(Layout) deep = layout_ref(ints);
    for (int i = 1; i < DEPTH; i++) {
        g_autoptr(Layout) inner = deep;
        expected[i] = 2 * i;
        deep = layout_of_blocks(
            (Block[]){layout_block(0, 1, inner), layout_block(expected[i] * sizeof(int), 1, ints)}, 2);
    }
    assert_picks(deep, 2 * DEPTH, expected, DEPTH * sizeof(int));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_are_laid_out_as_structs),
        cmocka_unit_test(markers_stick_whatever_lies_beyond_them),
        cmocka_unit_test(a_second_subarray_starts_after_the_whole_array),
        cmocka_unit_test(shares_are_what_dealing_gives),
        cmocka_unit_test(overflow_gives_no_layout),
        cmocka_unit_test(an_array_covers_its_data_and_its_extents),
        cmocka_unit_test(regular_data_is_walked_in_one_visit),
        cmocka_unit_test(a_million_blocks_are_packed),
        cmocka_unit_test(depth_needs_no_stack),
    };
    ints = layout_predefined(PREDEFINED_INT);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
