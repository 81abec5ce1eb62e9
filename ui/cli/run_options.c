#include "ui/cli/run_options.h"

#include "sim/base/text.h"
#include "ui/cli/placement_options.h"
#include "ui/cli/run_words.h"
#include "ui/playback/adoption.h"
#include "ui/report/file.h"

#include <string.h>

#define SMALLEST_STACK (INT64_C(128) << 10)
#define LARGEST_STACK (INT64_C(2) << 30) /* SimGrid counts it in 32 bits */

static const RunOptions DEFAULTS = {
    .stack_size = 8 << 20, /* the usual limit of a process */
    .settings = {.eager_limit = 8 << 10, .poll_limit = DEFAULT_POLL_LIMIT, .payload_cap = 4 << 10},
};

static bool option_kinds(const char *value, void *field, GError **error)
{
    CheckSet kinds;
    const bool is_sound = kinds_parse(value, &kinds, error);
    *(CheckSet *)field |= kinds;
    return is_sound;
}

static bool option_disable(const char *value, void *field, GError **error)
{
    CheckSet checks;
    const bool is_sound = checks_parse(value, &checks, error);
    *(CheckSet *)field |= checks;
    return is_sound;
}

static bool option_enable(const char *value, void *field, GError **error)
{
    CheckSet checks;
    const bool is_sound = checks_parse(value, &checks, error);
    *(CheckSet *)field &= ~checks;
    return is_sound;
}

static bool option_suppress(const char *value, void *field, GError **error)
{
    g_auto(GStrv) paths = g_strsplit(value, "\n", -1); /* as a scenario lists them */
    bool is_sound = *paths || fail(error, STATUS_BAD_INPUT, "a file is needed");
    for (char **path = paths; is_sound && *path; path++)
        is_sound = suppressions_load(field, *path, error);
    return is_sound;
}

static bool option_stack_size(const char *value, void *field, GError **error)
{
    const int64_t *size = field;
    return option_size(value, field, error) &&
           ((*size >= SMALLEST_STACK && *size <= LARGEST_STACK) ||
            fail(error, STATUS_BAD_INPUT, "%s is not from 128KiB to 2GiB", value));
}

static bool option_payload_cap(const char *value, void *field, GError **error)
{
    return option_size(value, field, error) &&
           (*(int64_t *)field <= LARGEST_PAYLOAD ||
            fail(error, STATUS_BAD_INPUT, "%s is more than 256MiB", value));
}

static bool option_network(const char *value, void *field, GError **error)
{
    *(bool *)field = g_ascii_strcasecmp(value, "flow") == 0;
    return *(bool *)field || g_ascii_strcasecmp(value, "queue") == 0 ||
           fail(error, STATUS_BAD_INPUT, "'%s' is neither queue nor flow", value);
}

static bool option_matches(const char *value, void *field, GError **error)
{
    *(Matches *)field = g_ascii_strcasecmp(value, "network") == 0 ? MATCHES_BY_NETWORK : MATCHES_AS_RECORDED;
    return *(Matches *)field == MATCHES_BY_NETWORK || g_ascii_strcasecmp(value, "recorded") == 0 ||
           fail(error, STATUS_BAD_INPUT, "'%s' is neither recorded nor network", value);
}

static bool option_eager_limit(const char *value, void *field, GError **error)
{
    int64_t limit;
    if (!option_size(value, &limit, error))
        return false;
    tuning_set_eager_limit(field, limit);
    return true;
}

static bool option_trap(const char *value, void *field, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(value, ":", 2);
    Trap *trap = field;
    return (g_strv_length(parts) == 2 &&
            g_ascii_string_to_signed(parts[0], 10, 0, G_MAXINT, &trap->rank, NULL) &&
            option_positive(parts[1], &trap->call, NULL)) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a rank and a number from 1, such as 0:12", value);
}

#define FIELD(name) offsetof(RunOptions, name)

