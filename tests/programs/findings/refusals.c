/* A program that asks for what is not supported, and then does as its argument says. */
#include <mpi.h>
#include <pthread.h>
#include <string.h>

/* The standard lets any thread ask the first four questions. */
static void *enter_barrier(void *result)
{
    int is_main, level, has_begun, has_ended;
    MPI_Is_thread_main(&is_main);
    MPI_Query_thread(&level);
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    if (!is_main && level == MPI_THREAD_FUNNELED && has_begun && !has_ended)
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
