#include "sim/playback/places.h"

#include "sim/run/run.h"

static void announce_module(const Part *part, const LogModule *module, uint32_t id)
{
    g_autofree char *name = g_path_get_basename(module->path);
    g_autofree char *path = recording_find_module(played_recording(), module);
    if (!path) {
        part_say(part, ASIDE_NO_LINES, CALL_NONE,
                 "no copy of %s is the one that was recorded, so its places have no source lines; put it "
                 "into the recording's folder",
                 name);
        path = g_build_filename("/dev/null", name, NULL); /* it keeps the name, and is sure not to open */
    }
    g_autoptr(GString) data = g_string_new(path);
    if (module->function)
        g_string_append(g_string_append_c(data, '\0'), module->function);
    run_emit(&(Event){EVENT_MODULE, .data = data->str, .data_size = data->len, .module = {id}});
}

static uint32_t module_id(const Part *part, const LogModule *module)
{
    static GHashTable *ids;
    if (!ids)
        ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key =
        g_strjoin(" ", *module->build_id ? module->build_id : module->path, module->function, NULL);
    uint32_t id = GPOINTER_TO_UINT(g_hash_table_lookup(ids, key));
    if (!id) {
        id = g_hash_table_size(ids) + 1;
        g_hash_table_insert(ids, g_strdup(key), GUINT_TO_POINTER(id));
        announce_module(part, module, id);
    }
    return id;
}

SiteId place_of(Part *part, const LogSite *site)
{
    if (!site || !site->depth)
        return 0;
    SiteId id = GPOINTER_TO_UINT(g_hash_table_lookup(part->sites, GUINT_TO_POINTER(site->id)));
    if (id)
        return id;
    g_autofree CodeAddress *frames = g_new(CodeAddress, site->depth);
    for (unsigned i = 0; i < site->depth; i++)
        frames[i] = (CodeAddress){site->frames[i].offset, module_id(part, site->frames[i].module)};
    id = site_of_frames(frames, site->depth);
    g_hash_table_insert(part->sites, GUINT_TO_POINTER(site->id), GUINT_TO_POINTER(id));
    return id;
}
