/* Operations. Each is a packet to the target, where it takes effect as it arrives, and an answer.
 *
 * The atomic ones of a lane take effect in the order in which they left; those of different origins, as the
 * chooser says. A late one leaves only when a synchronisation, or the ordering of atomics, needs it to. */
#pragma once

#include "sim/rma/window.h"

typedef struct Access Access;

typedef struct {
    /* A late one is about to leave, while its origin runs. */
    void (*leave_late)(Access *access);
    /* For one that fetches: a hash of what it would find now; 0 if it would change that, or if it is large.
     */
    uint64_t (*peek)(const Access *access);
    /* Reads and writes the target's memory. Returns the start of what that holds then, for the event. */
    GBytes *(*apply)(Access *access);
    /* Comes after that event. */
    void (*observe)(Access *access);
} AccessClass;

/* The caller fills in the public part, but for the id and `may_pass`, and zeroes the rest. It stays in place
 * until it has been concluded with EFFECT_REMOTE. */
struct Access {
    const AccessClass *class;
    AccessEvent event;
    Batch *batch; /* which one that fetches keeps open until its answer has come */
    bool is_late;

    /* private */
    Lane *lane;
    EffectStep known; /* what the program has learnt: EFFECT_TAKEN stands for nothing */
    bool has_arrived;
    Packet packet;
    Entrant entrant;
    GList way_link, known_link;
};

static inline bool access_fetches(AccessKind kind)
{
    return kind == ACCESS_GET || kind >= ACCESS_FETCH;
}

static inline bool access_is_atomic(AccessKind kind)
{
    return kind >= ACCESS_ACCUMULATE;
}

void access_issue(Lane *lane, Access *access);

/* To complete a lane's operations with EFFECT_LOCAL or EFFECT_REMOTE: urge it, wait until it is through, and
 * conclude each that it then offers. */
void lane_urge(Lane *lane, EffectStep step);
bool lane_is_through(const Lane *lane, EffectStep step);
Access *lane_next_to_conclude(const Lane *lane, EffectStep step);

/* The program learns that it is complete; one that fetches is so at both ends at once. Returns whether
 * nothing is left to learn. It does no harm to say so again. */
bool access_conclude(Access *access, EffectStep step);
