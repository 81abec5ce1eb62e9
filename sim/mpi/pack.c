/* MPI_Pack and its kin. Packed data is the elements' bytes and nothing else, just as in a message. */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/variable/suitability.h"

#include <inttypes.h>

/* The program's array of packed data, with the names of its arguments. */
typedef struct {
    const char *name, *size_name;
    const void *address;
    int size, position;
} Parcel;

static bool check_room(Call *call, Parcel parcel, int64_t bytes)
{
    if (parcel.position < 0 || parcel.position > parcel.size)
        return call_reject(call, MPI_ERR_ARG, "position is %d; it must be from 0 to %s, which is %d",
                           parcel.position, parcel.size_name, parcel.size);
    if (bytes > parcel.size - parcel.position)
        return call_reject(call, MPI_ERR_TRUNCATE,
                           "%s is %d, which is too small for %" PRId64 " byte%s from position %d",
                           parcel.size_name, parcel.size, bytes, plural(bytes), parcel.position);
    return arg_array(call, parcel.name, parcel.address, bytes) &&
           (!bytes || bytes_are_suitable(call, parcel.name, parcel.address, parcel.position + bytes));
}

void mpi_pack(Call *call, Buffer buffer, void *outbuf, int outsize, int *position, Comm *comm G_GNUC_UNUSED)
{
    const int64_t bytes = buffer_bytes(buffer);
    if (!check_room(call, (Parcel){"outbuf", "outsize", outbuf, outsize, *position}, bytes) || bytes == 0 ||
        !buffer_is_suitable(call, &buffer))
        return;
    buffer_pack(buffer, (char *)outbuf + *position);
    *position += bytes;
}

void mpi_unpack(Call *call, const void *inbuf, int insize, int *position, Buffer buffer,
                Comm *comm G_GNUC_UNUSED)
{
    const int64_t bytes = buffer_bytes(buffer);
    if (!check_room(call, (Parcel){"inbuf", "insize", inbuf, insize, *position}, bytes) || bytes == 0 ||
        !buffer_is_suitable(call, &buffer))
        return;
    buffer_unpack(buffer, (const char *)inbuf + *position, bytes);
    *position += bytes;
}

void mpi_pack_size(Call *call G_GNUC_UNUSED, int count, Datatype *type, Comm *comm G_GNUC_UNUSED, int *size)
{
    *size = int_or_undefined(buffer_bytes((Buffer){.count = count, .type = type}));
}
