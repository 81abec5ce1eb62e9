#include "ui/report/difference.h"

#include "sim/base/text.h"
#include "sim/compare/verdicts.h"
#include "sim/trace/cursor.h"
#include "ui/report/consequences.h"
#include "ui/report/description.h"

#include <inttypes.h>

typedef struct {
    const Comparison *comparison;
    Finding *finding;
} Report;

static Trace *trace_of(const Report *report, RunIndex run)
{
    return report->comparison->runs.journals[run]->trace;
}

/* On which the difference shows. */
static int rank_of(const Report *report)
{
    const Act *const *acts = report->comparison->acts;
    return acts[BAD] ? acts[BAD]->rank : acts[GOOD] ? acts[GOOD]->rank : NO_RANK;
}

static const char *host_of(Trace *trace, int64_t rank)
{
    const char *host = trace_host(trace, rank);
    return host ? host : "an unknown host";
}

/* ---- Where it shows ---- */

static void add_site(const Report *report, RunIndex run, const char *role, const Act *act)
{
    Trace *trace = trace_of(report, run);
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    trace_cursor_seek(cursor, act->event);
    const TraceRecord *record = trace_cursor_next(cursor);
    if (!record)
        return;
    g_autofree char *label = g_strjoin(" ", RUN_NAMES[run], role, NULL);
    g_autofree char *what = describe_event(trace, record);
    const bool names_call = act->kind == ACT_COLLECTIVE;
    finding_add_site(report->finding, label, act->rank, names_call ? NULL : record->call, what,
                     record->stack);
}

static char *describe_way(Trace *trace, const Act *send)
{
    g_autofree char *route = trace_route(trace, send->rank, send->peer);
    const char *from = host_of(trace, send->rank), *to = host_of(trace, send->peer);
    if (g_str_equal(from, to))
        return g_strconcat("inside ", from, NULL);
    if (!route || !*route)
        return g_strconcat(from, " to ", to, NULL);
    const bool names_hosts = g_str_has_prefix(route, from) && g_str_has_suffix(route, to);
    return names_hosts ? g_strdup(route) : g_strconcat(from, " to ", to, " over ", route, NULL);
}

/* Its way, what a scenario did to it, and its number in the trace. */
static char *describe_journey(Trace *trace, const Act *send)
{
    g_autofree char *way = describe_way(trace, send);
    return g_strdup_printf("%s%s%s (event %" PRId64 ")", way, send->text ? "; " : "",
                           send->text ? send->text : "", send->event);
}

static void add_route(const Report *report, RunIndex run, const Act *send)
{
    g_autofree char *label = g_strconcat(RUN_NAMES[run], " route", NULL);
    g_autofree char *journey = describe_journey(trace_of(report, run), send);
    finding_add_remark(report->finding, label, "%s", journey);
}

/* Both ends, given either. */
static void add_message(const Report *report, RunIndex run, const Act *end)
{
    const Act *send = end->kind == ACT_SEND ? end : end->partner, *receive = end == send ? end->partner : end;
    if (send)
        add_site(report, run, "send", send);
    if (receive)
        add_site(report, run, "receive", receive);
    if (send)
        add_route(report, run, send);
    if (!end->partner)
        finding_add_remark(report->finding, RUN_NAMES[run], "the %s is %s", send ? "message" : "receive",
                           end->is_cancelled ? "cancelled" : "never matched");
}

static void add_act(const Report *report, RunIndex run, const Act *act)
{
    if (act->kind == ACT_SEND || act->kind == ACT_RECEIVE)
        add_message(report, run, act);
    else
        add_site(report, run, act->kind == ACT_OUTPUT ? "output" : "call", act);
}

static void add_both(const Report *report)
{
    for (RunIndex run = GOOD; run < RUNS; run++)
        if (report->comparison->acts[run])
            add_act(report, run, report->comparison->acts[run]);
}

/* ---- Values ---- */

