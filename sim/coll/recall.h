/* Rebuilds from a run's events the very Problem that a member planned its schedule for. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/coll/problem.h"

typedef struct Recall Recall;

/* The catalog must see each event first. */
Recall *recall_new(const Catalog *catalog);
void recall_free(Recall *recall);

void recall_observe(Recall *recall, const Event *event);

/* For an EVENT_COLLECTIVE; NULL if that is damaged, or has no choice of algorithms. Release it before the
 * Recall.
 */
Problem *recall_problem(Recall *recall, const Event *event);
void recall_release(Problem *problem);
