/* The file that a trace is written to until it is whole: a sibling of its final path, named FILE.partial.
 *
 * A draft is locked for as long as its writer lives, which tells it apart from a dead writer's leftover. */
#pragma once

#include "sim/base/status.h"

#define DRAFT_SUFFIX ".partial"

typedef struct {
    char *name;   /* of the trace, as the user gave it */
    char *target; /* the same, with symbolic links followed */
    char *path;
    int descriptor;
} Draft;

/* Makes an empty draft. Unless it fails, end with one of the two below, once SQLite has closed the file. */
bool draft_open(Draft *draft, const char *name, GError **error);
bool draft_publish(Draft *draft, GError **error);
void draft_discard(Draft *draft);

/* A follower reads a draft while it is written, and says so through its descriptor until it closes that.
 * This waits while the writer is putting the draft in place. */
void draft_follow(int descriptor);

/* False if the draft has followers. Otherwise it gets none from now on. */
bool draft_seclude(const Draft *draft);

/* Whether the draft at `path` has the shared memory that followers need. */
bool draft_can_be_followed(const char *path);

/* Sets *error to "cannot write the trace NAME: CAUSE". Returns false. */
bool draft_fail(const Draft *draft, Status status, const char *cause, GError **error);
