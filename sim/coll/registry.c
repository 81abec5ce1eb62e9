#include "sim/coll/registry.h"

#include "sim/base/status.h"
#include "sim/base/text.h"
#include "sim/coll/algorithms.h"

#include <string.h>

enum { MOST_ALGORITHMS = 24, LARGEST_COUNT = 1 << 16 };

static const Algorithm *const ALGORITHMS[COLL_KINDS][MOST_ALGORITHMS] = {
    [COLL_BARRIER] = {&BARRIER_DISSEMINATION, &ALLREDUCE_RECURSIVE_DOUBLING, &BARRIER_LINEAR,
                      &ALLREDUCE_BY_HOST, &ALLREDUCE_BY_SWITCH},
    [COLL_BCAST] = {&BCAST_BINOMIAL, &BCAST_LINEAR, &BCAST_KNOMIAL, &BCAST_BINARY, &BCAST_CHAIN,
                    &BCAST_PIPELINE, &BCAST_SPLIT_BINARY, &BCAST_SCATTER_DOUBLING, &BCAST_SCATTER_RING,
                    &BCAST_BY_HOST, &BCAST_BY_SWITCH, &BCAST_BINOMIAL_ELEMENTS, &BCAST_KNOMIAL_ELEMENTS,
                    &BCAST_BINARY_ELEMENTS, &BCAST_CHAIN_ELEMENTS, &BCAST_PIPELINE_ELEMENTS,
                    &BCAST_SPLIT_BINARY_ELEMENTS, &BCAST_SCATTER_DOUBLING_ELEMENTS},
    [COLL_GATHER] = {&GATHER_LINEAR, &GATHER_BINOMIAL},
    [COLL_SCATTER] = {&SCATTER_LINEAR, &SCATTER_BINOMIAL},
    [COLL_ALLGATHER] = {&ALLGATHER_BRUCK, &ALLGATHER_RECURSIVE_DOUBLING, &ALLGATHER_RING,
                        &ALLGATHER_NEIGHBOR_EXCHANGE},
    [COLL_ALLTOALL] = {&ALLTOALL_SCATTERED, &ALLTOALL_LINEAR, &ALLTOALL_PAIRWISE, &ALLTOALL_BRUCK},
    [COLL_REDUCE] = {&REDUCE_BINOMIAL, &REDUCE_LINEAR, &REDUCE_KNOMIAL, &REDUCE_BINARY, &REDUCE_CHAIN,
                     &REDUCE_PIPELINE, &REDUCE_RABENSEIFNER, &REDUCE_BY_HOST, &REDUCE_BY_SWITCH},
    [COLL_ALLREDUCE] = {&ALLREDUCE_RECURSIVE_DOUBLING, &ALLREDUCE_RABENSEIFNER, &ALLREDUCE_RING,
                        &ALLREDUCE_REDUCE_BCAST, &ALLREDUCE_BY_HOST, &ALLREDUCE_BY_SWITCH},
    [COLL_REDUCE_SCATTER] = {&REDUCE_SCATTER_PAIRWISE, &REDUCE_SCATTER_RING},
    [COLL_SCAN] = {&SCAN_RECURSIVE_DOUBLING, &SCAN_LINEAR},
    [COLL_EXSCAN] = {&EXSCAN_RECURSIVE_DOUBLING, &SCAN_LINEAR},
    [COLL_NEIGHBOR_ALLGATHER] = {&NEIGHBOR_DIRECT},
    [COLL_NEIGHBOR_ALLTOALL] = {&NEIGHBOR_DIRECT, &NEIGHBOR_ONE_TAG, &NEIGHBOR_REVERSED, &NEIGHBOR_SWAPPED,
                                &NEIGHBOR_DIRECTION_TAGS},
};

const Algorithm *const *algorithms_for(CollectiveKind kind)
{
    return ALGORITHMS[kind];
}

const Algorithm *method_algorithm(CollectiveKind kind, Method method)
{
    return ALGORITHMS[kind][method.algorithm];
}

static Problem with_parameters(const Problem *problem, Method method)
{
    Problem whole = *problem;
    whole.parameters = method.parameters;
    return whole;
}

const char *method_obstacle(Method method, const Problem *problem)
{
    const Problem whole = with_parameters(problem, method);
    return algorithm_obstacle(method_algorithm(problem->kind, method), &whole);
}

