/* The blocks that the program has allocated, with the sizes that it asked for, found by any address within.
 * All of it is safe on any thread. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uintptr_t start;
    size_t size;
} HeapBlock;

/* Both ignore NULL. A block must be removed before it goes back to the allocator. */
void blocks_add(const void *block, size_t size);
void blocks_remove(const void *block);

/* The address just past a block's end counts as the block's, unless another starts there. */
bool blocks_find(uintptr_t address, HeapBlock *block);
