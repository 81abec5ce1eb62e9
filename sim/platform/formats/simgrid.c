/* SimGrid's XML. SimGrid itself will load the file, so this only finds the hosts, and the switches and cables
 * as far as they can be told: SimGrid knows routes, not switches. */
#include "sim/platform/export.h"
#include "sim/platform/formats/formats.h"
#include "sim/platform/hostlist.h"

#include <libxml/parser.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

typedef struct {
    Platform *platform;
    GHashTable *gateways;   /* by the id of a router: the name of the switch that it stands for */
    const xmlNode *element; /* the one being read */
    GError **error;
} Reader;

static bool is_named(const xmlNode *element, const char *name)
{
    return element->type == XML_ELEMENT_NODE && strcmp((const char *)element->name, name) == 0;
}

/* "" if it is absent. */
static const char *attribute(const xmlNode *element, const char *name)
{
    for (const xmlAttr *found = element->properties; found; found = found->next)
        if (strcmp((const char *)found->name, name) == 0 && found->children && found->children->content)
            return (const char *)found->children->content;
    return "";
}

static bool has_value(const xmlNode *element, const char *name, const char *value)
{
    return g_ascii_strcasecmp(attribute(element, name), value) == 0;
}

/* What cannot be read stays zero, and is left for SimGrid to judge. */
static Cost cost_of(const xmlNode *element, const char *bandwidth, const char *latency)
{
    Cost cost = {0};
    bandwidth_parse(attribute(element, bandwidth), &cost.bandwidth);
    time_parse(attribute(element, latency), &cost.latency);
    return cost;
}

static bool is_duplex(const xmlNode *element)
{
    return has_value(element, "sharing_policy", "SPLITDUPLEX") ||
           has_value(element, "sharing_policy", "FULLDUPLEX");
}

static bool add_host(Reader *reader, const char *name, Node *host)
{
    if (fabric_find(reader->platform, NODE_HOST, name, host))
        return fail(reader->error, STATUS_BAD_INPUT, "there are two hosts named %s", name);
    return fabric_node(reader->platform, NODE_HOST, name, host, reader->error);
}

static bool read_host(Reader *reader, const xmlNode *element)
{
    Node host;
    return add_host(reader, attribute(element, "id"), &host);
}

static bool read_link(Reader *reader, const xmlNode *element)
{
    const DeclaredLink link = {.cost = cost_of(element, "bandwidth", "latency"),
                               .is_split = is_duplex(element)};
    fabric_declare_link(reader->platform, attribute(element, "id"), link);
    return true;
}

/* In a zone that is a star, the routers and the zone are one switch. */
static bool read_router(Reader *reader, const xmlNode *element)
{
    const bool is_star = has_value(element->parent, "routing", "Cluster");
    const char *name = attribute(is_star ? element->parent : element, "id");
    g_hash_table_insert(reader->gateways, g_strdup(attribute(element, "id")), g_strdup(name));
    Node router;
    return fabric_node(reader->platform, NODE_SWITCH, name, &router, reader->error);
}

/* ---- Clusters and cabinets */

/* Appends the numbers of a radical such as "1-16,20". */
static bool read_radical(Reader *reader, const char *radical, GArray *numbers)
{
    g_auto(GStrv) ranges = g_strsplit(radical, ",", -1);
    for (char **range = ranges; *range; range++) {
        g_auto(GStrv) ends = g_strsplit(*range, "-", 2);
        int64_t first, last;
        if (!ends[0] || !g_ascii_string_to_signed(g_strstrip(ends[0]), 10, 0, G_MAXINT, &first, NULL) ||
            !g_ascii_string_to_signed(g_strstrip(ends[ends[1] != NULL]), 10, first, G_MAXINT, &last, NULL))
            return fail(reader->error, STATUS_BAD_INPUT, "the radical is not a list such as 1-16,20");
        if (last - first >= MOST_HOSTS - (int64_t)numbers->len)
            return fail(reader->error, STATUS_BAD_INPUT, "a platform has at most %d hosts", MOST_HOSTS);
        for (int64_t number = first; number <= last; number++)
            g_array_append_vals(numbers, &(int){(int)number}, 1);
    }
    return numbers->len || fail(reader->error, STATUS_BAD_INPUT, "the radical is missing");
}

/* How many hosts in a row share a switch; 0 in a torus, which has none. */
static int64_t hosts_per_switch(const xmlNode *cluster)
{
    const char *parameters = attribute(cluster, "topo_parameters");
    const char *before = has_value(cluster, "topology", "FAT_TREE")    ? strchr(parameters, ';')
                         : has_value(cluster, "topology", "DRAGONFLY") ? strrchr(parameters, ';')
                                                                       : NULL;
    return before ? g_ascii_strtoll(before + 1, NULL, 10) : 0;
}

