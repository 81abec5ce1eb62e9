#include "sim/rank/trap.h"

#include "sim/rank/images.h"
#include "sim/run/run.h"

#include <dlfcn.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { WAIT_MS = 10 };

void trap_count_call(Trap trap)
{
    static int64_t calls;
    static volatile char is_released;
    if (run_running_rank() != trap.rank || ++calls != trap.call)
        return;
    struct dl_find_object image;
    _dl_find_object(images_program()->l_ld, &image);
    const TrapSite site = {(uintptr_t)image.dlfo_map_start, (uintptr_t)image.dlfo_map_end,
                           (uintptr_t)&is_released};
    prctl(PR_SET_PTRACER, getppid()); /* gdb is a sibling, which Yama would keep out */
    run_settle_output();
    run_ask((QuestionEvent){.kind = QUESTION_GDB}, &site, sizeof site);
    while (!is_released)
        g_usleep(WAIT_MS * 1000UL);
}
