/* Windows as the protocols of one-sided communication see them: members, their epochs, and the lanes between
 * them. Like the engine, this knows no user pointer and never blocks.
 *
 * A target takes no part. All that it would do happens as packets arrive, whichever rank runs. */
#pragma once

#include "sim/engine/hearsay.h"
#include "sim/rma/turnstile.h"

typedef struct WindowLane Lane;
typedef struct Member Member;

/* Its `call` is none while it is closed. */
typedef struct {
    EpochKind kind;
    CallId call;
    SiteId site;
    int assertions;
    bool is_unchecked; /* MPI_MODE_NOCHECK: the program vouches that nothing stands in its way */
} Epoch;

/* A rank, in all its windows. */
typedef struct {
    Engine *engine;
    int rank;
    Turnstile locks, atomics;
    const Lane *awaited_lane;       /* while it is suspended */
    const Member *awaited_exposure; /* from when it first waits or tests for that to end */
    int64_t bytes_under_way;        /* of operations that have left, and have no answer yet */
    bool is_throttled;              /* it waits for those to be fewer */
    uint64_t idle_calls;            /* since it last changed or learnt anything */
    uint64_t locked_at;             /* that count when it last took a lock; 0 once it has given one back */
    uint64_t *findings;             /* access.c's */
    GQueue members;
} Party;

/* The bytes that some operations touch, and how. */
typedef struct {
    int64_t low, high;
    bool reads, writes;
} Reach;

/* From one member to another, or to itself. */
struct WindowLane {
    Member *origin, *target;
    const Epoch *epoch; /* in which the origin uses it, if that needs the target's consent */
    bool has_asked, is_admitted;

    /* lock.c */
    Epoch lock; /* of MPI_Win_lock */
    TransferInfo lock_request;
    Timer lock_timer;
    Entrant lock_entrant;
    GList holder_link, engaged_link;

    News admission; /* tidings.c's: what the origin learns from the target's consent */

    /* posts.c */
    bool is_posted, has_heard_post;

    /* access.c; the queues are of Access */
    GQueue late, parked;   /* yet to leave: by choice, and for want of consent */
    GQueue atomics;        /* that have left and not taken effect, in order */
    GQueue lent, buffered; /* of which the program knows no completion, and only the local one */
    Reach late_atomics;
    unsigned late_fetches, unanswered, unanswered_fetches, open_atomics;
    GList busy_link;
};

/* The orders that atomic operations of one origin keep: the info key accumulate_ordering. */
enum { ORDER_RAR = 1, ORDER_RAW = 2, ORDER_WAR = 4, ORDER_WAW = 8, ORDER_ALL = 15 };

struct Member {
    Party *party;
    WindowId window;
    unsigned ordering;
    Epoch fence, access, exposure, lock_all;
    GHashTable *lanes; /* from it, by target */
    GQueue engaged;    /* those of them that have an `epoch` */
    GQueue busy;       /* those with operations that the program does not know to be complete */
    GQueue holders;    /* lanes to it, whose origins hold its lock */
    GPtrArray *guests; /* lanes to it, of its exposure epoch */
    unsigned guests_left;
    News unlocks, exclusive_unlocks, completions; /* tidings.c's */
    GList link;
};

void party_init(Party *party, Engine *engine, int rank);

/* A loop that spins on a window must neither hold time still nor count as progress. So after many calls that
 * have changed and found nothing, the rank's packets take no time, and each such call is a poll instead. */
bool party_spins(const Party *party);

/* Emits what the rank is kept waiting by, if that is another's epoch. */
void party_describe_obstacle(const Party *party);

void member_init(Member *member, Party *party, WindowId window);
void member_clear(Member *member);

/* The first makes it if need be; the second may return NULL. */
Lane *member_lane(Member *origin, Member *target);
Lane *member_find_lane(const Member *origin, const Member *target);

static inline bool epoch_is_open(const Epoch *epoch)
{
    return epoch->call != CALL_NONE;
}

/* Both emit its event. `target` is a rank or NO_RANK, and `group` is NULL or an array of ranks. */
void epoch_open(Member *member, Epoch *epoch, Epoch opened, int target, const GArray *group);
void epoch_close(Member *member, Epoch *epoch, int target, CallId call, SiteId site);
