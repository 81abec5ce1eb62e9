/* Everything that can be known about a run, as a sequence of flat records.
 *
 * Events hold no pointers and no addresses, so they can cross to another process and two runs can be
 * compared. Names, stacks, types and communicators are defined by one event and cited by id afterwards;
 * id 0 is always "none". Ranks are ranks of MPI_COMM_WORLD unless a field is called `member`. */
#pragma once

#include "sim/base/units.h"
#include "sim/event/one_sided.h"
#include "sim/event/trouble.h"

#include <stddef.h>

/* ---- Definitions ---- */

typedef struct {
    int32_t ranks;
} BeginEvent;

/* Data: a name. Module 0 is the program. */
typedef struct {
    uint32_t id;
    bool is_shared; /* a library of which the ranks have no copies of their own */
} NameEvent;

/* Data: the name of the host that the rank `id` is on. */
typedef struct {
    uint32_t id;
    int32_t edge_switch; /* the number of the one that it is plugged into; 0 if the platform does not say */
} HostEvent;

/* Data: CodeAddress[], innermost first. */
typedef struct {
    SiteId id;
} SiteEvent;

/* Data: Amount[parts], the type signature in terms of earlier types; then a description for reports.
 * A shape may follow (sim/type/shape.h). A basic type has `basic` set and no parts. */
typedef struct {
    TypeId id;
    int32_t basic; /* a BasicType, or -1 */
    uint32_t parts;
} TypeEvent;

/* Data: int32_t[], the members' ranks. An intercommunicator has one group's and then the other's. */
typedef struct {
    CommId id;
    CommId parent;
    SiteId site;
    CallId call;
    int32_t second_group; /* the member that it starts with; 0 in an intracommunicator */
} CommEvent;

/* Data: the names of the links from one rank's host to the other's. It comes once for each pair of hosts. */
typedef struct {
    int32_t from, to;
} RouteEvent;

/* ---- The run ---- */

typedef struct {
    CallId call;
    SiteId site;
    CommId comm;
    int32_t peer; /* destination, source or root */
    int32_t tag;
    Amount amount;
    uint64_t unlisted; /* idle calls (fruitless polls, clock readings) left out since the rank's last event */
} CallEvent;

typedef struct {
    int32_t error;
} ReturnEvent;

typedef enum { PROTOCOL_EAGER, PROTOCOL_RENDEZVOUS } Protocol;

/* Data: the start of the packed payload. */
typedef struct {
    TransferInfo send;
    Protocol protocol;
    uint64_t payload_hash; /* of all of it */
} SendEvent;

/* A late send has found other data in its buffer. Data: as for the send, which this corrects. */
typedef struct {
    TransferId message;
    uint64_t payload_hash;
} RereadEvent;

typedef struct {
    TransferInfo receive;
} ReceiveEvent;

/* An eager message is one packet. A rendezvous is a request that leaves with the send, a clear that
 * leaves with the match, and the data, which leaves when the clear arrives. */
typedef enum { PACKET_EAGER, PACKET_REQUEST, PACKET_CLEAR, PACKET_DATA } PacketKind;

typedef struct {
    TransferId message;
    PacketKind packet;
} ArrivalEvent;

typedef struct {
    TransferInfo send, receive;
    int32_t is_blind; /* the sender could not know that the receive had been posted */
} MatchEvent;

typedef struct {
    TransferId transfer;
} CancelEvent;

typedef enum {
    CHOICE_MATCH,      /* which sender a wildcard receive or probe takes; candidates are ranks */
    CHOICE_COMPLETION, /* which request Waitany and its kin return; candidates are indices */
    CHOICE_VISIBILITY, /* whether a test or probe sees what it could; 0 or 1 */
    CHOICE_BUFFERING,  /* whether a standard send is buffered; 0 or 1 */
    CHOICE_SYNCHRONY,  /* whether a rank waits in a collective until all have entered; 0 or 1 */
    CHOICE_POLLING,    /* how many tests and probes in a row fail; it has no list of candidates */
    CHOICE_LATENESS,   /* whether a nonblocking operation reads and writes memory as late as it can; 0 or 1 */
    CHOICE_HASTE,      /* whether a one-sided operation is over before its call returns; 0 or 1 */
    CHOICE_LOCK,       /* who gets the next lock on the rank's windows; candidates are ranks */
    CHOICE_ATOMIC,     /* whose atomic operation is the next to take effect there; likewise */
    CHOICE_KINDS
} ChoiceKind;

