#include "sim/verify/survey/survey.h"

#include "sim/verify/survey/proofs.h"

/* Each is tried on a call that is alone in flight. */
static const unsigned TWISTS[] = {
    TWIST_NONCOMMUTATIVE,
    TWIST_VECTOR_AT_ROOT,
    TWIST_VECTOR_ELSEWHERE,
    TWIST_TRIPLES,
    TWIST_IN_PLACE,
    TWIST_VARIED,
    TWIST_VARIED | TWIST_NONCOMMUTATIVE,
    TWIST_VARIED | TWIST_IN_PLACE,
    TWIST_VARIED | TWIST_VECTOR_AT_ROOT,
    TWIST_SHARED_HOSTS,
    TWIST_CYCLIC_HOSTS,
    TWIST_NONBLOCKING,
};

/* The functions that take this return false once the survey is over. */
typedef struct {
    Survey *survey;
    const Subject *subject;
    const Coverage *coverage;
    GArray *shapes, *roots; /* for the size under way */
    GHashTable *proofs;
    GError *failure;
} Surveyor;

static GArray *numbers_in(const RankSet *set, int below)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (unsigned i = 0; set->ranges && i < set->ranges->len; i++) {
        const RankRange range = g_array_index(set->ranges, RankRange, i);
        for (int number = range.first; number <= range.last && number < below; number++)
            g_array_append_val(numbers, number);
    }
    return numbers;
}

static int number_at(const GArray *numbers, unsigned index)
{
    return g_array_index(numbers, int, index);
}

/* ---- One setting */

static bool note_failure(Surveyor *surveyor, const Setting *setting, const char *obstacle,
                         const GError *error)
{
    Survey *survey = surveyor->survey;
    if (!obstacle) {
        g_autofree char *phrase = setting_phrase(setting);
        return fail(&surveyor->failure, (Status)error->code, "%s; the call has %s", error->message, phrase);
    }
    if (!survey->declined++) {
        survey->obstacle = g_strdup(obstacle);
        survey->refusal = g_strdup(error->message);
    }
    return true;
}

static void note_served(Survey *survey, const Setting *setting, const Subject *subject)
{
    survey->served++;
    survey->twists |= setting->twists;
    rankset_add(&survey->sizes, setting->size);
    const Setting plain = {setting->size, setting->count, .shape = setting->shape, .calls = 1,
                           .entries = {{subject}}};
    if (setting->size > survey->least.size)
        survey->least = survey->most = plain;
    else if (setting->count > survey->most.count)
        survey->most = plain;
}

static bool try_setting(Surveyor *surveyor, const Setting *setting)
{
    Survey *survey = surveyor->survey;
    g_autoptr(GError) error = NULL;
    const char *obstacle;
    g_autoptr(Example) example = example_new(setting, &obstacle, &error);
    if (!example)
        return note_failure(surveyor, setting, obstacle, error);
    note_served(survey, setting, surveyor->subject);
    proofs_verify(surveyor->proofs, &example->ensemble, setting->overtaking, &survey->verdict);
    survey->matchings += survey->verdict.matchings;
    if (survey->verdict.flaw != FLAW_NONE)
        survey->counterexample = g_steal_pointer(&example);
    return !survey->counterexample;
}

/* ---- The loops, from the inside out */

static bool try_twists(Surveyor *surveyor, Setting setting)
{
    bool goes_on = try_setting(surveyor, &setting);
    for (unsigned i = 0; goes_on && setting.calls == 1 && i < G_N_ELEMENTS(TWISTS); i++) {
        setting.twists = TWISTS[i];
        if (twists_apply(setting.twists, surveyor->subject->kind, setting.count))
            goes_on = try_setting(surveyor, &setting);
    }
    return goes_on;
}

static unsigned count_roots(const Surveyor *surveyor, const Subject *subject)
{
    return collective_has_root(subject->kind) ? surveyor->roots->len : 1;
}

static int root_at(const Surveyor *surveyor, const Subject *subject, unsigned index)
{
    return collective_has_root(subject->kind) ? number_at(surveyor->roots, index) : 0;
}

static bool try_company(Surveyor *surveyor, const Setting *alone)
{
    const Subject *beside = surveyor->coverage->beside;
    if (!beside)
        return try_twists(surveyor, *alone);
    bool goes_on = true;
    for (unsigned i = 0; goes_on && i < count_roots(surveyor, beside); i++) {
        Setting first = *alone, last = *alone;
        first.calls = last.calls = alone->calls + 1;
        memcpy(first.entries + 1, alone->entries, (size_t)alone->calls * sizeof(ExampleEntry));
        first.entries[0] = last.entries[alone->calls] = (ExampleEntry){beside, root_at(surveyor, beside, i)};
        goes_on = try_twists(surveyor, first) && try_twists(surveyor, last);
    }
    return goes_on;
}

