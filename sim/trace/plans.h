/* A plan is the steps of one rank in one phase of a collective. Loops repeat plans, so each is kept once. */
#pragma once

#include "sim/event/event.h"
#include "sim/trace/database.h"

/* Gives the id of a phase event's plan, or 0 if it has no steps. `written` holds the ids so far, by hash. */
int64_t plan_write(Database *database, GHashTable *written, const Event *phase);

/* A new array of StepInfo. */
GArray *plan_read(Database *database, int64_t id);

/* Indexed by StepKind and by Area, and NULL-terminated. */
extern const char *const STEP_KIND_NAMES[];
extern const char *const AREA_NAMES[];
