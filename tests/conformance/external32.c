/*
 * MPI_Pack_external, byte for byte as the standard defines external32. MPICH 4.0 crashes on this program.
 * ranks: 1
 */
#include "expect.h"

#include <complex.h>
#include <wchar.h>

#define BYTES(text) text, sizeof(text) - 1

/* `data` has no padding that differs from zero. */
static void expect_form(const void *data, int count, MPI_Datatype type, const char *form, MPI_Aint bytes)
{
    unsigned char packed[64], unpacked[64] = {0};
    MPI_Aint size, lb, extent, position = 1;
    MPI_Pack_external_size("external32", count, type, &size);
    EXPECT_EQ(size, bytes);
    MPI_Pack_external("external32", data, count, type, packed, sizeof packed, &position);
    EXPECT_EQ(position, 1 + bytes);
    EXPECT(memcmp(packed + 1, form, bytes) == 0);

    position = 0;
    MPI_Unpack_external("external32", form, bytes, &position, (void *)unpacked, count, type);
    MPI_Type_get_extent(type, &lb, &extent);
    EXPECT_EQ(position, bytes);
    EXPECT(memcmp(unpacked, data, count * extent) == 0);
}

static void numbers_are_big_endian(void)
{
    expect_form("ab", 2, MPI_CHAR, BYTES("ab"));
    expect_form((short[]){0x0102, -2}, 2, MPI_SHORT, BYTES("\1\2\xff\xfe"));
    expect_form(&(long long){0x0102030405060708}, 1, MPI_LONG_LONG, BYTES("\1\2\3\4\5\6\7\x08"));
    expect_form(&(double){-2.5}, 1, MPI_DOUBLE, BYTES("\xc0\4\0\0\0\0\0\0"));
    expect_form(&(float complex){1 - 2 * I}, 1, MPI_C_FLOAT_COMPLEX, BYTES("\x3f\x80\0\0\xc0\0\0\0"));
}

static void some_types_change_their_size_or_format(void)
{
    static const long double quadruple = 1.5;
    expect_form((long[]){-2, 3}, 2, MPI_LONG, BYTES("\xff\xff\xff\xfe\0\0\0\3"));
    expect_form(&(unsigned long){0xfffffffe}, 1, MPI_UNSIGNED_LONG, BYTES("\xff\xff\xff\xfe"));
    expect_form(&(wchar_t){0xfb01}, 1, MPI_WCHAR, BYTES("\xfb\1"));
    expect_form(&quadruple, 1, MPI_LONG_DOUBLE, BYTES("\x3f\xff\x80\0\0\0\0\0\0\0\0\0\0\0\0\0"));
}

static void derived_types_lose_their_gaps(void)
{
    static const struct {
        char letter;
        long numbers[2];
    } records[] = {{'x', {1, 2}}, {'y', {3, 4}}};
    MPI_Datatype record, both;
    MPI_Type_create_struct(2, INTS(1, 2), (MPI_Aint[]){0, sizeof(long)}, (MPI_Datatype[]){MPI_CHAR, MPI_LONG},
                           &record);
    MPI_Type_contiguous(2, record, &both);
    MPI_Type_commit(&both);
    expect_form(records, 1, both, BYTES("x\0\0\0\1\0\0\0\2y\0\0\0\3\0\0\0\4"));
    expect_form(records, 0, both, BYTES(""));
    MPI_Type_free(&record);
    MPI_Type_free(&both);
}

int main(void)
{
    return RUN_TESTS(numbers_are_big_endian, some_types_change_their_size_or_format,
                     derived_types_lose_their_gaps);
}
