#include "sim/platform/builtin.h"

#include <string.h>

enum { HOSTS_PER_LEAF = 16, UPLINKS = 8, SPINES = 4, MOST_LEAVES_UNDER_SPINES = 8 };
enum { LEAST_GROUP_SIDE = 4, TRUNK_SLOWDOWN = 4 };

/* Light takes this long through the 100 metres between two rows of racks. */
#define LONG_CABLE_LATENCY (500 * NANOSECOND)

static int divide_up(int count, int size)
{
    return (count + size - 1) / size;
}

/* Built-in names and sizes are within the limits, so nothing here can fail. */
static Node G_GNUC_PRINTF(3, 4) node(Platform *platform, NodeKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Node found;
    fabric_node(platform, kind, name, &found, NULL);
    return found;
}

static void plug(Platform *platform, const Speed *speed, int host, Node leaf)
{
    fabric_connect(platform, node(platform, NODE_HOST, "node%d", host + 1), leaf, speed_host_cable(speed),
                   NULL);
}

static void build_single_switch(Platform *platform, const Speed *speed, int hosts)
{
    const Node only = node(platform, NODE_SWITCH, "switch1");
    for (int host = 0; host < hosts; host++)
        plug(platform, speed, host, only);
}

static void build_two_switch(Platform *platform, const Speed *speed, int hosts)
{
    const Node near = node(platform, NODE_SWITCH, "switch1"), far = node(platform, NODE_SWITCH, "switch2");
    for (int host = 1; host < hosts; host++)
        fabric_connect(platform, node(platform, NODE_HOST, "host%02d", host), near, speed_host_cable(speed),
                       NULL);
    fabric_connect(platform, node(platform, NODE_HOST, "host99"), far, speed_host_cable(speed), NULL);
    const Cost trunk = {speed->bandwidth / TRUNK_SLOWDOWN, speed->hop_latency + LONG_CABLE_LATENCY};
    fabric_connect(platform, near, far, trunk, NULL);
}

/* A large tree has one director switch in place of the spines, which keeps SimGrid's routing linear. */
static void build_fat_tree(Platform *platform, const Speed *speed, int hosts)
{
    for (int host = 0; host < hosts; host++)
        plug(platform, speed, host, node(platform, NODE_SWITCH, "leaf%d", host / HOSTS_PER_LEAF + 1));
    const int leaves = divide_up(hosts, HOSTS_PER_LEAF);
    const int spines = leaves <= MOST_LEAVES_UNDER_SPINES ? SPINES : 1;
    for (int leaf = 0; leaf < leaves; leaf++) {
        for (int uplink = 0; uplink < UPLINKS; uplink++) {
            const Node spine = node(platform, NODE_SWITCH, "spine%d", uplink * spines / UPLINKS + 1);
            fabric_connect(platform, (Node){NODE_SWITCH, leaf}, spine, speed_trunk(speed), NULL);
        }
    }
}

/* Up to `side` groups of `side` switches of `side` hosts. Switch j of group i leads to switch i of group j.
 */
static void build_dragonfly(Platform *platform, const Speed *speed, int hosts)
{
    int side = LEAST_GROUP_SIDE;
    while (side * side * side < hosts)
        side++;
    const int groups = divide_up(hosts, side * side);
    for (int at = 0; at < groups * side; at++)
        node(platform, NODE_SWITCH, "group%d-switch%d", at / side + 1, at % side + 1);
    for (int host = 0; host < hosts; host++)
        plug(platform, speed, host, (Node){NODE_SWITCH, host / side});
    const Cost global = {speed->bandwidth, speed->hop_latency + LONG_CABLE_LATENCY};
    for (int at = 0; at < groups * side; at++) {
        const int group = at / side, place = at % side;
        const Node here = {NODE_SWITCH, at};
        for (int other = at + 1; other < (group + 1) * side; other++)
            fabric_connect(platform, here, (Node){NODE_SWITCH, other}, speed_trunk(speed), NULL);
        if (group < place && place < groups)
            fabric_connect(platform, here, (Node){NODE_SWITCH, place * side + group}, global, NULL);
    }
}

const Builtin BUILTINS[] = {
    {"fat-tree", "16 hosts to a leaf switch, with 8 uplinks: oversubscribed 2:1", 64, 16384, HOSTS_PER_LEAF,
     build_fat_tree},
    {"single-switch", "all hosts on one switch", 16, 16384, 1, build_single_switch},
    {"two-switch", "host[01-04] on one switch, host99 on another, and a slow trunk between", 5, 5, 1,
     build_two_switch},
    {"dragonfly", "groups of fully connected switches, with one long cable between any two groups", 64, 4096,
     1, build_dragonfly},
    {0},
};

const Builtin *builtin_find(const char *source)
{
    const size_t length = strcspn(source, ":");
    for (const Builtin *builtin = BUILTINS; builtin->name; builtin++)
        if (strlen(builtin->name) == length && g_ascii_strncasecmp(builtin->name, source, length) == 0)
            return builtin;
    return NULL;
}

static bool read_size(const Builtin *builtin, const char *word, int64_t *hosts, GError **error)
{
    if (builtin->usual_hosts == builtin->most_hosts)
        return fail(error, STATUS_BAD_INPUT, "%s always has %d hosts", builtin->name, builtin->most_hosts);
    return g_ascii_string_to_signed(word, 10, 1, builtin->most_hosts, hosts, NULL) ||
           fail(error, STATUS_BAD_INPUT, "%s has 1 to %d hosts, not '%s'", builtin->name, builtin->most_hosts,
                word);
}

bool builtin_build(Platform *platform, const char *source, int hosts_needed, GError **error)
{
    const Builtin *builtin = builtin_find(source);
    const Speed *speed = NULL;
    int64_t hosts = 0;
    g_auto(GStrv) words = g_strsplit(source, ":", -1);
    for (char **word = words + 1; *word; word++) {
        const bool is_size = g_ascii_isdigit(**word);
        if (is_size ? hosts != 0 : speed != NULL)
            return fail(error, STATUS_BAD_INPUT, "the platform %s has two %s", source,
                        is_size ? "sizes" : "speeds");
        if (!is_size)
            speed = speed_find(*word, error);
        if (is_size ? !read_size(builtin, *word, &hosts, error) : !speed)
            return false;
    }
    if (!hosts) {
        const int wanted = CLAMP(hosts_needed, builtin->usual_hosts, builtin->most_hosts);
        hosts = (int64_t)divide_up(wanted, builtin->growth) * builtin->growth;
    }
    builtin->build(platform, speed ? speed : speed_default(), (int)hosts);
    return true;
}
