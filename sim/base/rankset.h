/* Sets of ranks, kept as sorted ranges so that "ranks 1-1023" is as small as it reads. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int first, last;
} RankRange;

/* Zero-initialised, it is empty. */
typedef struct {
    GArray *ranges; /* of RankRange: ascending, and never adjacent */
} RankSet;

void rankset_add(RankSet *set, int rank);
void rankset_add_range(RankSet *set, RankRange range);
void rankset_add_all(RankSet *set, const RankSet *other);
bool rankset_contains(const RankSet *set, int rank);
int rankset_size(const RankSet *set);
int rankset_first(const RankSet *set); /* -1 if it is empty */
void rankset_clear(RankSet *set);

/* Adds a list such as "0,2,4-7". */
bool rankset_parse(RankSet *set, const char *text);

/* New strings: the whole list, "0,2,4-7"; and a phrase, "rank 3" or "ranks 0,2,4-7", cut short if long. */
char *rankset_format(const RankSet *set);
char *rankset_phrase(const RankSet *set);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RankSet, rankset_clear)
