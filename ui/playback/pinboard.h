/* Gathers a run's choices into the rules that make another run of the program choose alike. */
#pragma once

#include "sim/event/event.h"

#include <glib.h>

typedef struct Pinboard Pinboard;

#define PINBOARD_WANTS (EVENT_BIT(EVENT_CHOICE) | EVENT_BIT(EVENT_INQUIRY))

Pinboard *pinboard_new(void);
void pinboard_free(Pinboard *board);

void pinboard_observe(Pinboard *board, const Event *event);

/* A new vector. One rule pins all the choices of a rank and kind that have the same pick. */
char **pinboard_rules(const Pinboard *board);

/* The most that one round has failed. */
int64_t pinboard_most_polls(const Pinboard *board);
