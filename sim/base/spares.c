#include "sim/base/spares.h"

#include "sim/base/prefetch.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

#ifdef __SANITIZE_ADDRESS__
enum { SHELVES = 1 }; /* it must see every block freed */
#else
enum { SHELVES = 8192 / CACHE_LINE + 2 };
#endif

typedef struct Block {
    struct Block *next;
    size_t shelf; /* its size in cache lines; 0 if it is not to be kept */
    _Alignas(max_align_t) char bytes[];
} Block;

static Block *shelves[SHELVES];

/* Many ranks have more blocks than the processor's table of small pages covers. The first slab keeps to small
 * pages, which a short run clears, and a forked one copies, only as it needs them. */
static char *new_slab(bool is_first)
{
    char *room = mmap(NULL, 2 * HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED)
        return NULL;
    char *slab = room + HUGE_PAGE - (uintptr_t)room % HUGE_PAGE;
    munmap(slab + HUGE_PAGE, (size_t)(room + HUGE_PAGE - slab)); /* so that the next adjoins it */
    munmap(room, (size_t)(slab - room));
    if (!is_first)
        madvise(slab, HUGE_PAGE, MADV_HUGEPAGE);
    return slab;
}

static Block *carve(size_t size)
{
    static char *slab;
    static size_t used;
    if (!slab || used + size > HUGE_PAGE) {
        char *next = new_slab(!slab);
        if (!next)
            return NULL;
        slab = next;
        used = 0;
    }
    used += size;
    return (Block *)(void *)(slab + used - size);
}

static G_GNUC_NO_INLINE void *new_block(size_t shelf, size_t size)
{
    Block *block = shelf ? carve(shelf * CACHE_LINE) : g_try_malloc(sizeof *block + size);
    if (!block)
        return NULL;
    block->shelf = shelf;
    return block->bytes;
}

void *spare_try_take(size_t size)
{
    const size_t shelf = (sizeof(Block) + size + CACHE_LINE - 1) / CACHE_LINE;
    if (shelf >= SHELVES)
        return new_block(0, size);
    Block *block = shelves[shelf];
    if (!block)
        return new_block(shelf, size);
    shelves[shelf] = block->next;
    __builtin_prefetch(block->next, 1);
    return block->bytes;
}

void *spare_take(size_t size)
{
    void *bytes = spare_try_take(size);
    if (!bytes)
        g_error("out of memory");
    return bytes;
}

void spare_give_back(void *bytes)
{
    Block *block = bytes ? (Block *)bytes - 1 : NULL;
    if (block && block->shelf) {
        block->next = shelves[block->shelf];
        shelves[block->shelf] = block;
    } else {
        g_free(block);
    }
}
