/* Which calls a picture shows, and which of them its finding names.
 *
 * Ranks take turns, so the events just before a finding may all be one rank's. An excerpt therefore has the
 * last few calls of each rank, and the finding's own calls however long ago they were. */
#pragma once

#include "ui/export/export.h"

typedef struct {
    GPtrArray *findings;
    const Finding *finding; /* or NULL */
    EventRange events;
    int64_t calls;     /* the most on a rank, besides the finding's; or INT64_MAX */
    int64_t *starts;   /* by rank: its first event that is shown, or 0 if the rank is not */
    GHashTable *sites; /* the event of a call, to the FindingLine that names it */
} Excerpt;

bool excerpt_choose(Excerpt *excerpt, Trace *trace, const Selection *selection, GError **error);
void excerpt_clear(Excerpt *excerpt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Excerpt, excerpt_clear)
