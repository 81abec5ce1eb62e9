#include "ui/tui/criteria.h"

#include "sim/trace/schema.h"

#include <string.h>

static EventKind kind_named(const char *word)
{
    EventKind kind = 0;
    while (kind < EVENT_KINDS && g_strcmp0(EVENT_TABLES[kind].kind, word) != 0)
        kind++;
    return kind;
}

/* The key that a word on its own is the value of. */
static const char *key_for(const char *word)
{
    if (kind_named(word) < EVENT_KINDS)
        return "kind";
    for (CallId call = CALL_NONE + 1; call < CALL_COUNT; call++)
        if (strcmp(word, CALL_TRAITS[call].name + strlen("MPI_")) == 0)
            return "call";
    return g_ascii_strncasecmp(word, "MPI_", strlen("MPI_")) == 0 ? "call" : "at";
}

static void push_pairs(lua_State *lua, const char *text)
{
    g_autoptr(GRegex) pair = g_regex_new(
        "(?:(\\w+)\\s*(?:=|(?=[<>]))\\s*)?(?|\"([^\"]*)\"|([<>]=?\\s*\\w\\S*?|\\S+?))(?=,?(?:\\s|$)),?",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    lua_newtable(lua);
    for (g_regex_match(pair, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *key = g_match_info_fetch(match, 1), *value = g_match_info_fetch(match, 2);
        lua_pushstring(lua, value);
        lua_setfield(lua, -2, *key ? key : key_for(value));
    }
}

static bool push_table(lua_State *lua, const char *text, GError **error)
{
    if (*text != '{') {
        push_pairs(lua, text);
        return true;
    }
    g_autofree char *code = g_strconcat("return ", text, NULL);
    if (luaL_loadbufferx(lua, code, strlen(code), "=table", "t") != LUA_OK)
        return fail(error, STATUS_BAD_INPUT, "%s", lua_tostring(lua, -1));
    return sandbox_call(lua, 0, 1, error);
}

static void read_kinds(Criteria *criteria, Table table)
{
    for (const char **list = field_texts(table, "kind"); list && *list; list++)
        for (const char *next = *list; *next; next += strspn(next, ",")) {
            const char *word = intern_and_free(g_strndup(next, strcspn(next, ",")));
            if (kind_named(word) == EVENT_KINDS)
                field_error(table, "kind", "\"%s\" is no kind of event such as call, send, match or output",
                            word);
            criteria->kinds |= EVENT_BIT(kind_named(word));
            next += strlen(word);
        }
}

static int read_criteria(lua_State *lua)
{
    Criteria *criteria = lua_touserdata(lua, 1);
    const Table table = {lua, 2};
    luaL_checktype(lua, table.index, LUA_TTABLE);
    sandbox_check_keys(lua, table.index, "the selector",
                       (const char *[]){MESSAGE_SELECTOR_KEYS, "rank", "kind", NULL}, false);
    read_kinds(criteria, table);
    field_numbers(table, "rank", 0, &criteria->ranks);
    lua_pushnil(lua); /* or it would count as `to` */
    lua_setfield(lua, table.index, "rank");
    selector_read(&criteria->selector, table);
    return 0;
}

bool criteria_parse(Criteria *criteria, const char *text, GError **error)
{
    static const char NO_FILE[] = "Lua: ";
    lua_State *lua = sandbox_new();
    lua_pushcfunction(lua, read_criteria);
    lua_pushlightuserdata(lua, criteria);
    g_autoptr(GError) cause = NULL;
    const bool is_read = push_table(lua, text, &cause) && sandbox_call(lua, 2, 0, &cause);
    sandbox_free(lua);
    if (is_read)
        return true;
    const char *message = cause->message;
    while (g_str_has_prefix(message, NO_FILE))
        message += strlen(NO_FILE);
    return fail(error, STATUS_BAD_INPUT, "%s", message);
}

void criteria_clear(Criteria *criteria)
{
    selector_clear(&criteria->selector);
    rankset_clear(&criteria->ranks);
}
