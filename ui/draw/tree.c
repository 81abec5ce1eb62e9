/* A platform as an indented tree, from its top switches down.
 *
 * A fabric is seldom a tree, so each switch appears once, and its line names all its trunks to the switches
 * that are nearer the top. */
#include "ui/draw/draw.h"

#include "sim/base/text.h"
#include "sim/platform/hostlist.h"

#include <locale.h>
#include <string.h>

/* Past these, like things share a line. */
enum { MOST_HOST_LINES = 32, MOST_SWITCH_LINES = 48 };
enum { DEEPEST_BRANCH = 24 };

typedef struct {
    const char *branch, *last_branch, *stem;
} Strokes;

static const Strokes UNICODE = {"├─ ", "└─ ", "│  "}, ASCII = {"|- ", "`- ", "|  "};

typedef struct {
    const Scene *scene;
    const Strokes *strokes;
    int *depths;      /* by switch */
    bool *is_placed;  /* by switch: it has its place in the tree */
    bool lists_hosts; /* each host that has ranks gets a line */
    GString *text, *margin;
} Drawing;

/* Names that share a line, because the same is to be said of each. */
typedef struct {
    char *phrase;
    GPtrArray *names;
    GArray *members; /* of int */
} Group;

static void free_group(void *pointer)
{
    Group *group = pointer;
    g_free(group->phrase);
    g_ptr_array_unref(group->names);
    g_array_unref(group->members);
    g_free(group);
}

static GPtrArray *new_groups(void)
{
    return g_ptr_array_new_with_free_func(free_group);
}

static Group *last_group(const GPtrArray *groups)
{
    return groups->len ? groups->pdata[groups->len - 1] : NULL;
}

/* Joins the last group if that is allowed and has the same phrase. */
static void add_member(GPtrArray *groups, bool may_join, const char *phrase, const char *const *names,
                       int member)
{
    if (!may_join || !groups->len || strcmp(last_group(groups)->phrase, phrase) != 0) {
        const Group group = {g_strdup(phrase), g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(int))};
        g_ptr_array_add(groups, g_memdup2(&group, sizeof group));
    }
    g_ptr_array_add(last_group(groups)->names, (char *)names[member]);
    g_array_append_val(last_group(groups)->members, member);
}

static int member_at(const Group *group, unsigned index)
{
    return g_array_index(group->members, int, index);
}

/* ---- Switches */

static bool is_above(const Drawing *drawing, int one, int other)
{
    const int *depths = drawing->depths;
    return depths[one] < depths[other] || (depths[one] == depths[other] && one < other);
}

static char *trunks_phrase(const Drawing *drawing, int at)
{
    const Scene *scene = drawing->scene;
    g_autoptr(GPtrArray) groups = new_groups();
    for (unsigned index = 0, count; index < scene->graph.ports[at]->len; index += count) {
        const Port port = graph_port(&scene->graph, at, index);
        count = scene_like_ports(scene, at, index);
        if (is_above(drawing, port.neighbour, at)) {
            g_autofree char *cables = cables_phrase(count, fabric_cable(scene->platform, port.cable)->cost);
            add_member(groups, true, cables, platform_switches(scene->platform), port.neighbour);
        }
    }
    GString *phrase = g_string_new(NULL);
    for (unsigned i = 0; i < groups->len; i++) {
        const Group *group = groups->pdata[i];
        g_autofree char *names = names_phrase(group->names);
        g_string_append_printf(phrase, "%s%s%sto %s", i ? "; " : "", group->phrase, *group->phrase ? " " : "",
                               names);
    }
    return g_string_free(phrase, FALSE);
}

static bool leads_down(const Drawing *drawing, int at)
{
    const Graph *graph = &drawing->scene->graph;
    for (unsigned port = 0; port < graph->ports[at]->len; port++)
        if (drawing->depths[graph_port(graph, at, port).neighbour] > drawing->depths[at])
            return true;
    return false;
}

/* Spines that are wired alike always share a line; leaves only in a large fabric. */
static void place_switch(Drawing *drawing, GPtrArray *groups, int at)
{
    const Graph *graph = &drawing->scene->graph;
    const int previous = groups->len ? member_at(last_group(groups), 0) : at;
    const bool is_spine = !graph->hosts[at]->len;
    const bool may_join = graph->hosts[at]->len == graph->hosts[previous]->len &&
                          (is_spine || (graph->switches > MOST_SWITCH_LINES && !leads_down(drawing, at)));
    g_autofree char *phrase = trunks_phrase(drawing, at);
    add_member(groups, may_join, phrase, platform_switches(drawing->scene->platform), at);
    drawing->is_placed[at] = true;
}

