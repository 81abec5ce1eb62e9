/* Sizes and simulated times, as users write and read them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Picoseconds: a byte takes 20 of them on the fastest link, and integers add up the same everywhere. */
typedef int64_t SimTime;

#define NANOSECOND INT64_C(1000)
#define MICROSECOND (1000 * NANOSECOND)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)
#define HOUR (3600 * SECOND)
/* Half of what SimTime holds, so that a time and a duration within the limit can be added. */
#define TIME_LIMIT_DAYS 50
#define TIME_LIMIT (HOUR * 24 * TIME_LIMIT_DAYS)

#define SIZE_UNLIMITED INT64_MAX

/* Reads "4096", "64k", "1.5 MiB", "12KB" or "inf". Every prefix is a power of 1024, as in MPI libraries. */
bool size_parse(const char *text, int64_t *bytes);

/* Reads "50us", "1.5 ms", "2s", "100ns", "1e-6s" or "0". */
bool time_parse(const char *text, SimTime *time);

/* Both return a new string: "8KiB", "4041", "inf"; "38.2us". size_parse() reads a size back exactly. */
char *size_format(int64_t bytes);
char *time_format(SimTime time);
