/* Schedules at the extremes of what MPI allows, where most bugs are; and random ones between them. */
#pragma once

#include "sim/search/search.h"

/* New arrays of Plan. The first kind changes what can happen. The second only picks among orders of events,
 * which a search of a small tree meets anyway. */
GPtrArray *corners_of_semantics(const Quest *quest, const Account *usual, const GPtrArray *setups);
GPtrArray *corners_of_order(const Quest *quest, const Account *usual);

/* `site` is one whose alternatives have been neglected, or 0. */
Plan *random_plan(const Quest *quest, const Account *usual, uint64_t lot, SiteKey site);
