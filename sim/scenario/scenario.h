/* Scenario files; docs/scenarios.md is their manual. All of a file's scenarios share its Lua state, and all
 * their strings and lists live as long as that. */
#pragma once

#include "sim/scenario/expectation.h"
#include "sim/scenario/rule.h"

typedef enum { HOOK_SEND, HOOK_ARRIVAL, HOOK_MATCH, HOOK_CHOICE, HOOK_FINISH, HOOKS } HookKind;

/* A key that stands for an option of `run`. */
typedef struct {
    const char *key, *value;
} ScenarioKey;

/* Scenarios made from one table by varying some of its keys. */
typedef struct {
    const char *name;
    const char **factors;
} Sweep;

/* Paths have been made relative to the current folder, and lists end in NULL. */
typedef struct Scenario {
    lua_State *lua;
    const char *path, *where;
    const char *base_path, *base_name; /* of the scenario that it extends, and has been merged with */
    const struct Scenario *base;
    const char *name; /* unique in its file */
    ScenarioKey *settings;
    const char **sources; /* the program: a binary, or C files */
    const char **compiler_flags, **arguments;
    const char **search_options; /* for `mpistep explore` */
    const char **environment;    /* NAME=VALUE */
    const char *input_file, *input_text;
    const char *directory;
    SimTime time_limit; /* of real time, for `mpistep test`; or 0 */
    const Rule **rules;
    int hooks[HOOKS]; /* references in the registry, or LUA_REFNIL */
    Expectation expectation;

    const Sweep *sweep;  /* or NULL */
    const char **levels; /* of each of its factors */
} Scenario;

typedef struct {
    lua_State *lua;
    const char *path;
    GPtrArray *scenarios;
    GHashTable *names;
    GHashTable *bases; /* of ScenarioFile, by path */
} ScenarioFile;

ScenarioFile *scenario_file_load(const char *path, GError **error);

/* Holds one scenario: `base` with further rules, which are Lua as in a file. Without a base it has no path.
 */
ScenarioFile *scenario_file_of_rules(const Scenario *base, char **rules, GError **error);

void scenario_file_free(ScenarioFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScenarioFile, scenario_file_free)

/* By its name or its number from 1; with NULL, the only one. */
const Scenario *scenario_file_pick(const ScenarioFile *file, const char *wanted, GError **error);

/* Whether a key stands for an option of `run`, and whether its value is a path. */
bool scenario_key_is_option(const char *key);
bool scenario_key_names_file(const char *key, const char *value);

/* A new string: FILE:LINE of one of the scenario's keys, as near as can be told. */
char *scenario_place_of(const Scenario *scenario, const char *key);
