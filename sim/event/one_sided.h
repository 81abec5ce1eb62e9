/* The events of one-sided communication: see event.h.
 *
 * A window has the id of the private communicator that it was given, whose CommEvent lists its members. A
 * place in a window is a byte offset from a member's base; in a dynamic one, from an attachment's. */
#pragma once

#include "sim/event/terms.h"

typedef CommId WindowId;

typedef enum { FLAVOUR_CREATE, FLAVOUR_ALLOCATE, FLAVOUR_SHARED, FLAVOUR_DYNAMIC } Flavour;

typedef enum { WINDOW_CREATED, WINDOW_ATTACHED, WINDOW_DETACHED, WINDOW_FREED } WindowChange;

/* A rank's own part of a window begins, changes or ends. */
typedef struct {
    WindowChange change;
    WindowId window;
    Flavour flavour;
    CallId call;
    SiteId site;
    uint32_t attachment; /* from 1, among the rank's on this window; 0 unless it is dynamic */
    int64_t bytes;
    int32_t displacement_unit;
} WindowEvent;

typedef enum {
    EPOCH_FENCE,
    EPOCH_ACCESS,   /* from MPI_Win_start to MPI_Win_complete */
    EPOCH_EXPOSURE, /* from MPI_Win_post to MPI_Win_wait */
    EPOCH_SHARED,
    EPOCH_EXCLUSIVE,
    EPOCH_LOCK_ALL,
    EPOCH_KINDS
} EpochKind;

typedef enum {
    EPOCH_OPENED, /* the program has asked for it */
    /* The rank may now reach `target`, which has posted or granted its lock. MPI_Win_lock_all asks each
     * target only when it first needs it. A fence has no such step. */
    EPOCH_ADMITTED,
    EPOCH_CLOSED, /* all its operations are complete, and its locks are given back */
} EpochStep;

/* Data, where an access or exposure epoch opens: int32_t[], the ranks of its group. */
typedef struct {
    EpochStep step;
    EpochKind kind;
    WindowId window;
    int32_t target; /* or NO_RANK */
    CallId call;    /* which closes it, for that step; else which opened it */
    SiteId site;
    int32_t assertions;
} EpochEvent;

typedef enum {
    ACCESS_PUT,
    ACCESS_GET,
    ACCESS_ACCUMULATE,
    ACCESS_FETCH, /* an accumulate that returns what was there */
    ACCESS_COMPARE_AND_SWAP,
} AccessKind;

/* A rank issues an operation. One on MPI_PROC_NULL has no event. */
typedef struct {
    TransferInfo info; /* `peer` is the target, `comm` the window, and `amount` the target's */
    AccessKind kind;
    char op[16]; /* "MPI_SUM"; empty unless it accumulates */
    uint32_t attachment;
    int64_t offset;    /* of the target buffer */
    int64_t low, high; /* its bytes lie from the one up to the other */
    uint8_t writes;    /* no bool: the tracer reads it from memory that the program can damage */
    uint8_t commutes;  /* with others of the same `op`: it fetches nothing, and its arithmetic is exact */
    bool may_pass;     /* it is atomic, and MPI lets it overtake an earlier one of its rank on that target */
} AccessEvent;

typedef enum {
    EFFECT_TAKEN,  /* at the target, which is the event's rank */
    EFFECT_LOCAL,  /* the program has learnt that the origin's buffers are free */
    EFFECT_REMOTE, /* and that it is complete at the target; EFFECT_LOCAL has always come before */
} EffectStep;

/* Data, for EFFECT_TAKEN: the start of what the target buffer now holds, packed. */
typedef struct {
    EffectStep step;
    TransferId access;
    uint8_t is_futile; /* it has changed nothing, and found what its rank had found there before */
} EffectEvent;

/* Data: bytes of the rank's window memory. */
typedef struct {
    WindowId window;
    uint32_t attachment;
    int64_t offset;
} ContentsEvent;

typedef enum {
    OBSTACLE_LOCK,     /* `culprit` holds a lock on `target` */
    OBSTACLE_POST,     /* it has not called MPI_Win_post */
    OBSTACLE_COMPLETE, /* it has not called MPI_Win_complete */
} ObstacleKind;

/* At the end: what keeps a rank's epoch from going on. */
typedef struct {
    ObstacleKind kind;
    WindowId window;
    int32_t target, culprit;
    struct {
        EpochKind kind;
        CallId call; /* none if the culprit has no epoch that matters */
        SiteId site;
    } wanted, held;
} ObstacleEvent;
