/* Whoever carries out a search's runs. The search asks for them ahead, but takes them in an order of its own,
 * so its course does not depend on how many go on at once. */
#pragma once

#include "sim/search/account.h"

typedef struct {
    int64_t microseconds; /* of real time; 0 for any */
    int64_t polls;        /* that make a livelock; 0 for as many as the user allows */
} Limits;

typedef struct {
    /* Returns a ticket. An urgent run goes before all that wait. */
    int64_t (*order)(void *state, const Plan *plan, Limits limits, bool is_urgent);
    /* NULL if the user interrupts, or if the run has not ended by the deadline, a monotonic time. */
    Account *(*collect)(void *state, int64_t ticket, int64_t deadline);
    void *state;
} Crew;

static inline Account *crew_run(const Crew *crew, const Plan *plan, Limits limits, int64_t deadline)
{
    return crew->collect(crew->state, crew->order(crew->state, plan, limits, true), deadline);
}
