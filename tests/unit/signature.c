/* Signatures, against their expansions and at sizes that could never be expanded. */
#include "sim/type/signature.h"

#include <glib.h>
#include <setjmp.h>

#include <cmocka.h>

/* Holds the references of a test, which then need not release them one by one. */
static GPtrArray *made;

static Signature *keep(Signature *signature)
{
    g_ptr_array_add(made, signature);
    return signature;
}

#define BASIC(name) keep(signature_basic(BASIC_##name))
#define SEQUENCE(...) \
    keep(signature_sequence((Repetition[]){__VA_ARGS__}, G_N_ELEMENTS(((Repetition[]){__VA_ARGS__}))))

static void assert_alike(Repetition left, Repetition right)
{
    SignatureDifference difference;
    assert_false(signature_differ(left, right, &difference));
}

static void assert_difference(Repetition left, Repetition right, SignatureDifference expected)
{
    SignatureDifference difference;
    assert_true(signature_differ(left, right, &difference));
    assert_int_equal(difference.element, expected.element);
    assert_int_equal(difference.left, expected.left);
    assert_int_equal(difference.right, expected.right);
}

static void basic_types_differ_by_name_not_by_size(void **state G_GNUC_UNUSED)
{
    assert_alike((Repetition){BASIC(INT), 3}, (Repetition){BASIC(INT), 8});
    assert_alike((Repetition){BASIC(INT), 0}, (Repetition){BASIC(DOUBLE), 8});
    assert_difference((Repetition){BASIC(INT), 3}, (Repetition){BASIC(INTEGER), 3},
                      (SignatureDifference){0, BASIC_INT, BASIC_INTEGER});
    assert_string_equal(basic_type_name(BASIC_LONG_DOUBLE), "MPI_LONG_DOUBLE");
}

static void only_bytes_that_are_there_make_it_untyped(void **state G_GNUC_UNUSED)
{
    assert_true(signature_is_untyped(SEQUENCE({BASIC(INT), 1}, {SEQUENCE({BASIC(PACKED), 2}), 1})));
    assert_true(signature_is_untyped(BASIC(BYTE)));
    assert_false(signature_is_untyped(SEQUENCE({BASIC(CHAR), 1}, {BASIC(BYTE), 0})));
}

static void a_difference_is_found_after_trillions_of_elements(void **state G_GNUC_UNUSED)
{
    const int64_t pairs = INT64_C(1) << 42;
    Signature *pair = SEQUENCE({BASIC(INT), 1}, {BASIC(DOUBLE), 1});
    Signature *shifted =
        SEQUENCE({BASIC(INT), 1}, {SEQUENCE({BASIC(DOUBLE), 1}, {BASIC(INT), 1}), pairs}, {BASIC(FLOAT), 1});
    assert_alike((Repetition){pair, pairs}, (Repetition){shifted, 1});
    assert_difference((Repetition){pair, pairs + 1}, (Repetition){shifted, 1},
                      (SignatureDifference){2 * pairs + 1, BASIC_DOUBLE, BASIC_FLOAT});
}

static void absurd_counts_are_harmless(void **state G_GNUC_UNUSED)
{
    Signature *pair = SEQUENCE({BASIC(INT), 1}, {BASIC(DOUBLE), 1});
    Signature *huge = SEQUENCE({pair, INT64_MAX}, {BASIC(CHAR), INT64_MAX}, {pair, INT64_MIN});
    assert_int_equal(signature_bytes(huge), INT64_MAX);
    assert_int_equal(signature_elements(SEQUENCE({huge, INT64_MAX})), INT64_MAX);
    assert_int_equal(signature_elements_in(huge, 28), 5);
    assert_int_equal(signature_bytes_of(huge, INT64_MAX / 2), -1);
    assert_alike((Repetition){huge, INT64_MAX}, (Repetition){pair, INT64_MAX});
    assert_alike((Repetition){huge, -1}, (Repetition){BASIC(CHAR), 1});
    assert_difference((Repetition){huge, INT64_MAX}, (Repetition){BASIC(INT), INT64_MAX},
                      (SignatureDifference){1, BASIC_DOUBLE, BASIC_INT});
}

