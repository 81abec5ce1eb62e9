/* One schedule for a search to try: a general temper, and pins on single choices, which win over it. */
#pragma once

#include "sim/engine/chooser.h"

#include <glib.h>

/* A call stack as a number that is the same in every run. */
typedef uint64_t SiteKey;

typedef struct {
    int32_t rank;
    ChoiceKind kind;
    uint32_t ordinal;
    int32_t pick;
} Pin;

typedef enum { PREFER_NATURAL, PREFER_LATEST, PREFER_ANY } Preference;

/* How long a slow or patient rank stays away: far longer than a message takes. */
#define LONG_PAUSE MILLISECOND

/* Zero-initialised, it leaves all to nature. */
typedef struct {
    bool has_eager_limit;
    int64_t eager_limit;
    uint32_t affirmed; /* a bit for each yes-or-no ChoiceKind that is always answered with yes */
    Preference
        preference;   /* of wildcards and MPI_Waitany; any but the natural one waits for candidates first */
    SiteKey focus;    /* the one site that has the preference, or 0 for all */
    uint32_t denials; /* how often a test misses what is there before it sees it */
    bool has_slow_rank;
    int32_t slow_rank;

    /* Unless the seed is 0, ranks go at speeds drawn from it, which change at a few of the run's calls. */
    uint64_t seed;
    int64_t calls;
    uint32_t tossed; /* a bit for each yes-or-no ChoiceKind that a coin answers, site by site */

    bool is_canonical;    /* leaves out what another schedule of the same search covers */
    SimTime clock_jitter; /* unless 0, the program reads other times, up to this far apart; nothing else
                             changes */
} Temper;

typedef struct {
    Temper temper;
    GArray *pins;
    char **setup; /* further options of `run`, for another host order or algorithm; or NULL */
} Plan;

#define CHOICE_BIT(kind) (UINT32_C(1) << (kind))

Plan *plan_new(Temper temper, char **setup);
Plan *plan_copy(const Plan *plan);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

GBytes *plan_pack(const Plan *plan);
Plan *plan_unpack(const void *bytes, size_t size);

/* For tables of pins, by which choice they are about. */
guint pin_hash(const void *pin);
gboolean pin_equal(const void *left, const void *right);
GHashTable *plan_index_pins(const Plan *plan);

/* Whether a choice of this kind decides the order of events, rather than a yes or a no about one of them. */
static inline bool choice_orders(ChoiceKind kind)
{
    return choice_selects(kind) || kind == CHOICE_POLLING;
}

SiteKey site_key(const Event *site);

/* Hashes `value` into `seed`. */
uint64_t mix(uint64_t seed, uint64_t value);
