/* Everything that MPI leaves open is decided here, by one policy.
 *
 * A choice is known by its rank, its kind and its ordinal among that rank's choices of the kind. That
 * identity holds however the other ranks are reordered, so a schedule can be saved, shrunk and replayed. */
#pragma once

#include "sim/event/steering.h"

typedef struct {
    ChoiceKind kind;
    int rank;
    uint32_t ordinal;
    SiteId site;
    const TransferInfo *subject; /* the send, receive or probe that it is about, or NULL */
    const int32_t *candidates;   /* ascending */
    int count;
    int32_t natural; /* the candidate that the modelled network and the eager limit give */
    int32_t latest;  /* of a match or a completion: the one that came last */
    /* Of polling: MPI_Waitsome asks about a request below the one that it has chosen. Choosing that one
     * instead would give the same set. */
    bool is_subsumed;
    struct Message *const *messages; /* of a match: each candidate's */
} Choice;

/* MPI promises that a repeated test succeeds in the end, whatever a policy would like. */
enum { MOST_DENIALS = 1000 };

/* Scenarios, search and replay are policies. Any function may be NULL, and then nature takes its course.
 */
typedef struct {
    int32_t (*choose)(void *state, const Choice *choice);
    void (*treat)(void *state, const TransferInfo *send, const void *payload, Treatment *treatment);
    void *state;
    /* Nothing else can move. Returns a rank whose deferred choices are to come again, or NO_RANK. */
    int (*relent)(void *state);
} Policy;

typedef struct Chooser Chooser;

/* The observer and the clock must outlive it. */
Chooser *chooser_new(int ranks, Policy policy, const Observer *observer, const SimTime *clock);
void chooser_free(Chooser *chooser);

/* Takes the next ordinal for a choice that will be made later: a wildcard receive has its place in the
 * program when it is posted, whenever it matches. */
uint32_t chooser_reserve(Chooser *chooser, int rank, ChoiceKind kind);

/* The last ordinal that has been taken. */
uint32_t chooser_count(const Chooser *chooser, int rank, ChoiceKind kind);

/* Returns a candidate or CHOICE_DEFERRED. An ordinal of 0 stands for the next one, which a deferred choice
 * does not use up. */
int32_t chooser_choose(Chooser *chooser, Choice choice);

/* A choice between 0 and 1. */
bool chooser_decide(Chooser *chooser, ChoiceKind kind, int rank, SiteId site, const TransferInfo *subject,
                    bool natural);