bool method_plan(Schedule *schedule, Method method, const Problem *problem, GError **error)
{
    const Problem whole = with_parameters(problem, method);
    return schedule_plan(schedule, method_algorithm(problem->kind, method), &whole, error);
}

/* ---- As text ---- */

/* Returns the word's index among the names, or fails with -1. `what` completes "there is no". */
static int find_name(const char *word, const char *const *names, const char *what, GError **error)
{
    for (int i = 0; names[i]; i++)
        if (g_str_equal(word, names[i]))
            return i;
    g_autofree char *shown = text_printable(word, strlen(word));
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    const char *nearest = text_nearest(word, names);
    if (nearest)
        fail(error, STATUS_BAD_INPUT, "there is no %s '%s'; did you mean %s?", what, shown, nearest);
    else
        fail(error, STATUS_BAD_INPUT, "there is no %s '%s'; the choice is: %s", what, shown,
             *all ? all : "none");
    return -1;
}

bool collective_parse(const char *name, CollectiveKind *kind, GError **error)
{
    const int index = find_name(name, COLLECTIVE_NAMES, "collective", error);
    if (index >= 0)
        *kind = (CollectiveKind)index;
    return index >= 0;
}

static bool parse_count(const char *key, const char *text, int least, int32_t *count, GError **error)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, least, LARGEST_COUNT, &value, NULL))
        return fail(error, STATUS_BAD_INPUT, "%s must be a whole number from %d to %d", key, least,
                    LARGEST_COUNT);
    *count = (int32_t)value;
    return true;
}

static bool parse_parameter(const Algorithm *algorithm, const char *text, Parameters *parameters,
                            GError **error)
{
    static const char *const KEYS[] = {"segment", "radix", "window"}; /* in the order of Takes */
    const char *taken[G_N_ELEMENTS(KEYS) + 1] = {0};
    for (unsigned i = 0, count = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (algorithm->takes & 1U << i)
            taken[count++] = KEYS[i];

    const size_t length = strcspn(text, "=");
    g_autofree char *key = g_strstrip(g_strndup(text, length));
    g_autofree char *value = g_strstrip(g_strdup(text + length + (text[length] == '=')));
    g_autofree char *what = g_strdup_printf("%s parameter", algorithm->name);
    if (find_name(key, taken, what, error) < 0)
        return false;
    if (g_str_equal(key, "radix"))
        return parse_count(key, value, 2, &parameters->radix, error);
    if (g_str_equal(key, "window"))
        return parse_count(key, value, 0, &parameters->window, error);
    return size_parse(value, &parameters->segment) ||
           fail(error, STATUS_BAD_INPUT, "segment must be a size, such as 8KiB, or 0 for whole messages");
}

bool method_parse(CollectiveKind kind, const char *text, Method *method, GError **error)
{
    const char *names[MOST_ALGORITHMS] = {0};
    for (int i = 0; ALGORITHMS[kind][i]; i++)
        names[i] = ALGORITHMS[kind][i]->name;
    g_auto(GStrv) words = g_strsplit(*text ? text : " ", ",", 0);
    g_autofree char *what = g_strdup_printf("%s algorithm", COLLECTIVE_NAMES[kind]);
    const int index = find_name(g_strstrip(words[0]), names, what, error);
    if (index < 0)
        return false;

    const Algorithm *algorithm = ALGORITHMS[kind][index];
    *method = (Method){index, algorithm->defaults};
    for (char **word = words + 1; *word; word++)
        if (!parse_parameter(algorithm, *word, &method->parameters, error))
            return false;
    return true;
}

char *method_format(CollectiveKind kind, Method method)
{
    const Algorithm *algorithm = method_algorithm(kind, method);
    const Parameters given = method.parameters;
    GString *text = g_string_new(algorithm->name);
    if (given.segment != algorithm->defaults.segment) {
        g_autofree char *size = size_format(given.segment);
        g_string_append_printf(text, ",segment=%s", size);
    }
    if (given.radix != algorithm->defaults.radix)
        g_string_append_printf(text, ",radix=%d", given.radix);
    if (given.window != algorithm->defaults.window)
        g_string_append_printf(text, ",window=%d", given.window);
    return g_string_free(text, FALSE);
}
