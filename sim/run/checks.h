/* Whether a check is on. The supervisor drops the findings of one that is not; the simulator asks so as to
 * save their cost. */
#pragma once

#include "sim/check/switches.h"

/* Those of --disable. It is set as the run begins. */
extern CheckSet run_disabled_checks;

static inline bool run_checks_any(CheckSet checks)
{
    return checks & ~run_disabled_checks;
}

static inline bool run_checks(Check check)
{
    return run_checks_any(CHECK_BIT(check));
}
