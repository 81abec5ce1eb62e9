/* Posted receives, unexpected messages and pending sends; what else a match could have taken, and why a
 * waiting message is not taken. */
#include "ui/models/queues.h"

#include "sim/base/text.h"
#include "sim/check/misses.h"
#include "ui/models/folds.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"

#include <inttypes.h>

/* Only the message at the cursor gets all its reasons, so that rows do not grow with the square. */
enum { MESSAGES_EXPLAINED = 4, REASONS_SHOWN = 3, RIVALS_SHOWN = 3, INSET_RIVALS = 2 };
enum { NUMBER_COLUMN = 2, ENVELOPE_WIDTH = 16, AMOUNT_WIDTH = 15, PLACE_WIDTH = 16 };

typedef struct {
    Pane *pane;
    Trace *trace;
    const Queues *queues;
    Ends ends;
} Sheet;

/* ---- Rows ---- */

static bool is_at_cursor(const Sheet *sheet, const Passage *passage)
{
    const Ends ends = sheet->ends;
    return (ends.send && ends.send->event == passage->event) ||
           (ends.receive && ends.receive->event == passage->event);
}

static void pen_short_amount(Pen *pen, Trace *trace, const TraceRecord *record, const char *times)
{
    const TraceType *type = trace_type(trace, record->type);
    if (!type || !type->basic) {
        pen_take(pen, STYLE_PLAIN, amount_phrase(trace, record));
        return;
    }
    pen_print(pen, STYLE_PLAIN, "%" PRId64 "%s", record->count, times);
    pen_take(pen, STYLE_PLAIN, g_ascii_strdown(type->basic->name + strlen("MPI_"), -1));
}

/* An inset has no columns, and leaves out a detail rather than show half of it. */
static void pen_detail(Pen *pen, const Pane *pane, int column, Style style, const char *text)
{
    pen_tab(pen, pane->is_inset ? 0 : column);
    if (!pane->is_inset || pen->x + text_columns(text) <= pen->row.width)
        pen_print(pen, style, "%s", text);
}

static void draw_passage(const Sheet *sheet, const Passage *passage, bool is_incoming, Style style,
                         const char *remark)
{
    Pane *pane = sheet->pane;
    if (pane_passes_row(pane))
        return;
    const TraceRecord *record = passage_record(sheet->trace, passage);
    Pen pen = pane_row(pane, passage->event);
    pen_print(&pen, STYLE_STRONG, is_at_cursor(sheet, passage) ? "▸ " : "  ");
    int column = NUMBER_COLUMN;
    if (!pane->is_inset) {
        pen_print(&pen, STYLE_FAINT, "#%" PRIu32, passage->event);
        pen_tab(&pen, column += g_snprintf(NULL, 0, "#%" PRId64 " ", trace_run(sheet->trace)->events));
    }
    const Style protocol = passage->is_rendezvous ? STYLE_RENDEZVOUS : STYLE_EAGER;
    pen_envelope(&pen, passage->is_send ? protocol : STYLE_PLAIN, passage, is_incoming);
    pen_tab(&pen, pane->is_inset ? 0 : (column += ENVELOPE_WIDTH));
    pen_short_amount(&pen, sheet->trace, record, pane->is_inset ? "×" : " x ");
    g_autofree char *place =
        record->stack && record->stack->depth ? frame_format(record->stack->frames) : g_strdup("");
    pen_detail(&pen, pane, column + AMOUNT_WIDTH, STYLE_PLACE, place);
    pen_detail(&pen, pane, column + AMOUNT_WIDTH + PLACE_WIDTH, style, remark);
}

static const char *protocol_of(const Passage *send)
{
    return send->is_rendezvous ? "rendezvous" : "eager";
}

static const char *state_of(const Passage *passage, QueueKind queue, int64_t now)
{
    if (has_happened(passage->match, now))
        return "matched, awaits the data";
    if (queue == QUEUE_POSTED)
        return "";
    if (queue == QUEUE_UNEXPECTED)
        return protocol_of(passage);
    if (!passage->is_rendezvous)
        return "eager, in flight";
    return has_happened(passage->arrival, now) ? "rendezvous, unanswered" : "rendezvous, in flight";
}

