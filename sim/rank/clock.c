#include "sim/rank/clock.h"

#include "sim/engine/engine.h"
#include "sim/rank/turns.h"
#include "sim/run/policy.h"
#include "sim/run/run.h"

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
