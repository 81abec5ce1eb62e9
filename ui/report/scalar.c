#include "ui/report/scalar.h"

#include "sim/type/basic.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static void append_digits(GString *text, unsigned __int128 number)
{
    if (number >= 10)
        append_digits(text, number / 10);
    g_string_append_c(text, '0' + (int)(number % 10));
}

static unsigned __int128 read_unsigned(const void *bytes, size_t size)
{
    _Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "payloads are little-endian");
    unsigned __int128 number = 0;
    memcpy(&number, bytes, size);
    return number;
}

static void append_unsigned(GString *text, const void *bytes, size_t size)
{
    append_digits(text, read_unsigned(bytes, size));
}

static void append_signed(GString *text, const void *bytes, size_t size)
{
    const unsigned __int128 number = read_unsigned(bytes, size),
                            sign = (unsigned __int128)1 << (8 * size - 1);
    if (number & sign)
        g_string_append_c(text, '-');
    append_digits(text, number & sign ? 2 * sign - number : number);
}

/* `size` says in which type the digits must read back as the same value. */
static void append_shortest(GString *text, long double value, size_t size)
{
    const size_t start = text->len;
    for (int digits = size == sizeof(float) ? FLT_DIG : DBL_DIG; digits <= DECIMAL_DIG; digits++) {
        g_string_append_printf(g_string_truncate(text, start), "%.*Lg", digits, value);
        const char *written = text->str + start;
        if (value == (size == sizeof(float)    ? strtof(written, NULL)
                      : size == sizeof(double) ? strtod(written, NULL)
                                               : strtold(written, NULL)))
            break;
    }
}

static void append_real(GString *text, const void *bytes, size_t size)
{
    union {
        float narrow;
        double wide;
        long double widest;
    } value;
    memcpy(&value, bytes, size);
    append_shortest(text,
                    size == sizeof(float)    ? value.narrow
                    : size == sizeof(double) ? value.wide
                                             : value.widest,
                    size);
}

/* To the precision of a long double, which is as far as printf goes. */
static void append_quad(GString *text, const void *bytes, size_t size)
{
    QuadReal value;
    memcpy(&value, bytes, size);
    append_shortest(text, (long double)value, size);
}

/* clang-format 14 cannot lay out _Generic. */
/* clang-format off */
#define APPENDER(c_type) _Generic(__real__(c_type){0}, \
    bool: append_unsigned, unsigned char: append_unsigned, unsigned short: append_unsigned, \
    unsigned: append_unsigned, unsigned long: append_unsigned, unsigned long long: append_unsigned, \
    float: append_real, double: append_real, long double: append_real, \
    default: _Generic(__real__(c_type){0}, QuadReal: append_quad, default: append_signed))
/* clang-format on */

const Scalar *scalar_named(const char *name)
{
#define X(name, c_type, class) \
    {"MPI_" #name, sizeof(c_type), APPENDER(c_type), sizeof(c_type) != sizeof(__real__(c_type){0})},
    static const Scalar SCALARS[] = {BASIC_TYPES_TABLE(X)};
#undef X
    for (size_t i = 0; i < G_N_ELEMENTS(SCALARS); i++)
        if (strcmp(SCALARS[i].name, name) == 0)
            return &SCALARS[i];
    return NULL;
}

char *scalar_format(const Scalar *scalar, const void *bytes)
{
    GString *text = g_string_new(NULL);
    const size_t size = scalar->is_complex ? scalar->size / 2 : scalar->size;
    scalar->append(text, bytes, size);
    if (scalar->is_complex) {
        const size_t middle = text->len;
        scalar->append(text, (const char *)bytes + size, size);
        if (text->str[middle] != '-')
            g_string_insert_c(text, middle, '+');
        g_string_append_c(text, 'i');
    }
    return g_string_free(text, FALSE);
}
