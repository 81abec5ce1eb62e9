/* What scenario{} and sweep{} share. */
#pragma once

#include "sim/scenario/scenario.h"

extern const char *const SCENARIO_KEYS[];
extern const char *const HOOK_KEYS[];

/* Adds the scenario that a table describes to its file, which is upvalue 1 of the running C function. */
Scenario *scenario_read(Table table, const Sweep *sweep, const char *name);

/* Fills in from `base` what the scenario does not say itself, but for its name and expectation. Its rules
 * and variables come after the base's. */
bool scenario_inherit(Scenario *scenario, const Scenario *base, GError **error);
void scenario_disinherit(Scenario *scenario);
bool scenario_inherits_key(const Scenario *scenario, const char *key);

/* Defines sweep{}, range() and permutations(). */
void sweeps_install(ScenarioFile *file);
