#include "sim/search/shrink.h"

/* More pins than this say less than "all collectives wait" or "rank 3 is slow". */
enum { FEW_PINS = 3 };

typedef struct {
    const Ordeal *ordeal;
    Plan *best;
    Account *passing;                    /* the latest run without the fault */
    bool is_out_of_time, has_unmet_pins; /* the second of the best */
} Shrinking;

/* Takes over the plan, and keeps it if the fault shows. */
static bool try(Shrinking *shrinking, Plan *candidate)
{
    g_autoptr(Plan) plan = candidate;
    const Ordeal *ordeal = shrinking->ordeal;
    g_autoptr(Account) account = shrinking->is_out_of_time ? NULL : ordeal->run(ordeal->state, plan);
    shrinking->is_out_of_time = !account;
    if (account && ordeal->shows_fault(ordeal->state, account)) {
        g_clear_pointer(&shrinking->best, plan_free);
        shrinking->best = g_steal_pointer(&plan);
        shrinking->has_unmet_pins = account->summary.has_unmet_pins;
        return true;
    }
    if (account) {
        g_clear_pointer(&shrinking->passing, account_free);
        shrinking->passing = g_steal_pointer(&account);
    }
    return false;
}

static Temper limit_of(const Temper *temper)
{
    return (Temper){temper->has_eager_limit, .eager_limit = temper->eager_limit};
}

/* ---- Pins ---- */

static Plan *pin_all(const Plan *plan, const Account *account)
{
    Plan *pinned = plan_new(limit_of(&plan->temper), plan->setup);
    for (unsigned i = 0; i < account->decisions->len; i++)
        g_array_append_val(pinned->pins, g_array_index(account->decisions, Decision, i).pin);
    return pinned;
}

static bool try_without(Shrinking *shrinking, unsigned first, unsigned count)
{
    Plan *plan = plan_copy(shrinking->best);
    g_array_remove_range(plan->pins, first, MIN(count, plan->pins->len - first));
    return try(shrinking, plan);
}

/* Most pins say what would have happened anyway. */
static void drop_usual_pins(Shrinking *shrinking)
{
    const GArray *usual = shrinking->passing->decisions;
    g_autoptr(GHashTable) picks = g_hash_table_new(pin_hash, pin_equal);
    for (unsigned i = 0; i < usual->len; i++)
        g_hash_table_add(picks, &g_array_index(usual, Decision, i).pin);
    Plan *plan = plan_new(shrinking->best->temper, shrinking->best->setup);
    for (unsigned i = 0; i < shrinking->best->pins->len; i++) {
        const Pin *pin = &g_array_index(shrinking->best->pins, Pin, i),
                  *same = g_hash_table_lookup(picks, pin);
        if (!same || same->pick != pin->pick)
            g_array_append_val(plan->pins, *pin);
    }
    try(shrinking, plan);
}

/* Dropping a late pin cannot disturb the earlier ones, so these go by bisection. */
static void drop_late_pins(Shrinking *shrinking)
{
    for (unsigned too_few = 0; too_few + 1 < shrinking->best->pins->len && !shrinking->is_out_of_time;) {
        const unsigned kept = (too_few + shrinking->best->pins->len) / 2;
        if (!try_without(shrinking, kept, G_MAXUINT))
            too_few = kept;
    }
}

/* Zeller's delta debugging, by complements. */
static void drop_chunks(Shrinking *shrinking)
{
    for (unsigned size = shrinking->best->pins->len / 2; size && !shrinking->is_out_of_time;) {
        bool has_dropped = false;
        for (unsigned first = 0; first < shrinking->best->pins->len && size < shrinking->best->pins->len;) {
            const bool is_dropped = try_without(shrinking, first, size);
            has_dropped |= is_dropped;
            first += is_dropped ? 0 : size;
        }
        size = size > 1 ? MIN(size + 1, shrinking->best->pins->len) / 2 : has_dropped;
    }
}

static void drop_pins(Shrinking *shrinking)
{
    if (!shrinking->best->pins->len || try_without(shrinking, 0, G_MAXUINT) || shrinking->is_out_of_time)
        return;
    if (shrinking->best->pins->len > FEW_PINS) {
        drop_usual_pins(shrinking);
        drop_late_pins(shrinking);
    }
    if (shrinking->best->pins->len > 2)
        try_without(shrinking, 0, shrinking->best->pins->len - 1);
    drop_chunks(shrinking);
}

/* ---- The rest ---- */

static bool drop_surroundings(Shrinking *shrinking)
{
    bool has_dropped = false;
    if (shrinking->best->setup) {
        Plan *plan = plan_copy(shrinking->best);
        g_clear_pointer(&plan->setup, g_strfreev);
        has_dropped = try(shrinking, plan);
    }
    if (shrinking->best->temper.has_eager_limit) {
        Plan *plan = plan_copy(shrinking->best);
        plan->temper.has_eager_limit = false;
        has_dropped |= try(shrinking, plan);
    }
    return has_dropped;
}

static bool try_limit(Shrinking *shrinking, int64_t limit)
{
    Plan *plan = plan_copy(shrinking->best);
    plan->temper.has_eager_limit = true;
    plan->temper.eager_limit = limit;
    return try(shrinking, plan);
}

