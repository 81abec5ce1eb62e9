#include "sim/verify/explain.h"

#include "sim/verify/wording.h"

#include <inttypes.h>

enum { MOST_WAITS_LISTED = 6 };

static const char *const STEP_LABELS[] = {
    [STEP_SEND] = "send", [STEP_RECEIVE] = "receive", [STEP_COPY] = "copy", [STEP_REDUCE] = "reduce"};

static char *hang_headline(const Ensemble *ensemble, const Verdict *verdict, const char *who)
{
    const Step *step = ensemble_step(ensemble, verdict->step);
    const int peer = ensemble_rank(ensemble, step->peer);
    if (!verdict->is_cycle && step->kind == STEP_SEND)
        return g_strdup_printf("%s hangs in a send that rank %d never receives", who, peer);
    if (!verdict->is_cycle)
        return g_strdup_printf("%s hangs in a receive of a message that rank %d never sends", who, peer);
    g_auto(RankSet) ranks = {0};
    for (unsigned i = 0; i < verdict->waits->len; i++)
        rankset_add(&ranks, ensemble_rank(ensemble, g_array_index(verdict->waits, StepId, i).part));
    g_autofree char *phrase = rankset_phrase(&ranks);
    return g_strdup_printf(
        "%s %s%s", phrase, rankset_size(&ranks) > 1 ? "wait for each other" : "waits for itself",
        verdict->buffering_helps ? " unless a send is buffered" : " in a dependency cycle");
}

static char *mismatch_headline(const Ensemble *ensemble, const Verdict *verdict)
{
    g_autofree char *sender = word_part(ensemble, verdict->other.part);
    g_autofree char *receiver = word_part(ensemble, verdict->step.part);
    return g_strdup_printf("%s sends %s%" PRId64 " bytes to a receive of %" PRId64 " on %s%s", sender,
                           verdict->flaw == FLAW_SHORT_DATA ? "only " : "",
                           ensemble_step(ensemble, verdict->other)->from.length,
                           ensemble_step(ensemble, verdict->step)->to.length, receiver,
                           verdict->flaw == FLAW_SHORT_DATA ? ", and nothing notices" : "");
}

char *explain_headline(const Ensemble *ensemble, const Verdict *verdict)
{
    g_autofree char *who = word_part(ensemble, verdict->part);
    g_autofree char *bytes = word_region(&ensemble->parts[verdict->part].problem, verdict->region);
    switch (verdict->flaw) {
    case FLAW_MALFORMED:
        return g_strdup_printf("step %d of %s cannot run: %s", verdict->step.step + 1, who, verdict->found);
    case FLAW_RACE:
        return g_strdup_printf("%s has a race on %s", who, bytes);
    case FLAW_TRUNCATION:
    case FLAW_SHORT_DATA:
        return mismatch_headline(ensemble, verdict);
    case FLAW_HANG:
        return hang_headline(ensemble, verdict, who);
    case FLAW_WRONG_DATA:
        return g_strdup_printf("%s ends with the wrong data in %s", who, bytes);
    case FLAW_MISSING_DATA:
        return g_strdup_printf("%s ends with no data in %s", who, bytes);
    case FLAW_EARLY_EXIT:
        return g_strdup_printf("%s can leave the barrier before %s", who, verdict->found);
    case FLAW_STRAY:
        return g_strdup_printf("%s sends a message that is never received", who);
    default:
        g_assert_not_reached();
    }
}

static void add_step(Finding *finding, const Ensemble *ensemble, StepId id)
{
    if (id.step == NO_STEP)
        return;
    g_autofree char *text = word_step(ensemble, id);
    finding_add_remark(finding, STEP_LABELS[ensemble_step(ensemble, id)->kind], "%s", text);
}

static void add_waits(Finding *finding, const Ensemble *ensemble, const GArray *waits)
{
    for (unsigned i = 0; i < MIN(waits->len, MOST_WAITS_LISTED); i++)
        add_step(finding, ensemble, g_array_index(waits, StepId, i));
    if (waits->len > MOST_WAITS_LISTED)
        finding_add_remark(finding, "", "and so on, through %u more", waits->len - MOST_WAITS_LISTED);
}

static void add_result(Finding *finding, const Ensemble *ensemble, const Verdict *verdict)
{
    g_autofree char *who = word_part(ensemble, verdict->part);
    g_autofree char *bytes = word_region(&ensemble->parts[verdict->part].problem, verdict->region);
    finding_add_remark(finding, "result", "%s of %s: %s", bytes, who, verdict->found);
    finding_add_remark(finding, "required", "%s", verdict->expected);
}

static const char *cause_of(const Verdict *verdict)
{
    if (verdict->flaw == FLAW_RACE)
        return verdict->step.step == verdict->other.step
                   ? "the operands of a reduction may not overlap"
                   : "the sends and receives of a phase are under way at the same time";
    if (verdict->needs_luck)
        return verdict->conditions.overtaking
                   ? "messages between two ranks have the same tag, so one can overtake the other"
                   : "calls in flight share a tag, and either may post its step first";
    if (verdict->flaw == FLAW_HANG && verdict->is_cycle)
        return "each waits for a step that comes in a later phase of its peer";
    return NULL;
}

void explain_fault(Finding *finding, const Ensemble *ensemble, const Verdict *verdict)
{
    if (verdict->flaw == FLAW_MALFORMED)
        return;
    if (verdict->waits) {
        add_waits(finding, ensemble, verdict->waits);
    } else {
        if (verdict->other.part != verdict->step.part || verdict->other.step != verdict->step.step)
            add_step(finding, ensemble, verdict->other);
        add_step(finding, ensemble, verdict->step);
    }
    if (verdict->expected)
        add_result(finding, ensemble, verdict);
    if (cause_of(verdict))
        finding_add_remark(finding, "cause", "%s", cause_of(verdict));
}
