/* Gives globals to MPI, libc and a library, and checks that each rank has its own. Each of WINDOW, THREAD,
 * THREAD_LOCAL and LARGE adds something that needs a copy of the program for each rank. */
#include <assert.h>
#include <mpi.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LENGTH = 8 };

int outer(int amount); /* counter.c's */

static int rank, size, next, previous;
static int sent[LENGTH], received[LENGTH], initialised = 7, *pointer = &initialised;

static void use_as_buffers(void)
{
    MPI_Request requests[3];
    static int sum;
    for (int i = 0; i < LENGTH; i++)
        sent[i] = rank * LENGTH + i;
    *pointer += rank;
    MPI_Isend(sent, LENGTH, MPI_INT, next, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Iallreduce(pointer, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &requests[1]);
    MPI_Irecv(received, LENGTH, MPI_INT, previous, 0, MPI_COMM_WORLD, &requests[2]);
    MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < LENGTH; i++)
        assert(received[i] == previous * LENGTH + i && sent[i] == rank * LENGTH + i);
    assert(sum == 7 * size + size * (size - 1) / 2);
}

static void use_as_stream_buffer(void)
{
    static char buffer[256];
    FILE *file = tmpfile();
    setvbuf(file, buffer, _IOFBF, sizeof buffer);
    fprintf(file, "%d", rank);
    MPI_Barrier(MPI_COMM_WORLD);
    fflush(NULL);
    char text[16] = "";
    assert(pread(fileno(file), text, sizeof text - 1, 0) > 0 && atoi(text) == rank);
    fclose(file);
}

#if defined WINDOW
static void use_more(void)
{
    static int cell;
    MPI_Win window;
    MPI_Win_create(&cell, sizeof cell, sizeof cell, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, next, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    assert(cell == previous);
    MPI_Win_free(&window);
}
#elif defined THREAD
static pthread_barrier_t meeting;

static void *copy_rank(void *copy)
{
    pthread_barrier_wait(&meeting);
    *(int *)copy = rank;
    return NULL;
}

static void use_more(void)
{
    static int copy;
    pthread_t thread;
    pthread_barrier_init(&meeting, NULL, 2);
    pthread_create(&thread, NULL, copy_rank, &copy);
    pthread_barrier_wait(&meeting);
    MPI_Barrier(MPI_COMM_WORLD);
    pthread_join(thread, NULL);
    assert(copy == rank);
}
#elif defined THREAD_LOCAL || defined LARGE
#ifdef LARGE
static volatile int own[1 << 16];
#else
static _Thread_local volatile int own[1];
#endif

static void use_more(void)
{
    own[0] = rank;
    MPI_Barrier(MPI_COMM_WORLD);
    assert(own[0] == rank);
}
#else
/* The memory of this kind of window is not the program's own. */
static void use_more(void)
{
    static int *cell, fetched;
    MPI_Win window;
    MPI_Win_allocate(sizeof *cell, sizeof *cell, MPI_INFO_NULL, MPI_COMM_WORLD, &cell, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, next, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Get(&fetched, 1, MPI_INT, next, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    assert(*cell == previous && fetched == rank);
    MPI_Win_free(&window);
}
#endif

/* A fault: rank 1 changes a buffer that it is sending, and then waits while rank 0 receives. */
static void change_pending_send(void)
{
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank == 1) {
        MPI_Isend(sent, 1, MPI_INT, 0, 1, MPI_COMM_WORLD, &request);
        sent[0] = 99;
    } else if (rank == 0) {
        MPI_Recv(received, 1, MPI_INT, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        printf("rank 0 received %d, and has %d\n", received[0], sent[0]);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void tell_way(void)
{
    const uint64_t place = (uintptr_t)&rank;
    uint64_t lowest, highest;
    MPI_Reduce(&place, &lowest, 1, MPI_UINT64_T, MPI_MIN, 0, MPI_COMM_WORLD);
    MPI_Reduce(&place, &highest, 1, MPI_UINT64_T, MPI_MAX, 0, MPI_COMM_WORLD);
    if (rank == 0)
        printf("%d ranks with %s\n", size, lowest == highest ? "one image" : "copies");
}

int main(int argc, char **argv)
{
    int level;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    next = (rank + 1) % size;
    previous = (rank + size - 1) % size;
    outer(rank);
    use_as_buffers();
    use_as_stream_buffer();
    use_more();
    if (argc > 1)
        change_pending_send();
    tell_way();
    return MPI_Finalize();
}
