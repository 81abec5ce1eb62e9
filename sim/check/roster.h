/* The problems of a collective's members, rebuilt from their entries. */
#pragma once

#include "sim/check/gathering.h"
#include "sim/library/rehearsal.h"

/* Zero it first. */
typedef struct {
    Cast cast;
    RankSet absent; /* members */
    GPtrArray *recalled, *grids;
} Roster;

/* A member that has not entered is taken to call as the others did. Fails where that leaves its arguments
 * open, as in a v form, and for a call that has no choice of algorithms. */
bool roster_fill(Roster *roster, const Checker *checker, const Gathering *gathering);

void roster_clear(Roster *roster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roster, roster_clear)
