/* An intrusive hash table, for the paths that every message takes. GHashTable costs several indirect calls
 * and cache misses a lookup, which there is a tenth of a run.
 *
 * An object embeds a Chained as its first member. The table knows only hashes, so a lookup walks a chain and
 * compares the keys itself. Nothing may depend on the order of a chain. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Chained {
    struct Chained *next;
    uint32_t hash;
} Chained;

/* Zero-initialised, it is empty. */
typedef struct {
    Chained **buckets;
    uint32_t mask, count;
} Chains;

/* Folds one more word of a key into a hash. */
static inline uint32_t chains_hash(uint32_t hash, uint64_t word)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    return (uint32_t)((word ^ word >> 32 ^ (uint64_t)hash * golden_ratio) * golden_ratio >> 32);
}

static inline void *chains_first(const Chains *chains, uint32_t hash)
{
    return chains->count ? chains->buckets[hash & chains->mask] : NULL;
}

#define FOR_EACH_CHAINED(Type, object, chains, hash)                        \
    for (__typeof__(Type) *(object) = chains_first(chains, hash); (object); \
         (object) = (void *)((Chained *)(object))->next)

void chains_add(Chains *chains, Chained *entry, uint32_t hash);
void chains_remove(Chains *chains, const Chained *entry);

/* Leaves it empty, and passes each entry to `release`. */
void chains_clear(Chains *chains, void (*release)(void *entry));
