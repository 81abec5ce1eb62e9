#include "sim/mpi/arguments.h"

#include "sim/mpi/comm.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/mpi/stock.h"
#include "sim/run/run.h"

#include <inttypes.h>
#include <string.h>

/* No object lies in the first page, and none is larger than a process's address space. */
#define LOWEST_ADDRESS 4096
#define LARGEST_BUFFER (INT64_C(1) << 47)

bool arg_pointer(Call *call, const char *name, const void *pointer)
{
    return pointer || call_reject(call, MPI_ERR_ARG, "%s is a null pointer", name);
}

bool arg_array(Call *call, const char *name, const void *array, int length)
{
    return length <= 0 || arg_pointer(call, name, array);
}

bool arg_count(Call *call, const char *name, int count)
{
    return count >= 0 || call_reject(call, MPI_ERR_COUNT, "%s is %d; it must not be negative", name, count);
}

bool arg_counts(Call *call, const char *name, const int *counts, int length)
{
    if (!arg_array(call, name, counts, length))
        return false;
    for (int i = 0; i < length; i++)
        if (counts[i] < 0)
            return call_reject(call, MPI_ERR_COUNT, "%s[%d] is %d; it must not be negative", name, i,
                               counts[i]);
    return true;
}

static bool reject_outside(Call *call, int error, const char *name, int value, const char *what, int highest)
{
    const char *constant = value == MPI_ANY_SOURCE  ? "MPI_ANY_SOURCE"
                           : value == MPI_ANY_TAG   ? "MPI_ANY_TAG"
                           : value == MPI_PROC_NULL ? "MPI_PROC_NULL"
                           : value == MPI_UNDEFINED ? "MPI_UNDEFINED"
                           : value == MPI_ROOT      ? "MPI_ROOT"
                                                    : NULL;
    if (constant)
        return call_reject(call, error, "%s is %s, which is not allowed here", name, constant);
    return call_reject(call, error, "%s is %d, but %s go from 0 to %d", name, value, what, highest);
}

/* A call's event shows its first tag, peer and buffer: for MPI_Sendrecv, those of the send. */
static bool note_tag(Call *call, int tag)
{
    if (call->event.tag == NO_TAG)
        call->event.tag = tag;
    return true;
}

static bool note_peer(Call *call, int member)
{
    if (call->event.peer == NO_RANK)
        call->event.peer = comm_rank_of(call->comm, member);
    return true;
}

bool arg_tag(Call *call, const char *name, int tag)
{
    if (tag < 0 || tag > TAG_UPPER_BOUND)
        return reject_outside(call, MPI_ERR_TAG, name, tag, "tags", TAG_UPPER_BOUND);
    return note_tag(call, tag);
}

bool arg_tag_or_any(Call *call, const char *name, int tag)
{
    return tag == MPI_ANY_TAG ? note_tag(call, ANY_TAG) && arg_wildcard(call, name, ASSERT_NO_ANY_TAG)
                              : arg_tag(call, name, tag);
}

static bool arg_member(Call *call, int error, const char *name, int member)
{
    const Comm *comm = call->comm;
    if (member < 0 || member >= comm->peers)
        return reject_outside(call, error, name, member,
                              comm_is_inter(comm) ? "the remote group's ranks" : "the communicator's ranks",
                              comm->peers - 1);
    return note_peer(call, member);
}

bool arg_destination(Call *call, const char *name, int member)
{
    return member == MPI_PROC_NULL ? note_peer(call, member) : arg_member(call, MPI_ERR_RANK, name, member);
}

bool arg_source(Call *call, const char *name, int member)
{
    return member == MPI_ANY_SOURCE
               ? note_peer(call, member) && arg_wildcard(call, name, ASSERT_NO_ANY_SOURCE)
               : arg_destination(call, name, member);
}

bool arg_root(Call *call, const char *name, int member)
{
    if (comm_is_inter(call->comm) && stock_is_program())
        run_refuse(call_site(call),
                   "%s on an intercommunicator needs a program from mpistep's own compiler wrappers: in "
                   "SMPI's, MPI_ROOT is the rank 0",
                   CALL_TRAITS[call->id].name);
    if (!comm_is_inter(call->comm) || (member != MPI_ROOT && member != MPI_PROC_NULL))
        return arg_member(call, MPI_ERR_ROOT, name, member);
    call->event.peer = member == MPI_ROOT ? call->process->rank : NULL_RANK;
    return true;
}

bool arg_new_request(Call *call, const char *name, MPI_Request *request)
{
    call->request = request;
    return arg_pointer(call, name, request);
}

/* Two arguments may start at one address; and with MPI_IN_PLACE, one stands in under the other's name. */
static Section section_at(const Call *call, const char *name, uintptr_t address)
{
    Section section = {0};
    for (const DescribedBuffer *described = call->described; described; described = described->next)
        if (described->section.origin == address && (!section.origin || g_str_equal(described->name, name)))
            section = described->section;
    return section;
}

bool arg_placed_buffer(Call *call, G_GNUC_UNUSED uintptr_t given, const Buffer *buffer)
{
    return !buffer->section.shape ||
           section_holds(buffer->section, buffer->type->layout, buffer->address, buffer->count) ||
           call_reject(call, MPI_ERR_BUFFER,
                       "%s is an array section of %" PRId64 " bytes, and the data would reach outside it",
                       buffer->name, section_bytes(buffer->section));
}

bool arg_buffer_address(Call *call, const char *name, const void *address, Buffer *buffer)
{
    if (address == MPI_IN_PLACE)
        return call_reject(call, MPI_ERR_BUFFER, "%s is MPI_IN_PLACE, which is not allowed %s", name,
                           call->comm && comm_is_inter(call->comm) ? "on an intercommunicator" : "here");
    int64_t bytes;
    if (__builtin_mul_overflow(buffer->count, datatype_size(buffer->type), &bytes) || bytes > LARGEST_BUFFER)
        return call_reject(call, MPI_ERR_COUNT,
                           "%s would hold %" PRId64 " elements of %" PRId64 " bytes, more than any memory",
                           name, buffer->count, datatype_size(buffer->type));

    const bool is_absolute = !address || address == MPI_BOTTOM;
    buffer->address = is_absolute ? 0 : (uintptr_t)address;
    if (is_absolute && bytes && datatype_true_lb(buffer->type) < LOWEST_ADDRESS)
        return call_reject(call, MPI_ERR_BUFFER, "%s is %s, but must hold %" PRId64 " bytes", name,
                           address ? "MPI_BOTTOM with a datatype of relative addresses" : "a null pointer",
                           bytes);
    buffer->section = section_at(call, name, buffer->address);
    buffer->name = name;
    buffer->given = buffer->address;
    return true;
}

bool arg_buffer(Call *call, BufferNames names, const void *address, int count, MPI_Datatype type,
                Buffer *buffer)
{
    buffer->count = count;
    if (!arg_count(call, names.count, count) ||
        !arg_committed_datatype(call, names.type, type, &buffer->type))
        return false;
    if (!call->event.amount.type)
        call->event.amount = (Amount){count, datatype_id(buffer->type)};
    return arg_buffer_address(call, names.address, address, buffer) &&
           arg_placed_buffer(call, buffer->address, buffer);
}

void result_string(const char *text, char *result, size_t capacity, int *length)
{
    const size_t kept = MIN(strlen(text), capacity - 1);
    memcpy(result, text, kept);
    result[kept] = '\0';
    if (length)
        *length = (int)kept;
}
