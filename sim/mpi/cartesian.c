/* Cartesian topologies. Members fill the grid in row-major order. */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/topology.h"

static const Neighbours *grid_of(const Comm *comm)
{
    return comm->topology->neighbours;
}

static void get_coordinates(const Neighbours *grid, int member, int *coordinates)
{
    for (int i = grid->dimensions - 1; i >= 0; i--) {
        coordinates[i] = member % grid->axes[i].size;
        member /= grid->axes[i].size;
    }
}

static bool reject_large_grid(Call *call, const Comm *comm, int ndims, const int *dims, int64_t positions)
{
    g_autoptr(GString) shape = g_string_new(NULL);
    for (int i = 0; i < ndims; i++)
        g_string_append_printf(shape, "%s%d", i ? " x " : "", dims[i]);
    return call_reject(call, MPI_ERR_ARG, "the grid %s needs %s%d ranks, but the communicator has %d",
                       shape->str, positions > INT_MAX ? "more than " : "", (int)MIN(positions, INT_MAX),
                       comm->size);
}

/* Checks the description of a grid, and gives this rank's place in it: MPI_UNDEFINED if it is left over. */
static bool map_to_grid(Call *call, const Comm *comm, int ndims, const int *dims, const int *periods,
                        int *member)
{
    if (!arg_intracomm(call, "comm", comm) || !arg_array(call, "dims", dims, ndims) ||
        !arg_array(call, "periods", periods, ndims))
        return false;
    int64_t positions = 1;
    for (int i = 0; i < ndims; i++) {
        if (dims[i] <= 0)
            return call_reject(call, MPI_ERR_DIMS, "dims[%d] is %d; it must be positive", i, dims[i]);
        if (positions <= INT_MAX)
            positions *= dims[i];
    }
    if (positions > comm->size)
        return reject_large_grid(call, comm, ndims, dims, positions);
    *member = comm->member < positions ? comm->member : MPI_UNDEFINED;
    return true;
}

static bool has_grid(Call *call, const Comm *comm)
{
    return arg_topology(call, comm, MPI_CART);
}

/* An array that has an element for each dimension of the grid. */
static bool arg_per_axis(Call *call, const char *name, const int *array, const Comm *comm)
{
    return arg_array(call, name, array, grid_of(comm)->dimensions);
}

static bool arg_maxdims(Call *call, int maxdims, const Comm *comm)
{
    const int dimensions = grid_of(comm)->dimensions;
    return maxdims >= dimensions ||
           call_reject(call, MPI_ERR_ARG, "maxdims is %d, but the grid has %d dimension%s", maxdims,
                       dimensions, plural(dimensions));
}

static bool all_want_grid(Call *call, Comm *comm, const GridAxis *axes, int dimensions)
{
    g_autoptr(GString) terms = g_string_new(dimensions ? "a grid of" : "a grid of no dimensions");
    for (int i = 0; i < dimensions; i++)
        g_string_append_printf(terms, "%s %d%s", i ? " x" : "", axes[i].size,
                               axes[i].periodic ? " (periodic)" : "");
    return conference_agrees(call, comm, terms->str);
}

static MPI_Comm split_into_grids(Call *call, Comm *comm, int color, const GridAxis *axes, int dimensions)
{
    Comm *part =
        all_want_grid(call, comm, axes, dimensions) ? comm_split(call, comm, color, comm->member) : NULL;
    if (!part)
        return MPI_COMM_NULL;
    topology_attach(part, MPI_CART, neighbours_in_grid(axes, dimensions, part->member));
    return part->handle;
}

void mpi_cart_create(Call *call, Comm *comm, int ndims, const int *dims, const int *periods,
                     int reorder G_GNUC_UNUSED, MPI_Comm *newcomm)
{
    int member = MPI_UNDEFINED;
    if (!map_to_grid(call, comm, ndims, dims, periods, &member))
        return;
    g_autofree GridAxis *axes = g_new(GridAxis, ndims);
    for (int i = 0; i < ndims; i++)
        axes[i] = (GridAxis){dims[i], periods[i] != 0};
    *newcomm = split_into_grids(call, comm, member == MPI_UNDEFINED ? MPI_UNDEFINED : 0, axes, ndims);
}

