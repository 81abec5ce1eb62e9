#include "sim/verify/survey/record.h"

#include "sim/trace/writer.h"
#include "sim/verify/survey/dry_run.h"
#include "sim/verify/survey/wires.h"

enum { PAYLOAD_CAP = 4 << 10 };

typedef struct {
    Catalog *catalog;
    TraceWriter *writer;
    const Ensemble *ensemble;
    StepId culprit;
    int transfers_left;    /* that the culprit's part starts, up to and including it */
    TransferId culprit_id; /* once it has started */
    int64_t culprit_event;
} Recorder;

static int count_transfers_up_to(const Ensemble *ensemble, StepId id)
{
    int count = 0;
    for (int step = 0; step <= id.step; step++)
        count += step_is_transfer(ensemble_step(ensemble, (StepId){id.part, step}));
    return count;
}

/* The finding's event is the match of the step at fault, or its start if it has none. */
static void watch_culprit(Recorder *recorder, const Event *event)
{
    const Problem *problem = &recorder->ensemble->parts[recorder->culprit.part].problem;
    const TransferInfo *started = event->kind == EVENT_SEND ? &event->send.send : &event->receive.receive;
    const bool is_start = (event->kind == EVENT_SEND || event->kind == EVENT_RECEIVE) &&
                          started->rank == problem->member && started->collective == problem->ordinal &&
                          --recorder->transfers_left == 0;
    if (is_start)
        recorder->culprit_id = started->id;
    if (is_start || (event->kind == EVENT_MATCH && event->match.receive.id == recorder->culprit_id))
        recorder->culprit_event = trace_writer_position(recorder->writer);
}

static void observe(void *state, const Event *event)
{
    Recorder *recorder = state;
    catalog_observe(recorder->catalog, event);
    trace_writer_observe(recorder->writer, event);
    watch_culprit(recorder, event);
}

static void define_world(Recorder *recorder, const Placement *placement)
{
    static const char WORLD[] = "MPI_COMM_WORLD";
    g_autofree int32_t *ranks = g_new(int32_t, placement->ranks);
    observe(recorder, &(Event){EVENT_BEGIN, NO_RANK, .begin = {placement->ranks}});
    for (int rank = 0; rank < placement->ranks; rank++) {
        const int host = placement->hosts[rank];
        const char *name = platform_hosts(placement->platform)[host];
        ranks[rank] = rank;
        observe(recorder, &(Event){EVENT_HOST, NO_RANK, .data = name, .data_size = strlen(name),
                                   .host = {(uint32_t)rank, platform_switch_of(placement->platform, host)}});
    }
    observe(recorder, &(Event){EVENT_COMM, NO_RANK, .data = ranks,
                               .data_size = placement->ranks * sizeof *ranks, .comm = {.id = WORLD_COMM}});
    observe(recorder, &(Event){EVENT_COMM_NAME, NO_RANK, .data = WORLD, .data_size = strlen(WORLD),
                               .comm_name = {.id = WORLD_COMM}});
}

static void perform(Recorder *recorder, DryRun *run, Staging staging)
{
    static const char STEERING[] = "messages match as in the counterexample, whatever their timing";
    if (staging.pairings)
        observe(recorder, &(Event){EVENT_STEER, .data = STEERING, .data_size = strlen(STEERING)});
    const Performance performance = dry_run_perform(run, staging);
    observe(recorder,
            &(Event){EVENT_END, NO_RANK, performance.time, .end = {.outcome = performance.outcome}});
}

bool record_counterexample(const char *path, const Ensemble *ensemble, const Verdict *verdict,
                           const Placement *placement, Finding *finding, GError **error)
{
    g_autoptr(DryRun) run = verdict->flaw == FLAW_MALFORMED ? NULL : dry_run_new(ensemble);
    if (!run)
        return fail(error, STATUS_UNABLE,
                    "there is no trace: the counterexample is malformed, or too large to run");
    g_autoptr(Wires) wires = wires_new(placement, error);
    if (!wires)
        return false;
    const Invocation invocation = {
        .arguments = (char *[]){(char *)ensemble->parts[verdict->part].schedule.algorithm, NULL},
        .settings = {.eager_limit = verdict->conditions.eager_limit, .payload_cap = PAYLOAD_CAP}};
    Recorder recorder = {catalog_new(), .ensemble = ensemble, .culprit = verdict->step,
                         .transfers_left = count_transfers_up_to(ensemble, verdict->step)};
    recorder.writer = trace_writer_open(path, &invocation, recorder.catalog, error);
    bool is_written = recorder.writer;
    if (is_written) {
        define_world(&recorder, placement);
        perform(&recorder, run,
                (Staging){invocation.settings,
                          wires_router(wires),
                          {ALL_EVENTS, observe, &recorder},
                          .pairings = verdict->needs_luck || ensemble->calls > 1 ? verdict->pairings : NULL});
        finding->event =
            recorder.culprit_event ? recorder.culprit_event : trace_writer_position(recorder.writer);
        g_autoptr(GPtrArray) findings = g_ptr_array_new();
        g_ptr_array_add(findings, finding);
        is_written = trace_writer_finish(recorder.writer, findings, error);
    }
    catalog_free(recorder.catalog);
    return is_written;
}
