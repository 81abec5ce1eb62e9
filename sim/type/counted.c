#include "sim/type/counted.h"

#include <glib.h>
#include <stdbool.h>

void *counted_new(size_t size, void (*destroy)(void *node))
{
    Counted *counted = g_malloc0(size);
    *counted = (Counted){.references = 1, .destroy = destroy};
    return counted;
}

void *counted_ref(void *node)
{
    Counted *counted = node;
    counted->references++;
    return node;
}

void counted_unref(void *node)
{
    static Counted *unused;
    static bool destroying;

    Counted *counted = node;
    if (!counted || --counted->references > 0)
        return;
    counted->next_unused = unused;
    unused = counted;
    if (destroying)
        return;

    destroying = true;
    while (unused) {
        counted = unused;
        unused = counted->next_unused;
        counted->destroy(counted);
        g_free(counted);
    }
    destroying = false;
}
