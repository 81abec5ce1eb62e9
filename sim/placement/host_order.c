#include "sim/placement/host_order.h"

#include "sim/base/text.h"

#include <string.h>
#include <xxhash.h>

int placement_pick_name(const char *what, const char *word, const char *const *names, GError **error)
{
    for (int i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(word, names[i]) == 0)
            return i;
    }
    const char *nearest = text_nearest(word, names);
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    if (nearest)
        fail(error, STATUS_BAD_INPUT, "unknown %s '%s'; did you mean %s?", what, word, nearest);
    else
        fail(error, STATUS_BAD_INPUT, "unknown %s '%s'; use one of %s", what, word, all);
    return -1;
}

bool host_order_parse(HostOrder *order, const char *text, int64_t seed, GError **error)
{
    static const char *const NAMES[] = {[ORDER_REVERSE] = "reverse",
                                        [ORDER_ROTATE] = "rotate",
                                        [ORDER_SHUFFLE] = "shuffle",
                                        [ORDER_ALTERNATE] = "alternate",
                                        NULL};
    *order = (HostOrder){.kind = ORDER_AS_GIVEN, .rotation = 1, .seed = seed};
    if (!text)
        return true;
    const char *colon = strchrnul(text, ':');
    g_autofree char *name = g_strndup(text, colon - text);
    const int kind = placement_pick_name("order", name, NAMES, error);
    if (kind < 0)
        return false;
    order->kind = kind;
    if (!*colon)
        return true;
    if (kind != ORDER_ROTATE)
        return fail(error, STATUS_BAD_INPUT, "the order %s takes no number%s", NAMES[kind],
                    kind == ORDER_SHUFFLE ? "; it follows the seed" : "");
    return g_ascii_string_to_signed(colon + 1, 10, INT_MIN, INT_MAX, &order->rotation, NULL) ||
           fail(error, STATUS_BAD_INPUT, "rotate takes a whole number, as in rotate:2, not '%s'", colon + 1);
}

/* Numbers things in the order in which they first come, and counts how often each has come. */
typedef struct {
    int position, visits;
} Tally;

static Tally visit(Tally *tally, int *distinct)
{
    if (tally->visits == 0)
        tally->position = (*distinct)++;
    return (Tally){tally->position, tally->visits++};
}

/* A hash, since it is the same in every version of every library. */
static uint64_t lot(int position, int64_t seed)
{
    const uint32_t bytes = GUINT32_TO_LE(position);
    return XXH64(&bytes, sizeof bytes, seed);
}

/* Fills in, for each host of `hosts`, a key to sort it by. */
static void make_keys(const HostOrder *order, const GArray *hosts, const Platform *platform, uint64_t *keys)
{
    const int64_t count = hosts->len;
    g_autofree Tally *switches = g_new0(Tally, g_strv_length((char **)platform_switches(platform)) + 1);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        const int host = share_at(hosts, i)->host;
        if (order->kind == ORDER_REVERSE) {
            keys[host] = count - i;
        } else if (order->kind == ORDER_ROTATE) {
            keys[host] = (i + count - order->rotation % count) % count;
        } else if (order->kind == ORDER_SHUFFLE) {
            keys[host] = lot(i, order->seed);
        } else {
            const Tally turn = visit(&switches[platform_switch_of(platform, host) + 1], &distinct);
            keys[host] = turn.visits * count + turn.position;
        }
    }
}

typedef struct {
    int round;
    uint64_t key;
    Share share;
} Entry;

static int compare_entries(const void *first, const void *second)
{
    const Entry *one = first, *other = second;
    return one->round != other->round ? one->round - other->round
                                      : (one->key > other->key) - (one->key < other->key);
}

void host_order_apply(const HostOrder *order, GArray *shares, const Platform *platform)
{
    if (order->kind == ORDER_AS_GIVEN)
        return;
    g_autoptr(GArray) hosts = g_array_copy(shares);
    shares_merge(hosts);
    g_autofree uint64_t *keys = g_new0(uint64_t, platform_host_count(platform));
    make_keys(order, hosts, platform, keys);

    g_autofree int *rounds = g_new0(int, platform_host_count(platform));
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = share_at(shares, i);
        g_array_append_vals(entries, &(Entry){rounds[share->host]++, keys[share->host], *share}, 1);
    }
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < shares->len; i++)
        *share_at(shares, i) = g_array_index(entries, Entry, i).share;
}
