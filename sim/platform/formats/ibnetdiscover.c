/* The output of ibnetdiscover: a record for each switch and adapter, with a line for each connected port.
 *
 * The file knows adapters, not hosts. By habit an adapter's description starts with its host's name. */
#include "sim/base/text.h"
#include "sim/platform/formats/formats.h"

#include <string.h>

#define RECORD_LINE "^(Switch|Ca|Rt)\\h+\\d+\\h+\"([^\"]+)\"(?:\\h*#\\h*\"(.*)\")?"
#define PORT_LINE "^\\[(\\d+)\\][^\"]*\"([^\"]+)\"\\h*\\[(\\d+)\\](?:.*\"[^\"]*?\\b(1|2|4|8|12)x(\\w+))?"
#define OTHER_LINE "^($|#|\\w+\\h*=|(Non-)?Chassis|Hostname:|ibwarn:)"
/* As in "MF0;leaf1:SX6036/U1", or "MF0;core:SX6536/L07/U1" for a blade of a director. */
#define MANAGED_SWITCH "^MF\\d+;([^:]+):[^/]*(/[^/]+)?/U1$"
#define VENDOR_STRING "^(MT\\d{4,} |QLogic |Mellanox |NVIDIA |$)|Mellanox Technologies"

enum { USUAL_LANES = 4 };

/* In the order in which they enter the platform. The last two stay out. */
typedef enum { ROLE_NAMED, ROLE_NAMELESS, ROLE_SWITCH, ROLE_AGGREGATOR, ROLE_ROUTER, ROLES } Role;

typedef struct {
    long line;
    char *number, *peer, *peer_number;
    const Speed *speed; /* NULL if the line does not tell */
    int lanes;
} Port;

typedef struct {
    Role role;
    long line;
    char *id, *description, *name;
    GArray *ports;
    Node node;
} Device;

typedef struct {
    Platform *platform;
    GPtrArray *devices;
    GHashTable *by_id;
    GHashTable *cables; /* those added, as "ID PORT ID PORT" */
    GRegex *record_line, *port_line, *other_line, *managed_switch, *vendor_string;
    int counts[ROLES], unknown_speeds;
    long line; /* to blame */
    GError **error;
} Reader;

static void clear_port(void *pointer)
{
    Port *port = pointer;
    g_free(port->number);
    g_free(port->peer);
    g_free(port->peer_number);
}

static void free_device(void *pointer)
{
    Device *device = pointer;
    g_free(device->id);
    g_free(device->description);
    g_free(device->name);
    g_array_unref(device->ports);
    g_free(device);
}

/* ---- Lines */

/* NULL if the text does not match. */
static GMatchInfo *match(const GRegex *pattern, const char *text)
{
    g_autoptr(GMatchInfo) found = NULL;
    return g_regex_match(pattern, text, 0, &found) ? g_steal_pointer(&found) : NULL;
}

/* A new string, empty if the group took no part. */
static char *group(const GMatchInfo *found, int number)
{
    char *text = g_match_info_fetch(found, number);
    return text ? text : g_strdup("");
}

static Role role_of(const Reader *reader, const char *line, const char *description)
{
    if (g_ascii_toupper(*line) != 'C')
        return g_ascii_toupper(*line) == 'S' ? ROLE_SWITCH : ROLE_ROUTER;
    if (strstr(description, "Aggregation Node"))
        return ROLE_AGGREGATOR;
    return g_regex_match(reader->vendor_string, description, 0, NULL) ? ROLE_NAMELESS : ROLE_NAMED;
}

static bool read_record(Reader *reader, const char *line, const GMatchInfo *found)
{
    Device *device = g_new(Device, 1);
    *device = (Device){.line = reader->line,
                       .id = group(found, 2),
                       .description = g_strstrip(group(found, 3)),
                       .ports = g_array_new(FALSE, FALSE, sizeof(Port))};
    g_array_set_clear_func(device->ports, clear_port);
    device->role = role_of(reader, line, device->description);
    g_ptr_array_add(reader->devices, device);
    const Device *earlier = g_hash_table_lookup(reader->by_id, device->id);
    if (earlier)
        return fail(reader->error, STATUS_BAD_INPUT, "%.80s is on line %ld already", device->id,
                    earlier->line);
    g_hash_table_insert(reader->by_id, device->id, device);
    return true;
}

