#include "sim/library/remedies.h"

#include <string.h>

enum { MOST_STEPS = 1 << 20 };

static bool is_right(Cast cast, const Tuning *tuning, bool overtaking)
{
    g_auto(Rehearsal) rehearsal = {0};
    if (!rehearsal_is_needed(cast, tuning))
        return !method_obstacle(library_select(tuning->library, cast.problems).method, cast.problems);
    return rehearsal_plan(&rehearsal, cast, tuning, MOST_STEPS) &&
           !rehearsal_fails(&rehearsal, EAGER_NONE_AND_ALL, overtaking) &&
           rehearsal.verdict.flaw == FLAW_NONE;
}

/* ---- Changes to the call. Each returns false where it does not apply. ---- */

static bool share_datatype(Problem *problems, int size)
{
    int64_t smallest = INT64_MAX, largest = 0;
    for (const Problem *problem = problems; problem < problems + size; problem++) {
        const int64_t element = problem->input.count ? problem->input.element : problem->output.element;
        smallest = MIN(smallest, element);
        largest = MAX(largest, element);
    }
    for (Problem *problem = problems; problem < problems + size; problem++)
        problem->input.element = problem->output.element = smallest;
    return smallest != largest && !problems->varies;
}

static bool block(Problem *problems, int size)
{
    const bool was_nonblocking = problems->is_nonblocking;
    for (Problem *problem = problems; problem < problems + size; problem++)
        problem->is_nonblocking = false;
    return was_nonblocking;
}

static bool has_blocks_of(const Problem *problem, Area area, int64_t bytes)
{
    const int count = area == AREA_INPUT ? problem->input.count : problem->output.count;
    for (int index = 0; index < count; index++)
        if (problem_block(problem, area, index).length != bytes)
            return false;
    return true;
}

static bool stop_varying(Problem *problems, int size)
{
    const int64_t bytes = problem_block(problems, AREA_INPUT, 0).length;
    bool applies = problems->varies;
    for (Problem *problem = problems; applies && problem < problems + size; problem++) {
        applies = has_blocks_of(problem, AREA_INPUT, bytes) && has_blocks_of(problem, AREA_OUTPUT, bytes);
        problem->varies = false;
    }
    return applies;
}

static bool forbid_overtaking(Problem *problems, int size)
{
    const bool was_allowed = problems->may_overtake;
    for (Problem *problem = problems; problem < problems + size; problem++)
        problem->may_overtake = false;
    return was_allowed;
}

static const struct {
    bool (*apply)(Problem *problems, int size);
    const char *advice;
} CHANGES[] = {
    {share_datatype, "pack the data, so that all ranks pass the same count and datatype"},
    {block, "call the blocking form"},
    {stop_varying, "call the form without v or w, since all blocks have one size"},
    {forbid_overtaking, "use a communicator without mpi_assert_allow_overtaking"},
};

char *remedies_in_program(Cast cast, const Tuning *tunings, int count, bool overtaking)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autofree Problem *problems = g_memdup2(cast.problems, (size_t)cast.size * sizeof *problems);
        bool helps = CHANGES[i].apply(problems, cast.size);
        for (const Tuning *tuning = tunings; helps && tuning < tunings + count; tuning++)
            helps = is_right((Cast){cast.size, problems, NULL}, tuning, overtaking && problems->may_overtake);
        if (helps)
            g_string_append_printf(text, "%s%s", text->len ? "; or " : "", CHANGES[i].advice);
    }
    return g_string_free(text, text->len == 0);
}

/* ---- Other algorithms ---- */

/* The sound algorithm that a faulty one is named after, as "pipeline-elements" is, with the same parameters.
 */
static Method sound_namesake(CollectiveKind kind, Method method)
{
    const Algorithm *const *algorithms = algorithms_for(kind);
    for (int i = 0; algorithms[i]; i++)
        if (!algorithms[i]->is_faulty &&
            g_str_has_prefix(algorithms[method.algorithm]->name, algorithms[i]->name))
            return (Method){i, method.parameters};
    return (Method){0};
}

static void try_method(GStrvBuilder *options, Cast cast, Method method, bool overtaking)
{
    const CollectiveKind kind = cast.problems->kind;
    g_auto(Tuning) tuning = {.library = g_new0(Library, 1)};
    tuning.library->overrides[kind] = (Override){OVERRIDE_METHOD, method};
    g_autofree char *name = method_format(kind, method);
    g_autofree char *option = g_strdup_printf("--algorithm %s=%s", COLLECTIVE_NAMES[kind], name);
    if (is_right(cast, &tuning, overtaking))
        g_strv_builder_add(options, option);
}

char **remedies_in_library(Cast cast, const Tuning *tuning, int member, bool overtaking)
{
    const CollectiveKind kind = cast.problems->kind;
    Method method = library_select(tuning->library, &cast.problems[member]).method;
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    try_method(options, cast, sound_namesake(kind, method), overtaking);
    if (method.parameters.segment && method_algorithm(kind, method)->is_faulty) {
        method.parameters.segment = 0;
        try_method(options, cast, method, overtaking);
    }
    return g_strv_builder_end(options);
}
