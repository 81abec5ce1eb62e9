/* A rank's environment and host name. */
#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>

/* libc changes the array `environ` in place, or moves it to one that it reuses for the next rank. So the rank
 * takes a copy before a change, and again after. The strings are never freed, and can be shared. */
static void take_environment(void)
{
    PER_RANK static char **own;
    if (environ && environ != own) {
        g_free(own);
        environ = own = g_memdup2(environ, (g_strv_length(environ) + 1) * sizeof *environ);
    }
}

EXPORT int setenv(const char *name, const char *value, int overwrites)
{
    take_environment();
    const int outcome = LIBC(setenv)(name, value, overwrites);
    take_environment();
    return outcome;
}

EXPORT int putenv(char *assignment)
{
    take_environment();
    const int outcome = LIBC(putenv)(assignment);
    take_environment();
    return outcome;
}

EXPORT int unsetenv(const char *name)
{
    take_environment();
    return LIBC(unsetenv)(name);
}

EXPORT int clearenv(void)
{
    environ = NULL;
    return 0;
}

EXPORT int gethostname(char *name, size_t size)
{
    if (g_strlcpy(name, actors_host_name(run_running_rank()), size) < size)
        return 0;
    errno = ENAMETOOLONG;
    return -1;
}

EXPORT int __gethostname_chk(char *name, size_t size, size_t room);
EXPORT int __gethostname_chk(char *name, size_t size, size_t room)
{
    return gethostname(name, MIN(size, room));
}

EXPORT int uname(struct utsname *system)
{
    const int outcome = LIBC(uname)(system);
    if (outcome == 0)
        g_strlcpy(system->nodename, actors_host_name(run_running_rank()), sizeof system->nodename);
    return outcome;
}
