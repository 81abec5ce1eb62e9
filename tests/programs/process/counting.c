/* Uses two builds of counter.c: one that it is linked to, and a plugin. */
#include "../cases.h"

#include <dlfcn.h>

int outer(int amount);

static void linked(void)
{
    outer(rank + 1);
    MPI_Barrier(MPI_COMM_WORLD);
    outer(rank + 1);
}

static void plugin(void)
{
    void *library = dlopen("libplugin.so", RTLD_NOW);
    int (*add)(int) = (int (*)(int))dlsym(library, "plugin");
    add(rank + 1);
    MPI_Barrier(MPI_COMM_WORLD);
    dlclose(library);
    if (!dlopen("libabsent.so", RTLD_NOW))
        puts(dlerror());
}

static void crash(void)
{
    outer(-rank);
}

RUN_CASES(CASE(linked), CASE(plugin), CASE(crash))
