/* Random layouts, against type maps that are expanded and measured as the standard's definitions say. */
#include "sim/type/basic.h"
#include "sim/type/walk.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

typedef struct {
    int type; /* a PREDEFINED_ constant */
    int size; /* and alignment; 0 for a marker */
    int64_t displacement;
} Entry;

typedef struct {
    Layout *layout;
    GArray *map;
} Sample;

static GRand *randomness;

static int draw(int low, int high)
{
    return g_rand_int_range(randomness, low, high + 1);
}

static void sample_clear(Sample *sample)
{
    layout_unref(sample->layout);
    g_array_unref(sample->map);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)

/* ---- The definitions ---- */

static Entry entry_at(const GArray *map, guint index)
{
    return g_array_index(map, Entry, index);
}

static bool is_any(Entry entry G_GNUC_UNUSED)
{
    return true;
}

static bool is_data(Entry entry)
{
    return entry.size > 0;
}

static bool is_lb(Entry entry)
{
    return entry.type == PREDEFINED_LB;
}

static bool is_ub(Entry entry)
{
    return entry.type == PREDEFINED_UB;
}

typedef struct {
    int count, size, alignment;
    int64_t low, high;
} Survey;

static Survey survey(const GArray *map, bool (*selects)(Entry))
{
    Survey found = {.alignment = 1};
    for (guint i = 0; i < map->len; i++) {
        const Entry entry = entry_at(map, i);
        if (!selects(entry))
            continue;
        const int64_t end = entry.displacement + entry.size;
        found.low = found.count ? MIN(found.low, entry.displacement) : entry.displacement;
        found.high = found.count ? MAX(found.high, end) : end;
        found.alignment = MAX(found.alignment, entry.size);
        found.size += entry.size;
        found.count++;
    }
    return found;
}

static Bounds bounds_of(const GArray *map)
{
    const Survey all = survey(map, is_any), lower = survey(map, is_lb), upper = survey(map, is_ub);
    const int64_t lb = lower.count ? lower.low : all.low;
    int64_t ub = upper.count ? upper.high : all.high;
    while (!upper.count && (ub - lb) % all.alignment != 0)
        ub++;
    return (Bounds){lb, ub - lb};
}

static void append_copies(GArray *map, const GArray *old, int64_t offset, int count)
{
    const int64_t extent = bounds_of(old).extent;
    for (int copy = 0; copy < count; copy++) {
        for (guint i = 0; i < old->len; i++) {
            Entry entry = entry_at(old, i);
            entry.displacement += offset + copy * extent;
            g_array_append_val(map, entry);
        }
    }
}

/* ---- Random types ---- */

static Sample random_sample(int depth);

static Layout *random_leaf(GArray *map)
{
    static const Entry leaves[] = {
        {PREDEFINED_CHAR, 1, 0},   {PREDEFINED_SHORT, 2, 0}, {PREDEFINED_INT, 4, 0},
        {PREDEFINED_DOUBLE, 8, 0}, {PREDEFINED_LB, 0, 0},    {PREDEFINED_UB, 0, 0},
    };
    const Entry leaf = leaves[draw(0, draw(0, 2) ? 3 : 5)];
    g_array_append_val(map, leaf);
    return layout_predefined(leaf.type);
}

static Layout *random_vector(GArray *map, int depth)
{
    g_auto(Sample) old = random_sample(depth);
    const int count = draw(0, 4), length = draw(0, 3);
    const int64_t stride = draw(0, 1) ? draw(-3, 3) * bounds_of(old.map).extent : draw(-40, 40);
    for (int i = 0; i < count; i++)
        append_copies(map, old.map, i * stride, length);
    return layout_vector(count, length, stride, old.layout);
}

/* Half the fields start where the data before them ends, so that many structs are dense. */
static Layout *random_struct(GArray *map, int depth)
{
    Block blocks[3];
    const int count = draw(1, G_N_ELEMENTS(blocks));
    for (int i = 0; i < count; i++) {
        g_auto(Sample) field = random_sample(depth);
        const int64_t offset = draw(0, 1) ? survey(map, is_data).high : draw(-40, 40);
        blocks[i] = layout_block(offset, draw(0, 1) ? 1 : draw(0, 3), layout_ref(field.layout));
        append_copies(map, field.map, offset, blocks[i].count);
    }
    Layout *layout = layout_of_blocks(blocks, count);
    for (int i = 0; i < count; i++)
        layout_unref(blocks[i].layout);
    return layout;
}

