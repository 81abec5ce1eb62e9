/* Writes a counterexample as a trace, like that of a program which makes just those calls. */
#pragma once

#include "sim/check/finding.h"
#include "sim/placement/placement.h"
#include "sim/verify/verify.h"

/* The placement has the ensemble's size. The finding goes into the trace, and learns its event there. */
bool record_counterexample(const char *path, const Ensemble *ensemble, const Verdict *verdict,
                           const Placement *placement, Finding *finding, GError **error);
