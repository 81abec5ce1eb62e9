/* Rank 0 reads a number from standard input, appends it to a log, writes a result and deletes a file. With an
 * argument, the result says who was heard first. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

static int keep_books(int first)
{
    char number[16], line[16];
    FILE *log = fopen("log.txt", "a+"), *result = fopen("result.txt", "w");
    if (!log || !result || !fgets(number, sizeof number, stdin) || strcmp(number, "42\n") != 0)
        return 1;
    fputs(number, log);
    rewind(log);
    int lines = 0;
    while (fgets(line, sizeof line, log))
        lines++;
    fprintf(result, "first %d\n", first);
    return fclose(log) || fclose(result) || lines != 2 || remove("stale.txt");
}

int main(int argc, char **argv)
{
    int rank, heard[2];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank)
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    for (int i = 0; !rank && i < 2; i++)
        MPI_Recv(&heard[i], 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Finalize();
    return rank ? 0 : keep_books(argc > 1 ? heard[0] : 0);
}
