#include "sim/verify/survey/subject.h"

#include "sim/base/status.h"
#include "sim/coll/registry.h"
#include "sim/schedule/script.h"

#include <string.h>

static void subject_free(void *data)
{
    Subject *subject = data;
    if (subject->algorithm->script)
        script_free(subject->algorithm);
    g_free(subject->name);
    g_free(subject);
}

GPtrArray *subjects_new(void)
{
    return g_ptr_array_new_with_free_func(subject_free);
}

static void add(GPtrArray *subjects, Subject subject)
{
    g_ptr_array_add(subjects, g_memdup2(&subject, sizeof subject));
}

static void add_method(GPtrArray *subjects, CollectiveKind kind, Method method)
{
    g_autofree char *text = method_format(kind, method);
    add(subjects, (Subject){kind, method_algorithm(kind, method), method.parameters,
                            g_strdup_printf("%s=%s", COLLECTIVE_NAMES[kind], text)});
}

static void add_built_in(GPtrArray *subjects, bool only_standard)
{
    for (CollectiveKind kind = 0; kind < COLL_KINDS; kind++) {
        const Algorithm *const *algorithms = algorithms_for(kind);
        if (only_standard)
            add_method(subjects, kind, (Method){0});
        for (int i = 0; algorithms[i] && !only_standard; i++)
            if (!algorithms[i]->is_faulty)
                add_method(subjects, kind, (Method){i, algorithms[i]->defaults});
    }
}

static bool add_script(GPtrArray *subjects, const char *path, CollectiveKind kind, GError **error)
{
    const Algorithm *algorithm = script_load(path, &kind, error);
    if (algorithm)
        add(subjects, (Subject){kind, algorithm, .name = g_strdup(path)});
    return algorithm;
}

static bool names_file(const char *text)
{
    return g_str_has_suffix(text, ".lua") || strchr(text, '/');
}

bool subjects_parse(GPtrArray *subjects, const char *text, GError **error)
{
    if (g_str_equal(text, "standard") || g_str_equal(text, "all")) {
        add_built_in(subjects, g_str_equal(text, "standard"));
        return true;
    }
    const size_t length = strcspn(text, "=");
    const char *choice = text[length] ? text + length + 1 : "standard";
    g_autofree char *collective = g_strndup(text, length);
    if (!g_strv_contains(COLLECTIVE_NAMES, collective) &&
        (names_file(text) || g_file_test(text, G_FILE_TEST_EXISTS)))
        return add_script(subjects, text, COLL_KINDS, error);
    CollectiveKind kind;
    Method method = {0};
    if (!collective_parse(collective, &kind, error))
        return false;
    if (names_file(choice))
        return add_script(subjects, choice, kind, error);
    if (!g_str_equal(choice, "standard") && !method_parse(kind, choice, &method, error))
        return false;
    add_method(subjects, kind, method);
    return true;
}

bool subject_plan(const Subject *subject, Schedule *schedule, const Problem *problem, const char **obstacle,
                  GError **error)
{
    if (schedule_plan(schedule, subject->algorithm, problem, error))
        return true;
    *obstacle = subject->algorithm->script ? script_obstacle(subject->algorithm)
                                           : algorithm_obstacle(subject->algorithm, problem);
    return false;
}
