/* Schedules that users wrote in Lua, which runs only in the supervisor. */
#pragma once

#include "sim/coll/schedule.h"

/* For the collective whose EVENT_COLLECTIVE was the last. Fails if the script does. */
bool plans_fetch(Schedule *schedule, GError **error);
