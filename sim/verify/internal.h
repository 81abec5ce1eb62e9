/* The verifier's checks. Each returns whether it has found a flaw, and then has filled in the verdict. */
#pragma once

#include "sim/verify/contents.h"
#include "sim/verify/definition.h"
#include "sim/verify/play.h"

/* inspection.c: what shows in one schedule alone. */
bool find_malformed_step(const Ensemble *ensemble, Verdict *verdict);
bool find_race(const Ensemble *ensemble, Verdict *verdict);

/* delivery.c: what shows in the matches. */
bool find_truncation(const Play *play, Verdict *verdict);
bool find_hang(const Play *play, Verdict *verdict);
bool find_stray(const Play *play, Verdict *verdict);

/* These two take a play in which every part has finished. provenance.c, and barrier.c. */
bool find_wrong_result(const Play *play, const Definition *definition, Verdict *verdict);
bool find_early_exit(const Play *play, Verdict *verdict);

/* blame.c: follows the first byte of the verdict's region back to the steps that put it there, or failed to.
 */
void blame_steps(const Play *play, Verdict *verdict);
