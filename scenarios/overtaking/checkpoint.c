/*
 * Rank 1 streams its state in chunks to rank 0, which checks it against a checksum.
 * The communicator was tuned to allow overtaking, but the stream still relies on order.
 * Compile with -DFIXED for the mended program.
 */
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHUNKS = 4, CHUNK_WORDS = 256, WORDS = CHUNKS * CHUNK_WORDS };
enum { WRITER = 0, SOLVER = 1, CHECKSUM_TAG = 0, CHUNK_TAG = 1 };

static MPI_Comm create_io_comm(void)
{
    MPI_Comm comm;
    MPI_Info hints;
    MPI_Info_create(&hints);
    MPI_Info_set(hints, "mpi_assert_allow_overtaking", "true");
    MPI_Comm_dup_with_info(MPI_COMM_WORLD, hints, &comm);
    MPI_Info_free(&hints);
    MPI_Comm_set_name(comm, "io");
    return comm;
}

static int tag_of(int chunk)
{
#ifdef FIXED
    return CHUNK_TAG + chunk;
#else
    (void)chunk;
    return CHUNK_TAG; /* the bug: only their order tells the chunks apart */
#endif
}

static unsigned checksum(const unsigned *state)
{
    unsigned sum = 0;
    for (int i = 0; i < WORDS; i++)
        sum = 31 * sum + state[i];
    return sum;
}

static void send_state(MPI_Comm io)
{
    unsigned state[WORDS];
    MPI_Request sends[CHUNKS];
    for (unsigned i = 0; i < WORDS; i++)
        state[i] = i * i % 1009;
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        MPI_Isend(&state[chunk * CHUNK_WORDS], CHUNK_WORDS, MPI_UNSIGNED, WRITER, tag_of(chunk), io,
                  &sends[chunk]);
    unsigned sum = checksum(state);
    MPI_Send(&sum, 1, MPI_UNSIGNED, WRITER, CHECKSUM_TAG, io);
    MPI_Waitall(CHUNKS, sends, MPI_STATUSES_IGNORE);
}

static bool receive_state(MPI_Comm io)
{
    unsigned state[WORDS], sum;
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        MPI_Recv(&state[chunk * CHUNK_WORDS], CHUNK_WORDS, MPI_UNSIGNED, SOLVER, tag_of(chunk), io,
                 MPI_STATUS_IGNORE);
    MPI_Recv(&sum, 1, MPI_UNSIGNED, SOLVER, CHECKSUM_TAG, io, MPI_STATUS_IGNORE);
    bool intact = checksum(state) == sum;
    printf("checkpoint %s\n", intact ? "intact" : "damaged");
    return intact;
}

int main(int argc, char **argv)
{
    int rank;
    bool intact = true;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm io = create_io_comm();
    if (rank == SOLVER)
        send_state(io);
    else if (rank == WRITER)
        intact = receive_state(io);
    MPI_Comm_free(&io);
    MPI_Finalize();
    return intact ? EXIT_SUCCESS : EXIT_FAILURE;
}
