#include "sim/platform/formats/formats.h"

#include "sim/base/text_file.h"

bool fail_at(GError **error, const char *path, long line)
{
    g_prefix_error(error, "%s:%ld: ", path, line);
    return false;
}

bool formats_read(Platform *platform, const char *path, GError **error)
{
    g_autofree char *text = text_file_read(path, "platform", error);
    if (!text || !simgrid_read(platform, path, text, error))
        return false;
    return platform_host_count(platform) ||
           fail(error, STATUS_BAD_INPUT, "%s: the platform has no hosts", path);
}