/* ---- Why a receive does not take a message ---- */

static char *phrase_reason(Trace *trace, const Passage *send, const Passage *receive)
{
    const unsigned misses = passage_misses(send, receive);
    if (!misses)
        return g_strdup("fits it");
    if (send->collective != receive->collective)
        return receive->collective ? g_strdup_printf("serves collective %" PRIu32, receive->collective)
                                   : g_strdup("is not part of a collective");
    GString *text = g_string_new(NULL);
    if (misses & MISS_BIT(MISS_SOURCE))
        g_string_append_printf(text, ", rank %d", receive->peer);
    if (misses & MISS_BIT(MISS_TAG) && receive->collective)
        g_string_append(text, ", another step's message");
    else if (misses & MISS_BIT(MISS_TAG))
        g_string_append_printf(text, ", tag %" PRId64, receive->tag);
    g_autofree char *comm = comm_phrase(trace, receive->comm);
    if (misses & MISS_BIT(MISS_COMM))
        g_string_append_printf(text, ", %s", comm);
    return g_string_free(g_string_prepend(g_string_erase(text, 0, MIN(text->len, 1)), "wants"), FALSE);
}

static void draw_reason(const Sheet *sheet, const Passage *send, const Passage *receive)
{
    if (pane_passes_row(sheet->pane))
        return;
    Pen pen = pane_row(sheet->pane, receive->event);
    pen_print(&pen, STYLE_FAINT, "    receive #%" PRIu32 " ", receive->event);
    pen_take(&pen, STYLE_WARNING, phrase_reason(sheet->trace, send, receive));
}

static void draw_reasons(const Sheet *sheet, const Passage *send, unsigned most)
{
    const GPtrArray *posted = sheet->queues->lists[send->peer][QUEUE_POSTED];
    unsigned open = 0;
    for (unsigned i = 0; i < posted->len; i++)
        if (passage_is_open(posted->pdata[i], sheet->queues->now) && open++ < most)
            draw_reason(sheet, send, posted->pdata[i]);
    if (open > most)
        draw_label(sheet->pane, STYLE_FAINT, "    and %u more receive%s", open - most, plural(open - most));
    else if (!open && (send == sheet->ends.send ||
                       send == sheet->queues->lists[send->peer][QUEUE_UNEXPECTED]->pdata[0]))
        draw_label(sheet->pane, STYLE_WARNING, "    no receive is posted");
}

/* ---- Queues ---- */

static void draw_queue_heading(const Sheet *sheet, QueueKind kind, CommId comm)
{
    static const char *const NAMES[QUEUE_KINDS] = {"posted receives", "unexpected messages", "pending sends"};
    static const char *const SHORT_NAMES[QUEUE_KINDS] = {"posted", "unexpected", "pending sends"};
    g_autofree char *name = comm_phrase(sheet->trace, comm);
    if (comm == WORLD_COMM)
        draw_label(sheet->pane, STYLE_STRONG, " %s", NAMES[kind]);
    else
        draw_label(sheet->pane, STYLE_STRONG, " %s on %s",
                   (sheet->pane->is_inset ? SHORT_NAMES : NAMES)[kind], name);
}

static void draw_queue(const Sheet *sheet, int rank, QueueKind kind)
{
    const GPtrArray *list = sheet->queues->lists[rank][kind];
    for (unsigned i = 0; i < list->len; i++) {
        const Passage *passage = list->pdata[i];
        const bool is_marked = is_at_cursor(sheet, passage);
        if (!i || passage->comm != ((const Passage *)list->pdata[i - 1])->comm)
            draw_queue_heading(sheet, kind, passage->comm);
        if (is_marked && rank == sheet->pane->focus->rank && sheet->pane->focus->record->kind != EVENT_MATCH)
            pane_anchor(sheet->pane);
        draw_passage(sheet, passage, kind != QUEUE_SENDING, STYLE_FAINT,
                     state_of(passage, kind, sheet->queues->now));
        if (kind == QUEUE_UNEXPECTED && (is_marked || i < MESSAGES_EXPLAINED))
            draw_reasons(sheet, passage, is_marked ? UINT_MAX : REASONS_SHOWN);
    }
}

