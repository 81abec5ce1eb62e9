/*
 * Each predefined operation on each C type that it is defined for.
 * ranks: 1 2 3
 */
#include "expect.h"

#include <complex.h>
#include <stdint.h>

/* Operands are a pair, so that a wrong element size shows in the second. */
#define EXPECT_LOCAL(T, type, op, left, right, result)                                                    \
    do {                                                                                                  \
        T in[] = {left, right}, inout[] = {right, left};                                                  \
        MPI_Reduce_local(in, inout, 2, type, op);                                                         \
        expect_equal(HERE(#op " being right on " #T), inout[0] == (T)(result) && inout[1] == (T)(result), \
                     true);                                                                               \
    } while (0)

#define CHECK_ARITHMETIC(T, type)               \
    EXPECT_LOCAL(T, type, MPI_SUM, 12, 10, 22); \
    EXPECT_LOCAL(T, type, MPI_PROD, 12, 10, 120)

/* An extreme is -1 if the type is signed, and else its greatest value, which MPICH takes for negative. */
#define IS_SIGNED(T) ((T)-1 < 1)
#define EXTREME(T) (UNDER_MPICH && !IS_SIGNED(T) ? (T)100 : (T)-1)
#define CHECK_ORDER(T, type)                                                      \
    EXPECT_LOCAL(T, type, MPI_MIN, EXTREME(T), 5, IS_SIGNED(T) ? EXTREME(T) : 5); \
    EXPECT_LOCAL(T, type, MPI_MAX, EXTREME(T), 5, IS_SIGNED(T) ? 5 : EXTREME(T))

#define CHECK_BITWISE(T, type)                  \
    EXPECT_LOCAL(T, type, MPI_BAND, 12, 10, 8); \
    EXPECT_LOCAL(T, type, MPI_BOR, 12, 10, 14); \
    EXPECT_LOCAL(T, type, MPI_BXOR, 12, 10, 6)

/* 2 and 4 are both true, but share no bit. */
#define CHECK_LOGICAL(T, type)                \
    EXPECT_LOCAL(T, type, MPI_LAND, 2, 4, 1); \
    EXPECT_LOCAL(T, type, MPI_LAND, 2, 0, 0); \
    EXPECT_LOCAL(T, type, MPI_LOR, 0, 4, 1);  \
    EXPECT_LOCAL(T, type, MPI_LXOR, 2, 4, 0); \
    EXPECT_LOCAL(T, type, MPI_LXOR, 0, 4, 1)

#define CHECK_REAL(T, type)    \
    CHECK_ARITHMETIC(T, type); \
    CHECK_ORDER(T, type)

#define CHECK_ADDRESS(T, type) \
    CHECK_REAL(T, type);       \
    CHECK_BITWISE(T, type)

#define CHECK_INTEGER(T, type) \
    CHECK_ADDRESS(T, type);    \
    CHECK_LOGICAL(T, type)

#define CHECK_COMPLEX(T, type)                                       \
    EXPECT_LOCAL(T, type, MPI_SUM, 1 + 2 * I, 3 + 4 * I, 4 + 6 * I); \
    EXPECT_LOCAL(T, type, MPI_PROD, 1 + 2 * I, 3 + 4 * I, -5 + 10 * I)

/* The first pair has distinct values. The second is a tie, which the lowest index wins. */
#define CHECK_LOCATION(T, type)                                                                          \
    do {                                                                                                 \
        struct {                                                                                         \
            T value;                                                                                     \
            int index;                                                                                   \
        } own[] = {{rank - 1, rank}, {7, 100 - rank}}, least[2], greatest[2];                            \
        MPI_Allreduce(own, least, 2, type, MPI_MINLOC, MPI_COMM_WORLD);                                  \
        MPI_Allreduce(own, greatest, 2, type, MPI_MAXLOC, MPI_COMM_WORLD);                               \
        EXPECT_INTS(INTS(least[0].value, least[0].index, least[1].index), -1, 0, 101 - ranks);           \
        EXPECT_INTS(INTS(greatest[0].value, greatest[0].index, greatest[1].index), ranks - 2, ranks - 1, \
                    101 - ranks);                                                                        \
    } while (0)

static void signed_integers(void)
{
    CHECK_INTEGER(signed char, MPI_SIGNED_CHAR);
    CHECK_INTEGER(short, MPI_SHORT);
    CHECK_INTEGER(int, MPI_INT);
    CHECK_INTEGER(long, MPI_LONG);
    CHECK_INTEGER(long long, MPI_LONG_LONG);
    CHECK_INTEGER(int8_t, MPI_INT8_T);
    CHECK_INTEGER(int16_t, MPI_INT16_T);
    CHECK_INTEGER(int32_t, MPI_INT32_T);
    CHECK_INTEGER(int64_t, MPI_INT64_T);
}

static void floating_point(void)
{
    CHECK_REAL(float, MPI_FLOAT);
    CHECK_REAL(double, MPI_DOUBLE);
    CHECK_REAL(long double, MPI_LONG_DOUBLE);
    CHECK_COMPLEX(float complex, MPI_C_FLOAT_COMPLEX);
    CHECK_COMPLEX(double complex, MPI_C_DOUBLE_COMPLEX);
    CHECK_COMPLEX(long double complex, MPI_C_LONG_DOUBLE_COMPLEX);
}

static void unsigned_integers(void)
{
    CHECK_INTEGER(unsigned char, MPI_UNSIGNED_CHAR);
    CHECK_INTEGER(unsigned short, MPI_UNSIGNED_SHORT);
    CHECK_INTEGER(unsigned, MPI_UNSIGNED);
    CHECK_INTEGER(unsigned long, MPI_UNSIGNED_LONG);
    CHECK_INTEGER(unsigned long long, MPI_UNSIGNED_LONG_LONG);
    CHECK_INTEGER(uint8_t, MPI_UINT8_T);
    CHECK_INTEGER(uint16_t, MPI_UINT16_T);
    CHECK_INTEGER(uint32_t, MPI_UINT32_T);
    CHECK_INTEGER(uint64_t, MPI_UINT64_T);
}

static void other_type_classes(void)
{
    CHECK_LOGICAL(bool, MPI_C_BOOL);
    CHECK_BITWISE(unsigned char, MPI_BYTE);
    CHECK_ADDRESS(MPI_Aint, MPI_AINT);
    CHECK_ADDRESS(MPI_Offset, MPI_OFFSET);
    CHECK_ADDRESS(MPI_Count, MPI_COUNT);
}

static void locations(void)
{
    CHECK_LOCATION(short, MPI_SHORT_INT);
    CHECK_LOCATION(int, MPI_2INT);
    CHECK_LOCATION(long, MPI_LONG_INT);
    CHECK_LOCATION(float, MPI_FLOAT_INT);
    CHECK_LOCATION(double, MPI_DOUBLE_INT);
    CHECK_LOCATION(long double, MPI_LONG_DOUBLE_INT);
}

static void wide_integers_keep_every_bit(void)
{
    const int64_t beyond_double = (INT64_C(1) << 58) + 1;
    int64_t sum;
    MPI_Allreduce(&beyond_double, &sum, 1, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
    EXPECT_EQ(sum, ranks * beyond_double);
}

int main(void)
{
    return RUN_TESTS(signed_integers, floating_point, unsigned_integers, other_type_classes, locations,
                     wide_integers_keep_every_bit);
}
