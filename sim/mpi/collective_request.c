#include "sim/mpi/collective_request.h"

#include "sim/coll/executor.h"
#include "sim/mpi/collective_plan.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/meeting.h"
#include "sim/mpi/op.h"
#include "sim/mpi/request.h"
#include "sim/run/run.h"

typedef struct {
    Request request;
    Collective collective;
    Problem problem;
    Execution execution;
    Transfer wait_for_all;
} CollectiveRequest;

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

/* A block beyond a grid's border is left alone. */
static void move_side(const CollectiveRequest *self, Area area, bool is_packing)
{
    const Problem *problem = &self->problem;
    const Side *side = area == AREA_INPUT ? &self->collective.send : &self->collective.receive;
    unsigned char *bytes = self->execution.areas[area];
    if (!problem->neighbours || (area == AREA_INPUT && problem->kind == COLL_NEIGHBOR_ALLGATHER)) {
        if (is_packing)
            side_pack(side, bytes);
        else
            side_unpack(side, bytes);
        return;
    }
    const int32_t *peers =
        area == AREA_INPUT ? problem->neighbours->destinations : problem->neighbours->sources;
    for (int i = 0; i < side->count; i++) {
        const Region block = problem_block(problem, area, i);
        if (peers[i] != NULL_RANK && is_packing)
            buffer_pack(side_block(side, i), bytes + block.offset);
        else if (peers[i] != NULL_RANK)
            buffer_unpack(side_block(side, i), bytes + block.offset, block.length);
    }
}

static void prepare(CollectiveRequest *self)
{
    Execution *execution = &self->execution;
    const bool is_standard = plan_schedule(&execution->schedule, &self->request, &self->problem);
    execution->stops_at_truncation = !is_standard;

    const int64_t input = problem_area(&self->problem, AREA_INPUT).length,
                  output = problem_area(&self->problem, AREA_OUTPUT).length;
    execution->areas[AREA_INPUT] = run_allocate(input + output + execution->schedule.scratch_bytes);
    execution->areas[AREA_OUTPUT] = execution->areas[AREA_INPUT] + input;
    execution->areas[AREA_SCRATCH] = execution->areas[AREA_OUTPUT] + output;
    move_side(self, AREA_INPUT, true);
    /* What a faulty algorithm fails to deliver must stay as it was. */
    if (!is_standard)
        move_side(self, AREA_OUTPUT, true);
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
    self->problem = collective_announce(request, &self->collective);
    request->comm->nonblocking_collectives += self->problem.is_nonblocking;

    *execution = (Execution){.engine = run_engine(),
                             .problem = &self->problem,
                             .ranks = group_ranks(request->comm->shared->group),
                             .envelope = request->info,
                             .batch = &request->batch,
                             .combiner = {combine, &self->collective}};
    execution->envelope.tag = tag_of(request, &self->collective);
    prepare(self);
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
        move_side(self, AREA_OUTPUT, false);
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
    collective_problem_clear(&self->problem);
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
