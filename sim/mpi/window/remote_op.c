#include "sim/mpi/window/remote_op.h"

#include "sim/memory/faults.h"
#include "sim/memory/late_sends.h"
#include "sim/memory/loan.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/op.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/window/contents.h"
#include "sim/mpi/window/epoch.h"
#include "sim/mpi/window/races.h"
#include "sim/race/local.h"
#include "sim/run/run.h"
#include "sim/type/reduction.h"

#include <xxhash.h>

/* A loop spins on a flag or a counter, not on more than this. */
enum { MOST_WATCHED_BYTES = 1024 };

/* A g_rc_box: its request holds a reference, and so does its lane. */
typedef struct {
    Access access;
    Errand errand;
    Request *request; /* NULL once that has gone */
    struct Touch *touch;
    bool has_handle;
    bool has_missed;         /* the target's memory was gone when it took effect */
    bool reads_late;         /* the origin's buffers are yet to be read again */
    unsigned char *operands; /* packed: the origin buffer, then the one to compare with */
    unsigned char *fetched;
} RemoteOp;

typedef struct {
    Request request;
    RemoteOp *op;
} RemoteRequest;

static int64_t bytes_of(Buffer buffer)
{
    return buffer.type ? buffer_bytes(buffer) : 0;
}

static void visit_types(const Errand *errand, void (*visit)(Datatype *))
{
    Datatype *types[] = {errand->origin.type, errand->compare.type, errand->result.type, errand->target.type};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (types[i])
            visit(types[i]);
}

static void hold_type(Datatype *type)
{
    datatype_ref(type);
}

static void clear_op(void *box)
{
    RemoteOp *op = box;
    visit_types(&op->errand, datatype_unref);
    g_clear_pointer(&op->errand.patch, g_rc_box_release);
    g_free(op->operands);
    g_free(op->fetched);
}

/* ---- At the target ---- */

/* `values` are the target's, and become what it is to hold. */
static void update(const RemoteOp *op, unsigned char *values)
{
    const Errand *errand = &op->errand;
    const size_t bytes = (size_t)bytes_of(errand->origin);
    if (errand->update == UPDATE_COMBINE)
        op_combine(errand->op, errand->target.type, op->operands, values, (int64_t)bytes);
    else if (errand->update == UPDATE_REPLACE ||
             (errand->update == UPDATE_IF_EQUAL && memcmp(values, op->operands + bytes, bytes) == 0))
        memcpy(values, op->operands, bytes);
}

static uint64_t peek(const Access *access)
{
    const RemoteOp *op = (const RemoteOp *)access;
    const int64_t bytes = access->event.info.bytes;
    unsigned char before[MOST_WATCHED_BYTES], after[MOST_WATCHED_BYTES];
    if (!bytes || bytes > MOST_WATCHED_BYTES)
        return 0;
    patch_copy(op->errand.patch, FROM_WINDOW, op->errand.target, before, bytes);
    update(op, memcpy(after, before, (size_t)bytes));
    return memcmp(before, after, (size_t)bytes) == 0 ? XXH3_64bits(before, (size_t)bytes) | 1 : 0;
}

static void write_target(const RemoteOp *op)
{
    const Errand *errand = &op->errand;
    const int64_t bytes = bytes_of(errand->origin);
    if (errand->update == UPDATE_REPLACE) {
        patch_copy(errand->patch, TO_WINDOW, errand->target, op->operands, bytes);
        return;
    }
    g_autofree unsigned char *values = run_allocate(bytes);
    patch_copy(errand->patch, FROM_WINDOW, errand->target, values, bytes);
    update(op, values);
    patch_copy(errand->patch, TO_WINDOW, errand->target, values, bytes);
}

static GBytes *apply(Access *access)
{
    RemoteOp *op = (RemoteOp *)access;
    const Errand *errand = &op->errand;
    const int64_t bytes = access->event.info.bytes;
    if (!bytes)
        return NULL;
    op->has_missed = patch_has_ended(errand->patch);
    if (errand->result.type)
        patch_copy(errand->patch, FROM_WINDOW, errand->target, op->fetched = run_allocate(bytes), bytes);
    if (errand->update != UPDATE_NONE)
        write_target(op);
    g_clear_pointer(&op->operands, g_free);
    if (!run_wants(EVENT_EFFECT))
        return NULL;
    const int64_t shown = MIN(bytes, engine_settings(run_engine())->payload_cap);
    void *contents = run_allocate(shown);
    patch_copy(errand->patch, FROM_WINDOW, errand->target, contents, shown);
    return g_bytes_new_take(contents, (size_t)shown);
}

