/* Three ranks whose runs differ in chosen ways. The argument names the way; VARIANT in the environment, which
 * a trace does not record, picks a side. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD

static int rank, variant;

/* Rank 1 is first in variant 0, and rank 2 in variant 1. */
static void send_in_turn(double value)
{
    usleep(rank == 1 + variant ? 100 : 1000);
    MPI_Send(&value, 1, MPI_DOUBLE, 0, 7, WORLD);
}

static void share(double value)
{
    MPI_Bcast(&value, 1, MPI_DOUBLE, 0, WORLD);
    if (rank == 2)
        printf("result %.17g\n", value);
}

static void take_two(int probes)
{
    double values[2] = {0};
    for (int i = 0; i < 2 && rank == 0; i++) {
        MPI_Status status = {.MPI_SOURCE = MPI_ANY_SOURCE};
        if (probes)
            MPI_Probe(MPI_ANY_SOURCE, 7, WORLD, &status);
        MPI_Recv(&values[i], 1, MPI_DOUBLE, status.MPI_SOURCE, 7, WORLD, MPI_STATUS_IGNORE);
    }
    if (rank)
        send_in_turn(10 * rank);
    share(values[0] - values[1]);
}

static void wildcard(void)
{
    take_two(0);
}

static void probe(void)
{
    take_two(1);
}

/* Rank 0 takes a value from each of the others, and adds them to `sum` in the order of their arrival. */
static double gather(double sum)
{
    for (int i = 0; i < 2 && rank == 0; i++) {
        double value;
        MPI_Recv(&value, 1, MPI_DOUBLE, MPI_ANY_SOURCE, 7, WORLD, MPI_STATUS_IGNORE);
        sum += value;
    }
    if (rank)
        send_in_turn(rank == 1 ? 0.2 : 0.3);
    MPI_Barrier(WORLD);
    return sum;
}

static void swap(void)
{
    share(gather(0));
}

/* Only the second sum depends on the order, and that shows only after a barrier. */
static void sums(void)
{
    share(gather(0));
    share(gather(0.4));
}

/* After a harmless swap, rank 0 takes one value a step from each of the others. In variant 1 rank 1 is so
 * late that rank 2's second value gets into the first step, and rank `leader` is first there in variant 0. */
static void run_ahead(int leader)
{
    gather(0);
    if (rank)
        usleep(rank == 1 && variant ? 5000 : rank == leader ? 100 : 200);
    for (int step = 1; step <= 2; step++) {
        int values[2] = {step, step};
        if (rank) {
            MPI_Send(values, 1, MPI_INT, 0, 8, WORLD);
            usleep(1000 * rank);
            continue;
        }
        for (int i = 0; i < 2; i++)
            MPI_Recv(&values[i], 1, MPI_INT, MPI_ANY_SOURCE, 8, WORLD, MPI_STATUS_IGNORE);
        printf("step %d: %d\n", step, values[0] + values[1]);
    }
}

static void ahead(void)
{
    run_ahead(2);
}

static void tangle(void)
{
    run_ahead(1);
}

/* Adds in the order of completion, and answers in that order too. */
static void add_up(double sum)
{
    double values[2];
    MPI_Request requests[2];
    for (int i = 0; i < 2 && rank == 0; i++)
        MPI_Irecv(&values[i], 1, MPI_DOUBLE, i + 1, 7, WORLD, &requests[i]);
    for (int i = 0, index; i < 2 && rank == 0; i++) {
        MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
        MPI_Send(&index, 1, MPI_INT, index + 1, 8, WORLD);
        sum += values[index];
    }
    if (rank) {
        int answer;
        send_in_turn(rank == 1 ? 0.2 : 0.3);
        MPI_Recv(&answer, 1, MPI_INT, 0, 8, WORLD, MPI_STATUS_IGNORE);
    }
    share(sum);
}

static void order(void)
{
    add_up(0);
}

static void rounding(void)
{
    MPI_Wtime();
    add_up(0.4);
}

