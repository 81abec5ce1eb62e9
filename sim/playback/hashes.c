#include "sim/playback/hashes.h"

#include "sim/run/run.h"

static void *collective_key(CommId comm, uint32_t ordinal)
{
    return GSIZE_TO_POINTER((uint64_t)comm << 32 | ordinal);
}

/* A nonblocking collective goes on sending during later calls. The entry for a call that is no collective is
 * replaced by the next that is. */
void hashes_prepare(Part *part)
{
    const Comm *comm = run_wants(EVENT_SEND) ? part_call_comm(part) : NULL;
    part->payloads_sent = 0;
    if (comm)
        g_hash_table_insert(part->contributions, collective_key(comm->shared->id, comm->collectives + 1),
                            GSIZE_TO_POINTER(part->call->payload_count ? part->call->payloads[0].hash : 0));
}

uint64_t hash_of_send(const TransferInfo *send)
{
    Part *part = part_of(send->rank);
    if (send->collective)
        return GPOINTER_TO_SIZE(
            g_hash_table_lookup(part->contributions, collective_key(send->comm, send->collective)));
    const bool is_known = part->call && part->payloads_sent < part->call->payload_count;
    return is_known ? part->call->payloads[part->payloads_sent++].hash : 0;
}
