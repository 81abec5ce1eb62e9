#include "sim/script/fields.h"

#include "sim/base/text.h"

#include <inttypes.h>
#include <string.h>

void field_error(Table table, const char *key, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lua_pushfstring(table.lua, "%s: %s", key, text);
    sandbox_raise_at_key(table.lua, key);
    g_assert_not_reached();
}

void *script_allocate(lua_State *lua, size_t size)
{
    void *memory = memset(lua_newuserdatauv(lua, size, 0), 0, size);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    return memory;
}

bool field_is_set(Table table, const char *key)
{
    const bool is_set = lua_getfield(table.lua, table.index, key) != LUA_TNIL;
    lua_pop(table.lua, 1);
    return is_set;
}

void field_require(Table table, const char *key, const char *example)
{
    if (!field_is_set(table, key))
        field_error(table, key, "it is missing, as in %s = %s", key, example);
}

/* Pops the value. */
static const char *take_text(Table table, const char *key)
{
    lua_State *lua = table.lua;
    lua_Integer whole;
    if (lua_type(lua, -1) == LUA_TNUMBER && lua_numbertointeger(lua_tonumber(lua, -1), &whole) &&
        !lua_isinteger(lua, -1) && (lua_Number)whole == lua_tonumber(lua, -1)) {
        lua_pop(lua, 1); /* 2^13 is a float in Lua */
        lua_pushinteger(lua, whole);
    }
    if (!lua_isstring(lua, -1) && !lua_isboolean(lua, -1))
        field_error(table, key, "a string or a number is needed, not a %s", luaL_typename(lua, -1));
    size_t length;
    const char *text = luaL_tolstring(lua, -1, &length);
    if (strlen(text) != length)
        field_error(table, key, "it holds a NUL byte");
    text = g_intern_string(text);
    lua_pop(lua, 2);
    return text;
}

const char *field_text(Table table, const char *key)
{
    if (!field_is_set(table, key))
        return NULL;
    lua_getfield(table.lua, table.index, key);
    return take_text(table, key);
}

const char **field_texts(Table table, const char *key)
{
    lua_State *lua = table.lua;
    if (!field_is_set(table, key))
        return NULL;
    const bool is_list = lua_getfield(lua, table.index, key) == LUA_TTABLE;
    const lua_Unsigned count = is_list ? lua_rawlen(lua, -1) : 1;
    if (is_list) {
        if ((lua_Unsigned)sandbox_push_keys(lua, -1) != count)
            field_error(table, key, "a plain list is needed, with no names and no gaps");
        lua_pop(lua, 1);
    }
    const char **texts = script_allocate(lua, (count + 1) * sizeof *texts);
    for (lua_Unsigned i = 0; i < count; i++) {
        if (is_list)
            lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        else
            lua_pushvalue(lua, -1);
        texts[i] = take_text(table, key);
    }
    lua_pop(lua, 1);
    return texts;
}

int field_word(Table table, const char *key, const char *const *words)
{
    const char *word = field_text(table, key);
    if (!word)
        return -1;
    for (int index = 0; words[index]; index++)
        if (g_ascii_strcasecmp(word, words[index]) == 0)
            return index;
    const char *nearest = text_nearest(word, words);
    if (nearest)
        field_error(table, key, "\"%s\" is unknown; did you mean \"%s\"?", word, nearest);
    field_error(table, key, "\"%s\" is none of %s", word, intern_and_free(g_strjoinv(", ", (char **)words)));
}

int64_t field_integer(Table table, const char *key, int64_t lowest, int64_t highest, int64_t otherwise)
{
    const char *text = field_text(table, key);
    gint64 value = otherwise;
    if (text && !g_ascii_string_to_signed(text, 10, lowest, highest, &value, NULL))
        field_error(table, key, "%s is not a whole number from %" PRId64 " to %" PRId64, text, lowest,
                    highest);
    return value;
}

int64_t field_size(Table table, const char *key, int64_t otherwise)
{
    const char *text = field_text(table, key);
    if (text && !size_parse(text, &otherwise))
        field_error(table, key, "\"%s\" is not a size such as 4096, \"64KiB\" or \"inf\"", text);
    return otherwise;
}

SimTime field_time(Table table, const char *key, SimTime otherwise)
{
    const char *text = field_text(table, key);
    if (text && !time_parse(text, &otherwise))
        field_error(table, key, "\"%s\" is not a time such as \"50us\", \"1.5ms\" or \"2s\"", text);
    return otherwise;
}

void field_numbers(Table table, const char *key, int lowest, RankSet *numbers)
{
    const char **texts = field_texts(table, key);
    if (texts && !*texts)
        field_error(table, key, "the list is empty");
    for (; texts && *texts; texts++)
        if (!rankset_parse(numbers, *texts) || rankset_first(numbers) < lowest)
            field_error(table, key, "%s is neither a whole number from %d nor a list such as \"%d,4-7\"",
                        *texts, lowest, lowest);
}

bool place_parse(const char *text, Place *place)
{
    const char *colon = text ? strrchr(text, ':') : NULL;
    *place = (Place){g_intern_string(text), 0};
    if (!colon || (colon > text && colon[-1] == ':')) /* a C++ name */
        return true;
    guint64 line;
    if (colon == text || !g_ascii_string_to_unsigned(colon + 1, 10, 1, INT_MAX, &line, NULL))
        return false;
    *place = (Place){intern_and_free(g_strndup(text, (size_t)(colon - text))), (int)line};
    return true;
}

Place field_place(Table table, const char *key)
{
    const char *text = field_text(table, key);
    Place place;
    if (!place_parse(text, &place))
        field_error(table, key, "\"%s\" is not a place such as \"grid.c:47\"", text);
    return place;
}

const char *intern_and_free(char *text)
{
    const char *interned = g_intern_string(text);
    g_free(text);
    return interned;
}

const char *script_where(lua_State *lua)
{
    return intern_and_free(sandbox_where(lua));
}
