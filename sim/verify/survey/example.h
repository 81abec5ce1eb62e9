/* Legal calls that no program made: an ensemble, built from a few numbers. */
#pragma once

#include "sim/verify/ensemble.h"
#include "sim/verify/survey/shape.h"
#include "sim/verify/survey/subject.h"

enum { MOST_CALLS_IN_FLIGHT = 8, MOST_EXAMPLE_MEMBERS = 4096 };

/* The size of the values, MPI_INT, in which examples count. */
enum { VALUE_BYTES = 4 };

/* The ways in which calls can differ from the plainest. Without a root, rank 0 stands in for it. */
typedef enum {
    TWIST_NONCOMMUTATIVE = 1 << 0,
    TWIST_IN_PLACE = 1 << 1,
    TWIST_VARIED = 1 << 2,         /* a v form, whose blocks hold from none to three times the count */
    TWIST_VECTOR_AT_ROOT = 1 << 3, /* one element of the root's datatype makes up a block */
    TWIST_VECTOR_ELSEWHERE = 1 << 4,
    TWIST_TRIPLES = 1 << 5, /* the datatype of the odd ranks holds three values */
    TWIST_SHARED_HOSTS = 1 << 6,
    TWIST_CYCLIC_HOSTS = 1 << 7,
    TWIST_NONBLOCKING = 1 << 8,
} Twist;

typedef struct {
    const Subject *subject;
    int root;
} ExampleEntry;

typedef struct {
    int size;
    int64_t count; /* of values in a block */
    unsigned twists;
    Shape shape;
    bool overtaking;
    int calls_before; /* nonblocking ones, which have completed */
    int calls;
    ExampleEntry entries[MOST_CALLS_IN_FLIGHT];
    const Location *places; /* may be NULL, and then the twists decide */
} Setting;

typedef struct {
    Setting setting;
    Ensemble ensemble;
    GPtrArray *memory; /* private */
} Example;

/* On failure, `*obstacle` is as for subject_plan(). */
Example *example_new(const Setting *setting, const char **obstacle, GError **error);
void example_free(Example *example);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Example, example_free)

/* Whether a call of this collective can have all these twists, and is changed by them. */
bool twists_apply(unsigned twists, CollectiveKind kind, int64_t count);

/* A new string: "2 ranks, root 0, 3 values a block, ...". */
char *setting_phrase(const Setting *setting);
