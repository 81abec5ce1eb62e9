/* A scenario runs in the supervisor, where the program cannot damage it and where stacks and types have their
 * names. The simulator puts a question into the ring, after the events that led to it, and waits for this. */
#pragma once

#include "sim/engine/chooser.h"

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
