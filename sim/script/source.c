/* The files that a sandbox has loaded, and places in them. */
#include "sim/script/internal.h"

#include <string.h>

void source_free(void *source)
{
    g_free(((Source *)source)->path);
    g_free(((Source *)source)->text);
    g_free(source);
}

/* Lua tells what it calls a file only for code that compiles, such as none at all. */
static void learn_label(lua_State *lua, Source *source, const char *chunk_name)
{
    lua_Debug chunk;
    if (luaL_loadbuffer(lua, "", 0, chunk_name) != LUA_OK) {
        lua_pop(lua, 1);
        return;
    }
    lua_getinfo(lua, ">S", &chunk);
    g_strlcpy(source->label, chunk.short_src, sizeof source->label);
}

int source_load(lua_State *lua, const char *path, char *text)
{
    if (g_str_has_prefix(text, "#!"))
        text[0] = text[1] = '-';
    Source *source = g_new(Source, 1);
    *source = (Source){.path = g_strdup(path), .text = text};
    g_ptr_array_add(sandbox_of(lua)->sources, source);
    g_autofree char *chunk_name = g_strconcat("@", path, NULL);
    learn_label(lua, source, chunk_name);
    return luaL_loadbufferx(lua, text, strlen(text), chunk_name, "t");
}

static const Source *source_running(lua_State *lua, int *line)
{
    const Sandbox *sandbox = sandbox_of(lua);
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "Sl", &frame); level++) {
        for (guint i = sandbox->sources->len; frame.source[0] == '@' && i-- > 0;) {
            const Source *source = sandbox->sources->pdata[i];
            if (strcmp(source->path, frame.source + 1) == 0) {
                *line = frame.currentline;
                return source;
            }
        }
    }
    return lua == sandbox->main ? NULL : source_running(sandbox->main, line);
}

char *sandbox_where(lua_State *lua)
{
    int line;
    const Source *source = source_running(lua, &line);
    if (source)
        return g_strdup_printf("%s:%d", source->path, line);
    const GPtrArray *sources = sandbox_of(lua)->sources;
    return g_strdup(sources->len > 0 ? ((Source *)sources->pdata[sources->len - 1])->path : "Lua");
}

/* The ":LINE..." after `file` at the start of a message, or NULL. */
static const char *after_file(const char *message, const char *file)
{
    const size_t length = strlen(file);
    if (strncmp(message, file, length) != 0)
        return NULL;
    const char *rest = message + length;
    return rest[0] == ':' && g_ascii_isdigit(rest[1]) ? rest : NULL;
}

const Source *source_at(lua_State *lua, const char *place, int *line)
{
    const GPtrArray *sources = sandbox_of(lua)->sources;
    for (guint i = sources->len; i-- > 0;) {
        const Source *source = sources->pdata[i];
        const char *rest = after_file(place, source->path);
        if (rest) {
            *line = (int)g_ascii_strtoll(rest + 1, NULL, 10);
            return source;
        }
    }
    return NULL;
}

char *source_place_message(lua_State *lua, const char *message)
{
    const GPtrArray *sources = sandbox_of(lua)->sources;
    for (guint i = sources->len; i-- > 0;) {
        const Source *source = sources->pdata[i];
        if (after_file(message, source->path))
            return g_strdup(message);
        const char *rest = after_file(message, source->label);
        if (rest)
            return g_strconcat(source->path, rest, NULL);
    }
    g_autofree char *place = sandbox_where(lua);
    return g_strdup_printf("%s: %s", place, message);
}
