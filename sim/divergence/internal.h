/* Two runs' products, pair by pair, and the differences between them. */
#pragma once

#include "sim/divergence/masks.h"
#include "sim/divergence/slots.h"

enum { USUAL, OTHER, SIDES };

/* The same output or file in both runs. */
typedef struct {
    const Masks *masks;
    const Hosts *hosts[SIDES];
    const Product *products[SIDES]; /* one may be NULL */
    uint64_t subject;               /* for its masks; files whose names differ only in slots share it */
} Pair;

/* Counts the worst differences, and keeps the first few. */
typedef struct {
    Divergence divergence;
    int64_t count;
    GPtrArray *samples; /* of Sample; NULL if none are wanted */
} Differences;

typedef struct {
    char *sources[SIDES]; /* "rank 3", or a file's name */
    bool is_file;
    char *places[SIDES]; /* within it: "line 3"; or NULL */
    char *texts[SIDES];
} Sample;

/* Counts one, whose `spot` tells it from other faults. Returns a sample to fill in, if one is wanted. */
Sample *differences_add(Differences *differences, const Pair *pair, Likeness likeness, uint64_t spot);

/* What is done with two products of one kind and form, which are not identical. */
typedef struct {
    void (*learn)(Masks *masks, const Pair *pair);
    void (*compare)(Differences *differences, const Pair *pair);
} Form;

extern const Form TEXT_FORM, BINARY_FORM, DIGEST_FORM;

void differences_find(Differences *differences, const Masks *masks, const GArray *usual, const GArray *other);
