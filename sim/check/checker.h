/* Finds faults in a run's events. It only observes, and so works alike on any source of them. */
#pragma once

#include "sim/check/finding.h"
#include "sim/event/invocation.h"
#include "sim/library/tuning.h"

typedef struct Checker Checker;

/* The rest only a trace needs. */
#define CHECKER_WANTS                                                                                       \
    (ALL_EVENTS &                                                                                           \
     ~(EVENT_BIT(EVENT_RETURN) | EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_RECEIVE) |                         \
       EVENT_BIT(EVENT_ARRIVAL) | EVENT_BIT(EVENT_CANCEL) | EVENT_BIT(EVENT_CHOICE) |                       \
       EVENT_BIT(EVENT_PHASE) | EVENT_BIT(EVENT_ROUTE) | EVENT_BIT(EVENT_EPOCH) | EVENT_BIT(EVENT_ACCESS) | \
       EVENT_BIT(EVENT_EFFECT) | EVENT_BIT(EVENT_CONTENTS) | EVENT_BIT(EVENT_REREAD)))

/* The catalog must outlive it and its findings, and see each event first. */
Checker *checker_new(const Catalog *catalog, Settings settings);
void checker_free(Checker *checker);

/* Says which collective algorithms the run uses, if not the standard ones; `tuning` must outlive the checker.
 * `rerun` is what follows "mpistep run --library NAME" in a command that repeats the run, or NULL. */
void checker_tune(Checker *checker, const Tuning *tuning, const char *rerun);

/* `position` is the event's number in the trace, or 0 without one. */
void checker_observe(Checker *checker, const Event *event, int64_t position);

/* Of Finding, in the order of their causes; whole once the EVENT_END has been observed. */
GPtrArray *checker_findings(const Checker *checker);

/* For an interrupted run: adds a line for each group of ranks, saying where they were. */
void checker_describe_ranks(const Checker *checker, Finding *description);
