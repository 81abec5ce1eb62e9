/* Tells in the user's terms how a schedule departs from the default run, from the events of its replay. */
#pragma once

#include "sim/search/search.h"

typedef struct Reasons Reasons;

#define REASONS_WANT                                                                                      \
    (EVENT_BIT(EVENT_CHOICE) | EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_EPOCH) | EVENT_BIT(EVENT_ACCESS) | \
     EVENT_BIT(EVENT_EFFECT))

/* `setup` is the plan's, or NULL. The arguments must outlive it. */
Reasons *reasons_new(const Essence *essence, const Setup *setup, const Catalog *catalog);
void reasons_free(Reasons *reasons);

void reasons_observe(Reasons *reasons, const Event *event);

/* Adds a line "when", and a site for each of the first few choices. */
void reasons_add_to(const Reasons *reasons, Finding *finding);
