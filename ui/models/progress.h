/* How far each rank has come in one collective, just after one event. */
#pragma once

#include "sim/trace/index.h"

typedef enum { STANDING_OUTSIDER, STANDING_ABSENT, STANDING_INSIDE, STANDING_LEFT, STANDINGS } Standing;

/* The events may lie after the moment, and are 0 if they never happen. */
typedef struct {
    Standing standing;
    EventNumber entry, done;
    GArray *phases; /* of EventNumber: the start of each; NULL for an outsider */
    unsigned begun; /* how many of them */
} Participant;

typedef struct {
    int64_t comm, ordinal;
    int ranks;
    Participant *participants; /* by rank */
    unsigned most_phases;
    RankSet standings[STANDINGS];
} Progress;

Progress *progress_at(Trace *trace, int64_t comm, int64_t ordinal, int64_t now);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)

/* Adds a communicator's members; or those from `first` up to but not including `end`. */
void members_of(Trace *trace, int64_t comm, RankSet *members);
void members_from(Trace *trace, int64_t comm, int first, int end, RankSet *members);
