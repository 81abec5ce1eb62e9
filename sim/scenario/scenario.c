#include "sim/scenario/reader.h"

#include "sim/library/profile.h"
#include "sim/library/tuning.h"
#include "sim/scenario/hooks.h"

#include <string.h>

enum { MOST_SCENARIOS = 100000 };

#define SETTING_KEYS                                                                                       \
    "ranks", "platform", "hosts", "hostfile", "per_host", "map", "order", "seed", "stack_size",            \
        "eager_limit", "poll_limit", "time_limit", "network", "library", "trace", "trace_payload", "json", \
        "sarif", "strict", "allow", "disable", "enable", "suppress", "algorithm"
#define ALL_HOOK_KEYS "on_send", "on_arrival", "on_match", "on_choice", "on_finish"

static const char *const SETTINGS[] = {SETTING_KEYS, NULL};
const char *const HOOK_KEYS[] = {ALL_HOOK_KEYS, NULL};
const char *const SCENARIO_KEYS[] = {"name",    "program",   "cflags",     "args",        "env",    "stdin",
                                     "input",   "directory", "timeout",    "rules",       "expect", "explore",
                                     "extends", "only",      SETTING_KEYS, ALL_HOOK_KEYS, NULL};

static const char *beside(const char *script, const char *path)
{
    if (!path || g_path_is_absolute(path))
        return path;
    const char *folder = intern_and_free(g_path_get_dirname(script));
    return g_str_equal(folder, ".") ? path : intern_and_free(g_build_filename(folder, path, NULL));
}

bool scenario_key_is_option(const char *key)
{
    return g_strv_contains(SETTINGS, key);
}

bool scenario_key_names_file(const char *key, const char *value)
{
    static const char *const ALWAYS[] = {"hostfile", "trace", "json", "sarif", "suppress", NULL};
    return g_strv_contains(ALWAYS, key) || (g_str_equal(key, "platform") && !platform_is_builtin(value)) ||
           (g_str_equal(key, "library") && profile_names_file(value));
}

static char *schedule_beside(const void *script, const char *file)
{
    return g_strdup(beside(script, file));
}

static void read_settings(Scenario *scenario, Table table)
{
    ScenarioKey *setting = scenario->settings =
        script_allocate(table.lua, G_N_ELEMENTS(SETTINGS) * sizeof *setting);
    for (const char *const *key = SETTINGS; *key; key++) {
        const char **items = field_texts(table, *key);
        if (!items)
            continue;
        for (const char **item = items; *item && g_str_equal(*key, "algorithm"); item++)
            *item = intern_and_free(tuning_rebase_algorithms(*item, schedule_beside, scenario->path));
        for (const char **item = items; *item; item++)
            if (scenario_key_names_file(*key, *item))
                *item = beside(scenario->path, *item);
        const char *separator = g_str_equal(*key, "suppress") ? "\n" : ","; /* a path may have commas */
        *setting++ = (ScenarioKey){*key, intern_and_free(g_strjoinv(separator, (char **)items))};
    }
}

/* A list of words, or one string that is split as a shell would. */
static const char **read_words(Table table, const char *key)
{
    const bool is_line = lua_getfield(table.lua, table.index, key) == LUA_TSTRING;
    lua_pop(table.lua, 1);
    if (!is_line)
        return field_texts(table, key);
    const char *line = field_text(table, key);
    const char **words = script_allocate(table.lua, (strlen(line) + 1) * sizeof *words);
    char **split = NULL;
    if (line[strspn(line, " \t\n")] && !g_shell_parse_argv(line, NULL, &split, NULL))
        field_error(table, key, "a quote is not closed");
    for (int i = 0; split && split[i]; i++)
        words[i] = g_intern_string(split[i]);
    g_strfreev(split);
    return words;
}

