#include "sim/mpi/collective_request.h"

#include "sim/coll/executor.h"
#include "sim/mpi/collective_memory.h"
#include "sim/mpi/collective_plan.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/meeting.h"
#include "sim/mpi/op.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/topology.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"
#include "sim/variable/suitability.h"

typedef struct {
    Request request;
    Comm *channel; /* where it runs: the request's communicator, or a persistent one's duplicate of that */
    Loan *arrays;  /* a persistent one's, from its making to its freeing */
    Collective collective;
    Problem problem;
    Execution execution;
    Transfer wait_for_all;
    Sequel sequel;
    bool is_put_off; /* it is late, and begins when its rank next makes progress */
} CollectiveRequest;

PER_RANK static int collectives_put_off;

/* Members that disagree on the call or its root get different tags. They then stall, and no data from a
 * mismatch can go on to cause faults that would hide it. */
static int64_t tag_of(const CollectiveRequest *self)
{
    const TransferInfo *info = &self->request.info;
    const int root = self->collective.only_meets ? 0 : MAX(self->problem.root, 0);
    return ((int64_t)info->collective * CALL_COUNT + info->call) * self->channel->places + root;
}

static void combine(void *state, const void *left, void *right, int64_t bytes)
{
    const Collective *collective = state;
    op_combine(collective->op, side_block(&collective->send, 0).type, left, right, bytes);
}

static void move_side(const CollectiveRequest *self, Area area, MoveDirection direction)
{
    collective_move(&self->collective, &self->problem, self->request.loan, area, self->execution.areas[area],
                    direction);
}

static void prepare(CollectiveRequest *self)
{
    Execution *execution = &self->execution;
    const bool is_standard =
        plan_schedule(&execution->schedule, &self->request.info, &self->collective, &self->problem);
    execution->stops_at_truncation = !is_standard;
    execution->has_no_data = run_playback.is_on;

    const int64_t input = problem_area(&self->problem, AREA_INPUT).length,
                  output = problem_area(&self->problem, AREA_OUTPUT).length;
    execution->areas[AREA_INPUT] = run_allocate(input + output + execution->schedule.scratch_bytes);
    execution->areas[AREA_OUTPUT] = execution->areas[AREA_INPUT] + input;
    execution->areas[AREA_SCRATCH] = execution->areas[AREA_OUTPUT] + output;
}

static void read_memory(const CollectiveRequest *self)
{
    move_side(self, AREA_INPUT, MOVE_PACK);
    /* What a faulty algorithm fails to deliver must stay as it was. */
    if (self->execution.stops_at_truncation)
        move_side(self, AREA_OUTPUT, MOVE_PACK);
}

static void check_memory(const Execution *execution)
{
    if (execution->failed_bytes)
        run_out_of_memory(execution->failed_bytes);
}

static void begin(CollectiveRequest *self)
{
    read_memory(self);
    execution_start_phase(&self->execution);
    check_memory(&self->execution);
}

static void begin_late(CollectiveRequest *self)
{
    collectives_put_off--;
    self->is_put_off = false;
    loan_settle(self->request.loan, process_self()->call->caller);
    begin(self);
}

static Loan *lend(Call *call, const Request *request)
{
    return collective_lend(call, request->comm, &request->info,
                           &((const CollectiveRequest *)request)->collective);
}

static void clear_round(CollectiveRequest *self)
{
    g_free(self->execution.areas[AREA_INPUT]);
    execution_clear(&self->execution);
    collective_problem_clear(&self->problem);
}

