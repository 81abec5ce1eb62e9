/* The program's fresh memory is zero. All ranks and mpistep share one heap, so what malloc() leaves there
 * would otherwise let addresses, and other ranks' data, into a run. */
#include "sim/process/export.h"

#include <glib.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

EXPORT void *malloc(size_t size)
{
    return calloc(1, size);
}

EXPORT void *realloc(void *block, size_t size)
{
    static void *(*resize)(void *, size_t);
    if (!block)
        return malloc(size);
    if (!resize)
        resize = LIBC(realloc);
    const size_t old_size = malloc_usable_size(block);
    char *resized = resize(block, size);
    const size_t new_size = malloc_usable_size(resized);
    if (resized && new_size > old_size)
        memset(resized + old_size, 0, new_size - old_size);
    return resized;
}

/* Stock smpicc's macros lead here. Shared memory is simply the rank's own, so that its data stay right. */

EXPORT void *smpi_shared_malloc_intercept(size_t size, G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line)
{
    return malloc(size);
}
EXPORT_ALIAS(smpi_shared_malloc, smpi_shared_malloc_intercept);
EXPORT_ALIAS(smpi_shared_malloc_partial, smpi_shared_malloc_intercept);

EXPORT void *smpi_shared_calloc_intercept(size_t count, size_t size, G_GNUC_UNUSED const char *file,
                                          G_GNUC_UNUSED int line)
{
    return calloc(count, size);
}

EXPORT void *smpi_shared_realloc_intercept(void *block, size_t size, G_GNUC_UNUSED const char *file,
                                           G_GNUC_UNUSED int line)
{
    return realloc(block, size);
}

EXPORT void smpi_shared_free(void *block)
{
    free(block);
}
