#include "sim/check/finding.h"

#include <string.h>

#define X(kind, name) name,
const char *const FINDING_KIND_NAMES[] = {FINDING_KINDS_TABLE(X) NULL};
#undef X

const char *const SEVERITY_NAMES[] = {"error", "warning", "note", NULL};

static void free_line(void *value)
{
    FindingLine *line = value;
    g_free(line->label);
    g_free(line->call);
    g_free(line->text);
    rankset_clear(&line->ranks);
    g_free(line);
}

Finding *finding_new(FindingKind kind, const char *format, ...)
{
    Finding *finding = g_new0(Finding, 1);
    finding->kind = kind;
    finding->severity = SEVERITY_ERROR;
    finding->lines = g_ptr_array_new_with_free_func(free_line);
    finding->occurrences = 1;

    va_list arguments;
    va_start(arguments, format);
    finding->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return finding;
}

void finding_free(Finding *finding)
{
    g_free(finding->message);
    g_ptr_array_unref(finding->lines);
    rankset_clear(&finding->ranks);
    g_free(finding);
}

FindingLine *finding_add_site(Finding *finding, const char *label, int rank, const char *call,
                              const char *text, const Stack *stack)
{
    FindingLine *line = g_new(FindingLine, 1);
    *line = (FindingLine){.label = g_strdup(label),
                          .rank = rank,
                          .call = g_strdup(call),
                          .text = g_strdup(text),
                          .stack = stack};
    if (rank >= 0)
        rankset_add(&line->ranks, rank);
    g_ptr_array_add(finding->lines, line);
    return line;
}

FindingLine *finding_add_remark(Finding *finding, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return finding_add_site(finding, label, NO_RANK, NULL, text, NULL);
}

FindingKind finding_kind_named(const char *name)
{
    FindingKind kind = 0;
    while (kind < FINDING_KINDS && strcmp(FINDING_KIND_NAMES[kind], name) != 0)
        kind++;
    return kind;
}
