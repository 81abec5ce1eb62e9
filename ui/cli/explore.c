/* `mpistep explore`. */
#include "sim/base/progress.h"
#include "sim/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/interruption.h"
#include "ui/explore/answer.h"
#include "ui/explore/pool.h"
#include "ui/explore/setups.h"
#include "ui/report/file.h"

enum {
    PROGRESS_EVERY_US = 200000,
    SHRINKING_SHARE = 3,
    LEAST_SHRINKING_US = 5000000,
    UNTIMED_SHRINKING_US = 600000000
};

typedef struct {
    const SearchOptions *options;
    Pool *pool;
    int64_t started_at, shown_at;
} Expedition;

static void show_progress(void *state, const SearchCoverage *coverage)
{
    Expedition *expedition = state;
    const int64_t now = g_get_monotonic_time();
    if (now - expedition->shown_at < PROGRESS_EVERY_US)
        return;
    expedition->shown_at = now;
    g_autofree char *runs = text_of_count(coverage->runs);
    g_autofree char *classes = text_of_count(coverage->classes);
    progress_show("%d s: %s runs, %s matching%s; Ctrl-C stops and reports",
                  (int)((now - expedition->started_at) / G_USEC_PER_SEC), runs, classes,
                  plural(coverage->classes));
}

static GPtrArray *list_setups(void *state, const Account *usual)
{
    const Expedition *expedition = state;
    return setups_for(&expedition->options->run, pool_placement(expedition->pool), usual->collectives);
}

static Quest quest_of(Expedition *expedition, Masks *masks)
{
    const SearchOptions *options = expedition->options;
    const EagerLimits limits = tuning_eager_limits(&options->run.tuning);
    const int64_t microseconds = options->time / MICROSECOND;
    Quest quest = {
        .crew = pool_crew(expedition->pool),
        .usual_eager_limit = limits.are_set ? limits.between_hosts : options->run.settings.eager_limit,
        .fixes_buffering = options->run.tuning.eager_limits.are_set,
        .fixes_algorithms = options->run.tuning.library != NULL,
        .finds_all = options->finds_all,
        .is_narrowed = options->focus != NULL,
        .masks = masks,
        .most_runs = options->runs ? options->runs : INT64_MAX,
        .deadline = microseconds ? expedition->started_at + microseconds : INT64_MAX,
        .shrinking_time =
            microseconds ? MAX(microseconds / SHRINKING_SHARE, LEAST_SHRINKING_US) : UNTIMED_SHRINKING_US,
        .seed = (uint64_t)options->run.placement.seed,
        .shard = (int)options->shard.index,
        .shards = (int)options->shard.count,
        .list_setups = list_setups,
        .show_progress = show_progress,
        .state = expedition,
    };
    for (Severity severity = 0; severity < SEVERITIES; severity++)
        quest.fails_on[severity] =
            run_options_fail_on(&options->run, FINDING_DIVERGENCE, severity) &&
            sieve_fate_of_kind(run_options_sieve(&options->run), FINDING_DIVERGENCE) == FATE_KEPT;
    return quest;
}

Status command_explore(char **words, GError **error)
{
    g_auto(SearchOptions) options = {0};
    g_autoptr(Masks) masks = NULL;
    if (!search_options_parse(&options, words, error) ||
        !run_options_check_outputs(&options.run, options.save, error) ||
        (options.run.trace && !report_file_can_write(options.run.trace, error)) ||
        !(masks = masks_new(options.masks, error)))
        return STATUS_BAD_INPUT;

    if (options.run.recording) {
        fail(
            error, STATUS_BAD_INPUT,
            "%s is a recording, which holds the calls of one schedule only; explore the live program, or try "
            "`mpistep run` with --eager-limit 0 or --order reverse",
            options.run.arguments[0]);
        return STATUS_BAD_INPUT;
    }

    Mission mission = {&options.run, NULL, input_new(), options.focus};
    g_autoptr(Pool) pool = pool_new(&mission, (int)options.jobs);
    Expedition expedition = {&options, pool, g_get_monotonic_time(), g_get_monotonic_time()};
    const Quest quest = quest_of(&expedition, masks);
    g_auto(Discoveries) discoveries = {0};
    search(&quest, &discoveries);
    pool_dismiss(pool);
    progress_erase();

    const bool was_interrupted = interruption_set_aside();
    g_autoptr(Input) input = mission.input;
    if (discoveries.usual && discoveries.usual->summary.status <= STATUS_FOUND)
        return answer(&options, &mission, &quest, &discoveries, error);
    if (discoveries.error)
        g_propagate_error(error, g_steal_pointer(&discoveries.error));
    else
        fail(error, STATUS_UNABLE,
             was_interrupted ? "interrupted before the first run had ended"
                             : "not even one run ended in the time; give a smaller input or more --time, "
                               "or --time-limit to see where it spins");
    return STATUS_UNABLE;
}
