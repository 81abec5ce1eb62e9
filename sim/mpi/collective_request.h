/* Turns a collective call into a request that runs its schedule. */
#pragma once

#include "sim/coll/problem.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/side.h"

typedef struct Collective {
    CollectiveKind kind;
    Flow flow;
    bool varies; /* members' blocks need not be alike */
    bool has_root;
    int root; /* as the program gave it */
    Op *op;
    bool in_place;
    Side send, receive;
    bool only_meets;                   /* it is a conference's barrier, */
    const struct Collective *prepared; /* which may be on this one */
} Collective;

static inline bool is_root(const Comm *comm, int root)
{
    return comm_is_inter(comm) ? root == MPI_ROOT : root == comm->member;
}

/* Whether the rank has a part of its own to give to the root, or to get. */
static inline bool is_served_by_root(int root)
{
    return root != MPI_ROOT && root != MPI_PROC_NULL;
}

/* Between groups it stands for nothing, and is rejected like any other impossible address. */
static inline bool means_in_place(const Comm *comm, const void *address)
{
    return address == MPI_IN_PLACE && !comm_is_inter(comm);
}

/* Takes over the sides. If the call has been rejected, that is all it does; so a caller checks its arguments
 * and then comes here either way. */
void collective_issue(Call *call, Comm *comm, Collective *collective);

Request *barrier_request_new(Call *call, Comm *comm, const Collective *prepared, Sequel sequel);
