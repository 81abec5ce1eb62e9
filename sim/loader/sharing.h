/* Whether ranks get copies of the program, or share one image and swap its variables.
 *
 * Copies suit every program. But each takes memory mappings, and the dynamic linker searches all earlier
 * copies for each new one. So many ranks share an image, if the program cannot tell. */
#pragma once

#include "sim/loader/modules.h"

/* Fails if neither way will do. `modules` are the program and all that it needs; one rank's copies of them
 * are loaded, at the addresses that `is_in_copy` accepts. */
bool sharing_decide(const GPtrArray *modules, int64_t ranks, bool (*is_in_copy)(const void *), bool *swaps,
                    GError **error);
