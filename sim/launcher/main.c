/* usage: simulator LIBMPISTEP PROGRAM [SimGrid's options] PLATFORM
 *
 * SMPI's own smpimain, but for loading libmpistep first. The program then gets the library of the mpistep
 * that runs it, wherever the one that built it has gone. */
#include "sim/base/status.h"

#include <dlfcn.h>
#include <smpi/smpi.h>
#include <stdio.h>

#ifdef __SANITIZE_ADDRESS__
/* AddressSanitizer's dlopen refuses the RTLD_DEEPBIND that SMPI asks for, so go round it to libc's. */
__attribute__((visibility("default"))) void *dlopen(const char *file, int mode)
{
    void *(*real)(const char *, int) =
        (void *(*)(const char *, int))dlvsym(RTLD_NEXT, "dlopen", "GLIBC_2.34");
    return real(file, mode);
}
#endif

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("this program is for mpistep to start\n", stderr);
        return STATUS_BAD_INPUT;
    }
    if (!dlopen(argv[1], RTLD_LAZY | RTLD_LOCAL)) {
        fprintf(stderr, "%s\n", dlerror());
        return STATUS_UNABLE;
    }
    return smpi_main(argv[2], argc - 2, argv + 2);
}
