#include "sim/platform/fabric.h"

#include "sim/base/text.h"
#include "sim/platform/hostlist.h"

#include <string.h>

static const char *const KIND_NAMES[NODE_KINDS] = {"host", "switch"};

static GPtrArray *new_strings(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

static void clear_cable(void *cable)
{
    g_free(((Cable *)cable)->link);
}

Platform *fabric_new(void)
{
    Platform *platform = g_new0(Platform, 1);
    for (NodeKind kind = 0; kind < NODE_KINDS; kind++)
        platform->nodes[kind] = (NameIndex){new_strings(), g_hash_table_new(g_str_hash, g_str_equal)};
    platform->cables = g_array_new(FALSE, FALSE, sizeof(Cable));
    g_array_set_clear_func(platform->cables, clear_cable);
    platform->first_cables = g_array_new(FALSE, FALSE, sizeof(int));
    platform->root = -1;
    platform->remarks = new_strings();
    platform->links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return platform;
}

void platform_free(Platform *platform)
{
    if (!platform)
        return;
    for (NodeKind kind = 0; kind < NODE_KINDS; kind++) {
        g_hash_table_unref(platform->nodes[kind].indices);
        g_ptr_array_unref(platform->nodes[kind].names);
    }
    g_array_unref(platform->cables);
    g_array_unref(platform->first_cables);
    g_ptr_array_unref(platform->remarks);
    g_hash_table_unref(platform->links);
    g_free(platform->simgrid_text);
    g_free(platform);
}

bool fabric_find(const Platform *platform, NodeKind kind, const char *name, Node *node)
{
    void *index;
    if (!g_hash_table_lookup_extended(platform->nodes[kind].indices, name, NULL, &index))
        return false;
    *node = (Node){kind, GPOINTER_TO_INT(index)};
    return true;
}

bool fabric_find_any(const Platform *platform, const char *name, Node *node, GError **error)
{
    if (fabric_find(platform, NODE_SWITCH, name, node) || fabric_find(platform, NODE_HOST, name, node))
        return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_ptr_array_extend(names, platform->nodes[NODE_SWITCH].names, NULL, NULL);
    g_ptr_array_extend(names, platform->nodes[NODE_HOST].names, NULL, NULL);
    return fail_unknown(error, "switch or host", name, (const char *const *)names->pdata);
}

const char *fabric_name(const Platform *platform, Node node)
{
    return platform->nodes[node.kind].names->pdata[node.index];
}

int fabric_count(const Platform *platform, NodeKind kind)
{
    return (int)platform->nodes[kind].names->len;
}

static bool check_name(const Platform *platform, NodeKind kind, const char *name, GError **error)
{
    const size_t length = strlen(name);
    if (length == 0 || length > LONGEST_NAME)
        return fail(error, STATUS_BAD_INPUT, "a %s name must have 1 to %d bytes, not %zu", KIND_NAMES[kind],
                    LONGEST_NAME, length);
    g_autofree char *printable = text_printable(name, length);
    if (strcmp(printable, name) != 0 || (!platform->simgrid_text && strchr(name, ' ')))
        return fail(error, STATUS_BAD_INPUT, "the %s name '%s' has a blank or a control character",
                    KIND_NAMES[kind], printable);
    return true;
}

bool fabric_node(Platform *platform, NodeKind kind, const char *name, Node *node, GError **error)
{
    if (fabric_find(platform, kind, name, node))
        return true;
    *node = (Node){kind, fabric_count(platform, kind)};
    const int most = kind == NODE_HOST ? MOST_HOSTS : MOST_SWITCHES;
    if (node->index == most)
        return fail(error, STATUS_BAD_INPUT, "a platform has at most %d %s", most,
                    kind == NODE_HOST ? "hosts" : "switches");
    if (!check_name(platform, kind, name, error))
        return false;
    char *copy = g_strdup(name);
    g_ptr_array_add(platform->nodes[kind].names, copy);
    g_hash_table_insert(platform->nodes[kind].indices, copy, GINT_TO_POINTER(node->index));
    if (kind == NODE_HOST)
        g_array_append_vals(platform->first_cables, &(int){-1}, 1);
    return true;
}

void fabric_declare_link(Platform *platform, const char *link, DeclaredLink declared)
{
    g_hash_table_insert(platform->links, g_strdup(link), g_memdup2(&declared, sizeof declared));
}

bool fabric_add_cable(Platform *platform, Node from, Node to, const char *link, GError **error)
{
    if (platform->cables->len == MOST_CABLES)
        return fail(error, STATUS_BAD_INPUT, "a platform has at most %d cables", MOST_CABLES);
    const DeclaredLink *declared = link ? g_hash_table_lookup(platform->links, link) : NULL;
    const bool is_reversed = from.kind == NODE_SWITCH && to.kind == NODE_HOST;
    const Cable cable = {is_reversed ? to : from, is_reversed ? from : to,
                         declared ? declared->cost : (Cost){0}, g_strdup(link)};
    if (from.kind != to.kind && !fabric_host_cable(platform, cable.from.index))
        g_array_index(platform->first_cables, int, cable.from.index) = (int)platform->cables->len;
    g_array_append_val(platform->cables, cable);
    return true;
}

bool fabric_connect(Platform *platform, Node from, Node to, Cost cost, GError **error)
{
    g_autofree char *link = g_strjoin(from.kind == NODE_HOST ? " on " : " to ", fabric_name(platform, from),
                                      fabric_name(platform, to), NULL);
    DeclaredLink *first = g_hash_table_lookup(platform->links, link);
    g_autofree char *twin = first ? g_strdup_printf("%s #%d", link, ++first->twins + 1) : NULL;
    fabric_declare_link(platform, twin ? twin : link, (DeclaredLink){.cost = cost, .is_split = true});
    return fabric_add_cable(platform, from, to, twin ? twin : link, error);
}

const Cable *fabric_host_cable(const Platform *platform, int host)
{
    const int cable = g_array_index(platform->first_cables, int, host);
    return cable < 0 ? NULL : fabric_cable(platform, cable);
}

void fabric_remark(Platform *platform, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(platform->remarks, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

char *names_phrase(const GPtrArray *names)
{
    enum { LONGEST_PHRASE = 100 };
    g_autofree char *list = hostlist_compress((const char *const *)names->pdata, (int)names->len);
    if (g_utf8_strlen(list, -1) <= LONGEST_PHRASE)
        return g_steal_pointer(&list);
    *g_utf8_offset_to_pointer(list, LONGEST_PHRASE) = '\0';
    return g_strdup_printf("%s... (%u in all)", list, names->len);
}

bool fail_unknown(GError **error, const char *what, const char *name, const char *const *names)
{
    const size_t length = strnlen(name, LONGEST_NAME);
    g_autofree char *printable = text_printable(name, length);
    const char *nearest = name[length] ? NULL : text_nearest(name, names);
    if (nearest)
        return fail(error, STATUS_BAD_INPUT, "unknown %s '%s'; did you mean %s?", what, printable, nearest);
    return fail(error, STATUS_BAD_INPUT, "unknown %s '%s'", what, printable);
}
