#include "sim/mpi/window/signatures.h"

#include "sim/memory/faults.h"
#include "sim/mpi/datatype_internal.h"

#include <inttypes.h>

/* Which way data go. A buffer without a name is the target's. */
typedef struct {
    Buffer from, to;
} Move;

static const char *name_of(Buffer buffer)
{
    return buffer.name ? buffer.name : "the target";
}

/* Fails the call with `error`, unless that is 0; and returns whether it goes on. */
static G_GNUC_PRINTF(5, 6) bool report(Call *call, FindingKind kind, int error, Move move, const char *format,
                                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *headline = call_vheadline(call, format, arguments);
    va_end(arguments);
    g_autofree char *from = buffer_phrase(move.from), *to = buffer_phrase(move.to);
    g_autofree char *amounts = g_strdup_printf("%s into %s", from, to);
    fault_complain(&(Complaint){kind, .fails_call = error != MPI_SUCCESS, .headline = headline,
                                .citations = {{"call", call->id, call_site(call), amounts}}});
    call_fail(call, error);
    return error == MPI_SUCCESS;
}

static Repetition repetition_of(Buffer buffer)
{
    return (Repetition){(Signature *)layout_signature(buffer.type->layout), buffer.count};
}

/* Bytes may stand for data of any type, but not in arithmetic. */
static bool fits(Call *call, Move move, bool is_atomic)
{
    const int64_t moved = buffer_bytes(move.from), room = buffer_bytes(move.to);
    const Repetition from = repetition_of(move.from), to = repetition_of(move.to);
    const bool is_typed =
        is_atomic || (!signature_is_untyped(from.signature) && !signature_is_untyped(to.signature));
    SignatureDifference difference;
    if (move.from.type != move.to.type && is_typed && signature_differ(from, to, &difference))
        return report(call, FINDING_TYPE_MISMATCH, moved > room || is_atomic ? MPI_ERR_TYPE : MPI_SUCCESS,
                      move, "%s has %s where %s has %s", name_of(move.from), basic_type_name(difference.left),
                      name_of(move.to), basic_type_name(difference.right));
    return moved <= room || report(call, FINDING_TRUNCATION, MPI_ERR_TRUNCATE, move,
                                   "%s has %" PRId64 " bytes, but %s takes %" PRId64, name_of(move.from),
                                   moved, name_of(move.to), room);
}

bool signatures_fit(Call *call, const Errand *errand)
{
    const bool is_atomic = access_is_atomic(errand->kind);
    if (is_atomic && errand->target.type->element == ELEMENT_MIXED)
        return call_reject(call, MPI_ERR_TYPE, "target_datatype mixes types, but must be made of one");
    return (!errand->origin.type || fits(call, (Move){errand->origin, errand->target}, is_atomic)) &&
           (!errand->result.type || fits(call, (Move){errand->target, errand->result}, is_atomic));
}
