/* What the conformance programs share: expectations, and a driver that runs test cases in turn. */
#ifndef CONFORMANCE_EXPECT_H
#define CONFORMANCE_EXPECT_H

#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_RANKS = 8,
    LARGE = 5000,  /* so many ints are past the default eager limit */
    UNTOUCHED = -7 /* marks memory that MPI must leave alone */
};

/* MPICH is the reference for these programs. This excuses it where version 4.0 breaks the standard. */
#ifdef MPICH_NUMVERSION
#define UNDER_MPICH true
#else
#define UNDER_MPICH false
#endif

/* This rank in MPI_COMM_WORLD, and its neighbours on a ring. */
static int rank, ranks, next, previous;

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define INTS(...) ((const int[]){__VA_ARGS__})

#define HERE(expression) ((Site){__FILE__, __LINE__, expression})
#define EXPECT(condition) expect_equal(HERE(#condition), (bool)(condition), true)
#define EXPECT_EQ(actual, expected) expect_equal(HERE(#actual), (long long)(actual), (long long)(expected))
#define EXPECT_STRING(actual, expected) expect_string(HERE(#actual), actual, expected)
#define EXPECT_INTS(actual, ...) \
    expect_ints(HERE(#actual), actual, INTS(__VA_ARGS__), LENGTH(INTS(__VA_ARGS__)))
#define EXPECT_SEQUENCE(actual, count, first) expect_sequence(HERE(#actual), actual, count, first)
#define EXPECT_STATUS(status, source, tag, ints) expect_status(HERE(#status), &(status), source, tag, ints)

typedef struct {
    const char *file;
    int line;
    const char *expression;
} Site;

static inline _Noreturn void fail(Site site, const char *part, const char *actual, const char *expected)
{
    int initialized, finalized;
    fprintf(stderr, "%s:%d: rank %d: %s%s is %s, expected %s\n", site.file, site.line, rank, site.expression,
            part, actual, expected);
    MPI_Initialized(&initialized);
    MPI_Finalized(&finalized);
    if (initialized && !finalized)
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    exit(EXIT_FAILURE);
}

static inline void expect_part(Site site, const char *part, long long actual, long long expected)
{
    if (actual == expected)
        return;
    char actual_text[24], expected_text[24];
    snprintf(actual_text, sizeof actual_text, "%lld", actual);
    snprintf(expected_text, sizeof expected_text, "%lld", expected);
    fail(site, part, actual_text, expected_text);
}

static inline void expect_equal(Site site, long long actual, long long expected)
{
    expect_part(site, "", actual, expected);
}

static inline void expect_string(Site site, const char *actual, const char *expected)
{
    if (strcmp(actual, expected) != 0)
        fail(site, "", actual, expected);
}

static inline void expect_element(Site site, const int *actual, int index, int expected)
{
    if (actual[index] == expected)
        return;
    char subscript[16];
    snprintf(subscript, sizeof subscript, "[%d]", index);
    expect_part(site, subscript, actual[index], expected);
}

static inline void expect_ints(Site site, const int *actual, const int *expected, int count)
{
    for (int i = 0; i < count; i++)
        expect_element(site, actual, i, expected[i]);
}

static inline void expect_sequence(Site site, const int *actual, int count, int first)
{
    for (int i = 0; i < count; i++)
        expect_element(site, actual, i, first + i);
}

static inline void expect_status(Site site, const MPI_Status *status, int source, int tag, int ints)
{
    int count;
    MPI_Get_count(status, MPI_INT, &count);
    expect_part(site, ".MPI_SOURCE", status->MPI_SOURCE, source);
    expect_part(site, ".MPI_TAG", status->MPI_TAG, tag);
    expect_part(site, "'s count", count, ints);
}

static inline void fill_sequence(int *values, int count, int first)
{
    for (int i = 0; i < count; i++)
        values[i] = first + i;
}

static inline void fill_untouched(int *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = UNTOUCHED;
}

/* A committed type of `count` ints with a one-int gap after each. */
static inline MPI_Datatype every_other_int(int count)
{
    MPI_Datatype vector, padded;
    MPI_Type_vector(count, 1, 2, MPI_INT, &vector);
    MPI_Type_create_resized(vector, 0, 2 * count * (MPI_Aint)sizeof(int), &padded);
    MPI_Type_free(&vector);
    MPI_Type_commit(&padded);
    return padded;
}

typedef enum { BLOCKING, NONBLOCKING, PERSISTENT, FORMS } Form;

/* Under RUN_COLLECTIVE_TESTS each case runs once for each form of the calls, which COLLECTIVE picks. */
static Form collective_form;
static MPI_Request collective_request;

static inline void finish_collective(void)
{
    if (collective_form == PERSISTENT)
        MPI_Start(&collective_request);
    MPI_Wait(&collective_request, MPI_STATUS_IGNORE);
    if (collective_form == PERSISTENT)
        MPI_Request_free(&collective_request);
    EXPECT(collective_request == MPI_REQUEST_NULL);
}

#define COLLECTIVE(blocking, nonblocking, ...)                                                              \
    (collective_form == BLOCKING ? (void)blocking(__VA_ARGS__)                                              \
                                 : (collective_form == NONBLOCKING                                          \
                                        ? nonblocking(__VA_ARGS__, &collective_request)                     \
                                        : blocking##_init(__VA_ARGS__, MPI_INFO_NULL, &collective_request), \
                                    finish_collective()))

typedef void (*TestCase)(void);

#define CASES(...) ((const TestCase[]){__VA_ARGS__, NULL})
#define RUN_TESTS(...) run_tests(CASES(__VA_ARGS__), 1)
#define RUN_COLLECTIVE_TESTS(...) run_tests(CASES(__VA_ARGS__), FORMS)

static inline int run_tests(const TestCase *cases, int passes)
{
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    EXPECT(ranks <= MAX_RANKS);
    next = (rank + 1) % ranks;
    previous = (rank + ranks - 1) % ranks;
    for (int pass = 0; pass < passes; pass++) {
        collective_form = (Form)pass;
        for (const TestCase *test = cases; *test; test++) {
            (*test)();
            MPI_Barrier(MPI_COMM_WORLD); /* keeps wildcards from taking the next case's messages */
        }
    }
    return MPI_Finalize();
}

#endif
