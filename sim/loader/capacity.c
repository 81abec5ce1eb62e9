#include "sim/loader/capacity.h"

#include <inttypes.h>
#include <string.h>

enum { STACK_MAPPINGS = 2, OTHER_MAPPINGS = 1000, DEFAULT_LIMIT = 65530 };

int64_t capacity_mappings_in_use(void)
{
    g_autofree char *listing = NULL;
    g_file_get_contents("/proc/self/maps", &listing, NULL, NULL);
    int64_t lines = 0;
    for (const char *letter = listing; letter && *letter; letter++)
        lines += *letter == '\n';
    return lines;
}

int64_t capacity_count_mappings(bool (*is_counted)(const void *))
{
    g_autofree char *listing = NULL;
    g_file_get_contents("/proc/self/maps", &listing, NULL, NULL);
    int64_t count = 0;
    for (const char *line = listing, *end; line && (end = strchr(line, '\n')); line = end + 1)
        count += is_counted((void *)g_ascii_strtoull(line, NULL, 16));
    return count;
}

bool capacity_allows(int64_t ranks, int64_t mappings, GError **error)
{
    g_autofree char *setting = NULL;
    const bool is_known = g_file_get_contents("/proc/sys/vm/max_map_count", &setting, NULL, NULL);
    const int64_t limit = is_known ? g_ascii_strtoll(setting, NULL, 10) : DEFAULT_LIMIT;
    const int64_t most = (limit - OTHER_MAPPINGS) / (mappings + STACK_MAPPINGS);
    return ranks <= most || fail(error, STATUS_UNABLE,
                                 "%" PRId64 " ranks are too many: vm.max_map_count is %" PRId64
                                 ", which leaves room for %" PRId64,
                                 ranks, limit, most);
}