static const Option OPTIONS[] = {
    {"--platform", "NAME|FILE", "the cluster; see `mpistep platform` (default: a fat tree sized to the run)",
     option_text, FIELD(placement.platform)},
    PLACEMENT_OPTIONS(RunOptions, placement),
    {"--network", "MODEL", "queue (default, fast), or flow for SimGrid's own model", option_network,
     FIELD(settings.uses_flows)},
    {"--eager-limit", "SIZE", "buffer sends of at most SIZE bytes; 0: none, inf: all (default 8KiB)",
     option_eager_limit, FIELD(tuning)},
    {"--library", "NAME|FILE", "whose algorithms, limits and faults: standard, mpich, openmpi or openmpi-2.1",
     tuning_set_library, FIELD(tuning)},
    {"--algorithm", "CHOICE", "as in bcast=pipeline,segment=64KiB or bcast=FILE.lua; may be repeated",
     tuning_set_algorithms, FIELD(tuning)},
    {"--scenario", "FILE", "a Lua scenario; options given here win over its keys", option_text,
     FIELD(scenario_path)},
    {"--only", "NAME", "which of the file's scenarios, by name or number", option_text, FIELD(only)},
    {"--rule", "LUA", "a rule as in a scenario, after that one's own; may be repeated", option_texts,
     FIELD(rules)},
    {"--matches", "HOW", "of a recording's wildcards: recorded, or network (default if ranks are moved)",
     option_matches, FIELD(matches)},
    {"--private-files", NULL, "the program reads your files, but what it writes is thrown away", option_flag,
     FIELD(has_private_files)},
    {"--gdb", "RANK:N", "stop in gdb at that rank's Nth call in a trace", option_trap, FIELD(settings.trap)},
    {"--stack-size", "SIZE", "each rank's stack (default 8MiB)", option_stack_size, FIELD(stack_size)},
    {"--poll-limit", "N", "fruitless polls at a standstill that make a livelock (default 20000000)",
     option_positive, FIELD(settings.poll_limit)},
    {"--time-limit", "SECONDS", "real time after which a run counts as a livelock (default: none)",
     option_seconds, FIELD(time_limit)},
    {"--trace", "FILE", "write every event to an SQLite file, for `show` and `diff`", option_text,
     FIELD(trace)},
    {"--trace-payload", "SIZE", "how much of each message the trace keeps (default 4KiB)", option_payload_cap,
     FIELD(settings.payload_cap)},
    {"--json", "FILE", "write the findings as JSON", option_text, FIELD(json)},
    {"--sarif", "FILE", "write the findings as SARIF, for code scanning", option_text, FIELD(sarif)},
    {"--tag-output", NULL, "start each line of the program's output with its rank", option_flag,
     FIELD(tags_output)},
    {"--strict", NULL, "warnings fail the run too", option_flag, FIELD(strict)},
    {"--allow", "KIND,...", "findings of these kinds do not fail the run", option_kinds, FIELD(allowed)},
    {"--disable", "KIND,...", "switch these checks off; also memory, bounds, variable-types or all",
     option_disable, FIELD(settings.disabled_checks)},
    {"--enable", "KIND,...", "switch them on again", option_enable, FIELD(settings.disabled_checks)},
    {"--suppress", "FILE", "leave out the findings that the file names; may be repeated", option_suppress,
     FIELD(suppressions)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "run",
    .usage = "[options] PROGRAM [args]",
    .summary = "Runs an MPI program once, with all checks on. PROGRAM is a binary from `mpistep cc` or "
               "smpicc, a\n"
               "single source file, or a folder from `mpistep record`. Exit status: 0 no error found, 1 an "
               "error found,\n"
               "2 bad usage or input, 3 mpistep could not do the job.",
    .options = OPTIONS,
    .examples = "  mpistep run -n 4 ring.c\n"
                "  mpistep run -n 8 --eager-limit 0 ./solver input.dat     does it rely on buffering?\n"
                "  mpistep run --platform two-switch --hosts 'host99,host[01-04]' --per-host 4 --trace "
                "bad.trace ./solver\n"
                "  mpistep run --scenario late-halo.lua",
    .stops_at_operand = true,
};

const Syntax *run_options_syntax(void)
{
    return &SYNTAX;
}

/* ---- The scenario's keys ---- */

static bool apply_setting(RunOptions *options, const ScenarioKey *setting, GError **error)
{
    g_autofree char *name =
        g_str_equal(setting->key, "ranks") ? g_strdup("-n") : g_strconcat("--", setting->key, NULL);
    if (options_set(&SYNTAX, g_strdelimit(name, "_", '-'), setting->value, options, error))
        return true;
    g_autofree char *place = scenario_place_of(options->scenario, setting->key);
    g_prefix_error(error, "%s: %s: ", place, setting->key);
    return false;
}

static bool apply_scenario(RunOptions *options, const Scenario *scenario, GError **error)
{
    options->scenario = scenario;
    for (const ScenarioKey *setting = scenario->settings; setting->key; setting++)
        if (!apply_setting(options, setting, error))
            return false;
    return true;
}

static bool add_rules(RunOptions *options, GError **error)
{
    if (!options->rules)
        return true;
    if (!(options->rule_file = scenario_file_of_rules(options->scenario, options->rules, error)))
        return false;
    options->scenario = options->rule_file->scenarios->pdata[0];
    return true;
}

/* The words are read twice: first to find the scenario, and then over its keys. Returns the operands. */
static char **parse_over_scenario(RunOptions *options, char **words, GError **error)
{
    g_auto(RunOptions) given = DEFAULTS;
    *options = DEFAULTS;
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, &given, error);
    if (!operands)
        return NULL;
    if (given.only && !given.scenario_path) {
        fail(error, STATUS_BAD_INPUT, "--only picks a scenario, but there is no --scenario");
        return NULL;
    }
    if (given.scenario_path) {
        options->scenario_file = scenario_file_load(given.scenario_path, error);
        const Scenario *scenario =
            options->scenario_file ? scenario_file_pick(options->scenario_file, given.only, error) : NULL;
        if (!scenario || !apply_scenario(options, scenario, error))
            return NULL;
    }
    const bool names_hosts = given.placement.hosts || given.placement.hostfile;
    if (names_hosts) {
        g_clear_pointer(&options->placement.hosts, g_free);
        g_clear_pointer(&options->placement.hostfile, g_free);
    }
    options->places_by_scenario = options->scenario && !names_hosts && !given.placement.platform;
    return options_parse(&SYNTAX, words, options, error);
}

