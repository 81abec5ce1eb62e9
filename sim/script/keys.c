/* Checking the keys of a table that a script hands over, and finding a wrong one in its source. */
#include "sim/base/text.h"
#include "sim/script/internal.h"

#include <string.h>

/* Group 1 is the key being set. Comments and strings are matched only to be passed over. */
static GRegex *new_tokenizer(const char *key)
{
    g_autofree char *name = g_regex_escape_string(key, -1);
    g_autofree char *pattern = g_strdup_printf("((?:\\b%s|\\[\\s*[\"']%s[\"']\\s*\\])(?=\\s*=[^=]))"
                                               "|(?:--)?\\[(=*)\\[.*?\\]\\2\\]|--[^\\n]*"
                                               "|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|[(){}\\n]",
                                               name, name);
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
}

/* The least deeply nested of the places that set a key. */
typedef struct {
    int count, depth, line;
} Sightings;

static void sight(Sightings *sightings, int depth, int line)
{
    if (sightings->count == 0 || depth < sightings->depth)
        *sightings = (Sightings){1, depth, line};
    else if (depth == sightings->depth && line != sightings->line)
        sightings->count++;
}

/* The one line that sets `key` inside the call that starts at `call_line`, or else before it. Where there is
 * doubt, the call's own line is better than a wrong one. */
static int line_of_key(const char *text, int call_line, const char *key)
{
    g_autoptr(GRegex) tokenizer = new_tokenizer(key);
    g_autoptr(GMatchInfo) match = NULL;
    if (!tokenizer)
        return call_line;
    Sightings inside = {0}, before = {0};
    int line = 1, depth = 0, start, end;
    for (g_regex_match(tokenizer, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (g_match_info_get_match_count(match) == 2)
            sight(line < call_line ? &before : &inside, depth, line);
        if (line >= call_line && strchr("({})", text[start]))
            depth = strchr("({", text[start]) ? depth + 1 : MAX(depth - 1, 0);
        if (line >= call_line && depth == 0 && text[start] == '\n')
            break;
        for (int i = start; i < end; i++)
            line += text[i] == '\n';
    }
    const Sightings *best = inside.count > 0 ? &inside : &before;
    return best->count == 1 ? best->line : call_line;
}

char *sandbox_place_of_key(lua_State *lua, const char *call, const char *key)
{
    int line;
    const Source *source = source_at(lua, call, &line);
    return source ? g_strdup_printf("%s:%d", source->path, line_of_key(source->text, line, key))
                  : g_strdup(call);
}

static void push_place_of_key(lua_State *lua, const char *key)
{
    g_autofree char *call = sandbox_where(lua);
    g_autofree char *place = sandbox_place_of_key(lua, call, key);
    lua_pushstring(lua, place);
}

void sandbox_raise_at_key(lua_State *lua, const char *key)
{
    push_place_of_key(lua, key);
    lua_pushfstring(lua, "%s: %s", lua_tostring(lua, -1), lua_tostring(lua, -2));
    lua_error(lua);
}

static void raise_unknown(lua_State *lua, const char *what, const char *key, const char *const *keys)
{
    const char *nearest = text_nearest(key, keys);
    if (nearest) {
        lua_pushfstring(lua, "%s has no key \"%s\"; did you mean \"%s\"?", what, key, nearest);
    } else {
        g_autofree char *all = g_strjoinv(", ", (char **)keys);
        lua_pushfstring(lua, "%s has no key \"%s\"; its keys are %s", what, key, all);
    }
    sandbox_raise_at_key(lua, key);
}

static bool is_spelling_of(const char *word, const char *key)
{
    for (; *word && *key; word++, key++) {
        if (g_ascii_tolower(*word) != g_ascii_tolower(*key) && !(*word == '-' && *key == '_'))
            return false;
    }
    return *word == *key;
}

static void rename_key(lua_State *lua, int table, const char *what, const char *from, const char *to)
{
    lua_pushstring(lua, to);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        lua_pushfstring(lua, "%s has \"%s\" twice, once as \"%s\"", what, to, from);
        sandbox_raise_at_key(lua, from);
    }
    lua_pop(lua, 1);
    lua_pushstring(lua, to);
    lua_getfield(lua, table, from);
    lua_rawset(lua, table);
    lua_pushnil(lua);
    lua_setfield(lua, table, from);
}

static void check_name(lua_State *lua, int table, const char *what, const char *key, const char *const *keys)
{
    const char *const *right = keys;
    while (*right && !is_spelling_of(key, *right))
        right++;
    if (!*right)
        raise_unknown(lua, what, key, keys);
    else if (strcmp(key, *right) != 0)
        rename_key(lua, table, what, key, *right);
}

void sandbox_check_keys(lua_State *lua, int index, const char *what, const char *const *keys, bool has_items)
{
    const int table = lua_absindex(lua, index);
    if (!lua_istable(lua, table))
        luaL_error(lua, "%s takes a table in braces, but got %s", what, luaL_typename(lua, table));
    const lua_Integer count = sandbox_push_keys(lua, table);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING)
            check_name(lua, table, what, lua_tostring(lua, -1), keys);
        else if (!has_items || !lua_isinteger(lua, -1))
            luaL_error(lua, "%s has a value with no name; write each as key = value", what);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}
