#include "sim/placement/placement.h"

#include "sim/base/text.h"
#include "sim/placement/host_order.h"
#include "sim/placement/lookup.h"

#include <inttypes.h>
#include <string.h>

enum { DEFAULT_RANKS = 2 };

/* A request on its way to being a placement. */
typedef struct {
    const PlacementRequest *request;
    HostOrder order;
    bool is_cyclic;
    Listing listing; /* with no mentions, the platform's own hosts serve */
    GArray *shares;
    int64_t ranks;
} Plan;

static void plan_clear(Plan *plan)
{
    listing_clear(&plan->listing);
    g_clear_pointer(&plan->shares, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static bool read_mapping(Plan *plan, GError **error)
{
    enum { BLOCK, CYCLIC };
    static const char *const NAMES[] = {[BLOCK] = "block", [CYCLIC] = "cyclic", NULL};
    const char *name = plan->request->mapping;
    const int mapping = name ? placement_pick_name("mapping", name, NAMES, error) : BLOCK;
    plan->is_cyclic = mapping == CYCLIC;
    return mapping >= 0;
}

static bool check_count(const char *what, int64_t count, GError **error)
{
    return (count >= 0 && count <= MOST_SLOTS) ||
           fail(error, STATUS_BAD_INPUT, "%s must be from 1 to %d, not %" PRId64, what, MOST_SLOTS, count);
}

static bool read_request(Plan *plan, GError **error)
{
    const PlacementRequest *request = plan->request;
    if (!check_count("the number of ranks", request->ranks, error) ||
        !check_count("the number of ranks to a host", request->per_host, error) ||
        !read_mapping(plan, error) || !host_order_parse(&plan->order, request->order, request->seed, error))
        return false;
    if (request->hosts && request->hostfile)
        return fail(error, STATUS_BAD_INPUT, "give either --hosts or --hostfile, not both");
    if (request->hosts)
        return listing_read_list(&plan->listing, request->hosts, error);
    if (request->hostfile)
        return listing_read_file(&plan->listing, request->hostfile, error);
    plan->ranks = plan->ranks ? plan->ranks : DEFAULT_RANKS;
    return true;
}

static int hosts_needed(const Plan *plan)
{
    const int64_t per_host = MAX(plan->request->per_host, 1);
    return plan->listing.mentions ? lookup_hosts_needed(&plan->listing)
                                  : (plan->ranks + per_host - 1) / per_host;
}

static bool find_shares(Plan *plan, const Platform *platform, GError **error)
{
    const PlacementRequest *request = plan->request;
    plan->shares = plan->listing.mentions
                       ? shares_of_listing(&plan->listing, platform, !request->platform, error)
                       : shares_of_platform(platform);
    if (!plan->shares)
        return false;
    if (request->mapping || request->per_host)
        shares_merge(plan->shares);
    for (guint i = 0; request->per_host && i < plan->shares->len; i++)
        share_at(plan->shares, i)->slots = request->per_host;
    return plan->shares->len > 0 || fail(error, STATUS_BAD_INPUT, "the platform has no hosts");
}

typedef struct {
    int64_t slots; /* that were said */
    int open;      /* shares whose slots were not */
} Capacity;

static Capacity capacity_of(const GArray *shares)
{
    Capacity capacity = {0};
    for (guint i = 0; i < shares->len; i++) {
        capacity.slots += MAX(share_at(shares, i)->slots, 0);
        capacity.open += share_at(shares, i)->slots == SLOTS_UNSAID;
    }
    return capacity;
}

static bool settle_ranks(Plan *plan, GError **error)
{
    const Capacity capacity = capacity_of(plan->shares);
    if (plan->ranks == 0) {
        plan->ranks = capacity.slots + capacity.open;
        return check_count("with a rank for each slot, the number of ranks", plan->ranks, error);
    }
    if (plan->ranks <= capacity.slots || capacity.open > 0)
        return true;
    if (plan->request->per_host)
        return fail(error, STATUS_BAD_INPUT,
                    "%" PRId64 " ranks do not fit on %u host%s at %" PRId64 " to a host", plan->ranks,
                    plan->shares->len, plural(plan->shares->len), plan->request->per_host);
    if (plan->listing.form == FORM_MPICH)
        return true;
    fail(error, STATUS_BAD_INPUT,
         "%" PRId64 " ranks do not fit in the %" PRId64 " slot%s listed; add slots, or set --per-host",
         plan->ranks, capacity.slots, plural(capacity.slots));
    return listing_blame(&plan->listing, 0, error);
}

/* So that an order rearranges the run's hosts, and does not choose others. */
static void drop_unused(const Plan *plan)
{
    const bool spreads_first = plan->is_cyclic && !plan->request->per_host;
    guint used = 0;
    for (int64_t seated = 0; seated < plan->ranks && used < plan->shares->len; used++)
        seated += spreads_first ? 1 : share_least_slots(share_at(plan->shares, used));
    g_array_set_size(plan->shares, used);
}

/* Hosts with no count share the ranks that the others leave; the first take any that are over. */
static void spread_evenly(const Plan *plan)
{
    const Capacity capacity = capacity_of(plan->shares);
    int64_t left = MAX(plan->ranks - capacity.slots, capacity.open);
    for (int i = 0, open = capacity.open; open > 0; i++) {
        Share *share = share_at(plan->shares, i);
        if (share->slots == SLOTS_UNSAID) {
            share->slots = (left + open - 1) / open;
            left -= share->slots;
            open--;
        }
    }
}

/* Both use up the shares, and return how many ranks they seated. */
static int fill_in_blocks(GArray *shares, int *hosts, int ranks)
{
    int rank = 0;
    for (guint i = 0; i < shares->len; i++) {
        for (Share *share = share_at(shares, i); share->slots > 0 && rank < ranks; share->slots--)
            hosts[rank++] = share->host;
    }
    return rank;
}

static int deal_in_turn(GArray *shares, int *hosts, int ranks)
{
    int rank = 0;
    for (guint i = 0; i < shares->len && rank < ranks; i++) {
        Share share = *share_at(shares, i);
        hosts[rank++] = share.host;
        if (--share.slots > 0)
            g_array_append_val(shares, share);
    }
    return rank;
}

static void seat_ranks(const Plan *plan, Placement *placement)
{
    drop_unused(plan);
    host_order_apply(&plan->order, plan->shares, placement->platform);
    spread_evenly(plan);
    placement->ranks = (int)plan->ranks;
    placement->hosts = g_new0(int, placement->ranks);
    const int seated =
        (plan->is_cyclic ? deal_in_turn : fill_in_blocks)(plan->shares, placement->hosts, placement->ranks);
    for (int rank = seated; rank < placement->ranks; rank++) /* MPICH's form wraps round */
        placement->hosts[rank] = placement->hosts[rank - seated];
}

static bool make(Placement *placement, const PlacementRequest *request, GError **error)
{
    g_auto(Plan) plan = {.request = request, .ranks = request->ranks};
    if (!read_request(&plan, error))
        return false;
    placement->platform = platform_load(request->platform, hosts_needed(&plan), error);
    if (!placement->platform || !find_shares(&plan, placement->platform, error) ||
        !settle_ranks(&plan, error))
        return false;
    seat_ranks(&plan, placement);
    return true;
}

bool placement_make(Placement *placement, const PlacementRequest *request, GError **error)
{
    *placement = (Placement){0};
    g_autoptr(GError) problem = NULL;
    if (make(placement, request, &problem))
        return true;
    placement_clear(placement);
    g_autofree char *line = text_printable(problem->message, strlen(problem->message));
    return fail(error, problem->code, "%s", line);
}

void placement_request_clear(PlacementRequest *request)
{
    g_free(request->platform);
    g_free(request->hosts);
    g_free(request->hostfile);
    g_free(request->mapping);
    g_free(request->order);
}

void placement_clear(Placement *placement)
{
    g_clear_pointer(&placement->platform, platform_free);
    g_clear_pointer(&placement->hosts, g_free);
}

Crossing placement_crossing(const Placement *placement, int from, int to)
{
    const int one = placement->hosts[from], other = placement->hosts[to];
    if (one == other)
        return CROSSING_NONE;
    const Platform *platform = placement->platform;
    return platform_switch_of(platform, one) == platform_switch_of(platform, other) ? CROSSING_HOST
                                                                                    : CROSSING_SWITCH;
}
