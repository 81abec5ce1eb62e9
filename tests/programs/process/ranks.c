/* What each rank has of its own, though all share one process. */
#include "../cases.h"

#include <getopt.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void random_numbers(void)
{
    srand(42);
    srand48(42);
    MPI_Barrier(MPI_COMM_WORLD);
    const int first = rand();
    MPI_Barrier(MPI_COMM_WORLD);
    printf("%d %d %.6f\n", first, rand(), drand48());
}

static void say_goodbye(void)
{
    MPI_Finalize();
    printf("goodbye from %d\n", rank);
}

static void exits(void)
{
    atexit(say_goodbye);
    exit(0);
}

static void input(void)
{
    char line[32];
    for (int turn = size - 1; turn >= 0; turn--) {
        if (turn == rank)
            printf("rank %d read %s", rank, fgets(line, sizeof line, stdin) ? line : "nothing\n");
        MPI_Barrier(MPI_COMM_WORLD);
    }
}

static void options(void)
{
    char *words[] = {"program", "-a", "-b", "x", NULL};
    for (int letter; (letter = getopt(4, words, "ab:")) != -1;) {
        MPI_Barrier(MPI_COMM_WORLD);
        printf("%c%s", letter, letter == 'b' ? optarg : " ");
    }
    puts("");
}

static void clocks(void)
{
    const time_t start = time(NULL);
    sleep(1000);
    const double before = MPI_Wtime();
    while (MPI_Wtime() - before < 5)
        continue;
    printf("%ld, and %ld s later\n", (long)start, (long)(time(NULL) - start));
}

static void child_process(void)
{
    int status = 0;
    if (fork() == 0)
        exit(7);
    wait(&status);
    printf("child gave %d\n", WEXITSTATUS(status));
}

static void hosts(void)
{
    char name[MPI_MAX_PROCESSOR_NAME];
    int length, neighbours;
    MPI_Comm host;
    MPI_Get_processor_name(name, &length);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &neighbours);
    MPI_Comm_free(&host);
    printf("rank %d is one of %d on %s\n", rank, neighbours, name);
}

static void chatter(void)
{
    for (long line = 0; line < 1000000; line++)
        printf("line %ld\n", line);
}

static void own_logs(void)
{
    if (rank == 1)
        fclose(stdout);
    if (rank == 2 && !freopen("log.2", "w", stdout))
        MPI_Abort(MPI_COMM_WORLD, 1);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank != 1)
        printf("rank %d\n", rank);
}

static void leaves_a_child(void)
{
    const pid_t child = fork();
    if (child == 0)
        pause();
    printf("%d\n", (int)child);
}

RUN_CASES(CASE(own_logs), CASE(leaves_a_child), CASE(random_numbers), CASE(exits), CASE(input), CASE(options),
          CASE(clocks), CASE(child_process), CASE(hosts), CASE(chatter))
