#include "ui/models/cluster.h"

#include <string.h>

#define JOINT " > " /* between the nodes of a route */

typedef struct {
    Wire *wire;
    int direction;
} Hop;

/* From one host to another. Its load is summed first, and then spread over its wires. */
typedef struct {
    Wire *from, *to;
    const GArray *hops; /* between the two hosts' own wires; NULL until the trace has the route */
    int64_t bytes, in_flight;
} Way;

struct Cluster {
    Trace *trace;
    int64_t events; /* of the trace, when it was last read */
    GPtrArray *wires;
    GHashTable *wires_by_name[WIRE_KINDS];
    GPtrArray *hosts; /* the Wire of each rank */
    GPtrArray *ways;
    GHashTable *ways_by_hosts, *hops_by_text;
    GPtrArray *ways_of_sends; /* NULL for one that stays on its host */
};

static void free_wire(void *wire)
{
    rankset_clear(&((Wire *)wire)->ranks);
    g_free(wire);
}

Cluster *cluster_new(Trace *trace)
{
    Cluster *cluster = g_new(Cluster, 1);
    *cluster = (Cluster){
        .trace = trace,
        .events = -1,
        .wires = g_ptr_array_new_with_free_func(free_wire),
        .hosts = g_ptr_array_new(),
        .ways = g_ptr_array_new_with_free_func(g_free),
        .ways_by_hosts = g_hash_table_new(NULL, NULL),
        .ways_of_sends = g_ptr_array_new(),
        .hops_by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
    };
    for (WireKind kind = 0; kind < WIRE_KINDS; kind++)
        cluster->wires_by_name[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return cluster;
}

void cluster_free(Cluster *cluster)
{
    g_ptr_array_unref(cluster->wires);
    for (WireKind kind = 0; kind < WIRE_KINDS; kind++)
        g_hash_table_unref(cluster->wires_by_name[kind]);
    g_ptr_array_unref(cluster->hosts);
    g_ptr_array_unref(cluster->ways);
    g_hash_table_unref(cluster->ways_by_hosts);
    g_ptr_array_unref(cluster->ways_of_sends);
    g_hash_table_unref(cluster->hops_by_text);
    g_free(cluster);
}

/* ---- Wires ---- */

/* A host has one wire, whatever its switch; a trunk is the same from either end. */
static Wire *wire_between(Cluster *cluster, WireKind kind, const char *one, const char *other)
{
    const bool is_turned = kind == WIRE_TRUNK && strcmp(one, other) > 0;
    g_autofree char *name = kind == WIRE_TRUNK
                                ? g_strconcat(is_turned ? other : one, JOINT, is_turned ? one : other, NULL)
                                : g_strdup(one);
    Wire *wire = g_hash_table_lookup(cluster->wires_by_name[kind], name);
    if (!wire) {
        wire = g_memdup2(&(Wire){.kind = kind, .one = g_intern_string(one)}, sizeof(Wire));
        g_ptr_array_add(cluster->wires, wire);
        g_hash_table_insert(cluster->wires_by_name[kind], g_steal_pointer(&name), wire);
    }
    if (!wire->other)
        wire->other = g_intern_string(other);
    return wire;
}

static void read_hosts(Cluster *cluster)
{
    for (int rank = (int)cluster->hosts->len; rank < trace_run(cluster->trace)->ranks; rank++) {
        const char *host = trace_host(cluster->trace, rank);
        if (!host && trace_run(cluster->trace)->is_live)
            return;
        Wire *wire = wire_between(cluster, WIRE_HOST, host ? host : "unknown", NULL);
        rankset_add(&wire->ranks, rank);
        g_ptr_array_add(cluster->hosts, wire);
    }
}

static void read_links(Cluster *cluster)
{
    Database *database = trace_database(cluster->trace);
    sqlite3_stmt *row = database_query(
        database,
        "SELECT kind = 'host', ifnull(one, ''), ifnull(other, ''), cables, bandwidth, latency FROM links",
        NULL, 0);
    while (database_step(database, row)) {
        Wire *wire = wire_between(cluster, sqlite3_column_int(row, 0) ? WIRE_HOST : WIRE_TRUNK,
                                  column_string(row, 1), column_string(row, 2));
        wire->cables = sqlite3_column_int64(row, 3);
        wire->bandwidth = sqlite3_column_int64(row, 4);
        wire->latency = sqlite3_column_int64(row, 5);
    }
}

/* ---- Ways ---- */

static Way *way_between(Cluster *cluster, Wire *from, Wire *to)
{
    void *key = GSIZE_TO_POINTER((size_t)rankset_first(&from->ranks) * trace_run(cluster->trace)->ranks +
                                 rankset_first(&to->ranks));
    Way *way = g_hash_table_lookup(cluster->ways_by_hosts, key);
    if (!way) {
        way = g_memdup2(&(Way){.from = from, .to = to}, sizeof(Way));
        g_ptr_array_add(cluster->ways, way);
        g_hash_table_insert(cluster->ways_by_hosts, key, way);
    }
    return way;
}

static Way *way_of(Cluster *cluster, const Passage *send)
{
    if (send->peer < 0 || (unsigned)MAX(send->rank, send->peer) >= cluster->hosts->len)
        return NULL;
    Wire *from = cluster->hosts->pdata[send->rank], *to = cluster->hosts->pdata[send->peer];
    return from == to ? NULL : way_between(cluster, from, to);
}

/* Many pairs of hosts share the switches between them, "s1 > s2", or a list of links, "l1, l2". */
static const GArray *hops_along(Cluster *cluster, const char *text, bool has_switches)
{
    GArray *hops = g_hash_table_lookup(cluster->hops_by_text, text);
    if (hops)
        return hops;
    hops = g_array_new(FALSE, FALSE, sizeof(Hop));
    g_hash_table_insert(cluster->hops_by_text, g_strdup(text), hops);
    g_auto(GStrv) names = g_strsplit(text, has_switches ? JOINT : ", ", 0);
    for (char **name = names; *name && (!has_switches || name[1]); name++) {
        Wire *wire = wire_between(cluster, has_switches ? WIRE_TRUNK : WIRE_NAMED, *name,
                                  has_switches ? name[1] : NULL);
        g_array_append_vals(hops, &(Hop){wire, g_str_equal(wire->one, *name) ? OUTWARD : INWARD}, 1);
    }
    return hops;
}

static void read_route(Cluster *cluster, Way *way, const char *route)
{
    const char *first = strstr(route, JOINT), *last = g_strrstr(route, JOINT);
    if (!first || last < first + strlen(JOINT)) {
        way->hops = hops_along(cluster, route, false);
        return;
    }
    first += strlen(JOINT);
    g_autofree char *middle = g_strndup(first, last - first);
    way->hops = hops_along(cluster, middle, true);
    if (way->from->other && way->to->other)
        return;
    g_auto(GStrv) switches = g_strsplit(middle, JOINT, 0);
    if (*switches) {
        wire_between(cluster, WIRE_HOST, way->from->one, *switches);
        wire_between(cluster, WIRE_HOST, way->to->one, switches[g_strv_length(switches) - 1]);
    }
}

static void read_routes(Cluster *cluster)
{
    Database *database = trace_database(cluster->trace);
    sqlite3_stmt *row = database_query(
        database, "SELECT ifnull(source, ''), ifnull(destination, ''), ifnull(path, '') FROM routes", NULL,
        0);
    while (database_step(database, row)) {
        Wire *from = g_hash_table_lookup(cluster->wires_by_name[WIRE_HOST], column_string(row, 0));
        Wire *to = g_hash_table_lookup(cluster->wires_by_name[WIRE_HOST], column_string(row, 1));
        Way *way = from && to && from != to ? way_between(cluster, from, to) : NULL;
        if (way && !way->hops)
            read_route(cluster, way, column_string(row, 2));
    }
}

static void catch_up(Cluster *cluster)
{
    const bool is_first = cluster->events < 0;
    const unsigned known = cluster->ways->len;
    cluster->events = trace_run(cluster->trace)->events;
    read_hosts(cluster);
    if (trace_run(cluster->trace)->version > 1)
        read_links(cluster);
    const GArray *sends = index_sends(cluster->trace);
    for (unsigned i = cluster->ways_of_sends->len; i < sends->len; i++)
        g_ptr_array_add(cluster->ways_of_sends, way_of(cluster, &g_array_index(sends, Passage, i)));
    if (is_first || cluster->ways->len > known || !trace_run(cluster->trace)->is_live)
        read_routes(cluster);
}

/* ---- Load ---- */

static void add_bytes(int64_t *sum, int64_t bytes)
{
    *sum += MIN(bytes, INT64_MAX - *sum);
}

static void load_ways(Cluster *cluster, int64_t now)
{
    const GArray *sends = index_sends(cluster->trace);
    for (unsigned i = 0, count = index_count(sends, now); i < count; i++) {
        const Passage *send = &g_array_index(sends, Passage, i);
        Way *way = cluster->ways_of_sends->pdata[i];
        const bool awaits_receive = has_happened(send->arrival, now) && !has_happened(send->match, now);
        if (way && has_happened(send->delivery, now))
            add_bytes(&way->bytes, send->bytes);
        else if (way && !awaits_receive && !has_happened(send->withdrawal, now))
            way->in_flight++;
    }
}

static void load_hop(Hop hop, const Way *way, bool is_marked)
{
    add_bytes(&hop.wire->bytes[hop.direction], way->bytes);
    hop.wire->in_flight += way->in_flight;
    hop.wire->is_on_route |= is_marked;
}

const GPtrArray *cluster_at(Cluster *cluster, int64_t now, const Passage *selected)
{
    if (cluster->events != trace_run(cluster->trace)->events)
        catch_up(cluster);
    for (unsigned i = 0; i < cluster->wires->len; i++) {
        Wire *wire = cluster->wires->pdata[i];
        wire->bytes[OUTWARD] = wire->bytes[INWARD] = wire->in_flight = 0;
        wire->is_on_route = false;
    }
    load_ways(cluster, now);
    const Way *marked = selected ? way_of(cluster, selected) : NULL;
    for (unsigned i = 0; i < cluster->ways->len; i++) {
        Way *way = cluster->ways->pdata[i];
        load_hop((Hop){way->from, OUTWARD}, way, way == marked);
        for (unsigned k = 0; way->hops && k < way->hops->len; k++)
            load_hop(g_array_index(way->hops, Hop, k), way, way == marked);
        load_hop((Hop){way->to, INWARD}, way, way == marked);
        way->bytes = way->in_flight = 0;
    }
    if (selected && (unsigned)selected->rank < cluster->hosts->len)
        ((Wire *)cluster->hosts->pdata[selected->rank])->is_on_route = true;
    return cluster->wires;
}
