/* The windows that exist at the cursor: for each rank its epochs, the locks on it, the operations that are
 * not complete, and its memory. */
#include "sim/base/text.h"
#include "ui/report/description.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"
#include "ui/tui/views/window_contents.h"

#include <inttypes.h>
#include <string.h>

enum { FEW_OPERATIONS = 6, FEW_PARTS = 4, OWN_ROWS = 4, OTHERS_ROWS = 1, ALL = 1 << 24 };
enum { WHAT_COLUMN = 9, STATE_COLUMN = 42, PLACE_COLUMN = 61 };

typedef struct {
    WindowIndex *index;
    bool is_unfolded, is_hex;
} Windows;

/* One rank in one window, at the cursor. The arrays point into the index. */
typedef struct {
    const WindowPart *whole;
    GPtrArray *parts, *epochs, *lockers, *outgoing, *incoming;
} Tenant;

/* One draw. */
typedef struct {
    Pane *pane;
    const Windows *windows;
    Trace *trace;
    int64_t now;
    const AccessLife *current; /* the operation that the cursor is about, or NULL */
    GPtrArray *tenants;
    GHashTable *by_place;
} Survey;

/* ---- What there is ---- */

static void tenant_free(void *element)
{
    Tenant *tenant = element;
    for (GPtrArray **array = (GPtrArray *[]){tenant->parts, tenant->epochs, tenant->lockers, tenant->outgoing,
                                             tenant->incoming, NULL};
         *array; array++)
        g_ptr_array_unref(*array);
    g_free(tenant);
}

static void *place_key(CommId window, int rank)
{
    return GSIZE_TO_POINTER((uint64_t)window << 32 | (uint32_t)(window * 65521 + (uint32_t)rank));
}

static Tenant *tenant_at(const Survey *survey, CommId window, int rank)
{
    return g_hash_table_lookup(survey->by_place, place_key(window, rank));
}

static void gather_parts(const Survey *survey)
{
    const GArray *parts = survey->windows->index->parts;
    for (unsigned i = 0, count = index_count(parts, survey->now); i < count; i++) {
        WindowPart *part = &g_array_index(parts, WindowPart, i);
        if (has_happened(part->end, survey->now))
            continue;
        Tenant *tenant = tenant_at(survey, part->window, part->rank);
        if (!tenant && !part->attachment) {
            tenant = g_new(Tenant, 1);
            *tenant = (Tenant){part,
                               g_ptr_array_new(),
                               g_ptr_array_new(),
                               g_ptr_array_new(),
                               g_ptr_array_new(),
                               g_ptr_array_new()};
            g_ptr_array_add(survey->tenants, tenant);
            g_hash_table_insert(survey->by_place, place_key(part->window, part->rank), tenant);
        }
        if (tenant && part->bytes)
            g_ptr_array_add(tenant->parts, part);
    }
}

static void gather_epochs(const Survey *survey)
{
    const GArray *epochs = survey->windows->index->epochs;
    for (unsigned i = 0, count = index_count(epochs, survey->now); i < count; i++) {
        EpochLife *epoch = &g_array_index(epochs, EpochLife, i);
        if (has_happened(epoch->end, survey->now))
            continue;
        const Tenant *origin = tenant_at(survey, epoch->window, epoch->rank),
                     *target = tenant_at(survey, epoch->window, epoch->target);
        if (origin)
            g_ptr_array_add(origin->epochs, epoch);
        if (target && target != origin)
            g_ptr_array_add(target->lockers, epoch);
    }
}

static void gather_accesses(const Survey *survey)
{
    const GArray *accesses = survey->windows->index->accesses;
    for (unsigned i = 0, count = index_count(accesses, survey->now); i < count; i++) {
        AccessLife *access = &g_array_index(accesses, AccessLife, i);
        if (has_happened(access->end, survey->now) && access != survey->current)
            continue;
        const Tenant *origin = tenant_at(survey, access->window, access->rank),
                     *target = tenant_at(survey, access->window, access->target);
        if (origin)
            g_ptr_array_add(origin->outgoing, access);
        if (target && target != origin)
            g_ptr_array_add(target->incoming, access);
    }
}

