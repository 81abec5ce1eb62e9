/* The program of the sample recordings: two ranks, and one thing of each kind that a log holds. */
#include <mpi.h>
#include <stddef.h>

enum { DATA, NEVER };

static int free_copy(MPI_Comm comm, int key, void *copy, void *state)
{
    (void)comm, (void)key, (void)state;
    return MPI_Comm_free(copy);
}

static void send(MPI_Comm comm)
{
    const int numbers[] = {1, -1, 2, -1, 3};
    MPI_Datatype odd;
    MPI_Request requests[2];
    MPI_Type_vector(3, 1, 2, MPI_INT, &odd);
    MPI_Type_commit(&odd);
    MPI_Isend(numbers, 1, odd, 0, DATA, comm, &requests[0]);
    MPI_Isend(numbers, 1, MPI_INT, 0, DATA, comm, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Type_free(&odd);
}

static void receive(MPI_Comm comm)
{
    int numbers[3], flag, index;
    MPI_Request requests[2] = {MPI_REQUEST_NULL};
    for (int i = 0; i < 1000; i++)
        MPI_Iprobe(1, NEVER + i % 2, comm, &flag, MPI_STATUS_IGNORE);
    MPI_Recv(numbers, 3, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, MPI_STATUS_IGNORE);
    MPI_Irecv(numbers, 3, MPI_INT, 1, DATA, comm, &requests[1]);
    MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
    static MPI_Comm copy;
    int rank, key, ranks[2];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_dup(MPI_COMM_WORLD, &copy);
    MPI_Comm_set_name(copy, "copy");
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_copy, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, &copy);
    (rank ? send : receive)(copy);
    MPI_Gatherv(&rank, 1, MPI_INT, ranks, (int[]){1, 1}, (int[]){1, 0}, MPI_INT, 0, copy);
    return MPI_Finalize();
}
