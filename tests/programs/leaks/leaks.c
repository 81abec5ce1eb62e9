/* Requests and objects that are left behind, each beside its nearest legal neighbour. */
#include "../cases.h"

static int mine, theirs[2];

/* ---- Requests ---- */

static void overwritten(void)
{
    MPI_Request request;
    MPI_Isend(&mine, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Irecv(theirs, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void copied_before_it_is_overwritten(void)
{
    MPI_Request request, copies[2];
    MPI_Isend(&mine, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    copies[0] = request;
    MPI_Irecv(theirs, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    copies[1] = request;
    MPI_Waitall(2, copies, MPI_STATUSES_IGNORE);
}

static void free_a_receive(int cancels)
{
    MPI_Request request;
    MPI_Irecv(theirs, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    if (cancels)
        MPI_Cancel(&request);
    MPI_Request_free(&request);
}

static void freed_receive_without_message(void)
{
    free_a_receive(0);
}

static void freed_receive_with_message(void)
{
    free_a_receive(0);
    MPI_Send(&mine, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
}

static void freed_receive_cancelled(void)
{
    free_a_receive(1);
}

static void exchange_persistently(int starts, int waits)
{
    MPI_Request requests[2];
    MPI_Send_init(&mine, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Recv_init(theirs, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[1]);
    for (int round = 0; round < starts; round++) {
        MPI_Startall(2, requests);
        if (round < waits)
            MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    }
}

static void persistent_left_active(void)
{
    exchange_persistently(2, 1);
}

static void persistent_started_twice(void)
{
    exchange_persistently(2, 0);
}

static void persistent_left_inactive(void)
{
    exchange_persistently(2, 2);
}

/* ---- Objects ---- */

static MPI_Datatype new_pair(void)
{
    MPI_Datatype pair;
    MPI_Type_contiguous(2, MPI_INT, &pair);
    return pair;
}

static void keep_left(void *in, void *inout, int *count, MPI_Datatype *type)
{
    (void)in, (void)inout, (void)count, (void)type;
}

static void make_objects(int frees)
{
    MPI_Comm comm;
    MPI_Group group;
    MPI_Op op;
    MPI_Datatype pair = new_pair();
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_group(comm, &group);
    MPI_Op_create(keep_left, 0, &op);
    if (!frees)
        return;
    MPI_Type_free(&pair);
    MPI_Comm_free(&comm);
    MPI_Group_free(&group);
    MPI_Op_free(&op);
}

static void objects_left(void)
{
    for (int step = 0; step < 3; step++)
        make_objects(0);
}

static void objects_freed(void)
{
    make_objects(1);
}

static void vendor_setup(void)
{
    new_pair();
}

static void one_line_from_two_callers(void)
{
    vendor_setup();
    new_pair();
}

static int free_private_copy(MPI_Comm comm, int key, void *copy, void *state)
{
    (void)comm, (void)key, (void)state;
    return MPI_Comm_free(copy);
}

static void freed_by_a_callback(void)
{
    static MPI_Comm copies[2];
    const MPI_Comm holders[] = {MPI_COMM_SELF, MPI_COMM_WORLD};
    int key;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_private_copy, &key, NULL);
    for (int i = 0; i < 2; i++) {
        MPI_Comm_dup(MPI_COMM_WORLD, &copies[i]);
        MPI_Comm_set_attr(holders[i], key, &copies[i]);
    }
}

static void predefined_objects(void)
{
    MPI_Datatype real, sized;
    MPI_Comm none;
    MPI_Group empty;
    MPI_Type_create_f90_real(6, MPI_UNDEFINED, &real);
    MPI_Type_match_size(MPI_TYPECLASS_INTEGER, 4, &sized);
    MPI_Comm_split(MPI_COMM_WORLD, MPI_UNDEFINED, 0, &none);
    MPI_Group_union(MPI_GROUP_EMPTY, MPI_GROUP_EMPTY, &empty);
}

RUN_CASES(CASE(overwritten), CASE(copied_before_it_is_overwritten), CASE(freed_receive_without_message),
          CASE(freed_receive_with_message), CASE(freed_receive_cancelled), CASE(persistent_left_active),
          CASE(persistent_started_twice), CASE(persistent_left_inactive), CASE(objects_left),
          CASE(objects_freed), CASE(one_line_from_two_callers), CASE(freed_by_a_callback),
          CASE(predefined_objects))
