/* A program that asks for what is not supported, and then does as its argument says. */
#include <mpi.h>
#include <pthread.h>
#include <string.h>

static void *enter_barrier(void *result)
{
    MPI_Barrier(MPI_COMM_WORLD);
    return result;
}

int main(int argc, char **argv)
{
    int provided, index;
    pthread_t thread;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    if (strcmp(argv[1], "abort") == 0)
        MPI_Abort(MPI_COMM_WORLD, 1);
    if (strcmp(argv[1], "thread") == 0 && pthread_create(&thread, NULL, enter_barrier, NULL) == 0)
        pthread_join(thread, NULL);
    if (strcmp(argv[1], "tool") == 0)
        MPI_T_pvar_get_index("unexpected_messages", MPI_T_PVAR_CLASS_LEVEL, &index);
    MPI_Finalize();
    return strcmp(argv[1], "exit") == 0 || provided != MPI_THREAD_FUNNELED;
}
