#include "sim/coll/schedule.h"

#include "sim/base/status.h"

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

const char *algorithm_obstacle(const Algorithm *algorithm, const Problem *problem)
{
    return algorithm->obstacle ? algorithm->obstacle(problem) : NULL;
}

bool schedule_plan(Schedule *schedule, const Algorithm *algorithm, const Problem *problem, GError **error)
{
    *schedule = (Schedule){.algorithm = algorithm->name};
    const char *obstacle = algorithm_obstacle(algorithm, problem);
    if (obstacle)
        return fail(error, STATUS_BAD_INPUT, "the algorithm %s cannot serve this %s of %d ranks: %s",
                    algorithm->name, COLLECTIVE_NAMES[problem->kind], problem->size, obstacle);
    schedule->phases = g_array_new(FALSE, FALSE, sizeof(Phase));
    schedule->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    if (algorithm->plan) {
        algorithm->plan(schedule, problem);
    } else if (!algorithm->script(algorithm->state, schedule, problem, error)) {
        schedule_clear(schedule);
        return false;
    }
    drop_empty_phase(schedule);
    return true;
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
    add_step(schedule, (Step){STEP_SEND, peer, .from = from, .tag = schedule->tag});
}

void schedule_receive(Schedule *schedule, int peer, Region to)
{
    add_step(schedule, (Step){STEP_RECEIVE, peer, .to = to, .tag = schedule->tag});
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

void schedule_number_messages(Schedule *schedule)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < schedule->steps->len; i++) {
        Step *step = &g_array_index(schedule->steps, Step, i);
        if (step->kind != STEP_SEND && step->kind != STEP_RECEIVE)
            continue;
        void *lane = GINT_TO_POINTER(2 * step->peer + (step->kind == STEP_SEND));
        step->tag = (Tag){.value = GPOINTER_TO_INT(g_hash_table_lookup(counts, lane))};
        g_hash_table_insert(counts, lane, GINT_TO_POINTER((step->tag.value + 1) % OWN_TAGS));
    }
}
