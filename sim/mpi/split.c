/* New communicators of some of the members, or in another order.
 *
 * Members leave their colours and keys in memory that they share, and pass a barrier. The first one out
 * sorts them for all, so a split costs P log P in total, not on each rank. */
#include "generated/implementations.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"
#include "sim/smpi/actors.h"

#include <stdlib.h>

typedef struct {
    int color;
    int side; /* 1 for the second group of a new intercommunicator */
    int key, place;
} Wish;

typedef struct {
    CommShared *shared; /* a reference for the member to take; NULL if it gets no communicator */
    int place;
} Seat;

typedef struct {
    Seat *seats; /* by old place, once they are worked out */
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
    if (left->side != right->side)
        return compare_ints(left->side, right->side);
    return left->key != right->key ? compare_ints(left->key, right->key)
                                   : compare_ints(left->place, right->place);
}

/* A colour that only one group of an intercommunicator has gives nothing. */
static CommShared *share_color(Call *call, const CommShared *parent, const Wish *wishes, int size,
                               bool is_inter)
{
    g_autofree int32_t *ranks = g_new(int32_t, size);
    int first_size = 0;
    for (int i = 0; i < size; i++) {
        ranks[i] = group_ranks(parent->group)[wishes[i].place];
        first_size += !wishes[i].side;
    }
    if (!is_inter)
        return comm_shared_new(call, group_new(ranks, size), parent->id);
    if (first_size == 0 || first_size == size)
        return NULL;
    return comm_shared_between(call, group_new(ranks, first_size),
                               group_new(ranks + first_size, size - first_size), parent->id);
}

static void seat_all(Call *call, const Comm *comm, Split *split, bool is_inter)
{
    Wish *wishes = split->wishes;
    qsort(wishes, (size_t)comm->places, sizeof *wishes, by_new_order);
    split->seats = g_new0(Seat, comm->places);
    for (int first = 0, end = 0; first < comm->places; first = end) {
        while (end < comm->places && wishes[end].color == wishes[first].color)
            end++;
        CommShared *shared = wishes[first].color == MPI_UNDEFINED
                                 ? NULL
                                 : share_color(call, comm->shared, wishes + first, end - first, is_inter);
        for (int i = 0; shared && first + i < end; i++)
            split->seats[wishes[first + i].place] = (Seat){i ? g_rc_box_acquire(shared) : shared, i};
    }
}

static Comm *regroup(Call *call, Comm *comm, int color, int key, bool is_inter)
{
    Split *split = conference_commons(call, comm, "split",
                                      sizeof *split + (size_t)comm->places * sizeof(Wish), clear_split);
    split->wishes[comm->place] = (Wish){color, is_inter && comm->place != comm->member, key, comm->place};
    conference_hold(call, comm);

    if (!split->seats)
        seat_all(call, comm, split, is_inter);
    const Seat seat = split->seats[comm->place];
    g_rc_box_release_full(split, clear_split);
    return seat.shared ? comm_publish(call, comm_new(seat.shared, seat.place, comm)) : NULL;
}

Comm *comm_split(Call *call, Comm *comm, int color, int key)
{
    return regroup(call, comm, color, key, comm_is_inter(comm));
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

void mpi_comm_split_type(Call *call, Comm *comm, int type, int key, Info *hints, MPI_Comm *result)
{
    if (type != MPI_COMM_TYPE_SHARED && type != MPI_UNDEFINED) {
        call_reject(call, MPI_ERR_ARG, "split_type is %d; it must be MPI_COMM_TYPE_SHARED or MPI_UNDEFINED",
                    type);
        return;
    }
    const int color = type == MPI_UNDEFINED ? type : actors_first_rank_on_host(call->process->rank);
    Comm *part = comm_split(call, comm, color, key);
    if (part)
        mpi_comm_set_info(call, part, hints);
    *result = handle_of(part);
}

/* An intracommunicator's members may pass disjoint groups, so there a group's first rank is its colour. */
void mpi_comm_create(Call *call, Comm *comm, Group *group, MPI_Comm *result)
{
    if (!arg_subgroup(call, comm, group))
        return;
    const int member = group_member_of(group, call->process->rank);
    const int color = member == MPI_UNDEFINED ? member : comm_is_inter(comm) ? 0 : group_ranks(group)[0];
    Comm *created = comm_split(call, comm, color, member);
    if (created && group_compare(group, comm_local_group(created)) != MPI_IDENT)
        call_reject(call, MPI_ERR_GROUP, "group is not the same on all of its members");
    else
        *result = handle_of(created);
}

void mpi_intercomm_merge(Call *call, Comm *comm, int high, MPI_Comm *result)
{
    if (arg_intercomm(call, "intercomm", comm) &&
        conference_agrees(call, comm, high ? "the high ranks" : "the low ranks"))
        *result = regroup(call, comm, 0, high != 0, false)->handle;
}
