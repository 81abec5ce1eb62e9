#include "ui/cli/session.h"

#include "sim/base/text.h"
#include "sim/check/checker.h"
#include "sim/check/lifespans.h"
#include "sim/debuginfo/informant.h"
#include "sim/scenario/pilot.h"
#include "sim/scenario/printout.h"
#include "sim/schedule/planner.h"
#include "sim/trace/writer.h"
#include "ui/cli/interruption.h"
#include "ui/cli/run_words.h"
#include "ui/playback/commentary.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/report/sarif.h"
#include "ui/report/text.h"

#include <inttypes.h>
#include <signal.h>

struct Session {
    const RunOptions *options;
    const Invocation *invocation;
    Catalog *catalog;
    Checker *checker;
    TraceWriter *trace;
    Pilot *pilot;
    Planner *planner;
    Informant *informant;
    Commentary *commentary; /* only for a recording */
    Printout printout;      /* kept only for a scenario */
    Inspector inspector;
    Outcome outcome;
    int64_t started_at;
    bool is_overdue;
    int suppressed;
    char *refusal;
    Status refusal_status;
};

static void record_steering(void *state, const Event *event)
{
    const Session *session = state;
    if (session->trace)
        trace_writer_observe(session->trace, event);
}

static void apply_tuning(const Tuning *tuning, Invocation *invocation)
{
    const EagerLimits limits = tuning_eager_limits(tuning);
    invocation->library = tuning->library;
    invocation->library_size = tuning->library ? sizeof *tuning->library : 0;
    if (!limits.are_set)
        return;
    invocation->settings.eager_limit = limits.between_hosts;
    invocation->settings.host_eager_limit = limits.within_host;
    invocation->settings.has_host_eager_limit = limits.within_host != limits.between_hosts;
}

static char *rerun_without_library(const RunOptions *options)
{
    static const char *const LIBRARY[] = {"--library", NULL};
    g_auto(GStrv) words = options->words ? run_words_rewrite(options->words, LIBRARY, NULL) : NULL;
    return words ? text_shell_command(words) : NULL;
}

Session *session_new(const RunOptions *options, Invocation *invocation, Platform *platform,
                     Inspector inspector, GError **error)
{
    if (!run_options_check_outputs(options, NULL, error))
        return NULL;
    apply_tuning(&options->tuning, invocation);
    invocation->settings.wanted = (options->trace ? ALL_EVENTS : CHECKER_WANTS) | inspector.wanted;
    g_autoptr(Session) session = g_new0(Session, 1);
    session->options = options;
    session->invocation = invocation;
    session->catalog = catalog_new();
    session->checker = checker_new(session->catalog, invocation->settings);
    g_autofree char *rerun = rerun_without_library(options);
    checker_tune(session->checker, &options->tuning, rerun);
    session->planner = planner_new(options->tuning.scripts, session->catalog);
    session->informant = informant_new(session->catalog);
    if (options->recording) {
        session->commentary = commentary_new(options, session->catalog);
        invocation->settings.wanted |= COMMENTARY_WANTS;
    }
    session->inspector = inspector;
    session->started_at = g_get_monotonic_time();
    if (inspector.begin)
        inspector.begin(inspector.state, session->catalog);
    const Briefing briefing = {options->scenario,
                               session->catalog,
                               platform,
                               invocation->seed,
                               {ALL_EVENTS, record_steering, session}};
    if (options->scenario && !(session->pilot = pilot_new(briefing, &invocation->settings, error)))
        return NULL;
    if (options->trace &&
        !(session->trace = trace_writer_open(options->trace, invocation, session->catalog, error)))
        return NULL;
    if (session->trace)
        trace_writer_set_platform(session->trace, platform);
    return g_steal_pointer(&session);
}

void session_free(Session *session)
{
    g_clear_pointer(&session->trace, trace_writer_discard);
    g_clear_pointer(&session->pilot, pilot_free);
    g_clear_pointer(&session->planner, planner_free);
    g_clear_pointer(&session->commentary, commentary_free);
    informant_free(session->informant);
    printout_clear(&session->printout);
    checker_free(session->checker);
    catalog_free(session->catalog);
    g_free(session->refusal);
    g_free(session);
}

static char *phrase_refusal(const Session *session, const Event *event)
{
    const Stack *stack = catalog_stack(session->catalog, event->refusal.site);
    g_autofree char *reason = event_text(event, 0);
    g_autofree char *place = stack_format(stack);
    return stack ? g_strdup_printf("%s (rank %d, %s)", reason, event->rank, place) : g_strdup(reason);
}

static void warn_of_shared_library(const Event *event)
{
    g_autofree char *path = event_text(event, 0);
    g_autofree char *name = g_path_get_basename(path);
    notice("all ranks share the globals of %s; if it keeps state there, link it statically", name);
}

