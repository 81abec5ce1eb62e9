/* All that a search learns from one run. It is flat, so that it can come from another process. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"
#include "sim/search/plan.h"

/* A way that a choice could have gone instead. */
typedef struct {
    int32_t pick;
    int32_t outcome;
    uint64_t novelty; /* alike for rivals that would probably lead to alike runs */
    bool is_foreign;  /* the message was in fact taken at another site, or in a later round */
} Rival;

/* A choice as it went. Picks that cannot be told apart, such as two numbers of laps of a polling loop, share
 * their outcome. */
typedef struct {
    Pin pin;
    int32_t outcome;
    SiteKey site;
    uint32_t first_rival, rivals;
    uint32_t lap; /* of a polling choice: how many different things it tested */
} Decision;

/* Outcomes of a polling choice, besides the place within the lap of the test that succeeded. */
enum { OUTCOME_GAVE_UP = -1 };

/* A finding, as far as is needed to know it again. */
typedef struct {
    FindingKind kind;
    Severity severity;
    bool fails_run;
    uint64_t signature;
    char headline[160];
} Symptom;

typedef struct {
    SiteKey key;
    char text[120];
} SiteName;

/* Why a search cannot claim to have covered everything. */
typedef enum {
    GAP_TOO_LONG = 1 << 0,   /* a run, a list of requests or a queue was too long to analyse */
    GAP_CANCEL = 1 << 1,     /* whether MPI_Cancel succeeds is not steered */
    GAP_STRAYED = 1 << 2,    /* a run did not repeat the choices that it was given */
    GAP_NARROWED = 1 << 3,   /* by the user */
    GAP_CUT_SHORT = 1 << 4,  /* an error ended some runs early */
    GAP_UNSTEERED = 1 << 5,  /* MPI allows one-sided operations more orders than the tree has */
    GAP_FILE_ORDER = 1 << 6, /* ranks share a file pointer or use atomic mode, and only their speeds vary */
    GAP_WINDOW_POLLING = 1 << 7, /* ranks watch a window, or share its memory */
} Gap;

typedef struct {
    Status status;
    char complaint[512]; /* for a status above STATUS_FOUND */
    Outcome outcome;
    bool is_blocked; /* it waited in vain for what a pin wanted; that is no fault of the program */
    bool has_unmet_pins,
        is_in_collective; /* the second: one that some other algorithm might have let a rank leave */
    bool is_overdue;      /* it was stopped for taking too long */
    unsigned gaps;
    int ranks;
    int suppressed;        /* findings */
    uint64_t fingerprint;  /* of its events */
    uint32_t choice_kinds; /* a bit for each that came up */
    int64_t calls, microseconds;
} Summary;

typedef struct {
    Summary summary;
    GArray *symptoms;
    GArray *decisions; /* all that order events, and the others if they were unnatural; as they happened */
    GArray *rivals;
    GArray *stalls; /* lists of Pin, each ending in one of NO_RANK: deadlocks that less buffering may give */
    GArray *sizes;  /* of int64_t, ascending: those of its messages */
    GArray *collectives; /* of CallId, each once */
    GArray *site_names;  /* of the decisions that have rivals */
    GArray *products;    /* bytes: what it printed and wrote */
} Account;

Account *account_new(void);
void account_free(Account *account);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Account, account_free)

GBytes *account_pack(const Account *account);
Account *account_unpack(const void *bytes);

/* The first symptom that fails the run, or NULL. */
const Symptom *account_failure(const Account *account);

Symptom symptom_of(const Finding *finding, bool fails_run);

static inline bool is_standstill(FindingKind kind)
{
    return kind == FINDING_DEADLOCK || kind == FINDING_LIVELOCK;
}
