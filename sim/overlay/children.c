/* Commands that the program starts write to the same private place. */
#include "sim/base/export.h"
#include "sim/overlay/entry.h"
#include "sim/overlay/layout.h"

#include <stdio.h>
#include <stdlib.h>

/* Only now, because the simulator itself must not preload it. */
__attribute__((constructor)) static void pass_on(void)
{
    const char *library = getenv(OVERLAY_PRELOAD_VARIABLE), *others = getenv("LD_PRELOAD");
    char *list;
    if (!overlay_folder() || !library || asprintf(&list, "%s:%s", others ? others : "", library) < 0)
        return;
    LIBC(setenv)("LD_PRELOAD", list, 1);
    LIBC(unsetenv)(OVERLAY_PRELOAD_VARIABLE);
    free(list);
}
