/* Loads a file of scenarios, and those that they extend. */
#include "sim/scenario/reader.h"

#include "sim/base/text.h"
#include "sim/scenario/hooks.h"

enum { LONGEST_CHAIN = 16 }; /* of files that extend each other */

static int add_scenario(lua_State *lua)
{
    lua_settop(lua, 1);
    scenario_read((Table){lua, 1}, NULL, NULL);
    return 0;
}

static ScenarioFile *file_new(const char *path)
{
    ScenarioFile *file = g_new(ScenarioFile, 1);
    *file =
        (ScenarioFile){sandbox_new(), g_intern_string(path), g_ptr_array_new(), g_hash_table_new(NULL, NULL),
                       g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)scenario_file_free)};
    lua_pushlightuserdata(file->lua, file);
    lua_pushcclosure(file->lua, add_scenario, 1);
    lua_setglobal(file->lua, "scenario");
    sweeps_install(file);
    rules_install(file->lua);
    hooks_install(file->lua);
    return file;
}

static ScenarioFile *load(const char *path, int depth, GError **error);

static const ScenarioFile *load_base(ScenarioFile *file, const char *path, int depth, GError **error)
{
    if (depth == LONGEST_CHAIN) {
        fail(error, STATUS_BAD_INPUT, "%s extends itself in the end", path);
        return NULL;
    }
    ScenarioFile *base = g_hash_table_lookup(file->bases, g_intern_string(path));
    if (!base && (base = load(path, depth + 1, error)))
        g_hash_table_insert(file->bases, (char *)base->path, base);
    return base;
}

static bool resolve_base(ScenarioFile *file, Scenario *scenario, int depth, GError **error)
{
    const ScenarioFile *other = load_base(file, scenario->base_path, depth, error);
    const Scenario *base = other ? scenario_file_pick(other, scenario->base_name, error) : NULL;
    if (base && scenario_inherit(scenario, base, error))
        return true;
    if (!depth)
        g_prefix_error(error, "%s: extends: ", scenario->where);
    return false;
}

static ScenarioFile *load(const char *path, int depth, GError **error)
{
    g_autoptr(ScenarioFile) file = file_new(path);
    if (!sandbox_run_file(file->lua, path, "scenario", error))
        return NULL;
    g_clear_pointer(&file->names, g_hash_table_unref);
    for (unsigned i = 0; i < file->scenarios->len; i++) {
        Scenario *scenario = file->scenarios->pdata[i];
        if (scenario->base_path && !resolve_base(file, scenario, depth, error))
            return NULL;
    }
    if (file->scenarios->len)
        return g_steal_pointer(&file);
    fail(error, STATUS_BAD_INPUT, "%s holds no scenario { ... }", path);
    return NULL;
}

ScenarioFile *scenario_file_load(const char *path, GError **error)
{
    return load(path, 0, error);
}

ScenarioFile *scenario_file_of_rules(const Scenario *base, char **rules, GError **error)
{
    g_autoptr(ScenarioFile) file = file_new("--rule");
    g_autofree char *list = g_strjoinv("\n, ", rules);
    g_autofree char *text = g_strdup_printf("scenario { rules = { %s\n} }", list);
    if (!sandbox_run_text(file->lua, file->path, text, error))
        return NULL;
    g_clear_pointer(&file->names, g_hash_table_unref);
    Scenario *scenario = file->scenarios->pdata[0];
    scenario->path = base ? base->path : NULL;
    return !base || scenario_inherit(scenario, base, error) ? g_steal_pointer(&file) : NULL;
}

void scenario_file_free(ScenarioFile *file)
{
    for (unsigned i = 0; i < file->scenarios->len; i++)
        scenario_disinherit(file->scenarios->pdata[i]);
    sandbox_free(file->lua);
    g_hash_table_unref(file->bases);
    g_ptr_array_unref(file->scenarios);
    g_clear_pointer(&file->names, g_hash_table_unref);
    g_free(file);
}

const Scenario *scenario_file_pick(const ScenarioFile *file, const char *wanted, GError **error)
{
    const GPtrArray *scenarios = file->scenarios;
    const Scenario *first = scenarios->pdata[0];
    if (!wanted && scenarios->len == 1)
        return first;
    g_autofree const char **names = g_new0(const char *, scenarios->len + 1);
    for (unsigned i = 0; wanted && i < scenarios->len; i++)
        if (g_str_equal(names[i] = ((const Scenario *)scenarios->pdata[i])->name, wanted))
            return scenarios->pdata[i];
    guint64 number;
    if (wanted && g_ascii_string_to_unsigned(wanted, 10, 1, scenarios->len, &number, NULL))
        return scenarios->pdata[number - 1];

    const char *nearest = wanted ? text_nearest(wanted, names) : NULL;
    if (nearest)
        fail(error, STATUS_BAD_INPUT, "%s has no scenario '%s'; did you mean '%s'?", file->path, wanted,
             nearest);
    else
        fail(error, STATUS_BAD_INPUT,
             "%s holds %u scenario%s: pick one by name or number, as in --only '%s', or run "
             "them all with `mpistep test`",
             file->path, scenarios->len, plural(scenarios->len), first->name);
    return NULL;
}

char *scenario_place_of(const Scenario *scenario, const char *key)
{
    return scenario_inherits_key(scenario, key) ? scenario_place_of(scenario->base, key)
                                                : sandbox_place_of_key(scenario->lua, scenario->where, key);
}
