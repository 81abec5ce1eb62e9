/* Holds collective algorithms to the standard: wrong-result for those in use, portability for other
 * libraries'.
 *
 * Only calls on which the members agree get here, so a mismatch is never blamed on an algorithm. Each
 * distinct call is verified once. One that can go wrong becomes a suspect, and at the end it is reported if
 * it did: that may depend on what was buffered and on what overtook. */
#pragma once

#include "sim/check/roster.h"

typedef struct {
    Gathering gathering; /* its first instance */
    int64_t instances;
    bool has_stalled, was_overtaken;
    Finding *finding;
} Suspect;

typedef struct Audit {
    GHashTable *known;       /* a call's digest to its Suspect, or to NULL */
    GHashTable *by_instance; /* collective_key() to Suspect */
    GPtrArray *suspects;
    struct Mixups *mixups;
    struct Survey *survey;
} Audit;

static inline const Entry *first_entry(const Gathering *gathering)
{
    return gathering->entries->pdata[0];
}

/* The lowest rank's, so that it does not depend on who came first. */
const Stack *audit_site(const Checker *checker, const Gathering *gathering);

/* NULL for a call that cannot go wrong. */
Suspect *audit_suspect(const Audit *audit, CommId comm, uint32_t ordinal);

/* ---- wrong_result.c ---- */

void wrong_result_judge(Checker *checker, Suspect *suspect);

/* A new string: "Open MPI 4.1", "the algorithm" or "the schedule". */
char *wrong_result_culprit(const Tuning *tuning, CollectiveKind kind);

/* ---- mixups.c: what the matches show, where the verifier's view of one whole call does not reach ---- */

struct Mixups *mixups_new(void);
void mixups_free(struct Mixups *mixups);
void mixups_note_agreement(struct Mixups *mixups, const Gathering *gathering);
void mixups_note_match(Checker *checker, const MatchEvent *match);
bool mixups_saw_overtaking(const struct Mixups *mixups, gint64 collective);

/* After the suspects have been judged. */
void mixups_report(Checker *checker);
bool mixups_reported_on(const struct Mixups *mixups, CommId comm);

/* ---- portability.c ---- */

struct Survey *survey_new(void);
void survey_free(struct Survey *survey);

/* A quick look, which lets nearly all calls pass. */
bool portability_may_matter(const Checker *checker, const Gathering *gathering);
void portability_check(Checker *checker, const Gathering *gathering, Cast cast);
