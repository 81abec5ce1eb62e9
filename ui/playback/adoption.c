#include "ui/playback/adoption.h"

#include "sim/base/text.h"

#include <inttypes.h>
#include <string.h>

/* No real polling is played, but only the loop in which a log ends. */
enum { POLLS_OF_A_LIVELOCK = 2000000 };

static const char *host_of(const Recording *recording, int rank)
{
    return recording->hosts[rank] ? recording->hosts[rank] : "unknown";
}

/* `names` gives each host another name, or is NULL. */
static char *list_hosts(const Recording *recording, GHashTable *names)
{
    GString *list = g_string_new(NULL);
    for (int first = 0, end = 0; first < recording->ranks; first = end) {
        const char *host = host_of(recording, first);
        while (end < recording->ranks && g_str_equal(host_of(recording, end), host))
            end++;
        g_string_append_printf(list, "%s%s:%d", first ? "," : "",
                               names ? (const char *)g_hash_table_lookup(names, host) : host, end - first);
    }
    return g_string_free(list, FALSE);
}

char *playback_real_hosts(const Recording *recording)
{
    return list_hosts(recording, NULL);
}

static int version_order(const void *left, const void *right)
{
    return strverscmp(*(char *const *)left, *(char *const *)right);
}

static int find_host(const Platform *platform, const char *name)
{
    g_autofree char *without_domain = g_strndup(name, strcspn(name, "."));
    const int host = platform_find_host(platform, name);
    return host >= 0 ? host : platform_find_host(platform, without_domain);
}

/* A platform that lacks any of the names lends its own, in the order of the names. */
static bool place_as_recorded(RunOptions *options, GError **error)
{
    const Recording *recording = options->recording;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int rank = 0; rank < recording->ranks; rank++)
        g_hash_table_add(names, (char *)host_of(recording, rank));
    unsigned count;
    g_autofree char **hosts = (char **)g_hash_table_get_keys_as_array(names, &count);
    qsort(hosts, count, sizeof *hosts, version_order);

    g_autoptr(Platform) platform = platform_load(options->placement.platform, (int)count, error);
    if (!platform)
        return false;
    if ((unsigned)platform_host_count(platform) < count)
        return fail(error, STATUS_BAD_INPUT,
                    "the recording is of %u hosts, and the platform has %d; place the ranks with --hosts or "
                    "--per-host",
                    count, platform_host_count(platform));
    bool knows_all = true;
    for (unsigned i = 0; i < count; i++)
        knows_all &= find_host(platform, hosts[i]) >= 0;
    for (unsigned i = 0; i < count; i++)
        g_hash_table_insert(
            names, hosts[i],
            (char *)platform_hosts(platform)[knows_all ? find_host(platform, hosts[i]) : (int)i]);
    options->placement.hosts = list_hosts(recording, names);
    return true;
}

static bool suit_recording(const RunOptions *options, GError **error)
{
    const char *name = options->arguments[0];
    const int ranks = options->recording->ranks;
    if (options->arguments[1] || options->recipe.files[1])
        return fail(error, STATUS_BAD_INPUT,
                    "%s is a recording, so it takes no arguments; options go before it", name);
    if (options->placement.ranks && options->placement.ranks != ranks)
        return fail(error, STATUS_BAD_INPUT, "%s is a recording of %d rank%s, and cannot run with %" PRId64,
                    name, ranks, plural(ranks), options->placement.ranks);
    return !options->settings.trap.call ||
           fail(error, STATUS_BAD_INPUT, "%s is a recording, and gdb needs the live program", name);
}

bool playback_adopt(RunOptions *options, GError **error)
{
    if (!recording_exists(options->arguments[0]))
        return options->matches == MATCHES_UNSAID ||
               fail(error, STATUS_BAD_INPUT, "--matches is for a recording, and %s is none",
                    options->arguments[0]);
    if (!(options->recording = recording_open(options->arguments[0], error)) ||
        !suit_recording(options, error))
        return false;

    PlacementRequest *placement = &options->placement;
    Settings *settings = &options->settings;
    const bool is_moved =
        placement->hosts || placement->hostfile || placement->per_host || placement->mapping;
    settings->playback = (PlaybackSettings){
        .is_on = true,
        .keeps_waits = !tuning_eager_limits(&options->tuning).are_set,
        .frees_matches =
            options->matches ? options->matches == MATCHES_BY_NETWORK : is_moved || placement->order,
        .is_moved = is_moved,
    };
    settings->disabled_checks |= MEMORY_CHECKS;
    settings->payload_cap = 0;
    settings->poll_limit = MIN(settings->poll_limit, POLLS_OF_A_LIVELOCK);
    placement->ranks = options->recording->ranks;
    return placement->hosts || placement->hostfile || placement->per_host ||
           place_as_recorded(options, error);
}
