/* Folds ranks that are alike into one, so that a thousand take a few rows. */
#pragma once

#include "sim/base/rankset.h"

#include <stdint.h>

typedef struct {
    int first; /* it stands for the others */
    RankSet ranks;
} Fold;

/* Ranks of equal likeness are alike, but for these two. */
enum { LIKE_NO_OTHER = 0, LEFT_OUT = 1 };

/* Works another detail into a likeness, which may start as 0. */
uint64_t likeness_with(uint64_t likeness, uint64_t detail);

/* A new array of Fold, in the order of their first ranks. */
GArray *folds_of(const uint64_t *likenesses, int ranks);
