#include "ui/explore/setups.h"

#include "sim/placement/host_order.h"
#include "sim/platform/hostlist.h"
#include "ui/cli/run_words.h"

enum { MOST_HOST_ORDERS = 12, MOST_LEADERS = 3, MOST_PLACES = 8, MOST_ALGORITHMS = 8 };

/* It takes the phrase. */
static void add_setup(GPtrArray *setups, const char *const *words, char *phrase, bool is_algorithm)
{
    Setup *setup = g_new(Setup, 1);
    *setup = (Setup){.words = g_strdupv((char **)words), .phrase = phrase, .is_algorithm = is_algorithm};
    g_ptr_array_add(setups, setup);
}

/* ---- Host orders ---- */

/* Hosts trade places, while the ranks that share one stay together. */
typedef struct {
    const PlacementRequest *request;
    const Platform *platform;
    GArray *hosts;        /* of Share: each host once, in the default run's order */
    GArray *seating;      /* of Share: those that --hosts must list, with an index into `hosts` for a host */
    GHashTable *patterns; /* of switches, that have been seen */
    GPtrArray *setups;
} Shuffler;

static int switch_at(const Shuffler *shuffler, const GArray *order, unsigned place)
{
    return platform_switch_of(shuffler->platform, share_at(order, place)->host);
}

static const char *name_at(const Shuffler *shuffler, const GArray *order, unsigned place)
{
    return platform_hosts(shuffler->platform)[share_at(order, place)->host];
}

static void note_seating(Shuffler *shuffler, const Placement *placement)
{
    g_autofree int *places = g_new0(int, platform_host_count(placement->platform)); /* from 1 */
    const bool lists_hosts_once = shuffler->request->mapping || shuffler->request->per_host;
    for (int rank = 0; rank < placement->ranks; rank++) {
        const int host = placement->hosts[rank];
        const bool is_new = !places[host];
        if (is_new)
            places[host] = (int)g_array_append_vals(shuffler->hosts, &(Share){host, 0}, 1)->len;
        if (is_new || (!lists_hosts_once && host != placement->hosts[rank - 1]))
            g_array_append_vals(shuffler->seating, &(Share){places[host] - 1, 0}, 1);
        share_at(shuffler->seating,
                 lists_hosts_once ? (unsigned)places[host] - 1 : shuffler->seating->len - 1)
            ->slots++;
    }
}

/* Whether names alone would seat the ranks otherwise. */
static bool needs_counts(const Shuffler *shuffler)
{
    const GArray *seating = shuffler->seating;
    bool is_even = seating->len == shuffler->hosts->len;
    for (unsigned i = 1; i < seating->len; i++)
        is_even &= share_at(seating, i)->slots == share_at(seating, 0)->slots;
    return !is_even && !shuffler->request->per_host;
}

static char *list_hosts(const Shuffler *shuffler, const GArray *order)
{
    const bool has_counts = needs_counts(shuffler);
    g_auto(GStrv) names = g_new0(char *, shuffler->seating->len + 1);
    for (unsigned i = 0; i < shuffler->seating->len; i++) {
        const Share *seats = share_at(shuffler->seating, i);
        const char *name = name_at(shuffler, order, seats->host);
        names[i] = has_counts ? g_strdup_printf("%s:%d", name, (int)seats->slots) : g_strdup(name);
    }
    return has_counts ? g_strjoinv(",", names)
                      : hostlist_compress((const char *const *)names, (int)shuffler->seating->len);
}

/* Orders are alike if the same places share a switch, whichever switch that is. */
static bool is_new_pattern(const Shuffler *shuffler, const GArray *order)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    unsigned *pattern = g_new(unsigned, order->len);
    for (unsigned place = 0; place < order->len; place++) {
        void *key = GINT_TO_POINTER(switch_at(shuffler, order, place));
        if (!g_hash_table_contains(numbers, key))
            g_hash_table_insert(numbers, key, GUINT_TO_POINTER(place));
        pattern[place] = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key));
    }
    return g_hash_table_add(shuffler->patterns, g_bytes_new_take(pattern, order->len * sizeof *pattern));
}

static void offer(const Shuffler *shuffler, const GArray *order, const char *phrase)
{
    if (shuffler->setups->len >= MOST_HOST_ORDERS || !is_new_pattern(shuffler, order))
        return;
    g_autofree char *list = list_hosts(shuffler, order);
    /* The list is in its final order, whatever a scenario says. */
    const char *const words[] = {"--hosts", list, shuffler->request->order ? "--order" : NULL, "rotate:0",
                                 NULL};
    add_setup(shuffler->setups, words, g_strdup(phrase), false);
}

static void offer_move(const Shuffler *shuffler, unsigned from, unsigned to)
{
    g_autoptr(GArray) order = g_array_copy(shuffler->hosts);
    g_array_insert_vals(g_array_remove_index(order, from), to, share_at(shuffler->hosts, from), 1);
    const char *name = name_at(shuffler, order, to);
    g_autofree char *phrase = to == 0 ? g_strdup_printf("%s is first", name)
                              : to == order->len - 1
                                  ? g_strdup_printf("%s is last", name)
                                  : g_strdup_printf("%s is number %u of the hosts", name, to + 1);
    offer(shuffler, order, phrase);
}

