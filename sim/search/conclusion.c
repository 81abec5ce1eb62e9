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

/* Only a pin that orders events can keep a rank waiting. */
static bool has_unmet_pins(const Chronicle *chronicle)
{
    g_autoptr(GHashTable) unmet = plan_index_pins(chronicle->setup.plan);
    for (unsigned i = 0; i < chronicle->decisions->len; i++)
        g_hash_table_remove(unmet, &g_array_index(chronicle->decisions, Decision, i).pin);
    GHashTableIter pins;
    g_hash_table_iter_init(&pins, unmet);
    for (void *pin; g_hash_table_iter_next(&pins, &pin, NULL);)
        if (choice_orders(((const Pin *)pin)->kind))
            return true;
    return false;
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
    const bool stood_still = summary->outcome == OUTCOME_DEADLOCK || summary->outcome == OUTCOME_LIVELOCK;
    const bool has_unmet = !(summary->gaps & GAP_TOO_LONG && !stood_still) && has_unmet_pins(chronicle);
    summary->is_blocked = has_unmet && stood_still;
    summary->gaps |= has_unmet && summary->outcome == OUTCOME_COMPLETED ? GAP_STRAYED : 0;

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