static inline bool choice_is_among_ranks(ChoiceKind kind)
{
    return kind == CHOICE_MATCH || kind == CHOICE_LOCK || kind == CHOICE_ATOMIC;
}

/* Whether it picks one of several ranks or requests, and so may wait for one that is not there yet. */
static inline bool choice_selects(ChoiceKind kind)
{
    return choice_is_among_ranks(kind) || kind == CHOICE_COMPLETION;
}

/* A round of polls is a rank's tests and probes up to the first that succeeds, or until it does something
 * else. A pick from 0 lets that many fail, and then one wait until it can succeed. */
enum { POLLS_AS_THEY_COME = -2, POLLS_ALL_FAIL = INT32_MIN };

/* The pick that lets the first `count` different ones fail, for as long as MPI allows. */
static inline int32_t polls_barring(int count)
{
    return POLLS_AS_THEY_COME - count;
}

/* Data: int32_t[], the candidates. */
typedef struct {
    ChoiceKind kind;
    uint32_t ordinal; /* from 1, among the rank's choices of this kind */
    SiteId site;
    int32_t pick;
    TransferId subject; /* the send or receive that it is about, if any */
    int32_t natural;
} ChoiceEvent;

/* Who sends to whom in a collective, and so whose type signatures must agree. */
typedef enum { FLOW_NONE, FLOW_FROM_ROOT, FLOW_TO_ROOT, FLOW_ALL_TO_ALL, FLOW_NEIGHBOURS } Flow;

/* What ranks must agree on about a reduction: a predefined operation's name, or a function of their own. */
typedef struct {
    char name[16];    /* empty for a user's function, and for no reduction */
    SiteId function;  /* a one-frame site */
    int32_t commutes; /* as the user declared */
} OpInfo;

/* A rank enters a collective. Data: Amount[sends], then Amount[receives]. Either list is empty where that
 * side is not significant, has one entry that holds for all peers, or has an entry for each member or
 * neighbour. FLOW_NEIGHBOURS adds int32_t[indegree] and int32_t[outdegree], the members that are its sources
 * and destinations (or NULL_RANK), and then the int32_t size and periodicity of each dimension of a grid. */
typedef struct {
    CommId comm;
    uint32_t ordinal; /* from 1, among the collectives on `comm` */
    int32_t member;   /* an intercommunicator's are counted through both groups */
    int32_t root;     /* a member, NO_RANK, or NULL_RANK for MPI_PROC_NULL */
    CallId call;
    SiteId site;
    OpInfo op;
    Flow flow;
    int32_t varies; /* a v or w form: amounts may differ from pair to pair */
    uint32_t sends, receives;
    int32_t in_place, may_overtake;
    int32_t only_meets; /* no data move, as in a constructor or MPI_Bcast_init: it is the standard barrier */
    uint32_t nonblocking_before; /* how many of the earlier collectives on `comm` were nonblocking */
    uint32_t indegree, outdegree, dimensions;
} CollectiveEvent;

/* A collective works on packed bytes: a member's contribution, its result, and room for the algorithm. */
typedef enum { AREA_INPUT, AREA_OUTPUT, AREA_SCRATCH, AREAS } Area;

typedef enum { STEP_SEND, STEP_RECEIVE, STEP_COPY, STEP_REDUCE } StepKind;

/* Bytes of an area, and the blocks of it that they touch. The scratch area has no blocks. */
typedef struct {
    int64_t offset, length;
    Area area;
    int32_t first_block, blocks;
} Stretch;

/* A send has no `to`, and a receive no `from`. */
typedef struct {
    StepKind kind;
    int32_t peer; /* or NO_RANK */
    Stretch from, to;
    int32_t tag, tag_is_shared; /* as the schedule gave it: within this call, or among all collectives */
} StepInfo;

/* A rank starts a phase of its schedule, whose sends and receives follow in the order of their steps.
 * Data: StepInfo[steps], then the phase's name, which is empty once the schedule is done. */
typedef struct {
    CommId comm;
    uint32_t ordinal;
    uint32_t phase;
    uint32_t steps;
    char algorithm[32];
} PhaseEvent;

/* What the player of a recording says of a rank. */
typedef enum {
    ASIDE_NONE,
    ASIDE_LOG_ENDS,  /* what the rank would have done next is unknown */
    ASIDE_GAP,       /* a call that it made cannot be played */
    ASIDE_NO_LINES,  /* a file with its code is not at hand */
    ASIDE_SURMISE,   /* the run leaves what was recorded, and the program might not have followed */
    ASIDE_CUT_SHORT, /* the run ends in a call that the recorded rank got through */
} Aside;

