/* mpistep diff: names the first difference between two runs. */
#include "ui/cli/commands.h"

#include "ui/cli/options.h"
#include "ui/playback/conversion.h"
#include "ui/report/difference.h"
#include "ui/report/file.h"
#include "ui/report/json.h"
#include "ui/report/listing.h"
#include "ui/report/text.h"

static const Option OPTIONS[] = {
    {"--json", "FILE", "write the report as JSON too", option_text, 0},
    {0},
};

static const Syntax SYNTAX = {
    .name = "diff",
    .usage = "[options] GOOD BAD",
    .summary =
        "Compares the traces of two runs of one program, and names the first match or message that differs.\n"
        "Exits with 1 if there is a difference. Timing alone is none. A recording serves as a trace.",
    .options = OPTIONS,
    .examples = "  mpistep run -n 4 --trace good.trace app.c\n"
                "  mpistep run -n 4 --trace bad.trace --eager-limit 0 app.c\n"
                "  mpistep diff good.trace bad.trace",
};

static Outcome outcome_named(const char *name)
{
    Outcome outcome = 0;
    while (outcome < OUTCOMES && !g_str_equal(outcome_name(outcome), name))
        outcome++;
    return outcome;
}

static bool report(const Comparison *comparison, const char *json, GError **error)
{
    g_autoptr(GPtrArray) findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    Finding *finding = difference_explain(comparison);
    g_ptr_array_add(findings, finding);
    Journal *const *journals = comparison->runs.journals;
    if (!trace_check(journals[GOOD]->trace, error) || !trace_check(journals[BAD]->trace, error))
        return false;
    puts(finding->message);
    report_lines(stdout, finding);
    if (comparison->kind == DIFFERENCE_NONE)
        g_ptr_array_set_size(findings, 0);
    return listing_flush(error) &&
           (!json || report_json(json, findings, outcome_named(journals[BAD]->outcome),
                                 journals[BAD]->is_legal, error));
}

static bool diff(char **words, char **json, bool *differ, GError **error)
{
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, json, error);
    if (!operands || (*json && !report_file_can_write(*json, error)))
        return false;
    if (g_strv_length(operands) != RUNS)
        return fail(error, STATUS_BAD_INPUT, "diff takes two traces: mpistep diff %s", SYNTAX.usage);
    g_autoptr(Trace) good = trace_open_or_play(operands[GOOD], error);
    g_autoptr(Trace) bad = good ? trace_open_or_play(operands[BAD], error) : NULL;
    g_autoptr(Comparison) comparison = bad ? comparison_new(good, bad, error) : NULL;
    *differ = comparison && comparison->kind != DIFFERENCE_NONE;
    return comparison && report(comparison, *json, error);
}

Status command_diff(char **words, GError **error)
{
    g_autofree char *json = NULL;
    bool differ = false;
    if (!diff(words, &json, &differ, error))
        return (Status)(*error)->code;
    return differ ? STATUS_FOUND : STATUS_CLEAN;
}
