#include "ui/tui/views/timeline_lanes.h"

#include <string.h>

/* The ranks that behave alike, and have no lane of their own. */
typedef struct {
    int members;
    int lane; /* or -1, until it has one */
} Crowd;

static void clear_lane(void *lane)
{
    rankset_clear(&((Lane *)lane)->ranks);
}

void lanes_init(Lanes *lanes)
{
    *lanes = (Lanes){g_array_new(FALSE, TRUE, sizeof(Lane)), g_array_new(FALSE, TRUE, sizeof(int)),
                     g_array_new(FALSE, TRUE, sizeof(int))};
    g_array_set_clear_func(lanes->lanes, clear_lane);
}

void lanes_clear(Lanes *lanes)
{
    g_array_unref(lanes->lanes);
    g_array_unref(lanes->lane_of);
    g_array_unref(lanes->recent);
}

static void look_at(Lanes *lanes, int rank)
{
    int *recent = (int *)lanes->recent->data;
    for (unsigned i = 0; i < lanes->recent->len; i++)
        if (recent[i] == rank) {
            memmove(recent + 1, recent, i * sizeof *recent);
            recent[0] = rank;
            return;
        }
}

/* Those that the selected rank has most lately heard from, or been heard by. */
static void look_at_partners(Lanes *lanes, const Focus *focus)
{
    enum { PARTNERS = 8 };
    int partners[PARTNERS], count = 0;
    for (int64_t event = focus->event; event > 0 && count < PARTNERS; event--) {
        const Brief *brief = outline_at(focus->outline, event);
        if (brief->kind == EVENT_MATCH && !brief->is_inner &&
            (brief->rank == focus->rank || brief->peer == focus->rank))
            partners[count++] = brief->rank == focus->rank ? brief->peer : brief->rank;
    }
    while (count > 0)
        look_at(lanes, partners[--count]);
}

/* In a large run the lowest ranks are seldom the selected one's neighbours. */
static void note_interests(Lanes *lanes, const Focus *focus, int room)
{
    for (int rank = lanes->recent->len; rank < trace_run(focus->trace)->ranks; rank++)
        g_array_append_val(lanes->recent, rank);
    if ((int)lanes->recent->len > 4 * room && !lanes_show(lanes, focus->rank))
        look_at_partners(lanes, focus);
    if (focus->findings->len && focus_event_of_finding(focus, focus->finding) == focus->event) {
        const GPtrArray *lines = ((const Finding *)focus->findings->pdata[focus->finding])->lines;
        for (unsigned i = lines->len; i-- > 0;)
            look_at(lanes, ((const FindingLine *)lines->pdata[i])->rank);
    }
    const Brief *send = outline_at(focus->outline, focus->message.send);
    const Brief *receive = outline_at(focus->outline, focus->message.receive);
    look_at(lanes, send->rank != NO_RANK ? send->rank : receive->peer);
    look_at(lanes, receive->rank != NO_RANK ? receive->rank : send->peer);
    look_at(lanes, (int)focus->record->rank);
    look_at(lanes, focus->rank);
}

/* Fills in each rank's crowd. The table owns them. */
static GHashTable *gather_crowds(const Outline *outline, int ranks, Crowd **crowd_of)
{
    GHashTable *crowds = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int rank = 0; rank < ranks; rank++) {
        void *behaviour = GSIZE_TO_POINTER(outline_behaviour(outline, rank));
        if (!g_hash_table_contains(crowds, behaviour))
            g_hash_table_insert(crowds, behaviour, g_memdup2(&(Crowd){.lane = -1}, sizeof(Crowd)));
        crowd_of[rank] = g_hash_table_lookup(crowds, behaviour);
        crowd_of[rank]->members++;
    }
    return crowds;
}

/* Takes ranks out of their crowds while there are lanes to spare, and always enough for a message's ends.
 * Returns how many. */
static int single_out(const Lanes *lanes, Crowd **crowd_of, int *crowds, int room)
{
    const int least = MIN(MAX(2, room / 2), MAX(room - 1, 1));
    int singles = 0;
    for (; singles < (int)lanes->recent->len; singles++) {
        Crowd **crowd = &crowd_of[g_array_index(lanes->recent, int, singles)];
        const int crowds_left = *crowds - ((*crowd)->members == 1);
        if (singles >= least && singles + 1 + crowds_left > room)
            break;
        *crowds = crowds_left;
        g_steal_pointer(crowd)->members--;
    }
    return singles;
}

static int add_lane(Lanes *lanes, int face)
{
    g_array_append_vals(lanes->lanes, &(Lane){.face = face}, 1);
    return (int)lanes->lanes->len - 1;
}

void lanes_arrange(Lanes *lanes, const Focus *focus, int room)
{
    note_interests(lanes, focus, room);
    const int ranks = (int)lanes->recent->len;
    g_autofree Crowd **crowd_of = g_new(Crowd *, ranks);
    g_autoptr(GHashTable) table = gather_crowds(focus->outline, ranks, crowd_of);
    int crowds = (int)g_hash_table_size(table);
    const int spare = room - single_out(lanes, crowd_of, &crowds, room);
    int folds = crowds <= spare ? crowds : spare - 1;

    g_array_set_size(lanes->lanes, 0);
    g_array_set_size(lanes->lane_of, ranks);
    int *lane = (int *)lanes->lane_of->data;
    for (int rank = 0; rank < ranks; rank++) {
        Crowd *crowd = crowd_of[rank];
        if (crowd && crowd->lane < 0 && folds-- > 0)
            crowd->lane = add_lane(lanes, rank);
        lane[rank] = crowd ? crowd->lane : add_lane(lanes, rank);
    }
    const int rest = crowds > spare ? add_lane(lanes, NO_RANK) : -1;
    for (int rank = 0; rank < ranks; rank++) {
        lane[rank] = lane[rank] < 0 ? rest : lane[rank];
        rankset_add(&g_array_index(lanes->lanes, Lane, lane[rank]).ranks, rank);
    }
}
