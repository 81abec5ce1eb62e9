/* Whether two runs' products differ in more than may differ anyway: the interleaving of ranks' lines, host
 * names, and whatever follows the clock. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

typedef struct Masks Masks;

/* `patterns` are the user's regular expressions, for text that is meant to vary; NULL for none. */
Masks *masks_new(char **patterns, GError **error);
void masks_free(Masks *masks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Masks, masks_free)

/* Masks from now on whatever differs between two runs of one schedule. */
void masks_learn(Masks *masks, const GArray *products, const GArray *again);

typedef enum { LIKENESS_SAME, LIKENESS_ROUNDING, LIKENESS_DIFFERENT } Likeness;

typedef struct {
    Likeness likeness;
    uint64_t signature; /* of where the worst difference is, whatever the values */
} Divergence;

Divergence divergence_between(const Masks *masks, const GArray *usual, const GArray *other);

/* A new finding that shows the differing lines and says how to allow them; NULL if there are none. It is an
 * error, or a warning for rounding. */
Finding *divergence_explain(const Masks *masks, const GArray *usual, const GArray *other);
