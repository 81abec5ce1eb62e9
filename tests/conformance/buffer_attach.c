/*
 * Buffered sends are local, fit the space the standard promises, and give that space back.
 * ranks: 1 2 3
 */
#include "expect.h"

static int values[LARGE];
static void *space;
static int space_size;

static void attach_room_for(int messages)
{
    int packed;
    MPI_Pack_size(LARGE, MPI_INT, MPI_COMM_WORLD, &packed);
    space_size = messages * (packed + MPI_BSEND_OVERHEAD);
    space = malloc(space_size);
    MPI_Buffer_attach(space, space_size);
}

static void detach(void)
{
    void *address;
    int size;
    MPI_Buffer_detach(&address, &size);
    EXPECT(address == space);
    EXPECT_EQ(size, space_size);
    memset(space, 0xff, space_size); /* spoils any message that is still there */
    free(space);
}

static void send_buffered(int tag)
{
    fill_sequence(values, LARGE, 10 * rank + tag);
    MPI_Bsend(values, LARGE, MPI_INT, next, tag, MPI_COMM_WORLD);
}

static void expect_message(int tag)
{
    MPI_Recv(values, LARGE, MPI_INT, previous, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    EXPECT_SEQUENCE(values, LARGE, 10 * previous + tag);
}

static void sends_complete_before_any_receive(void)
{
    MPI_Request request;
    attach_room_for(3);
    send_buffered(0);
    send_buffered(1);
    fill_sequence(values, LARGE, 10 * rank + 2);
    MPI_Ibsend(values, LARGE, MPI_INT, next, 2, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int tag = 2; tag >= 0; tag--)
        expect_message(tag);
    detach();
}

static void delivered_messages_free_their_space(void)
{
    attach_room_for(1);
    for (int tag = 0; tag < 4; tag++) {
        send_buffered(tag);
        expect_message(tag);
        MPI_Barrier(MPI_COMM_WORLD);
    }
    detach();
}

static void detach_waits_for_delivery(void)
{
    static int incoming[LARGE];
    MPI_Request receive;
    attach_room_for(1);
    send_buffered(0);
    MPI_Irecv(incoming, LARGE, MPI_INT, previous, 0, MPI_COMM_WORLD, &receive);
    detach();
    MPI_Wait(&receive, MPI_STATUS_IGNORE);
    EXPECT_SEQUENCE(incoming, LARGE, 10 * previous);
}

int main(void)
{
    return RUN_TESTS(sends_complete_before_any_receive, delivered_messages_free_their_space,
                     detach_waits_for_delivery);
}
