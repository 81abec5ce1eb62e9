#include "sim/script/sandbox.h"

#include "sim/base/text.h"
#include "sim/base/text_file.h"
#include "sim/script/internal.h"

#include <string.h>

lua_State *sandbox_new(void)
{
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->sources = g_ptr_array_new_with_free_func(source_free);
    lua_State *lua = sandbox->main = lua_newstate(budget_allocate, sandbox);
    *(Sandbox **)lua_getextraspace(lua) = sandbox;
    library_open(lua);
    sandbox_seed(lua, 0);
    return lua;
}

void sandbox_free(lua_State *lua)
{
    if (!lua)
        return;
    Sandbox *sandbox = sandbox_of(lua);
    lua_close(lua);
    g_ptr_array_unref(sandbox->sources);
    g_free(sandbox);
}

/* What to add to Lua's message about a global that is not there. A new string. */
static char *hint_at_global(lua_State *lua, const char *message)
{
    static const char *const WITHHELD[] = {"io",       "os",      "require", "dofile",
                                           "loadfile", "package", "debug",   NULL};
    static const char MARK[] = "a nil value (global '";
    const char *start = strstr(message, MARK);
    if (!start)
        return NULL;
    g_autofree char *name = g_strndup(start + strlen(MARK), strcspn(start + strlen(MARK), "'"));
    if (g_strv_contains(WITHHELD, name))
        return g_strdup("; a script has no access to files, commands or the clock");

    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            g_ptr_array_add(names, (char *)lua_tostring(lua, -2));
    lua_pop(lua, 1);
    g_ptr_array_sort(names, text_order);
    const char *nearest = text_nearest(name, (const char *const *)names->pdata);
    return nearest ? g_strdup_printf("; did you mean '%s'?", nearest) : NULL;
}

/* The message handler: it runs while the stack still shows where the error was. */
static int place_error(lua_State *lua)
{
    if (sandbox_of(lua)->budget.verdict)
        return 1;
    if (!lua_isstring(lua, 1) && !(luaL_callmeta(lua, 1, "__tostring") && lua_isstring(lua, -1)))
        lua_pushfstring(lua, "an error was raised with a %s value for a message", luaL_typename(lua, 1));
    g_autofree char *message = source_place_message(lua, lua_tostring(lua, -1));
    g_autofree char *hint = hint_at_global(lua, message);
    lua_pushfstring(lua, "%s%s", message, hint ? hint : "");
    return 1;
}

/* Closes the budget of a load or call, and turns what went wrong in it into an error. */
static bool conclude(lua_State *lua, int status, GError **error)
{
    g_autofree char *problem = budget_close(sandbox_of(lua));
    if (!problem && status == LUA_OK)
        return true;
    if (!problem) {
        const char *message = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "an error with no message";
        problem = status == LUA_ERRRUN ? g_strdup(message) : source_place_message(lua, message);
    }
    g_autofree char *line = text_printable(problem, strlen(g_strchomp(problem)));
    return fail(error, STATUS_BAD_INPUT, "%s", line);
}

bool sandbox_call(lua_State *lua, int arguments, int results, GError **error)
{
    const int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, place_error);
    lua_insert(lua, handler);
    budget_open(sandbox_of(lua));
    if (!conclude(lua, lua_pcall(lua, arguments, results, handler), error)) {
        lua_settop(lua, handler - 1);
        return false;
    }
    lua_remove(lua, handler);
    return true;
}

bool sandbox_run_text(lua_State *lua, const char *name, const char *text, GError **error)
{
    budget_open(sandbox_of(lua));
    if (!conclude(lua, source_load(lua, name, g_strdup(text)), error)) {
        lua_pop(lua, 1);
        return false;
    }
    return sandbox_call(lua, 0, 0, error);
}

bool sandbox_run_file(lua_State *lua, const char *path, const char *what, GError **error)
{
    g_autofree char *text = text_file_read(path, what, error);
    return text && sandbox_run_text(lua, path, text, error);
}
