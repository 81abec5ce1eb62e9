#include "ui/explore/runner.h"

#include "sim/divergence/products.h"
#include "sim/scenario/selector.h"
#include "sim/search/chronicle.h"
#include "ui/explore/setups.h"

#include <unistd.h>

/* One run, while it goes on. */
typedef struct {
    const Mission *mission;
    const RunOptions *options;
    const Plan *plan;
    Account *account;
    Chronicle *chronicle;
    Harvest *harvest;
    bool has_timed_out;
} Attendance;

static bool is_in_focus(const void *state, const Stack *stack)
{
    Place place;
    for (char *const *text = state; *text; text++)
        if (place_parse(*text, &place) && place_is_in(place, stack))
            return true;
    return false;
}

static void begin(void *state, const Catalog *catalog)
{
    Attendance *run = state;
    const Mission *mission = run->mission;
    run->chronicle =
        chronicle_new((ChronicleSetup){run->plan, catalog, mission->options->tuning.eager_limits.are_set,
                                       mission->focus ? is_in_focus : NULL, mission->focus});
}

static void observe(void *state, const Event *event)
{
    Attendance *run = state;
    chronicle_observe(run->chronicle, event);
    harvest_observe(run->harvest, event);
    if (event->kind == EVENT_END) {
        chronicle_conclude(run->chronicle, run->account);
        run->has_timed_out = event->end.outcome == OUTCOME_INTERRUPTED;
    }
}

static void inspect(void *state, const RunResult *result)
{
    const Attendance *run = state;
    for (unsigned i = 0; i < result->findings->len; i++) {
        const Finding *finding = result->findings->pdata[i];
        const Symptom symptom =
            symptom_of(finding, run_options_fail_on(run->options, finding->kind, finding->severity));
        g_array_append_val(run->account->symptoms, symptom);
    }
    run->account->summary.suppressed = result->suppressed;
    run->account->summary.is_overdue = run->has_timed_out;
}

void mission_adapt(const Mission *mission, RunOptions *options)
{
    g_clear_pointer(&options->trace, g_free);
    g_clear_pointer(&options->json, g_free);
    g_clear_pointer(&options->sarif, g_free);
    options->has_private_files = true;
    options->recipe.built = mission->executable;
    options->input = input_open(mission->input);
}

static void apply_plan(RunOptions *options, const Plan *plan, Limits limits)
{
    if (plan->temper.has_eager_limit)
        tuning_set_eager_limit(&options->tuning, plan->temper.eager_limit);
    if (limits.polls)
        options->settings.poll_limit = MIN(options->settings.poll_limit, limits.polls);
    if (limits.microseconds && !options->time_limit)
        options->time_limit = MIN(limits.microseconds, TIME_LIMIT / MICROSECOND) * MICROSECOND;
    options->settings.payload_cap = 0;
}

static Status run_on(Venue *venue, Attendance *run, GError **error)
{
    g_autoptr(GBytes) plan = plan_pack(run->plan);
    const Inspector inspector = {inspect,         run,  observe, .is_reporter = true, .hides_output = true,
                                 CHRONICLE_WANTS, begin};
    const Status status = venue_run(venue, run->options, plan, inspector, error);
    g_autofree char *directory =
        g_canonicalize_filename(run->options->directory ? run->options->directory : ".", NULL);
    harvest_gather(run->harvest, venue->private_place.path, directory, run->account->products);
    workspace_empty(&venue->private_place);
    return status;
}

/* SimGrid's flows have actors of their own, which start with the run. */
static bool prepare(Runner *runner, const RunOptions *options, GError **error)
{
    Venue *venue = &runner->venue;
    if (venue->is_reused)
        return true;
    venue->is_reused = true;
    return venue_prepare(venue, options, error) &&
           (!runner->forks || options->settings.uses_flows || venue_load_template(venue, options, error));
}

/* The options are read afresh, since a scenario's hooks may keep state. */
static Status run_plan(Runner *runner, Attendance *run, Limits limits, GError **error)
{
    const Plan *plan = run->plan;
    g_auto(RunOptions) options = {0};
    g_auto(GStrv) words = setup_apply(runner->mission->options->words, plan->setup);
    if (!run_options_parse(&options, words, error))
        return STATUS_BAD_INPUT;
    mission_adapt(runner->mission, &options);
    apply_plan(&options, plan, limits);
    run->options = &options;

    g_auto(Venue) elsewhere = {.is_reused = true};
    const bool is_ready =
        plan->setup ? venue_prepare(&elsewhere, &options, error) : prepare(runner, &options, error);
    const int64_t start = g_get_monotonic_time();
    const Status status =
        is_ready ? run_on(plan->setup ? &elsewhere : &runner->venue, run, error) : STATUS_UNABLE;
    run->account->summary.microseconds = g_get_monotonic_time() - start;
    close(options.input);
    run->options = NULL;
    return status;
}

Account *runner_run(Runner *runner, const Plan *plan, Limits limits)
{
    g_autoptr(Harvest) harvest = harvest_new();
    Attendance run = {runner->mission, .plan = plan, .account = account_new(), .harvest = harvest};
    g_autoptr(GError) error = NULL;
    const Status status = run_plan(runner, &run, limits, &error);
    Summary *summary = &run.account->summary;
    summary->status = error ? (Status)error->code : status;
    g_strlcpy(summary->complaint, error ? error->message : "the run was interrupted",
              sizeof summary->complaint);
    g_clear_pointer(&run.chronicle, chronicle_free);
    return run.account;
}

void runner_clear(Runner *runner)
{
    venue_clear(&runner->venue);
}