static bool start(Call *call, Request *request)
{
    CollectiveRequest *self = (CollectiveRequest *)request;
    Execution *execution = &self->execution;
    Comm *channel = self->channel;
    if (request->is_persistent)
        clear_round(self);
    if (self->arrays)
        loan_settle(self->arrays, call->caller);
    self->is_put_off = request_is_late(request);
    if (!self->is_put_off && collectives_put_off)
        requests_progress(); /* they begin in order */
    request->batch.urgent = true;
    request->info.collective = ++channel->collectives;
    self->problem = collective_announce(request, &self->collective);
    channel->nonblocking_collectives += self->problem.is_nonblocking;

    *execution = (Execution){.engine = run_engine(),
                             .problem = &self->problem,
                             .ranks = group_ranks(channel->shared->group),
                             .envelope = request->info,
                             .batch = &request->batch,
                             .combiner = {combine, &self->collective}};
    execution->envelope.tag = tag_of(self);
    prepare(self);
    requests_throttle();
    meeting_enter(channel, &execution->envelope, &request->batch, &self->wait_for_all);
    if (self->is_put_off) {
        collectives_put_off++;
        engine_open_batch(&request->batch);
        engine_close_batch(run_engine(), &request->batch);
    } else {
        begin(self);
    }
    return true;
}

static bool advance(Request *request)
{
    CollectiveRequest *self = (CollectiveRequest *)request;
    if (self->is_put_off) {
        begin_late(self);
        return false;
    }
    const bool is_done = execution_advance(&self->execution);
    check_memory(&self->execution);
    if (!is_done)
        return false;
    request->status.MPI_ERROR = self->execution.truncated ? MPI_ERR_TRUNCATE : MPI_SUCCESS;
    if (self->sequel.run)
        self->sequel.run(self->sequel.state, request);
    return true;
}

static void deliver(Request *request, bool may_write)
{
    if (may_write)
        move_side((CollectiveRequest *)request, AREA_OUTPUT, MOVE_UNPACK);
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
    clear_round(self);
    if (self->arrays) {
        loan_settle(self->arrays, process_self()->call->caller);
        loan_free(self->arrays);
    }
    if (request->is_persistent)
        comm_unref(self->channel);
    if (self->sequel.clear)
        self->sequel.clear(self->sequel.state);
}

static bool sides_are_suitable(Call *call, const Comm *comm, const Collective *collective)
{
    const Neighbours *neighbours = collective->flow == FLOW_NEIGHBOURS ? comm->topology->neighbours : NULL;
    const bool sends_blocks = neighbours && collective->kind != COLL_NEIGHBOR_ALLGATHER;
    return side_is_suitable(call, &collective->send, sends_blocks ? neighbours->destinations : NULL) &&
           side_is_suitable(call, &collective->receive, neighbours ? neighbours->sources : NULL);
}

static CollectiveRequest *collective_request_new(Call *call, Comm *comm, const Collective *collective)
{
    static const RequestClass COLLECTIVE = {start, advance, NULL, clear, .lend = lend, .deliver = deliver};
    CollectiveRequest *self = (CollectiveRequest *)request_new(call, &COLLECTIVE, sizeof *self, comm);
    self->channel = comm;
    self->collective = *collective;
    if (collective->op)
        op_ref(collective->op);
    return self;
}

/* Making the request is a collective on its communicator. Its starts may then come in any order among the
 * others, so they get a communicator of their own. */
static void make_persistent(Call *call, CollectiveRequest *self)
{
    Request *request = &self->request;
    Collective *collective = &self->collective;
    self->channel = comm_twin(call, request->comm);
    request->info.comm = self->channel->shared->id;
    conference_hold_on(call, request->comm, collective);
    self->arrays = collective_lend_arrays(call, &request->info, collective);
    collective->send.names = collective->receive.names = NULL; /* not even a late start reads them again */
}

void collective_issue(Call *call, Comm *comm, Collective *collective)
{
    if (call->error || !sides_are_suitable(call, comm, collective)) {
        clear_sides(collective);
        return;
    }
    CollectiveRequest *self = collective_request_new(call, comm, collective);
    if (CALL_TRAITS[call->id].form == FORM_PERSISTENT)
        make_persistent(call, self);
    request_issue(call, &self->request, NULL);
}

Request *barrier_request_new(Call *call, Comm *comm, const Collective *prepared, Sequel sequel)
{
    CollectiveRequest *self = collective_request_new(
        call, comm, &(Collective){COLL_BARRIER, .only_meets = true, .prepared = prepared});
    self->sequel = sequel;
    return &self->request;
}
