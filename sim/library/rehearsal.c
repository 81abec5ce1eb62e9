#include "sim/library/rehearsal.h"

static bool methods_differ(Method one, Method other)
{
    const Parameters left = one.parameters, right = other.parameters;
    return one.algorithm != other.algorithm || left.segment != right.segment || left.radix != right.radix ||
           left.window != right.window;
}

bool rehearsal_is_needed(Cast cast, const Tuning *tuning)
{
    const CollectiveKind kind = cast.problems->kind;
    const Method first = library_select(tuning->library, cast.problems).method;
    if (tuning->scripts[kind] || method_algorithm(kind, first)->is_faulty)
        return true;
    for (int member = 1; member < cast.size; member++)
        if (methods_differ(first, library_select(tuning->library, &cast.problems[member]).method))
            return true;
    return false;
}

bool rehearsal_plan(Rehearsal *rehearsal, Cast cast, const Tuning *tuning, int64_t most_steps)
{
    const Algorithm *script = tuning->scripts[cast.problems->kind];
    rehearsal->ensemble = (Ensemble){cast.size, 1, g_new0(MemberPart, cast.size), cast.ranks};
    for (int member = 0; member < cast.size; member++) {
        MemberPart *part = &rehearsal->ensemble.parts[member];
        part->problem = cast.problems[member];
        if (script ? !schedule_plan(&part->schedule, script, &part->problem, NULL)
                   : !library_plan(&part->schedule, tuning->library, &part->problem, NULL))
            return false;
        rehearsal->steps += part->schedule.steps->len;
        if (rehearsal->steps > most_steps)
            return false;
    }
    return true;
}

bool rehearsal_fails(Rehearsal *rehearsal, int64_t eager_limit, bool overtaking)
{
    verdict_clear(&rehearsal->verdict);
    verify(&rehearsal->ensemble, (Conditions){eager_limit, overtaking, .allows_races = true},
           &rehearsal->verdict);
    return verdict_has_fault(&rehearsal->verdict) && rehearsal->verdict.flaw != FLAW_STRAY;
}

void rehearsal_clear(Rehearsal *rehearsal)
{
    for (int member = 0; member < rehearsal->ensemble.size; member++)
        schedule_clear(&rehearsal->ensemble.parts[member].schedule);
    g_free(rehearsal->ensemble.parts);
    verdict_clear(&rehearsal->verdict);
    *rehearsal = (Rehearsal){0};
}
