/* A hash table of things that begin with a Link. Of several with one key, the newest is found first. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CHAIN_BITS = 16 };

typedef struct Link {
    struct Link *next;
    uint64_t key;
} Link;

/* Zero-initialised, it is empty. */
typedef struct {
    Link *heads[1 << CHAIN_BITS];
} Chains;

static inline Link **chains_head(Chains *chains, uint64_t key)
{
    return &chains->heads[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - CHAIN_BITS)];
}

/* The next with this key after `previous`, or the first if that is NULL. */
static inline void *chains_find(Chains *chains, uint64_t key, const void *previous)
{
    Link *link = previous ? ((const Link *)previous)->next : *chains_head(chains, key);
    while (link && link->key != key)
        link = link->next;
    return link;
}

static inline void chains_add(Chains *chains, uint64_t key, Link *link)
{
    *link = (Link){*chains_head(chains, key), key};
    *chains_head(chains, key) = link;
}

static inline void chains_remove(Chains *chains, const Link *link)
{
    Link **place = chains_head(chains, link->key);
    while (*place != link)
        place = &(*place)->next;
    *place = link->next;
}
