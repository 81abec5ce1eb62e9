/* Makes the engine match messages just as a verdict has them, whatever their timing.
 *
 * Each pair runs under a tag of its own, and an observer puts the schedules' tags back into the events. */
#pragma once

#include "sim/coll/executor.h"
#include "sim/verify/verify.h"

typedef struct Pins Pins;

Pins *pins_new(const Ensemble *ensemble, const GArray *pairings, Observer observer);
void pins_free(Pins *pins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pins, pins_free)

/* The engine's, in place of the one given. */
Observer pins_observer(Pins *pins);

/* The execution has its envelope, and a copy of the part's steps. */
void pins_retag(Pins *pins, int part, Execution *execution);
