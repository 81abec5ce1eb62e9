/* One rank's part in a recording, while it is played. */
#pragma once

#include "sim/mpi/comm.h"
#include "sim/playback/foresight.h"

/* A recorded pick, for a choice that is yet to be made. */
typedef struct {
    gint64 key;
    int rank;
    int32_t pick;
    bool may_be_waived, is_waived; /* where the run cannot go on otherwise */
    GList link;                    /* among those that are deferred; its data is NULL otherwise */
} Cue;

typedef struct {
    int rank;
    LogReader *log; /* NULL if there is none */
    Foresight foresight;
    GHashTable *handles; /* ours, by the log's ids */
    GHashTable *sites;   /* ours, by the log's */
    const LogCall *call; /* that is being made, or NULL */
    SiteId site;
    bool has_gap;
    bool is_lost;     /* nothing more is known of it */
    bool is_spinning; /* its log ends in polls, which are being repeated */
    bool is_dying;    /* it waits for the others to get as far as they did */

    /* cues.c's */
    GHashTable *cues;
    GHashTable *wildcard_comms; /* of persistent receives, by id */
    GHashTable *completed;      /* the Requests that the call under way did */
    GHashTable *uncancellable;  /* the ids of those whose cancel came too late */
    uint64_t starts;
    int32_t substitute; /* the index that MPI_Waitany took in place of the recorded one, or -1 */

    /* hashes.c's */
    GHashTable *contributions;
    size_t payloads_sent;
} Part;

/* The first call opens the recording. */
Part *part_of(int rank);
const Recording *played_recording(void);

/* Tells the supervisor and the trace something about the rank, and the call that it is at. */
void part_say(const Part *part, Aside aside, CallId call, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* For the running rank: what a handle of its log stands for, or NULL. */
void *part_object(const Part *part, HandleKind kind, int64_t id);

/* The communicator of the call under way, or NULL. */
Comm *part_call_comm(const Part *part);
