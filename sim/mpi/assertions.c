#include "sim/mpi/assertions.h"

#include "generated/implementations.h"
#include "sim/memory/faults.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/info.h"

#include <inttypes.h>

static const char *const KEYS[ASSERTION_KINDS] = {
    [ASSERT_NO_ANY_TAG] = "mpi_assert_no_any_tag",
    [ASSERT_NO_ANY_SOURCE] = "mpi_assert_no_any_source",
    [ASSERT_EXACT_LENGTH] = "mpi_assert_exact_length",
    [ASSERT_ALLOW_OVERTAKING] = "mpi_assert_allow_overtaking",
};

void mpi_comm_set_info(Call *call, Comm *comm, Info *hints)
{
    for (AssertionKind kind = 0; kind < ASSERTION_KINDS; kind++) {
        g_autofree char *value = info_hint(hints, KEYS[kind]);
        if (!value)
            continue;
        const bool holds = g_ascii_strcasecmp(value, "true") == 0;
        comm->assertions.calls[kind] = holds ? call->id : CALL_NONE;
        comm->assertions.sites[kind] = call_site(call);
    }
}

/* MPI-4.0 asks for the defaults too. */
void mpi_comm_get_info(Call *call, Comm *comm, MPI_Info *used)
{
    *used = info_new_handle(call);
    Info *info = handle_look_up(call, HANDLE_INFO, *used);
    for (AssertionKind kind = 0; kind < ASSERTION_KINDS; kind++)
        mpi_info_set(call, info, KEYS[kind], assertion_holds(&comm->assertions, kind) ? "true" : "false");
}

bool arg_wildcard(Call *call, const char *name, AssertionKind ban)
{
    const Assertions *made = &call->comm->assertions;
    if (!assertion_holds(made, ban))
        return true;
    const bool is_tag = ban == ASSERT_NO_ANY_TAG;
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = made->calls[ban],
                                .earlier_site = made->sites[ban]};
    return call_reject_citing(call, is_tag ? MPI_ERR_TAG : MPI_ERR_RANK, misuse,
                              "%s is %s, but the communicator has %s", name,
                              is_tag ? "MPI_ANY_TAG" : "MPI_ANY_SOURCE", KEYS[ban]);
}

void assertions_check_short_message(const Comm *comm, const TransferInfo *receive, const TransferInfo *send)
{
    const Assertions *made = &comm->assertions;
    const AssertionKind kind = ASSERT_EXACT_LENGTH;
    if (!assertion_holds(made, kind))
        return;
    g_autofree char *headline = g_strdup_printf(
        "rank %d sent %" PRId64 " bytes to a receive of %" PRId64 " on rank %d, but the communicator has %s",
        send->rank, send->bytes, receive->bytes, receive->rank, KEYS[kind]);
    fault_complain(&(Complaint){FINDING_INVALID_ARGUMENT, .headline = headline,
                                .citations = {{"receive", receive->call, receive->site},
                                              {"earlier", made->calls[kind], made->sites[kind]}},
                                .fix = "receive just as much as is sent, or drop the assertion"});
}
