/* What a program can ask about datatypes and addresses. */
#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"

/* ---- Size and bounds ---- */

void mpi_type_size(Call *call G_GNUC_UNUSED, Datatype *type, int *size)
{
    *size = int_or_undefined(datatype_size(type));
}

void mpi_type_size_x(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Count *size)
{
    *size = datatype_size(type);
}

void mpi_type_get_extent(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Aint *lb, MPI_Aint *extent)
{
    *lb = layout_bounds(type->layout).lb;
    *extent = datatype_extent(type);
}

void mpi_type_get_extent_x(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Count *lb, MPI_Count *extent)
{
    *lb = layout_bounds(type->layout).lb;
    *extent = datatype_extent(type);
}

void mpi_type_get_true_extent(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Aint *lb, MPI_Aint *extent)
{
    *lb = datatype_true_lb(type);
    *extent = layout_true_bounds(type->layout).extent;
}

void mpi_type_get_true_extent_x(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Count *lb, MPI_Count *extent)
{
    *lb = datatype_true_lb(type);
    *extent = layout_true_bounds(type->layout).extent;
}

void mpi_type_extent(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Aint *extent)
{
    *extent = datatype_extent(type);
}

void mpi_type_lb(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Aint *displacement)
{
    *displacement = layout_bounds(type->layout).lb;
}

void mpi_type_ub(Call *call G_GNUC_UNUSED, Datatype *type, MPI_Aint *displacement)
{
    *displacement = layout_bounds(type->layout).lb + datatype_extent(type);
}

/* ---- Decoding ---- */

void mpi_type_get_envelope(Call *call G_GNUC_UNUSED, Datatype *type, int *integers, int *addresses,
                           int *datatypes, int *combiner)
{
    const Recipe *recipe = type->recipe;
    *integers = recipe->integer_count;
    *addresses = recipe->address_count;
    *datatypes = recipe->combiner == MPI_COMBINER_NAMED ? 0 : recipe->part_count;
    *combiner = recipe->combiner;
}

static bool check_room(Call *call, const char *name, const void *array, int capacity, int needed)
{
    if (capacity < needed)
        return call_reject(call, MPI_ERR_ARG, "max_%s is %d; this datatype needs %d", name, capacity, needed);
    return arg_array(call, name, array, needed);
}

void mpi_type_get_contents(Call *call, Datatype *type, int max_integers, int max_addresses, int max_datatypes,
                           int *integers, MPI_Aint *addresses, MPI_Datatype *datatypes)
{
    const Recipe *recipe = type->recipe;
    if (recipe->combiner == MPI_COMBINER_NAMED) {
        call_reject(call, MPI_ERR_TYPE, "datatype (%s) is predefined, so it has no contents", type->name);
        return;
    }
    if (!check_room(call, "integers", integers, max_integers, recipe->integer_count) ||
        !check_room(call, "addresses", addresses, max_addresses, recipe->address_count) ||
        !check_room(call, "datatypes", datatypes, max_datatypes, recipe->part_count))
        return;

    for (int i = 0; i < recipe->integer_count; i++)
        integers[i] = recipe->integers[i];
    for (int i = 0; i < recipe->address_count; i++)
        addresses[i] = recipe->addresses[i];
    for (int i = 0; i < recipe->part_count; i++) {
        MPI_Datatype part = recipe->parts[i]->handle;
        if (!recipe->parts[i]->permanent)
            datatype_clone(call, recipe->parts[i], &part);
        handle_array_set(handle_array(call, HANDLE_DATATYPE, datatypes), i, part);
    }
}

/* ---- Names ---- */

void mpi_type_set_name(Call *call G_GNUC_UNUSED, Datatype *type, const char *name)
{
    g_strlcpy(type->name, name, sizeof type->name);
    g_strchomp(type->name); /* MPI counts leading blanks, but not trailing ones */
    type->id = 0;           /* later events cite the new name */
}

/* Two types have a synonym each. Reports use those, which are commoner, but the standard ranks them second.
 */
static const char *standard_name(const Datatype *type)
{
    if (type->handle == MPI_LONG_LONG && g_str_equal(type->name, "MPI_LONG_LONG"))
        return "MPI_LONG_LONG_INT";
    if (type->handle == MPI_C_FLOAT_COMPLEX && g_str_equal(type->name, "MPI_C_FLOAT_COMPLEX"))
        return "MPI_C_COMPLEX";
    return type->name;
}

void mpi_type_get_name(Call *call G_GNUC_UNUSED, Datatype *type, char *name, int *length)
{
    result_string(standard_name(type), name, MPI_MAX_OBJECT_NAME, length);
}

/* ---- Addresses ---- */

void mpi_get_address(Call *call G_GNUC_UNUSED, const void *location, MPI_Aint *address)
{
    *address = location == MPI_BOTTOM ? 0 : (MPI_Aint)location;
}

MPI_Aint mpi_aint_add(Call *call G_GNUC_UNUSED, MPI_Aint base, MPI_Aint displacement)
{
    return (MPI_Aint)((uintptr_t)base + displacement);
}

MPI_Aint mpi_aint_diff(Call *call G_GNUC_UNUSED, MPI_Aint left, MPI_Aint right)
{
    return (MPI_Aint)((uintptr_t)left - right);
}
