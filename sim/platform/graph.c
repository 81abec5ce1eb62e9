#include "sim/platform/graph.h"

static int compare_ports(const void *one, const void *other)
{
    return ((const Port *)one)->neighbour - ((const Port *)other)->neighbour;
}

void graph_init(Graph *graph, const Platform *platform)
{
    const int switches = fabric_count(platform, NODE_SWITCH);
    *graph = (Graph){switches, g_new0(GArray *, switches), g_new0(GArray *, switches)};
    for (int at = 0; at < switches; at++) {
        graph->ports[at] = g_array_new(FALSE, FALSE, sizeof(Port));
        graph->hosts[at] = g_array_new(FALSE, FALSE, sizeof(int));
    }
    for (int index = 0; index < (int)platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        if (cable->from.kind == NODE_SWITCH) {
            g_array_append_vals(graph->ports[cable->from.index], &(Port){cable->to.index, index}, 1);
            g_array_append_vals(graph->ports[cable->to.index], &(Port){cable->from.index, index}, 1);
        }
    }
    for (int at = 0; at < switches; at++)
        g_array_sort(graph->ports[at], compare_ports);
    for (int host = 0; host < platform_host_count(platform); host++)
        if (platform_switch_of(platform, host) >= 0)
            g_array_append_val(graph->hosts[platform_switch_of(platform, host)], host);
}

void graph_clear(Graph *graph)
{
    for (int at = 0; at < graph->switches; at++) {
        g_array_unref(graph->ports[at]);
        g_array_unref(graph->hosts[at]);
    }
    g_free(graph->ports);
    g_free(graph->hosts);
}

unsigned graph_bundle(const Graph *graph, int at, unsigned index)
{
    const int neighbour = graph_port(graph, at, index).neighbour;
    unsigned end = index + 1;
    while (end < graph->ports[at]->len && graph_port(graph, at, end).neighbour == neighbour)
        end++;
    return end - index;
}

int *graph_new_distances(const Graph *graph)
{
    int *distances = g_new(int, graph->switches);
    for (int at = 0; at < graph->switches; at++)
        distances[at] = UNREACHED;
    return distances;
}

void graph_spread(const Graph *graph, GArray *reached, int *distances)
{
    for (unsigned i = 0; i < reached->len; i++)
        distances[g_array_index(reached, int, i)] = 0;
    for (unsigned i = 0; i < reached->len; i++) {
        const int at = g_array_index(reached, int, i);
        for (unsigned port = 0; port < graph->ports[at]->len; port++) {
            const int neighbour = graph_port(graph, at, port).neighbour;
            if (distances[neighbour] == UNREACHED) {
                distances[neighbour] = distances[at] + 1;
                g_array_append_val(reached, neighbour);
            }
        }
    }
}

int *graph_levels(const Graph *graph, const Platform *platform)
{
    g_autoptr(GArray) leaves = g_array_new(FALSE, FALSE, sizeof(int));
    int *levels = graph_new_distances(graph);
    for (unsigned index = 0; index < platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        if (cable->from.kind != cable->to.kind && levels[cable->to.index] == UNREACHED) {
            levels[cable->to.index] = 0;
            g_array_append_val(leaves, cable->to.index);
        }
    }
    graph_spread(graph, leaves, levels);
    return levels;
}

Port graph_step(const Graph *graph, int at, const int *distances, unsigned *key)
{
    g_autoptr(GArray) closer = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (unsigned port = 0; port < graph->ports[at]->len; port += graph_bundle(graph, at, port))
        if (distances[graph_port(graph, at, port).neighbour] == distances[at] - 1)
            g_array_append_val(closer, port);
    const unsigned first = g_array_index(closer, unsigned, *key % closer->len);
    *key /= closer->len;
    return graph_port(graph, at, first + *key % graph_bundle(graph, at, first));
}