static bool has_empty_queues(const Queues *queues, int rank)
{
    GPtrArray **lists = queues->lists[rank];
    return !lists[QUEUE_POSTED]->len && !lists[QUEUE_UNEXPECTED]->len && !lists[QUEUE_SENDING]->len;
}

static void draw_ranks(const Sheet *sheet, const RankSet *ranks)
{
    const int rank = rankset_first(ranks);
    Pen pen = pane_row(sheet->pane, 0);
    pen_take(&pen, STYLE_HEADING, rankset_phrase(ranks));
    if (has_empty_queues(sheet->queues, rank))
        pen_print(&pen, STYLE_FAINT, ": all queues are empty");
    else if (rankset_size(ranks) > 1)
        pen_print(&pen, STYLE_FAINT, ": like rank %d, peers aside", rank);
    for (QueueKind kind = 0; kind < QUEUE_KINDS; kind++)
        draw_queue(sheet, rank, kind);
}

static uint64_t likeness_of(const Queues *queues, int rank)
{
    uint64_t likeness = likeness_with(0, 0);
    for (QueueKind kind = 0; kind < QUEUE_KINDS; kind++)
        for (unsigned i = 0; i < queues->lists[rank][kind]->len; i++) {
            const Passage *passage = queues->lists[rank][kind]->pdata[i];
            const uint64_t state = kind << 3 | passage->is_rendezvous << 2 |
                                   has_happened(passage->arrival, queues->now) << 1 |
                                   has_happened(passage->match, queues->now);
            const uint64_t details[] = {state, (uint64_t)passage->stack << 32 | passage->comm, passage->tag,
                                        passage->bytes, passage->collective};
            for (size_t k = 0; k < G_N_ELEMENTS(details); k++)
                likeness = likeness_with(likeness, details[k]);
        }
    return likeness;
}

static void draw_other_ranks(const Sheet *sheet)
{
    const Queues *queues = sheet->queues;
    const bool folds_alike = queues->ranks > FEW_RANKS && !toggle_is_on(sheet->pane);
    g_autofree uint64_t *likenesses = g_new0(uint64_t, queues->ranks);
    g_auto(RankSet) idle = {0};
    for (int rank = 0; rank < queues->ranks; rank++) {
        const bool is_selected = rank == sheet->pane->focus->rank;
        if (is_selected || has_empty_queues(queues, rank))
            likenesses[rank] = LEFT_OUT;
        else if (folds_alike)
            likenesses[rank] = likeness_of(queues, rank);
        if (!is_selected && has_empty_queues(queues, rank))
            rankset_add(&idle, rank);
    }
    g_autoptr(GArray) folds = folds_of(likenesses, queues->ranks);
    for (unsigned i = 0; i < folds->len; i++)
        draw_ranks(sheet, &g_array_index(folds, Fold, i).ranks);
    if (rankset_size(&idle))
        draw_ranks(sheet, &idle);
}

/* ---- A match ---- */

static void draw_steering(const Sheet *sheet, const Passage *send)
{
    g_autofree char *steering = steering_phrase(sheet->trace, send);
    if (!steering)
        return;
    Pen pen = pane_row(sheet->pane, send->event);
    pen_print(&pen, STYLE_PLAIN, "    ");
    draw_wrapped(sheet->pane, pen, send->event, STYLE_CHOICE, steering);
}

