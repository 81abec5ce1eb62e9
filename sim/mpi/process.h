/* What MPI knows about one rank. Each module makes its own part when it is first needed. */
#pragma once

#include "sim/mpi/call.h"

struct Process {
    int rank;
    Stage stage;
    CallId stage_call; /* the MPI_Init or MPI_Finalize that led to this stage */
    SiteId stage_site;
    int thread_level;
    Call *call;          /* the innermost one under way */
    uint64_t idle_calls; /* in a row */
    uint64_t unlisted_calls;
    Comm *world, *self;
    GQueue freed_requests; /* that are still active */
    struct HandleTable *handles;
    struct BsendSpace *bsend_space;
    struct Keyvals *keyvals;
    struct PredefinedTypes *predefined_types; /* they can be given names and attributes */
    struct Info *environment;
};

/* The running rank's; NULL on a thread that is no rank. */
Process *process_self(void);
