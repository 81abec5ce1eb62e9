/* One shard's report: the JSON of `explore`, with what else a merge needs. Whatever part_read() returns has
 * all the keys that a merge uses, with the right types, so nothing after it need check. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"
#include "ui/shards/keys.h"

typedef struct {
    uint64_t default_run;  /* its fingerprint */
    const GError *failure; /* that ended the search early, or NULL */
    char **tried;          /* places of which some alternative was */
    GHashTable *boughs;    /* the number of matchings in each; see sim/search/decision_tree.h */
} PartFacts;

/* These add to the report of `explore --shard`. */
void part_describe_finding(json_t *entry, const Finding *finding, uint64_t signature, bool fails);
void part_describe_search(json_t *report, PartFacts facts);

typedef struct {
    char *path;
    json_t *report;
    json_t *search, *own; /* the report's `search` and `part` */
    int shard, shards;
} Part;

Part *part_read(const char *path, GError **error);
void part_free(Part *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Part, part_free)

/* Prints a finding of a part as `explore` has. */
void part_print_finding(const json_t *entry);
