#include "sim/loader/capacity.h"

#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STACK_MAPPINGS = 2, OTHER_MAPPINGS = 1000, DEFAULT_MAPPING_LIMIT = 65530 };
enum { LEAST_BYTES_PER_RANK = 32 << 10, USABLE_PERCENT = 90 };

/* `otherwise` unless the file starts with a positive number. */
static int64_t read_setting(const char *path, int64_t otherwise)
{
    g_autofree char *text = NULL;
    const int64_t value = g_file_get_contents(path, &text, NULL, NULL) ? g_ascii_strtoll(text, NULL, 10) : 0;
    return value > 0 ? value : otherwise;
}

static MemoryLimit lesser(MemoryLimit left, MemoryLimit right)
{
    return right.bytes < left.bytes ? right : left;
}

/* Linux itself ignores `ulimit -m`. */
MemoryLimit capacity_memory(void)
{
    const MemoryLimit machine = {(int64_t)sysconf(_SC_PHYS_PAGES) * getpagesize(), "this machine"};
    MemoryLimit limit = lesser(
        machine, (MemoryLimit){read_setting("/sys/fs/cgroup/memory.max", INT64_MAX), "this container"});
    limit.bytes = limit.bytes / 100 * USABLE_PERCENT;
    struct rlimit resident = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_RSS, &resident);
    return lesser(limit, (MemoryLimit){(int64_t)MIN(resident.rlim_cur, INT64_MAX), "`ulimit -m`"});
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
    const int64_t limit = read_setting("/proc/sys/vm/max_map_count", DEFAULT_MAPPING_LIMIT);
    const int64_t most = (limit - OTHER_MAPPINGS) / (mappings + STACK_MAPPINGS);
    if (ranks > most)
        return fail(error, STATUS_UNABLE,
                    "%" PRId64 " ranks are too many: vm.max_map_count is %" PRId64
                    ", which leaves room for %" PRId64,
                    ranks, limit, most);
    const MemoryLimit memory = capacity_memory();
    return ranks <= memory.bytes / LEAST_BYTES_PER_RANK ||
           fail(error, STATUS_UNABLE,
                "%" PRId64 " ranks are too many: %s gives a run %" PRId64
                "MiB, which is room for at most %" PRId64,
                ranks, memory.source, memory.bytes >> 20, memory.bytes / LEAST_BYTES_PER_RANK);
}
