/* The search for a schedule that breaks a program: corners first, then the tree of decisions, with random
 * runs among its branches where it is too large to finish. */
#pragma once

#include "sim/divergence/divergence.h"
#include "sim/search/crew.h"
#include "sim/search/shrink.h"

/* Other surroundings, as options of `run`. */
typedef struct {
    char **words;
    char *phrase; /* completes "fails when ...": "host99 is first" */
    bool is_algorithm;
    bool is_tried; /* the search sets it */
} Setup;

void setup_free(Setup *setup);

/* A fault, with the smallest schedule that shows it. */
typedef struct {
    Symptom symptom;
    Essence essence;
    int64_t run; /* that first showed it, from 1 */
    bool is_overdue;
} Witness;

typedef struct {
    int64_t runs; /* all of them, but for those that shrink a fault */
    int64_t corner_runs, systematic_runs, random_runs;
    int64_t classes;     /* of equivalent schedules, that the systematic runs have reached */
    int64_t unconfirmed; /* failing runs that did not fail again */
    bool has_finished_tree, is_exhaustive;
    bool repeats; /* the program did the same twice under one schedule */
    unsigned gaps;
    int suppressed; /* findings, in the run that had most */
} SearchCoverage;

typedef struct {
    Crew crew;
    int64_t usual_eager_limit;
    bool fixes_algorithms, fixes_buffering, finds_all, is_narrowed;
    bool fails_on[SEVERITIES]; /* a divergence of this severity */
    Masks *masks;
    int64_t most_runs, deadline; /* a monotonic time */
    int64_t shrinking_time;
    uint64_t seed;
    int shard, shards; /* from 0 */

    /* A new array of Setup, given the default run. */
    GPtrArray *(*list_setups)(void *state, const Account *usual);
    void (*show_progress)(void *state, const SearchCoverage *coverage);
    void *state;
} Quest;

typedef struct {
    Account *usual; /* the default run; NULL if it did not end in time */
    SearchCoverage coverage;
    GPtrArray *witnesses, *setups;
    char **untried;        /* places whose alternatives were never tried */
    char **tried;          /* places of which some were */
    GHashTable *boughs;    /* see decision_tree_boughs() */
    int64_t overdue_after; /* microseconds */
    GError *error;         /* that ended the search early */
} Discoveries;

void search(const Quest *quest, Discoveries *discoveries);

void discoveries_clear(Discoveries *discoveries);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Discoveries, discoveries_clear)

/* The one that a plan uses, or NULL. */
Setup *discoveries_setup(const Discoveries *discoveries, const Plan *plan);
