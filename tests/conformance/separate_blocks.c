/*
 * A v form whose displacements are the distances between allocations.
 * ranks: 3
 */
#include "expect.h"

#include <stdint.h>

static void gather_into_allocations(void)
{
    char *blocks[MAX_RANKS];
    int counts[MAX_RANKS], displacements[MAX_RANKS];
    for (int i = 0; i < MAX_RANKS; i++) {
        blocks[i] = malloc(counts[i] = 1);
        displacements[i] = (int)((intptr_t)blocks[i] - (intptr_t)blocks[0]);
    }
    MPI_Allgatherv(&(char){(char)rank}, 1, MPI_CHAR, blocks[0], counts, displacements, MPI_CHAR,
                   MPI_COMM_WORLD);
    for (int i = 0; i < MAX_RANKS; i++) {
        EXPECT(i >= ranks || *blocks[i] == i);
        free(blocks[i]);
    }
}

int main(void)
{
    return RUN_TESTS(gather_into_allocations);
}
