/* Follows one run of a search, and works out from its happens-before relation what else could have happened.
 *
 * That relation leaves out what is only implied, such as the order of two matches on one rank. So it may name
 * a rival that cannot in fact come, which costs a blocked run; it never leaves out one that can. */
#pragma once

#include "sim/search/account.h"

typedef struct Chronicle Chronicle;

#define CHRONICLE_WANTS                                                                                      \
    (EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_RECEIVE) | EVENT_BIT(EVENT_CHOICE) | EVENT_BIT(EVENT_INSIGHT) | \
     EVENT_BIT(EVENT_INQUIRY) | EVENT_BIT(EVENT_EPOCH) | EVENT_BIT(EVENT_ACCESS) | EVENT_BIT(EVENT_EFFECT))

typedef struct {
    const Plan *plan;
    const Catalog *catalog;
    bool fixes_buffering;
    /* Whether the user lets choices at this site vary; NULL for all. */
    bool (*is_in_focus)(const void *state, const Stack *stack);
    const void *state;
} ChronicleSetup;

Chronicle *chronicle_new(ChronicleSetup setup);
void chronicle_free(Chronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicle, chronicle_free)

/* An EVENT_QUESTION stands for a choice that a scenario has decided, so that the search may not. */
void chronicle_observe(Chronicle *chronicle, const Event *event);

/* After the EVENT_END. Fills in all but the symptoms, the products and the session's verdict. */
void chronicle_conclude(Chronicle *chronicle, Account *account);
