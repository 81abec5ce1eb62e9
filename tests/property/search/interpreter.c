/* Plays a small program that its arguments spell out, a word for each rank, and prints all that the rank has
 * learnt. enumerate.lua says what the letters mean. Each is followed by a peer and a tag, "*" for any. */
#include <mpi.h>
#include <stdio.h>

enum { MOST_REQUESTS = 16 };

static MPI_Request requests[MOST_REQUESTS];
static int values[MOST_REQUESTS], count;

static int oldest(void)
{
    int index = 0;
    while (index < count && requests[index] == MPI_REQUEST_NULL)
        index++;
    return index;
}

static void wait_some(void)
{
    int taken, indices[MOST_REQUESTS];
    MPI_Waitsome(count, requests, &taken, indices, MPI_STATUSES_IGNORE);
    printf(" some");
    for (int i = 0; i < taken; i++)
        printf("%d", indices[i]);
}

static void complete(char letter)
{
    int flag = 0, index;
    if (oldest() == count)
        return;
    if (letter == 'A') {
        MPI_Waitany(count, requests, &index, MPI_STATUS_IGNORE);
        printf(" any%d", index);
    } else if (letter == 'M') {
        wait_some();
    } else if (letter == 'T') {
        MPI_Test(&requests[oldest()], &flag, MPI_STATUS_IGNORE);
        printf(" test%d", flag);
    } else {
        while (!flag)
            MPI_Test(&requests[oldest()], &flag, MPI_STATUS_IGNORE);
    }
}

static void probe(int peer, int tag)
{
    int flag;
    MPI_Status status;
    MPI_Iprobe(peer, tag, MPI_COMM_WORLD, &flag, &status);
    printf(" saw%d", flag ? status.MPI_SOURCE : -1);
}

static void perform(char letter, int peer, int tag, int value)
{
    if (letter == 'S') {
        MPI_Send(&value, 1, MPI_INT, peer, tag, MPI_COMM_WORLD);
    } else if (letter == 'Y') {
        MPI_Ssend(&value, 1, MPI_INT, peer, tag, MPI_COMM_WORLD);
    } else if (letter == 'R') {
        MPI_Recv(&value, 1, MPI_INT, peer, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        printf(" got%d", value);
    } else if (letter == 'J') {
        values[count] = value;
        MPI_Isend(&values[count], 1, MPI_INT, peer, tag, MPI_COMM_WORLD, &requests[count]);
    } else if (letter == 'I') {
        MPI_Irecv(&values[count], 1, MPI_INT, peer, tag, MPI_COMM_WORLD, &requests[count]);
    } else if (letter == 'P') {
        probe(peer, tag);
    } else if (letter == 'B') {
        MPI_Barrier(MPI_COMM_WORLD);
    } else if (letter == 'C') {
        MPI_Bcast(&value, 1, MPI_INT, 0, MPI_COMM_WORLD);
    } else {
        complete(letter);
    }
    count += letter == 'I' || letter == 'J';
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    printf("%d:", rank);
    int step = 1;
    for (const char *word = argv[1 + rank]; *word; word += 3, step++)
        perform(word[0], word[1] == '*' ? MPI_ANY_SOURCE : word[1] - '0',
                word[2] == '*' ? MPI_ANY_TAG : word[2] - '0', 100 * rank + step);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < count; i++)
        printf(" held%d", values[i]);
    puts("");
    MPI_Finalize();
}
