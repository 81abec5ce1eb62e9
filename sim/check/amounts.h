/* Whether each member of a collective expects just what the others send it. */
#pragma once

#include "sim/check/gathering.h"

/* Two entries that disagree, and a headline that says how. */
typedef struct {
    const Entry *left, *right;
    char *headline;
    char *left_text, *right_text; /* if only these two are at odds */
} Quarrel;

static inline const Entry *entry_at(const Gathering *gathering, unsigned index)
{
    return gathering->entries->pdata[index];
}

/* NULL where that side is not significant. */
static inline const Amount *sent_to(const Entry *entry, int block)
{
    return entry->call.sends ? &entry->amounts[entry->call.sends > 1 ? block : 0] : NULL;
}

static inline const Amount *expected_from(const Entry *entry, int block)
{
    return entry->call.receives ? &entry->amounts[entry->call.sends + (entry->call.receives > 1 ? block : 0)]
                                : NULL;
}

static inline bool is_among(int member, MemberRun run)
{
    return member >= run.first && member < run.first + run.size;
}

/* For entries that agree on the call and its root. Fills in the first quarrel, if there is one. */
bool quarrel_over_amounts(const Checker *checker, const Gathering *gathering, Quarrel *quarrel);
