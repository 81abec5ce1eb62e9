#include "recorder/library.h"

#include "recorder/modules.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

Mpi mpi;

static void *_Atomic library;
static LoadedModule place;
static bool is_mpich;

Dlsym *system_dlsym(void)
{
    static const char *const VERSIONS[] = {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17"};
    static Dlsym *_Atomic found;
    for (size_t i = 0; !found && i < sizeof VERSIONS / sizeof *VERSIONS; i++)
        found = (Dlsym *)dlvsym(RTLD_NEXT, "dlsym", VERSIONS[i]);
    return found;
}

/* Some code of MPI's, wherever it is loaded: the recorder does not define this call. */
static void *find_landmark(void)
{
    static const char LANDMARK[] = "PMPI_Initialized";
    void *landmark = system_dlsym()(RTLD_DEFAULT, LANDMARK);
    for (const struct link_map *module = _r_debug.r_map; module && !landmark; module = module->l_next) {
        void *handle = dlopen(module->l_name, RTLD_LAZY | RTLD_NOLOAD);
        if (handle) {
            landmark = system_dlsym()(handle, LANDMARK);
            dlclose(handle);
        }
    }
    return landmark;
}

static void load(void)
{
    void *handle = module_find(find_landmark(), &place) ? dlopen(place.path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (!handle)
        return;
    is_mpich = system_dlsym()(handle, "MPIR_Dup_fn") != NULL; /* its MPI_COMM_DUP_FN */
#define X(name) is_mpich &= (mpi.name = system_dlsym()(handle, "PMPI_" #name)) != NULL;
    OWN_CALLS(X)
#undef X
    library = handle;
}

void *library_find(const char *symbol)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!library)
        load();
    pthread_mutex_unlock(&lock);
    return library ? system_dlsym()(library, symbol) : NULL;
}

bool library_is_mpich(void)
{
    return is_mpich;
}

bool library_contains(const void *code)
{
    return module_contains(&place, code);
}

const char *library_path(void)
{
    return place.path;
}
