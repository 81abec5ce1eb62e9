#include "sim/verify/explain.h"

#include "sim/verify/wording.h"

#include <inttypes.h>

enum { MOST_ROWS = 8 };

/* Transfers of one size, each starting where the last one ended. */
typedef struct {
    const Step *first;
    int part, count;
} Run;

/* Blocks are told apart, because their order is often what went wrong. */
static bool continues(const Ensemble *ensemble, Run run, int part, const Step *step)
{
    const Problem *problem = &ensemble->parts[part].problem;
    const Region first = step_region(run.first), next = step_region(step);
    const Region span = region_part(first, 0, (run.count + 1) * first.length);
    return run.part == part && step->kind == run.first->kind && next.area == first.area &&
           next.length == first.length && next.offset == first.offset + run.count * first.length &&
           problem_stretch(problem, span).blocks <= 1;
}

static GArray *runs_with_peer(const Ensemble *ensemble, int member, int peer, unsigned kinds)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (int part = member; part < ensemble_parts(ensemble); part += ensemble->size) {
        for (unsigned i = 0; i < ensemble->parts[part].schedule.steps->len; i++) {
            const Step *step = part_step(&ensemble->parts[part], i);
            if (!(kinds >> step->kind & 1) || step->peer != peer)
                continue;
            Run *last = runs->len ? &g_array_index(runs, Run, runs->len - 1) : NULL;
            if (last && continues(ensemble, *last, part, step))
                last->count++;
            else
                g_array_append_vals(runs, &(Run){step, part, 1}, 1);
        }
    }
    return runs;
}

static char *word_run(const Ensemble *ensemble, Run run, bool tells_kind)
{
    const Problem *problem = &ensemble->parts[run.part].problem;
    const Region region = step_region(run.first);
    const int blocks = (region.area == AREA_INPUT ? problem->input : problem->output).count;
    g_autofree char *bytes = word_region(problem, region);
    GString *text = g_string_new(NULL);
    if (ensemble->calls > 1)
        g_string_append_printf(text, "call %d: ", ensemble_call(ensemble, run.part) + 1);
    if (tells_kind)
        g_string_append(text, run.first->kind == STEP_SEND ? "send " : "receive ");
    if (run.count == 1 && blocks > 1)
        g_string_append(text, bytes);
    else
        g_string_append_printf(text, "%d x %" PRId64 " bytes at %" PRId64, run.count, region.length,
                               region.offset);
    if (run.first->tag.is_shared)
        g_string_append_printf(text, ", tag %d", run.first->tag.value);
    return g_string_free(text, FALSE);
}

/* A new array of the column's cells, with its heading first. */
static GPtrArray *column_of(const Ensemble *ensemble, int member, int peer, StepKind kind,
                            bool has_both_kinds)
{
    const unsigned kinds = has_both_kinds ? 1 << STEP_SEND | 1 << STEP_RECEIVE : 1U << kind;
    g_autoptr(GArray) runs = runs_with_peer(ensemble, member, peer, kinds);
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    const char *deed = kind == STEP_SEND ? "sends to" : "receives from";
    g_ptr_array_add(cells, g_strdup_printf("rank %d %s rank %d", ensemble_rank(ensemble, member),
                                           has_both_kinds ? "with" : deed, ensemble_rank(ensemble, peer)));
    for (unsigned i = 0; i < MIN(runs->len, MOST_ROWS); i++)
        g_ptr_array_add(cells, word_run(ensemble, g_array_index(runs, Run, i), has_both_kinds));
    if (runs->len > MOST_ROWS)
        g_ptr_array_add(cells, g_strdup("..."));
    if (!runs->len)
        g_ptr_array_add(cells, g_strdup("nothing"));
    return cells;
}

static const char *cell_at(const GPtrArray *column, unsigned row)
{
    return row < column->len ? column->pdata[row] : "";
}

void explain_side_by_side(Finding *finding, const Ensemble *ensemble, const Verdict *verdict)
{
    if (verdict->flaw == FLAW_MALFORMED || verdict->flaw == FLAW_RACE || verdict->step.step == NO_STEP)
        return;
    const Step *step = ensemble_step(ensemble, verdict->step);
    if (!step_is_transfer(step))
        return;
    const int member = ensemble_member(ensemble, verdict->step.part);
    const int sender = step->kind == STEP_SEND ? member : step->peer;
    const int receiver = step->kind == STEP_SEND ? step->peer : member;
    g_autoptr(GPtrArray) left = column_of(ensemble, sender, receiver, STEP_SEND, verdict->is_cycle);
    g_autoptr(GPtrArray) right = column_of(ensemble, receiver, sender, STEP_RECEIVE, verdict->is_cycle);
    int width = 0;
    for (unsigned row = 0; row < left->len; row++)
        width = MAX(width, (int)strlen(cell_at(left, row)));
    for (unsigned row = 0; row < MAX(left->len, right->len); row++)
        finding_add_remark(finding, row ? "" : "steps", "%-*s | %s", width, cell_at(left, row),
                           cell_at(right, row));
}
