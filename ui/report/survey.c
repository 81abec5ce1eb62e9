#include "ui/report/survey.h"

#include "sim/base/text.h"
#include "ui/report/json.h"
#include "ui/report/text.h"

#include <inttypes.h>

static void print_account(FILE *stream, Finding *account)
{
    g_autofree char *headline = text_printable(account->message, strlen(account->message));
    fprintf(stream, "%s\n", headline);
    report_lines(stream, account);
    finding_free(account);
}

static void add_expense(Finding *account, const Expense *expense, bool has_data)
{
    g_autofree char *time = expense->time == UNTIMED ? g_strdup("not timed") : time_format(expense->time);
    g_autofree char *block = g_strdup_printf(", %" PRId64 " bytes a block", expense->block_bytes);
    finding_add_remark(account, "cost",
                       "%d rank%s%s: %u phase%s, %" PRId64 " message%s, %" PRId64 " bytes, %s", expense->size,
                       plural(expense->size), has_data ? block : "", expense->phases, plural(expense->phases),
                       expense->messages, plural(expense->messages), expense->bytes, time);
}

static Finding *account_of_success(const Assessment *assessment)
{
    const Survey *survey = &assessment->survey;
    g_autofree char *sizes = rankset_format(&survey->sizes);
    Finding *account = finding_new(FINDING_KINDS, "ok: %s is right in %" PRId64 " case%s, at size%s %s",
                                   assessment->subject->name, survey->served, plural(survey->served),
                                   plural(rankset_size(&survey->sizes)), sizes);
    if (survey->declined)
        finding_add_remark(account, "declined", "%" PRId64 " more, the first because %s", survey->declined,
                           survey->obstacle);
    for (unsigned i = 0; i < assessment->expenses->len; i++)
        add_expense(account, &g_array_index(assessment->expenses, Expense, i),
                    assessment->subject->kind != COLL_BARRIER);
    return account;
}

static Finding *account_of_doubt(const Assessment *assessment)
{
    g_autofree char *setting = setting_phrase(&assessment->survey.counterexample->setting);
    Finding *account = finding_new(FINDING_KINDS, "undecided: %s lets messages match in too many ways",
                                   assessment->subject->name);
    finding_add_remark(account, "call", "%s", setting);
    finding_add_remark(account, "tried", "%" PRId64 " ways, all right; so are the %" PRId64 " smaller cases",
                       assessment->survey.verdict.matchings, assessment->survey.served - 1);
    finding_add_remark(account, "avoid it", "give the messages between two ranks tags of their own");
    return account;
}

void report_assessment(FILE *stream, const Assessment *assessment)
{
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    g_ptr_array_add(findings, assessment->finding);
    if (assessment->finding)
        report_text(stream, findings);
    else
        print_account(stream, assessment->survey.counterexample ? account_of_doubt(assessment)
                                                                : account_of_success(assessment));
}

/* ---- Coverage */

static void add_set(Finding *account, const char *label, const RankSet *set, const char *rest)
{
    g_autofree char *list = rankset_format(set);
    finding_add_remark(account, label, "%s%s", list, rest);
}

static void add_forms(Finding *account, unsigned twists)
{
    static const struct {
        unsigned twists;
        const char *phrase;
    } FORMS[] = {
        {TWIST_NONCOMMUTATIVE, "an operation that does not commute"},
        {TWIST_VECTOR_AT_ROOT | TWIST_VECTOR_ELSEWHERE | TWIST_TRIPLES, "mixed datatypes"},
        {TWIST_IN_PLACE, "in place"},
        {TWIST_VARIED, "uneven blocks"},
        {TWIST_SHARED_HOSTS | TWIST_CYCLIC_HOSTS, "shared hosts"},
        {TWIST_NONBLOCKING, "nonblocking"},
    };
    g_autoptr(GString) text = g_string_new("plain");
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        if (twists & FORMS[i].twists)
            g_string_append_printf(text, ", %s", FORMS[i].phrase);
    finding_add_remark(account, "forms", "%s", text->str);
}

static void add_topologies(Finding *account, const GArray *grids)
{
    if (!grids)
        finding_add_remark(account, "topologies",
                           "each grid of 1 to 3 dimensions, periodic and not; four graphs");
    for (unsigned i = 0; grids && i < grids->len; i++) {
        g_autofree char *phrase = shape_phrase(&g_array_index(grids, Shape, i));
        finding_add_remark(account, i ? "" : "topologies", "%s", phrase);
    }
}