static void offer_named(const Shuffler *shuffler, HostOrderKind kind, const char *phrase)
{
    g_autoptr(GArray) order = g_array_copy(shuffler->hosts);
    host_order_apply(&(HostOrder){.kind = kind}, order, shuffler->platform);
    offer(shuffler, order, phrase);
}

static int fewest_first(const void *left, const void *right)
{
    const Share *one = left, *other = right;
    return one->slots != other->slots ? (int)(one->slots - other->slots) : other->host - one->host;
}

/* A new array of Share: for each switch the place of its first host, and how many it has; the fewest first.
 */
static GArray *find_leaders(const Shuffler *shuffler)
{
    GArray *leaders = g_array_new(FALSE, FALSE, sizeof(Share));
    g_autofree unsigned *numbers =
        g_new0(unsigned, g_strv_length((char **)platform_switches(shuffler->platform)) + 1);
    for (unsigned place = 0; place < shuffler->hosts->len; place++) {
        unsigned *number = &numbers[switch_at(shuffler, shuffler->hosts, place) + 1];
        if (!*number)
            *number = g_array_append_vals(leaders, &(Share){(int)place, 0}, 1)->len;
        share_at(leaders, *number - 1)->slots++;
    }
    g_array_sort(leaders, fewest_first);
    return leaders;
}

/* The host with the least company on its switch matters most, and most of all at the ends. */
static void add_host_orders(GPtrArray *setups, const PlacementRequest *request, const Placement *placement)
{
    g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(Share));
    g_autoptr(GArray) seating = g_array_new(FALSE, FALSE, sizeof(Share));
    g_autoptr(GHashTable) patterns =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Shuffler shuffler = {request, placement->platform, hosts, seating, patterns, setups};
    note_seating(&shuffler, placement);
    is_new_pattern(&shuffler, hosts);

    g_autoptr(GArray) leaders = find_leaders(&shuffler);
    const unsigned loneliest = share_at(leaders, 0)->host;
    offer_move(&shuffler, loneliest, 0);
    offer_move(&shuffler, loneliest, hosts->len - 1);
    for (unsigned place = 1; place < hosts->len; place += 1 + hosts->len / MOST_PLACES)
        offer_move(&shuffler, loneliest, place);
    offer_named(&shuffler, ORDER_ALTERNATE, "the hosts alternate between switches");
    offer_named(&shuffler, ORDER_REVERSE, "the hosts are in reverse order");
    for (unsigned i = 1; i < MIN(leaders->len, MOST_LEADERS); i++) {
        offer_move(&shuffler, share_at(leaders, i)->host, 0);
        offer_move(&shuffler, share_at(leaders, i)->host, hosts->len - 1);
    }
}

/* ---- Algorithms ---- */

/* First those that let ranks leave earliest or that reduce in another order. None has an obstacle, since the
 * calls' arguments are not known here. */
static const struct {
    CollectiveKind kind;
    const char *name;
} ALTERNATIVES[] = {
    {COLL_BCAST, "linear"},           {COLL_REDUCE, "linear"},
    {COLL_ALLREDUCE, "rabenseifner"}, {COLL_SCAN, "linear"},
    {COLL_EXSCAN, "linear"},          {COLL_BARRIER, "linear"},
    {COLL_ALLREDUCE, "reduce-bcast"}, {COLL_ALLTOALL, "pairwise"},
    {COLL_ALLGATHER, "ring"},         {COLL_BCAST, "pipeline"},
    {COLL_REDUCE, "pipeline"},
};

static void add_algorithms(GPtrArray *setups, const Library *library, const GArray *collectives)
{
    bool is_open[COLL_KINDS + 1] = {0};
    for (unsigned i = 0; i < collectives->len; i++) {
        const CollectiveKind kind = collective_of_call(g_array_index(collectives, CallId, i));
        is_open[kind] = kind < COLL_KINDS && (!library || library->overrides[kind].kind == OVERRIDE_NONE);
    }
    const unsigned most = setups->len + MOST_ALGORITHMS;
    for (size_t i = 0; i < G_N_ELEMENTS(ALTERNATIVES) && setups->len < most; i++) {
        if (!is_open[ALTERNATIVES[i].kind])
            continue;
        const char *collective = COLLECTIVE_NAMES[ALTERNATIVES[i].kind], *name = ALTERNATIVES[i].name;
        g_autofree char *choice = g_strconcat(collective, "=", name, NULL);
        add_setup(setups, (const char *const[]){"--algorithm", choice, NULL},
                  g_strdup_printf("MPI_%c%s uses the %s algorithm", g_ascii_toupper(*collective),
                                  collective + 1, name),
                  true);
    }
}

GPtrArray *setups_for(const RunOptions *options, const Placement *placement, const GArray *collectives)
{
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)setup_free);
    if (placement->ranks > 1) {
        add_host_orders(setups, &options->placement, placement);
        add_algorithms(setups, options->tuning.library, collectives);
    }
    return setups;
}

char **setup_apply(char **words, char **setup)
{
    static const char *const PLACING[] = {"--hosts", "--hostfile", "--order", NULL};
    const char *const *added = (const char *const *)setup;
    return run_words_rewrite(words, added && g_strv_contains(added, "--hosts") ? PLACING : NULL, added);
}
