/* Turns a chronicle into an account. */
#include "sim/search/internal.h"

static int by_size(const void *left, const void *right)
{
    return (*(const int64_t *)left > *(const int64_t *)right) -
           (*(const int64_t *)left < *(const int64_t *)right);
}

static void list_features(const Chronicle *chronicle, Account *account)
{
    GHashTableIter sizes;
    g_hash_table_iter_init(&sizes, chronicle->sizes);
    for (void *size; g_hash_table_iter_next(&sizes, &size, NULL);)
        g_array_append_val(account->sizes, (int64_t){(int64_t)GPOINTER_TO_SIZE(size)});
    g_array_sort(account->sizes, by_size);
    for (CallId call = 0; call < CALL_COUNT; call++)
        if (g_hash_table_contains(chronicle->collectives, GUINT_TO_POINTER(call)))
            g_array_append_val(account->collectives, call);
}

/* Only a pin that orders events can keep a rank waiting. The last of them is the one that a branch is about.
 */
static void find_unmet_pins(const Chronicle *chronicle, bool *has_any, bool *has_last)
{
    const GArray *pins = chronicle->setup.plan->pins;
    g_autoptr(GHashTable) unmet = plan_index_pins(chronicle->setup.plan);
    for (unsigned i = 0; i < chronicle->decisions->len; i++)
        g_hash_table_remove(unmet, &g_array_index(chronicle->decisions, Decision, i).pin);
    for (unsigned i = 0; i < pins->len; i++) {
        const Pin *pin = &g_array_index(pins, Pin, i);
        if (choice_orders(pin->kind))
            *has_any |= *has_last = g_hash_table_contains(unmet, pin);
    }
}

/* A rank that waits for a pin may make another give up or spin, so that no standstill comes of it. */
static void judge_pins(Chronicle *chronicle)
{
    Summary *summary = &chronicle->summary;
    const bool stood_still = summary->outcome == OUTCOME_DEADLOCK || summary->outcome == OUTCOME_LIVELOCK;
    bool is_last_unmet = false;
    if (stood_still || !(summary->gaps & GAP_TOO_LONG))
        find_unmet_pins(chronicle, &summary->has_unmet_pins, &is_last_unmet);
    if (summary->outcome == OUTCOME_COMPLETED)
        summary->gaps |= summary->has_unmet_pins ? GAP_STRAYED : 0;
    else
        summary->is_blocked = stood_still ? summary->has_unmet_pins : is_last_unmet;
    summary->is_in_collective = chronicle->loose_collectives > 0;
}

static void name_sites(const Chronicle *chronicle, Account *account)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < chronicle->decisions->len; i++) {
        const Decision *decision = &g_array_index(chronicle->decisions, Decision, i);
        const SiteId site = g_array_index(chronicle->grounds, Grounds, i).site;
        if (!decision->rivals || !g_hash_table_add(named, GUINT_TO_POINTER(site)))
            continue;
        SiteName name = {decision->site, ""};
        g_autofree char *text = stack_format(catalog_stack(chronicle->setup.catalog, site));
        g_strlcpy(name.text, text, sizeof name.text);
        g_array_append_val(account->site_names, name);
    }
}

void chronicle_conclude(Chronicle *chronicle, Account *account)
{
    Summary *summary = &chronicle->summary;
    judge_pins(chronicle);
    if (chronicle->setup.plan->temper.is_canonical && chronicle->decisions->len) {
        if (causality_trace(chronicle))
            rivals_find(chronicle, account);
        else
            summary->gaps |= GAP_TOO_LONG;
    }
    account->summary = *summary;
    if (chronicle->setup.plan->temper.is_canonical && summary->outcome == OUTCOME_COMPLETED)
        stalls_find(chronicle, account);
    list_features(chronicle, account);
    name_sites(chronicle, account);
    g_array_append_vals(account->decisions, chronicle->decisions->data, chronicle->decisions->len);
}
