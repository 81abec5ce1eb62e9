/* Writes a platform as SimGrid XML whose size does not grow with the square of the hosts.
 *
 * Every cable is a link of the outer zone, which is all that reading the file back needs. The hosts of a
 * switch form one or more inner zones, here called lanes. The outer zone routes between lanes in one of two
 * ways:
 *   - by a table of shortest paths, which take turns among spines and parallel cables;
 *   - by SimGrid's own search, for a large tree, which has no choice of paths, and for a graph too large for
 * a table. A leaf's hosts then take turns among its parallel uplinks inside their lane. Generated ids hold a
 * blank, so that none can collide with a host's name. */
#include "sim/platform/export.h"

#include "sim/platform/graph.h"

enum { MOST_LEAVES_IN_TABLE = 256, MOST_TREE_LEAVES_IN_TABLE = 8, LANES_TO_SHARE = 96 };

/* Shared memory. */
#define LOOPBACK "<link id=\"loopback\" bandwidth=\"20GBps\" latency=\"200ns\" sharing_policy=\"FATPIPE\"/>"
/* SimGrid forbids an empty route, so a step that costs nothing takes this link. */
#define CROSSBAR "<link id=\"crossbar\" bandwidth=\"1EBps\" latency=\"0s\" sharing_policy=\"FATPIPE\"/>"
#define VIA_CROSSBAR "<link_ctn id=\"crossbar\"/>"

typedef struct {
    int at;            /* the switch */
    int number, count; /* among the switch's lanes, from 0; and how many those are */
} Lane;

typedef struct {
    const Platform *platform;
    Graph graph;         /* with only the hosts that are wanted */
    int leaves;          /* the switches that have such hosts */
    unsigned *all_hosts; /* by switch: how many it has, wanted or not */
    GString *xml;
} Export;

/* Escapes the arguments. */
static void G_GNUC_PRINTF(2, 3) put(Export *export, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(export->xml, text);
}

static const char *switch_name(const Export *export, int at)
{
    return platform_switches(export->platform)[at];
}