static Layout *random_resized(GArray *map, int depth)
{
    g_auto(Sample) old = random_sample(depth);
    const int lb = draw(-9, 9), extent = draw(0, 1) ? survey(old.map, is_data).size : draw(-20, 40);
    for (guint i = 0; i < old.map->len; i++)
        if (is_data(entry_at(old.map, i)))
            g_array_append_vals(map, &g_array_index(old.map, Entry, i), 1);
    g_array_append_vals(map, (Entry[]){{PREDEFINED_LB, 0, lb}, {PREDEFINED_UB, 0, lb + extent}}, 2);
    return layout_resized(old.layout, lb, extent);
}

static Sample random_sample(int depth)
{
    static Layout *(*const constructors[])(GArray *, int) = {random_vector, random_struct, random_struct,
                                                             random_resized};
    GArray *map = g_array_new(false, false, sizeof(Entry));
    return (Sample){depth == 0 ? random_leaf(map) : constructors[draw(0, 3)](map, depth - 1), map};
}

/* ---- Properties ---- */

static void sizes_and_bounds_follow_the_definitions(void **state G_GNUC_UNUSED)
{
    g_rand_set_seed(randomness, 1);
    for (int round = 0; round < 10000; round++) {
        g_auto(Sample) sample = random_sample(round % 5);
        const Survey data = survey(sample.map, is_data);
        assert_int_equal(layout_size(sample.layout), data.size);
        assert_int_equal(signature_bytes(layout_signature(sample.layout)), data.size);
        assert_int_equal(signature_elements(layout_signature(sample.layout)), data.count);
        assert_int_equal(layout_bounds(sample.layout).lb, bounds_of(sample.map).lb);
        assert_int_equal(layout_bounds(sample.layout).extent, bounds_of(sample.map).extent);
        assert_int_equal(layout_true_bounds(sample.layout).lb, data.low);
        assert_int_equal(layout_true_bounds(sample.layout).extent, data.high - data.low);
    }
}

static char *new_noise(int64_t size)
{
    char *noise = g_malloc(size);
    for (int64_t i = 0; i < size; i++)
        noise[i] = g_rand_int(randomness);
    return noise;
}

/* Moves the first `bytes` of an array, whose whole map this is, in both directions. */
static void check_copies(const Layout *layout, const GArray *map, int bytes)
{
    const Survey data = survey(map, is_data);
    const int64_t span = data.high - data.low;
    g_autofree char *memory = new_noise(span);
    g_autofree char *incoming = new_noise(bytes);
    g_autofree char *expected_memory = g_memdup2(memory, span);
    g_autofree char *expected_packed = g_malloc(bytes);
    int done = 0;
    for (guint i = 0; i < map->len; i++) {
        const int64_t place = entry_at(map, i).displacement - data.low;
        const int length = MIN(entry_at(map, i).size, bytes - done);
        if (length == 0)
            continue;
        memcpy(expected_packed + done, memory + place, length);
        memcpy(expected_memory + place, incoming + done, length);
        done += length;
    }

    g_autofree char *packed = g_malloc0(bytes);
    layout_pack(layout, (uintptr_t)memory - data.low, packed, bytes);
    layout_unpack(layout, (uintptr_t)memory - data.low, incoming, bytes);
    assert_memory_equal(packed, expected_packed, bytes);
    assert_memory_equal(memory, expected_memory, span);
}

static void packing_follows_the_map(void **state G_GNUC_UNUSED)
{
    g_rand_set_seed(randomness, 2);
    for (int round = 0; round < 10000; round++) {
        g_auto(Sample) sample = random_sample(round % 5);
        g_autoptr(GArray) array = g_array_new(false, false, sizeof(Entry));
        append_copies(array, sample.map, 0, draw(1, 3));
        const int size = survey(array, is_data).size;
        check_copies(sample.layout, array, draw(0, 1) ? size : draw(0, size));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_and_bounds_follow_the_definitions),
        cmocka_unit_test(packing_follows_the_map),
    };
    randomness = g_rand_new_with_seed(0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
