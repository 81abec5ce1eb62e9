/* The constructors that repeat, list, resize and duplicate datatypes. */
#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"

void mpi_type_contiguous(Call *call, int count, Datatype *old, MPI_Datatype *newtype)
{
    const Ingredients ingredients = {MPI_COMBINER_CONTIGUOUS, {{&count, 1}}, .parts = &old, .part_count = 1};
    datatype_new(call, &ingredients, newtype);
}

void mpi_type_vector(Call *call, int count, int blocklength, int stride, Datatype *old, MPI_Datatype *newtype)
{
    const int shape[] = {count, blocklength, stride};
    const Ingredients ingredients = {MPI_COMBINER_VECTOR, {{shape, 3}}, .parts = &old, .part_count = 1};
    datatype_new(call, &ingredients, newtype);
}

void mpi_type_create_hvector(Call *call, int count, int blocklength, MPI_Aint stride, Datatype *old,
                             MPI_Datatype *newtype)
{
    const int shape[] = {count, blocklength};
    const Ingredients ingredients = {MPI_COMBINER_HVECTOR, {{shape, 2}},   &stride, 1,
                                     .parts = &old,        .part_count = 1};
    datatype_new(call, &ingredients, newtype);
}

/* ---- Lists of blocks ---- */

/* The arguments of the indexed constructors and the struct. A list of one entry holds for every block. */
typedef struct {
    int combiner;
    int count;
    Integers lengths;
    const void *displacements; /* MPI_Aint if they are in bytes; int if in extents of the old type */
    Datatype *const *types;
    int type_count;
} BlockList;

static bool is_in_bytes(const BlockList *list)
{
    return list->combiner != MPI_COMBINER_INDEXED && list->combiner != MPI_COMBINER_INDEXED_BLOCK;
}

static void create_from_list(Call *call, BlockList list, MPI_Datatype *newtype)
{
    if (!arg_counts(call, "blocklengths", list.lengths.values, list.lengths.count) ||
        !arg_array(call, "displacements", list.displacements, list.count))
        return;
    const Ingredients ingredients = {
        .combiner = list.combiner,
        .integers = {{&list.count, 1},
                     list.lengths,
                     {list.displacements, is_in_bytes(&list) ? 0 : list.count}},
        .addresses = list.displacements,
        .address_count = is_in_bytes(&list) ? list.count : 0,
        .parts = list.types,
        .part_count = list.type_count,
    };
    datatype_new(call, &ingredients, newtype);
}

void mpi_type_indexed(Call *call, int count, const int *lengths, const int *displacements, Datatype *old,
                      MPI_Datatype *newtype)
{
    const BlockList list = {MPI_COMBINER_INDEXED, count, {lengths, count}, displacements, &old, 1};
    create_from_list(call, list, newtype);
}

void mpi_type_create_hindexed(Call *call, int count, const int *lengths, const MPI_Aint *offsets,
                              Datatype *old, MPI_Datatype *newtype)
{
    const BlockList list = {MPI_COMBINER_HINDEXED, count, {lengths, count}, offsets, &old, 1};
    create_from_list(call, list, newtype);
}

void mpi_type_create_indexed_block(Call *call, int count, int length, const int *displacements, Datatype *old,
                                   MPI_Datatype *newtype)
{
    const BlockList list = {MPI_COMBINER_INDEXED_BLOCK, count, {&length, 1}, displacements, &old, 1};
    create_from_list(call, list, newtype);
}

void mpi_type_create_hindexed_block(Call *call, int count, int length, const MPI_Aint *offsets, Datatype *old,
                                    MPI_Datatype *newtype)
{
    const BlockList list = {MPI_COMBINER_HINDEXED_BLOCK, count, {&length, 1}, offsets, &old, 1};
    create_from_list(call, list, newtype);
}

void mpi_type_create_struct(Call *call, int count, const int *lengths, const MPI_Aint *offsets,
                            const MPI_Datatype *handles, MPI_Datatype *newtype)
{
    if (!arg_array(call, "types", handles, count))
        return;
    const HandleArray array = handle_array(call, HANDLE_DATATYPE, handles);
    g_autofree Datatype **types = g_new(Datatype *, count);
    for (int i = 0; i < count; i++) {
        char name[sizeof "types[2147483647]"];
        g_snprintf(name, sizeof name, "types[%d]", i);
        if (!arg_datatype(call, name, handle_array_get(array, i), &types[i]))
            return;
    }
    const BlockList list = {MPI_COMBINER_STRUCT, count, {lengths, count}, offsets, types, count};
    create_from_list(call, list, newtype);
}

/* ---- The same data ---- */

void mpi_type_create_resized(Call *call, Datatype *old, MPI_Aint lb, MPI_Aint extent, MPI_Datatype *newtype)
{
    const MPI_Aint bounds[] = {lb, extent};
    const Ingredients ingredients = {MPI_COMBINER_RESIZED, .addresses = bounds, .address_count = 2,
                                     .parts = &old, .part_count = 1};
    datatype_new(call, &ingredients, newtype);
}

void mpi_type_dup(Call *call, Datatype *old, MPI_Datatype *newtype)
{
    const Ingredients ingredients = {MPI_COMBINER_DUP, .parts = &old, .part_count = 1};
    MPI_Datatype handle;
    Datatype *copy = datatype_new(call, &ingredients, &handle);
    copy->committed = old->committed;
    if (!attributes_copy(call, old->handle, &old->attributes, &copy->attributes)) {
        attributes_delete_all(call, handle, &copy->attributes);
        datatype_free_handle(call, copy);
        handle = MPI_DATATYPE_NULL;
    }
    *newtype = handle;
}
