/* Linkers' symbols as the source's names. */
#include "sim/check/names.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void signatures_are_dropped(void **state)
{
    (void)state;
    assert_string_equal(name_of_symbol("_ZNK4mesh4Grid4sendEi"), "mesh::Grid::send");
    assert_string_equal(name_of_symbol("_Z16laplace_operatorIdLi3EEvT_"), "laplace_operator<double, 3>");
    assert_string_equal(name_of_symbol("_ZN12_GLOBAL__N_14stepEv.isra.0"), "(anonymous namespace)::step");
    assert_string_equal(name_of_symbol("_ZltIiEbR1AT_"), "operator< <int>");
    assert_string_equal(name_of_symbol("_ZN1AnwEm"), "A::operator new");
    assert_string_equal(name_of_symbol("_ZZ4mainENKUliE_clEi"), "main::{lambda(int)#1}::operator()");
}

static void fortran_and_c_are_plain(void **state)
{
    (void)state;
    assert_string_equal(name_of_symbol("__solver_MOD_step"), "solver::step");
    assert_string_equal(name_of_symbol("MAIN__"), "the main program");
    assert_string_equal(name_of_symbol("exchange.constprop.0"), "exchange");
    assert_string_equal(name_of_symbol("_Z_broken"), "_Z_broken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signatures_are_dropped),
        cmocka_unit_test(fortran_and_c_are_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
