/* The policy of a run with a scenario: ask the supervisor, but only what it is curious about. */
#pragma once

#include "sim/engine/chooser.h"
#include "sim/event/invocation.h"

Policy policy_of_supervisor(Curiosity curiosity);

/* Spends the time that the scenario says the running rank has computed for. */
void policy_before_call(CallId call, SiteId site);

/* While messages are held: an event may be the one that they wait for. */
void policy_after_event(const Event *event);

double policy_slowdown_of(const char *link);
