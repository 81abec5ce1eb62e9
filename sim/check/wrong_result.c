/* wrong-result: the algorithm in use has truncated, hung or delivered other data than a legal call requires.
 */
#include "sim/check/audit.h"
#include "sim/library/remedies.h"
#include "sim/verify/explain.h"

enum { METHODS_SHOWN = 4 };

char *wrong_result_culprit(const Tuning *tuning, CollectiveKind kind)
{
    const Library *library = tuning->library;
    if (kind == COLL_KINDS || library->overrides[kind].kind == OVERRIDE_NONE)
        return g_strdup(*library->title ? library->title : "the library");
    if (tuning->scripts[kind])
        return g_strdup_printf("the schedule %s", tuning->scripts[kind]->name);
    return g_strdup_printf("the algorithm %s", method_algorithm(kind, library->overrides[kind].method)->name);
}

static char *phrase_selection(const Library *library, const Problem *problem)
{
    const Selection selection = library_select(library, problem);
    g_autofree char *method = method_format(problem->kind, selection.method);
    return selection.line ? g_strdup_printf("%s (%s:%d)", method, library->file, selection.line)
                          : g_steal_pointer(&method);
}

static void add_selections(Finding *finding, const Library *library, Cast cast)
{
    char *phrases[METHODS_SHOWN] = {0};
    RankSet ranks[METHODS_SHOWN] = {0};
    for (int member = 0; member < cast.size; member++) {
        g_autofree char *phrase = phrase_selection(library, &cast.problems[member]);
        int way = 0;
        while (way < METHODS_SHOWN && phrases[way] && !g_str_equal(phrases[way], phrase))
            way++;
        if (way == METHODS_SHOWN)
            continue;
        if (!phrases[way])
            phrases[way] = g_steal_pointer(&phrase);
        rankset_add(&ranks[way], cast.ranks[member]);
    }
    for (int way = 0; way < METHODS_SHOWN && phrases[way]; way++) {
        g_autofree char *who = rankset_phrase(&ranks[way]);
        finding_add_remark(finding, "uses", "%s: %s", who, phrases[way]);
        g_free(phrases[way]);
        rankset_clear(&ranks[way]);
    }
}

static void add_remedies(Finding *finding, const Tuning *tuning, Cast cast, const Verdict *verdict)
{
    const bool overtaking = verdict->conditions.overtaking;
    g_autofree char *changes = remedies_in_program(cast, tuning, 1, overtaking);
    g_auto(GStrv) options = remedies_in_library(cast, tuning, verdict->part, overtaking);
    if (changes)
        finding_add_remark(finding, "avoid it", "in the program: %s", changes);
    for (char **option = options; *option; option++)
        finding_add_remark(finding, "avoid it", "in the library: %s", *option)->is_verbatim = true;
}

static Finding *accusation(const Checker *checker, const Gathering *gathering, const Roster *roster,
                           const Rehearsal *rehearsal)
{
    const Tuning *tuning = checker->tuning;
    const CollectiveKind kind = roster->cast.problems->kind;
    g_autofree char *culprit = wrong_result_culprit(tuning, kind);
    g_autofree char *effect = explain_headline(&rehearsal->ensemble, &rehearsal->verdict);
    Finding *finding = finding_new(FINDING_WRONG_RESULT, "%s gets a legal %s wrong: %s", culprit,
                                   call_name(first_entry(gathering)->call.call), effect);
    entries_sort(gathering);
    add_entries(checker, finding, gathering);
    finding_add_remark(finding, "blame", "the algorithm, not the program, which is legal: %s",
                       rankset_size(&roster->absent) ? "the ranks that got here agree"
                                                     : "calls and type signatures match");
    if (!tuning->scripts[kind])
        add_selections(finding, tuning->library, roster->cast);
    explain_fault(finding, &rehearsal->ensemble, &rehearsal->verdict);
    explain_side_by_side(finding, &rehearsal->ensemble, &rehearsal->verdict);
    add_remedies(finding, tuning, roster->cast, &rehearsal->verdict);
    return finding;
}

/* The verifier knows one eager limit, while a run may have two, and a scenario's too. So whether the call did
 * hang settles which verdict describes it. */
static bool did_fail(const Checker *checker, const Suspect *suspect, Rehearsal *rehearsal)
{
    const bool is_on_one_host = rehearsal->ensemble.parts->problem.hosts == 1;
    const bool overtaking = suspect->was_overtaken;
    const bool fails =
        rehearsal_fails(rehearsal, settings_eager_limit(&checker->settings, is_on_one_host), overtaking);
    const Flaw flaw = rehearsal->verdict.flaw;
    if (suspect->has_stalled && flaw != FLAW_HANG && flaw != FLAW_TRUNCATION) {
        if (rehearsal_fails(rehearsal, 0, overtaking))
            return true;
        return rehearsal_fails(rehearsal, SIZE_UNLIMITED, overtaking);
    }
    if (!suspect->has_stalled && flaw == FLAW_HANG)
        return rehearsal_fails(rehearsal, SIZE_UNLIMITED, overtaking);
    return fails;
}

/* What an absent member would have done is only a guess. */
static bool rests_on_absent(const Roster *roster, const Rehearsal *rehearsal)
{
    const Verdict *verdict = &rehearsal->verdict;
    const Step *step =
        verdict->step.step == NO_STEP ? NULL : ensemble_step(&rehearsal->ensemble, verdict->step);
    return rankset_contains(&roster->absent, verdict->part) ||
           (step && step_is_transfer(step) && rankset_contains(&roster->absent, step->peer));
}

void wrong_result_judge(Checker *checker, Suspect *suspect)
{
    const Gathering *gathering = &suspect->gathering;
    g_auto(Roster) roster = {0};
    g_auto(Rehearsal) rehearsal = {0};
    if (!roster_fill(&roster, checker, gathering) ||
        !rehearsal_plan(&rehearsal, roster.cast, checker->tuning, INT64_MAX) ||
        !did_fail(checker, suspect, &rehearsal) || rests_on_absent(&roster, &rehearsal))
        return;
    const Fault fault = {FINDING_WRONG_RESULT, .site = audit_site(checker, gathering)};
    const int victim = roster.cast.ranks[rehearsal.verdict.part];
    suspect->finding = ledger_repeat(checker, fault, victim);
    if (!suspect->finding)
        suspect->finding = ledger_add_at(checker, gathering->latest, fault, victim,
                                         accusation(checker, gathering, &roster, &rehearsal));
    suspect->finding->occurrences += suspect->instances - 1;
}