/* Ranks 1 and 2 both differ of their own accord, and rank 0 only passes it on. */
static void chain(void)
{
    struct {
        double mass;
        int charge;
    } atoms[2] = {{1.5, 1}, {4, 2 + variant}};
    if (rank)
        MPI_Send(atoms, 2, MPI_DOUBLE_INT, 0, 7, WORLD);
    for (int source = 2; source && rank == 0; source--)
        MPI_Recv(atoms, 2, MPI_DOUBLE_INT, source, 7, WORLD, MPI_STATUS_IGNORE);
    share(atoms[1].charge);
}

static void large(void)
{
    int values[2000] = {[1500] = variant};
    MPI_Bcast(values, 2000, MPI_INT, 0, WORLD);
}

static void clocks(void)
{
    struct timeval now;
    usleep(500 + 300 * variant * rank);
    gettimeofday(&now, NULL);
    double times[2] = {MPI_Wtime(), now.tv_usec};
    MPI_Allreduce(MPI_IN_PLACE, times, 2, MPI_DOUBLE, MPI_SUM, WORLD);
    if (rank == 0)
        printf("%g s, %g steps/us\n", times[0], 1e6 / times[1]);
}

/* Reads the clock, but what it prints comes from looking into a buffer too early. */
static void early(void)
{
    double values[2] = {1, 1};
    MPI_Request request;
    MPI_Wtime();
    if (rank) {
        send_in_turn(5);
        return;
    }
    MPI_Irecv(&values[0], 1, MPI_DOUBLE, 1, 7, WORLD, &request);
    MPI_Recv(&values[1], 1, MPI_DOUBLE, 2, 7, WORLD, MPI_STATUS_IGNORE);
    printf("%g\n", values[0]);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

/* A sum in two stages, whose groups differ as they would under another placement. */
static void groups(void)
{
    MPI_Comm group;
    double part = 0, value = 0.1 * (rank + 1), sum;
    MPI_Comm_split(WORLD, rank == 2 * variant, rank, &group);
    MPI_Reduce(&value, &part, 1, MPI_DOUBLE, MPI_SUM, 0, group);
    MPI_Allreduce(&part, &sum, 1, MPI_DOUBLE, MPI_SUM, WORLD);
    MPI_Comm_free(&group);
    share(sum);
}

static void calls(void)
{
    if (rank != 1 || !variant)
        MPI_Barrier(WORLD);
    share(1);
}

static void exchange(void)
{
    int value = 0;
    if (rank == 2)
        return;
    MPI_Send(&value, 1, MPI_INT, 1 - rank, 7, WORLD);
    MPI_Recv(&value, 1, MPI_INT, 1 - rank, 7, WORLD, MPI_STATUS_IGNORE);
}

static void output(void)
{
    printf("rank %d is %s\n", rank, rank == 1 && variant ? "sad" : "glad");
}

static void hosts(void)
{
    char name[MPI_MAX_PROCESSOR_NAME] = "", names[3][MPI_MAX_PROCESSOR_NAME];
    int length;
    MPI_Get_processor_name(name, &length);
    MPI_Gather(name, sizeof name, MPI_CHAR, names, sizeof name, MPI_CHAR, 0, WORLD);
    if (rank == 0)
        printf("on %s, %s and %s.\n", names[0], names[1], names[2]);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } WAYS[] = {{"wildcard", wildcard}, {"probe", probe},   {"order", order},   {"rounding", rounding},
                {"chain", chain},       {"large", large},   {"clocks", clocks}, {"calls", calls},
                {"exchange", exchange}, {"output", output}, {"hosts", hosts},   {"early", early},
                {"groups", groups},     {"swap", swap},     {"sums", sums},     {"ahead", ahead},
                {"tangle", tangle}};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    variant = getenv("VARIANT") && strcmp(getenv("VARIANT"), "1") == 0; // NOLINT(*NonNullParam*)
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++)
        if (strcmp(argv[1], WAYS[i].name) == 0)
            WAYS[i].run();
    MPI_Finalize();
    return strcmp(argv[1], "status") == 0 && rank == 1 ? 3 + variant : 0;
}
