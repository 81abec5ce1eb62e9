/* One collective: who has entered and left it, ranks against phases, and the selected rank's steps. */
#include "ui/models/folds.h"
#include "ui/report/description.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/steps.h"
#include "ui/tui/views/views.h"

#include <inttypes.h>

enum { LONGEST_LIST = 16, STANDING_WIDTH = 13 };

typedef struct {
    Pane *pane;
    Trace *trace;
    const Progress *progress;
    int model; /* the rank whose call and steps are shown */
    int label_width, cell_width;
    unsigned first_phase, phases; /* those that the grid has room for */
} Sheet;

/* What ranks had better agree on. */
typedef struct {
    const char *call, *algorithm;
    const Stack *stack;
    int64_t root;
} Approach;

static Approach approach_of(const Sheet *sheet, int rank)
{
    const Participant *participant = &sheet->progress->participants[rank];
    const TraceRecord *record = trace_event(sheet->trace, EVENT_COLLECTIVE, participant->entry);
    if (!record)
        return (Approach){0};
    Approach approach = {record->call, NULL, record->stack, record->root};
    record = trace_event(sheet->trace, EVENT_PHASE,
                         participant->phases->len ? g_array_index(participant->phases, EventNumber, 0)
                                                  : participant->done);
    approach.algorithm = record ? record->algorithm : NULL;
    return approach;
}

/* The collective that the selected rank is in or was in last; failing that its next, or anybody's. */
static const TraceRecord *collective_near(const Focus *focus)
{
    if (focus->record->collective && focus->record->rank == focus->rank)
        return focus->record;
    const GArray *entries = index_entries(focus->trace);
    const Mark *marks = (const void *)entries->data, *found = NULL;
    const unsigned past = index_count(entries, focus->event);
    for (unsigned i = past; i-- > 0 && !found;)
        found = marks[i].rank == focus->rank ? &marks[i] : NULL;
    for (unsigned i = past; i < entries->len; i++)
        if (marks[i].rank == focus->rank) {
            const CallSpan *call = index_call(focus->trace, focus->rank, marks[i].event);
            found = !found || (call && call->entry <= focus->event) ? &marks[i] : found;
            break;
        }
    if (!found && entries->len)
        found = &marks[past ? past - 1 : 0];
    return found ? trace_event(focus->trace, EVENT_COLLECTIVE, found->event) : NULL;
}

static Progress *progress_of(const Focus *focus, const TraceRecord *record)
{
    return record ? progress_at(focus->trace, record->comm, record->collective, focus->event) : NULL;
}

/* One that others have entered and that lacks the rank matters more than one that it has left behind. */
static Progress *progress_near(const Focus *focus)
{
    g_autoptr(Progress) own = progress_of(focus, collective_near(focus));
    const GArray *entries = index_entries(focus->trace);
    const unsigned past = index_count(entries, focus->event);
    if (!own || !past || own->participants[focus->rank].standing != STANDING_LEFT ||
        (focus->record->collective && focus->record->rank == focus->rank))
        return g_steal_pointer(&own);
    g_autoptr(Progress) latest = progress_of(
        focus, trace_event(focus->trace, EVENT_COLLECTIVE, g_array_index(entries, Mark, past - 1).event));
    const bool is_awaited = latest && latest->participants[focus->rank].standing == STANDING_ABSENT;
    return is_awaited ? g_steal_pointer(&latest) : g_steal_pointer(&own);
}

/* ---- Headings ---- */

static void draw_title(const Sheet *sheet)
{
    const Approach approach = approach_of(sheet, sheet->model);
    const EventNumber entry = sheet->progress->participants[sheet->model].entry;
    const TraceRecord *record = trace_event(sheet->trace, EVENT_COLLECTIVE, entry);
    Pen pen = pane_fixed_row(sheet->pane, entry);
    if (record)
        pen_take(&pen, STYLE_HEADING, describe_event(sheet->trace, record));
    if (approach.algorithm)
        pen_print(&pen, STYLE_COLLECTIVE, "  %s%s", approach.algorithm,
                  trace_run(sheet->trace)->is_recording ? " (our model)" : "");
    pen_print(&pen, STYLE_PLAIN, "  ");
    pen_place(&pen, approach.stack);
}

