#include "ui/cli/cores.h"

#include <sched.h>
#include <stdbool.h>

static bool is_kept;
static cpu_set_t all, own;

void cores_keep_to_one(int index, int count)
{
    is_kept = sched_getaffinity(0, sizeof all, &all) == 0 && CPU_COUNT(&all) == count;
    for (int core = 0; is_kept && index >= 0; core++)
        if (CPU_ISSET(core, &all) && index-- == 0)
            CPU_SET(core, &own);
    cores_bring(0);
}

void cores_bring(pid_t process)
{
    if (is_kept)
        sched_setaffinity(process, sizeof own, &own);
}

void cores_release(pid_t process)
{
    if (is_kept)
        sched_setaffinity(process, sizeof all, &all);
}
