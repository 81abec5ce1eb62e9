/* A test program is a table of small cases, and its first argument picks the one that every rank runs. */
#pragma once

#include <mpi.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    void (*run)(void);
} Case;

#define CASE(name)  \
    {               \
#name, name \
    }

static int rank, size;

#define RUN_CASES(...)                                                                \
    int main(int argc, char **argv)                                                   \
    {                                                                                 \
        const Case cases[] = {__VA_ARGS__};                                           \
        MPI_Init(&argc, &argv);                                                       \
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);                                         \
        MPI_Comm_size(MPI_COMM_WORLD, &size);                                         \
        const Case *chosen = find_case(cases, sizeof cases / sizeof *cases, argv[1]); \
        chosen->run();                                                                \
        return MPI_Finalize();                                                        \
    }

static inline const Case *find_case(const Case *cases, size_t count, const char *name)
{
    for (size_t i = 0; name && i < count; i++)
        if (strcmp(cases[i].name, name) == 0)
            return &cases[i];
    fputs("no such case\n", stderr);
    MPI_Abort(MPI_COMM_WORLD, 2);
    return cases;
}
