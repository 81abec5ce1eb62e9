#include "sim/type/scalar.h"

#include "sim/type/basic.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* clang-format 14 cannot lay out _Generic. */
/* clang-format off */
#define IS_QUAD(c_type) _Generic(__real__(c_type){0}, QuadReal: true, default: false)
#define NUMBER_FORM(c_type) _Generic(__real__(c_type){0}, \
    bool: SCALAR_UNSIGNED, unsigned char: SCALAR_UNSIGNED, unsigned short: SCALAR_UNSIGNED, \
    unsigned: SCALAR_UNSIGNED, unsigned long: SCALAR_UNSIGNED, unsigned long long: SCALAR_UNSIGNED, \
    char: SCALAR_TEXT, float: SCALAR_REAL, double: SCALAR_REAL, long double: SCALAR_REAL, \
    default: IS_QUAD(c_type) ? SCALAR_REAL : SCALAR_SIGNED)
/* clang-format on */

const Scalar *scalar_named(const char *name)
{
#define X(name, c_type, class)                                                                      \
    {"MPI_" #name, sizeof(c_type),                                                                  \
     BASIC_##name == BASIC_BYTE || BASIC_##name == BASIC_PACKED ? SCALAR_RAW : NUMBER_FORM(c_type), \
     sizeof(c_type) == sizeof(__real__(c_type){0}) ? 1 : 2, IS_QUAD(c_type)},
    static const Scalar SCALARS[] = {BASIC_TYPES_TABLE(X)};
#undef X
    for (size_t i = 0; i < G_N_ELEMENTS(SCALARS); i++)
        if (g_strcmp0(SCALARS[i].name, name) == 0)
            return &SCALARS[i];
    return NULL;
}

typedef struct {
    bool is_negative;
    unsigned __int128 magnitude;
} Integer;

static Integer read_integer(const Scalar *scalar, const void *bytes)
{
    _Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "payloads are little-endian");
    const unsigned __int128 sign = (unsigned __int128)1 << (8 * scalar->size - 1);
    unsigned __int128 number = 0;
    memcpy(&number, bytes, scalar->size);
    const bool is_negative = scalar->form == SCALAR_SIGNED && number & sign;
    return (Integer){is_negative, is_negative ? 2 * sign - number : number};
}

long double scalar_value(const Scalar *scalar, const void *bytes, int part)
{
    if (scalar->form != SCALAR_REAL) {
        const Integer integer = read_integer(scalar, bytes);
        return (integer.is_negative ? -1.0L : 1.0L) * integer.magnitude;
    }
    union {
        float narrow;
        double wide;
        long double widest;
        QuadReal quad;
    } value;
    const size_t size = scalar->size / scalar->parts;
    memcpy(&value, (const char *)bytes + part * size, size);
    if (scalar->is_quad)
        return (long double)value.quad;
    return size == sizeof(float) ? value.narrow : size == sizeof(double) ? value.wide : value.widest;
}

static void append_digits(GString *text, unsigned __int128 number)
{
    if (number >= 10)
        append_digits(text, number / 10);
    g_string_append_c(text, '0' + (int)(number % 10));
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

char *scalar_format(const Scalar *scalar, const void *bytes)
{
    GString *text = g_string_new(NULL);
    if (scalar->form != SCALAR_REAL) {
        const Integer integer = read_integer(scalar, bytes);
        append_digits(g_string_append(text, integer.is_negative ? "-" : ""), integer.magnitude);
        return g_string_free(text, FALSE);
    }
    append_shortest(text, scalar_value(scalar, bytes, 0), scalar->size / scalar->parts);
    if (scalar->parts == 2) {
        const long double imaginary = scalar_value(scalar, bytes, 1);
        append_shortest(g_string_append(text, signbit(imaginary) ? "" : "+"), imaginary, scalar->size / 2);
        g_string_append_c(text, 'i');
    }
    return g_string_free(text, FALSE);
}
