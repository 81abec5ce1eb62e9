/* Goes on in steps, each when a file of its name appears. With an argument it first fills that many MiB. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static char *ballast;

/* By the system call, since sleeping takes no real time. */
static void await(const char *file)
{
    while (access(file, F_OK) != 0)
        syscall(SYS_nanosleep, &(struct timespec){0, 5000000}, NULL);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    const size_t bytes = argc > 1 ? (size_t)atoi(argv[1]) << 20 : 1;
    if ((ballast = malloc(bytes)))
        memset(ballast, 1, bytes);
    puts("one");
    await("two");
    puts("two");
    await("three");
    fputs("three...", stderr);
    await("four");
    fputs(" four\n", stderr);
    await("end");
    return MPI_Finalize();
}
