#include "sim/platform/formats/formats.h"

#include "sim/base/text_file.h"
#include "sim/platform/root.h"

#include <string.h>

typedef struct {
    const char *telltale; /* a pattern for the start of a line, blind to case */
    bool (*read)(Platform *platform, const char *path, const char *text, GError **error);
} Format;

/* The last pattern is loose, so that a misspelt key gets its own message. */
static const Format FORMATS[] = {
    {"\\A\\s*+<", simgrid_read},
    {"^\\h*+(vendid=|(Switch|Ca)\\h++\\d++\\h++\")", ibnetdiscover_read},
    {"^\\h*+(Switch|Block|Ring)Name\\h*+=", slurm_read},
    {"^[^#{(\\n]*+[{(]", script_read},
    {"^\\h*+\\w++\\h*+=", slurm_read},
};

char *next_line(const char **cursor)
{
    const size_t length = strcspn(*cursor, "\n");
    char *line = g_strndup(*cursor, length);
    *cursor += length + 1;
    return g_strstrip(line);
}

bool fail_at(GError **error, const char *path, long line)
{
    g_prefix_error(error, "%s:%ld: ", path, line);
    return false;
}

static const Format *recognise(const char *text)
{
    for (const Format *format = FORMATS; format < FORMATS + G_N_ELEMENTS(FORMATS); format++)
        if (g_regex_match_simple(format->telltale, text, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW,
                                 0))
            return format;
    return NULL;
}

static void remark_on_rails(Platform *platform)
{
    g_autofree bool *has_spare = g_new0(bool, platform_host_count(platform));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (unsigned index = 0; index < platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        const int host = cable->from.index;
        if (cable->from.kind == NODE_HOST && cable != fabric_host_cable(platform, host) && !has_spare[host]) {
            has_spare[host] = true;
            g_ptr_array_add(names, (char *)platform_hosts(platform)[host]);
        }
    }
    if (names->len) {
        g_autofree char *hosts = names_phrase(names);
        fabric_remark(platform, "assumed that a host with several cables uses only its first: %s", hosts);
    }
}

bool formats_read(Platform *platform, const char *path, GError **error)
{
    g_autofree char *text = text_file_read(path, "platform", error);
    if (!text)
        return false;
    const Format *format = recognise(text);
    if (!format)
        return fail(
            error, STATUS_BAD_INPUT,
            "%s is not a platform: expected SimGrid XML, a Slurm topology.conf, ibnetdiscover output or Lua",
            path);
    if (!format->read(platform, path, text, error))
        return false;
    if (!platform_host_count(platform))
        return fail(error, STATUS_BAD_INPUT, "%s: the platform has no hosts", path);
    if (platform->simgrid_text)
        return true;
    remark_on_rails(platform);
    return root_ensure(platform, path, error);
}
