/* What a chronicle keeps. Operations and inquiries are cited by their index, from 1. */
#pragma once

#include "sim/search/chronicle.h"

#define NEVER UINT32_MAX

/* What a rank knew at a moment: the index of a vector clock, whose own entry is `time` instead. */
typedef struct {
    uint32_t clock, time;
} Stamp;

typedef enum { OP_SEND, OP_RECEIVE, OP_COLLECTIVE, OP_TURN } OpKind;

/* Whom a member of a collective cannot leave without. */
typedef enum { NEEDS_NOBODY, NEEDS_ROOT, NEEDS_ALL } Needs;

typedef struct {
    OpKind kind;
    int32_t rank, peer;
    CommId comm;
    int64_t tag, bytes;
    SiteId site;
    bool is_rendezvous;
    bool is_loose; /* of a turn: MPI lets it come at other times than the simulator would */
    Needs needs;
    uint32_t partner; /* the other end; or a collective's gathering */
    uint32_t ordinal; /* of its choice of buffering or synchrony, or 0 */
    uint32_t epoch;   /* how many collectives its rank had entered */
    uint32_t next_in_lane;

    Stamp posted;
    uint32_t learnt; /* its rank's time when it heard of the completion, or NEVER */
    uint32_t taken;  /* of a send: the receiver's time when it posted the receive or claimed the message, or
                        NEVER */
} Op;

/* One collective call of all members. */
typedef struct {
    int size, entered;
    uint32_t root;  /* its operation, or 0 */
    uint32_t clock; /* of all that have entered, joined; 0 before the first */
} CollectiveCall;

/* A test, a probe or a wait for any; of a polling loop, each first visit and the success. */
typedef struct {
    InquiryEvent event;
    int32_t rank;
    uint32_t first_option, options;
    uint32_t earlier; /* the one before it in its round, or 0 */
    uint32_t time;
} PastInquiry;

typedef struct {
    int32_t index;
    uint32_t op; /* 0 for a request that needs nobody */
} RequestOption;

/* A lock or an atomic operation, as it is asked for or as it comes to pass at a target. */
typedef struct {
    ChoiceKind kind;
    int32_t origin, target;
    WindowId window;
    uint32_t attachment;
    int64_t low, high;
    uint64_t style;       /* those of one style may come in any order, unless it is 0 */
    bool is_guarded;      /* by an exclusive lock, whose turn decides */
    uint32_t op;          /* from the request until its origin knows that it is over */
    uint32_t dealings;    /* its origin's, as it asked */
    uint32_t place, next; /* turns.c's */
} Turn;

typedef enum { ACT_POST, ACT_LEARN, ACT_SEE, ACT_CLAIM, ACT_INQUIRE } TimedActKind;

/* A step of one rank, which moves that rank's time on by one. */
typedef struct {
    TimedActKind kind;
    int32_t rank;
    uint32_t subject; /* an operation, or for ACT_INQUIRE an inquiry */
} TimedAct;

/* Beside each Decision. */
typedef struct {
    SiteId site;
    uint32_t receive, inquiry, turn; /* one of them, for a choice that orders events */
} Grounds;

typedef struct {
    uint32_t epoch;
    uint32_t open_round; /* its latest inquiry, while a round of polls goes on */
    uint32_t ordinal;    /* of the choice that its next operation comes with */
    uint32_t dealings;   /* how many transfers, collectives and locks it has started */
    int locks;           /* that it has open */
} RankLog;

struct Chronicle {
    ChronicleSetup setup;
    Summary summary;
    int ranks;
    int64_t loose_collectives; /* under way, of those that need not wait for all members */
    RankLog *logs;
    GArray *ops, *gatherings, *inquiries, *options, *acts;
    GArray *decisions, *grounds;
    GHashTable *ops_by_key, *gatherings_by_key, *site_keys, *exempt;
    GHashTable *sizes, *collectives;
    GArray *turns;
    GHashTable *requests, *open_atomics;
    WindowId active_window;  /* the latest with a fence, a post or a start */
    bool has_active_windows; /* several */
    GArray *clocks;          /* of uint32_t[ranks]; the first is all zeros */
};

static inline Op *op_at(const Chronicle *chronicle, uint32_t index)
{
    return &g_array_index(chronicle->ops, Op, index);
}

static inline PastInquiry *inquiry_at(const Chronicle *chronicle, uint32_t index)
{
    return &g_array_index(chronicle->inquiries, PastInquiry, index);
}

static inline CollectiveCall *gathering_of(const Chronicle *chronicle, const Op *op)
{
    return &g_array_index(chronicle->gatherings, CollectiveCall, op->partner);
}

static inline const RequestOption *options_of(const Chronicle *chronicle, const PastInquiry *inquiry)
{
    return &g_array_index(chronicle->options, RequestOption, inquiry->first_option);
}

static inline bool envelope_fits(const Op *send, CommId comm, int32_t source, int64_t tag)
{
    return send->comm == comm && (source == ANY_RANK || source == send->rank) &&
           (tag == ANY_TAG || tag == send->tag);
}

SiteKey chronicle_site_key(const Chronicle *chronicle, SiteId site);

/* Returns the operation's index. */
uint32_t chronicle_post(Chronicle *chronicle, uint64_t key, Op op);

/* Whether the search may, and not only a scenario or the user's focus. */
bool chronicle_may_vary(const Chronicle *chronicle, const Decision *decision, const Grounds *grounds);

void turns_observe(Chronicle *chronicle, const Event *event);

/* causality.c: stamps all operations and inquiries. False if that would take too much memory. */
bool causality_trace(Chronicle *chronicle);

/* Whether an operation was posted only after a rank had reached a time. */
bool causality_follows(const Chronicle *chronicle, const Op *op, int rank, uint32_t time);

/* Whether an operation could have completed while its rank stayed at a time. */
bool causality_allows(const Chronicle *chronicle, const Op *op, uint32_t time);

/* rivals.c, turns.c and stalls.c add to the account. */
void turns_find_rivals(Chronicle *chronicle, GArray *rivals);
void rivals_find(Chronicle *chronicle, Account *account);
void stalls_find(const Chronicle *chronicle, Account *account);