static void add_circumstances(Finding *account, const Coverage *coverage)
{
    g_autofree char *company =
        coverage->beside ? g_strconcat(" of these, beside ", coverage->beside->name, NULL) : NULL;
    const char *overtaking = coverage->with_overtaking ? "with and without" : "without";
    add_set(account, "in flight", &coverage->in_flight, company ? company : "");
    if (rankset_size(&coverage->calls_before) > 1 || rankset_first(&coverage->calls_before))
        add_set(account, "after", &coverage->calls_before, " earlier calls");
    finding_add_remark(account, "matches",
                       "all that the tags allow, %s overtaking; no send buffered, and all",
                       coverage->without_overtaking ? overtaking : "with");
}

void report_coverage(FILE *stream, const GPtrArray *assessments, const Coverage *coverage)
{
    bool has_any = false, has_data = false, has_roots = false, has_neighbours = false;
    unsigned twists = 0;
    for (unsigned i = 0; i < assessments->len; i++) {
        const Assessment *assessment = assessments->pdata[i];
        if (assessment->survey.counterexample)
            continue;
        has_any = true;
        has_data |= assessment->subject->kind != COLL_BARRIER;
        has_roots |= collective_has_root(assessment->subject->kind);
        has_neighbours |= collective_has_neighbours(assessment->subject->kind);
        twists |= assessment->survey.twists;
    }
    if (!has_any)
        return;
    Finding *account = finding_new(FINDING_KINDS, "covered:");
    if (has_roots && rankset_size(&coverage->roots))
        add_set(account, "roots", &coverage->roots, "");
    else if (has_roots)
        finding_add_remark(account, "roots", "all, up to %d ranks; then 0, 1, the middle one and the last",
                           MOST_MEMBERS_FOR_ALL_ROOTS);
    if (has_data)
        add_set(account, "counts", &coverage->counts, " x MPI_INT a block");
    if (has_neighbours)
        add_topologies(account, coverage->grids);
    add_forms(account, twists);
    add_circumstances(account, coverage);
    print_account(stream, account);
}

/* ---- JSON */

static json_t *expenses_of(const GArray *expenses)
{
    json_t *list = json_array();
    for (unsigned i = 0; i < expenses->len; i++) {
        const Expense *expense = &g_array_index(expenses, Expense, i);
        json_array_append_new(
            list,
            json_pack("{si sI si sI sI so}", "ranks", expense->size, "block_bytes",
                      (json_int_t)expense->block_bytes, "phases", (int)expense->phases, "messages",
                      (json_int_t)expense->messages, "bytes", (json_int_t)expense->bytes, "seconds",
                      expense->time == UNTIMED ? json_null() : json_real((double)expense->time / SECOND)));
    }
    return list;
}

static json_t *counterexample_of(const Example *example)
{
    if (!example)
        return json_null();
    const Setting *setting = &example->setting;
    g_autofree char *phrase = setting_phrase(setting);
    return json_pack("{si sI sb si so}", "ranks", setting->size, "count", (json_int_t)setting->count,
                     "overtaking", setting->overtaking, "in_flight", setting->calls, "call",
                     text_or_null(phrase));
}

static json_t *algorithm_of(const Assessment *assessment)
{
    const Survey *survey = &assessment->survey;
    g_autofree char *sizes = rankset_format(&survey->sizes);
    return json_pack("{so ss ss ss sI sI so so}", "name", text_or_null(assessment->subject->name),
                     "collective", COLLECTIVE_NAMES[assessment->subject->kind], "verdict",
                     flaw_name(survey->verdict.flaw), "sizes", sizes, "cases", (json_int_t)survey->served,
                     "declined", (json_int_t)survey->declined, "counterexample",
                     counterexample_of(survey->counterexample), "costs", expenses_of(assessment->expenses));
}

bool report_assessments_json(const char *path, const GPtrArray *assessments, GError **error)
{
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    json_t *algorithms = json_array();
    json_int_t matchings = 0;
    bool is_exhaustive = true;
    for (unsigned i = 0; i < assessments->len; i++) {
        const Assessment *assessment = assessments->pdata[i];
        if (assessment->finding)
            g_ptr_array_add(findings, assessment->finding);
        json_array_append_new(algorithms, algorithm_of(assessment));
        matchings += assessment->survey.matchings;
        is_exhaustive &= !assessment->survey.counterexample;
    }
    json_t *report = report_json_new(findings, OUTCOME_COMPLETED, true);
    json_object_update_new(report, json_pack("{sI sb so}", "schedules", matchings, "exhaustive",
                                             is_exhaustive, "algorithms", algorithms));
    return report_json_write(path, report, error);
}
