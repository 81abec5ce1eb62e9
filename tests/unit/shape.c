#include "sim/type/shape.h"

#include "generated/predefined.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Takes over the layout. */
static bool send_through_event(Layout *layout, TypeShape *shape)
{
    g_autoptr(GString) data = g_string_new("a description");
    shape_append(data, layout);
    layout_unref(layout);
    const Event event = {EVENT_TYPE, .data = data->str, .data_size = data->len};
    g_autofree char *description = event_text(&event, 0);
    assert_string_equal(description, "a description");
    return shape_from_event(&event, shape);
}

static int64_t locate(const TypeShape *shape, int64_t packed)
{
    return (int64_t)shape_locate(shape->runs, shape->count, shape->extent, packed);
}

static void strides_may_run_backwards(G_GNUC_UNUSED void **state)
{
    g_autoptr(Layout) integer = layout_predefined(PREDEFINED_INT);
    TypeShape shape;
    assert_true(send_through_event(layout_vector(3, 2, -40, integer), &shape));
    assert_int_equal(shape.extent, 88);
    assert_int_equal(locate(&shape, 5), 5);
    assert_int_equal(locate(&shape, 8), -40);
    assert_int_equal(locate(&shape, 23), -73);
    assert_int_equal(locate(&shape, 24 + 8), 88 - 40);
}

static void addresses_make_no_shape(G_GNUC_UNUSED void **state)
{
    g_autoptr(Layout) integer = layout_predefined(PREDEFINED_INT);
    const Block block = layout_block(INT64_C(0x7f0000001000), 1, integer);
    TypeShape shape;
    assert_false(send_through_event(layout_of_blocks(&block, 1), &shape));
}

static void too_many_runs_make_no_shape(G_GNUC_UNUSED void **state)
{
    g_autoptr(Layout) integer = layout_predefined(PREDEFINED_INT);
    g_autoptr(Layout) column = layout_vector(2, 1, 8, integer);
    TypeShape shape;
    assert_true(send_through_event(layout_vector(MOST_SHAPE_RUNS, 1, 100, column), &shape));
    assert_int_equal(locate(&shape, 8 * MOST_SHAPE_RUNS - 4), 100 * (MOST_SHAPE_RUNS - 1) + 8);
    assert_false(send_through_event(layout_vector(MOST_SHAPE_RUNS + 1, 1, 100, column), &shape));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strides_may_run_backwards),
        cmocka_unit_test(addresses_make_no_shape),
        cmocka_unit_test(too_many_runs_make_no_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
