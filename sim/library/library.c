#include "sim/library/library.h"

Selection library_select(const Library *library, const Problem *problem)
{
    if (!library)
        return (Selection){0};
    if (library->overrides[problem->kind].kind != OVERRIDE_NONE)
        return (Selection){library->overrides[problem->kind].method, 0};
    const Traits traits = traits_of(problem);
    for (const LibraryRule *rule = library->rules; rule < library->rules + library->rule_count; rule++)
        if (rule->kind == problem->kind && premise_holds(&rule->premise, &traits))
            return (Selection){rule->method, rule->line};
    return (Selection){0};
}

bool library_plan(Schedule *schedule, const Library *library, const Problem *problem, GError **error)
{
    const Selection selection = library_select(library, problem);
    if (method_plan(schedule, selection.method, problem, error))
        return true;
    if (selection.line)
        g_prefix_error(error, "%s:%d: ", library->file, selection.line);
    else
        g_prefix_error(error, "--algorithm: ");
    return false;
}

bool library_is_scripted(const Library *library, CollectiveKind kind)
{
    return library && library->overrides[kind].kind == OVERRIDE_SCRIPT;
}

bool library_parse_method(CollectiveKind kind, const char *text, Method *method, GError **error)
{
    *method = (Method){0};
    return g_str_equal(text, "standard") || method_parse(kind, text, method, error);
}