/* Under a heading for each reason why they are not taken. */
static void draw_rivals(const Sheet *sheet)
{
    static const char *const HEADINGS[] = {[RIVAL_OVERTAKEN] = "sent first, but overtaken",
                                           [RIVAL_WAITING] = "fits too, and has arrived",
                                           [RIVAL_IN_FLIGHT] = "fits too, but is in flight",
                                           [RIVAL_BEHIND] = "behind one of its sender's",
                                           [RIVAL_UNSENT] = "fits too, but is sent later"};
    Pane *pane = sheet->pane;
    g_autoptr(GArray) rivals = rivals_of(sheet->trace, sheet->ends.receive);
    const unsigned most = pane->is_inset ? INSET_RIVALS : toggle_is_on(pane) ? UINT_MAX : RIVALS_SHOWN;
    if (!rivals->len && !pane->is_inset)
        draw_label(pane, STYLE_FAINT, " no other message fits");
    for (unsigned i = 0, of_kind = 0; i < rivals->len; i++, of_kind++) {
        const Rival *rival = &g_array_index(rivals, Rival, i);
        const bool is_contender = rival->kind <= RIVAL_IN_FLIGHT;
        if (pane->is_inset && !is_contender)
            return;
        if (!i || rival[-1].kind != rival->kind) {
            draw_label(pane, is_contender ? STYLE_WARNING : STYLE_FAINT, " %s", HEADINGS[rival->kind]);
            of_kind = 0;
        }
        if (of_kind < most)
            draw_passage(sheet, rival->send, true, STYLE_FAINT, protocol_of(rival->send));
        else if (i + 1 == rivals->len || rival[1].kind != rival->kind)
            draw_label(pane, STYLE_FAINT, "  and %u more", of_kind + 1 - most);
        if (is_contender && i < RIVALS_SHOWN && !pane->is_inset)
            draw_steering(sheet, rival->send);
    }
}

static void draw_other_takers(const Sheet *sheet)
{
    const GPtrArray *posted = sheet->queues->lists[sheet->ends.receive->rank][QUEUE_POSTED];
    for (unsigned i = 0, shown = 0; i < posted->len && shown < REASONS_SHOWN; i++) {
        const Passage *receive = posted->pdata[i];
        if (!passage_is_open(receive, sheet->queues->now) || passage_misses(sheet->ends.send, receive))
            continue;
        if (!shown++)
            draw_label(sheet->pane, STYLE_FAINT, " other receives that the message fits");
        draw_passage(sheet, receive, true, STYLE_FAINT, "");
    }
}

static void draw_match(const Sheet *sheet)
{
    const Passage *send = sheet->ends.send, *receive = sheet->ends.receive;
    Pen pen = pane_row(sheet->pane, receive->match);
    pen_print(&pen, STYLE_HEADING, "this receive on rank %d", receive->rank);
    draw_passage(sheet, receive, true, STYLE_FAINT, "");
    pen = pane_row(sheet->pane, 0);
    pen_print(&pen, STYLE_STRONG, " takes");
    if (send->bytes > receive->bytes)
        pen_print(&pen, STYLE_ERROR, " %" PRId64 " bytes into %" PRId64, send->bytes, receive->bytes);
    draw_passage(sheet, send, true, STYLE_FAINT, protocol_of(send));
    if (!sheet->pane->is_inset)
        draw_steering(sheet, send);
    draw_rivals(sheet);
    if (!sheet->pane->is_inset) {
        draw_other_takers(sheet);
        pane_row(sheet->pane, 0);
    }
}

static void draw(Pane *pane)
{
    const Focus *focus = pane->focus;
    g_autoptr(Queues) queues = queues_at(focus->trace, focus->event);
    const Sheet sheet = {pane, focus->trace, queues, ends_at_cursor(focus)};
    if (focus->rank >= queues->ranks)
        return;
    if (focus->record->kind == EVENT_MATCH && sheet.ends.send && sheet.ends.receive)
        draw_match(&sheet);
    g_auto(RankSet) selected = {0};
    rankset_add(&selected, focus->rank);
    draw_ranks(&sheet, &selected);
    if (!pane->is_inset)
        draw_other_ranks(&sheet);
}

const View QUEUES_VIEW = {
    .name = "queues",
    .draw = draw,
    .open = toggle_open,
    .close = g_free,
    .actions =
        (const ViewAction[]){{'a', "all", "show every rank and candidate, or fold them", toggle_flip}, {0}},
};
