/* portability: a legal call that one of the installed profiles gets wrong.
 *
 * Libraries are right wherever their ranks see a call alike and each neighbour is another rank, so the
 * profiles are read only once a program makes some other call. */
#include "sim/base/text.h"
#include "sim/check/audit.h"
#include "sim/library/profile.h"
#include "sim/library/remedies.h"
#include "sim/verify/explain.h"

/* Steps of schedules that a run verifies for its notes: for one call under one profile, and in all. */
enum { STEPS_PER_CALL = 1 << 18, STEPS_PER_RUN = 1 << 21 };

typedef struct Survey {
    char **names;    /* of the profiles; NULL until they are needed */
    Tuning *tunings; /* for each */
    int64_t steps_left;
} Survey;

Survey *survey_new(void)
{
    return g_memdup2(&(Survey){.steps_left = STEPS_PER_RUN}, sizeof(Survey));
}

void survey_free(Survey *survey)
{
    for (int i = 0; survey->names && survey->names[i]; i++)
        tuning_clear(&survey->tunings[i]);
    g_free(survey->tunings);
    g_strfreev(survey->names);
    g_free(survey);
}

/* One that cannot be read stays the standard library, and --library says what is wrong with it. */
static void read_profiles(Survey *survey, const Tuning *in_use)
{
    survey->names = profile_names();
    survey->tunings = g_new0(Tuning, g_strv_length(survey->names));
    for (int i = 0; survey->names[i]; i++)
        survey->tunings[i] =
            (Tuning){.library = profile_load(survey->names[i], NULL), .eager_limits = in_use->eager_limits};
}

/* ---- Which calls to look at ---- */

static bool has_faulty_algorithm(CollectiveKind kind)
{
    for (const Algorithm *const *algorithm = algorithms_for(kind); *algorithm; algorithm++)
        if ((*algorithm)->is_faulty)
            return true;
    return false;
}

static int64_t first_count(const Entry *entry)
{
    return entry->call.sends + entry->call.receives ? entry->amounts[0].count : 0;
}

bool portability_may_matter(const Checker *checker, const Gathering *gathering)
{
    const Entry *first = first_entry(gathering);
    const CollectiveKind kind = collective_of_call(first->call.call);
    const Library *in_use = checker->tuning->library;
    if (!has_faulty_algorithm(kind) || (in_use && in_use->overrides[kind].kind != OVERRIDE_NONE))
        return false;
    for (unsigned i = 1; i < gathering->entries->len; i++)
        if (first_count(gathering->entries->pdata[i]) != first_count(first))
            return true;
    return first->call.flow == FLOW_NEIGHBOURS;
}

static bool repeats_a_neighbour(Cast cast)
{
    g_autofree int *last_listed_by = g_new0(int, cast.size); /* the member + 1 */
    for (int member = 0; member < cast.size; member++) {
        const Neighbours *neighbours = cast.problems[member].neighbours;
        for (int i = 0; i < neighbours->indegree; i++) {
            const int source = neighbours->sources[i];
            if (source != NULL_RANK && last_listed_by[source] == member + 1)
                return true;
            if (source != NULL_RANK)
                last_listed_by[source] = member + 1;
        }
    }
    return false;
}

/* ---- The note ---- */

/* A new string that says what goes wrong, or NULL. */
static char *try_profile(const Checker *checker, Cast cast, const Tuning *tuning)
{
    Survey *survey = checker->audit->survey;
    g_auto(Rehearsal) rehearsal = {0};
    if (!rehearsal_is_needed(cast, tuning))
        return NULL;
    const bool is_planned = rehearsal_plan(&rehearsal, cast, tuning, MIN(STEPS_PER_CALL, survey->steps_left));
    survey->steps_left -= rehearsal.steps;
    const EagerLimits limits = tuning_eager_limits(tuning);
    const int64_t limit = !limits.are_set             ? checker->settings.eager_limit
                          : cast.problems->hosts == 1 ? limits.within_host
                                                      : limits.between_hosts;
    return is_planned && rehearsal_fails(&rehearsal, limit, false)
               ? explain_headline(&rehearsal.ensemble, &rehearsal.verdict)
               : NULL;
}

/* The profiles that get a call wrong. */
typedef struct {
    GArray *tunings; /* borrowed */
    GPtrArray *effects;
    const char *first_name;
} Offenders;

static const char *title_at(const Offenders *offenders, unsigned index)
{
    return g_array_index(offenders->tunings, Tuning, index).library->title;
}

static Finding *note(const Checker *checker, const Gathering *gathering, Cast cast,
                     const Offenders *offenders)
{
    const unsigned count = offenders->tunings->len;
    g_autoptr(GString) titles = g_string_new(title_at(offenders, 0));
    for (unsigned i = 1; i < count; i++)
        g_string_append_printf(titles, "%s%s", i + 1 < count ? ", " : " and ", title_at(offenders, i));
    Finding *finding =
        finding_new(FINDING_PORTABILITY, "this %s is legal, but %s get%s it wrong",
                    call_name(first_entry(gathering)->call.call), titles->str, count > 1 ? "" : "s");
    finding->severity = SEVERITY_NOTE;
    entries_sort(gathering);
    add_entries(checker, finding, gathering);
    for (unsigned i = 0; i < count; i++)
        finding_add_remark(finding, "effect", "under %s, %s", title_at(offenders, i),
                           (char *)offenders->effects->pdata[i]);
    g_autofree char *changes =
        remedies_in_program(cast, &g_array_index(offenders->tunings, Tuning, 0), (int)count, false);
    if (changes)
        finding_add_remark(finding, "avoid it", "%s", changes);

    const char *rerun = checker->rerun;
    g_autofree char *name = text_shell_word(offenders->first_name);
    if (rerun)
        finding_add_remark(finding, "see it", "mpistep run --library %s %s", name, rerun)->is_verbatim = true;
    else
        finding_add_remark(finding, "see it", "add --library %s to MPISTEP_OPTIONS", name);
    return finding;
}

void portability_check(Checker *checker, const Gathering *gathering, Cast cast)
{
    Survey *survey = checker->audit->survey;
    const Fault fault = {FINDING_PORTABILITY, .site = audit_site(checker, gathering)};
    if (survey->steps_left <= 0 || g_hash_table_contains(checker->faults, &fault) ||
        (cast.problems->neighbours && !repeats_a_neighbour(cast)))
        return;
    if (!survey->names)
        read_profiles(survey, checker->tuning);

    g_autoptr(GArray) tunings = g_array_new(FALSE, FALSE, sizeof(Tuning));
    g_autoptr(GPtrArray) effects = g_ptr_array_new_with_free_func(g_free);
    Offenders offenders = {tunings, effects, NULL};
    for (int i = 0; survey->names[i]; i++) {
        char *effect = try_profile(checker, cast, &survey->tunings[i]);
        if (!effect)
            continue;
        if (!effects->len)
            offenders.first_name = survey->names[i];
        g_ptr_array_add(effects, effect);
        g_array_append_val(tunings, survey->tunings[i]);
    }
    if (effects->len)
        ledger_add_at(checker, gathering->latest, fault, first_entry(gathering)->rank,
                      note(checker, gathering, cast, &offenders));
}