/* ---- At the origin ---- */

static void read_operands(RemoteOp *op)
{
    const Errand *errand = &op->errand;
    if (errand->origin.type)
        buffer_pack(errand->origin, op->operands);
    if (errand->compare.type)
        buffer_pack(errand->compare, op->operands + bytes_of(errand->origin));
}

static void read_late(RemoteOp *op)
{
    if (!op->reads_late)
        return;
    op->reads_late = false;
    bool is_there = true;
    FOR_EACH_REGION(region, op->request->loan)
        if (region->use == USE_SEND)
            is_there &= loan_settle_region(region, process_self()->call->caller);
    if (is_there)
        read_operands(op);
    else
        memset(op->operands, ENDED_STORAGE_BYTE, (size_t)bytes_of(op->errand.origin));
}

static void observe(Access *access)
{
    const RemoteOp *op = (const RemoteOp *)access;
    races_take_effect(op->touch, access->lane, &op->errand);
    if (op->errand.patch && access->event.writes)
        contents_update(op->errand.patch);
}

static void leave_late(Access *access)
{
    read_late((RemoteOp *)access);
}

static const AccessClass REMOTE_ACCESS = {leave_late, peek, apply, observe};

static RemoteOp *op_of(const Request *request)
{
    return ((const RemoteRequest *)request)->op;
}

static Loan *lend(Call *call, const Request *request)
{
    const Errand *errand = &op_of(request)->errand;
    const Lent buffers[] = {
        {USE_SEND, &errand->origin, 1}, {USE_SEND, &errand->compare, 1}, {USE_RECEIVE, &errand->result, 1}};
    Lent lent[G_N_ELEMENTS(buffers)];
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(buffers); i++)
        if (buffers[i].pieces->type)
            lent[count++] = buffers[i];
    return count ? loan_open_lasting(call, &request->info, lent, count) : NULL;
}

/* Its lane is given the operation afterwards, while the batch is still open. */
static bool start(G_GNUC_UNUSED Call *call, Request *request)
{
    engine_open_batch(&request->batch);
    return true;
}

static bool advance(G_GNUC_UNUSED Request *request)
{
    return true;
}

static void deliver(Request *request, bool may_write)
{
    RemoteOp *op = op_of(request);
    read_late(op);
    if (op->fetched && may_write) {
        buffer_unpack(op->errand.result, op->fetched, op->access.event.info.bytes);
        race_note_buffer(&op->errand.result, op->access.event.info.bytes, MANNER_STORE, request->loan);
        loans_credit(op->access.event.info.bytes);
    }
    g_clear_pointer(&op->fetched, g_free);
}

static void report_miss(const RemoteOp *op)
{
    const TransferInfo *info = &op->access.event.info;
    const Patch *patch = op->errand.patch;
    g_autofree char *headline = g_strdup_printf("rank %d's %s reached memory that rank %d had given up",
                                                info->rank, call_traits(info->call)->name, patch->rank);
    fault_complain(
        &(Complaint){FINDING_BUFFER_LIFETIME, .headline = headline,
                     .citations = {{"call", info->call, info->site, NULL},
                                   {"exposed", patch->call, patch->site, NULL, true, patch->rank}},
                     .fix = "keep a window's memory, attached, until all operations on it are complete"});
}

static void learn(RemoteOp *op, EffectStep step)
{
    if (!op->access.lane || op->access.known == EFFECT_REMOTE || !access_conclude(&op->access, step))
        return;
    if (op->has_missed)
        report_miss(op);
    races_complete(op->touch, op->access.lane, process_self()->call);
    g_rc_box_release_full(op, clear_op);
}

static void conclude(G_GNUC_UNUSED Call *call, Request *request, G_GNUC_UNUSED bool is_last)
{
    learn(op_of(request), EFFECT_LOCAL);
}

static void clear(Request *request)
{
    op_of(request)->request = NULL;
    g_rc_box_release_full(op_of(request), clear_op);
}

