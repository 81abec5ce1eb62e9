/* Ends as its first argument says, as a build's probes and tools do. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    const char *how = argc > 1 ? argv[1] : "";
    if (strcmp(how, "copy") == 0) {
        for (int byte; (byte = getchar()) != EOF;)
            putchar(byte);
        return 0;
    }
    if (strcmp(how, "name") == 0)
        return printf("%s %s\n", argv[0], getenv("GREETING")) < 0;
    if (strcmp(how, "crash") == 0)
        raise(SIGSEGV);
    MPI_Init(&argc, &argv);
    if (strcmp(how, "abort") == 0)
        MPI_Abort(MPI_COMM_WORLD, 9);
    if (strcmp(how, "unfinished") == 0)
        return 0;
    MPI_Finalize();
    exit(77);
}
