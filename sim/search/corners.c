#include "sim/search/corners.h"

enum { MOST_SLOW_RANKS = 16, MOST_PATIENT_SITES = 16, FEW_DENIALS = 1, MANY_DENIALS = 100 };

/* The choices that are a yes or a no about one operation, with no as their natural answer. */
#define AFFIRMABLE                    \
    ((CHOICE_BIT(CHOICE_KINDS) - 1) & \
     ~(ORDERING | CHOICE_BIT(CHOICE_VISIBILITY) | CHOICE_BIT(CHOICE_BUFFERING)))
#define ORDERING                                                                             \
    (CHOICE_BIT(CHOICE_MATCH) | CHOICE_BIT(CHOICE_COMPLETION) | CHOICE_BIT(CHOICE_POLLING) | \
     CHOICE_BIT(CHOICE_LOCK) | CHOICE_BIT(CHOICE_ATOMIC))

static const Temper UNBUFFERED = {.has_eager_limit = true, .eager_limit = 0};
static const Temper BUFFERED = {.has_eager_limit = true, .eager_limit = SIZE_UNLIMITED};

static GPtrArray *plans_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
}

static void add(GPtrArray *plans, Temper temper)
{
    g_ptr_array_add(plans, plan_new(temper, NULL));
}

/* Where buffers are misused already, using them late would only show the damage as further errors. */
static uint32_t affirmable_in(const Account *usual)
{
    return usual->summary.choice_kinds & AFFIRMABLE &
           ~(account_failure(usual) ? CHOICE_BIT(CHOICE_LATENESS) | CHOICE_BIT(CHOICE_HASTE) : 0);
}

GPtrArray *corners_of_semantics(const Quest *quest, const Account *usual, const GPtrArray *setups)
{
    GPtrArray *plans = plans_new();
    const uint32_t affirmable = affirmable_in(usual);
    Temper harshest = quest->fixes_buffering ? (Temper){0} : UNBUFFERED;
    if (!quest->fixes_buffering)
        add(plans, UNBUFFERED);
    for (ChoiceKind kind = 0; kind < CHOICE_KINDS; kind++)
        if (affirmable & CHOICE_BIT(kind))
            add(plans, (Temper){.affirmed = CHOICE_BIT(kind)});
    harshest.affirmed = affirmable;
    if (__builtin_popcount(affirmable) + !quest->fixes_buffering > 1)
        add(plans, harshest);
    for (unsigned i = 0; i < setups->len; i++)
        g_ptr_array_add(plans, plan_new((Temper){0}, ((const Setup *)setups->pdata[i])->words));
    return plans;
}

static void add_patient_sites(GPtrArray *plans, Temper temper, const Account *usual)
{
    g_autoptr(GHashTable) sites = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < usual->decisions->len && g_hash_table_size(sites) < MOST_PATIENT_SITES; i++) {
        const Decision *decision = &g_array_index(usual->decisions, Decision, i);
        temper.focus = decision->site;
        if (decision->pin.kind == CHOICE_MATCH && g_hash_table_add(sites, GSIZE_TO_POINTER(decision->site)))
            add(plans, temper);
    }
}

GPtrArray *corners_of_order(const Quest *quest, const Account *usual)
{
    GPtrArray *plans = plans_new();
    const Temper base = quest->fixes_buffering ? (Temper){0} : BUFFERED;
    Temper latest = base, slow = base;
    latest.preference = PREFER_LATEST;
    add(plans, latest);
    if (usual->summary.choice_kinds & CHOICE_BIT(CHOICE_VISIBILITY)) {
        add(plans, (Temper){.denials = FEW_DENIALS});
        add(plans, (Temper){.denials = MANY_DENIALS});
    }
    /* Of many ranks the last is taken too, since it is as special as the first. */
    const int count = MIN(usual->summary.ranks, MOST_SLOW_RANKS);
    slow.has_slow_rank = true;
    for (int i = 0; i < count; i++) {
        slow.slow_rank = count > 1 ? (int)((int64_t)i * (usual->summary.ranks - 1) / (count - 1)) : 0;
        add(plans, slow);
    }
    add_patient_sites(plans, latest, usual);
    for (int rank = 0; rank < MIN(usual->summary.ranks, 2); rank++) {
        slow.slow_rank = rank;
        slow.preference = PREFER_LATEST;
        add(plans, slow);
    }
    return plans;
}

Plan *random_plan(const Quest *quest, const Account *usual, uint64_t lot, SiteKey site)
{
    enum { BUFFERING = 1, TOSSING, PREFERENCE, FOCUS, DENIALS };
    const uint64_t buffering = quest->fixes_buffering ? 0 : mix(lot, BUFFERING) % 5;
    Temper temper = buffering == 1 ? UNBUFFERED : buffering > 2 ? BUFFERED : (Temper){0};
    temper.seed = lot | 1;
    temper.calls = usual->summary.calls;
    temper.tossed = (buffering == 2 ? CHOICE_BIT(CHOICE_BUFFERING) : 0) |
                    (mix(lot, TOSSING) % 4 ? 0 : affirmable_in(usual));
    temper.preference = mix(lot, PREFERENCE) % 4 || quest->is_narrowed ? PREFER_ANY : PREFER_NATURAL;
    temper.focus = mix(lot, FOCUS) % 3 || quest->is_narrowed ? site : 0;
    temper.denials = mix(lot, DENIALS) % 2 ? 0 : FEW_DENIALS + 1;
    return plan_new(temper, NULL);
}