/* ---- The program ---- */

/* It runs beside the scenario's file, so that the paths among its arguments are relative to that too. */
static bool take_program_of_scenario(RunOptions *options, GError **error)
{
    const Scenario *scenario = options->scenario;
    if (!scenario->sources)
        return fail(error, STATUS_BAD_INPUT,
                    "%s: the scenario names no program, as in program = \"solver.c\"", scenario->where);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, scenario->sources[0]);
    if (scenario->arguments)
        g_strv_builder_addv(arguments, scenario->arguments);
    options->arguments = g_strv_builder_end(arguments);
    options->recipe = (Recipe){scenario->sources, scenario->compiler_flags, NULL};
    options->directory =
        scenario->directory ? g_strdup(scenario->directory) : g_path_get_dirname(scenario->path);
    return true;
}

static void take_program_of_command_line(RunOptions *options, char **operands)
{
    const Scenario *scenario = options->scenario;
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_addv(arguments, (const char **)operands);
    if (scenario && scenario->arguments && !operands[1])
        g_strv_builder_addv(arguments, scenario->arguments);
    options->arguments = g_strv_builder_end(arguments);
    options->only_file[0] = options->arguments[0];
    options->recipe.files = options->only_file;
    if (scenario && recipe_is_source(options->recipe))
        options->recipe.flags = scenario->compiler_flags;
    options->directory = g_strdup(scenario ? scenario->directory : NULL);
}

bool run_options_parse(RunOptions *options, char **words, GError **error)
{
    static const char *const OUTPUTS[] = {"--trace", "--json", "--sarif", "--gdb",
                                          NULL}; /* not to be repeated */
    g_auto(GStrv) operands = parse_over_scenario(options, words, error);
    if (!operands)
        return false;
    options->words = run_words_rewrite(words, OUTPUTS, NULL);
    if (*operands)
        take_program_of_command_line(options, operands);
    else if (!options->scenario)
        return fail(error, STATUS_BAD_INPUT, "no program given; try: mpistep run -n 4 program.c");
    return (*operands || take_program_of_scenario(options, error)) && add_rules(options, error) &&
           playback_adopt(options, error);
}

bool run_options_from_scenario(RunOptions *options, const Scenario *scenario, GError **error)
{
    *options = DEFAULTS;
    options->places_by_scenario = true;
    options->words =
        g_strdupv((char *[]){"--scenario", (char *)scenario->path, "--only", (char *)scenario->name, NULL});
    return apply_scenario(options, scenario, error) && take_program_of_scenario(options, error) &&
           playback_adopt(options, error);
}

/* ---- Under stock smpirun ---- */

