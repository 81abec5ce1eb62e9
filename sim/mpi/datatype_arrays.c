/* The constructors for parts of multidimensional arrays. */
#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/type/array.h"

static bool check_shape(Call *call, int ndims, int order)
{
    if (ndims == 0)
        return call_reject(call, MPI_ERR_ARG, "ndims is 0; it must be positive");
    return order == MPI_ORDER_C || order == MPI_ORDER_FORTRAN ||
           call_reject(call, MPI_ERR_ARG, "order is %d; it must be MPI_ORDER_C or MPI_ORDER_FORTRAN", order);
}

static bool check_positive(Call *call, const char *name, const int *values, int count)
{
    if (!arg_array(call, name, values, count))
        return false;
    for (int i = 0; i < count; i++)
        if (values[i] < 1)
            return call_reject(call, MPI_ERR_ARG, "%s[%d] is %d; it must be positive", name, i, values[i]);
    return true;
}

/* The order is the last integer of either recipe. */
static Layout *layout_from(const Axis *axes, int ndims, const Recipe *recipe, Layout *element)
{
    const int order = recipe->integers[recipe->integer_count - 1];
    return layout_array_part(axes, ndims, order == MPI_ORDER_C ? ROW_MAJOR : COLUMN_MAJOR, element);
}

/* ---- Subarrays ---- */

static bool check_window(Call *call, int dimension, int size, int subsize, int start)
{
    if (subsize > size)
        return call_reject(call, MPI_ERR_ARG, "subsizes[%d] is %d; it must not exceed sizes[%d], which is %d",
                           dimension, subsize, dimension, size);
    if (start < 0 || start > size - subsize)
        return call_reject(call, MPI_ERR_ARG,
                           "starts[%d] is %d; it must be from 0 to %d for %d of %d elements to fit",
                           dimension, start, size - subsize, subsize, size);
    return true;
}

void mpi_type_create_subarray(Call *call, int ndims, const int *sizes, const int *subsizes, const int *starts,
                              int order, Datatype *old, MPI_Datatype *newtype)
{
    if (!check_shape(call, ndims, order) || !check_positive(call, "sizes", sizes, ndims) ||
        !check_positive(call, "subsizes", subsizes, ndims) || !arg_array(call, "starts", starts, ndims))
        return;
    for (int i = 0; i < ndims; i++)
        if (!check_window(call, i, sizes[i], subsizes[i], starts[i]))
            return;
    const Ingredients ingredients = {
        .combiner = MPI_COMBINER_SUBARRAY,
        .integers = {{&ndims, 1}, {sizes, ndims}, {subsizes, ndims}, {starts, ndims}, {&order, 1}},
        .parts = &old,
        .part_count = 1,
    };
    datatype_new(call, &ingredients, newtype);
}

Layout *recipe_subarray_layout(const Recipe *recipe, Layout *element)
{
    const int ndims = recipe->integers[0];
    const int *sizes = recipe->integers + 1, *subsizes = sizes + ndims, *starts = subsizes + ndims;
    g_autofree Axis *axes = g_new(Axis, ndims);
    for (int i = 0; i < ndims; i++)
        axes[i] = axis_of_subarray(sizes[i], subsizes[i], starts[i]);
    return layout_from(axes, ndims, recipe, element);
}

/* ---- Distributed arrays ---- */

static bool check_grid(Call *call, int size, int rank, const int *psizes, int ndims)
{
    if (rank >= size)
        return call_reject(call, MPI_ERR_ARG, "rank is %d; it must be less than size, which is %d", rank,
                           size);
    if (!check_positive(call, "psizes", psizes, ndims))
        return false;
    int64_t processes = 1;
    for (int i = 0; i < ndims && processes <= size; i++)
        processes *= psizes[i];
    return processes == size ||
           call_reject(call, MPI_ERR_ARG, "the product of psizes must be size, which is %d", size);
}

/* One dimension's entry in each of the arrays. */
typedef struct {
    int dimension;
    int gsize, distrib, darg, psize;
} Distribution;

