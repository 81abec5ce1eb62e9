/* Takes out the findings that the user does not want to hear of. Every run's pass through here once, before
 * any report, trace or search sees them. A run that stopped short is never made to look clean. */
#pragma once

#include "sim/check/suppressions.h"
#include "sim/check/switches.h"

typedef struct {
    CheckSet disabled;
    const Suppressions *suppressions; /* or NULL */
} Sieve;

typedef enum { FATE_KEPT, FATE_DISABLED, FATE_SUPPRESSED } Fate;

/* For a finding that belongs to no one run, and so has no place: a divergence. */
Fate sieve_fate_of_kind(Sieve sieve, FindingKind kind);

/* Returns how many were suppressed. Those of disabled checks do not count. */
int sieve_findings(Sieve sieve, GPtrArray *findings, Outcome outcome);