static void place_children(Drawing *drawing, GPtrArray *groups, int at)
{
    const Graph *graph = &drawing->scene->graph;
    for (unsigned port = 0; port < graph->ports[at]->len; port++) {
        const int neighbour = graph_port(graph, at, port).neighbour;
        if (!drawing->is_placed[neighbour] && drawing->depths[neighbour] > drawing->depths[at])
            place_switch(drawing, groups, neighbour);
    }
}

/* ---- Hosts */

static void place_host(const Drawing *drawing, GPtrArray *groups, int host)
{
    const Scene *scene = drawing->scene;
    const Cable *cable = fabric_host_cable(scene->platform, host);
    const bool is_used = rankset_size(&scene->ranks[host]);
    const bool follows_used = groups->len && rankset_size(&scene->ranks[member_at(last_group(groups), 0)]);
    g_autofree char *phrase = cables_phrase(1, cable ? cable->cost : (Cost){0});
    add_member(groups, is_used == follows_used && !(is_used && drawing->lists_hosts), phrase,
               platform_hosts(scene->platform), host);
}

static void collect_ranks(const Scene *scene, const Group *hosts, RankSet *ranks)
{
    for (unsigned i = 0; i < hosts->members->len; i++) {
        const GArray *ranges = scene->ranks[member_at(hosts, i)].ranges;
        for (unsigned j = 0; ranges && j < ranges->len; j++)
            for (int rank = g_array_index(ranges, RankRange, j).first;
                 rank <= g_array_index(ranges, RankRange, j).last; rank++)
                rankset_add(ranks, rank);
    }
}

/* ---- Lines */

static void open_line(Drawing *drawing, const char *stroke, const Group *group)
{
    g_autofree char *names =
        hostlist_compress((const char *const *)group->names->pdata, (int)group->names->len);
    g_string_append_printf(drawing->text, "%s%s%s", drawing->margin->str, stroke, names);
    if (*group->phrase)
        g_string_append_printf(drawing->text, "  (%s)", group->phrase);
}

static const char *branch(const Drawing *drawing, bool is_last)
{
    return is_last ? drawing->strokes->last_branch : drawing->strokes->branch;
}

static void draw_hosts(Drawing *drawing, const GPtrArray *groups, bool ends_branch)
{
    for (unsigned i = 0; i < groups->len; i++) {
        g_auto(RankSet) ranks = {0};
        collect_ranks(drawing->scene, groups->pdata[i], &ranks);
        open_line(drawing, branch(drawing, ends_branch && i + 1 == groups->len), groups->pdata[i]);
        g_autofree char *phrase = rankset_size(&ranks) ? rankset_phrase(&ranks) : NULL;
        g_string_append_printf(drawing->text, "%s%s\n", phrase ? "  " : "", phrase ? phrase : "");
    }
}

static void draw_switches(Drawing *drawing, const Group *group, const char *stroke, int depth)
{
    const Graph *graph = &drawing->scene->graph;
    g_autoptr(GPtrArray) hosts = new_groups(), children = new_groups();
    for (unsigned i = 0; i < group->members->len; i++) {
        const int at = member_at(group, i);
        for (unsigned j = 0; j < graph->hosts[at]->len; j++)
            place_host(drawing, hosts, g_array_index(graph->hosts[at], int, j));
        if (depth < DEEPEST_BRANCH)
            place_children(drawing, children, at);
    }
    open_line(drawing, stroke, group);
    const unsigned each = graph->hosts[member_at(group, 0)]->len;
    if (each && group->members->len > 1)
        g_string_append_printf(drawing->text, "  %u host%s each", each, plural(each));
    g_string_append_c(drawing->text, '\n');

    const size_t margin = drawing->margin->len;
    if (depth)
        g_string_append(drawing->margin, stroke == drawing->strokes->branch ? drawing->strokes->stem : "   ");
    draw_hosts(drawing, hosts, children->len == 0);
    for (unsigned i = 0; i < children->len; i++)
        draw_switches(drawing, children->pdata[i], branch(drawing, i + 1 == children->len), depth + 1);
    g_string_truncate(drawing->margin, margin);
}

