/* New communicators. Each constructor is a split.
 *
 * Members leave their colours and keys in memory that they share, and pass a barrier. The first one out
 * sorts them for all, so a split costs P log P in total, not on each rank. */
#include "generated/implementations.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"
#include "sim/smpi/actors.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int color, key, member;
} Wish;

typedef struct {
    CommShared *shared; /* a reference for the member to take; NULL for MPI_UNDEFINED */
    int member;
} Seat;

typedef struct {
    Seat *seats; /* by old member, once they are worked out */
    Wish wishes[];
} Split;

static void clear_split(void *split)
{
    g_free(((Split *)split)->seats);
}

static int compare_ints(int left, int right)
{
    return (left > right) - (left < right);
}

static int by_new_order(const void *left_wish, const void *right_wish)
{
    const Wish *left = left_wish, *right = right_wish;
    if (left->color != right->color)
        return compare_ints(left->color, right->color);
    return left->key != right->key ? compare_ints(left->key, right->key)
                                   : compare_ints(left->member, right->member);
}

static void seat_color(Call *call, const Comm *comm, const Wish *wishes, int size, Seat *seats)
{
    g_autofree int32_t *ranks = g_new(int32_t, size);
    for (int i = 0; i < size; i++)
        ranks[i] = comm_rank_of(comm, wishes[i].member);
    Group *parent = comm->shared->group;
    const bool is_same =
        size == comm->size && memcmp(ranks, group_ranks(parent), (size_t)size * sizeof *ranks) == 0;
    CommShared *shared =
        comm_shared_new(call, is_same ? group_ref(parent) : group_new(ranks, size), comm->shared->id);
    for (int i = 0; i < size; i++)
        seats[wishes[i].member] = (Seat){i ? g_rc_box_acquire(shared) : shared, i};
}

static void seat_all(Call *call, const Comm *comm, Split *split)
{
    Wish *wishes = split->wishes;
    qsort(wishes, (size_t)comm->size, sizeof *wishes, by_new_order);
    split->seats = g_new0(Seat, comm->size);
    for (int first = 0, end = 0; first < comm->size; first = end) {
        while (end < comm->size && wishes[end].color == wishes[first].color)
            end++;
        if (wishes[first].color != MPI_UNDEFINED)
            seat_color(call, comm, wishes + first, end - first, split->seats);
    }
}

static Comm *split_privately(Call *call, Comm *comm, int color, int key)
{
    Split *split = conference_commons(call, comm, "split", sizeof *split + (size_t)comm->size * sizeof(Wish),
                                      clear_split);
    split->wishes[comm->member] = (Wish){color, key, comm->member};
    conference_hold(call, comm);

    if (!split->seats)
        seat_all(call, comm, split);
    const Seat seat = split->seats[comm->member];
    g_rc_box_release_full(split, clear_split);
    return seat.shared ? comm_new(seat.shared, seat.member, comm) : NULL;
}

Comm *comm_split(Call *call, Comm *comm, int color, int key)
{
    return comm_publish(call, split_privately(call, comm, color, key));
}

Comm *comm_duplicate(Call *call, Comm *comm)
{
    return split_privately(call, comm, 0, 0);
}

static MPI_Comm handle_of(const Comm *comm)
{
    return comm ? comm->handle : MPI_COMM_NULL;
}

void mpi_comm_split(Call *call, Comm *comm, int color, int key, MPI_Comm *result)
{
    if (color < 0 && color != MPI_UNDEFINED)
        call_reject(call, MPI_ERR_ARG, "color is %d; it must be MPI_UNDEFINED or not negative", color);
    else
        *result = handle_of(comm_split(call, comm, color, key));
}

void mpi_comm_split_type(Call *call, Comm *comm, int type, int key, G_GNUC_UNUSED Info *hints,
                         MPI_Comm *result)
{
    if (type != MPI_COMM_TYPE_SHARED && type != MPI_UNDEFINED) {
        call_reject(call, MPI_ERR_ARG, "split_type is %d; it must be MPI_COMM_TYPE_SHARED or MPI_UNDEFINED",
                    type);
        return;
    }
    const int color = type == MPI_UNDEFINED ? type : actors_first_rank_on_host(call->process->rank);
    *result = handle_of(comm_split(call, comm, color, key));
}

void mpi_comm_dup_with_info(Call *call, Comm *comm, Info *hints, MPI_Comm *result)
{
    Comm *copy = comm_split(call, comm, 0, 0);
    mpi_comm_set_info(call, copy, hints);
    if (comm->topology)
        copy->topology = g_rc_box_acquire(comm->topology);
    *result = attributes_copy(call, comm->handle, &comm->attributes, &copy->attributes) ? copy->handle
                                                                                        : MPI_COMM_NULL;
}

/* Hints are not inherited, as MPI-4.0 has it: a library that duplicates a communicator has asserted nothing.
 */
void mpi_comm_dup(Call *call, Comm *comm, MPI_Comm *result)
{
    mpi_comm_dup_with_info(call, comm, NULL, result);
}

static bool arg_subgroup(Call *call, const Comm *comm, const Group *group)
{
    for (int i = 0; i < group_size(group); i++)
        if (group_member_of(comm->shared->group, group_ranks(group)[i]) == MPI_UNDEFINED)
            return call_reject(call, MPI_ERR_GROUP,
                               "group holds rank %d of MPI_COMM_WORLD, which is not in comm",
                               group_ranks(group)[i]);
    return true;
}

/* Members may pass different groups if those are disjoint, so a group's first rank serves as its colour. */
void mpi_comm_create(Call *call, Comm *comm, Group *group, MPI_Comm *result)
{
    if (!arg_subgroup(call, comm, group))
        return;
    const int member = group_member_of(group, call->process->rank);
    Comm *created = comm_split(call, comm, member == MPI_UNDEFINED ? member : group_ranks(group)[0], member);
    if (created && group_compare(group, created->shared->group) != MPI_IDENT)
        call_reject(call, MPI_ERR_GROUP, "group is not the same on all of its members");
    else
        *result = handle_of(created);
}
