#include "sim/mpi/datatype.h"

#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"
#include "sim/type/basic.h"
#include "sim/type/walk.h"

/* ---- Recipes ---- */

static void destroy_recipe(void *node)
{
    Recipe *recipe = node;
    for (int i = 0; i < recipe->part_count; i++)
        datatype_unref(recipe->parts[i]);
    g_free(recipe->parts);
    g_free(recipe->addresses);
    g_free(recipe->integers);
}

static Recipe *new_recipe(const Ingredients *ingredients)
{
    Recipe *recipe = counted_new(sizeof(Recipe), destroy_recipe);
    recipe->combiner = ingredients->combiner;
    recipe->predefined = ingredients->predefined;

    GArray *integers = g_array_new(false, false, sizeof(int));
    for (size_t i = 0; i < G_N_ELEMENTS(ingredients->integers); i++)
        g_array_append_vals(integers, ingredients->integers[i].values, ingredients->integers[i].count);
    recipe->integer_count = integers->len;
    recipe->integers = (int *)g_array_free(integers, false);

    recipe->address_count = ingredients->address_count;
    recipe->addresses = g_memdup2(ingredients->addresses, recipe->address_count * sizeof(MPI_Aint));

    recipe->part_count = ingredients->part_count;
    recipe->parts = g_new(Datatype *, recipe->part_count);
    for (int i = 0; i < recipe->part_count; i++)
        recipe->parts[i] = datatype_ref(ingredients->parts[i]);
    return recipe;
}

int64_t datatype_part_copies(const Datatype *type, int part)
{
    const Recipe *recipe = type->recipe;
    const int64_t part_size = datatype_size(recipe->parts[part]);
    if (part_size == 0)
        return 0;
    switch (recipe->combiner) {
    case MPI_COMBINER_NAMED:
        return 1;
    case MPI_COMBINER_STRUCT:
        return recipe->integers[1 + part];
    default:
        return datatype_size(type) / part_size;
    }
}

/* ---- Making types ---- */

static void destroy_type(void *node)
{
    Datatype *type = node;
    layout_unref(type->layout);
    layout_unref(type->external32);
    counted_unref(type->recipe);
}

/* Takes over both references. */
static Datatype *new_type(Layout *layout, Recipe *recipe)
{
    Datatype *type = counted_new(sizeof(Datatype), destroy_type);
    type->layout = layout;
    type->recipe = recipe;
    return type;
}

static int common_element(const Datatype *type)
{
    int common = ELEMENT_NONE;
    for (int i = 0; i < type->recipe->part_count; i++) {
        const int element = type->recipe->parts[i]->element;
        if (datatype_part_copies(type, i) > 0)
            common = common == ELEMENT_NONE || common == element ? element : ELEMENT_MIXED;
    }
    return common;
}

Datatype *datatype_new(Call *call, const Ingredients *ingredients, MPI_Datatype *handle)
{
    Recipe *recipe = new_recipe(ingredients);
    Layout *layout = recipe_layout(recipe);
    if (!layout) {
        counted_unref(recipe);
        call_reject(call, MPI_ERR_ARG,
                    "the size or the bounds of the new datatype do not fit in an MPI_Aint");
        return NULL;
    }
    Datatype *type = new_type(layout, recipe);
    type->element = common_element(type);
    *handle = type->handle = handle_new(call, HANDLE_DATATYPE, type);
    return type;
}

Datatype *datatype_clone(Call *call, const Datatype *original, MPI_Datatype *handle)
{
    Datatype *type = new_type(layout_ref(original->layout), counted_ref(original->recipe));
    type->element = original->element;
    type->committed = original->committed;
    g_strlcpy(type->name, original->name, sizeof type->name);
    *handle = type->handle = handle_new(call, HANDLE_DATATYPE, type);
    return type;
}

static Datatype *new_predefined(Process *process, int index)
{
    Datatype *fields[2];
    Ingredients ingredients = {.combiner = MPI_COMBINER_NAMED, .parts = fields, .predefined = index};
    if (is_pair_type(index)) {
        fields[ingredients.part_count++] = datatype_predefined(process, pair_type(index).value);
        fields[ingredients.part_count++] = datatype_predefined(process, pair_type(index).index);
    }
    Datatype *type = new_type(layout_predefined(index), new_recipe(&ingredients));
    type->element = datatype_size(type) > 0 ? index : ELEMENT_NONE;
    type->handle = handle_of_predefined(HANDLE_DATATYPE, index);
    type->committed = type->permanent = true;
    g_strlcpy(type->name, handle_predefined(HANDLE_DATATYPE, type->handle)->name, sizeof type->name);
    return type;
}

