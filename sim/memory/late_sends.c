#include "sim/memory/late_sends.h"

#include "sim/memory/lapses.h"
#include "sim/memory/snapshot.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/process.h"
#include "sim/rank/statics.h"
#include "sim/run/run.h"

#include <string.h>
#include <xxhash.h>

/* Where a rank was last seen. */
typedef struct {
    Caller caller;
    CallStack stack;
} Sighting;

typedef struct {
    TransferId id;
    const Process *sender;
    const LentRegion *region;
    Message *message;
} LateSend;

static GHashTable *sends; /* by id */
static Sighting *sightings;

void late_send_begin(const Call *call, Loan *loan, Message *message)
{
    if (!loan->region_count)
        return;
    if (!sends) {
        sends = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        sightings = g_new0(Sighting, run_ranks());
    }
    const LateSend send = {message->info.id, call->process, loan->regions, message};
    g_hash_table_add(sends, g_memdup2(&send, sizeof send));
}

void late_sends_note_call(const Call *call)
{
    if (sends)
        sightings[call->process->rank] = (Sighting){call->caller, stack_of_caller(call->caller)};
}

static bool is_where_seen(const Process *process)
{
    const Caller seen = sightings[process->rank].caller;
    return process->call && process->call->caller.frame == seen.frame &&
           process->call->caller.return_address == seen.return_address;
}

/* An unchanged buffer is left alone, since a scenario may have corrupted the message. Returns whether the
 * message has changed. */
static bool read_again(const LateSend *send)
{
    const LentRegion *region = send->region;
    if (!region->has_ended && region->stack_address && !is_where_seen(send->sender))
        return false;
    if (region->has_ended || lapse_of_frame(region, sightings[send->sender->rank].stack)) {
        memset(send->message->payload, ENDED_STORAGE_BYTE, (size_t)send->message->info.bytes);
        return true;
    }
    g_autofree char *change = snapshot_find_change(region);
    if (change)
        buffer_pack(*region->footprint.pieces, send->message->payload);
    return change != NULL;
}

static void announce_payload(const Message *message)
{
    run_emit(
        &(Event){EVENT_REREAD, .data = message->payload,
                 .data_size = (size_t)MIN(message->info.bytes, run_payload_cap()),
                 .reread = {message->info.id, XXH3_64bits(message->payload, (size_t)message->info.bytes)}});
}

void late_send_read(TransferId send)
{
    const LateSend *late = sends ? g_hash_table_lookup(sends, &send) : NULL;
    if (late) {
        statics_show(late->sender->rank);
        if (read_again(late))
            announce_payload(late->message);
        statics_show(run_running_rank());
        late_send_forget(send);
    }
}

void late_send_forget(TransferId send)
{
    if (sends)
        g_hash_table_remove(sends, &send);
}