/* ---- The whole */

static unsigned count_neighbours(const Graph *graph, int at)
{
    unsigned neighbours = 0;
    for (unsigned port = 0; port < graph->ports[at]->len; port += graph_bundle(graph, at, port))
        neighbours++;
    return neighbours;
}

/* The root; else the switches furthest from any host; or where all have hosts, the one with the most
 * neighbours. */
static GArray *find_tops(const Scene *scene)
{
    const Graph *graph = &scene->graph;
    GArray *tops = g_array_new(FALSE, FALSE, sizeof(int));
    if (scene->platform->root >= 0)
        return g_array_append_val(tops, scene->platform->root);
    g_autofree int *levels = graph_levels(graph, scene->platform);
    int highest = 0, hub = 0;
    unsigned most_neighbours = 0;
    for (int at = 0; at < graph->switches; at++) {
        highest = MAX(highest, levels[at]);
        hub = count_neighbours(graph, at) > most_neighbours ? at : hub;
        most_neighbours = MAX(most_neighbours, count_neighbours(graph, at));
    }
    for (int at = 0; at < graph->switches; at++)
        if (highest ? levels[at] == highest : at == hub)
            g_array_append_val(tops, at);
    return tops;
}

static void draw_from(Drawing *drawing, GArray *tops)
{
    const unsigned count = tops->len;
    g_autoptr(GPtrArray) groups = new_groups();
    graph_spread(&drawing->scene->graph, tops, drawing->depths);
    for (unsigned i = 0; i < tops->len; i++) {
        /* What is left after the tops lies deeper than a branch goes. */
        const int at = g_array_index(tops, int, i);
        if (!drawing->is_placed[at])
            place_switch(drawing, groups, at);
        if (i + 1 < count)
            continue;
        for (unsigned group = 0; group < groups->len; group++)
            draw_switches(drawing, groups->pdata[group], "", 0);
        g_ptr_array_set_size(groups, 0);
    }
}

static void draw_loose_hosts(Drawing *drawing)
{
    g_autoptr(GPtrArray) groups = new_groups();
    for (int host = 0; host < platform_host_count(drawing->scene->platform); host++)
        if (platform_switch_of(drawing->scene->platform, host) < 0)
            place_host(drawing, groups, host);
    if (groups->len)
        g_string_append(drawing->text, "(no switch is known)\n");
    draw_hosts(drawing, groups, true);
}

static void draw_heading(Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    const int hosts = platform_host_count(scene->platform), switches = scene->graph.switches;
    int used = 0;
    for (int host = 0; host < hosts; host++)
        used += rankset_size(&scene->ranks[host]) > 0;
    drawing->lists_hosts = used <= MOST_HOST_LINES;
    g_autofree char *title = text_printable(scene->title, strlen(scene->title));
    g_string_append_printf(drawing->text, "%s: %d host%s, %d switch%s", title, hosts, plural(hosts), switches,
                           switches == 1 ? "" : "es");
    if (used)
        g_string_append_printf(drawing->text, "; %d rank%s on %d host%s", scene->placement->ranks,
                               plural(scene->placement->ranks), used, plural(used));
    g_string_append(drawing->text, "\n\n");
}

static bool has_utf8_locale(void)
{
    setlocale(LC_CTYPE, "");
    return g_get_charset(NULL);
}

char *draw_tree(const Scene *scene)
{
    g_autofree int *depths = graph_new_distances(&scene->graph);
    g_autofree bool *is_placed = g_new0(bool, scene->graph.switches);
    g_autoptr(GString) margin = g_string_new(NULL);
    Drawing drawing = {
        scene, has_utf8_locale() ? &UNICODE : &ASCII, depths, is_placed, .text = g_string_new(NULL), margin};
    draw_heading(&drawing);
    g_autoptr(GArray) tops = find_tops(scene);
    draw_from(&drawing, tops);
    for (int at = 0; at < scene->graph.switches; at++) /* a SimGrid file may be in pieces */
        if (!is_placed[at])
            draw_from(&drawing, g_array_append_val(g_array_set_size(tops, 0), at));
    draw_loose_hosts(&drawing);
    return g_string_free(drawing.text, FALSE);
}
