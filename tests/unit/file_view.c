#include "sim/io/disk.h"

#include "generated/predefined.h"
#include "sim/type/walk.h"

#include <setjmp.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmocka.h>

enum { TILES = 3, DISPLACEMENT = 5 };

/* Runs of bytes, given as pairs of offset and length. */
static Layout *runs_at(const int *pairs, size_t count)
{
    g_autoptr(Layout) byte = layout_predefined(PREDEFINED_BYTE);
    g_autofree Block *blocks = g_new(Block, count);
    for (size_t i = 0; i < count; i++)
        blocks[i] = layout_block(pairs[2 * i], pairs[2 * i + 1], byte);
    return layout_of_blocks(blocks, count);
}

static ViewFlaw flaw_of(const int *pairs)
{
    g_autoptr(Layout) tile = runs_at(pairs, 2);
    g_autoptr(FileView) view = file_view_new(0, tile);
    return file_view_flaw(view);
}

static void flaws_are_found(G_GNUC_UNUSED void **state)
{
    assert_int_equal(flaw_of((int[]){0, 4, 6, 2}), FLAW_NONE);
    assert_int_equal(flaw_of((int[]){-1, 4, 6, 2}), FLAW_NEGATIVE);
    assert_int_equal(flaw_of((int[]){6, 2, 0, 4}), FLAW_DECREASING);
    assert_int_equal(flaw_of((int[]){0, 4, 3, 2}), FLAW_OVERLAPPING);
}

/* Its gaps are of every kind: none, narrow enough to be swept over, and wider. */
static Layout *random_tile(GRand *random)
{
    static const int GAPS[] = {0, 0, 1, 1, 7, 3000};
    int pairs[8], end = 0;
    const size_t count = g_rand_int_range(random, 1, 5);
    for (size_t i = 0; i < count; i++) {
        pairs[2 * i] = end + GAPS[g_rand_int_range(random, 0, G_N_ELEMENTS(GAPS))];
        pairs[2 * i + 1] = g_rand_int_range(random, 1, 4);
        end = pairs[2 * i] + pairs[2 * i + 1];
    }
    g_autoptr(Layout) row = runs_at(pairs, count);
    return layout_vector(g_rand_int_range(random, 1, 4), g_rand_int_range(random, 1, 3),
                         2 * (Wide)layout_bounds(row).extent, row);
}

static bool list_offsets(const Runs *runs, void *offsets)
{
    for (int64_t i = 0; i < runs->count * runs->length; i++)
        g_array_append_val(
            offsets, (int64_t){(int64_t)runs->address + i / runs->length * runs->stride + i % runs->length});
    return true;
}

static void check_transfers(const FileView *view, const int64_t *offsets, int bytes, GRand *random)
{
    const int file = memfd_create("file", 0), size = (int)offsets[bytes - 1] + 1;
    const int first = g_rand_int_range(random, 0, bytes),
              count = g_rand_int_range(random, 0, bytes - first + 1);
    g_autofree char *expected = g_strnfill(size, '.'), *found = g_malloc(size), *data = g_malloc(bytes);
    assert_int_equal(write(file, expected, size), size);
    for (int i = 0; i < count; i++)
        expected[offsets[first + i]] = data[i] = (char)('a' + i % 26);
    assert_int_equal(disk_write(file, file_view_cursor(view, first, count), data), count);
    assert_int_equal(pread(file, found, size, 0), size);
    assert_memory_equal(found, expected, size);

    const int kept = g_rand_int_range(random, 0, bytes);
    assert_int_equal(ftruncate(file, offsets[kept]), 0);
    assert_int_equal(disk_read(file, file_view_cursor(view, 0, bytes), data), kept);
    for (int i = 0; i < kept; i++)
        assert_int_equal(data[i], expected[offsets[i]]);
    close(file);
}

static void views_agree_with_their_layouts(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(Layout) tile = random_tile(random);
        g_autoptr(FileView) view = file_view_new(DISPLACEMENT, tile);
        g_autoptr(GArray) list = g_array_new(false, false, sizeof(int64_t));
        layout_walk(tile, DISPLACEMENT, TILES, list_offsets, list);
        const int64_t *offsets = &g_array_index(list, int64_t, 0);
        for (unsigned i = 0; i < list->len; i++) {
            assert_int_equal(file_view_offset(view, i), offsets[i]);
            assert_int_equal(file_view_end(view, offsets[i]), i);
        }
        check_transfers(view, offsets, (int)list->len, random);
    }
}

static void huge_views_cost_nothing(G_GNUC_UNUSED void **state)
{
    g_autoptr(Layout) byte = layout_predefined(PREDEFINED_BYTE);
    g_autoptr(Layout) tile = layout_vector(INT64_C(1) << 40, 1, 1000, byte);
    g_autoptr(FileView) view = file_view_new(0, tile);
    assert_int_equal(file_view_offset(view, INT64_C(1) << 39), INT64_C(1000) << 39);
    assert_true(file_view_reaches(view, INT64_C(1) << 50));
    assert_false(file_view_reaches(view, INT64_C(1) << 60));
}

static void an_empty_view_has_no_bytes(G_GNUC_UNUSED void **state)
{
    g_autoptr(Layout) tile = runs_at((int[]){0, 0}, 1);
    g_autoptr(FileView) view = file_view_new(0, tile);
    assert_false(file_view_reaches(view, 1));
    assert_int_equal(file_view_end(view, 100), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flaws_are_found), cmocka_unit_test(views_agree_with_their_layouts),
        cmocka_unit_test(huge_views_cost_nothing), cmocka_unit_test(an_empty_view_has_no_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
