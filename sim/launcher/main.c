/* usage: simulator LIBMPISTEP PROGRAM [SimGrid's options] PLATFORM
 *
 * SMPI's own smpimain, except that what SMPI runs in each actor is libmpistep, which loads the program
 * itself. The program so gets the library of the mpistep that runs it, wherever the one that built it has
 * gone. */
#include "sim/base/status.h"

#include <dlfcn.h>
#include <smpi/smpi.h>
#include <stdio.h>
#include <string.h>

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
    static char no_copies[] = "--cfg=smpi/privatization:no";
    for (int i = 3; i < argc; i++)
        if (strncmp(argv[i], no_copies, strlen(no_copies) - strlen("no")) == 0)
            argv[i] = no_copies;
    /* libmpistep reads this vector, and expects it as smpimain has it. */
    const char *library = argv[1];
    memmove(argv + 1, argv + 2, (size_t)(argc - 1) * sizeof *argv);
    return smpi_main(library, argc - 2, argv + 1);
}
