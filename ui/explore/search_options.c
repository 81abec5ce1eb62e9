#include "ui/explore/search_options.h"

#include "ui/cli/run_words.h"

enum { USUAL_RUNS = 20000, MOST_JOBS = 1024, MOST_SHARDS = 1 << 20 };
#define USUAL_TIME (40 * SECOND)

static bool option_shard(const char *value, void *field, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(value, "/", 2);
    Shard *shard = field;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_signed(parts[1], 10, 1, MOST_SHARDS, &shard->count, NULL) ||
        !g_ascii_string_to_signed(parts[0], 10, 0, shard->count, &shard->index, NULL))
        return fail(error, STATUS_BAD_INPUT, "'%s' is not a part such as 2/8", value);
    shard->index %= shard->count; /* so that they may be numbered from 0 or from 1 */
    shard->is_given = true;
    return true;
}

static bool option_focus(const char *value, void *field, GError **error)
{
    return place_parse(value, &(Place){0})
               ? option_texts(value, field, error)
               : fail(error, STATUS_BAD_INPUT, "'%s' is not a place such as grid.c:47", value);
}

static bool leave_to_run(G_GNUC_UNUSED const char *value, G_GNUC_UNUSED void *field,
                         G_GNUC_UNUSED GError **error)
{
    return true;
}

#define FIELD(name) offsetof(SearchOptions, name)

static const Option OWN[] = {
    {"--runs", "N", "stop after this many runs (default: 20000, or 40 seconds)", option_positive,
     FIELD(runs)},
    {"--time", "SECONDS", "stop after this long; shrinking a fault takes a third more", option_seconds,
     FIELD(time)},
    {"-j", "N", "runs at a time (default: one for each core)", option_positive, FIELD(jobs)},
    {"--save", "FILE", "write the failing schedule as a Lua scenario", option_text, FIELD(save)},
    {"--all", NULL, "go on after the first error, and report each distinct one", option_flag,
     FIELD(finds_all)},
    {"--mask", "REGEX", "output that is meant to vary; may be repeated", option_texts, FIELD(masks)},
    {"--focus", "PLACE", "vary only choices made under this file:line or function; may be repeated",
     option_focus, FIELD(focus)},
    {"--shard", "I/N", "do the Ith of N parts; `mpistep merge` joins their JSON", option_shard, FIELD(shard)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "explore",
    .usage = "[options] PROGRAM [args]",
    .summary = "Runs an MPI program under many legal schedules, until one breaks it, and tells the smallest "
               "reason. It never\n"
               "changes your files. Exit status: 0 no error found, 1 an error found, 2 bad usage or input, 3 "
               "mpistep could\n"
               "not do the job.",
    .options = OWN,
    .examples = "  mpistep explore -n 4 solver.c\n"
                "  mpistep explore -n 8 --time 600 --save bug.lua ./solver input.dat\n"
                "  mpistep explore -n 8 --runs 5000 --shard 2/4 --json part2.json ./solver",
    .stops_at_operand = true,
};

static GArray *all_options(void)
{
    GArray *all = g_array_append_vals(g_array_new(TRUE, FALSE, sizeof(Option)), OWN, G_N_ELEMENTS(OWN) - 1);
    for (const Option *option = run_options_syntax()->options; option->name; option++)
        g_array_append_val(all, ((Option){option->name, option->value_name, option->help, leave_to_run, 0}));
    return all;
}

static bool parse_own(const Syntax *syntax, char **words, SearchOptions *options, GError **error)
{
    g_auto(GStrv) operands = options_parse(syntax, words, options, error);
    return operands && (syntax != &SYNTAX || !*operands ||
                        fail(error, STATUS_BAD_INPUT, "'%s' is not an option", *operands));
}

static bool parse_scenario_key(SearchOptions *options, GError **error)
{
    const Scenario *scenario = options->run.scenario;
    if (!scenario || !scenario->search_options ||
        parse_own(&SYNTAX, (char **)scenario->search_options, options, error))
        return true;
    g_autofree char *place = scenario_place_of(scenario, "explore");
    g_prefix_error(error, "%s: explore: ", place);
    return false;
}

bool search_options_parse(SearchOptions *options, char **words, GError **error)
{
    g_autoptr(GArray) all = all_options();
    Syntax syntax = SYNTAX;
    syntax.options = (const Option *)(const void *)all->data;
    const char *own_names[G_N_ELEMENTS(OWN)];
    for (size_t i = 0; i < G_N_ELEMENTS(OWN); i++)
        own_names[i] = OWN[i].name;

    g_auto(SearchOptions) checked = {0};
    if (!parse_own(&syntax, words, &checked, error))
        return false;
    g_auto(GStrv) run_words = words_rewrite(&syntax, words, own_names, NULL);
    *options = (SearchOptions){.jobs = g_get_num_processors(), .shard.count = 1};
    if (!run_options_parse(&options->run, run_words, error) || !parse_scenario_key(options, error) ||
        !parse_own(&syntax, words, options, error))
        return false;
    if (!options->runs && !options->time) {
        options->runs = USUAL_RUNS;
        options->time = USUAL_TIME;
    }
    options->jobs = MIN(options->jobs, MOST_JOBS);
    return !options->run.settings.trap.call ||
           fail(error, STATUS_BAD_INPUT, "--gdb is for one run; see mpistep debug");
}

void search_options_clear(SearchOptions *options)
{
    run_options_clear(&options->run);
    g_free(options->save);
    g_strfreev(options->masks);
    g_strfreev(options->focus);
}
