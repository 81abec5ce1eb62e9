/* The ways to derive one communicator from another. */
#include "operations.h"

static MPI_Comm duplicate(Step *step)
{
    MPI_Comm comm;
    step_describe(step, " MPI_Comm_dup");
    MPI_Comm_dup(step->comm, &comm);
    return comm;
}

static MPI_Comm split(Step *step)
{
    MPI_Comm comm;
    int colours = random_between(&step->shared, 1, 3);
    int colour = random_one_in(&step->own, 8) ? MPI_UNDEFINED : random_below(&step->own, colours);
    step_describe(step, " MPI_Comm_split in %d", colours);
    MPI_Comm_split(step->comm, colour, random_between(&step->own, -2, 2), &comm);
    return comm;
}

static MPI_Comm shuffled_subset(Step *step)
{
    MPI_Comm comm;
    MPI_Group everyone, subset;
    int order[MAX_RANKS], members = random_between(&step->shared, (step->size + 1) / 2, step->size);
    random_permutation(&step->shared, order, step->size);
    step_describe(step, " MPI_Comm_create of %d", members);
    MPI_Comm_group(step->comm, &everyone);
    MPI_Group_incl(everyone, members, order, &subset);
    MPI_Comm_create(step->comm, subset, &comm);
    MPI_Group_free(&subset);
    MPI_Group_free(&everyone);
    return comm;
}

static MPI_Comm grid_line(Step *step)
{
    MPI_Comm grid, line;
    int rows = random_between(&step->shared, 1, step->size), columns = step->size / rows;
    bool along_row = columns >= rows;
    step_describe(step, " MPI_Cart_sub of %dx%d", rows, columns);
    MPI_Cart_create(step->comm, 2, (int[]){rows, columns}, (int[]){true, false}, false, &grid);
    if (grid == MPI_COMM_NULL)
        return MPI_COMM_NULL;
    MPI_Cart_sub(grid, (int[]){!along_row, along_row}, &line);
    MPI_Comm_free(&grid);
    return line;
}

MPI_Comm random_communicator(Step *step)
{
    static MPI_Comm (*const constructors[])(Step *) = {duplicate, split, shuffled_subset, grid_line};
    MPI_Comm comm = PICK(&step->shared, constructors)(step);
    if (comm == MPI_COMM_NULL)
        MPI_Comm_dup(MPI_COMM_SELF, &comm);

    /* Through a buffer, this rank's place in the new communicator enters the digest. */
    int *place = step_buffer(step, (Layout){2, MPI_INT}, 1)->address;
    MPI_Comm_rank(comm, &place[0]);
    MPI_Comm_size(comm, &place[1]);
    return comm;
}
