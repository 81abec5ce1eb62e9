/* The parts of one search, joined into the report that `explore` would give. The result does not depend on
 * the order in which the parts are named, and claims no more than they show together. */
#pragma once

#include "ui/shards/part.h"

/* Sorts an array of Part, and fails unless they are different parts of one search. */
bool parts_arrange(GPtrArray *parts, GError **error);

/* Of arranged parts: fails if one is missing, or if mpistep could not do its job in one. */
bool parts_are_complete(const GPtrArray *parts, GError **error);

/* A new report, from at least one arranged part. */
json_t *parts_join(const GPtrArray *parts);
