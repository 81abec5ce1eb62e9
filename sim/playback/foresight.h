/* What a rank's log says only later: how its requests ended, and how the rank did. It takes one pass. */
#pragma once

#include "sim/recording/recording.h"

/* Of one start of a request. */
typedef struct {
    bool is_wildcard;
    bool has_source;
    int source; /* a member of its communicator */
    bool is_cancelled, outruns_cancel;
    bool is_awaited_for_ever; /* a send, in a wait for nothing but sends that never returned */
} RequestFate;

typedef struct {
    GHashTable *fates;      /* those that say anything, by the number of the start in the log, from 1 */
    uint64_t first_overlap; /* the first call, from 1, during which another thread may have made one; or 0 */
    LogEndingKind ending;
    bool has_truncation; /* a call failed so, and MPI did not say whose message it was */
    bool is_damaged;     /* so a call that did not return in the log may have in the run */
} Foresight;

Foresight foresight_read(const Recording *recording, int rank);
RequestFate foresight_fate(const Foresight *foresight, uint64_t start);

/* The ids of the requests that a call starts, and of those that it names. */
LogValue requests_started(const LogCall *call);
LogValue requests_named(const LogCall *call);

bool call_has_wildcard(const LogCall *call);
