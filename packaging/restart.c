/* This runs before every other initialiser, libc's and SimGrid's included, since SimGrid's would crash on the
 * names that libmpistep replaces. So it calls hardly anything. */
#include "packaging/restart.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { STATUS_UNABLE = 3 };

/* A linker exports an ordinary executable's main() only if a library refers to it. */
extern int main(int, char **) __attribute__((weak));
__attribute__((used)) static int (*const exported_main)(int, char **) = main;

/* Replaces the last component of `path`, which has room for it. */
static void name_beside(char *path, const char *relative)
{
    char *name = path;
    for (char *cursor = path; *cursor; cursor++)
        if (*cursor == '/')
            name = cursor + 1;
    while ((*name++ = *relative++))
        continue;
}

__attribute__((constructor)) static void restart(int count, char **arguments, char **environment)
{
    /* libc has set this by the time that a simulator loads us. */
    if (environ)
        return;

    static const char FROM_HERE[] = "../../bin/mpistep";
    static char executable[PATH_MAX], mpistep[PATH_MAX + sizeof FROM_HERE];
    Dl_info library;
    dladdr(mpistep, &library);
    for (int i = 0; i < PATH_MAX && library.dli_fname[i]; i++)
        mpistep[i] = library.dli_fname[i];
    name_beside(mpistep, FROM_HERE);
    const long length = syscall(SYS_readlinkat, 0, "/proc/self/exe", executable, sizeof executable - 1);

    char *command[count + 3];
    command[0] = RESTART_NAME;
    command[1] = length > 0 ? executable : arguments[0];
    for (int i = 0; i <= count; i++)
        command[i + 2] = arguments[i];
    syscall(SYS_execve, mpistep, command, environment);
    dprintf(STDERR_FILENO, "mpistep: cannot start %s: %m\n", mpistep);
    syscall(SYS_exit_group, STATUS_UNABLE);
}
