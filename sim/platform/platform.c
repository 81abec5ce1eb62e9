#include "sim/platform/platform.h"

#include "sim/platform/builtin.h"
#include "sim/platform/formats/formats.h"

#include <string.h>

bool platform_is_builtin(const char *source)
{
    return builtin_find(source) != NULL;
}

/* A bare word that names no file was probably meant as a built-in platform. */
static bool is_misspelt_builtin(const char *source)
{
    return !strpbrk(source, "/.") && !g_file_test(source, G_FILE_TEST_EXISTS);
}

static bool fail_builtin(const char *source, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Builtin *builtin = BUILTINS; builtin->name; builtin++)
        g_strv_builder_add(builder, builtin->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *name = g_strndup(source, strcspn(source, ":"));
    return fail_unknown(error, "platform", name, (const char *const *)names);
}

Platform *platform_load(const char *source, int hosts_needed, GError **error)
{
    if (!source)
        source = BUILTINS[0].name;
    g_autoptr(Platform) platform = fabric_new();
    const bool is_loaded = platform_is_builtin(source) ? builtin_build(platform, source, hosts_needed, error)
                           : is_misspelt_builtin(source) ? fail_builtin(source, error)
                                                         : formats_read(platform, source, error);
    return is_loaded ? g_steal_pointer(&platform) : NULL;
}

const char *const *platform_remarks(const Platform *platform)
{
    return (const char *const *)platform->remarks->pdata;
}

const char *const *platform_hosts(const Platform *platform)
{
    return (const char *const *)platform->nodes[NODE_HOST].names->pdata;
}

const char *const *platform_switches(const Platform *platform)
{
    return (const char *const *)platform->nodes[NODE_SWITCH].names->pdata;
}

int platform_host_count(const Platform *platform)
{
    return fabric_count(platform, NODE_HOST);
}

int platform_find_host(const Platform *platform, const char *name)
{
    Node host;
    return fabric_find(platform, NODE_HOST, name, &host) ? host.index : -1;
}

int platform_switch_of(const Platform *platform, int host)
{
    const Cable *cable = fabric_host_cable(platform, host);
    return cable ? cable->to.index : -1;
}

static bool joins(const Platform *platform, Node from, Node to, const char *one, const char *other)
{
    return strcmp(fabric_name(platform, from), one) == 0 &&
           (!other || strcmp(fabric_name(platform, to), other) == 0);
}

static void add_directions(const Platform *platform, const char *link, GPtrArray *names)
{
    const DeclaredLink *declared = g_hash_table_lookup(platform->links, link);
    g_ptr_array_add(names, g_strconcat(link, declared->is_split ? "_UP" : "", NULL));
    if (declared->is_split)
        g_ptr_array_add(names, g_strconcat(link, "_DOWN", NULL));
}

bool platform_find_links(const Platform *platform, const char *one, const char *other, GPtrArray *names,
                         GError **error)
{
    Node node;
    if (!other && g_hash_table_contains(platform->links, one) &&
        !fabric_find_any(platform, one, &node, NULL)) {
        add_directions(platform, one, names);
        return true;
    }
    if (!fabric_find_any(platform, one, &node, error) ||
        (other && !fabric_find_any(platform, other, &node, error)))
        return false;
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned index = 0; index < platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        const bool is_wanted = joins(platform, cable->from, cable->to, one, other) ||
                               joins(platform, cable->to, cable->from, one, other);
        if (is_wanted && cable->link && g_hash_table_add(found, cable->link))
            add_directions(platform, cable->link, names);
    }
    if (g_hash_table_size(found))
        return true;
    if (other)
        return fail(error, STATUS_BAD_INPUT, "the platform names no link between %s and %s", one, other);
    return fail(error, STATUS_BAD_INPUT, "the platform names no link of %s", one);
}
