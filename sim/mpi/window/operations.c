/* The calls that move data: their arguments, their epochs, and where in the window they land. */
#include "generated/implementations.h"
#include "sim/memory/faults.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/op.h"
#include "sim/mpi/window/attachment.h"
#include "sim/mpi/window/epoch.h"
#include "sim/mpi/window/epoch_faults.h"
#include "sim/mpi/window/passive.h"
#include "sim/mpi/window/remote_op.h"
#include "sim/mpi/window/signatures.h"
#include "sim/rma/lock.h"
#include "sim/type/reduction.h"
#include "sim/variable/suitability.h"

#include <inttypes.h>

typedef struct {
    int member;
    MPI_Aint displacement;
    int count;
    MPI_Datatype type;
} Target;

/* ---- Epochs ---- */

/* NULL if no epoch of the rank's reaches the target. */
static Lane *lane_in_epoch(Call *call, Win *win, Win *target)
{
    Member *member = &win->member;
    Lane *lane = member_lane(member, &target->member);
    if (!lane->epoch && epoch_is_open(&member->lock_all))
        passive_engage(call, lane, &member->lock_all);
    if (lane->epoch || epoch_is_open(&member->fence))
        return lane;
    const Epoch *open = open_access_epoch(win);
    if (open)
        epoch_reject_missing(call, win, NULL,
                             epoch_is_passive(open) ? "it has not locked rank %d"
                                                    : "rank %d is not in the group of its MPI_Win_start",
                             win_rank(target));
    else if (win->last_closed.assertions & MPI_MODE_NOSUCCEED)
        epoch_reject_missing(call, win, "leave the assertion out, on all ranks",
                             "the last fence asserted MPI_MODE_NOSUCCEED, and so opened no epoch");
    else
        epoch_reject_missing(call, win, "open one with MPI_Win_fence, MPI_Win_start or MPI_Win_lock",
                             "no access epoch is open");
    return NULL;
}

static bool allows_requests(Call *call, const Lane *lane)
{
    const Epoch *epoch = lane->epoch ? lane->epoch : &lane->origin->fence;
    return epoch_is_passive(epoch) ||
           epoch_reject(call, witness_of_epoch("opened", lane->origin, epoch),
                        "use the call without a request, or a lock",
                        "an operation with a request needs a passive-target epoch");
}

static void check_updates_are_expected(Call *call, const Win *win, const Lane *lane)
{
    const Win *target = win_of(lane->target);
    const Fence *fence = win_last_fence(target, win);
    const Epoch exposure =
        !lane->epoch      ? (Epoch){EPOCH_FENCE, CALL_Win_fence, fence->site, .assertions = fence->assertions}
        : lane->is_posted ? target->member.exposure
                          : (Epoch){0};
    if (exposure.assertions & MPI_MODE_NOPUT)
        epoch_complain(call, witness_of_epoch("asserted", lane->target, &exposure), "leave the assertion out",
                       "it updates rank %d's window, where MPI_MODE_NOPUT rules that out", win_rank(target));
}

/* ---- Places ---- */

static bool place_in_part(Call *call, const Win *target, MPI_Aint displacement, Errand *errand)
{
    Bounds bounds = layout_true_bounds(errand->target.type->layout);
    const Wide start = (Wide)displacement * target->displacement_unit;
    const Wide spread = (Wide)(errand->target.count - 1) * datatype_extent(errand->target.type);
    const Wide low = start + bounds.lb + MIN(spread, 0),
               high = start + bounds.lb + bounds.extent + MAX(spread, 0);
    if (low >= 0 && high <= target->size) {
        errand->patch = target->patch;
        errand->target.address = target->patch->base + (uintptr_t)start;
        return true;
    }
    g_autofree char *headline =
        call_headline(call, "it reaches bytes %" PRId64 " to %" PRId64 " of rank %d's window, which has %td",
                      (int64_t)CLAMP(low, INT64_MIN, INT64_MAX),
                      (int64_t)CLAMP(high - 1, INT64_MIN, INT64_MAX), win_rank(target), target->size);
    g_autofree char *amount = buffer_phrase(errand->target);
    g_autofree char *asked = g_strdup_printf("%s at target_disp %td", amount, displacement);
    g_autofree char *offered =
        g_strdup_printf("size %td, disp_unit %d", target->size, target->displacement_unit);
    fault_complain(&(Complaint){
        FINDING_INVALID_ARGUMENT, .fails_call = true, .headline = headline,
        .citations = {{"call", call->id, call_site(call), asked},
                      {"window", target->made_by, target->made_at, offered, true, win_rank(target)}}});
    call_fail(call, MPI_ERR_RMA_RANGE);
    return false;
}

