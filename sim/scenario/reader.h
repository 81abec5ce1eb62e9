/* What scenario{} and sweep{} share. */
#pragma once

#include "sim/scenario/scenario.h"

extern const char *const SCENARIO_KEYS[];
extern const char *const HOOK_KEYS[];

/* Adds the scenario that a table describes to its file, which is upvalue 1 of the running C function. */
Scenario *scenario_read(Table table, const Sweep *sweep, const char *name);

/* Defines sweep{}, range() and permutations(). */
void sweeps_install(ScenarioFile *file);
