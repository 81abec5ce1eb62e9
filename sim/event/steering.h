/* A scenario runs in the supervisor, where the program cannot damage it and where stacks and types have their
 * names. The simulator puts a question into the ring, after the events that led to it, and waits for this. */
#pragma once

#include "sim/event/event.h"

/* The answer to a choice that selects, and wants a candidate which is not there yet. The same
 * choice comes again when there may be more. */
enum { CHOICE_DEFERRED = -1 };

/* What becomes of a message. A policy gets it with the run's eager limit and all else zero, and changes it.
 */
typedef struct {
    int64_t eager_limit;
    SimTime delay;    /* before it leaves */
    bool is_held;     /* at its receiver, until engine_let_go() or until nothing else can move */
    bool is_passable; /* while it is held, later messages of its sender may pass it */
    bool is_dropped;
    unsigned char flipped_bits;
    int64_t flipped_byte;
} Treatment;

/* Addresses in the simulator. It waits until gdb has set the byte at `release`. */
typedef struct {
    uint64_t image, image_end; /* the rank's copy of the program */
    uint64_t release;
} TrapSite;

enum { RELEASES_PER_ANSWER = 8, PLAN_BYTES_PER_ANSWER = 1024, MOST_LAPSED_VARIABLES = 32 };

/* The variables of a stack frame that are in scope at one address of its function, and not at another. */
typedef struct {
    uint32_t count;
    struct {
        int32_t offset, size; /* as in a FrameSlot */
    } variables[MOST_LAPSED_VARIABLES];
} Lapsed;

typedef struct {
    int32_t pick;        /* for QUESTION_CHOICE */
    bool is_pinned;      /* the scenario has decided it */
    Treatment treatment; /* for QUESTION_SEND */
    SimTime pause;       /* for QUESTION_CALL */
    double slowdown;     /* for QUESTION_LINK */
    /* For QUESTION_RELEASES: held messages that may go on. After a full answer the simulator asks again. */
    uint32_t release_count;
    TransferId releases[RELEASES_PER_ANSWER];
    /* For QUESTION_PLAN: the next piece of a parcel (sim/schedule/parcel.h), likewise.
     * For QUESTION_DEBUG_INFO: that of a reply (sim/debuginfo/inquiry.h). */
    uint32_t plan_size;
    unsigned char plan[PLAN_BYTES_PER_ANSWER];
    Lapsed lapsed; /* for QUESTION_SCOPES */
} Answer;
