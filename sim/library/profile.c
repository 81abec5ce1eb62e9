/* Lua's errors unwind by longjmp, so the functions that it calls own nothing while they can raise one. */
#include "sim/library/profile.h"

#include "sim/base/installation.h"
#include "sim/base/text.h"
#include "sim/script/fields.h"

#include <string.h>

#define PROFILE_FOLDER "share/mpistep/libraries"
#define PROFILE_SUFFIX ".lua"

typedef struct {
    Library *library;
    bool is_described;
    int final_lines[COLL_KINDS]; /* of the rule without a condition, if any */
} Reading;

static Table table_argument(lua_State *lua, const char *function, const char *const *keys)
{
    if (!lua_istable(lua, 1) || lua_gettop(lua) > 1)
        luaL_error(lua, "%s takes one table: %s { ... }", function, function);
    sandbox_check_keys(lua, 1, function, keys, false);
    return (Table){lua, 1};
}

static _Noreturn void raise_error(Table table, const char *key, GError *error)
{
    const char *message = g_intern_string(error->message);
    g_error_free(error);
    field_error(table, key, "%s", message);
}

/* ---- library { } ---- */

static int describe(lua_State *lua)
{
    static const char *const KEYS[] = {"title", "eager_limit", "host_eager_limit", NULL};
    Reading *reading = lua_touserdata(lua, lua_upvalueindex(1));
    const Table table = table_argument(lua, "library", KEYS);
    if (reading->is_described)
        luaL_error(lua, "a file describes just one library");
    field_require(table, "title", "\"Our MPI 2.0\"");
    const char *title = field_text(table, "title");
    if (!*title || g_strlcpy(reading->library->title, title, LIBRARY_TEXT) >= LIBRARY_TEXT)
        field_error(table, "title", "it must have from 1 to %d bytes", LIBRARY_TEXT - 1);
    if (field_is_set(table, "host_eager_limit"))
        field_require(table, "eager_limit", "\"12KiB\"");
    const int64_t limit = field_size(table, "eager_limit", 0);
    reading->library->eager_limits = (EagerLimits){field_is_set(table, "eager_limit"),
                                                   field_size(table, "host_eager_limit", limit), limit};
    reading->is_described = true;
    return 0;
}

/* ---- use { } ---- */

static CollectiveKind read_collective(Table table)
{
    CollectiveKind found = COLL_KINDS;
    for (CollectiveKind kind = 0; kind < COLL_KINDS; kind++) {
        if (!field_is_set(table, COLLECTIVE_NAMES[kind]))
            continue;
        if (found != COLL_KINDS)
            field_error(table, COLLECTIVE_NAMES[kind], "a rule is for one collective, and this has %s too",
                        COLLECTIVE_NAMES[found]);
        found = kind;
    }
    if (found == COLL_KINDS)
        luaL_error(table.lua, "use needs a collective and its algorithm, as in use { bcast = \"binomial\" }");
    return found;
}

/* Each alternative of the condition becomes a rule. */
static bool add_rules(Library *library, LibraryRule rule, const char *condition, GError **error)
{
    g_autoptr(GArray) premises = condition ? premises_parse(condition, error) : NULL;
    if (condition && !premises)
        return false;
    for (unsigned i = 0; i < (premises ? premises->len : 1); i++) {
        if (library->rule_count == MOST_LIBRARY_RULES)
            return fail(error, STATUS_BAD_INPUT, "a profile has at most %d rules, counting one for each 'or'",
                        MOST_LIBRARY_RULES);
        if (premises)
            rule.premise = g_array_index(premises, Premise, i);
        library->rules[library->rule_count++] = rule;
    }
    return true;
}

/* Where a function makes the rules, the line that calls it tells them apart. */
static int outermost_line(lua_State *lua)
{
    lua_Debug frame;
    int line = 0;
    for (int level = 1; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "l", &frame); level++)
        line = frame.currentline > 0 ? frame.currentline : line;
    return line;
}

static int use(lua_State *lua)
{
    const char *keys[COLL_KINDS + 2] = {"when"};
    memcpy(keys + 1, COLLECTIVE_NAMES, sizeof COLLECTIVE_NAMES);
    Reading *reading = lua_touserdata(lua, lua_upvalueindex(1));
    const Table table = table_argument(lua, "use", keys);
    LibraryRule rule = {.kind = read_collective(table), .line = outermost_line(lua)};
    const char *name = COLLECTIVE_NAMES[rule.kind], *condition = field_text(table, "when");
    if (reading->final_lines[rule.kind])
        field_error(table, name, "this rule can never apply, since the one on line %d has no `when`",
                    reading->final_lines[rule.kind]);

    GError *error = NULL;
    if (!library_parse_method(rule.kind, field_text(table, name), &rule.method, &error))
        raise_error(table, name, error);
    if (!add_rules(reading->library, rule, condition, &error))
        raise_error(table, condition ? "when" : name, error);
    if (!condition)
        reading->final_lines[rule.kind] = rule.line;
    return 0;
}

/* ---- Files ---- */

static Library *read_file(const char *path, GError **error)
{
    static const luaL_Reg FUNCTIONS[] = {{"library", describe}, {"use", use}, {0}};
    g_autofree Library *library = g_new0(Library, 1);
    g_autofree char *name = g_path_get_basename(path);
    g_strlcpy(library->file, name, sizeof library->file);

    Reading reading = {.library = library};
    lua_State *lua = sandbox_new();
    lua_pushglobaltable(lua);
    lua_pushlightuserdata(lua, &reading);
    luaL_setfuncs(lua, FUNCTIONS, 1);
    lua_pop(lua, 1);
    const bool has_run = sandbox_run_file(lua, path, "library profile", error);
    sandbox_free(lua);
    if (has_run && !reading.is_described)
        fail(error, STATUS_BAD_INPUT, "%s: a profile must call library { title = \"...\" }", path);
    return has_run && reading.is_described ? g_steal_pointer(&library) : NULL;
}

bool profile_names_file(const char *word)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return strchr(word, '/') || g_str_has_suffix(lower, PROFILE_SUFFIX);
}

char **profile_names(void)
{
    g_autofree char *path = installation_path(PROFILE_FOLDER);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const char *file; folder && (file = g_dir_read_name(folder));)
        if (g_str_has_suffix(file, PROFILE_SUFFIX))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(PROFILE_SUFFIX)));
    g_ptr_array_sort(names, text_order);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

Library *profile_load(const char *word, GError **error)
{
    if (profile_names_file(word))
        return read_file(word, error);
    g_auto(GStrv) names = profile_names();
    for (char **name = names; *name; name++) {
        if (g_ascii_strcasecmp(word, *name) == 0) {
            g_autofree char *relative = g_strconcat(PROFILE_FOLDER "/", *name, PROFILE_SUFFIX, NULL);
            g_autofree char *path = installation_path(relative);
            return read_file(path, error);
        }
    }
    g_autofree char *all = g_strjoinv(", ", names);
    fail(error, STATUS_BAD_INPUT, "there is no library '%s'; the choice is: %s, or a profile's FILE.lua",
         word, all);
    return NULL;
}
