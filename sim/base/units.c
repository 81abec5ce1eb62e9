#include "sim/base/units.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char SIZE_PREFIXES[] = "KMGT";

static bool parse_size_unit(const char *unit, int64_t *factor)
{
    const char *prefix = *unit ? strchr(SIZE_PREFIXES, g_ascii_toupper(*unit)) : NULL;
    *factor = prefix ? INT64_C(1) << (10 * (prefix - SIZE_PREFIXES + 1)) : 1;
    if (prefix)
        unit++;
    return !*unit || !g_ascii_strcasecmp(unit, "B") || (prefix && !g_ascii_strcasecmp(unit, "iB"));
}

bool size_parse(const char *text, int64_t *bytes)
{
    g_autofree char *number = g_strstrip(g_strdup(text));
    if (!g_ascii_strcasecmp(number, "inf")) {
        *bytes = SIZE_UNLIMITED;
        return true;
    }
    char *unit = number + strspn(number, "0123456789.");
    int64_t factor;
    if (unit == number || !parse_size_unit(unit + strspn(unit, " "), &factor))
        return false;
    *unit = '\0';

    char *end;
    const double value = g_ascii_strtod(number, &end) * (double)factor;
    const double largest_exact = 0x1p53;
    if (*end || value > largest_exact)
        return false;
    *bytes = (int64_t)value;
    if (value > 0 && value < 1)
        return false;
    return factor > 1 || !strchr(number, '.'); /* "12.288" is a thousands separator, not a fraction */
}

bool time_parse(const char *text, SimTime *time)
{
    static const struct {
        const char *name;
        SimTime length;
    } UNITS[] = {{"ps", 1},
                 {"ns", NANOSECOND},
                 {"nsec", NANOSECOND},
                 {"us", MICROSECOND},
                 {"usec", MICROSECOND},
                 {"\u00b5s", MICROSECOND},
                 {"\u03bcs", MICROSECOND},
                 {"ms", MILLISECOND},
                 {"msec", MILLISECOND},
                 {"s", SECOND},
                 {"sec", SECOND},
                 {"min", 60 * SECOND},
                 {"h", HOUR}};

    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    char *unit;
    const double value = g_ascii_strtod(trimmed, &unit);
    if (unit == trimmed || !(value >= 0))
        return false;
    unit += strspn(unit, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        const double picoseconds = value * (double)UNITS[i].length;
        if ((!g_ascii_strcasecmp(unit, UNITS[i].name) || (!*unit && value == 0)) &&
            picoseconds <= (double)TIME_LIMIT) {
            *time = llround(picoseconds);
            return true;
        }
    }
    return false;
}

char *size_format(int64_t bytes)
{
    if (bytes == SIZE_UNLIMITED)
        return g_strdup("inf");
    size_t steps = 0;
    for (; bytes && bytes % 1024 == 0 && SIZE_PREFIXES[steps]; steps++)
        bytes /= 1024;
    return steps ? g_strdup_printf("%" PRId64 "%ciB", bytes, SIZE_PREFIXES[steps - 1])
                 : g_strdup_printf("%" PRId64, bytes);
}

char *time_format(SimTime time)
{
    static const struct {
        SimTime length;
        const char *name;
    } UNITS[] = {{SECOND, "s"}, {MILLISECOND, "ms"}, {MICROSECOND, "us"}, {NANOSECOND, "ns"}};

    size_t unit = 0;
    while (unit + 1 < G_N_ELEMENTS(UNITS) && time < UNITS[unit].length)
        unit++;
    const double value = (double)time / (double)UNITS[unit].length;
    return g_strdup_printf(value < 1000 ? "%.4g%s" : "%.0f%s", value, UNITS[unit].name);
}
