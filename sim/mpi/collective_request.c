#include "sim/mpi/collective_request.h"

#include "sim/coll/executor.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/meeting.h"
#include "sim/mpi/op.h"
#include "sim/mpi/request.h"
#include "sim/run/run.h"

typedef struct {
    Request request;
    Collective collective;
    Execution execution;
    Transfer wait_for_all;
} CollectiveRequest;

static uint32_t append_amounts(GArray *amounts, const Side *side)
{
    const int count = side->varied ? side->count : MIN(side->count, 1);
    for (int i = 0; i < count; i++) {
        const Buffer block = side_block(side, i);
        const Amount amount = {block.count, datatype_id(block.type)};
        g_array_append_val(amounts, amount);
    }
    return (uint32_t)count;
}

static void announce(const Request *request, const Collective *collective)
{
    const TransferInfo *info = &request->info;
    g_autoptr(GArray) amounts = g_array_new(FALSE, FALSE, sizeof(Amount));
    CollectiveEvent entry = {.comm = info->comm,
                             .ordinal = info->collective,
                             .member = info->member,
                             .root = collective->has_root ? collective->root : NO_RANK,
                             .call = info->call,
                             .site = info->site,
                             .op = collective->op ? op_info(collective->op) : (OpInfo){.name = ""},
                             .flow = collective->flow,
                             .varies = collective->varies};
    entry.sends = append_amounts(amounts, &collective->send);
    entry.receives = append_amounts(amounts, &collective->receive);
    run_emit(&(Event){EVENT_COLLECTIVE, .data = amounts->data, .data_size = amounts->len * sizeof(Amount),
                      .collective = entry});
}

static Blocks blocks_of(const Side *side)
{
    if (!side->varied)
        return (Blocks){side->count, side->count ? buffer_bytes(side->first) : 0, NULL, 0};
    int64_t *offsets = g_new0(int64_t, side->count + 1);
    for (int i = 0; i < side->count; i++)
        offsets[i + 1] = offsets[i] + buffer_bytes(side->varied[i]);
    return (Blocks){side->count, 0, offsets, 0};
}

/* Members that disagree on the call or its root get different tags. They then stall, and no data from a
 * mismatch can go on to cause faults that would hide it. */
static int64_t tag_of(const Request *request, const Collective *collective)
{
    return ((int64_t)request->info.collective * CALL_COUNT + request->info.call) * request->comm->size +
           collective->root;
}

static void combine(void *state, const void *left, void *right, int64_t bytes)
{
    const Collective *collective = state;
    op_combine(collective->op, side_block(&collective->send, 0).type, left, right, bytes);
}

static void plan(CollectiveRequest *self)
{
    const Collective *collective = &self->collective;
    const Comm *comm = self->request.comm;
    Execution *execution = &self->execution;
    const Problem problem = {.member = comm->member,
                             .size = comm->size,
                             .root = collective->root,
                             .commutes = !collective->op || op_commutes(collective->op),
                             .input = blocks_of(&collective->send),
                             .output = blocks_of(&collective->receive)};
    schedule_plan(&execution->schedule, collective->algorithm, &problem, NULL);

    const int64_t input = problem_area(&problem, AREA_INPUT).length,
                  output = problem_area(&problem, AREA_OUTPUT).length;
    execution->areas[AREA_INPUT] = run_allocate(input + output + execution->schedule.scratch_bytes);
    execution->areas[AREA_OUTPUT] = execution->areas[AREA_INPUT] + input;
    execution->areas[AREA_SCRATCH] = execution->areas[AREA_OUTPUT] + output;
    g_free(problem.input.offsets);
    g_free(problem.output.offsets);
}

static void check_memory(const Execution *execution)
{
    if (execution->failed_bytes)
        run_out_of_memory(execution->failed_bytes);
}

static bool start(G_GNUC_UNUSED Call *call, Request *request)
{
    CollectiveRequest *self = (CollectiveRequest *)request;
    Execution *execution = &self->execution;
    request->batch.urgent = true;
    request->info.collective = ++request->comm->collectives;
    announce(request, &self->collective);

    *execution = (Execution){.engine = run_engine(),
                             .ranks = group_ranks(request->comm->shared->group),
                             .envelope = request->info,
                             .batch = &request->batch,
                             .combiner = {combine, &self->collective}};
    execution->envelope.tag = tag_of(request, &self->collective);
    plan(self);
    side_pack(&self->collective.send, execution->areas[AREA_INPUT]);
    requests_throttle();
    meeting_enter(request->comm, &execution->envelope, &request->batch, &self->wait_for_all);
    execution_start_phase(execution);
    check_memory(execution);
    return true;
}

static bool advance(Request *request)
{
    CollectiveRequest *self = (CollectiveRequest *)request;
    const bool is_done = execution_advance(&self->execution);
    check_memory(&self->execution);
    if (is_done) {
        side_unpack(&self->collective.receive, self->execution.areas[AREA_OUTPUT]);
        request->status.MPI_ERROR = self->execution.truncated ? MPI_ERR_TRUNCATE : MPI_SUCCESS;
    }
    return is_done;
}

static void clear_sides(Collective *collective)
{
    side_clear(&collective->send);
    side_clear(&collective->receive);
}

static void clear(Request *request)
{
    CollectiveRequest *self = (CollectiveRequest *)request;
    clear_sides(&self->collective);
    g_clear_pointer(&self->collective.op, op_unref);
    g_free(self->execution.areas[AREA_INPUT]);
    execution_clear(&self->execution);
}

void collective_issue(Call *call, Comm *comm, Collective *collective)
{
    static const RequestClass COLLECTIVE = {start, advance, NULL, clear, .sends = false};
    if (call->error) {
        clear_sides(collective);
        return;
    }
    CollectiveRequest *self = (CollectiveRequest *)request_new(call, &COLLECTIVE, sizeof *self, comm);
    self->collective = *collective;
    if (collective->op)
        op_ref(collective->op);
    request_issue(call, &self->request, NULL);
}
