/* The steps of a neighbour collective, one for each edge. Beyond a grid's border there is none. */
#pragma once

#include "sim/coll/schedule.h"

void halo_receive(Schedule *schedule, const Problem *problem, int block);

/* To all destinations, in the order of their blocks. */
void halo_send_all(Schedule *schedule, const Problem *problem);

/* A grid's whole exchange, with a tag for each direction of travel: `first`, and then `step` further each. */
void halo_exchange_by_direction(Schedule *schedule, const Problem *problem, Tag first, int step);

/* All receives, then all sends, in the order of their blocks. */
void halo_exchange_in_order(Schedule *schedule, const Problem *problem);
