#include "sim/compare/contrast.h"

#include <math.h>

#define CALENDAR_SECONDS 1577836800.0L /* what the calendar reads when a run starts */
#define CLOCK_SLACK 1e-5L              /* seconds by which a rank's clock may lead its events */

/* Twice the time so far, since programs add up timers that overlap. */
static bool is_reading(long double seconds, SimTime now)
{
    const long double most = 2.0L * now / SECOND + CLOCK_SLACK;
    return fabsl(seconds) <= most || fabsl(seconds - CALENDAR_SECONDS) <= most;
}

static bool are_readings(const NumberPair *numbers, const SimTime times[RUNS], long double unit)
{
    return is_reading(numbers->values[GOOD] * unit, times[GOOD]) &&
           is_reading(numbers->values[BAD] * unit, times[BAD]);
}

static bool scale_with_clocks(const NumberPair *numbers, const SimTime times[RUNS])
{
    const long double change = fabsl(logl(numbers->values[GOOD] / numbers->values[BAD]));
    const long double expected = fabsl(logl((long double)times[GOOD] / times[BAD]));
    return isfinite(expected) && fabsl(change - expected) <= expected / 4;
}

static ClockLikeness likeness_of(const NumberPair *numbers, const SimTime times[RUNS])
{
    if (numbers->is_real && are_readings(numbers, times, 1))
        return LIKE_SECONDS;
    if (numbers->is_real && scale_with_clocks(numbers, times))
        return LIKE_RATE;
    const bool are_ticks = are_readings(numbers, times, 1e-3L) || are_readings(numbers, times, 1e-6L) ||
                           are_readings(numbers, times, 1e-9L);
    return are_ticks ? LIKE_TICKS : LIKE_NUMBERS;
}

void contrast_add_numbers(Contrast *contrast, NumberPair numbers, const SimTime times[RUNS])
{
    const long double good = numbers.values[GOOD], bad = numbers.values[BAD];
    const long double error = good == bad ? 0 : fabsl(good - bad) / MAX(fabsl(good), fabsl(bad));
    contrast->differing++;
    contrast->beyond_rounding += !(numbers.is_real && error <= numbers.tolerance);
    contrast->largest_error = fmaxl(contrast->largest_error, error);
    /* Among large payloads most pairs can be spared the logarithms. */
    if (contrast->likeness < LIKE_TICKS || !are_readings(&numbers, times, 1e-9L)) {
        const ClockLikeness likeness = likeness_of(&numbers, times);
        contrast->likeness = MAX(contrast->likeness, likeness);
    }
}

void contrast_add_other(Contrast *contrast)
{
    contrast->differing++;
    contrast->beyond_rounding++;
    contrast->likeness = LIKE_NOTHING;
}

long double rounding_tolerance(size_t size)
{
    return size == sizeof(float) ? 0x1p-17L : size == sizeof(double) ? 0x1p-39L : 0x1p-47L;
}
