/* Turns a collective call into a request that runs its schedule. */
#pragma once

#include "sim/coll/problem.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/side.h"

typedef struct {
    CollectiveKind kind;
    Flow flow;
    bool varies; /* members' blocks need not be alike */
    bool has_root;
    int root;
    Op *op;
    bool in_place;
    Side send, receive;
} Collective;

/* Takes over the sides. If the call has been rejected, that is all it does; so a caller checks its arguments
 * and then comes here either way. */
void collective_issue(Call *call, Comm *comm, Collective *collective);

Request *barrier_request_new(Call *call, Comm *comm, Sequel sequel);
