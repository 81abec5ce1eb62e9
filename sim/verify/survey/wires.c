#include "sim/verify/survey/wires.h"

#include "sim/platform/graph.h"

/* As the loopback link of sim/platform/export.c. */
static const Cost SHARED_MEMORY = {20e9, 200 * NANOSECOND};

struct Wires {
    const Placement *placement;
    Graph graph;
    Link *links; /* by cable, then by direction: forward first */
    Link memory;
    int **distances;    /* by the switch that they lead to; made on first use */
    GHashTable *routes; /* by the pair of hosts */
};

static Link link_of(Cost cost, bool is_shared)
{
    return (Link){(double)SECOND / cost.bandwidth, cost.latency, .shared = is_shared};
}

static const int *distances_to(Wires *wires, int goal)
{
    if (!wires->distances[goal]) {
        g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(int));
        wires->distances[goal] = graph_new_distances(&wires->graph);
        graph_spread(&wires->graph, g_array_append_val(reached, goal), wires->distances[goal]);
    }
    return wires->distances[goal];
}

static bool reaches_all(Wires *wires)
{
    const Platform *platform = wires->placement->platform;
    const int first = platform_switch_of(platform, wires->placement->hosts[0]);
    for (int rank = 0; rank < wires->placement->ranks; rank++) {
        const int at = platform_switch_of(platform, wires->placement->hosts[rank]);
        if (at < 0 || distances_to(wires, first)[at] == UNREACHED)
            return false;
    }
    return true;
}

Wires *wires_new(const Placement *placement, GError **error)
{
    const Platform *platform = placement->platform;
    g_autoptr(Wires) wires = g_new(Wires, 1);
    *wires = (Wires){placement, .links = g_new(Link, 2 * platform->cables->len),
                     .memory = link_of(SHARED_MEMORY, false),
                     .distances = g_new0(int *, fabric_count(platform, NODE_SWITCH)),
                     .routes = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    graph_init(&wires->graph, platform);
    bool is_known = reaches_all(wires);
    for (unsigned i = 0; is_known && i < platform->cables->len; i++) {
        const Cost cost = fabric_cable(platform, i)->cost;
        is_known = cost.bandwidth > 0;
        if (is_known)
            wires->links[2 * i] = wires->links[2 * i + 1] = link_of(cost, true);
    }
    if (!is_known)
        fail(error, STATUS_UNABLE,
             "the platform leaves its routes to SimGrid, which only `mpistep run` can ask");
    return is_known ? g_steal_pointer(&wires) : NULL;
}

void wires_free(Wires *wires)
{
    for (int at = 0; at < wires->graph.switches; at++)
        g_free(wires->distances[at]);
    graph_clear(&wires->graph);
    g_free(wires->distances);
    g_free(wires->links);
    g_hash_table_unref(wires->routes);
    g_free(wires);
}

static Link *host_link(const Wires *wires, int host, bool is_up)
{
    return &wires->links[2 * g_array_index(wires->placement->platform->first_cables, int, host) + !is_up];
}

static Route *new_route(Wires *wires, int from, int to)
{
    const Platform *platform = wires->placement->platform;
    int at = platform_switch_of(platform, from);
    const int *distances = distances_to(wires, platform_switch_of(platform, to));
    Route *route = g_malloc0(sizeof *route + (distances[at] + 2) * sizeof(Link *));
    route->links[route->length++] = from == to ? &wires->memory : host_link(wires, from, true);
    for (unsigned key = (unsigned)to; distances[at];) {
        const Port port = graph_step(&wires->graph, at, distances, &key);
        const bool is_forward = fabric_cable(platform, (unsigned)port.cable)->to.index == port.neighbour;
        route->links[route->length++] = &wires->links[2 * port.cable + !is_forward];
        at = port.neighbour;
    }
    if (from != to)
        route->links[route->length++] = host_link(wires, to, false);
    return route;
}

static const Route *route_between(void *state, int from_rank, int to_rank)
{
    Wires *wires = state;
    const int from = wires->placement->hosts[from_rank], to = wires->placement->hosts[to_rank];
    void *pair = GSIZE_TO_POINTER((gsize)from * platform_host_count(wires->placement->platform) + to);
    Route *route = g_hash_table_lookup(wires->routes, pair);
    if (!route)
        g_hash_table_insert(wires->routes, pair, route = new_route(wires, from, to));
    return route;
}

Router wires_router(Wires *wires)
{
    return (Router){route_between, .state = wires};
}
