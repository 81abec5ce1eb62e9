#include "sim/placement/shares.h"

#include "sim/placement/lookup.h"

static GArray *new_shares(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Share));
}

GArray *shares_of_platform(const Platform *platform)
{
    GArray *shares = new_shares();
    for (int host = 0; host < platform_host_count(platform); host++)
        g_array_append_vals(shares, &(Share){host, SLOTS_UNSAID}, 1);
    return shares;
}

static void absorb(Share *share, const Share *repeat)
{
    share->slots = share_least_slots(share) + share_least_slots(repeat);
}

void shares_merge(GArray *shares)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    guint kept = 0;
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = share_at(shares, i);
        Share *first = g_hash_table_lookup(firsts, GINT_TO_POINTER(share->host));
        if (first) {
            absorb(first, share);
        } else {
            g_hash_table_insert(firsts, GINT_TO_POINTER(share->host), share_at(shares, kept));
            *share_at(shares, kept++) = *share;
        }
    }
    g_array_set_size(shares, kept);
}

static void append(GArray *shares, Share share)
{
    Share *last = shares->len > 0 ? share_at(shares, shares->len - 1) : NULL;
    if (last && last->host == share.host)
        absorb(last, &share);
    else
        g_array_append_val(shares, share);
}

/* Notes whether any host comes twice. Open MPI allows that only with no count. */
static bool check_repeats(const Listing *listing, const int *hosts, bool *has_repeats, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < listing->mentions->len; i++) {
        const Mention *mention = listing_mention(listing, i);
        if (hosts[i] == HOST_EXCLUDED || g_hash_table_add(seen, GINT_TO_POINTER(hosts[i])))
            continue;
        *has_repeats = true;
        if (listing->form == FORM_OPEN_MPI && mention->slots != SLOTS_UNSAID) {
            fail(error, STATUS_BAD_INPUT, "%s is listed already, so its slots cannot be set here",
                 mention->name);
            return listing_blame(listing, mention->line, error);
        }
    }
    return true;
}

GArray *shares_of_listing(const Listing *listing, const Platform *platform, bool is_default, GError **error)
{
    g_autofree int *hosts = lookup_hosts(listing, platform, is_default, error);
    bool has_repeats = false;
    if (!hosts || !check_repeats(listing, hosts, &has_repeats, error))
        return NULL;
    const bool bare_is_open = listing->form == FORM_OPEN_MPI || (listing->form == FORM_NAMES && !has_repeats);
    g_autoptr(GArray) shares = new_shares();
    for (guint i = 0; i < listing->mentions->len; i++) {
        const int slots = listing_mention(listing, i)->slots;
        if (hosts[i] != HOST_EXCLUDED && slots != 0)
            append(shares, (Share){hosts[i], slots == SLOTS_UNSAID && !bare_is_open ? 1 : slots});
    }
    if (listing->form == FORM_OPEN_MPI)
        shares_merge(shares);
    if (shares->len > 0)
        return g_steal_pointer(&shares);
    fail(error, STATUS_BAD_INPUT, "the %s names no host to run on",
         listing->path ? "hostfile" : "list of hosts");
    listing_blame(listing, 0, error);
    return NULL;
}