/* The target need not have attached the memory before it consents. */
static bool place_in_attachment(Call *call, Lane *lane, MPI_Aint address, Errand *errand)
{
    const Win *target = win_of(lane->target);
    errand->target.address = (uintptr_t)address;
    g_auto(Footprint) footprint = footprint_of(&errand->target, 1);
    if (lane->epoch && !lane->is_admitted && !attachment_holding(target, &footprint)) {
        lock_ask(lane);
        lane_await_admission(lane);
    }
    errand->patch = target->attachments ? attachment_holding(target, &footprint) : NULL;
    return errand->patch ||
           call_reject(call, MPI_ERR_RMA_RANGE,
                       "target_disp leads to memory that rank %d has not attached to the window",
                       win_rank(target));
}

static bool place(Call *call, Lane *lane, MPI_Aint displacement, Errand *errand)
{
    const Win *target = win_of(lane->target);
    if (!target->attachments && displacement < 0)
        return call_reject(call, MPI_ERR_DISP, "target_disp is %td; it must not be negative", displacement);
    return !buffer_bytes(errand->target) ||
           (target->attachments ? place_in_attachment(call, lane, displacement, errand)
                                : place_in_part(call, target, displacement, errand));
}

/* ---- Issuing ---- */

static bool buffers_are_suitable(Call *call, const Errand *errand)
{
    return (!errand->origin.type || buffer_is_suitable(call, &errand->origin)) &&
           (!errand->compare.type || buffer_is_suitable(call, &errand->compare)) &&
           (!errand->result.type || buffer_is_suitable(call, &errand->result));
}

static void issue(Call *call, Win *win, Target target, Errand errand)
{
    errand.target.count = target.count;
    if (!arg_committed_datatype(call, "target_datatype", target.type, &errand.target.type) ||
        (errand.update == UPDATE_COMBINE && !op_accepts(call, errand.op, errand.target.type)))
        return;
    if (target.member == MPI_PROC_NULL) {
        remote_op_issue(call, win, NULL, &errand);
        return;
    }
    Win *peer = win_peer(win, target.member);
    if (!buffers_are_suitable(call, &errand) || !signatures_fit(call, &errand) || !peer_is_there(call, peer))
        return;
    Lane *lane = lane_in_epoch(call, win, peer);
    if (!lane || (call->request && !allows_requests(call, lane)) ||
        !place(call, lane, target.displacement, &errand))
        return;
    if (errand.update != UPDATE_NONE && errand.patch)
        check_updates_are_expected(call, win, lane);
    win->whole->has_fenced_access |= !lane->epoch;
    remote_op_issue(call, win, lane, &errand);
}

static bool arg_accumulation(Call *call, Op *op, Errand *errand)
{
    const OpInfo info = op_info(op);
    errand->op = op;
    errand->update = g_str_equal(info.name, "MPI_NO_OP")     ? UPDATE_NONE
                     : g_str_equal(info.name, "MPI_REPLACE") ? UPDATE_REPLACE
                                                             : UPDATE_COMBINE;
    if (!*info.name)
        return call_reject(call, MPI_ERR_OP,
                           "op is the program's own, but a window takes only predefined ones");
    return errand->update != UPDATE_NONE || errand->kind == ACCESS_FETCH ||
           call_reject(call, MPI_ERR_OP, "op is MPI_NO_OP, which is only for the calls that fetch");
}

