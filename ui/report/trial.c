#include "ui/report/trial.h"

#include "sim/base/text.h"

#include <stdio.h>
#include <string.h>

enum { REPORT_LINES_SHOWN = 40 };

#define WARNING "warning[scenario]"

void trial_fail(Trial *trial, Status status, char *shortfall)
{
    trial->status = status;
    g_free(trial->shortfall);
    trial->shortfall = shortfall;
    if (!trial->result || !*trial->result) {
        g_free(trial->result);
        trial->result = g_strdup("no verdict");
    }
}

void trial_clear(Trial *trial)
{
    g_free(trial->shortfall);
    g_free(trial->result);
    g_free(trial->output);
    g_free(trial->report);
}

bool trial_has_warning(const Trial *trial)
{
    return trial->report && strstr(trial->report, WARNING);
}

static void print_line(const char *before, const char *text)
{
    g_autofree char *printable = text_printable(text, strlen(text));
    printf("%s%s\n", before, printable);
}

/* The findings come last, after whatever the program wrote. */
static void print_report(const char *report)
{
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    unsigned count = g_strv_length(lines);
    count -= count && !*lines[count - 1];
    if (count > REPORT_LINES_SHOWN)
        printf("      (%u earlier lines)\n", count - REPORT_LINES_SHOWN);
    for (unsigned i = count - MIN(count, REPORT_LINES_SHOWN); i < count; i++)
        print_line(*lines[i] ? "      " : "", lines[i]);
}

void report_trial(const Trial *trial)
{
    const bool has_passed = trial->status == STATUS_CLEAN;
    g_autofree char *title =
        g_strdup_printf("%s: %s", trial->scenario ? trial->scenario->where : trial->path, trial_name(trial));
    print_line(has_passed ? "ok    " : trial->status == STATUS_FOUND ? "FAIL  " : "ERROR ", title);
    if (!has_passed)
        print_line("      ", trial->shortfall);
    if (!has_passed && trial->report)
        print_report(trial->report);

    g_auto(GStrv) lines = g_strsplit(has_passed ? trial->report : "", "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, WARNING))
            print_line("      ", *line);
}