/* The window at the cursor comes first, and in each the selected rank. */
static int compare_tenants(const void *left, const void *right, void *state)
{
    const Focus *focus = state;
    const WindowPart *a = (*(Tenant *const *)left)->whole, *b = (*(Tenant *const *)right)->whole;
    if (a->window != b->window)
        return a->window == focus->record->comm   ? -1
               : b->window == focus->record->comm ? 1
               : a->window < b->window            ? -1
                                                  : 1;
    return a->rank == focus->rank ? -1 : b->rank == focus->rank ? 1 : a->rank - b->rank;
}

/* ---- Rows ---- */

static Pen start_row(const Survey *survey, int64_t event, bool is_current)
{
    Pen pen = pane_row(survey->pane, event);
    pen_print(&pen, STYLE_STRONG, is_current ? "▸ " : "  ");
    if (!survey->pane->is_inset) {
        pen_print(&pen, STYLE_FAINT, "#%" PRId64, event);
        pen_tab(&pen, WHAT_COLUMN);
    }
    return pen;
}

static void end_row(const Survey *survey, Pen *pen, const char *state, const TraceRecord *record)
{
    if (survey->pane->is_inset) {
        pen_print(pen, STYLE_FAINT, "  %s", state);
        return;
    }
    pen_tab(pen, STATE_COLUMN);
    pen_print(pen, STYLE_PLAIN, "%s", state);
    pen_tab(pen, PLACE_COLUMN);
    pen_place(pen, record->stack);
}

/* The next holder may have its lock before the call that gives it back returns. */
static const char *state_of_epoch(const Survey *survey, const EpochLife *epoch)
{
    const bool is_lock = epoch->kind == EPOCH_SHARED || epoch->kind == EPOCH_EXCLUSIVE;
    if (is_lock && !has_happened(epoch->admission, survey->now))
        return "not yet granted";
    const CallSpan *call = index_call(survey->trace, epoch->rank, survey->now);
    if (epoch->end && call && call == index_call(survey->trace, epoch->rank, epoch->end))
        return "closing";
    return is_lock ? "held" : "open";
}

static void draw_epoch(const Survey *survey, const void *element, bool is_incoming)
{
    const EpochLife *epoch = element;
    const TraceRecord *cursor = survey->pane->focus->record,
                      *record = trace_event(survey->trace, EVENT_EPOCH, epoch->event);
    Pen pen = start_row(survey, epoch->event,
                        epoch->event == survey->now ||
                            (cursor->kind == EVENT_EPOCH && cursor->entered == epoch->event));
    if (!record)
        return;
    pen_print(&pen, STYLE_COLLECTIVE, "%s", epoch_title(record->epoch));
    if (epoch->target != NO_RANK)
        pen_print(&pen, STYLE_PLAIN, is_incoming ? " of rank %d" : " on rank %d",
                  is_incoming ? epoch->rank : epoch->target);
    if (record->candidates.size)
        pen_print(&pen, STYLE_PLAIN, " for %s", record->candidates.data);
    end_row(survey, &pen, state_of_epoch(survey, epoch), record);
}

static const char *state_of_access(const AccessLife *access, int64_t now)
{
    if (has_happened(access->end, now))
        return "complete";
    if (has_happened(access->taken, now))
        return "done, unconfirmed";
    return has_happened(access->local, now) ? "sent, buffer free" : "under way";
}

