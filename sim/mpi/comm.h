/* Communicators. */
#pragma once

#include "sim/coll/problem.h"
#include "sim/mpi/attribute.h"
#include "sim/mpi/group.h"

/* The part that all members share, as they live in one address space. */
typedef struct {
    CommId id;
    Group *group;
    GHashTable *meetings, *splits; /* those under way, by collective ordinal */
    Location *locations;           /* of the members, from the first collective on */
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

/* Takes over the reference to `shared`, and makes a handle. The error handler is inherited from `parent`. */
Comm *comm_new(Call *call, CommShared *shared, int member, const Comm *parent);

/* Takes over the reference to `group`, and announces the communicator. */
CommShared *comm_shared_new(Call *call, Group *group, CommId parent);

Comm *comm_ref(Comm *comm);
void comm_unref(Comm *comm);

/* The collective behind every constructor. Returns the new communicator, which its handle owns; NULL for the
 * colour MPI_UNDEFINED. */
Comm *comm_split(Call *call, Comm *comm, int color, int key);

/* Before a split whose arguments must be alike on all members: `terms` puts them in words. */
bool comm_split_agrees(Call *call, Comm *comm, const char *terms);

/* Before a split: a new reference to a g_rc_box, zeroed at first, that all members get. They fill it before
 * the split and read it afterwards. Release it with `clear`, which may be NULL. */
void *comm_split_commons(Comm *comm, size_t bytes, GDestroyNotify clear);

/* A member's rank in MPI_COMM_WORLD; ANY_RANK for MPI_ANY_SOURCE and NULL_RANK for MPI_PROC_NULL. */
int comm_rank_of(const Comm *comm, int member);
