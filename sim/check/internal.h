/* What the checks share. */
#pragma once

#include "sim/check/checker.h"
#include "sim/check/history.h"

typedef struct {
    GQuark host;
    CallEvent last_call;
    bool is_stuck, has_exited;
    StuckEvent stuck;
    ExitEvent exit;
    Finding *exit_finding;
    bool has_fault; /* a finding, or one to come, explains the next error that a call returns */
    Finding *fault;
    GArray *pending;        /* of PendingEvent: its own */
    ObstacleEvent obstacle; /* with no window if it has none */
} RankRecord;

/* A place among the events. */
typedef struct {
    int64_t sequence, position;
} Moment;

struct Checker {
    const Catalog *catalog;
    Settings settings;
    const Tuning *tuning;
    char *rerun;
    int rank_count;
    RankRecord *ranks;
    History *history;
    struct Collectives *collectives;
    struct Audit *audit;
    struct Recall *recall;
    struct Misuses *misuses;

    Moment now;
    EndEvent end;
    int last_running;
    bool has_gap; /* a recording's call has been left out, and with it any order that it imposed */

    GPtrArray *findings;
    GArray *sequences;  /* of the moment of each finding */
    GHashTable *faults; /* Fault to Finding */
};

/* ---- ledger.c ---- */

/* What makes two occurrences one fault. */
typedef struct {
    FindingKind kind;
    const Stack *site, *other_site;
    int64_t detail;
} Fault;

void ledger_init(Checker *checker);
void ledger_clear(Checker *checker);

Finding *ledger_find(const Checker *checker, Fault fault);

/* Frees the finding of a fault that has turned out to follow from another, if there is one. */
void ledger_withdraw(Checker *checker, Fault fault);

/* Counts another occurrence and returns the finding, if the fault is known. */
Finding *ledger_repeat(Checker *checker, Fault fault, int rank);
Finding *ledger_add(Checker *checker, Fault fault, int rank, Finding *finding);
Finding *ledger_add_at(Checker *checker, Moment moment, Fault fault, int rank, Finding *finding);

/* ---- phrases.c: each returns a new string ---- */

char *phrase_amount(const Checker *checker, Amount amount); /* "27000 x MPI_DOUBLE" */
char *phrase_comm(const Checker *checker, CommId comm); /* "MPI_COMM_WORLD", "the communicator from a.c:7" */
char *phrase_peer(int peer);                            /* "rank 3", "any rank" */
char *phrase_tag(int64_t tag);                          /* "tag 7", "any tag" */

/* "1 x MPI_INT to rank 1, tag 7", naming the communicator unless it is the world. */
char *phrase_transfer(const Checker *checker, const TransferInfo *transfer, Role role);

const char *call_name(CallId call);
const Stack *stack_of(const Checker *checker, SiteId site);

/* Adds a site for the call that started the transfer. */
FindingLine *add_transfer(const Checker *checker, Finding *finding, const char *label,
                          const TransferInfo *transfer, Role role);

/* The line from `first` on that has this label, call and stack, and which may stand for a further rank. */
FindingLine *find_site(const Finding *finding, unsigned first, const char *label, const char *call,
                       const Stack *stack);

/* ---- signatures.c ---- */

/* -1 for an unknown type, or one too large to count. */
int64_t amount_bytes(const Checker *checker, Amount amount);
int64_t amount_elements(const Checker *checker, Amount amount);

/* As signature_differ(); but bytes and packed data differ from nothing. */
bool amounts_differ(const Checker *checker, Amount left, Amount right, SignatureDifference *difference);

/* ---- The checks, each in its file ---- */

void check_match(Checker *checker, const MatchEvent *match);
void check_unmatched_messages(Checker *checker);

void check_leak(Checker *checker, const Event *event);
void check_unfreed(Checker *checker, const Event *event);

void check_misuse(Checker *checker, const Event *event);
void check_allegation(Checker *checker, const Event *event);
void check_error(Checker *checker, const Event *event);
void check_exit(Checker *checker, const Event *event);
void check_abort(Checker *checker, const Event *event);
void check_crash(Checker *checker, const Event *event);
void check_death(Checker *checker);

struct Collectives *collectives_new(void);
void collectives_free(struct Collectives *collectives);
void check_collective(Checker *checker, const Event *event);
void check_unfinished_collectives(Checker *checker);
bool collectives_mismatch_on(const Checker *checker, CommId comm);

/* At the end: the ranks that have not entered a collective; NULL if all have. */
const RankSet *collectives_absent(const Checker *checker, CommId comm, uint32_t ordinal);

struct Misuses *misuses_new(void);
void misuses_free(struct Misuses *misuses);
void check_memory(Checker *checker, const Event *event);
void withdraw_memory_sequels(Checker *checker); /* at the end */

struct Audit *audit_new(void);
void audit_free(struct Audit *audit);
void audit_match(Checker *checker, const MatchEvent *match);

/* At the end, in this order. The last says of each error after a wrong result that it may follow from that.
 */
void audit_conclude(Checker *checker);
bool audit_explains_standstill(const Checker *checker);
void audit_excuse_sequels(Checker *checker);

void check_standstill(Checker *checker);

/* Adds the messages that would match a pending receive but for one detail. Just the one message `only`, if
 * given. Another source or destination is common in healthy traffic, so it counts only for the ranks in
 * `cycle`, if given. */
void add_near_misses(const Checker *checker, Finding *finding, const TransferInfo *only,
                     const RankSet *cycle);

static inline bool is_rank(const Checker *checker, int rank)
{
    return rank >= 0 && rank < checker->rank_count;
}

#define FOR_EACH_PENDING(item, record)                                                 \
    for (const PendingEvent *(item) = (PendingEvent *)(void *)(record)->pending->data, \
                            *item##_first = (item);                                    \
         (item) && (item) < item##_first + (record)->pending->len; (item)++)
