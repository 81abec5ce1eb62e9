/* Cartesian topologies. Members fill the grid in row-major order, and are never reordered. */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/comm.h"

typedef struct {
    int size;
    int stride; /* members between neighbours along it */
    bool periodic;
} Axis;

/* It never changes once it is on a communicator, so duplicates share it. */
typedef struct Cartesian {
    int dimensions;
    Axis axes[];
} Cartesian;

static Cartesian *grid_with_room_for(int dimensions)
{
    return g_rc_box_alloc0(sizeof(Cartesian) + dimensions * sizeof(Axis));
}

static void set_strides(Cartesian *grid)
{
    for (int i = grid->dimensions - 1, stride = 1; i >= 0; i--) {
        grid->axes[i].stride = stride;
        stride *= grid->axes[i].size;
    }
}

static int coordinate_of(Axis axis, int member)
{
    return member / axis.stride % axis.size;
}

static void get_coordinates(const Cartesian *grid, int member, int *coordinates)
{
    for (int i = 0; i < grid->dimensions; i++)
        coordinates[i] = coordinate_of(grid->axes[i], member);
}

static bool axis_reaches(Axis axis, int64_t coordinate)
{
    return axis.periodic || (coordinate >= 0 && coordinate < axis.size);
}

static int wrapped(Axis axis, int64_t coordinate)
{
    return (coordinate % axis.size + axis.size) % axis.size;
}

static int neighbour(Axis axis, int member, int64_t distance)
{
    const int from = coordinate_of(axis, member);
    if (!axis_reaches(axis, from + distance))
        return MPI_PROC_NULL;
    return member + (wrapped(axis, from + distance) - from) * axis.stride;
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
    if (!arg_array(call, "dims", dims, ndims) || !arg_array(call, "periods", periods, ndims))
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
    return comm->cartesian ||
           call_reject(call, MPI_ERR_TOPOLOGY,
                       "comm has no Cartesian topology; use the communicator that MPI_Cart_create returned");
}

/* An array that has an element for each dimension of the grid. */
static bool arg_per_axis(Call *call, const char *name, const int *array, const Comm *comm)
{
    return arg_array(call, name, array, comm->cartesian->dimensions);
}

static bool arg_maxdims(Call *call, int maxdims, const Comm *comm)
{
    const int dimensions = comm->cartesian->dimensions;
    return maxdims >= dimensions ||
           call_reject(call, MPI_ERR_ARG, "maxdims is %d, but the grid has %d dimension%s", maxdims,
                       dimensions, plural(dimensions));
}

static bool all_want_grid(Call *call, Comm *comm, const Cartesian *grid)
{
    g_autoptr(GString) terms = g_string_new(grid->dimensions ? "a grid of" : "a grid of no dimensions");
    for (int i = 0; i < grid->dimensions; i++)
        g_string_append_printf(terms, "%s %d%s", i ? " x" : "", grid->axes[i].size,
                               grid->axes[i].periodic ? " (periodic)" : "");
    return comm_split_agrees(call, comm, terms->str);
}

/* Takes over the reference to `grid`, whose strides are still to be set. */
static MPI_Comm split_into_grids(Call *call, Comm *comm, int color, Cartesian *grid)
{
    Comm *part = all_want_grid(call, comm, grid) ? comm_split(call, comm, color, comm->member) : NULL;
    if (!part) {
        g_rc_box_release(grid);
        return MPI_COMM_NULL;
    }
    set_strides(grid);
    part->cartesian = grid;
    return part->handle;
}

void mpi_cart_create(Call *call, Comm *comm, int ndims, const int *dims, const int *periods,
                     int reorder G_GNUC_UNUSED, MPI_Comm *newcomm)
{
    int member = MPI_UNDEFINED;
    if (!map_to_grid(call, comm, ndims, dims, periods, &member))
        return;
    Cartesian *grid = grid_with_room_for(ndims);
    for (int i = 0; i < ndims; i++)
        grid->axes[grid->dimensions++] = (Axis){.size = dims[i], .periodic = periods[i]};
    *newcomm = split_into_grids(call, comm, member == MPI_UNDEFINED ? MPI_UNDEFINED : 0, grid);
}

void mpi_cart_sub(Call *call, Comm *comm, const int *remain_dims, MPI_Comm *newcomm)
{
    if (!has_grid(call, comm) || !arg_per_axis(call, "remain_dims", remain_dims, comm))
        return;
    const Cartesian *grid = comm->cartesian;
    Cartesian *subgrid = grid_with_room_for(grid->dimensions);
    int origin = 0; /* of this rank's subgrid */
    for (int i = 0; i < grid->dimensions; i++) {
        const Axis axis = grid->axes[i];
        if (remain_dims[i])
            subgrid->axes[subgrid->dimensions++] = axis;
        else
            origin += coordinate_of(axis, comm->member) * axis.stride;
    }
    *newcomm = split_into_grids(call, comm, origin, subgrid);
}

void mpi_cart_map(Call *call, Comm *comm, int ndims, const int *dims, const int *periods, int *newrank)
{
    map_to_grid(call, comm, ndims, dims, periods, newrank);
}

void mpi_topo_test(Call *call G_GNUC_UNUSED, Comm *comm, int *status)
{
    *status = comm->cartesian ? MPI_CART : MPI_UNDEFINED;
}

void mpi_cartdim_get(Call *call, Comm *comm, int *ndims)
{
    if (has_grid(call, comm))
        *ndims = comm->cartesian->dimensions;
}

void mpi_cart_get(Call *call, Comm *comm, int maxdims, int *dims, int *periods, int *coords)
{
    if (!has_grid(call, comm) || !arg_maxdims(call, maxdims, comm) ||
        !arg_per_axis(call, "dims", dims, comm) || !arg_per_axis(call, "periods", periods, comm) ||
        !arg_per_axis(call, "coords", coords, comm))
        return;
    const Cartesian *grid = comm->cartesian;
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
    for (int i = 0; i < comm->cartesian->dimensions; i++) {
        const Axis axis = comm->cartesian->axes[i];
        if (!axis_reaches(axis, coords[i])) {
            call_reject(call, MPI_ERR_ARG,
                        "coords[%d] is %d, but that dimension runs from 0 to %d and is not periodic", i,
                        coords[i], axis.size - 1);
            return;
        }
        member += wrapped(axis, coords[i]) * axis.stride;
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
        get_coordinates(comm->cartesian, rank, coords);
}

void mpi_cart_shift(Call *call, Comm *comm, int direction, int disp, int *rank_source, int *rank_dest)
{
    if (!has_grid(call, comm))
        return;
    const Cartesian *grid = comm->cartesian;
    if (direction < 0 || direction >= grid->dimensions) {
        call_reject(call, MPI_ERR_ARG, "direction is %d, but the grid has %d dimension%s, counted from 0",
                    direction, grid->dimensions, plural(grid->dimensions));
        return;
    }
    *rank_source = neighbour(grid->axes[direction], comm->member, -(int64_t)disp);
    *rank_dest = neighbour(grid->axes[direction], comm->member, disp);
}
