/* Switches, hosts and ranks, with the load on each link and the selected message's route. */
#include "sim/base/text.h"
#include "sim/platform/hostlist.h"
#include "sim/platform/speed.h"
#include "ui/models/cluster.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"

#include <inttypes.h>
#include <string.h>

enum {
    FEW_WIRES = 24,
    NARROWEST_NAMES = 26,
    SPEED_WIDTH = 18,
    BYTES_WIDTH = 7,
    FLIGHT_WIDTH = 7,
    SHORTEST_BAR = 5,
    LONGEST_BAR = 20
};

typedef struct {
    bool shows_all; /* first, for the toggle */
    Cluster *cluster;
} State;

typedef struct {
    Pane *pane;
    bool folds;
    int64_t heaviest; /* the most bytes on any link, one way */
    int names_width, bar_width;
} Sheet;

/* The wires that are listed under one switch. */
typedef struct {
    const char *name;
    GPtrArray *wires;
    bool is_on_route;
} Group;

static void *open_state(Focus *focus)
{
    return g_memdup2(&(State){false, cluster_new(focus->trace)}, sizeof(State));
}

static void close_state(void *state)
{
    cluster_free(((State *)state)->cluster);
    g_free(state);
}

/* ---- The selected message ---- */

static SimTime time_of(Trace *trace, EventKind kind, EventNumber event)
{
    const TraceRecord *record = trace_event(trace, kind, event);
    return record ? MAX(record->time, 0) : 0;
}

static void draw_route(Pane *pane, const Passage *send)
{
    Trace *trace = pane->focus->trace;
    Pen pen = pane_fixed_row(pane, send->event);
    pen_print(&pen, STYLE_STRONG, "message #%" PRIu32, send->event);
    pen_print(&pen, STYLE_PLAIN, " from rank %d to rank %d, %" PRId64 " byte%s, %s", send->rank, send->peer,
              send->bytes, plural(send->bytes), send->is_rendezvous ? "rendezvous" : "eager");
    if (send->delivery) {
        pen_print(&pen, STYLE_PLAIN, ", takes ");
        pen_take(
            &pen, STYLE_PLAIN,
            time_format(MAX(
                time_of(trace, EVENT_ARRIVAL, send->delivery) - time_of(trace, EVENT_SEND, send->event), 0)));
    }
    const char *host = trace_host(trace, send->rank);
    g_autofree char *route = trace_route(trace, send->rank, send->peer),
                    *steering = steering_phrase(trace, send);
    pen = pane_fixed_row(pane, 0);
    if (host && g_strcmp0(host, trace_host(trace, send->peer)) == 0)
        pen_print(&pen, STYLE_KEY, "● within %s", host);
    else
        pen_print(&pen, STYLE_KEY, "● %s", route ? route : "it never travels");
    if (steering)
        pen_print(&pen, STYLE_CHOICE, "  %s", steering);
}

/* ---- Rows ---- */

static int load_column(const Sheet *sheet, int direction)
{
    return sheet->names_width + SPEED_WIDTH + direction * (BYTES_WIDTH + sheet->bar_width + 2);
}

static char *phrase_bytes(int64_t bytes)
{
    static const char PREFIXES[] = "KMGTPE";
    double amount = (double)bytes;
    int prefix = -1;
    for (; amount >= 1024; prefix++)
        amount /= 1024;
    return prefix < 0 ? g_strdup_printf("%" PRId64 "B", bytes)
                      : g_strdup_printf("%.*f%ciB", amount < 9.95, amount, PREFIXES[prefix]);
}

static void pen_load(Pen *pen, const Sheet *sheet, int direction, int64_t bytes)
{
    g_autofree char *amount = phrase_bytes(bytes);
    pen->x = pen->origin + load_column(sheet, direction);
    pen_print(pen, bytes ? STYLE_PLAIN : STYLE_FAINT, "%*s ", BYTES_WIDTH, amount);
    for (int i = 0; i < sheet->bar_width; i++) {
        const bool is_filled = (Wide)bytes * sheet->bar_width > (Wide)i * sheet->heaviest;
        pen_print(pen, is_filled ? STYLE_NOTE : STYLE_FAINT, is_filled ? "█" : "░");
    }
}

