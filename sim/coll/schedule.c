#include "sim/coll/schedule.h"

static Phase *latest_phase(const Schedule *schedule)
{
    return schedule->phases->len ? &g_array_index(schedule->phases, Phase, schedule->phases->len - 1) : NULL;
}

static void drop_empty_phase(Schedule *schedule)
{
    const Phase *latest = latest_phase(schedule);
    if (latest && !latest->step_count)
        g_array_set_size(schedule->phases, schedule->phases->len - 1);
}

void schedule_plan(Schedule *schedule, const Algorithm *algorithm, const Problem *problem)
{
    *schedule = (Schedule){.algorithm = algorithm->name,
                           .phases = g_array_new(FALSE, FALSE, sizeof(Phase)),
                           .steps = g_array_new(FALSE, FALSE, sizeof(Step))};
    algorithm->plan(schedule, problem);
    drop_empty_phase(schedule);
}

void schedule_clear(Schedule *schedule)
{
    g_clear_pointer(&schedule->phases, g_array_unref);
    g_clear_pointer(&schedule->steps, g_array_unref);
}

void schedule_phase(Schedule *schedule, const char *name)
{
    const Phase phase = {name, schedule->steps->len, 0};
    drop_empty_phase(schedule);
    g_array_append_val(schedule->phases, phase);
}

static void add_step(Schedule *schedule, Step step)
{
    Phase *phase = latest_phase(schedule);
    g_assert(phase);
    phase->step_count++;
    g_array_append_val(schedule->steps, step);
}

void schedule_send(Schedule *schedule, int peer, Region from)
{
    add_step(schedule, (Step){STEP_SEND, peer, .from = from});
}

void schedule_receive(Schedule *schedule, int peer, Region to)
{
    add_step(schedule, (Step){STEP_RECEIVE, peer, .to = to});
}

/* The two differ in length only in an erroneous call, which the checks report. */
static void add_local_step(Schedule *schedule, StepKind kind, Region from, Region to)
{
    from.length = to.length = MIN(from.length, to.length);
    if (from.length)
        add_step(schedule, (Step){kind, .from = from, .to = to});
}

void schedule_copy(Schedule *schedule, Region from, Region to)
{
    add_local_step(schedule, STEP_COPY, from, to);
}

void schedule_reduce(Schedule *schedule, Region left, Region right_and_result)
{
    add_local_step(schedule, STEP_REDUCE, left, right_and_result);
}

Region schedule_scratch(Schedule *schedule, int64_t length)
{
    schedule->scratch_bytes += length;
    return (Region){AREA_SCRATCH, schedule->scratch_bytes - length, length};
}

static const Blocks *blocks_of(const Problem *problem, Area area)
{
    return area == AREA_INPUT ? &problem->input : &problem->output;
}

static int64_t offset_of(const Blocks *blocks, int index)
{
    return blocks->offsets ? blocks->offsets[index] : index * blocks->bytes;
}

Region problem_blocks(const Problem *problem, Area area, int first, int end)
{
    const Blocks *blocks = blocks_of(problem, area);
    return (Region){area, offset_of(blocks, first), offset_of(blocks, end) - offset_of(blocks, first)};
}

Region problem_block(const Problem *problem, Area area, int index)
{
    return problem_blocks(problem, area, index, index + 1);
}

Region problem_area(const Problem *problem, Area area)
{
    return problem_blocks(problem, area, 0, blocks_of(problem, area)->count);
}
