/* Judges the runs of a search, and turns each new fault into a witness. */
#pragma once

#include "sim/search/search.h"

typedef struct {
    const Quest *quest;
    Discoveries *discoveries;
    Limits limits;
    GHashTable *known; /* signatures */
    bool has_learnt_clock, has_failure;
    int64_t shrinking_left; /* microseconds */
} Inquest;

/* The discoveries must have the default run, whose own findings become the first witnesses. */
void inquest_open(Inquest *inquest, const Quest *quest, Discoveries *discoveries);
void inquest_close(Inquest *inquest);

bool inquest_knows_failure(const Inquest *inquest, const Account *account);

/* `guess` is as for shrink(). */
void inquest_judge(Inquest *inquest, const Plan *plan, const Account *account, const Plan *guess);
