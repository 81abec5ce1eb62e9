/* Confirms a witness by an ordinary run of the very command that the user is given, and keeps its findings.
 */
#pragma once

#include "sim/search/search.h"
#include "ui/explore/runner.h"

typedef struct {
    char **words;        /* of `run` */
    GPtrArray *findings; /* that no earlier replay has shown */
    GPtrArray *stacks;   /* which they borrow */
    GArray *signatures;  /* of uint64_t: by which each is known in other runs */
    Outcome outcome;
    bool has_shown_fault, is_legal;
} Replay;

/* `told` holds the signatures of the findings that earlier replays have shown, which are left out. `trace` is
 * a file to write, or NULL. */
Replay *replay_witness(const Mission *mission, const Quest *quest, const Discoveries *discoveries,
                       const Witness *witness, GHashTable *told, const char *trace);
void replay_free(Replay *replay);
