/* One collective, as the members of a communicator have entered it so far. */
#pragma once

#include "sim/check/internal.h"
#include "sim/coll/entry.h"

typedef struct {
    CollectiveEvent call;
    int rank;
    MemberRun own, peers, addressees; /* see entry.h */
    size_t data_size;
    Amount amounts[]; /* the event's data, which starts with these */
} Entry;

/* Whether it comes from MPI_Start. */
static inline bool is_start(const CollectiveEvent *call)
{
    return call_traits(call->call)->form == FORM_PERSISTENT && !call->only_meets;
}

typedef struct {
    gint64 key;
    CommId comm;
    const CommEntry *members;
    GPtrArray *entries; /* in the order of entering */
    Moment latest;
    RankSet absent; /* once the run has ended */
    GList link;
} Gathering;

/* Gathering.key, for tables that compare it with g_int64_equal(). */
gint64 collective_key(CommId comm, uint32_t ordinal);
guint collective_key_hash(const void *key);

typedef enum {
    AGREED,
    DISAGREED,
    DERAILED, /* on the call itself, so that the members' later collectives no longer pair up */
} Agreement;

/* Reports the first thing that the entries disagree on. */
Agreement check_agreement(Checker *checker, const Gathering *gathering);

/* Puts the entries into rank order, so that a report does not depend on who came first. */
void entries_sort(const Gathering *gathering);

/* Adds a line for each distinct way of calling. */
void add_entries(const Checker *checker, Finding *finding, const Gathering *gathering);

/* For a call on which those who entered agree, as on all before it. See audit.h. */
void audit_call(Checker *checker, const Gathering *gathering);