static void an_empty_signature_measures_only_nothing(void **state G_GNUC_UNUSED)
{
    Signature *empty = SEQUENCE({BASIC(INT), 0});
    assert_int_equal(signature_elements_in(empty, 0), 0);
    assert_int_equal(signature_elements_in(empty, 4), -1);
    assert_int_equal(signature_bytes_of(empty, 1), -1);
}

static void depth_needs_no_stack(void **state G_GNUC_UNUSED)
{
    enum { DEPTH = 300000 };
    Signature *letter = BASIC(CHAR), *deep = signature_basic(BASIC_INT);
    for (int i = 0; i < DEPTH; i++) {
        Signature *inner = deep;
        deep = signature_sequence((Repetition[]){{letter, 1}, {inner, 1}}, 2);
        signature_unref(inner);
    }
    assert_difference((Repetition){deep, 1}, (Repetition){letter, DEPTH + 1},
                      (SignatureDifference){DEPTH, BASIC_INT, BASIC_CHAR});
    signature_unref(deep);
}

/* ---- Against expansions ---- */

/* Appends `copies` of a random signature's basic types to `expansion`. Most are ints, so that two signatures
 * often start alike. */
static Repetition random_repetition(GRand *random, int depth, GByteArray *expansion)
{
    g_autoptr(GByteArray) once = g_byte_array_new();
    Signature *signature;
    if (depth == 0) {
        const guint8 type = g_rand_int_range(random, 0, 8) ? BASIC_INT : BASIC_DOUBLE;
        g_byte_array_append(once, &type, 1);
        signature = signature_basic(type);
    } else {
        Repetition parts[3];
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
            parts[i] = random_repetition(random, g_rand_int_range(random, 0, depth), once);
        signature = signature_sequence(parts, G_N_ELEMENTS(parts));
    }
    const int copies = g_rand_int_range(random, 0, 4);
    for (int i = 0; i < copies; i++)
        g_byte_array_append(expansion, once->data, once->len);
    return (Repetition){keep(signature), copies};
}

static void comparison_agrees_with_expansion(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 5000; round++) {
        g_autoptr(GByteArray) ours = g_byte_array_new();
        g_autoptr(GByteArray) theirs = g_byte_array_new();
        const Repetition left = random_repetition(random, round % 5, ours);
        const Repetition right = random_repetition(random, 3, theirs);
        guint same = 0;
        while (same < ours->len && same < theirs->len && ours->data[same] == theirs->data[same])
            same++;
        if (same == ours->len || same == theirs->len)
            assert_alike(left, right);
        else
            assert_difference(left, right, (SignatureDifference){same, ours->data[same], theirs->data[same]});
    }
}

static void lengths_agree_with_expansion(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GByteArray) expansion = g_byte_array_new();
        const Repetition whole = random_repetition(random, round % 5, expansion);
        int64_t bytes = 0;
        for (guint i = 0; i < expansion->len; i++) {
            bytes += expansion->data[i] == BASIC_INT ? sizeof(int) : sizeof(double);
            assert_int_equal(signature_bytes_of(whole.signature, i + 1), bytes);
            assert_int_equal(signature_elements_in(whole.signature, bytes), i + 1);
            assert_int_equal(signature_elements_in(whole.signature, bytes - 1), -1);
        }
        assert_int_equal(signature_bytes(whole.signature) * whole.count, bytes);
        assert_int_equal(signature_elements(whole.signature) * whole.count, expansion->len);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(basic_types_differ_by_name_not_by_size),
        cmocka_unit_test(only_bytes_that_are_there_make_it_untyped),
        cmocka_unit_test(a_difference_is_found_after_trillions_of_elements),
        cmocka_unit_test(absurd_counts_are_harmless),
        cmocka_unit_test(an_empty_signature_measures_only_nothing),
        cmocka_unit_test(depth_needs_no_stack),
        cmocka_unit_test(comparison_agrees_with_expansion),
        cmocka_unit_test(lengths_agree_with_expansion),
    };
    made = g_ptr_array_new_with_free_func((GDestroyNotify)signature_unref);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    g_ptr_array_unref(made);
    return failed;
}
