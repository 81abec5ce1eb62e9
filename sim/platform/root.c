#include "sim/platform/root.h"

#include "sim/platform/graph.h"

enum { MOST_HOPS = 256 };

static char *unused_name(const Platform *platform)
{
    char *name = g_strdup("root");
    Node taken;
    for (int number = 2; fabric_find(platform, NODE_SWITCH, name, &taken); number++) {
        g_free(name);
        name = g_strdup_printf("root%d", number);
    }
    return name;
}

/* Its cables are as fast as the fastest that the file has. */
bool root_add(Platform *platform, const GArray *tops, const char *path, const char *lack, GError **error)
{
    Speed speed = *speed_default();
    for (unsigned index = 0; index < platform->cables->len; index++)
        speed.bandwidth = MAX(index ? speed.bandwidth : 0, fabric_cable(platform, index)->cost.bandwidth);
    g_autofree char *name = unused_name(platform);
    Node root;
    if (!fabric_node(platform, NODE_SWITCH, name, &root, error))
        return false;
    platform->root = root.index;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (unsigned i = 0; i < tops->len; i++) {
        const Node top = g_array_index(tops, Node, i);
        const Cost cost = top.kind == NODE_HOST ? speed_host_cable(&speed) : speed_trunk(&speed);
        g_ptr_array_add(names, (char *)fabric_name(platform, top));
        if (!fabric_connect(platform, top, root, cost, error))
            return false;
    }
    g_autofree char *below = names_phrase(names);
    fabric_remark(platform, "%s has %s; added a root switch, '%s', above %s", path, lack, name, below);
    return true;
}

/* The piece's spines; or if it has none, its first switch. */
static void add_tops(const GArray *piece, const int *levels, GArray *tops)
{
    int highest = 0;
    for (unsigned i = 0; i < piece->len; i++)
        highest = MAX(highest, levels[g_array_index(piece, int, i)]);
    for (unsigned i = 0; i < piece->len; i++)
        if (highest ? levels[g_array_index(piece, int, i)] == highest : i == 0)
            g_array_append_vals(tops, &(Node){NODE_SWITCH, g_array_index(piece, int, i)}, 1);
}

bool root_ensure(Platform *platform, const char *path, GError **error)
{
    g_auto(Graph) graph = {0};
    graph_init(&graph, platform);
    g_autofree int *levels = graph_levels(&graph, platform);
    g_autofree int *distances = graph_new_distances(&graph);
    g_autoptr(GArray) tops = g_array_new(FALSE, FALSE, sizeof(Node));
    int pieces = 0;
    for (int at = 0; at < graph.switches; at++) {
        if (distances[at] > MOST_HOPS)
            return fail(error, STATUS_BAD_INPUT, "%s: the switch %s is more than %d hops from another", path,
                        platform_switches(platform)[at], MOST_HOPS);
        if (distances[at] != UNREACHED)
            continue;
        g_autoptr(GArray) piece = g_array_new(FALSE, FALSE, sizeof(int));
        graph_spread(&graph, g_array_append_val(piece, at), distances);
        add_tops(piece, levels, tops);
        pieces++;
    }
    const unsigned top_switches = tops->len;
    for (int host = 0; host < platform_host_count(platform); host++)
        if (!fabric_host_cable(platform, host))
            g_array_append_vals(tops, &(Node){NODE_HOST, host}, 1);
    if (tops->len > top_switches)
        return root_add(platform, tops, path, "hosts on no switch", error);
    return pieces == 1 || root_add(platform, tops, path, "switches that are not connected", error);
}