static void put_link(Export *export, const Cable *cable)
{
    char bandwidth[G_ASCII_DTOSTR_BUF_SIZE], latency[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(bandwidth, sizeof bandwidth, "%.12g", cable->cost.bandwidth / 1e9);
    g_ascii_formatd(latency, sizeof latency, "%.15g", (double)cable->cost.latency / NANOSECOND);
    put(export,
        "    <link id=\"%s\" bandwidth=\"%sGBps\" latency=\"%sns\" sharing_policy=\"SPLITDUPLEX\"/>\n",
        cable->link, bandwidth, latency);
}

static void put_crossing(Export *export, const Cable *cable, bool is_forward)
{
    put(export, "<link_ctn id=\"%s\" direction=\"%s\"/>", cable->link, is_forward ? "UP" : "DOWN");
}

static void put_trunk(Export *export, Port port, bool is_outward)
{
    const Cable *cable = fabric_cable(export->platform, port.cable);
    put_crossing(export, cable, (cable->to.index == port.neighbour) == is_outward);
}

/* Sends a host's traffic with other switches over one particular uplink. */
static void put_bypasses(Export *export, Lane lane, int host, Port uplink)
{
    const char *name = platform_hosts(export->platform)[host], *leaf = switch_name(export, lane.at);
    const Cable *cable = fabric_host_cable(export->platform, host);
    put(export, "      <bypassRoute src=\"%s\" dst=\"%s gate 0\">", name, leaf);
    put_crossing(export, cable, true);
    put_trunk(export, uplink, true);
    put(export, "</bypassRoute>\n      <bypassRoute src=\"%s gate 0\" dst=\"%s\">", leaf, name);
    put_trunk(export, uplink, false);
    put_crossing(export, cable, false);
    put(export, "</bypassRoute>\n");
}

/* The lanes of a switch have equal shares of its hosts. */
static void put_lane(Export *export, Lane lane, bool holds_uplinks)
{
    const char *const *names = platform_hosts(export->platform);
    const GArray *hosts = export->graph.hosts[lane.at], *ports = export->graph.ports[lane.at];
    const unsigned first = lane.number * hosts->len / lane.count,
                   end = (lane.number + 1) * hosts->len / lane.count;
    const char *leaf = switch_name(export, lane.at);
    put(export, "    <zone id=\"%s lane %d\" routing=\"Cluster\">\n      <router id=\"%s gate %d\"/>\n", leaf,
        lane.number, leaf, lane.number);
    for (unsigned i = first; i < end; i++) {
        const int host = g_array_index(hosts, int, i);
        const char *link = fabric_host_cable(export->platform, host)->link;
        put(export,
            "      <host id=\"%s\" speed=\"1Gf\"><prop id=\"" EXPORT_HOST_SWITCH "\" value=\"%d\"/></host>\n"
            "      <host_link id=\"%s\" up=\"%s_UP\" down=\"%s_DOWN\"/>\n",
            names[host], lane.at + 1, names[host], link, link);
    }
    for (unsigned i = first; i < end; i++) {
        const int host = g_array_index(hosts, int, i);
        put(export, "      <route src=\"%s\" dst=\"%s\"><link_ctn id=\"loopback\"/></route>\n", names[host],
            names[host]);
        if (holds_uplinks)
            put_bypasses(export, lane, host, graph_port(&export->graph, lane.at, i % ports->len));
    }
    put(export, "    </zone>\n");
}

/* Routes serve both directions. */
static void open_route(Export *export, Lane from, Lane to)
{
    const char *one = switch_name(export, from.at), *other = switch_name(export, to.at);
    put(export,
        "    <zoneRoute src=\"%s lane %d\" dst=\"%s lane %d\" gw_src=\"%s gate %d\" gw_dst=\"%s gate %d\">",
        one, from.number, other, to.number, one, from.number, other, to.number);
}

/* ---- Routing by a table */

/* A lane for each uplink or parallel cable, as far as the table has room. Up is where there are fewer hosts.
 */
static int count_lanes(const Export *export, int at)
{
    const Graph *graph = &export->graph;
    unsigned upward = 0, widest = 1;
    for (unsigned port = 0, bundle; port < graph->ports[at]->len; port += bundle) {
        bundle = graph_bundle(graph, at, port);
        upward +=
            export->all_hosts[graph_port(graph, at, port).neighbour] < export->all_hosts[at] ? bundle : 0;
        widest = MAX(widest, bundle);
    }
    const unsigned ways = MAX(upward, widest), useful = MIN(ways, graph->hosts[at]->len);
    const unsigned room = export->leaves > 1 ? MAX(LANES_TO_SHARE / export->leaves, 1) : 1;
    return (int)MIN(useful, room);
}

static void put_path(Export *export, Lane from, Lane to, const int *distances)
{
    open_route(export, from, to);
    if (from.at == to.at)
        put(export, VIA_CROSSBAR);
    unsigned key = to.number + to.count * (from.at + to.at);
    for (int at = from.at; at != to.at;) {
        const Port port = graph_step(&export->graph, at, distances, &key);
        put_trunk(export, port, true);
        at = port.neighbour;
    }
    put(export, "</zoneRoute>\n");
}

static void put_table(Export *export)
{
    g_autoptr(GArray) lanes = g_array_new(FALSE, FALSE, sizeof(Lane));
    for (int at = 0; at < export->graph.switches; at++) {
        for (Lane lane = {at, 0, count_lanes(export, at)}; lane.number < lane.count; lane.number++) {
            put_lane(export, lane, false);
            g_array_append_val(lanes, lane);
        }
    }
    for (unsigned to = 0; to < lanes->len; to++) {
        const Lane destination = g_array_index(lanes, Lane, to);
        g_autofree int *distances = graph_new_distances(&export->graph);
        g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(int));
        graph_spread(&export->graph, g_array_append_val(reached, destination.at), distances);
        for (unsigned from = 0; from < to; from++)
            put_path(export, g_array_index(lanes, Lane, from), destination, distances);
    }
}

/* ---- Routing by SimGrid's search */

/* Whether a switch's trunks are parallel cables to one switch, which leads further. */
static bool holds_uplinks(const Graph *graph, int at)
{
    const unsigned ports = graph->ports[at]->len;
    return ports > 1 && graph_port(graph, at, 0).neighbour == graph_port(graph, at, ports - 1).neighbour &&
           graph->ports[graph_port(graph, at, 0).neighbour]->len > ports;
}

