/* The systematic search: a tree of decisions, of which each class of equivalent schedules is one leaf.
 *
 * A run's decisions, in the order in which they were made, are a path. Each rival of one of them starts a
 * branch: the path up to there is pinned, that choice is pinned to the rival, and the rest goes as it will.
 * Branches of one node differ in its outcome, so no class is visited twice. A rival that depends on later
 * decisions shows up in some run below the node, because deciding it does not keep those from being made. So
 * none is missed, and the branches may be tried in any order: the most unfamiliar comes first.
 *
 * Shards all run the trunk: the branches of the first few decisions. The boughs that leave it are dealt out.
 * One that shows only from within another bough is kept by whoever sees it, since nobody else may. So a bough
 * is searched whole by at least one shard, and perhaps by several. */
#pragma once

#include "sim/search/account.h"

typedef struct DecisionTree DecisionTree;
typedef struct Twig Twig;

/* `shard` counts from 0. */
DecisionTree *decision_tree_new(Temper temper, uint64_t seed, int shard, int shards);
void decision_tree_free(DecisionTree *tree);

/* The next branch to try, or NULL if none is known now. The first is the root. */
Twig *decision_tree_take(DecisionTree *tree);
void twig_free(Twig *twig);

/* New plans: all that a branch pins; and only where it departs from the runs that led to it. */
Plan *decision_tree_plan(const DecisionTree *tree, const Twig *twig);
Plan *decision_tree_departures(const DecisionTree *tree, const Twig *twig);

void decision_tree_grow(DecisionTree *tree, const Twig *twig, const Account *account);

typedef struct {
    int64_t classes; /* leaves that runs have reached */
    int64_t waiting; /* branches */
    double size;     /* a guess at the number of leaves, from the root's rivals */
    unsigned gaps;
} TreeState;

TreeState decision_tree_state(const DecisionTree *tree);

/* A site that has branches waiting, the less tried the likelier; or 0. */
SiteKey decision_tree_neglected_site(const DecisionTree *tree, uint64_t lot);

/* New, sorted lists of the places that have rivals, of which none has been tried, or some. */
char **decision_tree_untried_places(const DecisionTree *tree);
char **decision_tree_tried_places(const DecisionTree *tree);

/* A new reference: how many leaves have been reached in each bough, by a key that all shards agree on. A leaf
 * of the trunk counts as a bough. Empty unless there are several shards. */
GHashTable *decision_tree_boughs(const DecisionTree *tree);
