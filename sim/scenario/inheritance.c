/* A scenario that extends another. Each keeps its own Lua state, so neither sees the other's globals. */
#include "sim/scenario/reader.h"

static bool has_hooks(const Scenario *scenario)
{
    for (HookKind hook = 0; hook < HOOKS; hook++)
        if (scenario->hooks[hook] != LUA_REFNIL)
            return true;
    return false;
}

/* A new NULL-terminated list of pointers; either of the two may be NULL. */
static void *concatenate(const void *first, const void *second)
{
    GPtrArray *both = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (void *const *item = first; item && *item; item++)
        g_ptr_array_add(both, *item);
    for (void *const *item = second; item && *item; item++)
        g_ptr_array_add(both, *item);
    return g_ptr_array_free(both, FALSE);
}

static const ScenarioKey *find_setting(const ScenarioKey *settings, const char *key)
{
    while (settings->key && !g_str_equal(settings->key, key))
        settings++;
    return settings->key ? settings : NULL;
}

static bool is_overridden(const ScenarioKey *own, const char *key)
{
    const bool names_hosts = g_str_equal(key, "hosts") || g_str_equal(key, "hostfile");
    return names_hosts ? find_setting(own, "hosts") || find_setting(own, "hostfile")
                       : !!find_setting(own, key);
}

static ScenarioKey *merge_settings(const ScenarioKey *inherited, const ScenarioKey *own)
{
    GArray *settings = g_array_new(TRUE, FALSE, sizeof(ScenarioKey));
    for (; inherited->key; inherited++)
        if (!is_overridden(own, inherited->key))
            g_array_append_vals(settings, inherited, 1);
    for (; own->key; own++)
        g_array_append_vals(settings, own, 1);
    return (ScenarioKey *)(void *)g_array_free(settings, FALSE);
}

static void inherit_invocation(Scenario *scenario, const Scenario *base)
{
    if (!scenario->directory)
        scenario->directory = base->directory;
    if (!scenario->directory && !scenario->sources && base->sources)
        scenario->directory = intern_and_free(g_path_get_dirname(base->path));
    if (!scenario->sources && !scenario->compiler_flags)
        scenario->compiler_flags = base->compiler_flags;
    if (!scenario->sources)
        scenario->sources = base->sources;
    if (!scenario->search_options)
        scenario->search_options = base->search_options;
    if (!scenario->arguments)
        scenario->arguments = base->arguments;
    if (!scenario->input_file && !scenario->input_text) {
        scenario->input_file = base->input_file;
        scenario->input_text = base->input_text;
    }
    if (!scenario->time_limit)
        scenario->time_limit = base->time_limit;
}

bool scenario_inherit(Scenario *scenario, const Scenario *base, GError **error)
{
    if (has_hooks(scenario) && has_hooks(base))
        return fail(error, STATUS_BAD_INPUT, "this scenario and %s both have hooks; only one of them may",
                    base->where);
    scenario->base = base;
    scenario->settings = merge_settings(base->settings, scenario->settings);
    scenario->rules = concatenate(base->rules, scenario->rules);
    scenario->environment = concatenate(base->environment, scenario->environment);
    inherit_invocation(scenario, base);
    for (HookKind hook = 0; has_hooks(base) && hook < HOOKS; hook++) {
        scenario->lua = base->lua;
        scenario->hooks[hook] = base->hooks[hook];
    }
    return true;
}

void scenario_disinherit(Scenario *scenario)
{
    if (!scenario->base)
        return;
    g_free(scenario->settings);
    g_free(scenario->rules);
    g_free(scenario->environment);
}

bool scenario_inherits_key(const Scenario *scenario, const char *key)
{
    const ScenarioKey *inherited = scenario->base ? find_setting(scenario->base->settings, key) : NULL;
    const ScenarioKey *setting = find_setting(scenario->settings, key);
    return inherited && setting && inherited->value == setting->value;
}
