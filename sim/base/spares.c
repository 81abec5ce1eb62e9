#include "sim/base/spares.h"

#include <glib.h>

enum { SIZE_STEP = 64 };

#ifdef __SANITIZE_ADDRESS__
enum { SHELVES = 1 }; /* it must see every block freed */
#else
enum { SHELVES = 8192 / SIZE_STEP + 2 };
#endif

typedef struct Block {
    struct Block *next;
    size_t shelf; /* 0 if it is not to be kept */
    _Alignas(max_align_t) char bytes[];
} Block;

static Block *shelves[SHELVES];

static G_GNUC_NO_INLINE void *new_block(size_t shelf, size_t size)
{
    Block *block = g_try_malloc(sizeof *block + (shelf ? shelf * SIZE_STEP : size));
    if (!block)
        return NULL;
    block->shelf = shelf;
    return block->bytes;
}

void *spare_try_take(size_t size)
{
    const size_t shelf = size / SIZE_STEP + 1;
    if (shelf >= SHELVES)
        return new_block(0, size);
    Block *block = shelves[shelf];
    if (!block)
        return new_block(shelf, size);
    shelves[shelf] = block->next;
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
