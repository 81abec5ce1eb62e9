/* Slurm hostlists, such as "login,cn[001-016,020],rack[1-2]_blade[1-4]". */
#pragma once

#include "sim/base/status.h"

enum { MOST_HOSTS = 1 << 20 };

/* Appends the names as new strings. Refuses, without expanding it, a list that would take `names` past
 * MOST_HOSTS. */
bool hostlist_expand(const char *list, GPtrArray *names, GError **error);

/* A new string that expands to these names, in this order. */
char *hostlist_compress(const char *const *names, int count);
