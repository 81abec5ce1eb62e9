/* A collective algorithm that a user wrote in Lua; schedule.d.lua describes the language.
 *
 * What it plans is well formed: a peer out of range or a region outside its buffer is an error at its line.
 */
#pragma once

#include "sim/coll/schedule.h"

/* `*kind` is the collective that the file must serve; or COLL_KINDS, and is then set to the one that it does.
 */
const Algorithm *script_load(const char *path, CollectiveKind *kind, GError **error);
void script_free(const Algorithm *algorithm);

/* If its latest plan failed because the script declined the call: the reason. Else NULL. */
const char *script_obstacle(const Algorithm *algorithm);
