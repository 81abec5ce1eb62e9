/* Rank 0 adds up what the others send, in the order in which it comes, and logs each run. */
#include <mpi.h>
#include <stdio.h>

static int total;

static void collect(int senders)
{
    for (int i = 0; i < senders; i++) {
        int digit;
        MPI_Recv(&digit, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        total = 10 * total + digit;
    }
}

int main(int argc, char **argv)
{
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    total = rank;
    if (rank == 0) {
        char label[32] = "total";
        fgets(label, sizeof "label", stdin);
        collect(size - 1);
        printf("%s %d\n", label, total);
        FILE *log = fopen("runs.log", "a");
        fprintf(log, "%d\n", total);
        fclose(log);
    } else {
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    }
    MPI_Finalize();
}
