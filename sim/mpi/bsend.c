#include "sim/mpi/bsend.h"

#include "generated/implementations.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"

#include <inttypes.h>

typedef struct BsendSpace {
    bool is_attached;
    void *address;
    int size;
    SiteId attached_at;
    int64_t used;
    GHashTable *sends; /* the set of those that use it */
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
    *(void **)address = space->address;
    *size = space->size;
    *space = (BsendSpace){.sends = space->sends};
}
