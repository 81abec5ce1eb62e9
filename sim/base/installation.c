#include "sim/base/installation.h"

#include <glib.h>
#include <stdlib.h>

char *installation_path_beside(const char *own_file, const char *relative)
{
    g_autofree char *real = realpath(own_file, NULL);
    g_autofree char *path = g_build_filename(real ? real : own_file, "..", "..", relative, NULL);
    return g_canonicalize_filename(path, NULL);
}

char *installation_path(const char *relative)
{
    return installation_path_beside("/proc/self/exe", relative);
}
