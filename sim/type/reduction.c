#include "sim/type/reduction.h"

#include "sim/type/basic.h"

#include <float.h>
#include <string.h>

/* ---- The operations of each class of types, as F(type, operation, result from a and b) ---- */

#define WRAPPING(x) ((unsigned __int128)(x))

#define ORDERING(F, type) F(type, MAX, b > a ? b : a) F(type, MIN, b < a ? b : a)
#define ARITHMETIC(F, type, AS) F(type, SUM, AS(a) + AS(b)) F(type, PROD, AS(a) * AS(b))

#define CLASS_PACKED(F, type)
#define CLASS_BYTE(F, type) F(type, BAND, (a & b)) F(type, BOR, (a | b)) F(type, BXOR, (a ^ b))
#define CLASS_LOGICAL(F, type) F(type, LAND, (a && b)) F(type, LOR, (a || b)) F(type, LXOR, (!a != !b))
#define CLASS_COMPLEX(F, type) ARITHMETIC(F, type, )
#define CLASS_FLOATING(F, type) ARITHMETIC(F, type, ) ORDERING(F, type)
#define CLASS_INTEGER(F, type) \
    ARITHMETIC(F, type, WRAPPING) ORDERING(F, type) CLASS_BYTE(F, type) CLASS_LOGICAL(F, type)
#define CLASS_C_INTEGER CLASS_INTEGER
#define CLASS_TEXT CLASS_INTEGER

/* ---- Kernels ---- */

/* A _Bool is read as a byte, since the program's may hold any value. */
#define OPERAND(type) __typeof__(_Generic((type)0, _Bool : (unsigned char)0, default : (type)0))

#define LONG_DOUBLES_IN(value) _Generic(value, long double : 1, long double _Complex : 2, default : 0)

/* The x87's long double fills ten of its bytes, and the compiler leaves anything in the others. */
static inline void clear_padding(char *long_doubles, int count)
{
    const size_t used = LDBL_MANT_DIG == 64 ? 10 : sizeof(long double);
    for (int i = 0; i < count; i++)
        memset(long_doubles + i * sizeof(long double) + used, 0, sizeof(long double) - used);
}

#define DEFINE_KERNEL(type, op, result)                                            \
    static void reduce_##type##_##op(const void *left, void *right, int64_t bytes) \
    {                                                                              \
        OPERAND(Basic_##type) a, b;                                                \
        for (int64_t at = 0; at + (int64_t)sizeof a <= bytes; at += sizeof a) {    \
            memcpy(&a, (const char *)left + at, sizeof a);                         \
            memcpy(&b, (char *)right + at, sizeof b);                              \
            b = (result);                                                          \
            memcpy((char *)right + at, &b, sizeof b);                              \
            clear_padding((char *)right + at, LONG_DOUBLES_IN(b));                 \
        }                                                                          \
    }

/* Of two equal values, the one with the lower index wins. */
#define DEFINE_PAIR_KERNEL(type, op, Value, Index, beats)                          \
    static void reduce_##type##_##op(const void *left, void *right, int64_t bytes) \
    {                                                                              \
        struct __attribute__((packed)) {                                           \
            Value value;                                                           \
            Index index;                                                           \
        } a, b;                                                                    \
        for (int64_t at = 0; at + (int64_t)sizeof a <= bytes; at += sizeof a) {    \
            memcpy(&a, (const char *)left + at, sizeof a);                         \
            memcpy(&b, (char *)right + at, sizeof b);                              \
            if ((beats) || (a.value == b.value && a.index < b.index))              \
                memcpy((char *)right + at, (const char *)left + at, sizeof a);     \
        }                                                                          \
    }

#define X(name, c_type, class) class(DEFINE_KERNEL, name)
BASIC_TYPES_TABLE(X)
#undef X

#define X(name, value_type, index_type)                                                         \
    DEFINE_PAIR_KERNEL(name, MAXLOC, Basic_##value_type, Basic_##index_type, a.value > b.value) \
    DEFINE_PAIR_KERNEL(name, MINLOC, Basic_##value_type, Basic_##index_type, a.value < b.value)
PAIR_TYPES_TABLE(X)
#undef X

#define ENTRY(type, op, result) [PREDEFINED_##type][PREDEFINED_##op] = reduce_##type##_##op,
#define BASIC_ENTRIES(name, c_type, class) class(ENTRY, name)
#define PAIR_ENTRIES(name, value_type, index_type) ENTRY(name, MAXLOC, ) ENTRY(name, MINLOC, )

static Kernel *const KERNELS[PREDEFINED_DATATYPES][PREDEFINED_OPS] = {BASIC_TYPES_TABLE(BASIC_ENTRIES)
                                                                          PAIR_TYPES_TABLE(PAIR_ENTRIES)};

Kernel *reduction_kernel(int op, int type)
{
    /* It is the one kind of text that real libraries do not take for a number. */
    return type == PREDEFINED_WCHAR ? NULL : KERNELS[type][op];
}
