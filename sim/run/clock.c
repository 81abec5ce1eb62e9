#include "sim/run/clock.h"

#include "sim/engine/engine.h"
#include "sim/run/policy.h"
#include "sim/run/run.h"
#include "sim/run/turns.h"

SimTime clock_read(void)
{
    const SimTime reading = policy_skew(engine_read_clock(run_engine()));
    turn_yield();
    return reading;
}

void clock_sleep(SimTime duration)
{
    engine_sleep(run_engine(), duration);
    turn_yield();
}
