/* Communicators. */
#pragma once

#include "sim/coll/problem.h"
#include "sim/mpi/attribute.h"
#include "sim/mpi/group.h"

/* The part that all members share, as they live in one address space. */
typedef struct {
    CommId id;
    Group *group;
    GHashTable *meetings, *conferences; /* those under way, by collective ordinal */
    Location *locations;                /* of the members, from the first collective on */
    int hosts;
} CommShared;

/* One rank's view. A handle and each operation under way hold a reference. */
struct Comm {
    CommShared *shared;
    MPI_Comm handle;
    int member, size;
    uint32_t collectives; /* how many this rank has entered */
    uint32_t nonblocking_collectives;
    bool allows_overtaking;
    Errhandler *errhandler;
    Attributes attributes;
    struct Topology *topology; /* or NULL */
    char name[MPI_MAX_OBJECT_NAME];
};

/* Makes the running rank's MPI_COMM_WORLD. */
void comm_init(Call *call);

/* Takes over the reference to `shared`. The error handler is inherited from `parent`. */
Comm *comm_new(CommShared *shared, int member, const Comm *parent);

/* Gives the caller's reference to a new handle. NULL stays NULL. */
Comm *comm_publish(Call *call, Comm *comm);

/* Takes over the reference to `group`, and announces the communicator. */
CommShared *comm_shared_new(Call *call, Group *group, CommId parent);

Comm *comm_ref(Comm *comm);
void comm_unref(Comm *comm);

/* The collective behind every constructor. Returns the new communicator, which its handle owns; NULL for the
 * colour MPI_UNDEFINED. */
Comm *comm_split(Call *call, Comm *comm, int color, int key);

/* A collective too: a duplicate for mpistep's own use, without handle, attributes or hints. */
Comm *comm_duplicate(Call *call, Comm *comm);

/* A member's rank in MPI_COMM_WORLD; ANY_RANK for MPI_ANY_SOURCE and NULL_RANK for MPI_PROC_NULL. */
int comm_rank_of(const Comm *comm, int member);
