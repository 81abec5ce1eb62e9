/* `mpistep test` */
#include "sim/base/text.h"
#include "sim/base/text_file.h"
#include "ui/cli/build.h"
#include "ui/cli/commands.h"
#include "ui/cli/interruption.h"
#include "ui/cli/options.h"
#include "ui/cli/worker.h"
#include "ui/report/file.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { MOST_JOBS = 256, TICK_MS = 100, SWEEP_FAILURES_SHOWN = 2 };

typedef struct {
    int64_t jobs;
    SimTime time_limit;
    char *junit;
} TestOptions;

typedef struct {
    TestOptions options;
    GPtrArray *files; /* of ScenarioFile */
    GArray *trials;
    GHashTable *builds; /* of Build, by recipe */
    GHashTable *models; /* the first trial of each group that must print the same */
    unsigned started, reported;
} Suite;

/* Exactly one of the two is set; or neither, if each run must compile for itself. */
typedef struct {
    char *path;
    GError *error;
} Build;

static const Option OPTIONS[] = {
    {"-j", "N", "scenarios at a time (default: one for each core)", option_positive,
     offsetof(TestOptions, jobs)},
    {"--timeout", "SECONDS", "real time for each, unless it has a `timeout` key (default 60)", option_seconds,
     offsetof(TestOptions, time_limit)},
    {"--junit", "FILE", "write the results as JUnit XML", option_text, offsetof(TestOptions, junit)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "test",
    .usage = "[options] [FILE or DIR]...",
    .summary = "Runs Lua scenarios and holds each to its `expect`; one without that must find no error. "
               "Folders, by\n"
               "default the current one, are searched for .lua files with scenarios. Exit status: 0 all as "
               "expected,\n"
               "1 some not, 2 bad usage or a faulty scenario, 3 mpistep could not do the job.",
    .options = OPTIONS,
    .examples = "  mpistep test scenarios/\n  mpistep test --junit results.xml late-halo.lua",
};

/* ---- Finding scenarios ---- */

static Trial *trial_at(const Suite *suite, unsigned index)
{
    return &g_array_index(suite->trials, Trial, index);
}

static void add_file(Suite *suite, const char *path)
{
    g_autoptr(GError) error = NULL;
    ScenarioFile *file = scenario_file_load(path, &error);
    Trial trial = {.path = g_intern_string(path)};
    if (!file) {
        trial_fail(&trial, error->code, g_strdup(error->message));
        g_array_append_val(suite->trials, trial);
        return;
    }
    g_ptr_array_add(suite->files, file);
    for (unsigned i = 0; i < file->scenarios->len; i++) {
        trial.scenario = file->scenarios->pdata[i];
        g_array_append_val(suite->trials, trial);
    }
}

/* Platforms, and Lua that has nothing to do with us, may lie in the same folders. */
static bool looks_like_scenario(const char *path)
{
    if (!g_str_has_suffix(path, ".lua") || g_str_has_suffix(path, ".d.lua"))
        return false;
    g_autofree char *text = text_file_read(path, "scenario", NULL);
    return !text || g_regex_match_simple("\\b(scenario|sweep)\\s*[{(]|\\bprogram\\s*=", text, G_REGEX_RAW, 0);
}

static bool add_folder(Suite *suite, const char *folder, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, &cause);
    if (!entries)
        return fail(error, STATUS_BAD_INPUT, "%s", cause->message);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));)
        if (*name != '.')
            g_ptr_array_add(paths,
                            g_str_equal(folder, ".") ? g_strdup(name) : g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, text_order);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && looks_like_scenario(path))
            add_file(suite, path);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                 !add_folder(suite, path, error))
            return false;
    }
    return true;
}

static bool add_path(Suite *suite, const char *path, GError **error)
{
    const unsigned before = suite->trials->len;
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        add_file(suite, path);
    else if (!add_folder(suite, path, error))
        return false;
    return suite->trials->len > before || fail(error, STATUS_BAD_INPUT, "there is no scenario in %s", path);
}

/* ---- Running them ---- */

static void free_build(void *value)
{
    Build *build = value;
    g_free(build->path);
    g_clear_error(&build->error);
    g_free(build);
}

static const Build *build_for(Suite *suite, const Scenario *scenario)
{
    static const Build NONE = {0};
    const Recipe recipe = {scenario->sources, scenario->compiler_flags, NULL};
    if (!recipe.files || !recipe_is_source(recipe))
        return &NONE;
    g_autofree char *files = g_strjoinv("\n", (char **)recipe.files);
    g_autofree char *flags = recipe.flags ? g_strjoinv("\n", (char **)recipe.flags) : NULL;
    g_autofree char *key = g_strconcat(files, "\n\n", flags, NULL);
    Build *build = g_hash_table_lookup(suite->builds, key);
    if (!build) {
        g_hash_table_insert(suite->builds, g_steal_pointer(&key), build = g_new0(Build, 1));
        fflush(stdout);
        build->path = build_cached(recipe, &build->error);
    }
    return build;
}

static void start_next(Suite *suite, Worker *worker)
{
    Trial *trial = trial_at(suite, suite->started++);
    const Scenario *scenario = trial->scenario;
    const Build *build = scenario ? build_for(suite, scenario) : NULL;
    if (build && build->error)
        trial_fail(trial, build->error->code, g_strdup(build->error->message));
    else if (build)
        worker_start(worker, trial, build->path,
                     scenario->time_limit ? scenario->time_limit : suite->options.time_limit);
}

