/* The predefined reductions. */
#include "sim/type/reduction.h"

#include "sim/type/basic.h"

#include <complex.h>
#include <float.h>
#include <glib.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

/* Reduces copies of the operands at odd addresses, and leaves the result in `right`. */
static void reduce(int op, int type, const void *left, void *right, size_t bytes)
{
    g_autofree char *memory = g_malloc(1 + 2 * bytes);
    char *odd_left = memcpy(memory + 1, left, bytes), *odd_right = memcpy(memory + 1 + bytes, right, bytes);
    reduction_kernel(op, type)(odd_left, odd_right, bytes);
    assert_memory_equal(odd_left, left, bytes);
    memcpy(right, odd_right, bytes);
}

/* The second element has the operands the other way round. */
#define ASSERT_REDUCES(op, type, a, b, expected)                              \
    do {                                                                      \
        Basic_##type left[] = {a, b}, right[] = {b, a};                       \
        reduce(PREDEFINED_##op, PREDEFINED_##type, left, right, sizeof left); \
        assert_true(right[0] == (expected) && right[1] == (expected));        \
    } while (0)

static void integers_wrap_round(void **state G_GNUC_UNUSED)
{
    ASSERT_REDUCES(SUM, INT, INT_MAX, 2, INT_MIN + 1);
    ASSERT_REDUCES(SUM, CHAR, 20, 22, 42);
    ASSERT_REDUCES(PROD, LONG_LONG, LLONG_MIN, -1, LLONG_MIN);
    ASSERT_REDUCES(PROD, UNSIGNED_SHORT, 65535, 65535, 1);
    ASSERT_REDUCES(PROD, INTEGER16, (__int128)1 << 70, -8, -((__int128)1 << 73));
}

static void order_respects_signedness(void **state G_GNUC_UNUSED)
{
    ASSERT_REDUCES(MAX, INT8_T, -1, 1, 1);
    ASSERT_REDUCES(MAX, UINT8_T, 255, 1, 255);
    ASSERT_REDUCES(MIN, AINT, -5, 3, -5);
    ASSERT_REDUCES(MIN, DOUBLE, -0.5, 0.25, -0.5);
}

static void logic_and_bits_are_not_the_same(void **state G_GNUC_UNUSED)
{
    ASSERT_REDUCES(LAND, INT, 2, 4, 1);
    ASSERT_REDUCES(LAND, C_BOOL, true, false, false);
    ASSERT_REDUCES(LOR, INTEGER, 0, -7, 1);
    ASSERT_REDUCES(LXOR, LOGICAL, 1, -1, 0);
    ASSERT_REDUCES(LXOR, LONG, 0, 4, 1);
    ASSERT_REDUCES(BAND, BYTE, 12, 10, 8);
    ASSERT_REDUCES(BOR, SHORT, 12, 10, 14);
    ASSERT_REDUCES(BXOR, UINT64_T, 12, 10, 6);
}

static void floating_types_keep_their_precision(void **state G_GNUC_UNUSED)
{
    const QuadReal tiny = 0x1p-100;
    ASSERT_REDUCES(SUM, REAL16, 1, tiny, 1 + tiny);
    ASSERT_REDUCES(SUM, LONG_DOUBLE, 1, LDBL_EPSILON, 1 + LDBL_EPSILON);
    ASSERT_REDUCES(PROD, FLOAT, 1.5, -4, -6);
    ASSERT_REDUCES(PROD, C_DOUBLE_COMPLEX, 1 + 2 * I, 3 + 4 * I, -5 + 10 * I);
    ASSERT_REDUCES(SUM, C_LONG_DOUBLE_COMPLEX, 1 + 2 * I, 3 + 4 * I, 4 + 6 * I);
    ASSERT_REDUCES(PROD, COMPLEX32, 1 + 2 * I, 3 + 4 * I, -5 + 10 * I);
}

static void long_doubles_come_out_without_stray_bytes(void **state G_GNUC_UNUSED)
{
    unsigned char zero[sizeof(long double _Complex)] = {0}, untidy[sizeof zero] = {0};
    if (LDBL_MANT_DIG == 64)
        untidy[sizeof untidy / 2 - 1] = untidy[sizeof untidy - 1] = 0xff;
    reduce(PREDEFINED_SUM, PREDEFINED_C_LONG_DOUBLE_COMPLEX, zero, untidy, sizeof zero);
    assert_memory_equal(untidy, zero, sizeof zero);
}

static void ties_go_to_the_lower_index(void **state G_GNUC_UNUSED)
{
    typedef struct __attribute__((packed)) {
        double value;
        int index;
    } Pair;
    const Pair left[] = {{1, 7}, {5, 7}, {3, 2}, {3, 9}};
    Pair greatest[] = {{2, 4}, {2, 4}, {3, 4}, {3, 4}}, least[4];
    memcpy(least, greatest, sizeof least);
    reduce(PREDEFINED_MAXLOC, PREDEFINED_DOUBLE_INT, left, greatest, sizeof left);
    reduce(PREDEFINED_MINLOC, PREDEFINED_DOUBLE_INT, left, least, sizeof left);
    assert_memory_equal(greatest, ((Pair[]){{2, 4}, {5, 7}, {3, 2}, {3, 4}}), sizeof left);
    assert_memory_equal(least, ((Pair[]){{1, 7}, {2, 4}, {3, 2}, {3, 4}}), sizeof left);
}

/* `expected` has a letter for each of MAX MIN SUM PROD, LAND LOR LXOR, BAND BOR BXOR, MAXLOC MINLOC, REPLACE
 * and NO_OP. */
static void assert_applicable(int type, const char *expected)
{
    char actual[PREDEFINED_OPS + 1] = "";
    for (int op = 0; op < PREDEFINED_OPS; op++)
        actual[op] = reduction_kernel(op, type) ? 'y' : '-';
    assert_string_equal(actual, expected);
}

static void each_class_has_its_operations(void **state G_GNUC_UNUSED)
{
    assert_applicable(PREDEFINED_UNSIGNED, "yyyyyyyyyy----");
    assert_applicable(PREDEFINED_CHARACTER, "yyyyyyyyyy----");
    assert_applicable(PREDEFINED_REAL, "yyyy----------");
    assert_applicable(PREDEFINED_COMPLEX, "--yy----------");
    assert_applicable(PREDEFINED_CXX_BOOL, "----yyy-------");
    assert_applicable(PREDEFINED_BYTE, "-------yyy----");
    assert_applicable(PREDEFINED_2INT, "----------yy--");
    assert_applicable(PREDEFINED_PACKED, "--------------");
    assert_applicable(PREDEFINED_WCHAR, "--------------");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_wrap_round),
        cmocka_unit_test(order_respects_signedness),
        cmocka_unit_test(logic_and_bits_are_not_the_same),
        cmocka_unit_test(floating_types_keep_their_precision),
        cmocka_unit_test(long_doubles_come_out_without_stray_bytes),
        cmocka_unit_test(ties_go_to_the_lower_index),
        cmocka_unit_test(each_class_has_its_operations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
