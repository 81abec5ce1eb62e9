#include "ui/cli/alias.h"

#include "packaging/restart.h"
#include "ui/cli/cc.h"
#include "ui/cli/direct.h"
#include "ui/cli/exec.h"

/* packaging/rules.mk makes the links. */
static const Alias ALIASES[] = {
    {"mpistep-cc", command_cc},     {"mpicc", command_cc},     {"mpistep-c++", command_cxx},
    {"mpicxx", command_cxx},        {"mpic++", command_cxx},   {"mpistep-fort", command_fort},
    {"mpifort", command_fort},      {"mpif90", command_fort},  {"mpif77", command_fort},
    {"mpistep-exec", command_exec}, {"mpiexec", command_exec}, {"mpirun", command_exec},
    {RESTART_NAME, command_direct},
};

const Alias *alias_find(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    for (const Alias *alias = ALIASES; alias < ALIASES + G_N_ELEMENTS(ALIASES); alias++)
        if (g_str_equal(alias->name, name))
            return alias;
    return NULL;
}
