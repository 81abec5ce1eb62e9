/* A collective algorithm is data: what one member does, as phases of steps on ranges of bytes.
 *
 * A phase's sends and receives start together, in order. When all have completed, its copies and reductions
 * run in order, and the next phase starts. Schedules know nothing of datatypes: a member's contribution is
 * packed into the input area beforehand, and its result is unpacked from the output area afterwards. Both are
 * copies, so a schedule may use either as it likes.
 *
 * A receive takes a message that is too short without complaint, as real libraries do, and the rest of its
 * region stays as it was. One that is too long is truncated, and the call fails. */
#pragma once

#include "sim/coll/problem.h"

#include <glib.h>

enum { OWN_TAGS = 1 << 22 };

/* An own tag, from 0 to below OWN_TAGS, fits only messages of the same call. A shared one, of any value, fits
 * those of any collective on the communicator. */
typedef struct {
    int32_t value;
    bool is_shared;
} Tag;

typedef struct {
    StepKind kind;
    int peer;    /* a member, possibly this one, for a send or a receive */
    Region from; /* for a reduction: to = from op to */
    Region to;
    Tag tag;
    int32_t line; /* of the script that made it, or 0 */
} Step;

typedef struct {
    const char *name;
    unsigned first_step, step_count;
} Phase;

typedef struct {
    const char *algorithm;
    const char *file; /* of the script that made it, or NULL */
    GArray *phases, *steps;
    int64_t scratch_bytes;
    Tag tag; /* of the sends and receives that are added next */
} Schedule;

typedef enum { TAKES_SEGMENT = 1, TAKES_RADIX = 2, TAKES_WINDOW = 4 } Takes;

typedef struct {
    const char *name;
    const char *summary;
    void (*plan)(Schedule *schedule, const Problem *problem);
    /* Why it cannot serve the problem, as in "it needs an operation that commutes"; else NULL. Optional. */
    const char *(*obstacle)(const Problem *problem);

    /* In place of `plan`, for a schedule that a user wrote. */
    bool (*script)(void *state, Schedule *schedule, const Problem *problem, GError **error);
    void *state;

    Parameters defaults;
    unsigned takes;
    bool is_faulty; /* on purpose: it gets some legal calls wrong, as a real library does */
} Algorithm;

const char *algorithm_obstacle(const Algorithm *algorithm, const Problem *problem);

/* Fails on an obstacle too, and then leaves the schedule cleared. */
bool schedule_plan(Schedule *schedule, const Algorithm *algorithm, const Problem *problem, GError **error);
void schedule_clear(Schedule *schedule);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Schedule, schedule_clear)

/* ---- For algorithms ---- */

/* The name must outlive the schedule, as one from g_intern_string() does. A phase without steps is dropped.
 */
void schedule_phase(Schedule *schedule, const char *name);

/* Each step joins the latest phase. Messages between two members under one tag pair up in the order of their
 * steps, unless they may overtake. */
void schedule_send(Schedule *schedule, int peer, Region from);
void schedule_receive(Schedule *schedule, int peer, Region to);
void schedule_copy(Schedule *schedule, Region from, Region to);
void schedule_reduce(Schedule *schedule, Region left, Region right_and_result);

Region schedule_scratch(Schedule *schedule, int64_t length);

/* Gives the kth message to or from each peer the own tag k, so that overtaking can do no harm. */
void schedule_number_messages(Schedule *schedule);
