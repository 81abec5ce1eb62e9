#include "sim/platform/speed.h"

#include <math.h>
#include <string.h>

enum { SDR, DDR, QDR, FDR10, FDR, EDR, HDR, NDR, XDR, SPEEDS };

/* The latencies are commonly quoted figures; those of SDR, DDR and XDR are extrapolated. */
static const Speed SPEED_TABLE[SPEEDS] = {
    [SDR] = {"SDR", 1e9, 4000 * NANOSECOND, 200 * NANOSECOND},
    [DDR] = {"DDR", 2e9, 2500 * NANOSECOND, 140 * NANOSECOND},
    [QDR] = {"QDR", 4e9, 1500 * NANOSECOND, 100 * NANOSECOND},
    [FDR10] = {"FDR10", 5e9, 1200 * NANOSECOND, 200 * NANOSECOND},
    [FDR] = {"FDR", 6.82e9, 1100 * NANOSECOND, 180 * NANOSECOND},
    [EDR] = {"EDR", 12.5e9, 1000 * NANOSECOND, 90 * NANOSECOND},
    [HDR] = {"HDR", 25e9, 1100 * NANOSECOND, 130 * NANOSECOND},
    [NDR] = {"NDR", 50e9, 1200 * NANOSECOND, 220 * NANOSECOND},
    [XDR] = {"XDR", 100e9, 1200 * NANOSECOND, 220 * NANOSECOND},
};

const Speed *speed_default(void)
{
    return &SPEED_TABLE[EDR];
}

const Speed *speed_find(const char *name, GError **error)
{
    const char *names[SPEEDS + 1] = {NULL};
    for (int i = 0; i < SPEEDS; i++) {
        names[i] = SPEED_TABLE[i].name;
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return &SPEED_TABLE[i];
    }
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    fail(error, STATUS_BAD_INPUT, "unknown speed '%s'; the speeds are %s", name, all);
    return NULL;
}

Cost speed_host_cable(const Speed *speed)
{
    return (Cost){speed->bandwidth, speed->ping_latency / 2};
}

Cost speed_trunk(const Speed *speed)
{
    return (Cost){speed->bandwidth, speed->hop_latency};
}

/* Steps over "G" or "Gi", if there is one. */
static double read_prefix(const char **cursor)
{
    static const char PREFIXES[] = "KMGTPE";
    const char *prefix = **cursor ? strchr(PREFIXES, g_ascii_toupper(**cursor)) : NULL;
    if (!prefix)
        return 1;
    const bool is_binary = *++*cursor == 'i';
    *cursor += is_binary;
    return pow(is_binary ? 1024 : 1000, (double)(prefix - PREFIXES + 1));
}

bool bandwidth_parse(const char *text, double *bandwidth)
{
    static const char *const BYTES[] = {"B/s", "Bps", NULL}, *const BITS[] = {"b/s", "bps", "bit/s", NULL};
    char *end;
    double value = g_ascii_strtod(text, &end);
    const char *unit = end + strspn(end, " ");
    value *= read_prefix(&unit);
    if (g_strv_contains(BITS, unit))
        value /= 8;
    else if (!g_strv_contains(BYTES, unit))
        return false;
    if (!isfinite(value) || value < 1)
        return false;
    *bandwidth = value;
    return true;
}

char *bandwidth_format(double bandwidth)
{
    static const char *const PREFIXES[] = {"", "k", "M", "G", "T"};
    size_t prefix = 0;
    for (; bandwidth >= 1000 && prefix + 1 < G_N_ELEMENTS(PREFIXES); prefix++)
        bandwidth /= 1000;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strconcat(g_ascii_formatd(number, sizeof number, "%.4g", bandwidth), PREFIXES[prefix], "B/s",
                       NULL);
}
