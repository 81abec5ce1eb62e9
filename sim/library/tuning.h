/* What --library, --algorithm and --eager-limit ask for. Whatever their order, the last two win over the
 * first. */
#pragma once

#include "sim/library/library.h"

/* Zeroed, it asks for nothing. */
typedef struct {
    Library *library;                     /* NULL for the standard one, unchanged */
    const Algorithm *scripts[COLL_KINDS]; /* users' schedules, where the library is scripted */
    EagerLimits eager_limits;             /* of --eager-limit */
    GPtrArray *files;                     /* the user's own that were read; NULL if none */
} Tuning;

/* Parsers for those options, whose field is a Tuning. An --algorithm is "bcast=pipeline,segment=1KiB",
 * "bcast=FILE.lua" or "FILE.lua"; or several such with commas between. */
bool tuning_set_library(const char *word, void *tuning, GError **error);
bool tuning_set_algorithms(const char *text, void *tuning, GError **error);
void tuning_set_eager_limit(Tuning *tuning, int64_t limit);

/* A new string: an --algorithm in which each FILE.lua has become the new string that `rebase` makes of it. */
char *tuning_rebase_algorithms(const char *text, char *(*rebase)(const void *base, const char *path),
                               const void *base);

/* The option's, or else the library's. Neither need be set. */
EagerLimits tuning_eager_limits(const Tuning *tuning);

void tuning_clear(Tuning *tuning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tuning, tuning_clear)
