/* Where the requests of several origins meet at one target, and the chooser says whose goes next. */
#pragma once

#include "sim/engine/chooser.h"

#include <glib.h>

/* Embedded in a request. The caller fills in `info`, whose rank is the origin. */
typedef struct {
    const TransferInfo *info;

    /* private */
    uint64_t arrival;
    GList link;
} Entrant;

typedef struct {
    ChoiceKind choice;
    bool (*may_pass)(const Entrant *entrant); /* NULL if any may */
    void (*pass)(Entrant *entrant);
} TurnstileClass;

typedef struct {
    const TurnstileClass *class;
    Chooser *chooser;
    int rank;

    /* private */
    GQueue waiting; /* by origin, and then by arrival */
    uint64_t arrivals;
    bool is_turning;
} Turnstile;

/* Both let through all who may pass now, unless the policy waits for somebody else. */
void turnstile_enter(Turnstile *turnstile, Entrant *entrant);
void turnstile_turn(Turnstile *turnstile);