static void compare_with_group(Suite *suite, Trial *trial)
{
    const char *group = trial->scenario ? trial->scenario->expectation.group : NULL;
    if (!group || trial->status != STATUS_CLEAN)
        return;
    g_autofree char *key = g_strconcat(trial->path, "\n", group, NULL);
    const Trial *model = g_hash_table_lookup(suite->models, key);
    if (!model) {
        g_hash_table_insert(suite->models, g_steal_pointer(&key), trial);
    } else if (!g_str_equal(model->output, trial->output)) {
        g_autofree char *label = g_strdup_printf("'%s' printed", model->scenario->name);
        trial_fail(trial, STATUS_FOUND, outputs_compare(label, model->output, "this one", trial->output));
    }
}

static const Sweep *sweep_of(const Trial *trial)
{
    return trial->scenario ? trial->scenario->sweep : NULL;
}

static void report_together(Suite *suite, Trial *trials, unsigned count)
{
    for (Trial *trial = trials; trial < trials + count; trial++)
        compare_with_group(suite, trial);
    if (!sweep_of(trials)) {
        report_trial(trials);
        return;
    }
    report_sweep(trials, count);
    bool has_warned = false;
    for (unsigned i = 0, shown = 0; i < count && shown < SWEEP_FAILURES_SHOWN; i++) {
        const bool is_first_warning = !has_warned && trial_has_warning(&trials[i]);
        has_warned |= is_first_warning;
        shown += trials[i].status != STATUS_CLEAN;
        if (trials[i].status != STATUS_CLEAN || is_first_warning)
            report_trial(&trials[i]);
    }
}

/* In the order of the files, whatever order the runs end in; a sweep once all its runs have. */
static void report_finished(Suite *suite)
{
    while (suite->reported < suite->trials->len) {
        Trial *first = trial_at(suite, suite->reported);
        unsigned count = 0;
        do {
            if (!first[count].result)
                return;
            count++;
        } while (sweep_of(first) && suite->reported + count < suite->trials->len &&
                 sweep_of(&first[count]) == sweep_of(first));
        report_together(suite, first, count);
        suite->reported += count;
        fflush(stdout);
    }
}

/* Returns whether any is busy. */
static bool attend(Suite *suite, Worker *workers)
{
    struct pollfd endings[MOST_JOBS];
    nfds_t busy = 0;
    for (Worker *worker = workers; worker < workers + suite->options.jobs; worker++) {
        if (worker->trial && worker_has_ended(worker))
            worker_finish(worker);
        while (!worker->trial && suite->started < suite->trials->len && !interruption_pending())
            start_next(suite, worker);
        if (!worker->trial)
            continue;
        worker_enforce_deadline(worker);
        if (interruption_pending())
            worker_stop(worker);
        endings[busy++] = (struct pollfd){worker->process, POLLIN, 0};
    }
    if (!interruption_pending())
        report_finished(suite);
    if (busy)
        poll(endings, busy, TICK_MS);
    return busy > 0;
}

static Status run_suite(Suite *suite, GError **error)
{
    Worker workers[MOST_JOBS] = {0};
    suite->options.jobs = MIN(suite->options.jobs, MOST_JOBS);
    interruption_hold();
    while (attend(suite, workers))
        continue;
    if (interruption_pending())
        return STATUS_UNABLE;

    unsigned failed = 0;
    Status worst = STATUS_CLEAN;
    for (unsigned i = 0; i < suite->trials->len; i++) {
        failed += trial_at(suite, i)->status != STATUS_CLEAN;
        worst = MAX(worst, trial_at(suite, i)->status);
    }
    printf("%u passed, %u failed\n", suite->trials->len - failed, failed);
    fflush(stdout);
    g_autofree char *xml = suite->options.junit ? report_junit(trial_at(suite, 0), suite->trials->len) : NULL;
    if (xml)
        report_file_write(suite->options.junit, xml, error);
    return worst;
}

static void suite_clear(Suite *suite)
{
    g_hash_table_unref(suite->models);
    g_hash_table_unref(suite->builds);
    g_array_unref(suite->trials);
    g_ptr_array_unref(suite->files);
    g_free(suite->options.junit);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Suite, suite_clear)

Status command_test(char **words, GError **error)
{
    g_auto(Suite) suite = {.options = {g_get_num_processors(), 60 * SECOND, NULL},
                           .files = g_ptr_array_new_with_free_func((GDestroyNotify)scenario_file_free),
                           .trials = g_array_new(FALSE, FALSE, sizeof(Trial)),
                           .builds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_build),
                           .models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_array_set_clear_func(suite.trials, (GDestroyNotify)trial_clear);
    g_auto(GStrv) paths = options_parse(&SYNTAX, words, &suite.options, error);
    const char *junit = suite.options.junit;
    if (!paths)
        return STATUS_BAD_INPUT;
    if (junit && g_str_has_suffix(junit, ".lua"))
        fail(error, STATUS_BAD_INPUT, "--junit %s would overwrite a scenario; name the XML file first",
             junit);
    if (*error || (junit && !report_file_can_write(junit, error)))
        return STATUS_BAD_INPUT;
    for (char **path = *paths ? paths : (char *[]){".", NULL}; *path; path++)
        if (!add_path(&suite, *path, error))
            return STATUS_BAD_INPUT;
    return run_suite(&suite, error);
}
