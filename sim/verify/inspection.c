#include "sim/verify/internal.h"

static bool lies_in_area(const MemberPart *part, Region region)
{
    if ((unsigned)region.area >= AREAS)
        return false;
    const int64_t size = region.area == AREA_SCRATCH ? part->schedule.scratch_bytes
                                                     : problem_area(&part->problem, region.area).length;
    return region.offset >= 0 && region.length >= 0 && region.length <= size - region.offset;
}

static const char *fault_of_step(const MemberPart *part, const Step *step)
{
    if (step_is_transfer(step) && (step->peer < 0 || step->peer >= part->problem.size))
        return "its peer is out of range";
    if (step->kind != STEP_RECEIVE && !lies_in_area(part, step->from))
        return "it reads outside its buffer";
    if (step->kind != STEP_SEND && !lies_in_area(part, step->to))
        return "it writes outside its buffer";
    return !step_is_transfer(step) && step->from.length != step->to.length ? "its operands differ in length"
                                                                           : NULL;
}

bool find_malformed_step(const Ensemble *ensemble, Verdict *verdict)
{
    for (int index = 0; index < ensemble_parts(ensemble); index++) {
        const MemberPart *part = &ensemble->parts[index];
        for (unsigned i = 0; i < part->schedule.steps->len; i++) {
            const char *fault = fault_of_step(part, part_step(part, i));
            if (!fault)
                continue;
            verdict->flaw = FLAW_MALFORMED;
            verdict->part = index;
            verdict->step = (StepId){index, (int)i};
            verdict->found = g_strdup(fault);
            return true;
        }
    }
    return false;
}

/* ---- Races */

typedef struct {
    Region region;
    bool writes;
    int step;
} Access;

static int access_order(const void *left_access, const void *right_access)
{
    const Region left = ((const Access *)left_access)->region, right = ((const Access *)right_access)->region;
    if (left.area != right.area)
        return (int)left.area - (int)right.area;
    return (left.offset > right.offset) - (left.offset < right.offset);
}

static int64_t end_of(Region region)
{
    return region.offset + region.length;
}

static bool reaches(const Access *earlier, Region later)
{
    return earlier && earlier->region.area == later.area && end_of(earlier->region) > later.offset;
}

static bool report_race(Verdict *verdict, int part, const Access *earlier, const Access *later)
{
    verdict->flaw = FLAW_RACE;
    verdict->part = part;
    verdict->step = (StepId){part, later->writes ? later->step : earlier->step};
    verdict->other = (StepId){part, later->writes ? earlier->step : later->step};
    verdict->region = later->region;
    verdict->region.length = MIN(end_of(earlier->region), end_of(later->region)) - later->region.offset;
    return true;
}

/* Sweeps the accesses in order of place, with the read and the write that reach furthest so far. */
static bool find_overlap(GArray *accesses, int part, Verdict *verdict)
{
    g_array_sort(accesses, access_order);
    const Access *read = NULL, *write = NULL;
    for (unsigned i = 0; i < accesses->len; i++) {
        const Access *access = &g_array_index(accesses, Access, i);
        if (reaches(write, access->region))
            return report_race(verdict, part, write, access);
        if (access->writes && reaches(read, access->region))
            return report_race(verdict, part, read, access);
        if (access->writes)
            write = access;
        else if (!reaches(read, region_part(access->region, access->region.length, 0)))
            read = access;
    }
    return false;
}

static void list_transfers(GArray *accesses, const MemberPart *part, Phase phase)
{
    g_array_set_size(accesses, 0);
    for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++) {
        const Step *step = part_step(part, i);
        if (step_is_transfer(step) && step_region(step).length)
            g_array_append_vals(accesses, &(Access){step_region(step), step->kind == STEP_RECEIVE, (int)i},
                                1);
    }
}

/* An operation's two vectors may not overlap, though a copy's may. */
static bool find_overlapping_operands(GArray *accesses, const MemberPart *part, int index, Verdict *verdict)
{
    for (unsigned i = 0; i < part->schedule.steps->len; i++) {
        const Step *step = part_step(part, i);
        if (step->kind != STEP_REDUCE || step->from.area != step->to.area)
            continue;
        const Access operands[] = {{step->from, false, (int)i}, {step->to, true, (int)i}};
        g_array_append_vals(g_array_set_size(accesses, 0), operands, G_N_ELEMENTS(operands));
        if (step->to.length && find_overlap(accesses, index, verdict))
            return true;
    }
    return false;
}

bool find_race(const Ensemble *ensemble, Verdict *verdict)
{
    g_autoptr(GArray) accesses = g_array_new(FALSE, FALSE, sizeof(Access));
    for (int index = 0; index < ensemble_parts(ensemble); index++) {
        const MemberPart *part = &ensemble->parts[index];
        for (unsigned phase = 0; phase < part->schedule.phases->len; phase++) {
            list_transfers(accesses, part, part_phase(part, phase));
            if (find_overlap(accesses, index, verdict))
                return true;
        }
        if (find_overlapping_operands(accesses, part, index, verdict))
            return true;
    }
    return false;
}