static void draw_access(const Survey *survey, const void *element, bool is_incoming)
{
    const AccessLife *access = element;
    const TraceRecord *record = trace_event(survey->trace, EVENT_ACCESS, access->event);
    Pen pen = start_row(survey, access->event, access == survey->current);
    if (!record || !record->access)
        return;
    pen_print(&pen, STYLE_STRONG, "%s", record->access);
    pen_print(&pen, STYLE_PLAIN, " %s %d",
              is_incoming                          ? "by"
              : g_str_equal(record->access, "get") ? "from"
                                                   : "to",
              is_incoming ? access->rank : access->target);
    if (access->low < access->high)
        pen_print(&pen, STYLE_PLAIN, ", bytes %" PRId64 "-%" PRId64, access->low, access->high - 1);
    if (record->op.size)
        pen_print(&pen, STYLE_PLAIN, ", %s",
                  record->op.data + (g_str_has_prefix(record->op.data, "MPI_") ? strlen("MPI_") : 0));
    end_row(survey, &pen, state_of_access(access, survey->now), record);
}

/* The latest few, and the one at the cursor. */
static void draw_list(const Survey *survey, const GPtrArray *list, bool is_incoming,
                      void (*draw_item)(const Survey *survey, const void *element, bool is_incoming))
{
    const unsigned hidden =
        survey->windows->is_unfolded || list->len <= FEW_OPERATIONS + 1 ? 0 : list->len - FEW_OPERATIONS;
    if (hidden)
        draw_label(survey->pane, STYLE_FAINT, "  … %u earlier ones", hidden);
    for (unsigned i = 0; i < list->len; i++)
        if ((i >= hidden || (survey->current && list->pdata[i] == survey->current)) &&
            !pane_passes_row(survey->pane))
            draw_item(survey, list->pdata[i], is_incoming);
}

static bool is_hit(const Survey *survey, const WindowPart *part)
{
    const AccessLife *access = survey->current;
    return access && access->window == part->window && access->target == part->rank &&
           access->attachment == part->attachment;
}

static void draw_part(const Survey *survey, const WindowPart *part)
{
    const Windows *windows = survey->windows;
    const bool is_selected = part->rank == survey->pane->focus->rank;
    ContentsStyle style = {windows->is_hex, .most_rows = windows->is_unfolded ? ALL
                                                         : is_selected        ? OWN_ROWS
                                                                              : OTHERS_ROWS};
    if (is_hit(survey, part)) {
        style.low = survey->current->low;
        style.high = survey->current->high;
    }
    if (part->attachment) {
        Pen pen = start_row(survey, part->event, part->event == survey->now);
        pen_print(&pen, STYLE_PLAIN, "attachment %" PRIu32 ", %" PRId64 " byte%s", part->attachment,
                  part->bytes, plural(part->bytes));
    }
    if (!pane_is_full(survey->pane))
        draw_contents(survey->pane, windows->index, part, style);
    else
        pane_skip(survey->pane, 1);
}

static void draw_tenant(const Survey *survey, const Tenant *tenant)
{
    const WindowPart *whole = tenant->whole;
    Pen pen = pane_row(survey->pane, whole->event);
    pen_print(&pen, STYLE_HEADING, " rank %d", whole->rank);
    if (whole->bytes)
        pen_print(&pen, STYLE_FAINT, ": %" PRId64 " byte%s", whole->bytes, plural(whole->bytes));
    if (!tenant->epochs->len)
        pen_print(&pen, STYLE_FAINT, "%s no epoch", whole->bytes ? "," : ":");
    draw_list(survey, tenant->epochs, false, draw_epoch);
    draw_list(survey, tenant->outgoing, false, draw_access);
    draw_list(survey, tenant->lockers, true, draw_epoch);
    draw_list(survey, tenant->incoming, true, draw_access);
    unsigned hidden = 0;
    for (unsigned i = 0; i < tenant->parts->len; i++)
        if (i < FEW_PARTS || survey->windows->is_unfolded || is_hit(survey, tenant->parts->pdata[i]))
            draw_part(survey, tenant->parts->pdata[i]);
        else
            hidden++;
    if (hidden)
        draw_label(survey->pane, STYLE_FAINT, "  … %u more attachment%s", hidden, plural(hidden));
}

