/* How two payloads, or two lines of output, differ: where first, by how much, and whether like clocks. */
#pragma once

#include "sim/compare/journal.h"
#include "sim/trace/record.h"

typedef enum { GOOD, BAD, RUNS } RunIndex;

/* How much a pair of differing values looks like the work of the two runs' clocks, from most to least. */
typedef enum {
    LIKE_SECONDS, /* each is a time or a duration that its run's clock could have given */
    LIKE_RATE,    /* their ratio is that of the clocks, or its inverse */
    LIKE_TICKS,   /* as seconds, in a unit down to nanoseconds */
    LIKE_NUMBERS,
    LIKE_NOTHING,
} ClockLikeness;

typedef struct {
    int64_t compared, differing; /* values */
    int64_t beyond_rounding;
    long double largest_error; /* relative */
    ClockLikeness likeness;    /* of the least like */

    /* Of payloads only. */
    int64_t first;      /* the first differing value, from 0 */
    const Scalar *type; /* its type */
    unsigned char values[RUNS][32];
    size_t kept;       /* bytes that both traces hold */
    bool is_cut;       /* the payloads go on beyond those */
    bool is_misshapen; /* their sizes or types differ */
} Contrast;

/* The two runs, and what a comparison of their values needs to know. */
typedef struct {
    Journal *journals[RUNS];
    GHashTable *host_pairs; /* "GOOD BAD", for the hosts of each rank */
} RunPair;

Contrast contrast_payloads(const RunPair *runs, const Act *good, const Act *bad);

/* Of lines that are not equal. Numbers are compared as numbers, and the names of a rank's two hosts count as
 * equal. */
Contrast contrast_texts(const RunPair *runs, const Act *good, const Act *bad);

static inline bool contrast_is_rounding(const Contrast *contrast)
{
    return contrast->differing && !contrast->beyond_rounding && !contrast->is_misshapen;
}

/* ---- For those two ---- */

typedef struct {
    long double values[RUNS];
    bool is_real;
    long double tolerance; /* relative: the most that rounding explains */
} NumberPair;

void contrast_add_numbers(Contrast *contrast, NumberPair numbers, const SimTime times[RUNS]);
void contrast_add_other(Contrast *contrast);
Contrast contrast_strings(const RunPair *runs, const TraceText texts[RUNS], const SimTime times[RUNS]);

/* For a real of this size: the last quarter of its digits. */
long double rounding_tolerance(size_t size);
