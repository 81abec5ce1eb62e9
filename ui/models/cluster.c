#include "ui/models/cluster.h"

#include <string.h>

typedef struct {
    Wire *wire;
    int direction;
} Hop;

/* From one host to another. Its load is summed first, and then spread over its hops. */
typedef struct {
    int from, to; /* ranks on the two */
    GArray *hops; /* NULL until the trace has the route */
    int64_t bytes, in_flight;
} Way;

struct Cluster {
    Trace *trace;
    int64_t events; /* of the trace, when it was last read */
    GPtrArray *wires;
    GHashTable *wires_by_name;
    GPtrArray *hosts; /* the Wire of each rank */
    GPtrArray *ways;
    GHashTable *ways_by_hosts;
    GPtrArray *ways_of_sends; /* NULL for one that stays on its host */
};

static void free_wire(void *wire)
{
    rankset_clear(&((Wire *)wire)->ranks);
    g_free(wire);
}

static void free_way(void *way)
{
    g_clear_pointer(&((Way *)way)->hops, g_array_unref);
    g_free(way);
}

Cluster *cluster_new(Trace *trace)
{
    const Cluster cluster = {trace,
                             -1,
                             g_ptr_array_new_with_free_func(free_wire),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             g_ptr_array_new(),
                             g_ptr_array_new_with_free_func(free_way),
                             g_hash_table_new(NULL, NULL),
                             g_ptr_array_new()};
    return g_memdup2(&cluster, sizeof cluster);
}

void cluster_free(Cluster *cluster)
{
    g_ptr_array_unref(cluster->wires);
    g_hash_table_unref(cluster->wires_by_name);
    g_ptr_array_unref(cluster->hosts);
    g_ptr_array_unref(cluster->ways);
    g_hash_table_unref(cluster->ways_by_hosts);
    g_ptr_array_unref(cluster->ways_of_sends);
    g_free(cluster);
}

/* ---- Wires ---- */

/* A host has one wire, whatever its switch; a trunk is the same from either end. */
static Wire *wire_between(Cluster *cluster, WireKind kind, const char *one, const char *other)
{
    const bool is_turned = kind == WIRE_TRUNK && strcmp(one, other) > 0;
    g_autofree char *name = kind == WIRE_TRUNK
                                ? g_strconcat(is_turned ? other : one, "\n", is_turned ? one : other, NULL)
                                : g_strconcat(kind == WIRE_HOST ? "\nhost " : "\nlink ", one, NULL);
    Wire *wire = g_hash_table_lookup(cluster->wires_by_name, name);
    if (!wire) {
        wire = g_memdup2(&(Wire){.kind = kind, .one = g_intern_string(one)}, sizeof(Wire));
        g_ptr_array_add(cluster->wires, wire);
        g_hash_table_insert(cluster->wires_by_name, g_steal_pointer(&name), wire);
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

static Hop hop_between(Cluster *cluster, char **nodes, unsigned index)
{
    const char *from = nodes[index], *to = nodes[index + 1];
    if (!index)
        return (Hop){wire_between(cluster, WIRE_HOST, from, to), OUTWARD};
    if (!nodes[index + 2])
        return (Hop){wire_between(cluster, WIRE_HOST, to, from), INWARD};
    Wire *wire = wire_between(cluster, WIRE_TRUNK, from, to);
    return (Hop){wire, g_str_equal(wire->one, from) ? OUTWARD : INWARD};
}

static void read_route(Cluster *cluster, Way *way)
{
    g_autofree char *route = trace_route(cluster->trace, way->from, way->to);
    if (!route)
        return;
    way->hops = g_array_new(FALSE, FALSE, sizeof(Hop));
    const bool has_nodes = strstr(route, " > ");
    g_auto(GStrv) names = g_strsplit(route, has_nodes ? " > " : ", ", 0);
    if (!has_nodes)
        g_array_append_vals(
            way->hops,
            (Hop[]){{cluster->hosts->pdata[way->from], OUTWARD}, {cluster->hosts->pdata[way->to], INWARD}},
            2);
    for (unsigned i = 0; names[i] && (!has_nodes || names[i + 1]); i++) {
        const Hop hop = has_nodes ? hop_between(cluster, names, i)
                                  : (Hop){wire_between(cluster, WIRE_NAMED, names[i], NULL), OUTWARD};
        g_array_append_val(way->hops, hop);
    }
}

static Way *way_of(Cluster *cluster, const Passage *send)
{
    if (send->peer < 0 || (unsigned)MAX(send->rank, send->peer) >= cluster->hosts->len)
        return NULL;
    const int from = rankset_first(&((Wire *)cluster->hosts->pdata[send->rank])->ranks);
    const int to = rankset_first(&((Wire *)cluster->hosts->pdata[send->peer])->ranks);
    void *key = GSIZE_TO_POINTER((size_t)from * trace_run(cluster->trace)->ranks + to);
    Way *way = g_hash_table_lookup(cluster->ways_by_hosts, key);
    if (!way && from != to) {
        way = g_memdup2(&(Way){.from = from, .to = to}, sizeof(Way));
        g_ptr_array_add(cluster->ways, way);
        g_hash_table_insert(cluster->ways_by_hosts, key, way);
    }
    return way;
}

static void catch_up(Cluster *cluster)
{
    cluster->events = trace_run(cluster->trace)->events;
    read_hosts(cluster);
    if (trace_run(cluster->trace)->version > 1)
        read_links(cluster);
    const GArray *sends = index_sends(cluster->trace);
    for (unsigned i = cluster->ways_of_sends->len; i < sends->len; i++)
        g_ptr_array_add(cluster->ways_of_sends, way_of(cluster, &g_array_index(sends, Passage, i)));
    for (unsigned i = 0; i < cluster->ways->len; i++)
        if (!((Way *)cluster->ways->pdata[i])->hops)
            read_route(cluster, cluster->ways->pdata[i]);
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
        for (unsigned k = 0; way->hops && k < way->hops->len; k++) {
            const Hop hop = g_array_index(way->hops, Hop, k);
            add_bytes(&hop.wire->bytes[hop.direction], way->bytes);
            hop.wire->in_flight += way->in_flight;
            hop.wire->is_on_route |= way == marked;
        }
        way->bytes = way->in_flight = 0;
    }
    if (selected && (unsigned)selected->rank < cluster->hosts->len)
        ((Wire *)cluster->hosts->pdata[selected->rank])->is_on_route = true;
    return cluster->wires;
}
