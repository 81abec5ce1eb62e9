#include "ui/report/consequences.h"

#include "sim/base/text.h"

#include <inttypes.h>

enum { FINDINGS_SHOWN = 5, LINE_SHOWN = 200 /* bytes */ };

const char *const RUN_NAMES[RUNS] = {"good", "bad"};

/* "3 messages", after a separator unless it is the first. Nothing for 0. */
static void append_count(GString *text, int64_t count, const char *one, const char *several)
{
    if (count)
        g_string_append_printf(text, "%s%" PRId64 " %s", text->len ? " and " : "", count,
                               count == 1 ? one : several);
}

static void add_ranks(RankSet *all, const RankSet *some)
{
    g_autofree char *list = rankset_format(some);
    if (*list)
        rankset_parse(all, list);
}

static void add_reach(Finding *report, const Comparison *comparison)
{
    g_autoptr(GString) counts = g_string_new(NULL);
    if (comparison->access_count)
        append_count(counts, comparison->payloads.count, "message or operation has other values",
                     "messages or operations have other values");
    else
        append_count(counts, comparison->payloads.count, "message holds other values",
                     "messages hold other values");
    if (comparison->payloads.count && !comparison->payloads.beyond_rounding)
        g_string_append(counts, " (by rounding only)");
    append_count(counts, comparison->matches.count, "receive takes another message",
                 "receives take other messages");
    append_count(counts, comparison->requests.count, "call is not in the other run",
                 "calls are not in the other run");
    g_auto(RankSet) reached = {0};
    add_ranks(&reached, &comparison->payloads.ranks);
    add_ranks(&reached, &comparison->matches.ranks);
    add_ranks(&reached, &comparison->requests.ranks);
    g_autofree char *ranks = rankset_phrase(&reached);
    if (counts->len)
        finding_add_remark(report, "after it", "%s; this reaches %s", counts->str, ranks);
    else
        finding_add_remark(report, "after it", "no later message differs");
    if (comparison->unrelated)
        finding_add_remark(report, "besides", "%" PRId64 " more difference%s that it did not cause",
                           comparison->unrelated, plural(comparison->unrelated));
}

void consequences_add_lines(Finding *report, const Act *const lines[RUNS])
{
    for (RunIndex run = GOOD; run < RUNS; run++) {
        g_autofree char *label = g_strconcat(RUN_NAMES[run], " line", NULL);
        const Act *line = lines[run];
        if (!line) {
            finding_add_remark(report, label, "none");
            continue;
        }
        const size_t size = line->bytes - (line->bytes && line->text[line->bytes - 1] == '\n');
        g_autofree char *text = text_printable(line->text, MIN(size, LINE_SHOWN));
        finding_add_remark(report, label, "\"%s\"%s", text, size > LINE_SHOWN ? "..." : "");
    }
}

static void add_output(Finding *report, const Comparison *comparison)
{
    const Tally *lines = &comparison->lines;
    if (!lines->count) {
        if (comparison->line_count && comparison->kind < DIFFERENCE_OUTPUT)
            finding_add_remark(report, "output", "no line that both runs reach differs");
        return;
    }
    g_autofree char *ranks = rankset_phrase(&lines->ranks);
    const bool is_shown = comparison->kind == DIFFERENCE_OUTPUT;
    if (is_shown && lines->count == 1 && lines->beyond_rounding)
        return;
    finding_add_remark(report, "output", "%" PRId64 " line%s of %s differ%s%s%s", lines->count,
                       plural(lines->count), ranks, lines->count == 1 ? "s" : "",
                       lines->beyond_rounding ? "" : ", by rounding only",
                       is_shown            ? ""
                       : lines->count == 1 ? ":"
                                           : "; the first:");
    const Act *first[RUNS];
    first[lines->first_run] = lines->first;
    first[!lines->first_run] = lines->first->twin;
    if (!is_shown)
        consequences_add_lines(report, first);
}

static void add_endings(Finding *report, const Comparison *comparison)
{
    Journal *const *journals = comparison->runs.journals;
    if (!g_str_equal(journals[GOOD]->outcome, journals[BAD]->outcome))
        finding_add_remark(report, "outcome", "%s in the good run, %s in the bad", journals[GOOD]->outcome,
                           journals[BAD]->outcome);
    const Act *exit = comparison->exits.first;
    if (exit && exit->twin)
        finding_add_remark(report, "exit", "rank %d ends with status %d in the good run, %d in the bad",
                           exit->rank, (int)exit->twin->content, (int)exit->content);
    for (RunIndex run = GOOD; run < RUNS; run++) {
        g_autofree char *label = g_strconcat(RUN_NAMES[run], " only", NULL);
        const GPtrArray *findings = comparison->findings[run];
        for (unsigned i = 0; i < MIN(findings->len, FINDINGS_SHOWN); i++) {
            const Finding *finding = findings->pdata[i];
            finding_add_remark(report, label, "%s[%s]: %s", SEVERITY_NAMES[finding->severity],
                               FINDING_KIND_NAMES[finding->kind], finding->message);
        }
        if (findings->len > FINDINGS_SHOWN)
            finding_add_remark(report, label, "and %u more", findings->len - FINDINGS_SHOWN);
    }
}

static void add_timing(Finding *report, const Comparison *comparison)
{
    g_autoptr(GString) counts = g_string_new(NULL);
    append_count(counts, comparison->timed_payloads.count, "message", "messages");
    append_count(counts, comparison->timed_lines.count, "line of output", "lines of output");
    const Act *first =
        comparison->timed_payloads.count ? comparison->timed_payloads.first : comparison->timed_lines.first;
    if (first)
        finding_add_remark(report, "timing only",
                           "the clocks explain other numbers in %s, such as event %" PRId64 " of %s",
                           counts->str, first->event, trace_path(comparison->runs.journals[BAD]->trace));
    if (comparison->reorderings && comparison->kind == DIFFERENCE_NONE)
        finding_add_remark(
            report, "order only", "%" PRId64 " wait%s or test%s picked another request, to no effect",
            comparison->reorderings, plural(comparison->reorderings), plural(comparison->reorderings));
}

static void add_swaps(Finding *report, const Tally *swaps)
{
    if (!swaps->count)
        return;
    g_autofree char *ranks = rankset_phrase(&swaps->ranks);
    finding_add_remark(report, "order only",
                       "%" PRId64 " receive%s on %s take%s the same messages in another order", swaps->count,
                       plural(swaps->count), ranks, swaps->count == 1 ? "s" : "");
}

void consequences_add(Finding *report, const Comparison *comparison)
{
    if (comparison->kind != DIFFERENCE_NONE && comparison->kind < DIFFERENCE_OUTPUT)
        add_reach(report, comparison);
    if (comparison->kind != DIFFERENCE_NONE)
        add_output(report, comparison);
    add_endings(report, comparison);
    add_swaps(report, &comparison->swaps);
    add_timing(report, comparison);
}