/* SimGrid numbers the links of a cluster with a shape by a counter of its own, so those stay unnamed. */
static bool plug_in_shape(Reader *reader, const xmlNode *cluster, Node host, unsigned position)
{
    const int64_t per_switch = hosts_per_switch(cluster);
    if (per_switch <= 0)
        return true;
    g_autofree char *name =
        g_strdup_printf("%s-switch%d", attribute(cluster, "id"), (int)(position / per_switch) + 1);
    Node leaf;
    return fabric_node(reader->platform, NODE_SWITCH, name, &leaf, reader->error) &&
           fabric_add_cable(reader->platform, host, leaf, NULL, reader->error);
}

static bool plug_in_star(Reader *reader, const xmlNode *cluster, Node host, int number)
{
    const char *id = attribute(cluster, "id");
    g_autofree char *link = is_named(cluster, "cabinet")
                                ? g_strconcat("link_", fabric_name(reader->platform, host), NULL)
                                : g_strdup_printf("%s_link_%d", id, number);
    const bool is_split = is_duplex(cluster) || !*attribute(cluster, "sharing_policy");
    fabric_declare_link(reader->platform, link,
                        (DeclaredLink){.cost = cost_of(cluster, "bw", "lat"), .is_split = is_split});
    Node hub;
    return fabric_node(reader->platform, NODE_SWITCH, id, &hub, reader->error) &&
           fabric_add_cable(reader->platform, host, hub, link, reader->error);
}

static bool read_cluster(Reader *reader, const xmlNode *cluster)
{
    const char *id = attribute(cluster, "id"), *router = attribute(cluster, "router_id");
    const char *prefix = attribute(cluster, "prefix"), *suffix = attribute(cluster, "suffix");
    const bool is_star = !*attribute(cluster, "topology") || has_value(cluster, "topology", "FLAT");
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    if (!read_radical(reader, attribute(cluster, "radical"), numbers))
        return false;
    for (unsigned position = 0; position < numbers->len; position++) {
        const int number = g_array_index(numbers, int, position);
        g_autofree char *name = g_strdup_printf("%s%d%s", prefix, number, suffix);
        Node host;
        if (!add_host(reader, name, &host) || !(is_star ? plug_in_star(reader, cluster, host, number)
                                                        : plug_in_shape(reader, cluster, host, position)))
            return false;
    }
    g_hash_table_insert(reader->gateways,
                        *router ? g_strdup(router) : g_strconcat(prefix, id, "_router", suffix, NULL),
                        g_strdup(id));
    return true;
}

/* ---- Cables */

/* A route may name one half of a split link, or a link that a cluster made. */
static bool add_cable(Reader *reader, Node from, Node to, const char *link)
{
    if (!g_hash_table_contains(reader->platform->links, link))
        fabric_declare_link(reader->platform, link, (DeclaredLink){0});
    return fabric_add_cable(reader->platform, from, to, link, reader->error);
}

static bool read_host_link(Reader *reader, const xmlNode *element)
{
    const char *name = attribute(element, "id"), *up = attribute(element, "up"),
               *down = attribute(element, "down");
    Node host, hub;
    if (!fabric_find(reader->platform, NODE_HOST, name, &host))
        return fail_unknown(reader->error, "host", name, platform_hosts(reader->platform));
    if (!fabric_node(reader->platform, NODE_SWITCH, attribute(element->parent, "id"), &hub, reader->error))
        return false;
    g_autofree char *whole = g_str_has_suffix(up, "_UP") ? g_strndup(up, strlen(up) - strlen("_UP")) : NULL;
    if (whole && g_hash_table_contains(reader->platform->links, whole))
        return add_cable(reader, host, hub, whole);
    return add_cable(reader, host, hub, up) && (strcmp(up, down) == 0 || add_cable(reader, host, hub, down));
}

static bool find_end(const Reader *reader, const char *id, Node *node)
{
    const char *hub = g_hash_table_lookup(reader->gateways, id);
    return fabric_find(reader->platform, hub ? NODE_SWITCH : NODE_HOST, hub ? hub : id, node);
}

/* A route of one link is a cable. So is each link of a route between the gateways of two zones. */
static bool read_route(Reader *reader, const xmlNode *route)
{
    const bool joins_zones = !is_named(route, "route");
    Node from, to;
    if (!find_end(reader, attribute(route, joins_zones ? "gw_src" : "src"), &from) ||
        !find_end(reader, attribute(route, joins_zones ? "gw_dst" : "dst"), &to) ||
        (from.kind == to.kind && from.index == to.index) ||
        (!joins_zones && xmlChildElementCount((xmlNode *)route) != 1))
        return true;
    for (const xmlNode *step = route->children; step; step = step->next)
        if (is_named(step, "link_ctn") && !add_cable(reader, from, to, attribute(step, "id")))
            return false;
    return true;
}

/* ---- Our own files */

static bool read_exported_link(Reader *reader, const xmlNode *element)
{
    const char *link = attribute(element, "id");
    g_auto(GStrv) words = g_strsplit(link, " ", -1);
    read_link(reader, element);
    if (g_strv_length(words) < 3)
        return true;
    const NodeKind kind = strcmp(words[1], "on") == 0 ? NODE_HOST : NODE_SWITCH;
    Node from, to;
    return fabric_node(reader->platform, kind, words[0], &from, reader->error) &&
           fabric_node(reader->platform, NODE_SWITCH, words[2], &to, reader->error) &&
           fabric_add_cable(reader->platform, from, to, link, reader->error);
}