/* A scenario has interfered, or a recording's player has an aside. Data: how, and by which line. */
typedef struct {
    TransferId message; /* if it is about one */
    int32_t is_illegal; /* MPI promises that this never happens */
    Aside aside;
    CallId call; /* these two are an aside's, if it is about a call */
    SiteId site;
} SteerEvent;

/* Data: a line, with its newline if it had one. */
typedef struct {
    int32_t descriptor; /* 1 or 2 */
} OutputEvent;

/* ---- For a search alone ---- */

/* A transfer, or the rank's part in a collective; all zero for a request that involves no other rank. */
typedef struct {
    TransferId transfer;
    CommId comm;
    uint32_t collective;
} Operation;

typedef enum { INSIGHT_COMPLETED, INSIGHT_PROBED, INSIGHT_CLAIMED } InsightKind;

/* The program learns that its operation has completed, or that a send's message is there. */
typedef struct {
    InsightKind kind;
    Operation operation;
} InsightEvent;

typedef enum { INQUIRY_ALL, INQUIRY_ANY, INQUIRY_PROBE } InquiryKind;

typedef struct {
    Operation operation;
    int32_t index;
} Awaited;

/* A test, a probe or a wait for any request is over. A failure is told only on its first visit in the round.
 * Data: Awaited[], the active requests. */
typedef struct {
    InquiryKind kind;
    SiteId site;
    CommId comm; /* these three are a probe's */
    int32_t source;
    int64_t tag;
    uint32_t round;   /* the ordinal of its polling choice; 0 for a call that blocks */
    int32_t failures; /* before it in the round */
    int32_t place;    /* among the different things that the round has polled for, from 0 */
    uint32_t lap;     /* how many those are so far */
    bool is_first_visit, has_succeeded;
    bool has_chosen;      /* the latest EVENT_CHOICE says what it found */
    bool is_subsumed;     /* see Choice */
    bool is_partial;      /* there were too many requests or places to tell */
    bool has_ended_round; /* this is no inquiry: the rank has given up, after `failures` */
} InquiryEvent;

/* ---- The state at the end ---- */

typedef enum { ROLE_SEND, ROLE_RECEIVE, ROLE_PROBE } Role;

/* A message that nothing has received, or a receive or probe that has found none. */
typedef struct {
    TransferInfo transfer;
    Role role;
    Protocol protocol;
    int32_t awaited; /* its rank is stuck on it */
    int32_t synchronous;
} PendingEvent;

typedef enum { STUCK_WAITING, STUCK_POLLING, STUCK_FINALIZING } StuckKind;

typedef struct {
    StuckKind kind;
    CallId call;
    SiteId site;
    uint64_t polls;
} StuckEvent;

typedef enum {
    OUTCOME_COMPLETED,
    OUTCOME_DEADLOCK,
    OUTCOME_LIVELOCK,
    OUTCOME_OUT_OF_TIME,
    OUTCOME_STOPPED,     /* by a fatal error, MPI_Abort, a crash or a refusal */
    OUTCOME_INTERRUPTED, /* by the user */
    OUTCOME_KILLED,      /* the simulator vanished; its supervisor says so for it */
    OUTCOME_UNFINISHED,  /* a recording has no more to play */
    OUTCOMES
} Outcome;

/* The last event. Its rank is the one that was running. */
typedef struct {
    Outcome outcome;
    SiteId site;    /* where an interrupted rank was */
    int32_t signal; /* what killed the simulator */
} EndEvent;

/* ---- Questions: see steering.h. They are not part of the run, and reach no check or trace. ---- */

typedef enum {
    QUESTION_CHOICE,
    QUESTION_SEND,
    QUESTION_CALL,
    QUESTION_LINK,
    QUESTION_RELEASES,
    QUESTION_PLAN,
    QUESTION_SCOPES, /* its data is two CodeAddresses: see Lapsed */
    QUESTION_GDB,
    QUESTION_DEBUG_INFO
} QuestionKind;

/* Data: a choice's candidates, a message's payload, a link's name, a TrapSite for gdb, or a DebugInquiry. */
typedef struct {
    QuestionKind kind;
    TransferInfo subject; /* of a call, only `call` and `site` */
    ChoiceEvent choice;   /* with the natural candidate as its pick */
} QuestionEvent;

/* ---- The record ---- */

