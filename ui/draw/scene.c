#include "ui/draw/draw.h"

void scene_init(Scene *scene, const char *title, const Placement *placement)
{
    const Platform *platform = placement->platform;
    *scene = (Scene){title, platform, placement, .ranks = g_new0(RankSet, platform_host_count(platform))};
    graph_init(&scene->graph, platform);
    for (int rank = 0; rank < placement->ranks; rank++)
        rankset_add(&scene->ranks[placement->hosts[rank]], rank);
}

void scene_clear(Scene *scene)
{
    for (int host = 0; scene->ranks && host < platform_host_count(scene->platform); host++)
        rankset_clear(&scene->ranks[host]);
    g_free(scene->ranks);
    graph_clear(&scene->graph);
}

char *cables_phrase(unsigned count, Cost cost)
{
    if (cost.bandwidth == 0)
        return count > 1 ? g_strdup_printf("%u links", count) : g_strdup("");
    g_autofree char *bandwidth = bandwidth_format(cost.bandwidth), *latency = time_format(cost.latency);
    return count > 1 ? g_strdup_printf("%u x %s, %s", count, bandwidth, latency)
                     : g_strdup_printf("%s, %s", bandwidth, latency);
}

unsigned scene_like_ports(const Scene *scene, int at, unsigned index)
{
    const Port first = graph_port(&scene->graph, at, index);
    const Cost cost = fabric_cable(scene->platform, first.cable)->cost;
    unsigned end = index + 1;
    for (; end < scene->graph.ports[at]->len; end++) {
        const Port port = graph_port(&scene->graph, at, end);
        const Cost other = fabric_cable(scene->platform, port.cable)->cost;
        if (port.neighbour != first.neighbour || other.bandwidth != cost.bandwidth ||
            other.latency != cost.latency)
            break;
    }
    return end - index;
}

char *draw_xml(const Scene *scene)
{
    const char *source = scene->platform->simgrid_text;
    return source ? g_strdup(source) : platform_simgrid_xml(scene->platform, NULL, 0);
}
