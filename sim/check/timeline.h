/* A rank's calls as seen from one function.
 *
 * Ranks of one program seldom make the very same calls: a root receives where the others send, and a rank at
 * the border has fewer neighbours. But seen from the function in which two stacks differ, each call is just
 * the line that led to it. A run of calls from one such line is a visit, and ranks that keep step make the
 * same visits. */
#pragma once

#include "sim/check/stack.h"

#include <stdint.h>

/* What a History keeps for each rank. */
typedef struct {
    const Stack **recent; /* a ring, in which no two neighbours are equal */
    uint64_t recorded;
    const Stack *last;
    GHashTable *transitions; /* how often each stack followed each other, ever */
} Calls;

void calls_record(Calls *calls, const Stack *stack);
void calls_clear(Calls *calls);
int64_t calls_count(const Calls *calls, const Stack *stack);

/* Sees stacks from the innermost function that the two have in common. */
typedef struct Viewpoint Viewpoint;
Viewpoint *viewpoint_new(const Stack *one, const Stack *other);
void viewpoint_free(Viewpoint *viewpoint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Viewpoint, viewpoint_free)

/* One for all the stacks that pass through it, so lines compare by address. */
const Frame *viewpoint_line(Viewpoint *viewpoint, const Stack *stack);

typedef struct {
    const Frame *line;
    int64_t number; /* from 1, among the rank's visits to this line */
} Visit;

/* A new array of the recent Visits, newest first. It starts at the last call from `until`, if that is given.
 */
GArray *timeline_of(const Calls *calls, Viewpoint *viewpoint, const Stack *until);
