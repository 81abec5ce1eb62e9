/* The program's fresh memory is zero. All ranks and mpistep share one heap, so what malloc() leaves there
 * would otherwise let addresses, and other ranks' data, into a run. Blocks are indexed, and their ends told
 * to the checks. */
#include "sim/base/export.h"
#include "sim/memory/blocks.h"
#include "sim/memory/loan.h"

#include <glib.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGE_BLOCK_BYTES = 1 << 20 };

static void *indexed(void *block, size_t size)
{
    blocks_add(block, size);
    return block;
}

static void give_back(void *block, Deed deed, Caller caller)
{
    if (!block)
        return;
    loans_end_storage((Span){(uintptr_t)block, (uintptr_t)block + malloc_usable_size(block)}, deed, caller);
    blocks_remove(block);
}

EXPORT void *calloc(size_t count, size_t size)
{
    return indexed(LIBC(calloc)(count, size), count * size);
}

/* C++'s delete and Fortran's deallocate come here too. */
EXPORT void free(void *block)
{
    give_back(block, DEED_FREE, CALLER);
    LIBC(free)(block);
}

EXPORT int munmap(void *address, size_t size)
{
    loans_end_storage((Span){(uintptr_t)address, (uintptr_t)address + size}, DEED_UNMAP, CALLER);
    return LIBC(munmap)(address, size);
}

EXPORT void *malloc(size_t size)
{
    return calloc(1, size);
}

EXPORT void *realloc(void *block, size_t size)
{
    if (!block)
        return malloc(size);
    const size_t old_size = malloc_usable_size(block);
    give_back(block, DEED_REALLOCATE, CALLER); /* whether it moves is luck */
    char *resized = indexed(LIBC(realloc)(block, size), size);
    if (!resized && size)
        blocks_add(block, old_size);
    const size_t new_size = malloc_usable_size(resized);
    if (resized && new_size > old_size)
        memset(resized + old_size, 0, new_size - old_size);
    return resized;
}

EXPORT void *reallocarray(void *block, size_t count, size_t size)
{
    size_t bytes;
    return realloc(block, __builtin_mul_overflow(count, size, &bytes) ? PTRDIFF_MAX : bytes);
}

/* The kernel clears the pages of a large block, so that those which are never used cost nothing. */
static void *cleared(char *block, size_t size)
{
    if (!indexed(block, size))
        return NULL;
    const size_t page = (size_t)getpagesize(), head = -(uintptr_t)block % page;
    const size_t middle = size < LARGE_BLOCK_BYTES ? 0 : (size - head) / page * page;
    if (!middle || madvise(block + head, middle, MADV_DONTNEED) != 0)
        return memset(block, 0, size);
    memset(block + head + middle, 0, size - head - middle);
    return memset(block, 0, head);
}

EXPORT void *aligned_alloc(size_t alignment, size_t size)
{
    return cleared(LIBC(aligned_alloc)(alignment, size), size);
}

EXPORT void *memalign(size_t alignment, size_t size)
{
    return cleared(LIBC(memalign)(alignment, size), size);
}

EXPORT int posix_memalign(void **block, size_t alignment, size_t size)
{
    const int error = LIBC(posix_memalign)(block, alignment, size);
    if (!error)
        cleared(*block, size);
    return error;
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