static const RequestClass REMOTE_REQUEST = {
    start, advance, .clear = clear, .lend = lend, .deliver = deliver, .conclude = conclude};

void remote_op_conclude(Call *call, Access *access, EffectStep step)
{
    RemoteOp *op = (RemoteOp *)access;
    if (op->request)
        request_memory_return(call, op->request);
    if (op->request && !op->has_handle)
        request_free(op->request);
    learn(op, step);
}

/* ---- Issuing ---- */

static bool is_exact(const Errand *errand)
{
    const OpInfo op = op_info(errand->op);
    const int element = errand->target.type->element;
    return (!g_str_equal(op.name, "MPI_SUM") && !g_str_equal(op.name, "MPI_PROD")) || element < 0 ||
           reduction_kernel(PREDEFINED_BAND, element);
}

static AccessEvent event_of(const TransferInfo *info, const Errand *errand)
{
    AccessEvent event = {*info, errand->kind, .writes = errand->update != UPDATE_NONE,
                         .commutes = errand->kind == ACCESS_ACCUMULATE && errand->update == UPDATE_COMBINE &&
                                     is_exact(errand)};
    if (errand->op)
        g_strlcpy(event.op, op_info(errand->op).name, sizeof event.op);
    if (errand->patch) {
        const Span bounds = footprint_of(&errand->target, 1).bounds;
        const uintptr_t base = errand->patch->base;
        event.attachment = errand->patch->attachment;
        event.offset = (int64_t)((errand->target.address ? errand->target.address : bounds.low) - base);
        event.low = (int64_t)(bounds.low - base);
        event.high = (int64_t)(bounds.high - base);
    }
    return event;
}

static RemoteOp *op_new(Call *call, const Win *win, const Lane *lane, const Errand *errand)
{
    RemoteRequest *self = (RemoteRequest *)request_new(call, &REMOTE_REQUEST, sizeof *self, win->comm);
    RemoteOp *op = self->op = g_rc_box_new0(RemoteOp);
    TransferInfo *info = &self->request.info;
    info->peer = lane ? lane->target->party->rank : NULL_RANK;
    op->request = &self->request;
    op->has_handle = call->request != NULL;
    if (!lane)
        return op;
    info->bytes = buffer_bytes(errand->target);
    info->amount = (Amount){errand->target.count, datatype_id(errand->target.type)};
    op->access = (Access){&REMOTE_ACCESS, event_of(info, errand), .batch = &self->request.batch};
    op->errand = *errand;
    visit_types(errand, hold_type);
    if (errand->patch)
        g_rc_box_acquire(errand->patch);
    if (errand->origin.type)
        op->operands = run_allocate(bytes_of(errand->origin) + bytes_of(errand->compare));
    return op;
}

/* A test must be able to succeed without a flush, so the request of a late fetch only delivers late. */
static void send_off(RemoteOp *op, Lane *lane)
{
    const Request *request = op->request;
    op->access.is_late = request_is_late(request) && !(op->has_handle && access_fetches(op->errand.kind));
    op->reads_late = op->access.is_late && op->operands;
    read_operands(op);
    if (op->errand.origin.type)
        race_note_buffer(&op->errand.origin, bytes_of(op->errand.origin), MANNER_LOAD, NULL);
    op->touch = races_issue(lane, &op->access.event, &op->errand);
    access_issue(lane, &((RemoteOp *)g_rc_box_acquire(op))->access);
}

void remote_op_issue(Call *call, const Win *win, Lane *lane, const Errand *errand)
{
    if (!lane && !call->request)
        return;
    party_throttle(win->member.party);
    if (lane && access_fetches(errand->kind))
        party_idle(lane->origin->party);
    RemoteOp *op = op_new(call, win, lane, errand);
    Request *request = op->request;
    if (op->has_handle)
        request_issue(call, request, NULL);
    else
        request_start(call, request);
    if (lane)
        send_off(op, lane);
    engine_close_batch(run_engine(), &request->batch);
    if (lane &&
        chooser_decide(engine_chooser(run_engine()), CHOICE_HASTE, request->info.rank, request->info.site,
                       &op->access.event.info, false) &&
        !request_is_late(request))
        lane_await_answers(lane, EFFECT_REMOTE);
}