static const char **read_environment(Table table)
{
    lua_State *lua = table.lua;
    if (!field_is_set(table, "env"))
        return NULL;
    if (lua_getfield(lua, table.index, "env") != LUA_TTABLE)
        field_error(table, "env", "a table is needed, as in { STEPS = 5 }");
    const Table variables = {lua, lua_gettop(lua)};
    const lua_Integer count = sandbox_push_keys(lua, variables.index);
    const char **environment = script_allocate(lua, ((size_t)count + 1) * sizeof *environment);
    for (lua_Integer i = 0; i < count; i++, lua_pop(lua, 1)) {
        const char *name = lua_rawgeti(lua, -1, i + 1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        if (!*name || strchr(name, '=') || !field_is_set(variables, name))
            field_error(table, "env", "each key must be a variable's name, as in { STEPS = 5 }");
        environment[i] = intern_and_free(g_strconcat(name, "=", field_text(variables, name), NULL));
    }
    lua_pop(lua, 2);
    return environment;
}

static void read_invocation(Scenario *scenario, Table table)
{
    scenario->sources = field_texts(table, "program");
    if (scenario->sources && !*scenario->sources)
        field_error(table, "program", "the list is empty");
    for (const char **source = scenario->sources; source && *source; source++)
        *source = beside(scenario->path, *source);
    scenario->compiler_flags = read_words(table, "cflags");
    scenario->arguments = read_words(table, "args");
    scenario->search_options = read_words(table, "explore");
    scenario->environment = read_environment(table);

    const char *input = field_text(table, "stdin"), *directory = field_text(table, "directory");
    const bool is_text = input && (!*input || strchr(input, '\n')); /* no file is called that */
    if (input && field_is_set(table, "input"))
        field_error(table, "input", "stdin is given too");
    scenario->input_file = is_text ? NULL : beside(scenario->path, input);
    scenario->input_text = is_text ? input : field_text(table, "input");
    scenario->directory = beside(scenario->path, directory);

    const bool is_in_seconds = lua_getfield(table.lua, table.index, "timeout") == LUA_TNUMBER;
    lua_pop(table.lua, 1);
    scenario->time_limit = is_in_seconds ? field_integer(table, "timeout", 1, TIME_LIMIT / SECOND, 0) * SECOND
                                         : field_time(table, "timeout", 0);
}

static const Rule **read_rules(Table table)
{
    lua_State *lua = table.lua;
    const int type = lua_getfield(lua, table.index, "rules");
    const lua_Integer count = type == LUA_TTABLE ? sandbox_push_keys(lua, -1) : type != LUA_TNIL;
    lua_pop(lua, type == LUA_TTABLE);
    const Rule **rules = script_allocate(lua, ((size_t)count + 1) * sizeof *rules);
    for (lua_Integer i = 0; i < count; i++, lua_pop(lua, 1)) {
        if (type == LUA_TTABLE)
            lua_rawgeti(lua, -1, i + 1);
        else
            lua_pushvalue(lua, -1);
        rules[i] = rule_at(lua, -1);
        if (!rules[i] || rule_is_event(rules[i]))
            field_error(table, "rules", "item %d is not a rule such as delay { to = 0, by = \"5us\" }",
                        (int)i + 1);
    }
    lua_pop(lua, 1);
    return rules;
}

static void read_hooks(Scenario *scenario, Table table)
{
    for (HookKind hook = 0; hook < HOOKS; hook++) {
        if (lua_getfield(table.lua, table.index, HOOK_KEYS[hook]) != LUA_TFUNCTION &&
            !lua_isnil(table.lua, -1))
            field_error(table, HOOK_KEYS[hook], "a function is needed");
        scenario->hooks[hook] = luaL_ref(table.lua, LUA_REGISTRYINDEX);
    }
}

static const char *unique_name(ScenarioFile *file, const char *name)
{
    const unsigned number = file->scenarios->len + 1;
    if (!name)
        name = intern_and_free(g_strdup_printf("scenario %u", number));
    while (!g_hash_table_add(file->names, (char *)name))
        name = intern_and_free(g_strdup_printf("%s (%u)", name, number));
    return name;
}

Scenario *scenario_read(Table table, const Sweep *sweep, const char *name)
{
    lua_State *lua = table.lua;
    ScenarioFile *file = lua_touserdata(lua, lua_upvalueindex(1));
    if (!file->names)
        luaL_error(lua, "a hook cannot add scenarios");
    if (file->scenarios->len == MOST_SCENARIOS)
        luaL_error(lua, "a file may hold at most %d scenarios", MOST_SCENARIOS);
    sandbox_check_keys(lua, table.index, "scenario", SCENARIO_KEYS, false);

    Scenario *scenario = script_allocate(lua, sizeof *scenario);
    *scenario = (Scenario){file->lua, file->path, script_where(lua), .sweep = sweep};
    scenario->base_path = beside(file->path, field_text(table, "extends"));
    scenario->base_name = field_text(table, "only");
    if (scenario->base_name && !scenario->base_path)
        field_error(table, "only", "it picks from the file that `extends` names, and there is none");
    read_settings(scenario, table);
    read_invocation(scenario, table);
    scenario->rules = read_rules(table);
    read_hooks(scenario, table);
    expectation_read(&scenario->expectation, table, sweep ? sweep->name : file->path);
    scenario->name = unique_name(file, name ? name : field_text(table, "name"));
    g_ptr_array_add(file->scenarios, scenario);
    return scenario;
}
