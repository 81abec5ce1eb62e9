#include "sim/coll/executor.h"

#include <string.h>

static unsigned char *bytes_of(const Execution *execution, Region region)
{
    return execution->areas[region.area] + region.offset;
}

/* One past the end, it is an empty phase with an empty name. */
static Phase current_phase(const Execution *execution)
{
    const GArray *phases = execution->schedule.phases;
    return execution->phase < phases->len ? g_array_index(phases, Phase, execution->phase)
                                          : (Phase){.name = ""};
}

static const Step *step_of(const Execution *execution, Phase phase, unsigned index)
{
    return &g_array_index(execution->schedule.steps, Step, phase.first_step + index);
}

static bool is_transfer(const Step *step)
{
    return step->kind == STEP_SEND || step->kind == STEP_RECEIVE;
}

static void describe_step(const Execution *execution, const Step *step, StepInfo *info)
{
    info->kind = step->kind;
    info->peer = is_transfer(step) ? execution->ranks[step->peer] : NO_RANK;
    info->from = problem_stretch(execution->problem, step->from);
    info->to = problem_stretch(execution->problem, step->to);
    info->tag = step->tag.value;
    info->tag_is_shared = step->tag.is_shared;
}

static void announce_phase(const Execution *execution)
{
    if (!engine_wants(execution->engine, EVENT_PHASE))
        return;
    const Phase phase = current_phase(execution);
    const size_t size = phase.step_count * sizeof(StepInfo) + strlen(phase.name);
    g_autofree StepInfo *steps = g_malloc0(size + 1);
    for (unsigned i = 0; i < phase.step_count; i++)
        describe_step(execution, step_of(execution, phase, i), &steps[i]);
    g_stpcpy((char *)(steps + phase.step_count), phase.name);

    const TransferInfo *envelope = &execution->envelope;
    Event event = {EVENT_PHASE, .data = steps, .data_size = size,
                   .phase = {envelope->comm, envelope->collective, execution->phase, phase.step_count}};
    g_strlcpy(event.phase.algorithm, execution->schedule.algorithm, sizeof event.phase.algorithm);
    engine_emit(execution->engine, envelope->rank, &event);
}

/* Own tags go above the bits that name the call, and the shared ones above all of those. */
int64_t execution_engine_tag(const Execution *execution, Tag tag)
{
    const int64_t instances = INT64_C(1) << INSTANCE_BITS;
    return tag.is_shared ? OWN_TAGS * instances + (uint32_t)tag.value
                         : tag.value * instances + execution->envelope.tag % instances;
}

static void start_transfer(Execution *execution, const Step *step, Transfer *transfer)
{
    *transfer = (Transfer){.info = execution->envelope, .batch = execution->batch};
    if (!is_transfer(step))
        return;
    transfer->info.peer = execution->ranks[step->peer];
    transfer->info.tag = execution_engine_tag(execution, step->tag);
    if (step->kind == STEP_RECEIVE) {
        transfer->info.bytes = step->to.length;
        engine_receive(execution->engine, transfer);
        return;
    }
    transfer->info.bytes = step->from.length;
    Message *message = message_new(step->from.length);
    if (!message) {
        execution->failed_bytes = step->from.length;
        return;
    }
    if (!execution->has_no_data)
        memcpy(message->payload, bytes_of(execution, step->from), (size_t)step->from.length);
    engine_send(execution->engine, transfer, message, BUFFERING_OPEN);
}

void execution_start_phase(Execution *execution)
{
    const Phase phase = current_phase(execution);
    if (phase.step_count)
        announce_phase(execution);
    execution->transfers = g_renew(Transfer, execution->transfers, phase.step_count);
    engine_open_batch(execution->batch);
    for (unsigned i = 0; i < phase.step_count; i++)
        start_transfer(execution, step_of(execution, phase, i), &execution->transfers[i]);
    engine_close_batch(execution->engine, execution->batch);
}

static void finish_transfer(Execution *execution, const Step *step, Transfer *transfer)
{
    if (step->kind == STEP_RECEIVE) {
        const Message *message = transfer->message;
        execution->truncated |= message->info.bytes > step->to.length;
        if (!execution->has_no_data)
            memcpy(bytes_of(execution, step->to), message->payload,
                   (size_t)MIN(message->info.bytes, step->to.length));
    }
    engine_release(transfer);
}

static void run_local_step(const Execution *execution, const Step *step)
{
    const void *from = bytes_of(execution, step->from);
    void *to = bytes_of(execution, step->to);
    if (step->kind == STEP_COPY)
        memmove(to, from, (size_t)step->to.length);
    else if (step->kind == STEP_REDUCE)
        execution->combiner.combine(execution->combiner.state, from, to, step->to.length);
}

bool execution_advance(Execution *execution)
{
    const Phase phase = current_phase(execution);
    for (unsigned i = 0; i < phase.step_count; i++)
        finish_transfer(execution, step_of(execution, phase, i), &execution->transfers[i]);
    for (unsigned i = 0; i < phase.step_count && !execution->has_no_data; i++)
        run_local_step(execution, step_of(execution, phase, i));

    execution->phase += phase.step_count > 0;
    if (execution->truncated && execution->stops_at_truncation)
        execution->phase = execution->schedule.phases->len;
    const bool is_done = execution->phase == execution->schedule.phases->len;
    if (is_done)
        announce_phase(execution);
    else
        execution_start_phase(execution);
    return is_done;
}

void execution_clear(Execution *execution)
{
    schedule_clear(&execution->schedule);
    g_clear_pointer(&execution->transfers, g_free);
}