static char *format_value(const Scalar *type, const unsigned char *bytes)
{
    if (type->form == SCALAR_RAW)
        return g_strdup_printf("0x%02x", *bytes);
    if (type->form != SCALAR_TEXT)
        return scalar_format(type, bytes);
    g_autofree char *character = text_printable((const char *)bytes, 1);
    return g_strdup_printf("'%s'", character);
}

static void add_first_value(Finding *finding, const Contrast *contrast)
{
    g_autofree char *good = format_value(contrast->type, contrast->values[GOOD]);
    g_autofree char *bad = format_value(contrast->type, contrast->values[BAD]);
    finding_add_remark(finding, "values",
                       "element %" PRId64 " (%s) is %s in the good run and %s in the bad; %" PRId64
                       " of %s%" PRId64 " differ%s",
                       contrast->first, contrast->type->name, good, bad, contrast->differing,
                       contrast->is_cut ? "the first " : "", contrast->compared,
                       contrast->differing == 1 ? "s" : "");
    if (contrast_is_rounding(contrast))
        finding_add_remark(
            finding, "rounding", "they differ by rounding only%s: by %.1Lg of their size at most",
            contrast->is_cut ? ", as far as the traces hold them" : "", contrast->largest_error);
    else if (contrast->type->form == SCALAR_REAL)
        finding_add_remark(finding, "rounding", "this is more than rounding");
}

static void add_values(const Report *report, const Act *good, const Act *bad)
{
    Finding *finding = report->finding;
    const Contrast contrast = contrast_payloads(&report->comparison->runs, good, bad);
    if (good->bytes != bad->bytes)
        finding_add_remark(finding, "size", "%" PRId64 " byte%s in the good run, %" PRId64 " in the bad",
                           good->bytes, plural(good->bytes), bad->bytes);
    if (contrast.differing)
        add_first_value(finding, &contrast);
    else if (good->content == bad->content && !good->is_tampered && !bad->is_tampered)
        finding_add_remark(finding, "values", "the two messages hold the same");
    else if (contrast.is_misshapen && good->bytes == bad->bytes)
        finding_add_remark(finding, "values", "the types differ from element %" PRId64 " on",
                           contrast.compared);
    else if (trace_run(trace_of(report, GOOD))->is_recording ||
             trace_run(trace_of(report, BAD))->is_recording)
        finding_add_remark(finding, "values", "a recording has only their hashes");
    else if (contrast.is_cut && good->content != bad->content && good->bytes == bad->bytes)
        finding_add_remark(
            finding, "values",
            "they differ beyond the first %zu bytes, which is all that the traces hold; repeat both runs "
            "with --trace-payload %" PRId64,
            contrast.kept, bad->bytes);
}

/* ---- Causes ---- */

static bool is_member(Trace *trace, int64_t comm, int rank)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database, "SELECT 1 FROM members WHERE comm = ? AND rank = ?",
                                       value_number(comm), value_number(rank));
    const bool is_found = database_step(database, row);
    sqlite3_reset(row);
    return is_found;
}

/* The last reduction of the rank before an act of the bad run in which some member took other steps. */
static const Act *regrouping_before(const Report *report, const Act *bad)
{
    const GPtrArray *acts = report->comparison->runs.journals[BAD]->acts;
    Trace *trace = trace_of(report, BAD);
    for (unsigned i = acts->len; i-- > 0;) {
        const Act *act = acts->pdata[i];
        if (act->kind != ACT_COLLECTIVE || act->event > bad->event || !act->twin ||
            !verdicts_algorithms_differ(act))
            continue;
        const TraceRecord *entry = trace_event(trace, EVENT_COLLECTIVE, act->event);
        if (entry && (entry->op.size || entry->other_stack) && is_member(trace, act->comm, bad->rank))
            return act;
    }
    return NULL;
}

