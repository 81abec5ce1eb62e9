#include "sim/type/external32.h"

#include "sim/type/basic.h"

#include <glib.h>
#include <string.h>

/* How one number changes. A complex element is two numbers. */
typedef enum { SAME_BITS, NARROWER_SIGNED, NARROWER_UNSIGNED, QUADRUPLE } Change;

typedef struct {
    Change change;
    int numbers;
    int native, external; /* bytes of each number */
} Form;

static Form form_of(BasicType type)
{
#define X(name, c_type, class) {#class, sizeof(c_type)},
    static const struct {
        const char *class;
        int size;
    } BASICS[] = {BASIC_TYPES_TABLE(X)};
#undef X
    const int numbers = g_str_equal(BASICS[type].class, "CLASS_COMPLEX") ? 2 : 1;
    const int native = BASICS[type].size / numbers;
    switch (type) {
    case BASIC_LONG:
        return (Form){NARROWER_SIGNED, numbers, native, 4};
    case BASIC_UNSIGNED_LONG:
        return (Form){NARROWER_UNSIGNED, numbers, native, 4};
    case BASIC_WCHAR:
        return (Form){NARROWER_UNSIGNED, numbers, native, 2};
    case BASIC_LONG_DOUBLE:
    case BASIC_C_LONG_DOUBLE_COMPLEX:
    case BASIC_CXX_LONG_DOUBLE_COMPLEX:
        return (Form){QUADRUPLE, numbers, native, sizeof(QuadReal)};
    default:
        return (Form){SAME_BITS, numbers, native, native};
    }
}

int64_t external32_size(BasicType type)
{
    const Form form = form_of(type);
    return (int64_t)form.numbers * form.external;
}

_Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "a number's low bytes are taken to come first");

static void copy_reversed(uint8_t *to, const uint8_t *from, int bytes)
{
    for (int i = 0; i < bytes; i++)
        to[i] = from[bytes - 1 - i];
}

static void encode(Form form, const uint8_t *native, uint8_t *external)
{
    QuadReal quadruple;
    if (form.change == QUADRUPLE) {
        long double number;
        memcpy(&number, native, sizeof number);
        quadruple = number;
        native = (const uint8_t *)&quadruple;
    }
    copy_reversed(external, native, form.external);
}

static void decode(Form form, const uint8_t *external, uint8_t *native)
{
    if (form.change == QUADRUPLE) {
        static long double number; /* so that its padding is always zero */
        QuadReal quadruple;
        copy_reversed((uint8_t *)&quadruple, external, sizeof quadruple);
        number = (long double)quadruple;
        memcpy(native, &number, sizeof number);
        return;
    }
    const bool is_negative = form.change == NARROWER_SIGNED && external[0] > INT8_MAX;
    copy_reversed(native, external, form.external);
    memset(native + form.external, is_negative ? UINT8_MAX : 0, form.native - form.external);
}

typedef struct {
    bool encodes;
    const uint8_t *from;
    uint8_t *to;
} Conversion;

static void convert(BasicType type, int64_t count, void *state)
{
    Conversion *conversion = state;
    const Form form = form_of(type);
    for (int64_t i = 0; i < count * form.numbers; i++) {
        (conversion->encodes ? encode : decode)(form, conversion->from, conversion->to);
        conversion->from += conversion->encodes ? form.native : form.external;
        conversion->to += conversion->encodes ? form.external : form.native;
    }
}

void external32_encode(const Signature *signature, int64_t elements, const void *packed, void *external)
{
    signature_walk(signature, elements, convert, &(Conversion){true, packed, external});
}

void external32_decode(const Signature *signature, int64_t elements, const void *external, void *packed)
{
    signature_walk(signature, elements, convert, &(Conversion){false, external, packed});
}