void session_observe(Session *session, const Event *event)
{
    if (session->inspector.observe)
        session->inspector.observe(session->inspector.state, event);
    if (EVENT_BIT(event->kind) & SEARCH_EVENTS)
        return;
    catalog_observe(session->catalog, event);
    if (session->trace)
        trace_writer_observe(session->trace, event);
    checker_observe(session->checker, event, session->trace ? trace_writer_position(session->trace) : 0);
    if (session->commentary)
        commentary_observe(session->commentary, event);
    if (session->planner)
        planner_observe(session->planner, event);
    if (session->pilot) {
        pilot_observe(session->pilot, event);
        printout_observe(&session->printout, event);
    }
    if (event->kind == EVENT_MODULE && event->module.is_shared && event->data_size &&
        catalog_ranks(session->catalog) > 1)
        warn_of_shared_library(event);
    if (event->kind == EVENT_REFUSAL && !session->refusal) {
        session->refusal = phrase_refusal(session, event);
        session->refusal_status = event->refusal.is_bad_input ? STATUS_BAD_INPUT : STATUS_UNABLE;
    } else if (event->kind == EVENT_END) {
        session->outcome = event->end.outcome;
    }
}

Answer session_answer(Session *session, const Event *question)
{
    if (question->question.kind == QUESTION_PLAN && session->planner)
        return planner_answer(session->planner);
    if (question->question.kind == QUESTION_SCOPES)
        return lifespans_answer(session->catalog, question);
    if (question->question.kind == QUESTION_DEBUG_INFO)
        return informant_answer(session->informant, question);
    const Answer answer = session->pilot ? pilot_answer(session->pilot, question) : (Answer){0};
    if (answer.is_pinned && session->inspector.wanted)
        session->inspector.observe(session->inspector.state, question);
    return answer;
}

bool session_tags_output(const Session *session)
{
    return session->options->tags_output;
}

bool session_hides_output(const Session *session)
{
    return session->inspector.hides_output;
}

bool session_awaits_gdb(const Session *session)
{
    return session->options->settings.trap.call != 0;
}

bool session_is_overdue(Session *session)
{
    const SimTime limit = session->options->time_limit;
    return session->is_overdue = limit && g_get_monotonic_time() - session->started_at > limit / MICROSECOND;
}

void session_checkpoint(Session *session)
{
    if (session->trace)
        trace_writer_checkpoint(session->trace);
}

bool session_has_failed(const Session *session)
{
    return (session->trace && trace_writer_has_failed(session->trace)) ||
           (session->pilot && pilot_has_failed(session->pilot));
}

/* ---- The verdict ---- */

static const Finding *first_failing(const Session *session)
{
    const GPtrArray *findings = checker_findings(session->checker);
    for (unsigned i = 0; i < findings->len; i++)
        if (run_options_fail_on(session->options, ((const Finding *)findings->pdata[i])->kind,
                                ((const Finding *)findings->pdata[i])->severity))
            return findings->pdata[i];
    return NULL;
}

static int count_errors(const GPtrArray *findings)
{
    int count = 0;
    for (unsigned i = 0; i < findings->len; i++)
        count += ((const Finding *)findings->pdata[i])->severity == SEVERITY_ERROR;
    return count;
}

static void print_next_step(const Session *session)
{
    const RunOptions *options = session->options;
    if (!options->trace && !options->words)
        return;
    g_autofree char *run =
        options->trace ? text_shell_word(options->trace) : text_shell_command(options->words);
    g_autofree char *printable = text_printable(run, strlen(run));
    fprintf(stderr, "  step through it: mpistep debug %s\n", printable);
}

static void print_whereabouts(const Session *session)
{
    Finding *whereabouts = finding_new(FINDING_KINDS, "interrupted; the ranks were here:");
    checker_describe_ranks(session->checker, whereabouts);
    notice("%s", whereabouts->message);
    report_lines(stderr, whereabouts);
    finding_free(whereabouts);
}

static void blame_time_limit(Session *session, GPtrArray *findings)
{
    g_autofree char *limit = time_format(session->options->time_limit);
    Finding *finding = finding_new(FINDING_LIVELOCK, "the run was still going after %s of real time", limit);
    checker_describe_ranks(session->checker, finding);
    g_ptr_array_add(findings, finding);
    session->outcome = OUTCOME_LIVELOCK;
}

static bool is_whole(const Session *session)
{
    return !session->commentary || commentary_is_whole(session->commentary);
}