static void pen_speed(Pen *pen, const Wire *wire)
{
    if (wire->cables > 1)
        pen_print(pen, STYLE_FAINT, "%" PRId64 "x", wire->cables);
    if (wire->bandwidth > 0)
        pen_take(pen, STYLE_FAINT, bandwidth_format((double)wire->bandwidth));
    if (wire->latency > 0) {
        pen_print(pen, STYLE_FAINT, " ");
        pen_take(pen, STYLE_FAINT, time_format(wire->latency));
    }
}

static void pen_names(Pen *pen, const GPtrArray *wires, const RankSet *ranks)
{
    const Wire *first = wires->pdata[0];
    g_autofree const char **names = g_new0(const char *, wires->len);
    int count = 0;
    for (unsigned i = 0; i < wires->len; i++) {
        const Wire *wire = wires->pdata[i];
        names[count] = wire->kind == WIRE_TRUNK ? wire->other : wire->one;
        count += !count || names[count] != names[count - 1];
    }
    const Style style = first->is_on_route ? STYLE_KEY : STYLE_PLAIN;
    pen_print(pen, style, "%s%s", first->is_on_route ? "● " : "─ ", first->kind == WIRE_TRUNK ? "to " : "");
    pen_take(pen, style, wires->len > 1 ? hostlist_compress(names, count) : g_strdup(names[0]));
    if (rankset_size(ranks)) {
        pen_print(pen, STYLE_PLAIN, " ");
        g_autofree char *phrase = rankset_phrase(ranks);
        const bool has_room = pen->x + text_columns(phrase) <= pen->row.width;
        pen_print(pen, STYLE_STRONG, "%s", has_room ? phrase : strchr(phrase, ' ') + 1);
    }
}

/* Several wires in one row have the load of the busiest. */
static void draw_wires(const Sheet *sheet, const GPtrArray *wires, bool is_last)
{
    if (pane_passes_row(sheet->pane))
        return;
    const Wire *first = wires->pdata[0];
    g_auto(RankSet) ranks = {0};
    int64_t bytes[DIRECTIONS] = {0}, in_flight = 0;
    for (unsigned i = 0; i < wires->len; i++) {
        const Wire *wire = wires->pdata[i];
        rankset_add_all(&ranks, &wire->ranks);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            bytes[direction] = MAX(bytes[direction], wire->bytes[direction]);
        in_flight += wire->in_flight;
    }
    Pen pen = pane_row(sheet->pane, 0);
    Pen names = {rect_part(pen.row, 0, 0, pen.origin + sheet->names_width - 1, 1), pen.x, pen.origin};
    pen_print(&names, STYLE_FAINT, is_last ? "└" : "├");
    pen_names(&names, wires, &ranks);
    pen_tab(&pen, sheet->names_width);
    pen_speed(&pen, first);
    for (int direction = 0; direction < (first->kind == WIRE_NAMED ? 1 : DIRECTIONS); direction++)
        pen_load(&pen, sheet, direction, bytes[direction]);
    pen_tab(&pen, load_column(sheet, DIRECTIONS) + 1);
    if (in_flight)
        pen_print(&pen, STYLE_WARNING, "%" PRId64, in_flight);
}

static bool are_alike(const Wire *one, const Wire *other)
{
    return one->kind == other->kind && !one->is_on_route && !other->is_on_route &&
           one->cables == other->cables && one->bandwidth == other->bandwidth &&
           one->latency == other->latency;
}

static void draw_group(const Sheet *sheet, const Group *group)
{
    Pen pen = pane_row(sheet->pane, 0);
    pen_print(&pen, STYLE_HEADING, "%s", group->name);
    g_autoptr(GPtrArray) row = g_ptr_array_new();
    for (unsigned i = 0; i < group->wires->len; i++) {
        const bool is_last = i + 1 == group->wires->len;
        g_ptr_array_add(row, group->wires->pdata[i]);
        if (is_last || !sheet->folds || !are_alike(group->wires->pdata[i], group->wires->pdata[i + 1])) {
            draw_wires(sheet, row, is_last);
            g_ptr_array_set_size(row, 0);
        }
    }
}

/* ---- The whole ---- */

static void free_group(void *group)
{
    g_ptr_array_unref(((Group *)group)->wires);
    g_free(group);
}

static int by_kind_and_name(const void *left, const void *right)
{
    const Wire *one = *(Wire *const *)left, *other = *(Wire *const *)right;
    if (one->kind != other->kind)
        return (int)one->kind - (int)other->kind;
    return one->kind == WIRE_TRUNK ? strverscmp(one->other, other->other) : strverscmp(one->one, other->one);
}

