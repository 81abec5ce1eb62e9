/* Happens-before, for a few facts at a time. A rumour starts at one rank and spreads with communication, so a
 * rank can rely on the fact only once the rumour has reached it. Where that is unclear it counts as known: a
 * check that rests on this may miss a fault, but invents none. While there is no rumour, all this is free. */
#pragma once

#include "sim/event/event.h"

typedef struct Rumour Rumour;

/* Only so many spread at a time. For a further one, the oldest becomes known to all. */
Rumour *rumour_new(void);
void rumour_free(Rumour *rumour);

void rumour_tell(Rumour *rumour, int rank);
void rumour_await_receipt(Rumour *rumour, TransferId send); /* whoever receives it is told */
bool rumour_is_known(const Rumour *rumour, int rank);

/* ---- How they spread ---- */

void rumours_note_send(TransferId send);
void rumours_note_probe(const TransferInfo *send);
void rumours_note_receipt(const TransferInfo *send);
void rumours_note_acknowledgement(const TransferInfo *send); /* a synchronous send has completed */
void rumours_enter_collective(const TransferInfo *collective);
void rumours_leave_collective(const TransferInfo *collective);
