/* An intercommunicator between the even and the odd ranks. */
#ifndef CONFORMANCE_TWO_GROUPS_H
#define CONFORMANCE_TWO_GROUPS_H

#include "expect.h"

typedef struct {
    MPI_Comm comm;
    int member, size, peers;
} Groups;

/* Each is led by its last member, who alone has to know the other. */
static inline Groups join_evens_and_odds(void)
{
    Groups groups;
    MPI_Comm half;
    MPI_Comm_split(MPI_COMM_WORLD, rank % 2, 0, &half);
    MPI_Comm_size(half, &groups.size);
    const bool leads = rank >= ranks - 2;
    MPI_Intercomm_create(half, groups.size - 1, leads ? MPI_COMM_WORLD : MPI_COMM_NULL,
                         leads ? 2 * ranks - 3 - rank : -1, 9, &groups.comm);
    MPI_Comm_free(&half);
    MPI_Comm_rank(groups.comm, &groups.member);
    MPI_Comm_size(groups.comm, &groups.size);
    MPI_Comm_remote_size(groups.comm, &groups.peers);
    return groups;
}

#endif