static void add_other_order(const Report *report, const Act *bad)
{
    for (RunIndex run = GOOD; run < RUNS; run++) {
        const Act *access = run == BAD ? bad : bad->twin;
        if (access->precursor)
            add_site(report, run, "earlier", access->precursor);
        if (bad != report->comparison->acts[BAD])
            add_site(report, run, "later", access);
    }
    finding_add_remark(report->finding, "cause",
                       "operations took effect in another order in rank %d's window", bad->peer);
}

/* Whether one run has the call only because the other is a recording. */
static bool is_left_out(const Report *report, RunIndex run)
{
    const Act *act = report->comparison->acts[run];
    if (!act || act->kind != ACT_COLLECTIVE || !trace_run(trace_of(report, !run))->is_recording)
        return false;
    const TraceRecord *entry = trace_event(trace_of(report, run), EVENT_COLLECTIVE, act->event);
    return entry && entry->call &&
           (g_str_has_prefix(entry->call, "MPI_Win_") || g_str_has_prefix(entry->call, "MPI_File_"));
}

static void add_cause(const Report *report)
{
    const Comparison *comparison = report->comparison;
    const Act *good = comparison->acts[GOOD], *bad = comparison->acts[BAD],
              *reordering = comparison->reordering;
    const int rank = rank_of(report);
    const bool knows_time = bad && verdicts_may_have_read_clock(&comparison->runs, bad);
    const Act *regrouping = bad && bad->verdict == VERDICT_ROUNDING ? regrouping_before(report, bad) : NULL;
    Finding *finding = report->finding;
    if ((good && good->is_tampered) || (bad && bad->is_tampered)) {
        finding_add_remark(finding, "cause", "a scenario took the run outside MPI's guarantees");
    } else if (is_left_out(report, GOOD) || is_left_out(report, BAD)) {
        finding_add_remark(
            finding, "cause",
            "a recording leaves out one-sided and file calls, so the runs cannot be compared from here on");
    } else if (comparison->arguments_differ || comparison->executables_differ) {
        finding_add_remark(finding, "cause", "perhaps that the runs have different %s",
                           comparison->arguments_differ ? "arguments" : "builds of the program");
    } else if (regrouping) {
        add_site(report, GOOD, "reduce", regrouping->twin);
        add_site(report, BAD, "reduce", regrouping);
        finding_add_remark(finding, "cause", "the algorithm of a reduction grouped its terms differently");
    } else if (reordering && reordering->kind == ACT_ACCESS) {
        add_other_order(report, reordering);
    } else if (reordering) {
        add_site(report, GOOD, "order", reordering->twin);
        add_site(report, BAD, "order", reordering);
        finding_add_remark(finding, "cause",
                           "perhaps that rank %d had completed its requests in another order%s", rank,
                           knows_time ? ", or that it reads the clock" : "");
    } else {
        finding_add_remark(
            finding, "cause",
            "rank %d had received the same in both runs; that leaves %swhat its polls saw, its host, a "
            "collective's algorithm, a buffer used too early, or input from outside MPI",
            rank, knows_time ? "the clock, " : "");
    }
}

/* ---- Each kind of difference ---- */

static void explain_payload(Report *report)
{
    const Act *good = report->comparison->acts[GOOD], *bad = report->comparison->acts[BAD];
    if (bad->kind == ACT_ACCESS)
        report->finding =
            finding_new(FINDING_DIVERGENCE,
                        "the runs first differ in what an operation of rank %d %s in rank %d's window",
                        bad->rank, bad->writes ? "leaves" : "finds", bad->peer);
    else
        report->finding =
            finding_new(FINDING_DIVERGENCE, "the runs first differ in %sa message from rank %d to rank %d",
                        good->content == bad->content ? "the fate of " : "", bad->rank, bad->peer);
    add_both(report);
    add_values(report, good, bad);
    add_cause(report);
}

