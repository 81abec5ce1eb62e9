/* Groups: ordered sets of ranks. They never change, so ranks share them. */
#pragma once

#include "sim/mpi/arguments.h"

/* Copies the ranks. */
Group *group_new(const int32_t *ranks, int size);
Group *group_ref(Group *group);
void group_unref(Group *group);

int group_size(const Group *group);
const int32_t *group_ranks(const Group *group);

/* A rank's position in the group, or MPI_UNDEFINED. */
int group_member_of(Group *group, int rank);

/* MPI_IDENT, MPI_SIMILAR or MPI_UNEQUAL. */
int group_compare(Group *left, Group *right);

/* A new handle, which takes over the caller's reference. */
MPI_Group group_handle(Call *call, Group *group);

/* Checks that `members[index]` is a position in the group. */
bool arg_group_member(Call *call, const char *name, const int *members, int index, const Group *group);