#define EVENT_KINDS_TABLE(X)                         \
    X(EVENT_BEGIN, BeginEvent, begin)                \
    X(EVENT_HOST, HostEvent, host)                   \
    X(EVENT_MODULE, NameEvent, module)               \
    X(EVENT_SITE, SiteEvent, site)                   \
    X(EVENT_TYPE, TypeEvent, type)                   \
    X(EVENT_COMM, CommEvent, comm)                   \
    X(EVENT_COMM_NAME, NameEvent, comm_name)         \
    X(EVENT_ROUTE, RouteEvent, route)                \
    X(EVENT_CALL, CallEvent, call)                   \
    X(EVENT_RETURN, ReturnEvent, returned)           \
    X(EVENT_SEND, SendEvent, send)                   \
    X(EVENT_REREAD, RereadEvent, reread)             \
    X(EVENT_RECEIVE, ReceiveEvent, receive)          \
    X(EVENT_ARRIVAL, ArrivalEvent, arrival)          \
    X(EVENT_MATCH, MatchEvent, match)                \
    X(EVENT_CANCEL, CancelEvent, cancel)             \
    X(EVENT_CHOICE, ChoiceEvent, choice)             \
    X(EVENT_COLLECTIVE, CollectiveEvent, collective) \
    X(EVENT_PHASE, PhaseEvent, phase)                \
    X(EVENT_WINDOW, WindowEvent, window)             \
    X(EVENT_EPOCH, EpochEvent, epoch)                \
    X(EVENT_ACCESS, AccessEvent, access)             \
    X(EVENT_EFFECT, EffectEvent, effect)             \
    X(EVENT_CONTENTS, ContentsEvent, contents)       \
    X(EVENT_OBSTACLE, ObstacleEvent, obstacle)       \
    X(EVENT_STEER, SteerEvent, steer)                \
    X(EVENT_OUTPUT, OutputEvent, output)             \
    X(EVENT_MISUSE, MisuseEvent, misuse)             \
    X(EVENT_ERROR, ErrorEvent, error)                \
    X(EVENT_LEAK, LeakEvent, leak)                   \
    X(EVENT_UNFREED, UnfreedEvent, unfreed)          \
    X(EVENT_EXIT, ExitEvent, exit)                   \
    X(EVENT_ABORT, AbortEvent, abort)                \
    X(EVENT_CRASH, CrashEvent, crash)                \
    X(EVENT_REFUSAL, RefusalEvent, refusal)          \
    X(EVENT_PENDING, PendingEvent, pending)          \
    X(EVENT_STUCK, StuckEvent, stuck)                \
    X(EVENT_INSIGHT, InsightEvent, insight)          \
    X(EVENT_INQUIRY, InquiryEvent, inquiry)          \
    X(EVENT_QUESTION, QuestionEvent, question)       \
    X(EVENT_END, EndEvent, end)

#define X(kind, Body, name) kind,
typedef enum { EVENT_KINDS_TABLE(X) EVENT_KINDS } EventKind;
#undef X

typedef struct {
    EventKind kind;
    int32_t rank; /* NO_RANK only in definitions and at the end */
    SimTime time;
    const void *data; /* what the kind's comment says; valid while the event is being observed */
    size_t data_size;
    union {
#define X(kind, Body, name) Body name;
        EVENT_KINDS_TABLE(X)
#undef X
    };
} Event;

typedef uint64_t EventMask;
#define EVENT_BIT(kind) ((EventMask)1 << (kind))
#define SEARCH_EVENTS (EVENT_BIT(EVENT_INSIGHT) | EVENT_BIT(EVENT_INQUIRY))
#define ALL_EVENTS ((EVENT_BIT(EVENT_KINDS) - 1) & ~SEARCH_EVENTS) /* as a trace has them */

/* Where events go. Observing never changes a run, so a producer may skip the kinds that are not wanted. */
typedef struct {
    EventMask wanted;
    void (*observe)(void *state, const Event *event);
    void *state;
} Observer;

static inline bool observer_wants(const Observer *observer, EventKind kind)
{
    return observer->wanted & EVENT_BIT(kind);
}

static inline void observer_notify(const Observer *observer, const Event *event)
{
    if (observer_wants(observer, event->kind))
        observer->observe(observer->state, event);
}

/* A new string: the event's data from `offset` on, which may be nothing. */
char *event_text(const Event *event, size_t offset);

/* The words that reports and traces use for these. */
const char *choice_kind_name(ChoiceKind kind);
const char *outcome_name(Outcome outcome);