static void print_report(const Session *session, bool has_trace)
{
    const GPtrArray *findings = checker_findings(session->checker);
    const int errors = count_errors(findings), ranks = catalog_ranks(session->catalog);
    report_text(stderr, findings);
    if (errors && (has_trace || !session->options->trace))
        print_next_step(session);
    if (session->commentary)
        commentary_print(session->commentary);
    if (session->suppressed)
        notice("%d finding%s suppressed", session->suppressed, plural(session->suppressed));
    if (first_failing(session))
        return;
    if (errors)
        notice("%d finding%s allowed%s", errors, plural(errors),
               session->outcome == OUTCOME_COMPLETED ? "" : ", though the run did not get to its end");
    else if (is_whole(session) &&
             (session->outcome == OUTCOME_COMPLETED || session->outcome == OUTCOME_UNFINISHED))
        notice("no error found in this run of %d rank%s%s", ranks, plural(ranks),
               session->outcome == OUTCOME_UNFINISHED ? ", as far as its logs go" : "");
}

static bool ran_its_course(const Session *session, GError **error)
{
    if (session->refusal)
        return fail(error, session->refusal_status, "%s", session->refusal);
    if (session->outcome == OUTCOME_OUT_OF_TIME)
        return fail(error, STATUS_UNABLE, "the run passed the limit of %d days of simulated time",
                    TIME_LIMIT_DAYS);
    if (session->outcome != OUTCOME_COMPLETED && session->outcome != OUTCOME_INTERRUPTED &&
        session->outcome != OUTCOME_UNFINISHED && !checker_findings(session->checker)->len)
        return fail(error, STATUS_UNABLE,
                    "the run ended as '%s' and no check can say why; this is a fault of mpistep",
                    outcome_name(session->outcome));
    return true;
}

static bool is_legal(const Session *session)
{
    return !session->pilot || pilot_kept_guarantees(session->pilot);
}

static bool write_outputs(Session *session, GError **error)
{
    const GPtrArray *findings = checker_findings(session->checker);
    const RunOptions *options = session->options;
    const bool has_trace = session->trace && trace_writer_finish(g_steal_pointer(&session->trace), findings,
                                                                 *error ? NULL : error);
    if (options->json) {
        json_t *report = report_json_new(findings, session->outcome, is_legal(session));
        report_json_note_suppressed(report, session->suppressed);
        if (session->commentary)
            json_object_set_new(report, "recording", commentary_json(session->commentary));
        report_json_write(options->json, report, *error ? NULL : error);
    }
    if (options->sarif)
        report_sarif(options->sarif,
                     (SarifRun){findings, options->arguments[0],
                                ran_its_course(session, NULL) && session->outcome != OUTCOME_INTERRUPTED},
                     *error ? NULL : error);
    return has_trace;
}

Status session_conclude(Session *session, bool has_met_gdb, GError **error)
{
    GPtrArray *findings = checker_findings(session->checker);
    g_autofree char *output_by_rank = printout_by_rank(&session->printout);
    RunResult result = {findings,         NULL,
                        session->outcome, printout_as_printed(&session->printout),
                        output_by_rank,   .is_legal = is_legal(session)};
    /* What a faulty scenario has led to says nothing about the program. */
    if (session->pilot && !pilot_conclude(session->pilot, &result, findings, *error ? NULL : error))
        return STATUS_BAD_INPUT;

    if (session->is_overdue && session->outcome == OUTCOME_INTERRUPTED)
        blame_time_limit(session, findings);
    result.suppressed = session->suppressed =
        sieve_findings(run_options_sieve(session->options), findings, session->outcome);
    if (session->commentary)
        commentary_qualify(session->commentary, findings);
    const bool has_trace = write_outputs(session, error);
    if (!session->inspector.is_reporter)
        print_report(session, has_trace);
    else if (session->commentary)
        commentary_print_gaps(session->commentary);
    if (*error || !ran_its_course(session, error))
        return session->refusal ? session->refusal_status : STATUS_UNABLE;
    const Trap trap = session->options->settings.trap;
    if (trap.call && !has_met_gdb) {
        fail(error, STATUS_BAD_INPUT, "--gdb: the run ended before call %" PRId64 " of rank %" PRId64,
             trap.call, trap.rank);
        return STATUS_BAD_INPUT;
    }
    if (session->outcome == OUTCOME_INTERRUPTED && !has_met_gdb) {
        if (interruption_pending() != SIGPIPE && !session->inspector.hides_output)
            print_whereabouts(session);
        return STATUS_UNABLE;
    }
    result.first_failing = first_failing(session);
    if (!result.first_failing && !is_whole(session) && !session->inspector.is_reporter) {
        fail(error, STATUS_UNABLE, "the recording could be played only in part, in which no error was found");
        return STATUS_UNABLE;
    }
    if (session->inspector.inspect)
        session->inspector.inspect(session->inspector.state, &result);
    return result.first_failing ? STATUS_FOUND : STATUS_CLEAN;
}
