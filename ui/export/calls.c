#include "ui/export/calls.h"

#include <glib.h>

const CallTraits *call_traits_named(const char *name)
{
    static GHashTable *by_name;
    if (!by_name) {
        by_name = g_hash_table_new(g_str_hash, g_str_equal);
        for (CallId call = CALL_NONE + 1; call < CALL_COUNT; call++)
            g_hash_table_insert(by_name, (char *)CALL_TRAITS[call].name, (void *)&CALL_TRAITS[call]);
    }
    return name ? g_hash_table_lookup(by_name, name) : NULL;
}
