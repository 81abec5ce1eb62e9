#include "sim/trace/wiring.h"

#include "sim/platform/graph.h"

struct Wiring {
    Database *database;
    const Platform *platform;
    Graph graph;
    GHashTable *trunks; /* the pairs of switches written so far */
};

Wiring *wiring_new(Database *database, const Platform *platform)
{
    Wiring *wiring = g_new(Wiring, 1);
    *wiring = (Wiring){database, platform, .trunks = g_hash_table_new(NULL, NULL)};
    graph_init(&wiring->graph, platform);
    return wiring;
}

void wiring_free(Wiring *wiring)
{
    graph_clear(&wiring->graph);
    g_hash_table_unref(wiring->trunks);
    g_free(wiring);
}

static void write_link(const Wiring *wiring, const Cable *cable, unsigned cables)
{
    DATABASE_RUN(wiring->database, "INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?, ?)",
                 value_string(cable->from.kind == NODE_HOST ? "host" : "trunk"),
                 value_string(fabric_name(wiring->platform, cable->from)),
                 value_string(fabric_name(wiring->platform, cable->to)), value_number(cables),
                 value_id((int64_t)MIN(cable->cost.bandwidth, 1e18)), value_id(cable->cost.latency));
}

void wiring_add_host(Wiring *wiring, const char *host)
{
    const int index = platform_find_host(wiring->platform, host);
    const Cable *cable = index >= 0 ? fabric_host_cable(wiring->platform, index) : NULL;
    if (cable)
        write_link(wiring, cable, 1);
}

static void add_trunk(Wiring *wiring, int one, int other)
{
    if (!g_hash_table_add(wiring->trunks, GSIZE_TO_POINTER((size_t)one * MOST_SWITCHES + other)))
        return;
    for (unsigned i = 0; i < wiring->graph.ports[one]->len; i++) {
        const Port port = graph_port(&wiring->graph, one, i);
        if (port.neighbour == other) {
            write_link(wiring, fabric_cable(wiring->platform, port.cable),
                       graph_bundle(&wiring->graph, one, i));
            return;
        }
    }
}

void wiring_add_route(Wiring *wiring, const char *route)
{
    g_auto(GStrv) nodes = g_strsplit(route, " > ", 0);
    const unsigned count = g_strv_length(nodes);
    Node from, to;
    for (unsigned i = 1; i + 2 < count; i++)
        if (fabric_find(wiring->platform, NODE_SWITCH, nodes[i], &from) &&
            fabric_find(wiring->platform, NODE_SWITCH, nodes[i + 1], &to))
            add_trunk(wiring, MIN(from.index, to.index), MAX(from.index, to.index));
}
