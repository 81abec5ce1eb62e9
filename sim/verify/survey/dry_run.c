#include "sim/verify/survey/dry_run.h"

#include "sim/verify/survey/announce.h"
#include "sim/verify/survey/pins.h"

enum { MOST_BYTES = 1 << 29 };

typedef struct {
    Execution execution;
    Batch batch;
} Player;

struct DryRun {
    const Ensemble *ensemble;
    Player *players; /* by part */
    int32_t *ranks;
    int *unfinished; /* by member: its calls; -1 until it has started them */
    Engine *engine;
};

static int64_t size_of_area(const MemberPart *part, Area area)
{
    return area == AREA_SCRATCH ? part->schedule.scratch_bytes : problem_area(&part->problem, area).length;
}

static void fill_input(const Problem *problem, int call, uint32_t *values)
{
    for (int block = 0; block < problem->input.count; block++) {
        const int64_t count = problem_block(problem, AREA_INPUT, block).length / (int64_t)sizeof *values;
        for (int64_t i = 0; i < count; i++)
            *values++ = 10000 * call + 100 * (problem->member + 1) + block;
    }
}

static bool fits_in_memory(const Ensemble *ensemble)
{
    int64_t bytes = 0;
    for (int part = 0; part < ensemble_parts(ensemble) && bytes <= MOST_BYTES; part++)
        for (Area area = 0; area < AREAS; area++)
            bytes += size_of_area(&ensemble->parts[part], area);
    return bytes <= MOST_BYTES;
}

DryRun *dry_run_new(const Ensemble *ensemble)
{
    if (!fits_in_memory(ensemble))
        return NULL;
    DryRun *run = g_new(DryRun, 1);
    *run = (DryRun){ensemble, g_new0(Player, ensemble_parts(ensemble)), g_new(int32_t, ensemble->size),
                    .unfinished = g_new(int, ensemble->size)};
    for (int member = 0; member < ensemble->size; member++) {
        run->ranks[member] = member;
        run->unfinished[member] = -1;
    }
    for (int index = 0; index < ensemble_parts(ensemble); index++) {
        const MemberPart *part = &ensemble->parts[index];
        Execution *execution = &run->players[index].execution;
        for (Area area = 0; area < AREAS; area++)
            execution->areas[area] = g_malloc0((size_t)size_of_area(part, area) + 1);
        fill_input(&part->problem, ensemble_call(ensemble, index), dry_run_area(run, index, AREA_INPUT));
    }
    return run;
}

void dry_run_free(DryRun *run)
{
    for (int part = 0; part < ensemble_parts(run->ensemble); part++) {
        Execution *execution = &run->players[part].execution;
        for (Area area = 0; area < AREAS; area++)
            g_free(execution->areas[area]);
        execution_clear(execution);
    }
    g_free(run->players);
    g_free(run->ranks);
    g_free(run->unfinished);
    g_free(run);
}

void *dry_run_area(const DryRun *run, int part, Area area)
{
    return run->players[part].execution.areas[area];
}

/* ---- Running */

/* A faulty schedule may reduce from any byte on. */
static void add_values(G_GNUC_UNUSED void *state, const void *left, void *right, int64_t bytes)
{
    uint32_t one, other;
    for (size_t at = 0; at + sizeof one <= (size_t)bytes; at += sizeof one) {
        memcpy(&one, (const char *)left + at, sizeof one);
        memcpy(&other, (char *)right + at, sizeof other);
        other += one;
        memcpy((char *)right + at, &other, sizeof other);
    }
}

static void cast(DryRun *run, int index, Combiner combiner)
{
    const MemberPart *part = &run->ensemble->parts[index];
    Player *player = &run->players[index];
    Execution *execution = &player->execution;
    player->batch = (Batch){.owner = execution, .urgent = true};
    execution->engine = run->engine;
    execution->schedule = part->schedule;
    execution->schedule.phases = g_array_ref(part->schedule.phases);
    execution->schedule.steps = g_array_copy(part->schedule.steps);
    execution->problem = &part->problem;
    execution->ranks = run->ranks;
    execution->envelope = announce_envelope(&part->problem);
    execution->batch = &player->batch;
    execution->combiner = combiner.combine ? combiner : (Combiner){add_values, NULL};
    execution->stops_at_truncation = true;
}

/* A blocking call is the only one, and is itself what waits. */
static void start_calls(DryRun *run, int member)
{
    const Ensemble *ensemble = run->ensemble;
    const bool is_nonblocking = ensemble->parts[member].problem.is_nonblocking;
    for (int part = member; part < ensemble_parts(ensemble); part += ensemble->size) {
        announce_collective(run->engine, &ensemble->parts[part].problem);
        execution_start_phase(&run->players[part].execution);
        if (is_nonblocking)
            announce_return(run->engine, member);
    }
    if (is_nonblocking)
        announce_wait(run->engine, member);
    for (int part = member; part < ensemble_parts(ensemble); part += ensemble->size)
        engine_want(run->engine, &run->players[part].batch);
    run->unfinished[member] = ensemble->calls;
}

static bool never(G_GNUC_UNUSED void *state)
{
    return false;
}

static void take_turn(DryRun *run, int member, Performance *performance)
{
    if (run->unfinished[member] < 0)
        start_calls(run, member);
    for (Batch *batch; (batch = engine_take_completed(run->engine));) {
        Execution *execution = batch->owner;
        run->unfinished[member] -= execution_advance(execution);
        performance->truncated |= execution->truncated;
    }
    if (run->unfinished[member]) {
        engine_wait(run->engine, (Condition){never, NULL});
        return;
    }
    announce_return(run->engine, member);
    engine_retire(run->engine);
}

Performance dry_run_perform(DryRun *run, Staging staging)
{
    const Ensemble *ensemble = run->ensemble;
    g_autoptr(Pins) pins = staging.pairings ? pins_new(ensemble, staging.pairings, staging.observer) : NULL;
    run->engine = engine_new(&(EngineSetup){ensemble->size, staging.settings, staging.router,
                                            .observer = pins ? pins_observer(pins) : staging.observer});
    for (int part = 0; part < ensemble_parts(ensemble); part++) {
        cast(run, part, staging.combiner);
        if (pins)
            pins_retag(pins, part, &run->players[part].execution);
    }
    Performance performance = {0};
    for (int member; (member = engine_next_rank(run->engine)) != NO_RANK;)
        take_turn(run, member, &performance);
    engine_describe_end(run->engine);
    performance.outcome = engine_outcome(run->engine);
    performance.time = engine_now(run->engine);
    g_clear_pointer(&run->engine, engine_free);
    return performance;
}
