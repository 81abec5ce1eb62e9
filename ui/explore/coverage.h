/* Says just what a search has covered. */
#pragma once

#include "sim/search/search.h"
#include "ui/explore/search_options.h"

#include <jansson.h>

/* The last lines of the report, from its JSON: that is all that `mpistep merge` has. */
void coverage_print(const json_t *report, int errors);

/* Adds its keys to a report. */
void coverage_add_to_json(const SearchOptions *options, const Quest *quest, const Discoveries *discoveries,
                          json_t *report);