/* The smallest block for which one round deals out everything. */
static int even_share(Distribution along)
{
    return (along.gsize - 1) / along.psize + 1;
}

static bool check_distribution(Call *call, Distribution along)
{
    const int i = along.dimension;
    if (along.distrib == MPI_DISTRIBUTE_NONE)
        return along.psize == 1 ||
               call_reject(call, MPI_ERR_ARG, "psizes[%d] is %d; it must be 1 with MPI_DISTRIBUTE_NONE", i,
                           along.psize);
    if (along.distrib != MPI_DISTRIBUTE_BLOCK && along.distrib != MPI_DISTRIBUTE_CYCLIC)
        return call_reject(call, MPI_ERR_ARG,
                           "distribs[%d] is %d; it must be MPI_DISTRIBUTE_BLOCK, _CYCLIC or _NONE", i,
                           along.distrib);
    if (along.darg == MPI_DISTRIBUTE_DFLT_DARG)
        return true;
    if (along.darg < 1)
        return call_reject(call, MPI_ERR_ARG,
                           "dargs[%d] is %d; it must be positive or MPI_DISTRIBUTE_DFLT_DARG", i, along.darg);
    if (along.distrib == MPI_DISTRIBUTE_BLOCK && along.darg < even_share(along))
        return call_reject(
            call, MPI_ERR_ARG,
            "dargs[%d] is %d; it must be at least %d for psizes[%d] blocks to cover gsizes[%d]", i,
            along.darg, even_share(along), i, i);
    return true;
}

/* In a stock smpicc binary MPI_DISTRIBUTE_DFLT_DARG is 3, and cannot be told from that block size. */
static int block_size(Distribution along)
{
    if (along.distrib != MPI_DISTRIBUTE_NONE && along.darg != MPI_DISTRIBUTE_DFLT_DARG)
        return along.darg;
    return along.distrib == MPI_DISTRIBUTE_CYCLIC ? 1 : even_share(along);
}

void mpi_type_create_darray(Call *call, int size, int rank, int ndims, const int *gsizes, const int *distribs,
                            const int *dargs, const int *psizes, int order, Datatype *old,
                            MPI_Datatype *newtype)
{
    if (!check_shape(call, ndims, order) || !check_grid(call, size, rank, psizes, ndims) ||
        !check_positive(call, "gsizes", gsizes, ndims) || !arg_array(call, "distribs", distribs, ndims) ||
        !arg_array(call, "dargs", dargs, ndims))
        return;
    for (int i = 0; i < ndims; i++)
        if (!check_distribution(call, (Distribution){i, gsizes[i], distribs[i], dargs[i], psizes[i]}))
            return;
    const int head[] = {size, rank, ndims};
    const Ingredients ingredients = {
        .combiner = MPI_COMBINER_DARRAY,
        .integers =
            {{head, 3}, {gsizes, ndims}, {distribs, ndims}, {dargs, ndims}, {psizes, ndims}, {&order, 1}},
        .parts = &old,
        .part_count = 1,
    };
    datatype_new(call, &ingredients, newtype);
}

Layout *recipe_darray_layout(const Recipe *recipe, Layout *element)
{
    const int size = recipe->integers[0], rank = recipe->integers[1], ndims = recipe->integers[2];
    const int *gsizes = recipe->integers + 3, *distribs = gsizes + ndims, *dargs = distribs + ndims,
              *psizes = dargs + ndims;
    g_autofree Axis *axes = g_new(Axis, ndims);
    int rank_stride = size; /* the grid is row-major, whatever the array's order */
    for (int i = 0; i < ndims; i++) {
        const Distribution along = {i, gsizes[i], distribs[i], dargs[i], psizes[i]};
        rank_stride /= along.psize;
        axes[i] =
            axis_of_share(along.gsize, block_size(along), along.psize, rank / rank_stride % along.psize);
    }
    return layout_from(axes, ndims, recipe, element);
}
