/* The policy of a steered run: ask the supervisor what its scenario is curious about, and play a search's
 * plan. */
#pragma once

#include "sim/engine/chooser.h"
#include "sim/event/invocation.h"

Policy policy_of_run(const Invocation *invocation);

void policy_learn_site(const Event *site);

/* What the running rank is told when it reads the clock. */
SimTime policy_skew(SimTime reading);

/* The time that the running rank is said to have computed for. */
SimTime policy_pause_before(SiteId site, const CallEvent *call);

/* While messages are held: an event may be the one that they wait for. */
void policy_after_event(const Event *event);

double policy_slowdown_of(const char *link);
