/* A window of a few integers on each rank, and short ways to use it. */
#pragma once

#include "../cases.h"

enum { SLOTS = 8 };

static int *table;
static MPI_Win window;

typedef int Allocator(MPI_Aint, int, MPI_Info, MPI_Comm, void *, MPI_Win *);

static inline void open_table(Allocator *allocate)
{
    allocate(SLOTS * sizeof(int), sizeof(int), MPI_INFO_NULL, MPI_COMM_WORLD, &table, &window);
    for (int i = 0; i < SLOTS; i++)
        table[i] = 0;
    MPI_Barrier(MPI_COMM_WORLD);
}

static inline int *table_of(int owner)
{
    MPI_Aint bytes;
    int unit, *base;
    MPI_Win_shared_query(window, owner, &bytes, &unit, &base);
    return base;
}

static inline MPI_Group only(int member)
{
    MPI_Group world, group;
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    MPI_Group_incl(world, 1, &member, &group);
    MPI_Group_free(&world);
    return group;
}

static inline MPI_Datatype every_other(void)
{
    MPI_Datatype type;
    MPI_Type_vector(SLOTS / 2, 1, 2, MPI_INT, &type);
    MPI_Type_commit(&type);
    return type;
}
