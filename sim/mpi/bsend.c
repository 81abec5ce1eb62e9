#include "sim/mpi/bsend.h"

#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/engine/hearsay.h"
#include "sim/memory/faults.h"
#include "sim/mpi/process.h"
#include "sim/rank/images.h"
#include "sim/run/checks.h"
#include "sim/run/run.h"

#include <inttypes.h>

/* A message that some library might still be keeping. */
typedef struct {
    TransferId send;
    Receipt *receipt;
    int64_t bytes; /* with its overhead */
    CallId call;
    SiteId site;
} Holding;

typedef struct BsendSpace {
    bool is_attached;
    void *address;
    int size;
    SiteId attached_at;
    int64_t used;      /* in this run, by the data alone */
    GHashTable *sends; /* the set of those that use it */
    int64_t held;      /* at worst */
    GQueue holdings;   /* oldest first */
} BsendSpace;

static BsendSpace *own_space(void)
{
    Process *process = process_self();
    if (!process->bsend_space) {
        process->bsend_space = g_new0(BsendSpace, 1);
        process->bsend_space->sends = g_hash_table_new(NULL, NULL);
    }
    return process->bsend_space;
}

static MisuseEvent citing_attach(const BsendSpace *space)
{
    return (MisuseEvent){MISUSE_ARGUMENT, .earlier_call = CALL_Buffer_attach,
                         .earlier_site = space->attached_at};
}

/* ---- The worst case ---- */

/* The headers of stock smpicc and of our first wrappers have told the program that there is none. */
static int overhead(void)
{
    return images_program_can_start() ? MPI_BSEND_OVERHEAD : 0;
}

static void drop_holding(BsendSpace *space, GList *link)
{
    g_autofree Holding *holding = link->data;
    space->held -= holding->bytes;
    g_clear_pointer(&holding->receipt, receipt_release);
    g_queue_delete_link(&space->holdings, link);
}

static void drop_all_holdings(BsendSpace *space)
{
    while (space->holdings.head)
        drop_holding(space, space->holdings.head);
}

/* It looks beyond the oldest that may still be held only for as long as room is short. */
static bool has_room_at_worst(BsendSpace *space, int64_t needed)
{
    for (GList *link = space->holdings.head, *next; link; link = next) {
        next = link->next;
        if (engine_knows_of(run_engine(), ((const Holding *)link->data)->receipt))
            drop_holding(space, link);
        else if (space->held + needed <= space->size)
            break;
    }
    return space->held + needed <= space->size;
}

static void complain(Call *call, BsendSpace *space, int64_t bytes)
{
    const bool is_too_large = bytes + overhead() > space->size;
    const unsigned count = space->holdings.length;
    g_autofree char *headline = call_headline(
        call, "the message needs %" PRId64 " bytes, MPI_BSEND_OVERHEAD included, but only %" PRId64 " %s",
        bytes + overhead(), space->size - (is_too_large ? 0 : space->held),
        is_too_large ? "are attached" : "are sure to be free");
    g_autofree char *attached = g_strdup_printf("%d bytes", space->size);
    g_autofree char *held = g_strdup_printf("%u message%s, not known to be received", count, plural(count));
    Complaint complaint = {
        FINDING_INVALID_ARGUMENT, .headline = headline,
        .citations = {{"call", call->id, call_site(call), NULL},
                      {"attached", CALL_Buffer_attach, space->attached_at, attached}},
        .fix = "attach MPI_Pack_size plus MPI_BSEND_OVERHEAD for each message not yet answered"};
    if (!is_too_large) {
        const Holding *oldest = g_queue_peek_head(&space->holdings);
        complaint.citations[2].label = "held by";
        complaint.citations[2].call = oldest->call;
        complaint.citations[2].site = oldest->site;
        complaint.citations[2].text = held;
    }
    fault_complain(&complaint);
}

void bsend_follow(const Transfer *send)
{
    if (!run_checks(FINDING_INVALID_ARGUMENT))
        return;
    BsendSpace *space = own_space();
    const Holding holding = {send->info.id, engine_ask_receipt(run_engine(), send),
                             send->info.bytes + overhead(), send->info.call, send->info.site};
    space->held += holding.bytes;
    g_queue_push_tail(&space->holdings, g_memdup2(&holding, sizeof holding));
}

void bsend_forget(const Transfer *send)
{
    BsendSpace *space = own_space();
    GList *link = space->holdings.tail;
    while (link && ((const Holding *)link->data)->send > send->info.id)
        link = link->prev;
    if (link && ((const Holding *)link->data)->send == send->info.id)
        drop_holding(space, link);
}

/* ---- This run ---- */

bool bsend_reserve(Call *call, Request *send)
{
    BsendSpace *space = own_space();
    const int64_t bytes = send->info.bytes;
    requests_progress();
    if (!space->is_attached)
        return call_reject(call, MPI_ERR_BUFFER, "no buffer is attached; call MPI_Buffer_attach first");
    if (space->used + bytes > space->size)
        return call_reject_citing(call, MPI_ERR_BUFFER, citing_attach(space),
                                  "the message needs %" PRId64 " bytes, but %" PRId64
                                  " of the %d attached are free",
                                  bytes, space->size - space->used, space->size);
    if (!has_room_at_worst(space, bytes + overhead())) {
        complain(call, space, bytes);
        drop_all_holdings(space); /* or each further send would search them all */
    }
    space->used += bytes;
    g_hash_table_add(space->sends, send);
    return true;
}

void bsend_release(Request *send)
{
    BsendSpace *space = own_space();
    space->used -= send->info.bytes;
    g_hash_table_remove(space->sends, send);
}

void mpi_buffer_attach(Call *call, void *address, int size)
{
    BsendSpace *space = own_space();
    if (space->is_attached)
        call_reject_citing(call, MPI_ERR_BUFFER, citing_attach(space), "a buffer is already attached");
    else if (arg_array(call, "buffer", address, size))
        *space = (BsendSpace){true, address, size, call_site(call), .sends = space->sends};
}

static void want(void *send, G_GNUC_UNUSED void *value, G_GNUC_UNUSED void *state)
{
    engine_want(run_engine(), &((Request *)send)->batch);
}

void mpi_buffer_detach(G_GNUC_UNUSED Call *call, void *address, int *size)
{
    BsendSpace *space = own_space();
    requests_progress();
    g_hash_table_foreach(space->sends, want, NULL);
    while (g_hash_table_size(space->sends))
        requests_wait_for_news();
    drop_all_holdings(space);
    *(void **)address = space->address;
    *size = space->size;
    *space = (BsendSpace){.sends = space->sends};
}
