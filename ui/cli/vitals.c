#include "ui/cli/vitals.h"

#include "sim/loader/capacity.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

int64_t vitals_processor_time(GPid simulator)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(simulator, &clock) == 0)
        clock_gettime(clock, &used);
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

/* Without files' pages, which the kernel can drop, and counts again for each rank that maps them. */
static int64_t bytes_held_by(GPid process)
{
    enum { SIZE, RESIDENT, OF_FILES, FIELDS };
    g_autofree char *path = g_strdup_printf("/proc/%d/statm", process);
    g_autofree char *line = NULL;
    if (!g_file_get_contents(path, &line, NULL, NULL))
        return 0;
    int64_t pages[FIELDS];
    char *rest = line;
    for (int field = 0; field < FIELDS; field++)
        pages[field] = g_ascii_strtoll(rest, &rest, 10);
    return (pages[RESIDENT] - pages[OF_FILES]) * getpagesize();
}

bool vitals_check_memory(GPid simulator, GError **error)
{
    const MemoryLimit limit = capacity_memory();
    return bytes_held_by(simulator) + bytes_held_by(getpid()) <= limit.bytes ||
           fail(error, STATUS_UNABLE,
                "the run needs more memory than the %" PRId64
                "MiB that %s leaves it; give it fewer ranks or a smaller input",
                limit.bytes >> 20, limit.source);
}
