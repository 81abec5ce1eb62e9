/* Finding the hosts of a listing on a platform. */
#pragma once

#include "sim/placement/listing.h"
#include "sim/platform/platform.h"

enum { HOST_EXCLUDED = -1 };

/* How large a built-in platform must grow to have the listing's hosts. */
int lookup_hosts_needed(const Listing *listing);

/* A new array: for each mention its host, or HOST_EXCLUDED. `is_default` if the user named no platform. */
int *lookup_hosts(const Listing *listing, const Platform *platform, bool is_default, GError **error);
