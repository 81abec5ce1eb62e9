/* Uses variables of libc, of which an ordinary executable has its own copies. */
#include <mpi.h>
#include <stdio.h>
#include <unistd.h>

#ifdef THREAD_LOCAL
_Thread_local
#endif
    int rank;

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    optind += 2 * rank;
    const int letter = getopt(argc, argv, "a:b:");
    MPI_Barrier(MPI_COMM_WORLD);
    fprintf(stdout, "rank %d: -%c %s, then word %d\n", rank, letter, optarg, optind);
#ifdef ENVIRONMENT
    extern char **environ;
    puts(environ[0]);
#endif
    MPI_Finalize();
    return 0;
}