static char *describe_taken(const Act *receive, const Act *other)
{
    if (!receive->partner)
        return g_strdup("nothing");
    const Act *send = receive->partner;
    if (!other->partner || other->partner->rank != send->rank)
        return g_strdup_printf("rank %d's message", send->rank);
    const Act *rival = other->partner->twin;
    return g_strdup_printf("%s message of rank %d",
                           rival && rival->event < send->event ? "a later" : "an earlier", send->rank);
}

/* Which of the program's messages from its sender to its destination it is, from 1. */
static int64_t number_of(const Report *report, RunIndex run, const Act *send)
{
    const GPtrArray *acts = report->comparison->runs.journals[run]->acts;
    int64_t number = 1;
    for (unsigned i = 0; acts->pdata[i] != send; i++) {
        const Act *act = acts->pdata[i];
        number += act->kind == ACT_SEND && !act->entry && act->rank == send->rank && act->peer == send->peer;
    }
    return number;
}

static const char *ordinal_suffix(int64_t number)
{
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    return SUFFIXES[number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10];
}

/* Empty unless the bad run's message is further on among its sender's than the good run's. */
static char *describe_lead(const Report *report, const Act *good, const Act *bad)
{
    if (!good->partner || !bad->partner || bad->entry)
        return g_strdup("");
    const int64_t number = number_of(report, BAD, bad->partner);
    if (number <= number_of(report, GOOD, good->partner))
        return g_strdup("");
    return g_strdup_printf(" (its %" PRId64 "%s to rank %d)", number, ordinal_suffix(number), bad->rank);
}

/* The bad run's copy of the good run's message; or, if a swap has used that up, of the one left in its place.
 */
static const Act *passed_over(const Act *receive)
{
    const Act *send = receive->twin->partner->twin;
    while (send && send->partner && send->partner->verdict == VERDICT_SWAPPED &&
           send->partner->event < receive->event)
        send = send->partner->twin->partner->twin;
    return send;
}

static void add_match_cause(const Report *report, const Act *receive)
{
    const Act *passed = passed_over(receive);
    if (!passed) {
        finding_add_remark(report->finding, "cause",
                           "the bad run ends without the good run's message being sent");
        return;
    }
    g_autofree char *journey = describe_journey(trace_of(report, BAD), passed);
    if (passed->twin == receive->twin->partner)
        finding_add_remark(
            report->finding, "cause",
            "both messages fit the receive; in the bad run it passes over the good run's, whose "
            "route there is %s",
            journey);
    else
        finding_add_remark(
            report->finding, "cause",
            "in the bad run an earlier receive has taken the good run's message, and this one passes "
            "over rank %d's, whose route there is %s",
            passed->rank, journey);
}

static void explain_match(Report *report)
{
    const Act *good = report->comparison->acts[GOOD], *bad = report->comparison->acts[BAD];
    g_autofree char *in_good = describe_taken(good, bad), *in_bad = describe_taken(bad, good);
    g_autofree char *lead = describe_lead(report, good, bad);
    report->finding =
        finding_new(FINDING_DIVERGENCE, "a receive on rank %d takes %s in the good run, but %s%s in the bad",
                    bad->rank, in_good, in_bad, lead);
    add_both(report);
    if (!good->partner || !bad->partner)
        return;
    add_values(report, good->partner, bad->partner);
    add_match_cause(report, bad);
}

/* The same call is another one on a communicator with other members. */
static void add_members(const Report *report, const Act *good, const Act *bad)
{
    g_autofree char *in_good = describe_members(trace_of(report, GOOD), good->comm);
    g_autofree char *in_bad = describe_members(trace_of(report, BAD), bad->comm);
    if (!g_str_equal(in_good, in_bad))
        finding_add_remark(report->finding, "members",
                           "the communicator's ranks are %s in the good run, and %s in the bad", in_good,
                           in_bad);
}

