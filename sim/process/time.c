/* libc's clocks and sleeps, on simulated time. */
#include "sim/process/export.h"
#include "sim/run/clock.h"
#include "sim/run/run.h"
#include "sim/run/turns.h"

#include <errno.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* Every run starts at 2020-01-01 00:00 UTC, so that a seed or a date taken from the clock repeats. */
enum { CALENDAR_START = 1577836800 };

static bool is_calendar(clockid_t clock)
{
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
}

/* Under stock smpirun our own GLib is loaded with the program, and so gets these replacements too. Its
 * allocator reads the clock, at moments when the engine is busy or does not exist yet. */
static bool is_in_glib(void *address)
{
    struct dl_find_object glib;
    return _dl_find_object((void *)g_malloc, &glib) == 0 && address >= glib.dlfo_map_start &&
           address < glib.dlfo_map_end;
}

static int read_clock_for(void *caller, clockid_t clock, struct timespec *result)
{
    if (is_in_glib(caller) || turn_self() == NO_RANK)
        return LIBC(clock_gettime)(clock, result);
    const SimTime now = clock_read();
    *result = (struct timespec){now / SECOND + (is_calendar(clock) ? CALENDAR_START : 0),
                                now % SECOND / NANOSECOND};
    return 0;
}

EXPORT int clock_gettime(clockid_t clock, struct timespec *result)
{
    return read_clock_for(__builtin_return_address(0), clock, result);
}
EXPORT_ALIAS(smpi_clock_gettime, clock_gettime);

static struct timespec read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now;
}

EXPORT int gettimeofday(struct timeval *restrict result, void *restrict zone)
{
    struct timespec now = {0};
    read_clock_for(__builtin_return_address(0), CLOCK_REALTIME, &now);
    TIMESPEC_TO_TIMEVAL(result, &now);
    if (zone)
        *(struct timezone *)zone = (struct timezone){0};
    return 0;
}
EXPORT_ALIAS(smpi_gettimeofday, gettimeofday);

EXPORT int timespec_get(struct timespec *result, int base)
{
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, result) == 0 ? base : 0;
}

EXPORT time_t time(time_t *result)
{
    const time_t now = read_clock(CLOCK_REALTIME).tv_sec;
    if (result)
        *result = now;
    return now;
}

EXPORT clock_t clock(void)
{
    const struct timespec now = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec / (SECOND / NANOSECOND / CLOCKS_PER_SEC);
}

EXPORT int clock_nanosleep(clockid_t clock, int flags, const struct timespec *length, struct timespec *left)
{
    if (turn_self() == NO_RANK)
        return LIBC(clock_nanosleep)(clock, flags, length, left);
    if (length->tv_sec < 0 || length->tv_nsec < 0 || length->tv_nsec >= SECOND / NANOSECOND)
        return EINVAL;
    const struct timespec from = flags & TIMER_ABSTIME ? read_clock(clock) : (struct timespec){0};
    const SimTime seconds = CLAMP(length->tv_sec - from.tv_sec, -1, TIME_LIMIT / SECOND + 1);
    clock_sleep(seconds * SECOND + (length->tv_nsec - from.tv_nsec) * NANOSECOND);
    return 0;
}

EXPORT int nanosleep(const struct timespec *length, struct timespec *left)
{
    const int error = clock_nanosleep(CLOCK_MONOTONIC, 0, length, left);
    if (error)
        errno = error;
    return error ? -1 : 0;
}
EXPORT_ALIAS(smpi_nanosleep, nanosleep);

EXPORT int usleep(useconds_t microseconds)
{
    const struct timespec length = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC * 1000L};
    return nanosleep(&length, NULL);
}
EXPORT_ALIAS(smpi_usleep, usleep);

EXPORT unsigned sleep(unsigned seconds)
{
    struct timespec left = {seconds, 0};
    return nanosleep(&left, &left) == 0 ? 0 : (unsigned)left.tv_sec;
}
EXPORT_ALIAS(smpi_sleep, sleep);