static bool read_port(Reader *reader, const GMatchInfo *found)
{
    if (!reader->devices->len)
        return fail(reader->error, STATUS_BAD_INPUT, "a port comes before any Switch or Ca line");
    g_autofree char *lanes = group(found, 4), *speed = group(found, 5);
    const Port port = {reader->line,
                       group(found, 1),
                       group(found, 2),
                       group(found, 3),
                       speed_find(speed, NULL),
                       *lanes ? (int)g_ascii_strtoll(lanes, NULL, 10) : USUAL_LANES};
    Device *device = reader->devices->pdata[reader->devices->len - 1];
    g_array_append_val(device->ports, port);
    return true;
}

static bool read_line(Reader *reader, const char *line)
{
    g_autoptr(GMatchInfo) found = match(*line == '[' ? reader->port_line : reader->record_line, line);
    if (found)
        return *line == '[' ? read_port(reader, found) : read_record(reader, line, found);
    return g_regex_match(reader->other_line, line, 0, NULL) ||
           fail(reader->error, STATUS_BAD_INPUT, "expected a Switch, Ca or port line of ibnetdiscover");
}

/* ---- Names */

static char *switch_name(const Reader *reader, const Device *device)
{
    g_autoptr(GMatchInfo) found = match(reader->managed_switch, device->description);
    char *name =
        found ? g_match_info_expand_references(found, "\\1\\2", NULL) : g_strdup(device->description);
    return g_strdelimit(name, " \t/,[]", '-');
}

/* What two devices cannot both have; or NULL. One host may give all its adapters its bare name. */
static const char *identity(const Device *device)
{
    if (device->role == ROLE_SWITCH)
        return device->name;
    if (device->role != ROLE_NAMED)
        return NULL;
    const bool is_bare =
        strcmp(device->name, device->description) == 0 && strcmp(device->name, "localhost") != 0;
    return is_bare ? NULL : device->description;
}

/* A device whose description does not set it apart goes by its id. */
static void name_devices(Reader *reader)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) repeated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < reader->devices->len; i++) {
        Device *device = reader->devices->pdata[i];
        device->name = device->role == ROLE_SWITCH
                           ? switch_name(reader, device)
                           : g_strndup(device->description, strcspn(device->description, " \t"));
        if (identity(device) && !g_hash_table_add(seen, g_strdup(identity(device))))
            g_hash_table_add(repeated, g_strdup(identity(device)));
    }
    for (unsigned i = 0; i < reader->devices->len; i++) {
        Device *device = reader->devices->pdata[i];
        const bool is_repeated = identity(device) && g_hash_table_contains(repeated, identity(device));
        if (is_repeated && device->role == ROLE_NAMED)
            device->role = ROLE_NAMELESS;
        if (is_repeated || device->role == ROLE_NAMELESS || g_strcmp0(device->name, "") == 0) {
            g_free(device->name);
            device->name = g_strdup(device->id);
        }
        reader->counts[device->role]++;
    }
}

/* The file's own order is that of discovery, which depends on where the tool ran. */
static int compare_devices(const void *left, const void *right)
{
    const Device *one = *(Device *const *)left, *other = *(Device *const *)right;
    if (one->role != other->role)
        return (int)one->role - (int)other->role;
    const int order = strverscmp(one->name, other->name);
    return order ? order : strverscmp(one->description, other->description);
}

/* ---- Cables */

/* Each cable is listed at both its ends. */
static bool is_new_cable(Reader *reader, const Device *device, const Port *port)
{
    g_autofree char *reverse = g_strjoin(" ", port->peer, port->peer_number, device->id, port->number, NULL);
    return !g_hash_table_contains(reader->cables, reverse) &&
           g_hash_table_add(reader->cables,
                            g_strjoin(" ", device->id, port->number, port->peer, port->peer_number, NULL));
}

