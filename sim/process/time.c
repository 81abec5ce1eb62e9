/* libc's clocks and sleeps, on simulated time. */
#include "sim/base/export.h"
#include "sim/engine/engine.h"
#include "sim/rank/clock.h"
#include "sim/rank/context.h"
#include "sim/rank/openmp.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

/* Every run starts at 2020-01-01 00:00 UTC, so that a seed or a date taken from the clock repeats. */
enum { CALENDAR_START = 1577836800 };

static bool is_calendar(clockid_t clock)
{
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
}

/* The threads of a team cannot let other ranks run, so their readings only count up from the last one. */
static SimTime read_simulated_time(void)
{
    PER_RANK static _Atomic SimTime latest;
    const bool is_in_team = openmp_holds_turn();
    const SimTime now = is_in_team ? engine_now(run_engine()) : clock_read();
    if (now > latest)
        latest = now;
    if (is_in_team)
        latest += MICROSECOND;
    return atomic_load(&latest);
}

EXPORT int clock_gettime(clockid_t clock, struct timespec *result)
{
    if (turn_self() == NO_RANK && !openmp_holds_turn())
        return LIBC(clock_gettime)(clock, result);
    const SimTime now = read_simulated_time();
    *result = (struct timespec){now / SECOND + (is_calendar(clock) ? CALENDAR_START : 0),
                                now % SECOND / NANOSECOND};
    return 0;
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
    const struct timespec now = read_clock(CLOCK_REALTIME);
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

/* A rank is busy for all of its time, as one that polls for its messages is. */
EXPORT int getrusage(__rusage_who_t who, struct rusage *usage)
{
    const struct timespec now =
        who == RUSAGE_CHILDREN ? (struct timespec){0} : read_clock(CLOCK_PROCESS_CPUTIME_ID);
    *usage = (struct rusage){0};
    TIMESPEC_TO_TIMEVAL(&usage->ru_utime, &now);
    return 0;
}

EXPORT clock_t times(struct tms *usage)
{
    const clock_t ticks = clock() / (CLOCKS_PER_SEC / sysconf(_SC_CLK_TCK));
    if (usage)
        *usage = (struct tms){.tms_utime = ticks};
    return ticks;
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

/* With no descriptor to watch, these two are the portable ways to sleep for less than a second. */

EXPORT int select(int count, fd_set *restrict reading, fd_set *restrict writing, fd_set *restrict exceptional,
                  struct timeval *restrict timeout)
{
    if (!timeout || (count && (reading || writing || exceptional)))
        return LIBC(select)(count, reading, writing, exceptional, timeout);
    const struct timespec length = {timeout->tv_sec + timeout->tv_usec / G_USEC_PER_SEC,
                                    timeout->tv_usec % G_USEC_PER_SEC * 1000L};
    *timeout = (struct timeval){0};
    return nanosleep(&length, NULL);
}

EXPORT int poll(struct pollfd *watched, nfds_t count, int milliseconds)
{
    if (count || milliseconds < 0)
        return LIBC(poll)(watched, count, milliseconds);
    return nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}
