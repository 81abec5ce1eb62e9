#include "sim/platform/route.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static bool cut_suffix(char *text, const char *suffix)
{
    if (!g_str_has_suffix(text, suffix))
        return false;
    text[strlen(text) - strlen(suffix)] = '\0';
    return true;
}

/* Whether the words are "HOST on SWITCH" or "SWITCH to SWITCH", and perhaps a twin's number. */
static bool names_cable(char **words, const char *joint)
{
    const unsigned count = g_strv_length(words);
    return (count == 3 || (count == 4 && words[3][0] == '#')) && g_str_equal(words[1], joint);
}

/* Fails unless the link starts where the way so far ends. */
static bool cross(GPtrArray *way, char *link, bool is_last)
{
    const bool is_first = way->len == 0, is_up = cut_suffix(link, "_UP");
    if (is_up ? is_last : is_first || !cut_suffix(link, "_DOWN"))
        return false;
    g_auto(GStrv) words = g_strsplit(link, " ", 0);
    if (!names_cable(words, is_first || is_last ? "on" : "to"))
        return false;
    const char *from = words[is_up ? 0 : 2], *to = words[is_up ? 2 : 0];
    if (is_first)
        g_ptr_array_add(way, g_strdup(from));
    if (!g_str_equal(from, way->pdata[way->len - 1]))
        return false;
    g_ptr_array_add(way, g_strdup(to));
    return true;
}

char *route_from_links(const char *links)
{
    g_auto(GStrv) names = g_strsplit(links, ", ", 0);
    g_autoptr(GPtrArray) way = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (char **name = names; *name; name++) {
        const bool is_last = !name[1],
                   is_inside_switch = way->len && !is_last && g_str_equal(*name, "crossbar");
        if (!is_inside_switch && !cross(way, *name, is_last))
            return g_strdup(links);
    }
    return g_strjoinv(" > ", (char **)way->pdata);
}
