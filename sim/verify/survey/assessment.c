#include "sim/verify/survey/assessment.h"

#include "sim/verify/explain.h"
#include "sim/verify/survey/record.h"

bool testbed_place(const Testbed *testbed, int ranks, Placement *placement, GError **error)
{
    PlacementRequest request = testbed->placement;
    request.ranks = ranks;
    return placement_make(placement, &request, error);
}

static Finding *finding_of(const Subject *subject, const Example *example, const Verdict *verdict)
{
    g_autofree char *headline = explain_headline(&example->ensemble, verdict);
    g_autofree char *setting = setting_phrase(&example->setting);
    Finding *finding = finding_new(FINDING_WRONG_RESULT, "%s: %s", subject->name, headline);
    rankset_add(&finding->ranks, ensemble_rank(&example->ensemble, verdict->part));
    finding_add_remark(finding, "call", "%s, %s%s", COLLECTIVE_NAMES[subject->kind], setting,
                       verdict->conditions.eager_limit ? "; sends are buffered" : "");
    explain_fault(finding, &example->ensemble, verdict);
    explain_side_by_side(finding, &example->ensemble, verdict);
    return finding;
}

/* The placement may make the algorithm decline a call that it served without one; that has no expense. */
static bool add_expense(GArray *expenses, const Setting *setting, const Testbed *testbed, GError **error)
{
    g_auto(Placement) placement = {0};
    if (!testbed_place(testbed, setting->size, &placement, error))
        return false;
    Expense expense;
    const char *obstacle;
    const bool has_expense =
        expense_measure(&expense, *setting, &placement, testbed->eager_limit, &obstacle, error);
    if (has_expense)
        g_array_append_val(expenses, expense);
    else if (obstacle)
        g_clear_error(error);
    return has_expense || obstacle;
}

static bool add_expenses(Assessment *assessment, const Testbed *testbed, GError **error)
{
    const Setting *least = &assessment->survey.least, *most = &assessment->survey.most;
    return !most->size ||
           (add_expense(assessment->expenses, least, testbed, error) &&
            (most->count == least->count || add_expense(assessment->expenses, most, testbed, error)));
}

Assessment *assessment_new(const Subject *subject, const Coverage *coverage, const Testbed *testbed,
                           GError **error)
{
    g_autoptr(Assessment) assessment = g_new(Assessment, 1);
    *assessment = (Assessment){subject, .expenses = g_array_new(FALSE, FALSE, sizeof(Expense))};
    Survey *survey = &assessment->survey;
    if (!survey_run(survey, subject, coverage, error))
        return NULL;
    if (!survey->served) {
        fail(error, STATUS_BAD_INPUT, "%s",
             survey->refusal ? survey->refusal : "these options leave no call to verify");
        return NULL;
    }
    if (verdict_has_fault(&survey->verdict))
        assessment->finding = finding_of(subject, survey->counterexample, &survey->verdict);
    return survey->counterexample || add_expenses(assessment, testbed, error) ? g_steal_pointer(&assessment)
                                                                              : NULL;
}

void assessment_free(Assessment *assessment)
{
    survey_clear(&assessment->survey);
    g_clear_pointer(&assessment->finding, finding_free);
    g_array_unref(assessment->expenses);
    g_free(assessment);
}

bool assessment_write_trace(const Assessment *assessment, const Testbed *testbed, const char *path,
                            GError **error)
{
    const Ensemble *ensemble = &assessment->survey.counterexample->ensemble;
    g_auto(Placement) placement = {0};
    return testbed_place(testbed, ensemble->size, &placement, error) &&
           record_counterexample(path, ensemble, &assessment->survey.verdict, &placement, assessment->finding,
                                 error);
}
