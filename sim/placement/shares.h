/* The slots that ranks fill, in order: arrays of Share. A host may have several shares. */
#pragma once

#include "sim/placement/listing.h"
#include "sim/platform/platform.h"

typedef struct {
    int host;
    int64_t slots; /* at least 1, or SLOTS_UNSAID if the host takes its part of whatever there is */
} Share;

static inline Share *share_at(const GArray *shares, guint index)
{
    return &g_array_index(shares, Share, index);
}

GArray *shares_of_platform(const Platform *platform);

/* Reads repeats and missing counts as the listing's form means them. `is_default` as for lookup_hosts(). */
GArray *shares_of_listing(const Listing *listing, const Platform *platform, bool is_default, GError **error);

/* Gives each host one share, where its first was. */
void shares_merge(GArray *shares);

/* A share whose slots were not said counts as one. */
static inline int64_t share_least_slots(const Share *share)
{
    return MAX(share->slots, 1);
}
