#include "sim/smpi/routes.h"

#include "sim/base/spares.h"
#include "sim/smpi/hosts.h"

#include <simgrid/host.h>
#include <simgrid/link.h>
#include <xbt/dynar.h>

static void slow_down(sg_link_t link, double factor)
{
    if (factor == 1)
        return;
    sg_link_set_bandwidth(link, sg_link_get_bandwidth(link) / factor);
    sg_link_set_latency(link, sg_link_get_latency(link) * factor);
}

static Link *link_of(sg_link_t original, const RouteWatcher *watcher)
{
    Link *link = sg_link_get_data(original);
    if (!link) {
        slow_down(original, watcher->slowdown_of(sg_link_get_name(original)));
        const double latency = sg_link_get_latency(original) * (double)SECOND;
        link = spare_take(sizeof *link);
        *link = (Link){.picoseconds_per_byte = (double)SECOND / sg_link_get_bandwidth(original),
                       .latency = (SimTime)(CLAMP(latency, 0, (double)HOUR) + 0.5),
                       .shared = sg_link_is_shared(original)};
        sg_link_set_data(original, link);
    }
    return link;
}

static void announce(int from_rank, int to_rank, xbt_dynar_t links, const RouteWatcher *watcher)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned hop = 0; hop < xbt_dynar_length(links); hop++)
        g_string_append_printf(names, "%s%s", hop ? ", " : "",
                               sg_link_get_name(xbt_dynar_get_as(links, hop, sg_link_t)));
    watcher->new_route(from_rank, to_rank, names->str);
}

static bool all_carry_data(xbt_dynar_t links)
{
    for (unsigned hop = 0; hop < xbt_dynar_length(links); hop++)
        if (!(sg_link_get_bandwidth(xbt_dynar_get_as(links, hop, sg_link_t)) > 0))
            return false;
    return true;
}

static Route *ask_simgrid(int from_rank, int to_rank, const RouteWatcher *watcher)
{
    sg_host_t from = host_of_rank(from_rank), to = host_of_rank(to_rank);
    xbt_dynar_t links = xbt_dynar_new(sizeof(sg_link_t), NULL);
    sg_host_get_route(from, to, links);
    const unsigned length = xbt_dynar_length(links);
    Route *route = NULL;
    if ((length || from == to) && all_carry_data(links)) {
        route = spare_take(sizeof *route + length * sizeof(Link *));
        route->length = length;
        for (unsigned hop = 0; hop < length; hop++)
            route->links[hop] = link_of(xbt_dynar_get_as(links, hop, sg_link_t), watcher);
        if (watcher->new_route)
            announce(from_rank, to_rank, links, watcher);
    }
    xbt_dynar_free(&links);
    return route;
}

const Route *routes_between(int from_rank, int to_rank, const RouteWatcher *watcher)
{
    sg_host_t from = host_of_rank(from_rank), to = host_of_rank(to_rank);
    GHashTable *known = sg_host_get_data(from); /* by destination */
    if (!known)
        sg_host_set_data(from, known = g_hash_table_new(NULL, NULL));
    Route *route = g_hash_table_lookup(known, to);
    if (!route)
        g_hash_table_insert(known, to, route = ask_simgrid(from_rank, to_rank, watcher));
    return route;
}