static void draw_standings(const Sheet *sheet)
{
    static const char *const NAMES[STANDINGS] = {
        [STANDING_ABSENT] = "not entered", [STANDING_INSIDE] = "inside", [STANDING_LEFT] = "left"};
    Pen pen = pane_fixed_row(sheet->pane, 0);
    for (Standing standing = STANDING_ABSENT; standing < STANDINGS; standing++) {
        const RankSet *ranks = &sheet->progress->standings[standing];
        pen_print(&pen, STYLE_STRONG, "%s: ", NAMES[standing]);
        pen_take(&pen, STYLE_PLAIN, rankset_size(ranks) ? rankset_phrase(ranks) : g_strdup("none"));
        pen_print(&pen, STYLE_PLAIN, "   ");
    }
}

/* ---- Ranks against phases ---- */

static uint64_t likeness_of(const Sheet *sheet, int rank)
{
    const Participant *participant = &sheet->progress->participants[rank];
    const Approach approach = approach_of(sheet, rank);
    const uint64_t details[] = {participant->standing,
                                participant->begun,
                                participant->phases->len,
                                approach.root,
                                approach.stack ? approach.stack->id : 0,
                                approach.algorithm ? g_str_hash(approach.algorithm) : 0};
    uint64_t likeness = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        likeness = likeness_with(likeness, details[i]);
    return likeness;
}

static GArray *fold_members(const Sheet *sheet, int rows)
{
    const Progress *progress = sheet->progress;
    const bool is_crowded = progress->ranks - rankset_size(&progress->standings[STANDING_OUTSIDER]) > rows;
    g_autofree uint64_t *likenesses = g_new0(uint64_t, progress->ranks);
    for (int rank = 0; rank < progress->ranks; rank++)
        if (progress->participants[rank].standing == STANDING_OUTSIDER)
            likenesses[rank] = LEFT_OUT;
        else if (is_crowded && rank != sheet->pane->focus->rank && !toggle_is_on(sheet->pane))
            likenesses[rank] = likeness_of(sheet, rank);
    return folds_of(likenesses, progress->ranks);
}

static char *label_of(const Fold *fold)
{
    g_autofree char *list = rankset_format(&fold->ranks);
    return strlen(list) <= LONGEST_LIST
               ? g_steal_pointer(&list)
               : g_strdup_printf("%d like %d", rankset_size(&fold->ranks), fold->first);
}

static int column_of(const Sheet *sheet, unsigned phase)
{
    return sheet->label_width + STANDING_WIDTH + (int)(phase - sheet->first_phase) * sheet->cell_width;
}

static void pen_departures(Pen *pen, const Sheet *sheet, int rank)
{
    const Approach own = approach_of(sheet, rank), model = approach_of(sheet, sheet->model);
    if (!own.call)
        return;
    if (own.call != model.call)
        pen_print(pen, STYLE_ERROR, "%s ", own.call);
    else if (own.root != model.root && own.root != NO_RANK && model.root != NO_RANK)
        pen_print(pen, STYLE_ERROR, "root %" PRId64 " ", own.root);
    else if (own.algorithm && own.algorithm != model.algorithm)
        pen_print(pen, STYLE_WARNING, "%s ", own.algorithm);
    if (own.stack != model.stack)
        pen_place(pen, own.stack);
}

static void draw_fold(const Sheet *sheet, Pen pen, const Fold *fold)
{
    const Participant *participant = &sheet->progress->participants[fold->first];
    pen_print(&pen, STYLE_STRONG, fold->first == sheet->pane->focus->rank ? "▸" : " ");
    pen_take(&pen, STYLE_PLAIN, label_of(fold));
    pen_tab(&pen, sheet->label_width);
    if (participant->standing == STANDING_ABSENT)
        pen_print(&pen, participant->entry ? STYLE_FAINT : STYLE_WARNING,
                  participant->entry || trace_run(sheet->trace)->is_live ? "not entered" : "never enters");
    else
        pen_print(&pen, STYLE_PLAIN, participant->standing == STANDING_LEFT ? "left" : "inside");

    const unsigned end = sheet->first_phase + sheet->phases;
    for (unsigned phase = sheet->first_phase; phase < MIN(end, participant->phases->len); phase++) {
        const EventNumber event = g_array_index(participant->phases, EventNumber, phase);
        const bool is_current = participant->standing == STANDING_INSIDE && phase + 1 == participant->begun;
        const Style style = is_current                   ? STYLE_COLLECTIVE
                            : phase < participant->begun ? STYLE_PLAIN
                                                         : STYLE_FAINT;
        pen.x = pen.origin + column_of(sheet, phase);
        rect_link(rect_part(pen.row, pen.x, 0, sheet->cell_width, 1), event);
        pen_print(&pen, style, is_current ? "[" : " ");
        pen_peers(&pen, style, sheet->trace, event);
        pen_print(&pen, style, is_current ? "]" : "");
    }
    pen_tab(&pen, column_of(sheet, end) + 1);
    pen_departures(&pen, sheet, fold->first);
}

