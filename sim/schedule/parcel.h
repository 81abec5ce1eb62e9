/* A schedule on its way from the supervisor, where Lua runs, to the simulator; or the reason why there is
 * none. */
#pragma once

#include "sim/coll/schedule.h"

GBytes *parcel_of_schedule(const Schedule *schedule);
GBytes *parcel_of_failure(const char *reason);

bool parcel_open(GBytes *parcel, Schedule *schedule, GError **error);
