/* Communicators.
 *
 * An intercommunicator is one communicator, whose members are those of one group and then those of the other.
 * A `place` counts through all of them, as schedules and events do. The program counts within each group. */
#pragma once

#include "sim/mpi/assertions.h"
#include "sim/mpi/attribute.h"
#include "sim/mpi/group.h"

/* The part that all members share, as they live in one address space. */
typedef struct {
    CommId id;
    Group *group;                       /* of all members, by place */
    Group *sides[2];                    /* an intercommunicator's two groups; else NULL */
    GHashTable *meetings, *conferences; /* those under way, by collective ordinal */
    GHashTable *caucuses;               /* those that are still gathering, by group */
    struct Location *locations;         /* of the members, from the first collective on */
    int hosts;
} CommShared;

/* One rank's view. A handle and each operation under way hold a reference. */
struct Comm {
    CommShared *shared;
    MPI_Comm handle;
    int member, size;      /* within the rank's own group */
    int place, places;     /* within all */
    int first_peer, peers; /* the places that it can name: in an intercommunicator, the other group's */
    uint32_t collectives;  /* how many this rank has entered */
    uint32_t nonblocking_collectives;
    Assertions assertions;
    const struct Request *birth; /* MPI_Comm_idup's, until the program has completed it */
    Errhandler *errhandler;
    Attributes attributes;
    struct Topology *topology; /* or NULL */
    char name[MPI_MAX_OBJECT_NAME];
};

/* Makes the running rank's MPI_COMM_WORLD. */
void comm_init(Call *call);

/* Both take over the references to their groups, and announce the communicator. */
CommShared *comm_shared_new(Call *call, Group *group, CommId parent);
CommShared *comm_shared_between(Call *call, Group *first, Group *second, CommId parent);

/* For reports and traces. */
void comm_shared_name(const CommShared *shared, const char *name);

void comm_shared_unref(CommShared *shared);

/* Takes over the reference to `shared`. The error handler is inherited from `parent`. */
Comm *comm_new(CommShared *shared, int place, const Comm *parent);

/* Gives the caller's reference to a new handle. NULL stays NULL. */
Comm *comm_publish(Call *call, Comm *comm);

Comm *comm_ref(Comm *comm);
void comm_unref(Comm *comm);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comm, comm_unref)

/* A collective. Returns the new communicator, which its handle owns; NULL for the colour MPI_UNDEFINED. */
Comm *comm_split(Call *call, Comm *comm, int color, int key);

/* A collective too: a duplicate for mpistep's own use, without handle, attributes or hints. */
Comm *comm_duplicate(Call *call, Comm *comm);

/* The same at once, as part of the rank's next conference (conference.h). */
Comm *comm_twin(Call *call, Comm *comm);

static inline bool comm_is_inter(const Comm *comm)
{
    return comm->shared->sides[0] != NULL;
}

/* The one that holds the rank. */
Group *comm_local_group(const Comm *comm);

/* A peer's rank in MPI_COMM_WORLD; ANY_RANK for MPI_ANY_SOURCE and NULL_RANK for MPI_PROC_NULL. */
int comm_rank_of(const Comm *comm, int peer);

/* As in arguments.h. */
bool arg_intracomm(Call *call, const char *name, const Comm *comm);
bool arg_intercomm(Call *call, const char *name, const Comm *comm);
bool arg_subgroup(Call *call, const Comm *comm, const Group *group);
