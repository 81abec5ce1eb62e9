/* Loads MPI for itself and asks it for its functions, as an interpreter's foreign function interface does. */
#include <dlfcn.h>
#include <stddef.h>

int main(int argc, char **argv)
{
    if (dlsym(RTLD_DEFAULT, "MPI_Init")) /* there is no MPI yet */
        return 1;
    void *library = dlopen(argv[argc - 1], RTLD_NOW | RTLD_LOCAL);
    int (*init)(int *, char ***) = (int (*)(int *, char ***))dlsym(library, "MPI_Init");
    int (*finalize)(void) = (int (*)(void))dlsym(library, "MPI_Finalize");
    return init(NULL, NULL) || finalize();
}
