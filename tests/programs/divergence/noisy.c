/* Adds up one number from each rank, as they come, amid all that may vary from run to run.
 *
 * With "count", "real", "file" or "binary", something then depends on who came first. "impatient" is "count"
 * with a timeout. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
    double seconds;
    int rank;
} Timing;

typedef struct {
    int total, first;
    double real_total;
} Sums;

static Sums collect(int size)
{
    Sums sums = {0};
    double last_report = MPI_Wtime();
    for (int i = 1; i < size; i++) {
        int value;
        MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        sums.total += value;
        sums.real_total += value / 10.0;
        sums.first = sums.first ? sums.first : value;
        if (MPI_Wtime() - last_report > 0.01) {
            printf("still waiting, %d%% done\r", 100 * i / size);
            last_report = MPI_Wtime();
        }
    }
    return sums;
}

static void write_files(const char *mode, Sums sums, double seconds)
{
    char name[64];
    const time_t now = time(NULL);
    strftime(name, sizeof name, "result-%b%d-%H%M%S.txt", gmtime(&now));
    FILE *file = fopen(name, "w");
    fprintf(file, "%s", asctime(gmtime(&now)));
    for (int value = 1; value <= 3; value++)
        fprintf(file, "value %d\n", strcmp(mode, "file") == 0 ? (sums.first + value) % 3 : value);
    fclose(file);

    const double record[] = {seconds, strcmp(mode, "binary") == 0 ? sums.first : sums.total};
    file = fopen("state.bin", "wb");
    fwrite(record, sizeof record, 1, file);
    fclose(file);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    const char *mode = argc > 1 ? argv[1] : "";
    int rank, size, length;
    char host[MPI_MAX_PROCESSOR_NAME];
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Get_processor_name(host, &length);
    printf("rank %d is on %s\n", rank, host);

    const double start = MPI_Wtime();
    Sums sums = {0};
    if (rank == 0)
        sums = collect(size);
    else
        MPI_Ssend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    Timing own = {MPI_Wtime() - start, rank}, slowest;
    FILE *log = fopen("ranks.log", "a");
    fprintf(log, "[%g] rank %d is done on %s\n", own.seconds, rank, host);
    fclose(log);

    if (strcmp(mode, "impatient") == 0 && own.seconds > 0.5)
        MPI_Abort(MPI_COMM_WORLD, 1);
    MPI_Reduce(&own, &slowest, 1, MPI_DOUBLE_INT, MPI_MAXLOC, 0, MPI_COMM_WORLD);
    if (rank == 0) {
        const int miscounts = strcmp(mode, "count") == 0 || strcmp(mode, "impatient") == 0;
        printf("slowest: rank %d, %.0f messages/s\n", slowest.rank, size / slowest.seconds);
        printf("total %d after %.6f s\n", sums.total + (miscounts && sums.first == 3), own.seconds);
        if (strcmp(mode, "real") == 0)
            printf("real total %.17g\n", sums.real_total);
        write_files(mode, sums, own.seconds);
    }
    return MPI_Finalize();
}
