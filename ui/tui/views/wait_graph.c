#include "ui/tui/views/wait_graph.h"

#include "ui/models/folds.h"
#include "ui/models/waits.h"
#include "ui/tui/views/parts.h"

#include <inttypes.h>

enum {
    CYCLE_ENDS_SHOWN = 3,
    CALL_COLUMN = 16,
    PLACE_COLUMN = 29,
    EDGE_COLUMN = 42,
    NARROWEST_ROW = 71,
    WIDENING = 12
};

static void draw_wait(Pane *pane, const char *prefix, const RankSet *ranks, const Wait *wait,
                      const RankSet *on)
{
    const int wider = CLAMP((pane->rect.width - NARROWEST_ROW) / 3, 0, WIDENING);
    Pen pen = pane_row(pane, wait->entry);
    pen_print(&pen, STYLE_ERROR, "%s", prefix);
    pen_take(&pen, STYLE_STRONG, rankset_phrase(ranks));
    pen_tab(&pen, CALL_COLUMN + wider);
    pen_print(&pen, STYLE_PLAIN, "%s", wait->call ? wait->call : "");
    pen_tab(&pen, PLACE_COLUMN + wider * 3 / 2);
    pen_place(&pen, wait->stack);
    pen_tab(&pen, EDGE_COLUMN + wider * 2);
    if (!rankset_size(on)) {
        pen_print(&pen, STYLE_FAINT, "no other rank holds it up");
        return;
    }
    pen_print(&pen, STYLE_PLAIN, "→ %s%s", wait->is_guess ? "perhaps " : "", wait->is_any ? "any of " : "");
    pen_take(&pen, STYLE_STRONG, rankset_phrase(on));
    const Passage *transfer = wait->transfer;
    if (!transfer || rankset_size(ranks) > 1)
        return;
    if (transfer->collective)
        pen_print(&pen, STYLE_FAINT, " in collective %" PRIu32, transfer->collective);
    else if (transfer->tag == ANY_TAG)
        pen_print(&pen, STYLE_FAINT, " to send");
    else if (wait->is_any || rankset_size(on) == 1)
        pen_print(&pen, STYLE_FAINT, " to %s tag %" PRId64, transfer->is_send ? "receive" : "send",
                  transfer->tag);
}

static void draw_cycle(Pane *pane, const WaitGraph *graph)
{
    const int length = (int)graph->cycle->len;
    for (int i = 0; i < length; i++) {
        if (i == CYCLE_ENDS_SHOWN && length > 2 * CYCLE_ENDS_SHOWN + 2) {
            Pen pen = pane_row(pane, 0);
            pen_print(&pen, STYLE_ERROR, "│ ▼ ");
            pen_print(&pen, STYLE_FAINT, "… %d more, each waiting for the next",
                      length - 2 * CYCLE_ENDS_SHOWN);
            i = length - CYCLE_ENDS_SHOWN;
        }
        const int rank = g_array_index(graph->cycle, int, i);
        g_auto(RankSet) one = {0};
        rankset_add(&one, rank);
        const char *prefix = length == 1 ? "└─▶ " : !i ? "┌─▶ " : i + 1 < length ? "│ ▼ " : "└─◀ ";
        draw_wait(pane, prefix, &one, &graph->waits[rank], &graph->waits[rank].on);
    }
}

static void draw_fold(Pane *pane, const WaitGraph *graph, const Fold *fold)
{
    g_auto(RankSet) on = {0};
    for (unsigned i = 0; i < fold->ranks.ranges->len; i++) {
        const RankRange range = g_array_index(fold->ranks.ranges, RankRange, i);
        for (int rank = range.first; rank <= range.last; rank++)
            rankset_add_all(&on, &graph->waits[rank].on);
    }
    draw_wait(pane, "    ", &fold->ranks, &graph->waits[fold->first], &on);
}

static uint64_t likeness_of(const Wait *wait, bool tells_peers_apart)
{
    uint64_t likeness = likeness_with(wait->is_any, wait->stack ? wait->stack->id : 0);
    likeness = likeness_with(likeness, wait->call ? g_str_hash(wait->call) : 0);
    g_autofree char *on = tells_peers_apart ? rankset_format(&wait->on) : NULL;
    return likeness_with(likeness, on ? g_str_hash(on) : rankset_size(&wait->on) > 0);
}

void draw_wait_graph(Pane *pane)
{
    g_autoptr(WaitGraph) graph = wait_graph_at(pane->focus->trace, pane->focus->event);
    Pen pen = pane_row(pane, 0);
    pen_print(&pen, STYLE_HEADING, "who waits for whom at event %" PRId64, pane->focus->event);
    if (graph->cycle->len)
        pen_print(&pen, STYLE_ERROR, ": a cycle");
    draw_cycle(pane, graph);

    g_autofree uint64_t *likenesses = g_new0(uint64_t, graph->ranks);
    g_auto(RankSet) free_ranks = {0};
    for (int rank = 0; rank < graph->ranks; rank++)
        if (!graph->waits[rank].entry) {
            rankset_add(&free_ranks, rank);
            likenesses[rank] = LEFT_OUT;
        } else if (!toggle_is_on(pane)) {
            likenesses[rank] = likeness_of(&graph->waits[rank], graph->ranks <= FEW_RANKS);
        }
    for (unsigned i = 0; i < graph->cycle->len && (!toggle_is_on(pane) || graph->cycle->len <= FEW_RANKS);
         i++)
        likenesses[g_array_index(graph->cycle, int, i)] = LEFT_OUT;
    g_autoptr(GArray) folds = folds_of(likenesses, graph->ranks);
    for (unsigned i = 0; i < folds->len; i++)
        draw_fold(pane, graph, &g_array_index(folds, Fold, i));
    if (rankset_size(&free_ranks)) {
        pen = pane_row(pane, 0);
        pen_print(&pen, STYLE_FAINT, "    in no call that waits: ");
        pen_take(&pen, STYLE_FAINT, rankset_phrase(&free_ranks));
    }
}
