/* Buffered and ready sends, which are legal or not by what the sender can know. */
#include "../cases.h"

enum { DATA, SIGNAL, INTS = 10 };

static int data[INTS];

static void tell(int to)
{
    MPI_Send(NULL, 0, MPI_INT, to, SIGNAL, MPI_COMM_WORLD);
}

static void hear(int from)
{
    MPI_Recv(NULL, 0, MPI_INT, from, SIGNAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

/* ---- The ways in which rank 0 may learn how far rank 1 has got ---- */

static void by_nothing(void)
{
}

static void by_message(void)
{
    if (rank == 1)
        tell(0);
    else if (rank == 0)
        hear(1);
}

static void by_relay(void)
{
    if (rank != 1)
        hear(rank == 2 ? 1 : 2);
    if (rank != 0)
        tell(rank == 1 ? 2 : 0);
}

static void by_barrier(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
}

static void by_ssend(void)
{
    if (rank == 0)
        MPI_Ssend(NULL, 0, MPI_INT, 1, SIGNAL, MPI_COMM_WORLD);
    else if (rank == 1)
        hear(0);
}

/* Long enough for anything to arrive, but it proves nothing. */
static void by_luck(void)
{
    for (const double start = MPI_Wtime(); rank == 0 && MPI_Wtime() < start + 1e-3;)
        continue;
}

/* ---- Buffered sends ---- */

static void send_twice(int room, void (*learn)(void))
{
    static char space[2 * (sizeof data + MPI_BSEND_OVERHEAD)];
    void *address;
    MPI_Buffer_attach(space, room);
    for (int round = 0; round < 2; round++) {
        if (rank == 0)
            MPI_Bsend(data, INTS, MPI_INT, 1, DATA, MPI_COMM_WORLD);
        else if (rank == 1)
            MPI_Recv(data, INTS, MPI_INT, 0, DATA, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        learn();
    }
    MPI_Buffer_detach(&address, &room);
}

enum { ROOM_FOR_ONE = sizeof data + MPI_BSEND_OVERHEAD };

static void bsend_without_overhead(void)
{
    send_twice(sizeof data, by_message);
}

static void bsend_with_room_for_both(void)
{
    send_twice(2 * ROOM_FOR_ONE, by_nothing);
}

/* ---- Ready sends ---- */

static void send_ready(void (*learn)(void))
{
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank == 1)
        MPI_Irecv(data, INTS, MPI_INT, 0, DATA, MPI_COMM_WORLD, &request);
    learn();
    if (rank == 0)
        MPI_Rsend(data, INTS, MPI_INT, 1, DATA, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void by_probe(void)
{
    if (rank == 1)
        tell(0);
    else if (rank == 0)
        MPI_Probe(1, SIGNAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void rsend_after_probe(void)
{
    send_ready(by_probe);
    if (rank == 0)
        hear(1);
}

#define BOTH(way)                      \
    static void bsend_##way(void)      \
    {                                  \
        send_twice(ROOM_FOR_ONE, way); \
    }                                  \
    static void rsend_##way(void)      \
    {                                  \
        send_ready(way);               \
    }
BOTH(by_nothing)
BOTH(by_luck)
BOTH(by_message)
BOTH(by_relay)
BOTH(by_barrier)
BOTH(by_ssend)

#define BOTH_CASES(way) CASE(bsend_##way), CASE(rsend_##way)
RUN_CASES(CASE(bsend_without_overhead), CASE(bsend_with_room_for_both), CASE(rsend_after_probe),
          BOTH_CASES(by_nothing), BOTH_CASES(by_luck), BOTH_CASES(by_message), BOTH_CASES(by_relay),
          BOTH_CASES(by_barrier), BOTH_CASES(by_ssend))