/* Its links have named the hosts, unless someone has added one since. */
static bool read_exported_lane(Reader *reader, const xmlNode *lane)
{
    Node host;
    for (const xmlNode *child = lane->children; child; child = child->next)
        if (is_named(child, "host") &&
            !fabric_node(reader->platform, NODE_HOST, attribute(child, "id"), &host, reader->error))
            return false;
    return true;
}

static bool read_exported_property(Reader *reader, const xmlNode *property)
{
    Node added;
    return !g_str_has_prefix(attribute(property, "id"), EXPORT_SWITCH) ||
           fabric_node(reader->platform, NODE_SWITCH, attribute(property, "value"), &added, reader->error);
}

/* ---- The document */

typedef struct {
    const char *name;
    bool (*read)(Reader *reader, const xmlNode *element);
} Element;

static bool read_zone(Reader *reader, const xmlNode *zone);

static const Element ELEMENTS[] = {
    {"zone", read_zone},       {"AS", read_zone},
    {"host", read_host},       {"peer", read_host},
    {"cluster", read_cluster}, {"cabinet", read_cluster},
    {"router", read_router},   {"link", read_link},
    {"backbone", read_link},   {"host_link", read_host_link},
    {"route", read_route},     {"zoneRoute", read_route},
    {"ASroute", read_route},   {0},
};

static const Element EXPORTED_ELEMENTS[] = {{"prop", read_exported_property},
                                            {"link", read_exported_link},
                                            {"zone", read_exported_lane},
                                            {"cluster", read_cluster},
                                            {0}};

/* The depth of the recursion is libxml2's, which refuses more than 256 levels. */
static bool read_zone(Reader *reader, const xmlNode *zone)
{
    const xmlNode *first = xmlFirstElementChild((xmlNode *)zone);
    const Element *elements = first && has_value(first, "id", EXPORT_MARK) ? EXPORTED_ELEMENTS : ELEMENTS;
    for (const xmlNode *child = first; child; child = child->next) {
        const Element *element = elements;
        while (element->name && !is_named(child, element->name))
            element++;
        reader->element = child;
        if (element->read && !element->read(reader, child))
            return false;
    }
    return true;
}

static bool check_root(const xmlDoc *document, const xmlNode *root, GError **error)
{
    if (!is_named(root, "platform"))
        return fail(error, STATUS_BAD_INPUT, "a SimGrid file holds a <platform>, not a <%s>", root->name);
    if (document->intSubset && document->intSubset->entities)
        return fail(error, STATUS_BAD_INPUT, "SimGrid does not read entity declarations");
    if (!document->intSubset)
        return fail(error, STATUS_BAD_INPUT,
                    "SimGrid needs this line before <platform>: <!DOCTYPE platform SYSTEM "
                    "\"https://simgrid.org/simgrid.dtd\">");
    if (g_ascii_strtod(attribute(root, "version"), NULL) < 4)
        return fail(error, STATUS_BAD_INPUT,
                    "SimGrid needs <platform version=\"4.1\">; simgrid_update_xml converts older files");
    return true;
}

/* Later errors only follow from the first. */
static void keep_first_error(void *context, xmlError *problem)
{
    xmlError *first = ((xmlParserCtxt *)context)->_private;
    if (problem->level == XML_ERR_FATAL && !first->message)
        xmlCopyError(problem, first);
}

static xmlDoc *parse(const char *path, const char *text, GError **error)
{
    xmlError first = {0};
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = &first;
    parser->sax->serror = (xmlStructuredErrorFunc)keep_first_error;
    xmlDoc *document = xmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, "UTF-8",
                                         XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                             XML_PARSE_NOBLANKS | XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC);
    if (!document) {
        const char *cause = first.message ? first.message : "not XML";
        fail(error, STATUS_BAD_INPUT, "%.*s", (int)strcspn(cause, "\n"), cause);
        fail_at(error, path, first.line);
    }
    xmlResetError(&first);
    return document;
}

/* Not so with a byte-order mark, in UTF-16, or from a pipe that is empty by now. */
static bool is_saved_as(const char *path, const char *text)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    return file && g_mapped_file_get_length(file) && *g_mapped_file_get_contents(file) == *text;
}

bool simgrid_read(Platform *platform, const char *path, const char *text, GError **error)
{
    g_autoptr(xmlDoc) document = parse(path, text, error);
    if (!document)
        return false;
    platform->simgrid_text = g_strdup(text);
    platform->needs_cleaning = !is_saved_as(path, text);
    g_autoptr(GHashTable) gateways = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const xmlNode *root = xmlDocGetRootElement(document);
    Reader reader = {platform, gateways, root, error};
    return (check_root(document, root, error) && read_zone(&reader, root)) ||
           fail_at(error, path, xmlGetLineNo(reader.element));
}
