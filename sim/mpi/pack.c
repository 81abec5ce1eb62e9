/* MPI_Pack and its kin. Packed data is the elements' bytes and nothing else, just as in a message. */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/run/run.h"
#include "sim/type/external32.h"
#include "sim/variable/suitability.h"

#include <inttypes.h>

/* The program's array of packed data, with the names of its arguments. */
typedef struct {
    const char *name, *size_name;
    const void *address;
    int64_t size, position;
} Parcel;

/* Whether there are bytes to move between the two, and they may be. */
static bool may_move(Call *call, Parcel parcel, const Buffer *buffer, int64_t bytes)
{
    if (parcel.position < 0 || parcel.position > parcel.size)
        return call_reject(call, MPI_ERR_ARG,
                           "position is %" PRId64 "; it must be from 0 to %s, which is %" PRId64,
                           parcel.position, parcel.size_name, parcel.size);
    if (bytes > parcel.size - parcel.position)
        return call_reject(call, MPI_ERR_TRUNCATE,
                           "%s is %" PRId64 ", which is too small for %" PRId64
                           " byte%s from position %" PRId64,
                           parcel.size_name, parcel.size, bytes, plural(bytes), parcel.position);
    return bytes > 0 && arg_pointer(call, parcel.name, parcel.address) &&
           bytes_are_suitable(call, parcel.name, parcel.address, parcel.position + bytes) &&
           buffer_is_suitable(call, buffer);
}

void mpi_pack(Call *call, Buffer buffer, void *outbuf, int outsize, int *position, Comm *comm G_GNUC_UNUSED)
{
    const int64_t bytes = buffer_bytes(buffer);
    if (!may_move(call, (Parcel){"outbuf", "outsize", outbuf, outsize, *position}, &buffer, bytes))
        return;
    buffer_pack(buffer, (char *)outbuf + *position);
    *position += bytes;
}

void mpi_unpack(Call *call, const void *inbuf, int insize, int *position, Buffer buffer,
                Comm *comm G_GNUC_UNUSED)
{
    const int64_t bytes = buffer_bytes(buffer);
    if (!may_move(call, (Parcel){"inbuf", "insize", inbuf, insize, *position}, &buffer, bytes))
        return;
    buffer_unpack(buffer, (const char *)inbuf + *position, bytes);
    *position += bytes;
}

void mpi_pack_size(Call *call G_GNUC_UNUSED, int count, Datatype *type, Comm *comm G_GNUC_UNUSED, int *size)
{
    *size = int_or_undefined(buffer_bytes((Buffer){.count = count, .type = type}));
}

/* ---- external32 ---- */

static int64_t elements_of(Buffer buffer)
{
    int64_t elements;
    return __builtin_mul_overflow(buffer.count, signature_elements(layout_signature(buffer.type->layout)),
                                  &elements)
               ? INT64_MAX
               : elements;
}

static int64_t buffer_external32_bytes(Buffer buffer)
{
    const int64_t bytes =
        signature_external_bytes_of(layout_signature(buffer.type->layout), elements_of(buffer));
    return bytes < 0 ? INT64_MAX : bytes;
}

void buffer_pack_external32(Buffer buffer, void *external)
{
    g_autofree void *packed = run_allocate(buffer_bytes(buffer));
    buffer_pack(buffer, packed);
    external32_encode(layout_signature(buffer.type->layout), elements_of(buffer), packed, external);
}

int64_t buffer_unpack_external32(Buffer buffer, const void *external, int64_t external_bytes)
{
    const Signature *signature = layout_signature(buffer.type->layout);
    const int64_t elements =
        MIN(signature_elements_in_external(signature, external_bytes), elements_of(buffer));
    const int64_t bytes = signature_bytes_of(signature, elements);
    g_autofree void *packed = run_allocate(bytes);
    external32_decode(signature, elements, external, packed);
    buffer_unpack(buffer, packed, bytes);
    return bytes;
}

static bool arg_datarep(Call *call, const char *datarep)
{
    return g_str_equal(datarep, "external32") ||
           call_reject(call, MPI_ERR_UNSUPPORTED_DATAREP, "datarep is \"%s\"; it must be \"external32\"",
                       datarep);
}

void mpi_pack_external(Call *call, const char *datarep, Buffer buffer, void *outbuf, MPI_Aint outsize,
                       MPI_Aint *position)
{
    const int64_t bytes = buffer_external32_bytes(buffer);
    if (!arg_datarep(call, datarep) ||
        !may_move(call, (Parcel){"outbuf", "outsize", outbuf, outsize, *position}, &buffer, bytes))
        return;
    buffer_pack_external32(buffer, (char *)outbuf + *position);
    *position += bytes;
}

void mpi_unpack_external(Call *call, const char *datarep, const void *inbuf, MPI_Aint insize,
                         MPI_Aint *position, Buffer buffer)
{
    const int64_t bytes = buffer_external32_bytes(buffer);
    if (!arg_datarep(call, datarep) ||
        !may_move(call, (Parcel){"inbuf", "insize", inbuf, insize, *position}, &buffer, bytes))
        return;
    buffer_unpack_external32(buffer, (const char *)inbuf + *position, bytes);
    *position += bytes;
}

void mpi_pack_external_size(Call *call, const char *datarep, int count, Datatype *type, MPI_Aint *size)
{
    const int64_t bytes = buffer_external32_bytes((Buffer){.count = count, .type = type});
    if (arg_datarep(call, datarep))
        *size = bytes < INT64_MAX ? bytes : MPI_UNDEFINED;
}