static bool is_tree(const Graph *graph)
{
    int ends = 0;
    for (int at = 0; at < graph->switches; at++) {
        const int ports = (int)graph->ports[at]->len;
        ends += holds_uplinks(graph, at) ? 2 - ports : ports; /* a bundle counts as one trunk, at both ends */
    }
    return ends == 2 * (graph->switches - 1);
}

static void put_graph(Export *export)
{
    const Graph *graph = &export->graph;
    for (int at = 0; at < graph->switches; at++)
        put_lane(export, (Lane){at, 0, 1}, holds_uplinks(graph, at));
    for (int at = 0; at < graph->switches; at++) {
        for (unsigned index = 0; index < graph->ports[at]->len; index += graph_bundle(graph, at, index)) {
            const Port port = graph_port(graph, at, index);
            if (port.neighbour < at)
                continue;
            open_route(export, (Lane){at, 0, 1}, (Lane){port.neighbour, 0, 1});
            if (holds_uplinks(graph, at) || holds_uplinks(graph, port.neighbour))
                put(export, VIA_CROSSBAR);
            else
                put_trunk(export, port, true);
            put(export, "</zoneRoute>\n");
        }
    }
}

/* ---- The document */

static void keep_hosts(Export *export, const bool *is_wanted)
{
    for (int at = 0; at < export->graph.switches; at++) {
        GArray *hosts = export->graph.hosts[at];
        unsigned kept = 0;
        for (unsigned i = 0; i < hosts->len; i++)
            if (is_wanted[g_array_index(hosts, int, i)])
                g_array_index(hosts, int, kept++) = g_array_index(hosts, int, i);
        export->all_hosts[at] = hosts->len;
        g_array_set_size(hosts, kept);
        export->leaves += kept > 0;
    }
}

static void put_inventory(Export *export, const bool *is_wanted)
{
    put(export, "    <prop id=\"" EXPORT_MARK "\" value=\"1\"/>\n");
    for (int at = 0; at < export->graph.switches; at++)
        put(export, "    <prop id=\"" EXPORT_SWITCH "%d\" value=\"%s\"/>\n", at + 1, switch_name(export, at));
    /* SimGrid's parser takes zones after links only if one came before them too. */
    put(export, "    <zone id=\"the cables\" routing=\"None\"/>\n");
    put(export, "    " LOOPBACK "\n    " CROSSBAR "\n");
    for (unsigned index = 0; index < export->platform->cables->len; index++) {
        const Cable *cable = fabric_cable(export->platform, index);
        if (cable->from.kind == NODE_SWITCH || is_wanted[cable->from.index])
            put_link(export, cable);
    }
}

char *platform_simgrid_xml(const Platform *platform, const int *hosts, int count)
{
    if (platform->simgrid_text)
        return platform->needs_cleaning ? g_strdup(platform->simgrid_text) : NULL;
    g_autofree bool *is_wanted = g_new0(bool, platform_host_count(platform));
    for (int i = 0; i < (hosts ? count : platform_host_count(platform)); i++)
        is_wanted[hosts ? hosts[i] : i] = true;
    g_autofree unsigned *all_hosts = g_new0(unsigned, fabric_count(platform, NODE_SWITCH));
    Export export = {.platform = platform, .all_hosts = all_hosts, .xml = g_string_new(NULL)};
    graph_init(&export.graph, platform);
    keep_hosts(&export, is_wanted);

    const bool has_table =
        export.leaves <= (is_tree(&export.graph) ? MOST_TREE_LEAVES_IN_TABLE : MOST_LEAVES_IN_TABLE);
    put(&export,
        "<?xml version=\"1.0\"?>\n<!DOCTYPE platform SYSTEM \"https://simgrid.org/simgrid.dtd\">\n"
        "<platform version=\"4.1\">\n  <zone id=\"the fabric\" routing=\"%s\">\n",
        has_table ? "Full" : "DijkstraCache");
    put_inventory(&export, is_wanted);
    (has_table ? put_table : put_graph)(&export);
    put(&export, "  </zone>\n</platform>\n");
    graph_clear(&export.graph);
    return g_string_free(export.xml, FALSE);
}
