/* One member's view of a collective call: all that its schedule may depend on.
 *
 * A Problem owns nothing, and a field left zero means the plain case. */
#pragma once

#include "sim/coll/neighbours.h"
#include "sim/event/event.h"

/* Each covers its v, w, block, nonblocking and persistent forms. */
typedef enum {
    COLL_BARRIER,
    COLL_BCAST,
    COLL_GATHER,
    COLL_SCATTER,
    COLL_ALLGATHER,
    COLL_ALLTOALL,
    COLL_REDUCE,
    COLL_ALLREDUCE,
    COLL_REDUCE_SCATTER,
    COLL_SCAN,
    COLL_EXSCAN,
    COLL_NEIGHBOR_ALLGATHER,
    COLL_NEIGHBOR_ALLTOALL,
    COLL_KINDS
} CollectiveKind;

/* "bcast", "neighbor_alltoall" and so on; NULL-terminated. */
extern const char *const COLLECTIVE_NAMES[COLL_KINDS + 1];

/* COLL_KINDS for any other call. Among those are the constructors of communicators, whose barrier is always
 * the standard one. */
CollectiveKind collective_of_call(CallId call);

static inline bool collective_has_root(CollectiveKind kind)
{
    return kind == COLL_BCAST || kind == COLL_GATHER || kind == COLL_SCATTER || kind == COLL_REDUCE;
}

static inline bool collective_reduces(CollectiveKind kind)
{
    return kind >= COLL_REDUCE && kind <= COLL_EXSCAN;
}

static inline bool collective_has_neighbours(CollectiveKind kind)
{
    return kind == COLL_NEIGHBOR_ALLGATHER || kind == COLL_NEIGHBOR_ALLTOALL;
}

typedef struct {
    Area area;
    int64_t offset, length;
} Region;

/* How an area divides into blocks: one for each member or neighbour, or just one. */
typedef struct {
    int count;        /* 0 where the member has no such area */
    int64_t bytes;    /* of each, if they are alike */
    int64_t *offsets; /* else count + 1 of these */
    int64_t element;  /* the size of this member's own datatype; with several, of the first block's */
} Blocks;

/* Members with the same number share that host or switch. */
typedef struct Location {
    int32_t host, edge_switch;
} Location;

typedef struct {
    int64_t segment; /* bytes; 0 leaves messages whole */
    int32_t radix;   /* of a tree, or the number of chains */
    int32_t window;  /* peers served at a time; 0 leaves it to the algorithm */
} Parameters;

/* A broadcast's root has only an input, and the others only an output. In place, the areas are as they would
 * be otherwise, but that the root of a scatter has no output. Member 0 has none in an exscan. */
typedef struct {
    CollectiveKind kind;
    int member, size;
    int second_group;     /* as in CommEvent; the blocks are then those that the program names */
    int root;             /* 0 where there is none; NULL_RANK for MPI_PROC_NULL */
    int hosts;            /* how many `places` names; 0 without them */
    Blocks input, output; /* a reduction's element is input.element, and no step may split it */
    bool varies;          /* a v or w form: the member knows only its own blocks */
    bool in_place;
    bool commutes; /* true too where nothing is reduced */
    bool has_user_op;
    bool is_nonblocking;
    bool may_overtake;           /* the communicator has mpi_assert_allow_overtaking */
    uint32_t ordinal;            /* from 1, among the collectives on the communicator */
    uint32_t nonblocking_before; /* how many of the earlier ones were nonblocking */
    const Location *places;      /* by member; NULL puts each on a host of its own, all on one switch */
    const Neighbours *neighbours;
    Parameters parameters;
} Problem;

/* All but the groups, the areas, the places and the neighbours. */
Problem problem_outline(const CollectiveEvent *entry, int size);

/* A new array: where the members are, given that for all ranks. Hosts and switches are numbered from 0, as
 * they first appear among the members. */
Location *locations_of_members(const Location *by_rank, const int32_t *ranks, int size, int *hosts);

/* Blocks from `first` up to but not including `end`; one block; all of them. An absent area is empty. */
Region problem_blocks(const Problem *problem, Area area, int first, int end);
Region problem_block(const Problem *problem, Area area, int index);
Region problem_area(const Problem *problem, Area area);

/* The blocks that a region touches. */
Stretch problem_stretch(const Problem *problem, Region region);

Location problem_place(const Problem *problem, int member);

static inline Region region_part(Region region, int64_t offset, int64_t length)
{
    return (Region){region.area, region.offset + offset, length};
}

/* The member `distance` places on, or back if that is negative, round the ring of all members. */
static inline int problem_neighbour(const Problem *problem, int member, int distance)
{
    return (member + distance + problem->size) % problem->size;
}
