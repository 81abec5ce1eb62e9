/* Small blocks are many and must cost next to nothing: each has its size in a table that shadows the heap,
 * and is found by looking backwards from an address. Large blocks are in a tree. */
#include "sim/memory/blocks.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>

enum {
    GRANULE = 16, /* malloc's alignment */
    LARGEST_SMALL = 2048,
    ADDRESS_BITS = 48,
    ZONE_BITS = 28,
};

/* For the granule at which a block starts: its size plus one, or MARK_LARGE. */
typedef _Atomic uint16_t Mark;
enum { MARK_NONE = 0, MARK_LARGE = UINT16_MAX };

#define ZONE_BYTES ((uintptr_t)1 << ZONE_BITS)

static Mark *_Atomic zones[1 << (ADDRESS_BITS - ZONE_BITS)];
static GTree *large_sizes; /* by start */
static GMutex lock;

static int compare_addresses(const void *left, const void *right)
{
    return ((uintptr_t)left > (uintptr_t)right) - ((uintptr_t)left < (uintptr_t)right);
}

static void take_lock(void)
{
    g_mutex_lock(&lock);
}

static void release_lock(void)
{
    g_mutex_unlock(&lock);
}

__attribute__((constructor)) static void prepare(void)
{
    large_sizes = g_tree_new(compare_addresses);
    pthread_atfork(take_lock, release_lock, release_lock);
}

static Mark *find_mark(uintptr_t address)
{
    Mark *zone = address >> ADDRESS_BITS ? NULL : zones[address >> ZONE_BITS];
    return zone ? zone + address % ZONE_BYTES / GRANULE : NULL;
}

/* NULL if there is no room for it; the block then stays unknown. */
static Mark *make_mark(uintptr_t address)
{
    if (address >> ADDRESS_BITS)
        return NULL;
    take_lock();
    if (!zones[address >> ZONE_BITS]) {
        Mark *zone = mmap(NULL, ZONE_BYTES / GRANULE * sizeof *zone, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        zones[address >> ZONE_BITS] = zone == MAP_FAILED ? NULL : zone;
    }
    release_lock();
    return find_mark(address);
}

static uint16_t read_mark(const Mark *mark)
{
    return mark ? atomic_load_explicit(mark, memory_order_relaxed) : MARK_NONE;
}

void blocks_add(const void *block, size_t size)
{
    if (!large_sizes) /* under stock smpirun, GLib's constructor allocates through us before ours has run */
        return;
    Mark *mark = find_mark((uintptr_t)block);
    if (!block || (!mark && !(mark = make_mark((uintptr_t)block))))
        return;
    atomic_store_explicit(mark, size > LARGEST_SMALL ? MARK_LARGE : size + 1, memory_order_relaxed);
    if (size > LARGEST_SMALL) {
        take_lock();
        g_tree_insert(large_sizes, (void *)block, GSIZE_TO_POINTER(size));
        release_lock();
    }
}

void blocks_remove(const void *block)
{
    Mark *mark = find_mark((uintptr_t)block);
    const uint16_t value = read_mark(mark);
    if (value != MARK_NONE)
        atomic_store_explicit(mark, MARK_NONE, memory_order_relaxed);
    if (value == MARK_LARGE) {
        take_lock();
        g_tree_remove(large_sizes, block);
        release_lock();
    }
}

static HeapBlock large_block_before(uintptr_t address)
{
    take_lock();
    GTreeNode *next = g_tree_upper_bound(large_sizes, (void *)address);
    GTreeNode *node = next ? g_tree_node_previous(next) : g_tree_node_last(large_sizes);
    const HeapBlock block = {node ? (uintptr_t)g_tree_node_key(node) : 0,
                             node ? GPOINTER_TO_SIZE(g_tree_node_value(node)) : 0};
    release_lock();
    return block;
}

static HeapBlock block_before(uintptr_t address)
{
    uintptr_t start = address - address % GRANULE;
    for (; address - start <= LARGEST_SMALL; start -= GRANULE) {
        const uint16_t value = read_mark(find_mark(start));
        if (value == MARK_LARGE)
            break;
        if (value != MARK_NONE)
            return (HeapBlock){start, value - 1U};
    }
    return large_block_before(address);
}

bool blocks_find(uintptr_t address, HeapBlock *block)
{
    *block = block_before(address);
    return block->start && address - block->start <= block->size;
}
