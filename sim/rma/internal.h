/* What the files of the protocols share. */
#pragma once

#include "sim/rma/window.h"

typedef enum { TO_TARGET, TO_ORIGIN } Direction;

/* Calls `depart` at once, unless a scenario delays `subject`. */
void lane_delay(const Lane *lane, const TransferInfo *subject, Timer *timer, void (*depart)(Timer *));

/* `arrive` may run before this returns: see party_spins(). */
void lane_transmit(const Lane *lane, Direction direction, Packet *packet, int64_t bytes,
                   void (*arrive)(Packet *));

/* The same for a packet without data, which needs no storage of the caller's. */
void lane_signal(Lane *lane, Direction direction, void (*arrive)(Lane *));

/* Something that the origin may be waiting for has happened. */
void lane_wake_origin(const Lane *lane);

/* The lane's part in an epoch that needs consent: it begins; the target consents; the origin hears so; it
 * ends. */
void lane_engage(Lane *lane, const Epoch *epoch);
void lane_announce_admission(const Lane *lane);
void lane_admit(Lane *lane);
void lane_disengage(Lane *lane);

/* access.c: sends the operations that waited for consent. */
void lane_unpark(Lane *lane);

/* lock.c and access.c: what their turnstiles do. */
extern const TurnstileClass LOCK_TURNS, ATOMIC_TURNS;
