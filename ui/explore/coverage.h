/* Says just what a search has covered. */
#pragma once

#include "sim/search/search.h"
#include "ui/explore/search_options.h"

#include <jansson.h>

/* The last lines of the report. */
void coverage_print(const SearchOptions *options, const Quest *quest, const Discoveries *discoveries,
                    int errors);

/* Adds its keys to a report. */
void coverage_add_to_json(const SearchOptions *options, const Quest *quest, const Discoveries *discoveries,
                          json_t *report);
