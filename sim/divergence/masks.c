#include "sim/divergence/masks.h"

#include "sim/base/text.h"

#include <string.h>

struct Masks {
    GPtrArray *patterns;
    GHashTable *learnt; /* limits by key */
};

Masks *masks_new(char **patterns, GError **error)
{
    g_autoptr(Masks) masks = g_new(Masks, 1);
    *masks =
        (Masks){g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref), g_hash_table_new(NULL, NULL)};
    for (char **pattern = patterns; pattern && *pattern; pattern++) {
        g_autoptr(GError) problem = NULL;
        GRegex *regex = g_regex_new(*pattern, G_REGEX_RAW, 0, &problem);
        if (!regex) {
            const char *reason = g_strrstr(problem->message, ": ");
            g_autofree char *shown = text_printable(*pattern, strlen(*pattern));
            fail(error, STATUS_BAD_INPUT, "--mask: '%s' is not a regular expression%s", shown,
                 reason ? reason : "");
            return NULL;
        }
        g_ptr_array_add(masks->patterns, regex);
    }
    return g_steal_pointer(&masks);
}

void masks_free(Masks *masks)
{
    g_ptr_array_unref(masks->patterns);
    g_hash_table_unref(masks->learnt);
    g_free(masks);
}

void masks_add(Masks *masks, uint64_t key)
{
    masks_lower(masks, key, 0);
}

bool masks_have(const Masks *masks, uint64_t key)
{
    return g_hash_table_contains(masks->learnt, GSIZE_TO_POINTER(key));
}

void masks_lower(Masks *masks, uint64_t key, size_t limit)
{
    const size_t before = masks_limit(masks, key);
    g_hash_table_insert(masks->learnt, GSIZE_TO_POINTER(key), GSIZE_TO_POINTER(MIN(before, limit)));
}

size_t masks_limit(const Masks *masks, uint64_t key)
{
    void *limit;
    return g_hash_table_lookup_extended(masks->learnt, GSIZE_TO_POINTER(key), NULL, &limit)
               ? GPOINTER_TO_SIZE(limit)
               : SIZE_MAX;
}

char *masks_blank_out(const Masks *masks, const char *line, size_t length)
{
    char *blanked = NULL;
    for (unsigned i = 0; i < masks->patterns->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        g_regex_match_full(masks->patterns->pdata[i], line, (gssize)length, 0, 0, &match, NULL);
        for (int start, end; g_match_info_matches(match) && g_match_info_fetch_pos(match, 0, &start, &end);
             g_match_info_next(match, NULL)) {
            if (!blanked)
                blanked = memcpy(g_malloc0(length + 1), line, length);
            memset(blanked + start, ' ', end - start);
        }
    }
    return blanked;
}