/* Several calls in flight have one root, and then successive ones. */
static bool try_roots(Surveyor *surveyor, Setting setting)
{
    const Subject *subject = surveyor->subject;
    const int strides = collective_has_root(subject->kind) && setting.calls > 1 && setting.size > 1 ? 2 : 1;
    bool goes_on = true;
    for (unsigned i = 0; goes_on && i < count_roots(surveyor, subject); i++) {
        for (int stride = 0; goes_on && stride < strides; stride++) {
            for (int call = 0; call < setting.calls; call++)
                setting.entries[call] =
                    (ExampleEntry){subject, (root_at(surveyor, subject, i) + call * stride) % setting.size};
            goes_on = try_company(surveyor, &setting);
        }
    }
    return goes_on;
}

/* No data at all is the corner case, and so comes last: a fault is easier to see in some. */
static bool try_counts(Surveyor *surveyor, Setting setting)
{
    g_autoptr(GArray) counts = numbers_in(&surveyor->coverage->counts, G_MAXINT);
    const unsigned first = counts->len > 1 && number_at(counts, 0) == 0;
    const bool has_data = surveyor->subject->kind != COLL_BARRIER || surveyor->coverage->beside;
    bool goes_on = true;
    for (unsigned i = 0; goes_on && i < (has_data ? counts->len : 1); i++) {
        setting.count = number_at(counts, (first + i) % counts->len);
        for (unsigned shape = 0; goes_on && shape < surveyor->shapes->len; shape++) {
            setting.shape = g_array_index(surveyor->shapes, Shape, shape);
            goes_on = try_roots(surveyor, setting);
        }
    }
    return goes_on;
}

static bool try_circumstances(Surveyor *surveyor, int size)
{
    const Coverage *coverage = surveyor->coverage;
    g_autoptr(GArray) in_flight = numbers_in(&coverage->in_flight, MOST_CALLS_IN_FLIGHT);
    g_autoptr(GArray) before = numbers_in(&coverage->calls_before, G_MAXINT);
    bool goes_on = true;
    for (unsigned i = 0; i < in_flight->len; i++)
        for (int overtaking = !coverage->without_overtaking; overtaking <= coverage->with_overtaking;
             overtaking++)
            for (unsigned j = 0; goes_on && j < before->len; j++)
                goes_on = try_counts(surveyor, (Setting){size, .overtaking = overtaking,
                                                         .calls_before = number_at(before, j),
                                                         .calls = number_at(in_flight, i)});
    return goes_on;
}

static GArray *roots_of_size(const Coverage *coverage, int size)
{
    g_auto(RankSet) usual = {0};
    rankset_add_range(&usual, (RankRange){0, size <= MOST_MEMBERS_FOR_ALL_ROOTS ? size - 1 : 1});
    rankset_add(&usual, size / 2);
    rankset_add(&usual, size - 1);
    return numbers_in(rankset_size(&coverage->roots) ? &coverage->roots : &usual, size);
}

static GArray *topologies_of_size(const Surveyor *surveyor, int size)
{
    const GArray *grids = surveyor->coverage->grids;
    const Subject *beside = surveyor->coverage->beside;
    GArray *shapes = g_array_new(FALSE, TRUE, sizeof(Shape));
    if (!collective_has_neighbours(surveyor->subject->kind) &&
        !(beside && collective_has_neighbours(beside->kind)))
        return g_array_set_size(shapes, 1);
    if (!grids)
        shapes_of_size(shapes, size);
    for (unsigned i = 0; grids && i < grids->len; i++)
        if (shape_grid_size(&g_array_index(grids, Shape, i)) == size)
            g_array_append_val(shapes, g_array_index(grids, Shape, i));
    return shapes;
}

bool survey_run(Survey *survey, const Subject *subject, const Coverage *coverage, GError **error)
{
    *survey = (Survey){0};
    g_autoptr(GHashTable) proofs = proofs_new();
    Surveyor surveyor = {survey, subject, coverage, .proofs = proofs};
    g_autoptr(GArray) sizes = numbers_in(&coverage->sizes, MOST_EXAMPLE_MEMBERS + 1);
    bool goes_on = true;
    for (unsigned i = 0; goes_on && i < sizes->len; i++) {
        surveyor.shapes = topologies_of_size(&surveyor, number_at(sizes, i));
        surveyor.roots = roots_of_size(coverage, number_at(sizes, i));
        goes_on = try_circumstances(&surveyor, number_at(sizes, i));
        g_array_unref(surveyor.shapes);
        g_array_unref(surveyor.roots);
    }
    if (surveyor.failure)
        g_propagate_error(error, surveyor.failure);
    return !surveyor.failure;
}

void survey_clear(Survey *survey)
{
    rankset_clear(&survey->sizes);
    g_free(survey->obstacle);
    g_free(survey->refusal);
    g_clear_pointer(&survey->counterexample, example_free);
    verdict_clear(&survey->verdict);
}
