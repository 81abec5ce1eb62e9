/* Loads and stores of a program built with --watch-memory, held against the buffers of pending operations
 * and passed on to sim/race where they are in a window.
 *
 * Nearly all are innocent, and must be seen to be so in a few instructions: first by the bounds of all that
 * is pending, then by a summary of their page. Only a rank's own thread goes further, so the registry needs
 * no lock; what other threads change still shows when the operation completes. */
#pragma once

#include "sim/memory/registry.h"
#include "sim/race/local.h"

#include <stddef.h>

enum { PAGE_BITS = 12, PAGE_BYTES = 1 << PAGE_BITS, LINE_BYTES = 64, STAMP_BITS = 20, LARGEST_SCALAR = 16 };
enum { PAGE_NUMBER_BITS = 48 - PAGE_BITS };

typedef struct {
    uint64_t stamp;
    uint64_t
        busy_lines; /* a bit for each in which a scalar may start and reach a pending buffer or a window */
} PageSummary;

/* By the low bits of a page's number. One is valid while it has the page's access_stamp(). */
extern __attribute__((visibility("hidden"))) PageSummary access_pages[1 << STAMP_BITS];

static inline size_t access_slot(uintptr_t address)
{
    return address >> PAGE_BITS & ((1 << STAMP_BITS) - 1);
}

/* It tells the page from others in its slot, and lapses when the rank or its pending operations change. */
static inline uint64_t access_stamp(uintptr_t address)
{
    return (registry_version << PAGE_NUMBER_BITS) + (address >> PAGE_BITS);
}

/* `code` tells the place in the program from others. */
void access_examine(uintptr_t address, size_t size, Manner manner, void *code);

static inline bool access_is_near(Shelf shelf, uintptr_t address, size_t size)
{
    return address < registry_hulls[shelf].high && address + size > registry_hulls[shelf].low;
}

static inline __attribute__((always_inline)) void access_check(const volatile void *pointer, size_t size,
                                                               Manner manner)
{
    const uintptr_t address = (uintptr_t)pointer;
    if (!access_is_near(SHELF_WRITTEN, address, size) &&
        !(manner_stores(manner) && access_is_near(SHELF_READ, address, size)))
        return;
    const PageSummary *page = &access_pages[access_slot(address)];
    const bool is_busy = size <= LARGEST_SCALAR
                             ? page->busy_lines >> (address / LINE_BYTES % 64) & 1
                             : page->busy_lines || address % PAGE_BYTES + size > PAGE_BYTES;
    if (G_UNLIKELY(page->stamp != access_stamp(address) || is_busy))
        access_examine(address, size, manner, __builtin_return_address(0));
}
