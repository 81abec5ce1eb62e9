/* Findings that the simulator has worded itself. */
#include "sim/check/internal.h"

#include <string.h>

/* A new string: the one at `offset` in the event's data, which then moves past it. */
static char *take_string(const Event *event, size_t *offset)
{
    char *text = event_text(event, *offset);
    *offset += strlen(text) + 1;
    return text;
}

static Finding *finding_of(const Checker *checker, const Event *event)
{
    const Allegation *allegation = &event->misuse.allegation;
    size_t offset = 0;
    g_autofree char *headline = take_string(event, &offset);
    Finding *finding = finding_new(allegation->finding, "%s", headline);
    if (allegation->is_warning)
        finding->severity = SEVERITY_WARNING;
    for (const Citation *cited = allegation->citations; cited < allegation->citations + MOST_CITATIONS;
         cited++) {
        g_autofree char *label = g_strndup(cited->label, sizeof cited->label);
        g_autofree char *text = take_string(event, &offset);
        const int rank = cited->is_foreign && is_rank(checker, cited->rank) ? cited->rank : event->rank;
        if (*label)
            finding_add_site(finding, label, rank, call_traits(cited->call)->name, *text ? text : NULL,
                             stack_of(checker, cited->site));
    }
    g_autofree char *fix = take_string(event, &offset);
    g_autofree char *cause = take_string(event, &offset);
    if (*cause)
        finding_add_remark(finding, "cause", "%s", cause);
    if (*fix)
        finding_add_remark(finding, "fix", "%s", fix);
    return finding;
}

void check_allegation(Checker *checker, const Event *event)
{
    const Allegation *allegation = &event->misuse.allegation;
    if ((unsigned)allegation->finding >= FINDING_KINDS)
        return;
    const Fault fault = {allegation->finding, stack_of(checker, allegation->citations[0].site),
                         stack_of(checker, allegation->citations[1].site), allegation->is_warning};
    Finding *finding = ledger_repeat(checker, fault, event->rank);
    if (!finding)
        finding = ledger_add(checker, fault, event->rank, finding_of(checker, event));
    if (allegation->fails_call) {
        checker->ranks[event->rank].has_fault = true;
        checker->ranks[event->rank].fault = finding;
    }
}
