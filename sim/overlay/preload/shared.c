/* The replacements that only the preloaded library needs: libmpistep's own also keep the ranks apart. */
#include "sim/base/export.h"
#include "sim/overlay/redirect.h"
#include "sim/overlay/writer.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int overlay_writer(void)
{
    return -1;
}

EXPORT int chdir(const char *path)
{
    FileEntry entry;
    const char *real = overlay_to_read(&entry, AT_FDCWD, path, 0);
    return real ? LIBC(chdir)(real) : -1;
}

EXPORT FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict stream)
{
    FileEntry entry;
    const char *real = overlay_to_open(&entry, AT_FDCWD, path, overlay_flags_of_mode(mode));
    return real || !path ? LIBC(freopen)(real, mode, stream) : NULL;
}
EXPORT_ALIAS(freopen64, freopen);