void mpi_cart_sub(Call *call, Comm *comm, const int *remain_dims, MPI_Comm *newcomm)
{
    if (!has_grid(call, comm) || !arg_per_axis(call, "remain_dims", remain_dims, comm))
        return;
    const Neighbours *grid = grid_of(comm);
    g_autofree GridAxis *kept = g_new0(GridAxis, grid->dimensions);
    g_autofree int *coordinates = g_new(int, grid->dimensions);
    get_coordinates(grid, comm->member, coordinates);
    int dimensions = 0, subgrid = 0;
    for (int i = 0; i < grid->dimensions; i++) {
        if (remain_dims[i])
            kept[dimensions++] = grid->axes[i];
        else
            subgrid = subgrid * grid->axes[i].size + coordinates[i];
    }
    *newcomm = split_into_grids(call, comm, subgrid, kept, dimensions);
}

void mpi_cart_map(Call *call, Comm *comm, int ndims, const int *dims, const int *periods, int *newrank)
{
    map_to_grid(call, comm, ndims, dims, periods, newrank);
}

void mpi_cartdim_get(Call *call, Comm *comm, int *ndims)
{
    if (has_grid(call, comm))
        *ndims = grid_of(comm)->dimensions;
}

void mpi_cart_get(Call *call, Comm *comm, int maxdims, int *dims, int *periods, int *coords)
{
    if (!has_grid(call, comm) || !arg_maxdims(call, maxdims, comm) ||
        !arg_per_axis(call, "dims", dims, comm) || !arg_per_axis(call, "periods", periods, comm) ||
        !arg_per_axis(call, "coords", coords, comm))
        return;
    const Neighbours *grid = grid_of(comm);
    for (int i = 0; i < grid->dimensions; i++) {
        dims[i] = grid->axes[i].size;
        periods[i] = grid->axes[i].periodic;
    }
    get_coordinates(grid, comm->member, coords);
}

void mpi_cart_rank(Call *call, Comm *comm, const int *coords, int *rank)
{
    if (!has_grid(call, comm) || !arg_per_axis(call, "coords", coords, comm))
        return;
    int member = 0;
    for (int i = 0; i < grid_of(comm)->dimensions; i++) {
        const GridAxis axis = grid_of(comm)->axes[i];
        const int position = axis_position(axis, coords[i]);
        if (position < 0) {
            call_reject(call, MPI_ERR_ARG,
                        "coords[%d] is %d, but that dimension runs from 0 to %d and is not periodic", i,
                        coords[i], axis.size - 1);
            return;
        }
        member = member * axis.size + position;
    }
    *rank = member;
}

void mpi_cart_coords(Call *call, Comm *comm, int rank, int maxdims, int *coords)
{
    if (!has_grid(call, comm) || !arg_maxdims(call, maxdims, comm) ||
        !arg_per_axis(call, "coords", coords, comm))
        return;
    if (rank == MPI_PROC_NULL)
        call_reject(call, MPI_ERR_RANK, "rank is MPI_PROC_NULL, which has no coordinates");
    else if (rank < 0 || rank >= comm->size)
        call_reject(call, MPI_ERR_RANK, "rank is %d, but the grid has %d rank%s", rank, comm->size,
                    plural(comm->size));
    else
        get_coordinates(grid_of(comm), rank, coords);
}

void mpi_cart_shift(Call *call, Comm *comm, int direction, int disp, int *rank_source, int *rank_dest)
{
    if (!has_grid(call, comm))
        return;
    const Neighbours *grid = grid_of(comm);
    if (direction < 0 || direction >= grid->dimensions) {
        call_reject(call, MPI_ERR_ARG, "direction is %d, but the grid has %d dimension%s, counted from 0",
                    direction, grid->dimensions, plural(grid->dimensions));
        return;
    }
    *rank_source =
        neighbour_to_mpi(grid_shift(grid->axes, grid->dimensions, direction, comm->member, -(int64_t)disp));
    *rank_dest = neighbour_to_mpi(grid_shift(grid->axes, grid->dimensions, direction, comm->member, disp));
}
