/* A finding is a record: a headline, then an argument in labelled lines. ui/report renders it. */
#pragma once

#include "sim/base/rankset.h"
#include "sim/check/catalog.h"

#define FINDING_KINDS_TABLE(X)                            \
    X(FINDING_DEADLOCK, "deadlock")                       \
    X(FINDING_LIVELOCK, "livelock")                       \
    X(FINDING_TRUNCATION, "truncation")                   \
    X(FINDING_TYPE_MISMATCH, "type-mismatch")             \
    X(FINDING_COLLECTIVE_MISMATCH, "collective-mismatch") \
    X(FINDING_BUFFER_MODIFIED, "buffer-modified")         \
    X(FINDING_BUFFER_OVERLAP, "buffer-overlap")           \
    X(FINDING_BUFFER_ACCESS, "buffer-access")             \
    X(FINDING_BUFFER_LIFETIME, "buffer-lifetime")         \
    X(FINDING_ARGUMENT_LIFETIME, "argument-lifetime")     \
    X(FINDING_UNMATCHED_MESSAGE, "unmatched-message")     \
    X(FINDING_REQUEST_LEAK, "request-leak")               \
    X(FINDING_INVALID_ARGUMENT, "invalid-argument")       \
    X(FINDING_CALL_ORDER, "call-order")                   \
    X(FINDING_RMA_RACE, "rma-race")                       \
    X(FINDING_RMA_EPOCH, "rma-epoch")                     \
    X(FINDING_WRONG_RESULT, "wrong-result")               \
    X(FINDING_CRASH, "crash")                             \
    X(FINDING_EXIT_STATUS, "exit-status")                 \
    X(FINDING_DIVERGENCE, "divergence")                   \
    X(FINDING_RESOURCE_LEAK, "resource-leak")             \
    X(FINDING_PORTABILITY, "portability")                 \
    X(FINDING_SCENARIO, "scenario")

#define X(kind, name) kind,
typedef enum { FINDING_KINDS_TABLE(X) FINDING_KINDS } FindingKind;
#undef X

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITIES } Severity;

/* Indexed by their enums, and NULL-terminated. */
extern const char *const FINDING_KIND_NAMES[];
extern const char *const SEVERITY_NAMES[];

/* A line of the argument. With a rank it is a site: who made which call, with what, and where.
 * Without one it is a remark, and has only a label and text. */
typedef struct {
    char *label;   /* "send", "cause" */
    int rank;      /* the one that `text` describes, or NO_RANK */
    RankSet ranks; /* all that this line stands for */
    char *call;    /* NULL outside MPI */
    char *text;
    const Stack *stack; /* borrowed; NULL if unknown */
    bool is_verbatim;   /* a remark that must stay on one line, such as a command */
} FindingLine;

typedef struct {
    FindingKind kind;
    Severity severity;
    char *message;
    GPtrArray *lines;    /* of FindingLine */
    int64_t occurrences; /* one fault is one finding, however often it repeats */
    RankSet ranks;       /* those on which it occurred */
    int64_t event;       /* in the trace: the last event before it first occurred, or 0 */
} Finding;

Finding *finding_new(FindingKind kind, const char *format, ...) G_GNUC_PRINTF(2, 3);
void finding_free(Finding *finding);

/* `call` and `text` are copied, and may be NULL. */
FindingLine *finding_add_site(Finding *finding, const char *label, int rank, const char *call,
                              const char *text, const Stack *stack);
FindingLine *finding_add_remark(Finding *finding, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Returns FINDING_KINDS for an unknown name. */
FindingKind finding_kind_named(const char *name);