static bool connect_port(Reader *reader, const Device *device, const Port *port)
{
    const Device *peer = g_hash_table_lookup(reader->by_id, port->peer);
    reader->line = port->line;
    if (!peer)
        return fail(reader->error, STATUS_BAD_INPUT,
                    "the port leads to %.80s, which has no record; is the file cut short?", port->peer);
    const Device *lower = device->role <= peer->role ? device : peer,
                 *upper = lower == device ? peer : device;
    if (upper->role != ROLE_SWITCH || peer == device || !is_new_cable(reader, device, port))
        return true;
    const Speed *speed = port->speed ? port->speed : speed_default();
    Cost cost = lower->role == ROLE_SWITCH ? speed_trunk(speed) : speed_host_cable(speed);
    cost.bandwidth *= (double)port->lanes / USUAL_LANES;
    reader->unknown_speeds += !port->speed;
    return fabric_connect(reader->platform, lower->node, upper->node, cost, reader->error);
}

static bool add_devices(Reader *reader)
{
    for (unsigned i = 0; i < reader->devices->len; i++) {
        Device *device = reader->devices->pdata[i];
        const NodeKind kind = device->role == ROLE_SWITCH ? NODE_SWITCH : NODE_HOST;
        reader->line = device->line;
        if (device->role <= ROLE_SWITCH &&
            !fabric_node(reader->platform, kind, device->name, &device->node, reader->error))
            return false;
    }
    for (unsigned i = 0; i < reader->devices->len; i++) {
        const Device *device = reader->devices->pdata[i];
        for (unsigned port = 0; port < device->ports->len; port++)
            if (!connect_port(reader, device, &g_array_index(device->ports, Port, port)))
                return false;
    }
    return true;
}

static void remark(const Reader *reader)
{
    Platform *platform = reader->platform;
    const int *counts = reader->counts;
    const int named_hosts = platform_host_count(platform) - counts[ROLE_NAMELESS];
    if (counts[ROLE_NAMED] > named_hosts)
        fabric_remark(platform,
                      "assumed that adapters with the same host name are one host: %d adapters in %d host%s",
                      counts[ROLE_NAMED], named_hosts, plural(named_hosts));
    if (counts[ROLE_NAMELESS])
        fabric_remark(
            platform,
            "assumed that an adapter with no host name of its own is a host, named by its id: %d adapter%s",
            counts[ROLE_NAMELESS], plural(counts[ROLE_NAMELESS]));
    if (counts[ROLE_AGGREGATOR])
        fabric_remark(platform, "left out the switches' own aggregation nodes: %d", counts[ROLE_AGGREGATOR]);
    if (counts[ROLE_ROUTER])
        fabric_remark(platform, "left out the routers to other subnets: %d", counts[ROLE_ROUTER]);
    if (reader->unknown_speeds)
        fabric_remark(platform, "assumed %s for %d cable%s of unknown speed", speed_default()->name,
                      reader->unknown_speeds, plural(reader->unknown_speeds));
}

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

bool ibnetdiscover_read(Platform *platform, const char *path, const char *text, GError **error)
{
    g_autoptr(GPtrArray) devices = g_ptr_array_new_with_free_func(free_device);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) cables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRegex) record = compile(RECORD_LINE), port = compile(PORT_LINE), other = compile(OTHER_LINE);
    g_autoptr(GRegex) managed = compile(MANAGED_SWITCH), vendor = compile(VENDOR_STRING);
    Reader reader = {platform, devices, by_id, cables, record, port, other, managed, vendor, .error = error};
    for (reader.line = 1; *text; reader.line++) {
        g_autofree char *line = next_line(&text);
        if (!read_line(&reader, line))
            return fail_at(error, path, reader.line);
    }
    name_devices(&reader);
    g_ptr_array_sort(devices, compare_devices);
    if (!add_devices(&reader))
        return fail_at(error, path, reader.line);
    remark(&reader);
    return true;
}
