/* Values as text, with no addresses in it. */
#include "sim/base/progress.h"
#include "sim/base/text.h"
#include "sim/script/internal.h"

#include <lualib.h>
#include <stdio.h>
#include <string.h>

/* High enough that a loop around print() is stopped before it has filled a disk. */
enum { STEPS_PER_PRINT = 1000, STEPS_PER_PRINTED_BYTE = 10 };

static bool would_show_address(lua_State *lua, int index)
{
    if (lua_isnoneornil(lua, index) || lua_isboolean(lua, index) || lua_isstring(lua, index))
        return false;
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
        return true;
    lua_pop(lua, 1);
    return false;
}

/* Replaces an object by a name such as "table: #3". Objects are numbered as they are first shown. */
static void hide_address(lua_State *lua, int index)
{
    if (!would_show_address(lua, index))
        return;
    library_push_side_table(lua, "mpistep.names");
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushfstring(lua, "%s: #%I", luaL_typename(lua, index), ++sandbox_of(lua)->objects_named);
        lua_pushvalue(lua, index);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_replace(lua, index);
    lua_pop(lua, 1);
}

static int to_string(lua_State *lua)
{
    hide_address(lua, 1);
    return library_call_original(lua);
}

static int format(lua_State *lua)
{
    size_t length;
    const char *cursor = luaL_checklstring(lua, 1, &length);
    const char *end = cursor + length;
    for (int argument = 2; cursor < end && (cursor = memchr(cursor, '%', end - cursor)); cursor++) {
        cursor += 1 + strspn(cursor + 1, "-+ #." G_CSET_DIGITS);
        if (*cursor == 'p')
            return luaL_error(lua, "%%p is not available: addresses differ between runs");
        if (*cursor == 's' && argument <= lua_gettop(lua))
            hide_address(lua, argument);
        argument += *cursor != '%';
    }
    return library_call_original(lua);
}

/* Tabs and newlines lay text out, and cannot steer a terminal. */
static void append_printable(GString *output, const char *text, size_t length)
{
    for (size_t start = 0, i = 0; i <= length; i++) {
        if (i < length && text[i] != '\t' && text[i] != '\n')
            continue;
        g_autofree char *piece = text_printable(text + start, i - start);
        g_string_append(output, piece);
        g_string_append_len(output, text + i, i < length);
        start = i + 1;
    }
}

static int print(lua_State *lua)
{
    const int count = lua_gettop(lua);
    budget_spend(lua, STEPS_PER_PRINT);
    for (int i = 1; i <= count; i++) {
        size_t length;
        hide_address(lua, i);
        luaL_tolstring(lua, i, &length);
        lua_replace(lua, i);
        budget_spend(lua, length * STEPS_PER_PRINTED_BYTE);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 1; i <= count; i++)
        append_printable(g_string_append(line, i > 1 ? "\t" : ""), lua_tostring(lua, i), lua_rawlen(lua, i));
    progress_erase();
    fprintf(stderr, "%s\n", line->str);
    return 0;
}

void printing_install(lua_State *lua)
{
    library_override(lua, LUA_GNAME, (luaL_Reg[]){{"print", print}, {"tostring", to_string}, {0}});
    library_override(lua, LUA_STRLIBNAME, (luaL_Reg[]){{"format", format}, {0}});
}