/* Bisects among the sizes of the messages, between a limit that shows the fault and one that does not.
 * Returns the size whose buffering makes the difference. */
static int64_t find_threshold(Shrinking *shrinking, const GArray *sizes, int64_t failing, int64_t passing)
{
    const bool needs_buffering = failing > passing;
    const int64_t *size = (const int64_t *)(const void *)sizes->data;
    unsigned low = 0, high = sizes->len;
    while (low < high && MAX(size[low], 1) <= MIN(failing, passing))
        low++;
    while (low < high && size[high - 1] > MAX(failing, passing))
        high--;
    while (low + 1 < high) {
        const unsigned middle = (low + high - 1) / 2;
        if (try_limit(shrinking, MAX(size[middle], 1)) == needs_buffering)
            high = middle + 1;
        else
            low = middle + 1;
    }
    const int64_t threshold = low < high ? MAX(size[low], 1) : 0;
    return threshold && try_limit(shrinking, threshold - !needs_buffering) ? threshold : 0;
}

static Essence conclude(Shrinking *shrinking, Essence essence)
{
    g_clear_pointer(&shrinking->passing, account_free);
    essence.plan = shrinking->best;
    essence.is_minimal = !shrinking->is_out_of_time;
    return essence;
}

static bool can_be_told(const Plan *plan)
{
    const Temper *temper = &plan->temper;
    return !temper->seed && !temper->preference && !temper->denials && !temper->is_canonical &&
           !plan->pins->len;
}

/* A scenario cannot bar some of a round's polls, but it can say what came of that. */
static Plan *make_tellable(const Plan *guess, const Account *account)
{
    Plan *plan = plan_copy(guess);
    plan->temper = limit_of(&guess->temper);
    g_autoptr(GHashTable) pins = plan_index_pins(plan);
    for (unsigned i = 0; i < plan->pins->len; i++)
        if (g_array_index(plan->pins, Pin, i).pick < 0)
            g_array_index(plan->pins, Pin, i).pick = POLLS_ALL_FAIL;
    for (unsigned i = 0; i < account->decisions->len; i++) {
        const Pin *made = &g_array_index(account->decisions, Decision, i).pin;
        Pin *pin = g_hash_table_lookup(pins, made);
        if (pin)
            pin->pick = made->pick;
    }
    return plan;
}

Essence shrink(const Ordeal *ordeal, const Plan *plan, const Account *account, const Plan *guess)
{
    Shrinking shrinking = {.ordeal = ordeal};
    if (guess)
        try(&shrinking, make_tellable(guess, account));
    if (shrinking.best || try(&shrinking, pin_all(plan, account))) {
        /* With its pins a fault may not need the host order that showed it, but that is the better reason. */
        const bool is_plain = can_be_told(plan) && (plan->setup || plan->temper.has_eager_limit);
        if (!is_plain)
            drop_surroundings(&shrinking);
        drop_pins(&shrinking);
        if (drop_surroundings(&shrinking))
            drop_pins(&shrinking);
    }
    if (shrinking.has_unmet_pins && !shrinking.is_out_of_time) {
        g_clear_pointer(&shrinking.best, plan_free);
        return conclude(&shrinking, (Essence){.is_artefact = true});
    }
    /* A run that spins is slow to fail, perhaps too slow to try again. It is a fault all the same. */
    if (!shrinking.best && shrinking.is_out_of_time && !can_be_told(plan))
        shrinking.best = pin_all(plan, account);
    if (can_be_told(plan) && (!shrinking.best || shrinking.best->pins->len > FEW_PINS)) {
        g_clear_pointer(&shrinking.best, plan_free);
        shrinking.best = plan_copy(plan);
        drop_surroundings(&shrinking);
    }
    if (!shrinking.best || !shrinking.best->temper.has_eager_limit)
        return conclude(&shrinking, (Essence){0});
    const int64_t limit = shrinking.best->temper.eager_limit, usual = ordeal->usual_eager_limit;
    return conclude(&shrinking,
                    (Essence){.threshold = find_threshold(&shrinking, account->sizes, limit, usual),
                              .needs_buffering = limit > usual});
}

Essence shrink_default(const Ordeal *ordeal, const Account *account)
{
    Shrinking shrinking = {ordeal, .best = plan_new((Temper){0}, NULL)};
    const Symptom *failure = account_failure(account);
    Essence essence = {0};
    const bool may_need_more =
        !ordeal->fixes_buffering && failure && is_standstill(failure->kind) && account->sizes->len &&
        g_array_index(account->sizes, int64_t, account->sizes->len - 1) > ordeal->usual_eager_limit;
    if (may_need_more && !try_limit(&shrinking, SIZE_UNLIMITED) && shrinking.passing) {
        g_autoptr(Account) passing = g_steal_pointer(&shrinking.passing);
        essence.threshold =
            find_threshold(&shrinking, passing->sizes, ordeal->usual_eager_limit, SIZE_UNLIMITED);
    }
    shrinking.best->temper.has_eager_limit = false;
    return conclude(&shrinking, essence);
}
