/* The schedules of all members, for one or more calls that are in flight together on a communicator.
 *
 * Every member starts the calls in the same order, and from then on they progress independently. The members'
 * problems must be those of legal calls. Their algorithms may differ. */
#pragma once

#include "sim/coll/schedule.h"

/* One member's part in one call. */
typedef struct {
    Problem problem;
    Schedule schedule;
} MemberPart;

/* It owns nothing. */
typedef struct {
    int size, calls;
    MemberPart *parts;    /* by call, then by member */
    const int32_t *ranks; /* what reports call the members; NULL for their own numbers */
} Ensemble;

enum { NO_STEP = -1 };

typedef struct {
    int part;
    int step; /* among all of the part's, or NO_STEP */
} StepId;

static inline int ensemble_parts(const Ensemble *ensemble)
{
    return ensemble->size * ensemble->calls;
}

static inline int ensemble_call(const Ensemble *ensemble, int part)
{
    return part / ensemble->size;
}

static inline int ensemble_member(const Ensemble *ensemble, int part)
{
    return part % ensemble->size;
}

static inline int ensemble_rank(const Ensemble *ensemble, int part_or_member)
{
    const int member = ensemble_member(ensemble, part_or_member);
    return ensemble->ranks ? ensemble->ranks[member] : member;
}

static inline Step *part_step(const MemberPart *part, unsigned index)
{
    return &g_array_index(part->schedule.steps, Step, index);
}

static inline Phase part_phase(const MemberPart *part, unsigned index)
{
    return g_array_index(part->schedule.phases, Phase, index);
}

static inline const Step *ensemble_step(const Ensemble *ensemble, StepId id)
{
    return part_step(&ensemble->parts[id.part], (unsigned)id.step);
}

static inline bool step_is_transfer(const Step *step)
{
    return step->kind == STEP_SEND || step->kind == STEP_RECEIVE;
}

/* What a send reads, or what any other step writes. */
static inline Region step_region(const Step *step)
{
    return step->kind == STEP_SEND ? step->from : step->to;
}