static bool parse_environment(RunOptions *options, const char *line, GError **error)
{
    static const char *const SMPIRUNS[] = {"-n",         "--platform", "--hosts", "--hostfile",
                                           "--per-host", "--map",      "--order", "--stack-size"};
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, &cause))
        return cause->code == G_SHELL_ERROR_EMPTY_STRING ||
               fail(error, STATUS_BAD_INPUT, "a quote is not closed");
    for (char **word = words; *word; word++)
        for (size_t i = 0; i < G_N_ELEMENTS(SMPIRUNS); i++)
            if (g_str_has_prefix(*word, SMPIRUNS[i]))
                return fail(error, STATUS_BAD_INPUT,
                            "%s does not belong here: smpirun's own options decide that", SMPIRUNS[i]);
    g_auto(GStrv) operands = parse_over_scenario(options, words, error);
    if (operands && (options->has_private_files || options->settings.trap.call))
        return fail(error, STATUS_BAD_INPUT, "--private-files and --gdb need `mpistep run`");
    return operands && (!*operands || fail(error, STATUS_BAD_INPUT, "'%s' is not an option", *operands)) &&
           add_rules(options, error);
}

bool run_options_from_environment(RunOptions *options, GError **error)
{
    *options = DEFAULTS;
    const char *line = g_getenv(OPTIONS_VARIABLE);
    if (!line || parse_environment(options, line, error))
        return true;
    g_prefix_error(error, OPTIONS_VARIABLE ": ");
    return false;
}

static bool spares_inputs(const RunOptions *options, const char *option, const char *path, GError **error)
{
    const char *const inputs[] = {options->arguments[0], options->placement.platform,
                                  options->placement.hostfile,
                                  options->scenario ? options->scenario->path : NULL,
                                  options->scenario ? options->scenario->input_file : NULL};
    bool is_input = false;
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        is_input |= is_same_file(path, inputs[i]);
    for (const char *const *file = options->recipe.files; file && *file; file++)
        is_input |= is_same_file(path, *file);
    for (unsigned i = 0; options->tuning.files && i < options->tuning.files->len; i++)
        is_input |= is_same_file(path, options->tuning.files->pdata[i]);
    for (int rank = 0; path && options->recording && rank < options->recording->ranks; rank++) {
        g_autofree char *log = g_strdup_printf("%s/" LOG_NAME, options->recording->folder, rank);
        is_input |= is_same_file(path, log);
    }
    for (char *const *file = suppressions_files(options->suppressions); *file; file++)
        is_input |= is_same_file(path, *file);
    return !is_input ||
           fail(error, STATUS_BAD_INPUT, "%s %s would overwrite an input of the run", option, path);
}

bool run_options_check_outputs(const RunOptions *options, const char *save, GError **error)
{
    const char *const outputs[][2] = {{"--trace", options->trace},
                                      {"--json", options->json},
                                      {"--sarif", options->sarif},
                                      {"--save", save}};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        const char *option = outputs[i][0], *path = outputs[i][1];
        for (size_t j = 0; j < i; j++)
            if (is_same_file(path, outputs[j][1]))
                return fail(error, STATUS_BAD_INPUT, "%s and %s both name %s", outputs[j][0], option, path);
        if (path && (!spares_inputs(options, option, path, error) ||
                     (path != options->trace && !report_file_can_write(path, error))))
            return false;
    }
    return true;
}

Sieve run_options_sieve(const RunOptions *options)
{
    return (Sieve){options->settings.disabled_checks, options->suppressions};
}

bool run_options_fail_on(const RunOptions *options, FindingKind kind, Severity severity)
{
    return !(options->allowed & CHECK_BIT(kind)) &&
           (severity == SEVERITY_ERROR || (severity == SEVERITY_WARNING && options->strict));
}

char *run_options_command(const RunOptions *options, const char *command)
{
    g_autofree char *words = text_shell_command(options->words);
    return g_strdup_printf("mpistep %s %s", command, words);
}

void run_options_clear(RunOptions *options)
{
    placement_request_clear(&options->placement);
    tuning_clear(&options->tuning);
    g_free(options->trace);
    g_free(options->json);
    g_free(options->sarif);
    g_clear_pointer(&options->suppressions, suppressions_free);
    g_free(options->scenario_path);
    g_free(options->only);
    g_free(options->directory);
    g_clear_pointer(&options->recording, recording_free);
    g_strfreev(options->words);
    g_strfreev(options->arguments);
    g_strfreev(options->rules);
    g_clear_pointer(&options->rule_file, scenario_file_free);
    g_clear_pointer(&options->scenario_file, scenario_file_free);
}
