/* A collective algorithm is data: what one member does, as phases of steps on ranges of bytes.
 *
 * A phase's sends and receives start together. When all have completed, its copies and reductions run in
 * order, and the next phase starts. Schedules know nothing of datatypes: a member's contribution is packed
 * into the input area beforehand, and its result is unpacked from the output area afterwards. Both are
 * copies, so a schedule may use either as it likes. */
#pragma once

#include "sim/event/event.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Area area;
    int64_t offset, length;
} Region;

typedef struct {
    StepKind kind;
    int peer;    /* a member, for a send or a receive */
    Region from; /* for a reduction: to = from op to */
    Region to;
} Step;

typedef struct {
    const char *name;
    unsigned first_step, step_count;
} Phase;

typedef struct {
    const char *algorithm;
    GArray *phases, *steps;
    int64_t scratch_bytes;
} Schedule;

/* How an area divides into blocks: one for each member, or just one. */
typedef struct {
    int count;        /* 0 where the member has no such area */
    int64_t bytes;    /* of each, if they are alike */
    int64_t *offsets; /* else count + 1 of these */
} Blocks;

/* One member's view of a call: all that an algorithm may depend on. */
typedef struct {
    int member, size, root;
    bool commutes;
    Blocks input, output;
} Problem;

typedef struct {
    const char *name;
    void (*plan)(Schedule *schedule, const Problem *problem);
} Algorithm;

void schedule_plan(Schedule *schedule, const Algorithm *algorithm, const Problem *problem);
void schedule_clear(Schedule *schedule);

/* ---- For algorithms ---- */

/* Each step joins the latest phase. Messages between two members pair up in the order of their steps. */
void schedule_phase(Schedule *schedule, const char *name);
void schedule_send(Schedule *schedule, int peer, Region from);
void schedule_receive(Schedule *schedule, int peer, Region to);
void schedule_copy(Schedule *schedule, Region from, Region to);
void schedule_reduce(Schedule *schedule, Region left, Region right_and_result);

Region schedule_scratch(Schedule *schedule, int64_t length);

/* Blocks from `first` up to but not including `end`; one block; all of them. An absent area is empty. */
Region problem_blocks(const Problem *problem, Area area, int first, int end);
Region problem_block(const Problem *problem, Area area, int index);
Region problem_area(const Problem *problem, Area area);

static inline Region region_part(Region region, int64_t offset, int64_t length)
{
    return (Region){region.area, region.offset + offset, length};
}

/* The member `distance` places on, or back if that is negative, round the ring of all members. */
static inline int problem_neighbour(const Problem *problem, int member, int distance)
{
    return (member + distance + problem->size) % problem->size;
}