static void explain_request(Report *report)
{
    const Act *good = report->comparison->acts[GOOD], *bad = report->comparison->acts[BAD];
    if (good && bad)
        report->finding =
            finding_new(FINDING_DIVERGENCE, "the runs first differ in what rank %d asks of MPI", bad->rank);
    else
        report->finding = finding_new(FINDING_DIVERGENCE,
                                      "the runs first differ in a call that rank %d makes only in the %s run",
                                      rank_of(report), RUN_NAMES[bad != NULL]);
    add_both(report);
    if (good && bad)
        add_members(report, good, bad);
    add_cause(report);
}

static void explain_output(Report *report)
{
    const Act *const *lines = report->comparison->acts;
    report->finding = finding_new(FINDING_DIVERGENCE, "all messages agree, but the output of rank %d differs",
                                  rank_of(report));
    consequences_add_lines(report->finding, lines);
    add_cause(report);
}

static const Act *last_request(const Journal *journal, int rank)
{
    for (unsigned i = journal->acts->len; i-- > 0;) {
        const Act *act = journal->acts->pdata[i];
        if (act->rank == rank && act_is_request(act))
            return act;
    }
    return NULL;
}

static void explain_progress(Report *report)
{
    const RunIndex ahead = report->comparison->acts[GOOD] ? GOOD : BAD, behind = !ahead;
    const Act *next = report->comparison->acts[ahead];
    const Act *last = last_request(report->comparison->runs.journals[behind], next->rank);
    report->finding = finding_new(FINDING_DIVERGENCE,
                                  "the runs agree as far as both go, but rank %d gets further in the %s run",
                                  next->rank, RUN_NAMES[ahead]);
    if (last)
        add_site(report, behind, "last", last);
    add_site(report, ahead, "next", next);
    if (last && last->twin && last->twin->is_buffered && !last->is_buffered && !last->partner)
        finding_add_remark(report->finding, "cause", "that send is buffered only in the %s run",
                           RUN_NAMES[ahead]);
}

static void explain_ending(Report *report)
{
    report->finding =
        finding_new(FINDING_DIVERGENCE, "all messages and output agree, but the runs end differently");
}

static bool opens_files(Trace *trace)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT 1 FROM names WHERE name = ?", value_string("MPI_File_open"));
    const bool is_found = database_step(database, row);
    sqlite3_reset(row);
    return is_found;
}

static void explain_sameness(Report *report)
{
    const Comparison *comparison = report->comparison;
    g_autofree char *accesses =
        comparison->access_count ? g_strdup_printf(", %" PRId64 " one-sided operation%s",
                                                   comparison->access_count, plural(comparison->access_count))
                                 : NULL;
    report->finding = finding_new(
        FINDING_DIVERGENCE, "the runs agree, in %" PRId64 " message%s%s and %" PRId64 " line%s of output",
        comparison->message_count, plural(comparison->message_count), accesses ? accesses : "",
        comparison->line_count, plural(comparison->line_count));
    if (opens_files(trace_of(report, BAD)))
        finding_add_remark(report->finding, "files", "what MPI-IO read and wrote is not compared");
}

Finding *difference_explain(const Comparison *comparison)
{
    static void (*const EXPLAINERS[])(Report *) = {
        [DIFFERENCE_NONE] = explain_sameness, [DIFFERENCE_PAYLOAD] = explain_payload,
        [DIFFERENCE_MATCH] = explain_match,   [DIFFERENCE_REQUEST] = explain_request,
        [DIFFERENCE_OUTPUT] = explain_output, [DIFFERENCE_PROGRESS] = explain_progress,
        [DIFFERENCE_ENDING] = explain_ending,
    };
    Report report = {comparison, NULL};
    EXPLAINERS[comparison->kind](&report);
    consequences_add(report.finding, comparison);
    if (comparison_is_rounding(comparison))
        report.finding->severity = SEVERITY_WARNING;
    for (RunIndex run = GOOD; run < RUNS; run++)
        if (comparison->acts[run])
            rankset_add(&report.finding->ranks, comparison->acts[run]->rank);
    return report.finding;
}
