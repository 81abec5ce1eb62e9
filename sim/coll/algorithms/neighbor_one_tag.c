/* All receives and then all sends, in the order of the neighbours and under one tag. In a periodic dimension
 * of size 1 or 2, both neighbours are one member, and the two blocks arrive swapped. Open MPI's blocking
 * calls did this up to 4.0.2 and its nonblocking ones for longer, as do the v and w forms of MPICH 4.0. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/halo.h"

const Algorithm NEIGHBOR_ONE_TAG = {"one-tag",
                                    "one tag, in list order: swaps blocks at periodic sizes 1 and 2",
                                    .plan = halo_exchange_in_order, .is_faulty = true};