struct PredefinedTypes *predefined_types_of(Process *process)
{
    if (!process->predefined_types)
        process->predefined_types = g_new0(struct PredefinedTypes, 1);
    return process->predefined_types;
}

Datatype *datatype_predefined(Process *process, int index)
{
    Datatype **type = &predefined_types_of(process)->named[index];
    if (!*type)
        *type = new_predefined(process, index);
    return *type;
}

/* ---- Handles ---- */

bool arg_datatype(Call *call, const char *name, MPI_Datatype handle, Datatype **type)
{
    const Predefined *predefined = handle_predefined(HANDLE_DATATYPE, handle);
    *type = NULL;
    if (!predefined)
        *type = handle_resolve(call, HANDLE_DATATYPE, name, handle);
    else if (predefined->index == PREDEFINED_DATATYPE_NULL)
        call_reject(call, MPI_ERR_TYPE, "%s is MPI_DATATYPE_NULL", name);
    else
        *type = datatype_predefined(call->process, predefined->index);
    return *type != NULL;
}

bool arg_committed_datatype(Call *call, const char *name, MPI_Datatype handle, Datatype **type)
{
    if (!arg_datatype(call, name, handle, type))
        return false;
    if ((*type)->committed)
        return true;
    g_autofree char *description = datatype_description(*type);
    return call_reject(call, MPI_ERR_TYPE, "%s (%s) has not been committed; call MPI_Type_commit first", name,
                       description);
}

void datatype_free_handle(Call *call, Datatype *type)
{
    if (type->handle == MPI_DATATYPE_NULL) /* the program has done it, from a callback */
        return;
    handle_free(call, HANDLE_DATATYPE, type->handle);
    type->handle = MPI_DATATYPE_NULL;
    datatype_unref(type);
}

void mpi_type_commit(Call *call, MPI_Datatype *handle)
{
    Datatype *type;
    if (arg_datatype(call, "datatype", *handle, &type))
        type->committed = true;
}

void mpi_type_free(Call *call, MPI_Datatype *handle)
{
    Datatype *type;
    if (!arg_datatype(call, "datatype", *handle, &type))
        return;
    if (type->permanent) {
        g_autofree char *description = datatype_description(type);
        call_reject(call, MPI_ERR_TYPE, "datatype (%s) is predefined; it must not be freed", description);
        return;
    }
    datatype_ref(type);
    if (attributes_delete_all(call, type->handle, &type->attributes)) {
        datatype_free_handle(call, type);
        *handle = MPI_DATATYPE_NULL;
    }
    datatype_unref(type);
}

/* ---- For the rest of MPI ---- */

Datatype *datatype_ref(Datatype *type)
{
    return counted_ref(type);
}

void datatype_unref(Datatype *type)
{
    counted_unref(type);
}

MPI_Datatype datatype_handle(const Datatype *type)
{
    return type->handle;
}

Attributes *datatype_attributes(Datatype *type)
{
    return &type->attributes;
}

int64_t datatype_size(const Datatype *type)
{
    return layout_size(type->layout);
}

int64_t datatype_extent(const Datatype *type)
{
    return layout_bounds(type->layout).extent;
}

int64_t datatype_true_lb(const Datatype *type)
{
    return layout_true_bounds(type->layout).lb;
}

int64_t buffer_bytes(Buffer buffer)
{
    int64_t bytes;
    return __builtin_mul_overflow(buffer.count, datatype_size(buffer.type), &bytes) ? INT64_MAX : bytes;
}

/* A recording has a buffer's address, but not its memory. */
void buffer_pack(Buffer buffer, void *packed)
{
    if (G_UNLIKELY(run_playback.is_on))
        return;
    if (buffer.section.shape)
        section_pack(buffer.section, buffer.type->layout, buffer.address, packed, buffer_bytes(buffer));
    else
        layout_pack(buffer.type->layout, buffer.address, packed, buffer_bytes(buffer));
}

void buffer_unpack(Buffer buffer, const void *packed, int64_t bytes)
{
    if (G_UNLIKELY(run_playback.is_on))
        return;
    bytes = MIN(bytes, buffer_bytes(buffer));
    if (buffer.section.shape)
        section_unpack(buffer.section, buffer.type->layout, buffer.address, packed, bytes);
    else
        layout_unpack(buffer.type->layout, buffer.address, packed, bytes);
}
