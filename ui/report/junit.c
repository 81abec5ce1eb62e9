#include "ui/report/trial.h"

#include "sim/base/text.h"

#include <string.h>

/* XML cannot hold control characters even as references, so they are spelt out. */
static void append_text(GString *xml, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *printable = text_printable(*line, strlen(*line));
        g_autofree char *escaped = g_markup_escape_text(printable, -1);
        g_string_append_printf(xml, "%s%s", line > lines ? "\n" : "", escaped);
    }
}

static void append_attribute(GString *xml, const char *name, const char *value)
{
    g_string_append_printf(xml, " %s=\"", name);
    append_text(xml, value);
    g_string_append_c(xml, '"');
}

static void append_totals(GString *xml, const Trial *trials, unsigned count)
{
    unsigned failures = 0, errors = 0;
    double seconds = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        failures += trial->status == STATUS_FOUND;
        errors += trial->status > STATUS_FOUND;
        seconds += trial->seconds;
    }
    g_string_append_printf(xml, " tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%.3f\">\n", count,
                           failures, errors, seconds);
}

static void append_case(GString *xml, const Trial *trial)
{
    g_string_append(xml, "    <testcase");
    append_attribute(xml, "classname", trial->path);
    append_attribute(xml, "name", trial_name(trial));
    g_string_append_printf(xml, " time=\"%.3f\"", trial->seconds);
    if (trial->status == STATUS_CLEAN) {
        g_string_append(xml, "/>\n");
        return;
    }
    const char *element = trial->status == STATUS_FOUND ? "failure" : "error";
    g_string_append_printf(xml, ">\n      <%s", element);
    append_attribute(xml, "message", trial->shortfall);
    g_string_append_c(xml, '>');
    append_text(xml, trial->report);
    g_string_append_printf(xml, "</%s>\n    </testcase>\n", element);
}

char *report_junit(const Trial *trials, unsigned count)
{
    GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mpistep\"");
    append_totals(xml, trials, count);
    for (unsigned first = 0, end = 0; first < count; first = end) {
        while (end < count && trials[end].path == trials[first].path)
            end++;
        g_string_append(xml, "  <testsuite");
        append_attribute(xml, "name", trials[first].path);
        append_totals(xml, trials + first, end - first);
        for (unsigned i = first; i < end; i++)
            append_case(xml, &trials[i]);
        g_string_append(xml, "  </testsuite>\n");
    }
    return g_string_free(g_string_append(xml, "</testsuites>\n"), FALSE);
}