static void draw_heading(const Survey *survey, const WindowPart *part)
{
    Pen pen = pane_row(survey->pane, part->event);
    pen_take(&pen, STYLE_HEADING, comm_phrase(survey->trace, part->window));
    const TraceRecord *record = trace_event(survey->trace, EVENT_WINDOW, part->event);
    if (record && record->call && !survey->pane->is_inset) {
        pen_print(&pen, STYLE_PLAIN, "  %s  ", record->call);
        pen_place(&pen, record->stack);
    }
}

/* ---- The view ---- */

/* In a large run or an inset: the selected rank, and the ends of the operation at the cursor. */
static bool is_shown(const Survey *survey, int rank)
{
    const AccessLife *access = survey->current;
    const bool shows_all = survey->windows->is_unfolded || trace_run(survey->trace)->ranks <= FEW_RANKS;
    return (shows_all && !survey->pane->is_inset) || rank == survey->pane->focus->rank ||
           (access && (rank == access->rank || rank == access->target));
}

static void draw_tenants(const Survey *survey)
{
    const Tenant *const *tenants = (const Tenant *const *)survey->tenants->pdata;
    for (unsigned i = 0, count = survey->tenants->len; i < count;) {
        const CommId window = tenants[i]->whole->window;
        unsigned hidden = 0;
        draw_heading(survey, tenants[i]->whole);
        for (; i < count && tenants[i]->whole->window == window; i++)
            if (is_shown(survey, tenants[i]->whole->rank))
                draw_tenant(survey, tenants[i]);
            else
                hidden++;
        if (hidden)
            draw_label(survey->pane, STYLE_FAINT, " %u more rank%s", hidden, plural(hidden));
    }
}

static void draw_absence(const Survey *survey)
{
    const GArray *parts = survey->windows->index->parts;
    const unsigned count = index_count(parts, survey->now);
    draw_remark(survey->pane, STYLE_FAINT, parts->len ? "no window exists now" : "the trace has no windows");
    const WindowPart *part =
        parts->len ? &g_array_index(parts, WindowPart, MIN(count, parts->len - 1)) : NULL;
    if (part) {
        const EventNumber event = count < parts->len ? part->event : part->end - 1;
        Pen pen = pane_row(survey->pane, event);
        pen_print(&pen, STYLE_FAINT, "the %s event %" PRIu32,
                  count < parts->len ? "next comes at" : "last was there at", event);
    }
}

static void draw(Pane *pane)
{
    const Windows *windows = pane->state;
    Focus *focus = pane->focus;
    window_index_update(windows->index);
    g_autoptr(GPtrArray) tenants = g_ptr_array_new_with_free_func(tenant_free);
    g_autoptr(GHashTable) by_place = g_hash_table_new(NULL, NULL);
    const Survey survey = {pane,
                           windows,
                           focus->trace,
                           focus->event,
                           index_find(windows->index->accesses, focus->message.send),
                           tenants,
                           by_place};
    gather_parts(&survey);
    gather_epochs(&survey);
    gather_accesses(&survey);
    g_ptr_array_sort_with_data(tenants, compare_tenants, focus);
    if (tenants->len)
        draw_tenants(&survey);
    else
        draw_absence(&survey);
}

static void switch_folding(Pane *pane)
{
    ((Windows *)pane->state)->is_unfolded ^= true;
}

static void switch_hex(Pane *pane)
{
    ((Windows *)pane->state)->is_hex ^= true;
}

static void *open_windows(Focus *focus)
{
    return g_memdup2(&(Windows){.index = window_index_new(focus->trace)}, sizeof(Windows));
}

static void close_windows(void *state)
{
    window_index_free(((Windows *)state)->index);
    g_free(state);
}

const View WINDOWS_VIEW = {
    .name = "windows",
    .draw = draw,
    .open = open_windows,
    .close = close_windows,
    .actions = (const ViewAction[]){{'a', "all", "all ranks, operations and values", switch_folding},
                                    {'x', "hex", "memory as values, or in hex", switch_hex},
                                    {0}},
    .applies = trace_has_windows,
};