static int route_first(const void *left, const void *right)
{
    return (*(Group *const *)right)->is_on_route - (*(Group *const *)left)->is_on_route;
}

static GPtrArray *group_by_switch(const GPtrArray *wires)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < wires->len; i++) {
        Wire *wire = wires->pdata[i];
        const char *name = wire->kind == WIRE_TRUNK   ? wire->one
                           : wire->kind == WIRE_NAMED ? "other links"
                           : wire->other              ? wire->other
                                                      : "hosts whose switch the trace does not name";
        Group *group = g_hash_table_lookup(by_name, name);
        if (!group) {
            g_ptr_array_add(groups,
                            group = g_memdup2(&(Group){name, g_ptr_array_new(), false}, sizeof(Group)));
            g_hash_table_insert(by_name, (char *)name, group);
        }
        g_ptr_array_add(group->wires, wire);
        group->is_on_route |= wire->is_on_route;
    }
    for (unsigned i = 0; i < groups->len; i++)
        g_ptr_array_sort(((Group *)groups->pdata[i])->wires, by_kind_and_name);
    return groups;
}

/* Hosts' switches that the route does not touch are drawn as one. */
static void draw_groups(const Sheet *sheet, const GPtrArray *groups)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) wires = g_ptr_array_new();
    for (unsigned i = 0; i < groups->len; i++) {
        const Group *group = groups->pdata[i];
        const Wire *first = group->wires->pdata[0];
        if (!sheet->folds || group->is_on_route || first->kind != WIRE_HOST || !first->other) {
            draw_group(sheet, group);
            continue;
        }
        g_ptr_array_add(names, (char *)group->name);
        g_ptr_array_extend(wires, group->wires, NULL, NULL);
    }
    if (!names->len)
        return;
    g_ptr_array_sort(wires, by_kind_and_name);
    g_autofree char *name = hostlist_compress((const char *const *)names->pdata, (int)names->len);
    draw_group(sheet, &(Group){name, wires, false});
}

static Sheet sheet_for(Pane *pane, const GPtrArray *wires)
{
    const int spare =
        pane->rect.width - NARROWEST_NAMES - SPEED_WIDTH - DIRECTIONS * (BYTES_WIDTH + 2) - FLIGHT_WIDTH;
    Sheet sheet = {pane, wires->len > FEW_WIRES && !toggle_is_on(pane),
                   .bar_width = CLAMP(spare / 4, SHORTEST_BAR, LONGEST_BAR)};
    sheet.names_width = NARROWEST_NAMES + CLAMP(spare - DIRECTIONS * sheet.bar_width, 0, NARROWEST_NAMES);
    for (unsigned i = 0; i < wires->len; i++) {
        const int64_t *bytes = ((const Wire *)wires->pdata[i])->bytes;
        sheet.heaviest = MAX(sheet.heaviest, MAX(bytes[OUTWARD], bytes[INWARD]));
    }
    return sheet;
}

static void draw(Pane *pane)
{
    const Passage *send = ends_near_cursor(pane->focus).send;
    const GPtrArray *wires = cluster_at(((State *)pane->state)->cluster, pane->focus->event, send);
    const Sheet sheet = sheet_for(pane, wires);
    if (send)
        draw_route(pane, send);
    Pen pen = pane_fixed_row(pane, 0);
    pen_print(&pen, STYLE_FAINT, sheet.folds ? "a folded row has the load of its busiest" : "");
    for (int column = 0; column <= DIRECTIONS; column++) {
        pen_tab(&pen, load_column(&sheet, column) + (column < DIRECTIONS));
        pen_print(&pen, STYLE_FAINT, "%s", (const char *[]){"out so far", "in so far", "flying"}[column]);
    }
    g_autoptr(GPtrArray) groups = group_by_switch(wires);
    if (wires->len > FEW_WIRES)
        g_ptr_array_sort(groups, route_first);
    draw_groups(&sheet, groups);
    if (trace_run(pane->focus->trace)->version < 2)
        draw_remark(pane, STYLE_FAINT,
                    "a trace of version 1 has only the routes that messages took, and no speeds");
}

const View TOPOLOGY_VIEW = {
    .name = "topology",
    .draw = draw,
    .open = open_state,
    .close = close_state,
    .actions =
        (const ViewAction[]){{'a', "all", "a row for every link, or fold those alike", toggle_flip}, {0}},
};
