/* The random temper is PCT (Burckhardt et al., 2010) in simulated time: a rank's priority is how long it
 * pauses before each call, and at each change point the running rank drops below all others. */
#include "sim/search/player.h"

enum {
    PRIORITIES = 6, /* each four times as slow as the one before */
    MOST_CHANGE_POINTS = 3,
};

#define FASTEST_PAUSE (250 * NANOSECOND)

typedef struct {
    int slowness;
    uint32_t denials;
    SimTime skew;
} RankTemper;

struct Player {
    Temper temper;
    GHashTable *pins;
    GArray *site_keys; /* by SiteId */
    RankTemper *ranks;
    int64_t calls, change_points[MOST_CHANGE_POINTS];
    uint64_t draws;
};

static uint64_t draw(Player *player, uint64_t bound)
{
    return mix(player->temper.seed, ++player->draws) % bound;
}

Player *player_new(const Plan *plan, int ranks)
{
    Player *player = g_new(Player, 1);
    *player = (Player){plan->temper, plan_index_pins(plan), g_array_new(FALSE, TRUE, sizeof(SiteKey)),
                       .ranks = g_new0(RankTemper, ranks)};
    if (!plan->temper.seed)
        return player;
    for (int rank = 0; rank < ranks; rank++)
        player->ranks[rank].slowness = (int)draw(player, PRIORITIES);
    for (uint64_t left = draw(player, MOST_CHANGE_POINTS + 1); left; left--)
        player->change_points[left - 1] = 1 + (int64_t)draw(player, (uint64_t)MAX(plan->temper.calls, 1));
    return player;
}

void player_learn_site(Player *player, const Event *site)
{
    g_array_set_size(player->site_keys, MAX(player->site_keys->len, site->site.id + 1));
    g_array_index(player->site_keys, SiteKey, site->site.id) = site_key(site);
}

static SiteKey key_of(const Player *player, SiteId site)
{
    return site < player->site_keys->len ? g_array_index(player->site_keys, SiteKey, site) : 0;
}

static Preference preference_at(const Player *player, SiteId site)
{
    const Temper *temper = &player->temper;
    return !temper->focus || temper->focus == key_of(player, site) ? temper->preference : PREFER_NATURAL;
}

static int32_t hold_out_for(const Choice *choice, int32_t pick)
{
    if (choice->kind == CHOICE_POLLING)
        return pick;
    for (int i = 0; i < choice->count; i++)
        if (choice->candidates[i] == pick)
            return pick;
    return CHOICE_DEFERRED;
}

static int32_t choose_order(Player *player, const Choice *choice)
{
    const Preference preference = preference_at(player, choice->site);
    if (preference == PREFER_NATURAL)
        return choice->natural;
    return preference == PREFER_LATEST || draw(player, 2)
               ? choice->latest
               : choice->candidates[draw(player, (uint64_t)choice->count)];
}

static bool sees(Player *player, int rank)
{
    uint32_t *denials = &player->ranks[rank].denials;
    *denials = *denials < player->temper.denials ? *denials + 1 : 0;
    return !*denials || (player->temper.seed && draw(player, 2));
}

int32_t player_choose(Player *player, const Choice *choice)
{
    const Temper *temper = &player->temper;
    const Pin *pin =
        g_hash_table_lookup(player->pins, &(Pin){choice->rank, choice->kind, choice->ordinal, 0});
    if (pin)
        return hold_out_for(choice, pin->pick);
    if (choice->kind == CHOICE_POLLING)
        return choice->is_subsumed && temper->is_canonical ? POLLS_ALL_FAIL : choice->natural;
    if (choice->kind == CHOICE_VISIBILITY)
        return sees(player, choice->rank);
    if (choice_orders(choice->kind))
        return choose_order(player, choice);
    if (temper->tossed & CHOICE_BIT(choice->kind))
        return (int32_t)(mix(mix(temper->seed, key_of(player, choice->site)), (uint64_t)choice->rank % 2) %
                         2);
    return temper->affirmed & CHOICE_BIT(choice->kind) || choice->natural;
}

static SimTime pause_by_priority(Player *player, int rank)
{
    RankTemper *own = &player->ranks[rank];
    player->calls++;
    for (int i = 0; i < MOST_CHANGE_POINTS; i++)
        if (player->change_points[i] == player->calls)
            own->slowness = PRIORITIES + i;
    return own->slowness ? FASTEST_PAUSE << (2 * own->slowness) : 0;
}

SimTime player_pause(Player *player, int rank, const CallEvent *call)
{
    const Temper *temper = &player->temper;
    if (temper->has_slow_rank && rank == temper->slow_rank)
        return LONG_PAUSE;
    const bool may_choose = call->peer == ANY_RANK || CALL_TRAITS[call->call].polls;
    const bool is_patient = may_choose && preference_at(player, call->site) != PREFER_NATURAL;
    if (!temper->seed)
        return is_patient ? LONG_PAUSE : 0;
    return pause_by_priority(player, rank) +
           (is_patient && draw(player, 2) ? LONG_PAUSE << draw(player, 3) : 0);
}

/* Dates, durations and the order of the ranks by them all change. The readings are the same under every plan,
 * so where two runs disagree because of their clocks, at least one of them disagrees with its skewed twin.
 * The jitter takes no draw, which would change a random schedule. */
SimTime player_skew(Player *player, int rank, SimTime time)
{
    const SimTime jitter = player->temper.clock_jitter;
    SimTime *skew = &player->ranks[rank].skew;
    if (!jitter)
        return time;
    if (!*skew)
        *skew = 25 * HOUR + 61 * SECOND;
    if (*skew >= TIME_LIMIT / 2)
        return *skew + time;
    *skew += (SimTime)(mix((uint64_t)*skew, (uint64_t)rank) % (uint64_t)jitter);
    return *skew;
}
