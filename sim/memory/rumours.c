#include "sim/memory/rumours.h"

#include "sim/base/list.h"
#include "sim/run/run.h"

enum { MOST_RUMOURS = 64 };

struct Rumour {
    TransferId awaited;
    TransferId *since;       /* for each rank: its sends from this one on carry it; 0 if it does not know */
    GHashTable *collectives; /* for each communicator: the ordinal of the first that carries it */
    GList link;
};

static GQueue spreading;
static TransferId latest_send;

#define FOR_EACH_RUMOUR(rumour)                              \
    for (Rumour * (rumour) = list_first(&spreading); rumour; \
         (rumour) = (rumour)->link.next ? (rumour)->link.next->data : NULL)

static void make_known_to_all(Rumour *rumour)
{
    g_queue_unlink(&spreading, &rumour->link);
    g_clear_pointer(&rumour->since, g_free);
    g_clear_pointer(&rumour->collectives, g_hash_table_unref);
}

Rumour *rumour_new(void)
{
    if (spreading.length == MOST_RUMOURS)
        make_known_to_all(list_first(&spreading));
    Rumour *rumour = g_new0(Rumour, 1);
    rumour->since = g_new0(TransferId, run_ranks());
    rumour->collectives = g_hash_table_new(NULL, NULL);
    list_append(&spreading, &rumour->link, rumour);
    return rumour;
}

void rumour_free(Rumour *rumour)
{
    if (rumour->since)
        make_known_to_all(rumour);
    g_free(rumour);
}

bool rumour_is_known(const Rumour *rumour, int rank)
{
    return !rumour->since || rumour->since[rank];
}

void rumour_tell(Rumour *rumour, int rank)
{
    if (!rumour_is_known(rumour, rank))
        rumour->since[rank] = latest_send + 1;
}

void rumour_await_receipt(Rumour *rumour, TransferId send)
{
    rumour->awaited = send;
}

/* ---- How they spread ---- */

void rumours_note_send(TransferId send)
{
    latest_send = send;
}

void rumours_note_probe(const TransferInfo *send)
{
    FOR_EACH_RUMOUR(rumour)
        if (rumour->since[send->rank] && rumour->since[send->rank] <= send->id)
            rumour_tell(rumour, send->peer);
}

void rumours_note_receipt(const TransferInfo *send)
{
    rumours_note_probe(send);
    FOR_EACH_RUMOUR(rumour)
        if (rumour->awaited == send->id)
            rumour_tell(rumour, send->peer);
}

void rumours_note_acknowledgement(const TransferInfo *send)
{
    FOR_EACH_RUMOUR(rumour)
        if (rumour->since[send->peer])
            rumour_tell(rumour, send->rank);
}

static uint32_t first_carrier(const Rumour *rumour, CommId comm)
{
    const uint32_t ordinal =
        GPOINTER_TO_UINT(g_hash_table_lookup(rumour->collectives, GUINT_TO_POINTER(comm)));
    return ordinal ? ordinal : UINT32_MAX;
}

void rumours_enter_collective(const TransferInfo *collective)
{
    FOR_EACH_RUMOUR(rumour)
        if (rumour->since[collective->rank] &&
            collective->collective < first_carrier(rumour, collective->comm))
            g_hash_table_insert(rumour->collectives, GUINT_TO_POINTER(collective->comm),
                                GUINT_TO_POINTER(collective->collective));
}

void rumours_leave_collective(const TransferInfo *collective)
{
    FOR_EACH_RUMOUR(rumour)
        if (first_carrier(rumour, collective->comm) <= collective->collective)
            rumour_tell(rumour, collective->rank);
}
