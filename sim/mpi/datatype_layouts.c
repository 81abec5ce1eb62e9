/* The layout that a recipe describes: in memory, or in a file of external32 data. Displacements that count
 * elements scale with the parts' extents; those in bytes stay as they are. */
#include "sim/mpi/datatype_internal.h"

typedef Layout *LayoutOf(const Datatype *type);

/* For the indexed constructors and the struct. */
static Layout *layout_of_list(const Recipe *recipe, LayoutOf *layout_of)
{
    const int count = recipe->integers[0];
    const bool is_uniform =
        recipe->combiner == MPI_COMBINER_INDEXED_BLOCK || recipe->combiner == MPI_COMBINER_HINDEXED_BLOCK;
    const int *lengths = recipe->integers + 1, *displacements = lengths + (is_uniform ? 1 : count);
    g_autofree Block *blocks = g_new(Block, count);
    for (int i = 0; i < count; i++) {
        Layout *part = layout_of(recipe->parts[recipe->combiner == MPI_COMBINER_STRUCT ? i : 0]);
        const Wide offset =
            recipe->addresses ? recipe->addresses[i] : displacements[i] * (Wide)layout_bounds(part).extent;
        blocks[i] = layout_block(offset, lengths[is_uniform ? 0 : i], part);
    }
    return layout_of_blocks(blocks, count);
}

static Layout *layout_of_recipe(const Recipe *recipe, LayoutOf *layout_of)
{
    const int *integers = recipe->integers;
    Layout *old = recipe->part_count ? layout_of(recipe->parts[0]) : NULL;
    switch (recipe->combiner) {
    case MPI_COMBINER_NAMED:
    case MPI_COMBINER_F90_INTEGER:
    case MPI_COMBINER_F90_REAL:
    case MPI_COMBINER_F90_COMPLEX:
        return layout_predefined(recipe->predefined);
    case MPI_COMBINER_DUP:
        return layout_ref(old);
    case MPI_COMBINER_CONTIGUOUS:
        return layout_contiguous(integers[0], old);
    case MPI_COMBINER_VECTOR:
        return layout_vector(integers[0], integers[1], integers[2] * (Wide)layout_bounds(old).extent, old);
    case MPI_COMBINER_HVECTOR:
        return layout_vector(integers[0], integers[1], recipe->addresses[0], old);
    case MPI_COMBINER_RESIZED:
        return layout_resized(old, recipe->addresses[0], recipe->addresses[1]);
    case MPI_COMBINER_SUBARRAY:
        return recipe_subarray_layout(recipe, old);
    case MPI_COMBINER_DARRAY:
        return recipe_darray_layout(recipe, old);
    default:
        return layout_of_list(recipe, layout_of);
    }
}

static Layout *in_memory(const Datatype *type)
{
    return type->layout;
}

Layout *recipe_layout(const Recipe *recipe)
{
    return layout_of_recipe(recipe, in_memory);
}

/* ---- external32 ---- */

static Layout *in_external32(const Datatype *type)
{
    return type->external32;
}

/* It has no padding, and needs no alignment. */
static Layout *external32_of_predefined(const Datatype *type)
{
    if (datatype_size(type) == 0)
        return layout_ref(type->layout);
    const Signature *signature = layout_signature(type->layout);
    g_autoptr(Layout) byte = layout_predefined(PREDEFINED_BYTE);
    return layout_contiguous(signature_external_bytes_of(signature, signature_elements(signature)), byte);
}

/* Returns whether there were any. */
static bool push_parts_without_layout(GPtrArray *pending, const Recipe *recipe)
{
    const unsigned before = pending->len;
    for (int i = 0; i < recipe->part_count; i++)
        if (!recipe->parts[i]->external32)
            g_ptr_array_add(pending, recipe->parts[i]);
    return pending->len > before;
}

/* Types nest as deeply as the program likes, so this takes no stack. */
Layout *datatype_external32_layout(Datatype *type)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    for (g_ptr_array_add(pending, type); pending->len > 0;) {
        Datatype *next = pending->pdata[pending->len - 1];
        if (next->external32)
            g_ptr_array_remove_index(pending, pending->len - 1);
        else if (next->permanent)
            next->external32 = external32_of_predefined(next);
        else if (!push_parts_without_layout(pending, next->recipe) &&
                 !(next->external32 = layout_of_recipe(next->recipe, in_external32)))
            return NULL;
    }
    return type->external32;
}
