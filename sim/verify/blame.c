#include "sim/verify/internal.h"

/* A byte, at a moment of its part's schedule: after the receives of a phase, and before one of its steps. */
typedef struct {
    int part;
    Region byte;
    int phase;
    unsigned before;
} Trail;

static int last_in_phase(const MemberPart *part, Phase phase, unsigned before, bool is_receive, Region byte)
{
    for (unsigned i = MIN(before, phase.first_step + phase.step_count); i-- > phase.first_step;) {
        const Step *step = part_step(part, i);
        if (step->kind != STEP_SEND && (step->kind == STEP_RECEIVE) == is_receive &&
            step->to.area == byte.area && step->to.offset <= byte.offset &&
            byte.offset < step->to.offset + step->to.length)
            return (int)i;
    }
    return NO_STEP;
}

/* Takes the trail back to the last step that had the byte in its destination. */
static int last_writer(const Ensemble *ensemble, Trail *trail)
{
    const MemberPart *part = &ensemble->parts[trail->part];
    for (; trail->phase >= 0; trail->phase--) {
        const Phase phase = part_phase(part, (unsigned)trail->phase);
        int step = last_in_phase(part, phase, trail->before, false, trail->byte);
        if (step == NO_STEP)
            step = last_in_phase(part, phase, G_MAXUINT, true, trail->byte);
        if (step != NO_STEP)
            return step;
    }
    return NO_STEP;
}

/* The nearest step other than a copy takes the blame, unless a short message lies further back. */
void blame_steps(const Play *play, Verdict *verdict)
{
    const Traffic *traffic = play->traffic;
    Trail trail = {verdict->part, verdict->region, (int)play->phases[verdict->part] - 1, G_MAXUINT};
    for (int index; (index = last_writer(traffic->ensemble, &trail)) != NO_STEP;) {
        const StepId id = {trail.part, index};
        const Step *step = ensemble_step(traffic->ensemble, id);
        const int64_t within = trail.byte.offset - step->to.offset;
        const bool is_nearest = verdict->other.step == NO_STEP;
        if (is_nearest)
            verdict->step = id;
        if (step->kind == STEP_REDUCE)
            return;
        if (step->kind == STEP_COPY) {
            trail = (Trail){trail.part, region_part(step->from, within, 1), trail.phase, (unsigned)index};
            continue;
        }
        const Post *send = &traffic->posts[play->partners[traffic_post(traffic, id.part, (unsigned)index)]];
        const Region sent = ensemble_step(traffic->ensemble, send->id)->from;
        if (is_nearest)
            verdict->other = send->id;
        if (within >= sent.length) {
            verdict->flaw = FLAW_SHORT_DATA;
            verdict->step = id;
            verdict->other = send->id;
            return;
        }
        trail = (Trail){send->id.part, region_part(sent, within, 1), send->phase - 1, G_MAXUINT};
    }
}
