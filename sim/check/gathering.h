/* One collective, as the members of a communicator have entered it so far. */
#pragma once

#include "sim/check/internal.h"

typedef struct {
    CollectiveEvent call;
    int rank;
    Amount amounts[]; /* as in the event */
} Entry;

typedef struct {
    gint64 key;
    CommId comm;
    const CommEntry *members;
    GPtrArray *entries; /* in the order of entering */
    Moment latest;
    RankSet absent; /* once the run has ended */
    GList link;
} Gathering;

typedef enum {
    AGREED,
    DISAGREED,
    DERAILED, /* on the call itself, so that the members' later collectives no longer pair up */
} Agreement;

/* Reports the first thing that the entries disagree on. */
Agreement check_agreement(Checker *checker, const Gathering *gathering);

/* Adds a line for each distinct way of calling. */
void add_entries(const Checker *checker, Finding *finding, const Gathering *gathering);