void mpi_put(Call *call, Buffer origin, int member, MPI_Aint displacement, int count, MPI_Datatype type,
             Win *win)
{
    issue(call, win, (Target){member, displacement, count, type},
          (Errand){ACCESS_PUT, UPDATE_REPLACE, .origin = origin});
}

void mpi_get(Call *call, Buffer origin, int member, MPI_Aint displacement, int count, MPI_Datatype type,
             Win *win)
{
    issue(call, win, (Target){member, displacement, count, type},
          (Errand){ACCESS_GET, UPDATE_NONE, .result = origin});
}

void mpi_accumulate(Call *call, Buffer origin, int member, MPI_Aint displacement, int count,
                    MPI_Datatype type, Op *op, Win *win)
{
    Errand errand = {ACCESS_ACCUMULATE, .origin = origin};
    if (arg_accumulation(call, op, &errand))
        issue(call, win, (Target){member, displacement, count, type}, errand);
}

/* With MPI_NO_OP the origin's arguments are ignored. */
void mpi_get_accumulate(Call *call, const void *origin, int origin_count, MPI_Datatype origin_type,
                        Buffer result, int member, MPI_Aint displacement, int count, MPI_Datatype type,
                        Op *op, Win *win)
{
    const BufferNames names = {"origin_addr", "origin_count", "origin_datatype"};
    Errand errand = {ACCESS_FETCH, .result = result};
    if (arg_accumulation(call, op, &errand) &&
        (errand.update == UPDATE_NONE ||
         arg_buffer(call, names, origin, origin_count, origin_type, &errand.origin)))
        issue(call, win, (Target){member, displacement, count, type}, errand);
}

static bool arg_element(Call *call, const char *name, const void *address, MPI_Datatype type, Buffer *buffer)
{
    return arg_buffer(call, (BufferNames){name, "count", "datatype"}, address, 1, type, buffer) &&
           (buffer->type->permanent || call_reject(call, MPI_ERR_TYPE, "datatype must be a predefined one"));
}

void mpi_fetch_and_op(Call *call, const void *origin, void *result, MPI_Datatype type, int member,
                      MPI_Aint displacement, Op *op, Win *win)
{
    Errand errand = {.kind = ACCESS_FETCH};
    if (arg_accumulation(call, op, &errand) &&
        arg_element(call, "result_addr", result, type, &errand.result) &&
        (errand.update == UPDATE_NONE || arg_element(call, "origin_addr", origin, type, &errand.origin)))
        issue(call, win, (Target){member, displacement, 1, type}, errand);
}

static bool is_comparable(Call *call, const Datatype *type)
{
    if (type->element >= 0 && (reduction_kernel(PREDEFINED_BAND, type->element) ||
                               reduction_kernel(PREDEFINED_LAND, type->element)))
        return true;
    g_autofree char *description = datatype_description(type);
    return call_reject(call, MPI_ERR_TYPE,
                       "datatype is %s, but only integers, logicals and bytes can be compared", description);
}

void mpi_compare_and_swap(Call *call, const void *origin, const void *compare, void *result,
                          MPI_Datatype type, int member, MPI_Aint displacement, Win *win)
{
    Errand errand = {ACCESS_COMPARE_AND_SWAP, .update = UPDATE_IF_EQUAL};
    if (arg_element(call, "origin_addr", origin, type, &errand.origin) &&
        arg_element(call, "compare_addr", compare, type, &errand.compare) &&
        arg_element(call, "result_addr", result, type, &errand.result) &&
        is_comparable(call, errand.origin.type))
        issue(call, win, (Target){member, displacement, 1, type}, errand);
}
