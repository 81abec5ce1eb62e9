#include "sim/mpi/side.h"

#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"

const SideNames SEND_NAMES = {"sendbuf",  "sendcount", "sendcounts", "the displacements to send",
                              "sendtype", "sendtypes"};
const SideNames RECEIVE_NAMES = {"recvbuf",  "recvcount", "recvcounts", "the displacements to receive",
                                 "recvtype", "recvtypes"};
const SideNames REDUCTION_SEND_NAMES = {"sendbuf", "count", "recvcounts", .type = "datatype"};
const SideNames REDUCTION_RECEIVE_NAMES = {"recvbuf", "count", "recvcounts", .type = "datatype"};

static Buffer displaced(Buffer buffer, int64_t distance, int64_t unit)
{
    buffer.address += (uintptr_t)distance * (uintptr_t)unit;
    return buffer;
}

Buffer side_whole(const Side *side)
{
    Buffer whole = side->first;
    whole.count *= side->count;
    return whole;
}

Buffer side_block(const Side *side, int index)
{
    if (side->varied)
        return side->varied[index];
    return displaced(side->first, index * side->first.count, datatype_extent(side->first.type));
}

static Side uniform_side(Buffer first, int count)
{
    datatype_ref(first.type);
    return (Side){count, .first = first};
}

bool arg_uniform_side(Call *call, const SideNames *names, const void *address, int count, MPI_Datatype type,
                      int blocks, Side *side)
{
    Buffer first;
    if (!arg_buffer(call, (BufferNames){names->address, names->count, names->type}, address, count, type,
                    &first))
        return false;
    *side = uniform_side(first, blocks);
    Buffer whole = side_whole(side);
    return blocks == 1 || (arg_buffer_address(call, names->address, address, &whole) &&
                           arg_placed_buffer(call, whole.address, &whole));
}

static bool arg_block_type(Call *call, const SideNames *names, const VariedBlocks *blocks, int index,
                           Datatype **type)
{
    if (!blocks->has_types)
        return arg_committed_datatype(call, names->type, blocks->type, type);
    const HandleArray types = handle_array(call, HANDLE_DATATYPE, blocks->types);
    /* The type of an empty block is commonly left null, and libraries accept that. */
    MPI_Datatype handle = blocks->counts[index] ? handle_array_get(types, index) : MPI_BYTE;
    char name[32];
    g_snprintf(name, sizeof name, "%s[%d]", names->types, index);
    return arg_committed_datatype(call, name, handle, type);
}

static int64_t displacement_of(const VariedBlocks *blocks, int index)
{
    return blocks->offsets ? blocks->offsets[index] : blocks->displacements[index];
}

bool arg_varied_side(Call *call, const SideNames *names, VariedBlocks blocks, Side *side)
{
    return arg_varied_blocks(call, names, blocks, call->comm->peers, side);
}

bool arg_varied_blocks(Call *call, const SideNames *names, VariedBlocks blocks, int size, Side *side)
{
    if (!arg_counts(call, names->counts, blocks.counts, size) ||
        (!blocks.is_consecutive && !blocks.offsets &&
         !arg_pointer(call, names->displacements, blocks.displacements)) ||
        (blocks.has_types && !arg_pointer(call, names->types, blocks.types)))
        return false;

    side->names = names;
    side->given = blocks;
    side->varied = g_new(Buffer, size);
    for (int64_t elements_before = 0; side->count < size; elements_before += blocks.counts[side->count++]) {
        const int index = side->count;
        Buffer block = {.count = blocks.counts[index]};
        if (!arg_block_type(call, names, &blocks, index, &block.type) ||
            !arg_buffer_address(call, names->address, blocks.address, &block))
            return false;
        const uintptr_t given = block.address;
        block.given = blocks.has_types ? 0 : block.given;
        block = displaced(block, blocks.is_consecutive ? elements_before : displacement_of(&blocks, index),
                          blocks.has_types ? 1 : datatype_extent(block.type));
        if (!arg_placed_buffer(call, given, &block))
            return false;
        datatype_ref(block.type);
        side->varied[index] = block;
    }
    return true;
}

Buffer side_block_now(const Side *side, int index)
{
    const VariedBlocks *given = &side->given;
    Buffer block = side->varied[index];
    block.count = CLAMP(given->counts[index], 0, block.count);
    if (given->is_consecutive)
        return block;
    block.address = given->address == MPI_BOTTOM ? 0 : (uintptr_t)given->address;
    return displaced(block, displacement_of(given, index),
                     given->has_types ? 1 : datatype_extent(block.type));
}

Side side_of_block(const Side *side, int index)
{
    return uniform_side(side_block(side, index), 1);
}

Side side_copy(const Side *side)
{
    if (!side->varied)
        return uniform_side(side->first, side->count);
    for (int i = 0; i < side->count; i++)
        datatype_ref(side->varied[i].type);
    return (Side){side->count, .varied = g_memdup2(side->varied, (size_t)side->count * sizeof *side->varied)};
}

void side_clear(Side *side)
{
    for (int i = 0; i < (side->varied ? side->count : MIN(side->count, 1)); i++)
        datatype_unref(side_block(side, i).type);
    g_free(side->varied);
    *side = (Side){0};
}
