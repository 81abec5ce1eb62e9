#include "sim/base/chains.h"

#include "sim/base/spares.h"

#include <glib.h>
#include <string.h>

enum { FIRST_BUCKETS = 8 };

static void link_entry(const Chains *chains, Chained *entry)
{
    Chained **bucket = &chains->buckets[entry->hash & chains->mask];
    entry->next = *bucket;
    *bucket = entry;
}

static G_GNUC_NO_INLINE void grow(Chains *chains)
{
    const Chains old = *chains;
    const uint32_t size = old.buckets ? 2 * (old.mask + 1) : FIRST_BUCKETS;
    const size_t bytes = size * sizeof(Chained *);
    *chains = (Chains){memset(spare_take(bytes), 0, bytes), size - 1, old.count};
    for (uint32_t index = 0; old.buckets && index <= old.mask; index++)
        for (Chained *entry = old.buckets[index], *next; entry; entry = next) {
            next = entry->next;
            link_entry(chains, entry);
        }
    spare_give_back(old.buckets);
}

void chains_add(Chains *chains, Chained *entry, uint32_t hash)
{
    if (2 * chains->count >= chains->mask)
        grow(chains);
    chains->count++;
    entry->hash = hash;
    link_entry(chains, entry);
}

void chains_remove(Chains *chains, const Chained *entry)
{
    Chained **link = &chains->buckets[entry->hash & chains->mask];
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    chains->count--;
}

void chains_clear(Chains *chains, void (*release)(void *entry))
{
    for (uint32_t index = 0; chains->count && index <= chains->mask; index++)
        for (Chained *entry = chains->buckets[index], *next; entry; entry = next) {
            next = entry->next;
            release(entry);
        }
    spare_give_back(chains->buckets);
    *chains = (Chains){0};
}
