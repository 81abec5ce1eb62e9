/* Ranks that end, or use MPI, in the way that the argument names. */
#include <mpi.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int rank, value;

static void deadlock(void)
{
    MPI_Recv(&value, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void abort_job(void)
{
    MPI_Abort(MPI_COMM_WORLD, 7);
}

static void crash(void)
{
    int *volatile nowhere = NULL;
    *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
}

static void leave(void)
{
    exit(5);
}

static void be_killed(void)
{
    raise(SIGKILL);
}

/* The recorder's error handler must neither show, nor be lost. */
static void bad_rank(void)
{
    MPI_Errhandler fatal;
    MPI_Comm_get_errhandler(MPI_COMM_WORLD, &fatal);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, fatal == MPI_ERRORS_ARE_FATAL ? fatal : MPI_ERRORS_RETURN);
    MPI_Send(&value, 1, MPI_INT, 99, 0, MPI_COMM_WORLD);
}

static void window(void)
{
    MPI_Win win;
    MPI_Win_create(&value, sizeof value, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
}

static void *send_to_self(void *unused)
{
    MPI_Ssend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_SELF);
    return unused;
}

static void threads(void)
{
    pthread_t sender;
    pthread_create(&sender, NULL, send_to_self, NULL);
    MPI_Probe(0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    MPI_Recv(&value, 1, MPI_INT, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    pthread_join(sender, NULL);
}

static void child(void)
{
    if (fork() == 0)
        exit(3);
    wait(NULL);
}

static void many(void)
{
    for (int i = 0; i < 5000; i++)
        MPI_Send(&i, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
}

/* Only the fences order the receive before the send. */
static void ready_after_fence(void)
{
    MPI_Win win;
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Win_create(&value, sizeof value, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_fence(0, win);
    if (rank == 1) {
        MPI_Irecv(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD, &request);
        MPI_Put(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
    }
    MPI_Win_fence(0, win);
    if (rank == 0)
        MPI_Rsend(NULL, 0, MPI_INT, 1, 0, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Win_free(&win);
}

/* As in an interpreter's exit handler, none of the program's functions is on the stack. */
static void crash_without_place(void)
{
    typedef void Any(void);
    int key;
    pthread_t thread;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, (MPI_Comm_delete_attr_function *)(Any *)abort, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
    pthread_create(&thread, NULL, (void *(*)(void *))(Any *)MPI_Finalize, NULL);
    pthread_join(thread, NULL);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } FATES[] = {{"deadlock", deadlock}, {"abort", abort_job},         {"crash", crash},
                 {"exit", leave},        {"kill", be_killed},          {"error", bad_rank},
                 {"window", window},     {"threads", threads},         {"child", child},
                 {"many", many},         {"ready", ready_after_fence}, {"placeless", crash_without_place}};
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (size_t i = 0; i < sizeof FATES / sizeof *FATES; i++)
        if (strcmp(argv[1], FATES[i].name) == 0)
            FATES[i].run();
    return MPI_Finalize();
}
