/* SimGrid's flow model as the engine's carrier: packets under way share each link's bandwidth.
 *
 * SimGrid's clock, a double, runs only while a packet is under way, and then in step with the engine's. So
 * sleeping and computing cost it no precision. */
#pragma once

#include "sim/engine/network.h"

/* Call it after actors_init(), which takes every actor for a rank. Any rank's actor may use the carrier, and
 * it lasts as long as the process. */
Carrier flow_carrier_new(void);

/* For a signal handler: whether it interrupted a flow and not a rank. SimGrid aborts when a flow's link
 * fails. */
bool flow_is_running(void);