static void fit_grid(Sheet *sheet, const GArray *folds)
{
    sheet->label_width = (int)strlen(" ranks ");
    for (unsigned i = 0; i < folds->len; i++) {
        g_autofree char *label = label_of(&g_array_index(folds, Fold, i));
        sheet->label_width = MAX(sheet->label_width, text_columns(label) + 3);
    }
    sheet->cell_width = 2 * g_snprintf(NULL, 0, "<%d", sheet->progress->ranks - 1) + 2;
    const int room = (sheet->pane->rect.width - sheet->label_width - STANDING_WIDTH) / sheet->cell_width;
    const unsigned all = sheet->progress->most_phases,
                   begun = sheet->progress->participants[sheet->model].begun;
    sheet->phases = MIN(all, (unsigned)MAX(room, 1));
    sheet->first_phase = MIN(begun - MIN(begun, (sheet->phases + 1) / 2), all - sheet->phases);
}

static void draw_grid(Sheet *sheet, int rows)
{
    g_autoptr(GArray) folds = fold_members(sheet, rows);
    fit_grid(sheet, folds);
    Pen pen = pane_fixed_row(sheet->pane, 0);
    pen_print(&pen, STYLE_FAINT, " ranks");
    pen_tab(&pen, sheet->label_width);
    pen_print(&pen, STYLE_FAINT, "phase of %u:", sheet->progress->most_phases);
    for (unsigned phase = sheet->first_phase; phase < sheet->first_phase + sheet->phases; phase++) {
        pen_tab(&pen, column_of(sheet, phase) + 1);
        pen_print(&pen, STYLE_FAINT, "%u", phase);
    }

    const int count = (int)folds->len, shown = count > rows ? rows - 1 : count;
    int selected = 0;
    while (selected < count && g_array_index(folds, Fold, selected).first != sheet->pane->focus->rank)
        selected++;
    const int first = selected == count ? 0 : CLAMP(selected - shown / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++) {
        const Fold *fold = &g_array_index(folds, Fold, i);
        draw_fold(sheet, pane_fixed_row(sheet->pane, sheet->progress->participants[fold->first].entry), fold);
    }
    if (shown < count) {
        pen = pane_fixed_row(sheet->pane, 0);
        pen_print(&pen, STYLE_FAINT, " … %d more rows, which come into sight with their ranks",
                  count - shown);
    }
}

static int model_rank(const Progress *progress, int selected)
{
    int first = NO_RANK;
    for (int rank = 0; rank < progress->ranks; rank++)
        if (progress->participants[rank].phases && progress->participants[rank].entry &&
            (first == NO_RANK || rank == selected))
            first = rank;
    return first;
}

static void draw(Pane *pane)
{
    const Focus *focus = pane->focus;
    g_autoptr(Progress) progress = progress_near(focus);
    Sheet sheet = {pane, focus->trace, progress,
                   .model = progress ? model_rank(progress, focus->rank) : NO_RANK};
    if (sheet.model == NO_RANK) {
        draw_remark(pane, STYLE_FAINT, "no rank enters a collective");
        return;
    }
    draw_title(&sheet);
    draw_standings(&sheet);
    draw_grid(&sheet, MAX(pane->rect.height / 2, 2));
    Pen pen = pane_fixed_row(pane, 0);
    pen_print(&pen, STYLE_HEADING, "steps of rank %d", sheet.model);
    draw_steps(pane, &progress->participants[sheet.model]);
}

const View COLLECTIVES_VIEW = {
    .name = "collectives",
    .short_name = "coll",
    .draw = draw,
    .open = toggle_open,
    .close = g_free,
    .actions =
        (const ViewAction[]){{'a', "all", "a row for every rank, or fold those alike", toggle_flip}, {0}},
};
