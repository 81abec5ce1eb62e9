#include "sim/placement/lookup.h"

#include "sim/base/text.h"
#include "sim/platform/builtin.h"
#include "sim/platform/hostlist.h"

#include <string.h>

enum { UNKNOWN = -2 };

static size_t length_without_domain(const char *name)
{
    return g_hostname_is_ip_address(name) ? strlen(name) : strcspn(name, ".");
}

/* Built-in hosts are numbered from 1, at the end of their names. */
int lookup_hosts_needed(const Listing *listing)
{
    guint64 highest = 1;
    for (guint i = 0; i < listing->mentions->len; i++) {
        const char *name = listing_mention(listing, i)->name;
        const char *digits = name + length_without_domain(name);
        while (digits > name && g_ascii_isdigit(digits[-1]))
            digits--;
        highest = MAX(highest, g_ascii_strtoull(digits, NULL, 10));
    }
    return (int)MIN(highest, MOST_HOSTS);
}

static void add_alias(GHashTable *aliases, const char *name, size_t length, int host)
{
    char *alias = g_ascii_strdown(name, length);
    g_hash_table_insert(aliases, alias,
                        GINT_TO_POINTER(g_hash_table_contains(aliases, alias) ? UNKNOWN : host));
}

/* The platform's names in lower case, with and without a domain. One that fits two hosts finds neither. */
static GHashTable *new_aliases(const Platform *platform)
{
    GHashTable *aliases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *const *names = platform_hosts(platform);
    for (int host = 0; names[host]; host++) {
        const size_t length = length_without_domain(names[host]);
        add_alias(aliases, names[host], strlen(names[host]), host);
        if (names[host][length])
            add_alias(aliases, names[host], length, host);
    }
    return aliases;
}

static int find_alias(GHashTable *aliases, const char *name, size_t length)
{
    g_autofree char *alias = g_ascii_strdown(name, length);
    void *host;
    return g_hash_table_lookup_extended(aliases, alias, NULL, &host) ? GPOINTER_TO_INT(host) : UNKNOWN;
}

static int find_host(const Platform *platform, GHashTable *aliases, const char *name)
{
    int host = platform_find_host(platform, name);
    if (host < 0)
        host = find_alias(aliases, name, strlen(name));
    if (host >= 0)
        return host;
    /* The same name in another domain is another host. */
    host = find_alias(aliases, name, length_without_domain(name));
    return host >= 0 && !strchr(platform_hosts(platform)[host], '.') ? host : UNKNOWN;
}

/* A host that is both listed and excluded, say because it is down, need not be on the platform. */
static GHashTable *new_cancelled_names(const Listing *listing)
{
    g_autoptr(GHashTable) excluded = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *cancelled = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < listing->mentions->len; i++) {
        if (listing_mention(listing, i)->is_excluded)
            g_hash_table_add(excluded, listing_mention(listing, i)->name);
    }
    for (guint i = 0; i < listing->mentions->len; i++) {
        const Mention *mention = listing_mention(listing, i);
        if (!mention->is_excluded && g_hash_table_contains(excluded, mention->name))
            g_hash_table_add(cancelled, mention->name);
    }
    return cancelled;
}

/* Fills in `hosts`. Returns the first mention that is not on the platform, or NULL. */
static const Mention *find_hosts(const Listing *listing, const Platform *platform, int *hosts)
{
    g_autoptr(GHashTable) aliases = new_aliases(platform);
    g_autoptr(GHashTable) cancelled = new_cancelled_names(listing);
    g_autofree bool *is_excluded = g_new0(bool, platform_host_count(platform));
    for (guint i = 0; i < listing->mentions->len; i++) {
        const Mention *mention = listing_mention(listing, i);
        hosts[i] = find_host(platform, aliases, mention->name);
        if (hosts[i] != UNKNOWN)
            is_excluded[hosts[i]] |= mention->is_excluded;
        else if (!g_hash_table_contains(cancelled, mention->name))
            return mention;
    }
    for (guint i = 0; i < listing->mentions->len; i++) {
        if (hosts[i] == UNKNOWN || is_excluded[hosts[i]])
            hosts[i] = HOST_EXCLUDED;
    }
    return NULL;
}

static const char *builtin_with_hosts(const Listing *listing)
{
    g_autofree int *hosts = g_new(int, listing->mentions->len);
    for (const Builtin *builtin = BUILTINS; builtin->name; builtin++) {
        g_autoptr(Platform) platform = platform_load(builtin->name, lookup_hosts_needed(listing), NULL);
        if (platform && !find_hosts(listing, platform, hosts))
            return builtin->name;
    }
    return NULL;
}

/* A new string: a guess at what was meant, or else what there is. */
static char *hint_for(const char *name, const Platform *platform)
{
    if (!name[strspn(name, G_CSET_DIGITS)])
        return g_strdup_printf("for slots, write HOST:%s", name);
    const char *const *names = platform_hosts(platform);
    g_autofree char *short_name = g_strndup(name, length_without_domain(name));
    const char *nearest = text_nearest(name, names);
    if (!nearest)
        nearest = text_nearest(short_name, names);
    if (nearest)
        return g_strdup_printf("did you mean %s?", nearest);
    enum { LONGEST_LIST = 60 };
    g_autofree char *list = hostlist_compress(names, platform_host_count(platform));
    return g_strdup_printf("it has %.*s%s", LONGEST_LIST, list, strlen(list) > LONGEST_LIST ? "..." : "");
}

static void fail_host(const Listing *listing, const char *name, const Platform *platform, bool is_default,
                      GError **error)
{
    g_autofree char *hint = hint_for(name, platform);
    const char *builtin = is_default ? builtin_with_hosts(listing) : NULL;
    if (builtin)
        fail(error, STATUS_BAD_INPUT, "the default platform has no host '%s'; --platform %s has these hosts",
             name, builtin);
    else if (is_default)
        fail(error, STATUS_BAD_INPUT,
             "the default platform has no host '%s' (%s); other hosts need --platform", name, hint);
    else
        fail(error, STATUS_BAD_INPUT, "the platform has no host '%s'; %s", name, hint);
}

int *lookup_hosts(const Listing *listing, const Platform *platform, bool is_default, GError **error)
{
    g_autofree int *hosts = g_new(int, listing->mentions->len + 1); /* never NULL */
    const Mention *stranger = find_hosts(listing, platform, hosts);
    if (!stranger)
        return g_steal_pointer(&hosts);
    fail_host(listing, stranger->name, platform, is_default, error);
    listing_blame(listing, stranger->line, error);
    return NULL;
}
