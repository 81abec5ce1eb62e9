/* Graphviz. Nodes go by numbers, so that a name is only ever a label. */
#include "ui/draw/draw.h"

static const char NODE_LETTERS[NODE_KINDS] = {[NODE_HOST] = 'h', [NODE_SWITCH] = 's'};

/* Graphviz expands entities and backslash escapes in a label. */
static void append_text(GString *dot, const char *text)
{
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(dot, '\\');
        g_string_append_c(dot, *text);
        if (*text == '&')
            g_string_append(dot, "amp;");
    }
}

static void add_node(GString *dot, const Scene *scene, Node node)
{
    g_string_append_printf(dot, "  %c%d [label=\"", NODE_LETTERS[node.kind], node.index);
    append_text(dot, fabric_name(scene->platform, node));
    if (node.kind == NODE_SWITCH) {
        g_string_append(dot, "\", shape=box];\n");
    } else if (rankset_size(&scene->ranks[node.index])) {
        g_autofree char *ranks = rankset_phrase(&scene->ranks[node.index]);
        g_string_append_printf(dot, "\\n%s\", style=filled];\n", ranks);
    } else {
        g_string_append(dot, "\"];\n");
    }
}

static void add_trunks(GString *dot, const Scene *scene, int at)
{
    for (unsigned index = 0, count; index < scene->graph.ports[at]->len; index += count) {
        const Port port = graph_port(&scene->graph, at, index);
        const Cable *cable = fabric_cable(scene->platform, port.cable);
        count = scene_like_ports(scene, at, index);
        if (port.neighbour > at) {
            g_autofree char *label = cables_phrase(count, cable->cost);
            g_string_append_printf(dot, "  s%d -- s%d [label=\"%s\", style=bold];\n", cable->from.index,
                                   cable->to.index, label);
        }
    }
}

char *draw_dot(const Scene *scene)
{
    GString *dot = g_string_new("graph platform {\n  rankdir=BT;\n");
    for (Node node = {0}; node.kind < NODE_KINDS; node.kind++)
        for (node.index = 0; node.index < fabric_count(scene->platform, node.kind); node.index++)
            add_node(dot, scene, node);
    for (unsigned index = 0; index < scene->platform->cables->len; index++) {
        const Cable *cable = fabric_cable(scene->platform, index);
        if (cable->from.kind == NODE_HOST)
            g_string_append_printf(dot, "  h%d -- %c%d;\n", cable->from.index, NODE_LETTERS[cable->to.kind],
                                   cable->to.index);
    }
    for (int at = 0; at < scene->graph.switches; at++)
        add_trunks(dot, scene, at);
    return g_string_free(g_string_append(dot, "}\n"), FALSE);
}
