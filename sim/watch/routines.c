#include "sim/watch/routines.h"

#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"
#include "sim/watch/access.h"

#include <stdio.h>
#include <string.h>

#define WRAPPER(Result, name, ...)            \
    EXPORT Result __wrap_##name(__VA_ARGS__); \
    EXPORT Result __wrap_##name(__VA_ARGS__)

static void load(const void *address, size_t size)
{
    access_check(address, size, MANNER_LOAD);
}

static void store(const void *address, size_t size)
{
    access_check(address, size, MANNER_STORE);
}

/* ---- Bytes ---- */

WRAPPER(void *, memmove, void *to, const void *from, size_t size)
{
    load(from, size);
    store(to, size);
    return memmove(to, from, size);
}
EXPORT_ALIAS(__wrap_memcpy, __wrap_memmove);

WRAPPER(void *, mempcpy, void *to, const void *from, size_t size)
{
    return (char *)__wrap_memmove(to, from, size) + size;
}

WRAPPER(void, bcopy, const void *from, void *to, size_t size)
{
    __wrap_memmove(to, from, size);
}

WRAPPER(void *, memset, void *to, int byte, size_t size)
{
    store(to, size);
    return memset(to, byte, size);
}

WRAPPER(void, bzero, void *to, size_t size)
{
    __wrap_memset(to, 0, size);
}

WRAPPER(int, memcmp, const void *left, const void *right, size_t size)
{
    load(left, size);
    load(right, size);
    return memcmp(left, right, size);
}

/* _FORTIFY_SOURCE turns the plain names into these. */

WRAPPER(void *, __memmove_chk, void *to, const void *from, size_t size, size_t room)
{
    load(from, size);
    store(to, size);
    return __builtin___memmove_chk(to, from, size, room);
}
EXPORT_ALIAS(__wrap___memcpy_chk, __wrap___memmove_chk);

WRAPPER(void *, __memset_chk, void *to, int byte, size_t size, size_t room)
{
    store(to, size);
    return __builtin___memset_chk(to, byte, size, room);
}

/* ---- Strings and streams ---- */

WRAPPER(size_t, strlen, const char *text)
{
    const size_t length = strlen(text);
    load(text, length + 1);
    return length;
}

WRAPPER(char *, strcpy, char *to, const char *from)
{
    return __wrap_memmove(to, from, strlen(from) + 1);
}

WRAPPER(char *, strncpy, char *to, const char *from, size_t size)
{
    load(from, MIN(strnlen(from, size) + 1, size));
    store(to, size);
    return strncpy(to, from, size);
}

WRAPPER(int, strcmp, const char *left, const char *right)
{
    size_t alike = 0;
    while (left[alike] && left[alike] == right[alike])
        alike++;
    load(left, alike + 1);
    load(right, alike + 1);
    return strcmp(left, right);
}

WRAPPER(size_t, fread, void *to, size_t size, size_t count, FILE *stream)
{
    const size_t taken = fread(to, size, count, stream);
    store(to, taken * size);
    return taken;
}

WRAPPER(size_t, fwrite, const void *from, size_t size, size_t count, FILE *stream)
{
    load(from, size * count);
    return fwrite(from, size, count, stream);
}

/* ---- Fortran's output ---- */

/* Each rank has a copy of libgfortran. */
#define OWN_GFORTRAN(name)                                                  \
    __extension__({                                                         \
        PER_RANK static void *own;                                          \
        if (!own)                                                           \
            own = images_library_symbol("libgfortran", "_gfortran_" #name); \
        (__typeof__(&__wrap__gfortran_##name))own;                          \
    })

/* A complex number has two parts of its kind; REAL(10) is ten bytes and some padding. */
#define SCALAR_WRAPPER(type, Kind, parts)                                                    \
    WRAPPER(void, _gfortran_transfer_##type##_write, void *statement, void *item, Kind kind) \
    {                                                                                        \
        load(item, (size_t)kind *(parts));                                                   \
        OWN_GFORTRAN(transfer_##type##_write)(statement, item, kind);                        \
    }

SCALAR_WRAPPER(integer, int, 1)
SCALAR_WRAPPER(logical, int, 1)
SCALAR_WRAPPER(real, int, 1)
SCALAR_WRAPPER(complex, int, 2)
SCALAR_WRAPPER(character, size_t, 1)

/* An array's descriptor, since GCC 8. Strides are in elements. */
typedef struct {
    const char *data;
    ptrdiff_t offset;
    size_t element_bytes;
    int version;
    signed char rank, type;
    short attribute;
    ptrdiff_t span;
    struct {
        ptrdiff_t stride, first, last;
    } axes[];
} Descriptor;

static void load_elements(const Descriptor *array, const char *first, int rank)
{
    if (!rank) {
        load(first, array->element_bytes);
        return;
    }
    const ptrdiff_t step = array->axes[rank - 1].stride * (ptrdiff_t)array->element_bytes;
    for (ptrdiff_t i = 0; i <= array->axes[rank - 1].last - array->axes[rank - 1].first; i++)
        load_elements(array, first + i * step, rank - 1);
}

WRAPPER(void, _gfortran_transfer_array_write, void *statement, const Descriptor *array, int kind,
        size_t length)
{
    load_elements(array, array->data, array->rank);
    OWN_GFORTRAN(transfer_array_write)(statement, array, kind, length);
}
