#include "sim/verify/survey/expense.h"

#include "sim/verify/survey/dry_run.h"
#include "sim/verify/survey/wires.h"

static void count_steps(Expense *expense, const MemberPart *part)
{
    expense->phases = MAX(expense->phases, part->schedule.phases->len);
    for (unsigned i = 0; i < part->schedule.steps->len; i++) {
        const Step *step = part_step(part, i);
        if (step->kind == STEP_SEND) {
            expense->messages++;
            expense->bytes += step->from.length;
        }
    }
}

bool expense_measure(Expense *expense, Setting setting, const Placement *placement, int64_t eager_limit,
                     const char **obstacle, GError **error)
{
    g_autofree Location *places = g_new(Location, setting.size);
    for (int rank = 0; rank < setting.size; rank++)
        places[rank] = (Location){placement->hosts[rank],
                                  platform_switch_of(placement->platform, placement->hosts[rank])};
    setting.places = places;
    g_autoptr(Example) example = example_new(&setting, obstacle, error);
    g_autoptr(Wires) wires = example ? wires_new(placement, error) : NULL;
    if (!wires)
        return false;

    *expense = (Expense){setting.size, setting.count * VALUE_BYTES, .time = UNTIMED};
    for (int part = 0; part < setting.size; part++)
        count_steps(expense, &example->ensemble.parts[part]);
    g_autoptr(DryRun) run = dry_run_new(&example->ensemble);
    if (!run)
        return true;
    const Performance performance =
        dry_run_perform(run, (Staging){{.eager_limit = eager_limit}, .router = wires_router(wires)});
    if (performance.outcome == OUTCOME_COMPLETED)
        expense->time = performance.time;
    return true;
}
