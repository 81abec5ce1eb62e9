/* Flies one run by a scenario: answers the simulator's questions by its rules, and calls its hooks. */
#pragma once

#include "sim/event/invocation.h"
#include "sim/event/steering.h"
#include "sim/scenario/scenario.h"

typedef struct Pilot Pilot;

typedef struct {
    const Scenario *scenario;
    const Catalog *catalog;
    Platform *platform;
    int64_t seed;
    Observer observer; /* gets an EVENT_STEER for each thing that it does */
} Briefing;

/* Adds to the settings what it must hear and be asked. Fails if a rule names a link that is not there. */
Pilot *pilot_new(Briefing briefing, Settings *settings, GError **error);
void pilot_free(Pilot *pilot);

void pilot_observe(Pilot *pilot, const Event *event);
Answer pilot_answer(Pilot *pilot, const Event *question);

/* A hook has raised an error, so the run may as well stop. */
bool pilot_has_failed(const Pilot *pilot);

/* Whether it has done nothing that MPI rules out. */
bool pilot_kept_guarantees(const Pilot *pilot);

/* After the run: calls on_finish, and appends its own findings to `findings`, which is the result's array.
 * Fails if a hook did, or if a pinned choice could not happen. */
bool pilot_conclude(Pilot *pilot, const RunResult *result, GPtrArray *findings, GError **error);
