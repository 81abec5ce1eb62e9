#include "ui/cli/session.h"

#include "sim/base/text.h"
#include "sim/check/checker.h"
#include "sim/trace/writer.h"
#include "ui/cli/interruption.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/report/text.h"

#include <signal.h>
#include <sys/stat.h>

struct Session {
    const RunOptions *options;
    const Invocation *invocation;
    Catalog *catalog;
    Checker *checker;
    TraceWriter *trace;
    Outcome outcome;
    char *refusal;
};

static bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;
    if (!one || !other)
        return false;
    if (stat(one, &first) != 0 || stat(other, &second) != 0)
        return g_str_equal(one, other);
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool spares_inputs(const char *option, const char *path, const Invocation *invocation, GError **error)
{
    if (is_same_file(path, invocation->arguments[0]) || is_same_file(path, invocation->platform))
        return fail(error, STATUS_BAD_INPUT, "%s %s would overwrite an input of the run", option, path);
    return true;
}

static bool outputs_are_sound(const RunOptions *options, const Invocation *invocation, GError **error)
{
    if (is_same_file(options->trace, options->json))
        return fail(error, STATUS_BAD_INPUT, "--trace and --json both name %s", options->json);
    return spares_inputs("--trace", options->trace, invocation, error) &&
           spares_inputs("--json", options->json, invocation, error) &&
           (!options->json || report_json_can_write(options->json, error));
}

Session *session_new(const RunOptions *options, Invocation *invocation, GError **error)
{
    if (!outputs_are_sound(options, invocation, error))
        return NULL;
    invocation->settings.wanted = options->trace ? ALL_EVENTS : CHECKER_WANTS;
    g_autoptr(Session) session = g_new0(Session, 1);
    session->options = options;
    session->invocation = invocation;
    session->catalog = catalog_new();
    session->checker = checker_new(session->catalog, invocation->settings);
    if (options->trace &&
        !(session->trace = trace_writer_open(options->trace, invocation, session->catalog, error)))
        return NULL;
    return g_steal_pointer(&session);
}

void session_free(Session *session)
{
    g_clear_pointer(&session->trace, trace_writer_discard);
    checker_free(session->checker);
    catalog_free(session->catalog);
    g_free(session->refusal);
    g_free(session);
}

static char *phrase_refusal(const Session *session, const Event *event)
{
    const Stack *stack = catalog_stack(session->catalog, event->refusal.site);
    g_autofree char *reason = g_strndup(event->data, event->data_size);
    g_autofree char *place = stack_format(stack);
    return stack ? g_strdup_printf("%s (rank %d, %s)", reason, event->rank, place) : g_strdup(reason);
}

void session_observe(Session *session, const Event *event)
{
    catalog_observe(session->catalog, event);
    if (session->trace)
        trace_writer_observe(session->trace, event);
    checker_observe(session->checker, event, session->trace ? trace_writer_position(session->trace) : 0);
    if (event->kind == EVENT_REFUSAL && !session->refusal)
        session->refusal = phrase_refusal(session, event);
    else if (event->kind == EVENT_END)
        session->outcome = event->end.outcome;
}

bool session_checkpoint(Session *session)
{
    if (!session->trace)
        return true;
    trace_writer_checkpoint(session->trace);
    return !trace_writer_has_failed(session->trace);
}

/* ---- The verdict ---- */

static bool fails_run(const RunOptions *options, const Finding *finding)
{
    return !options->allowed[finding->kind] && (finding->severity == SEVERITY_ERROR ||
                                                (finding->severity == SEVERITY_WARNING && options->strict));
}

static int count_failing(const Session *session)
{
    const GPtrArray *findings = checker_findings(session->checker);
    int count = 0;
    for (unsigned i = 0; i < findings->len; i++)
        count += fails_run(session->options, findings->pdata[i]);
    return count;
}

static void print_next_step(const Session *session)
{
    const char *trace = session->options->trace, *command = session->invocation->command;
    g_autofree char *word = text_shell_word(trace ? trace : "");
    g_autofree char *step = trace ? g_strdup_printf("see every event: mpistep show %s", word)
                                  : g_strdup_printf("repeat it: %s", command);
    g_autofree char *printable = text_printable(step, strlen(step));
    if (trace || command)
        fprintf(stderr, "  %s\n", printable);
}

static void print_whereabouts(const Session *session)
{
    Finding *whereabouts = finding_new(FINDING_KINDS, "interrupted; the ranks were here:");
    checker_describe_ranks(session->checker, whereabouts);
    notice("%s", whereabouts->message);
    report_lines(stderr, whereabouts);
    finding_free(whereabouts);
}

static void print_report(const Session *session, bool has_trace)
{
    const GPtrArray *findings = checker_findings(session->checker);
    const int failing = count_failing(session), ranks = catalog_ranks(session->catalog);
    const int allowed = (int)findings->len - failing;
    report_text(stderr, findings);
    if (findings->len && (has_trace || !session->options->trace))
        print_next_step(session);

    if (!failing && allowed)
        notice("%d finding%s allowed%s", allowed, plural(allowed),
               session->outcome == OUTCOME_COMPLETED ? "" : ", though the run did not get to its end");
    else if (!failing && session->outcome == OUTCOME_COMPLETED)
        notice("no error found in this run of %d rank%s", ranks, plural(ranks));
}

static bool ran_its_course(const Session *session, GError **error)
{
    if (session->refusal)
        return fail(error, STATUS_UNABLE, "%s", session->refusal);
    if (session->outcome == OUTCOME_OUT_OF_TIME)
        return fail(error, STATUS_UNABLE, "the run passed the limit of %d days of simulated time",
                    TIME_LIMIT_DAYS);
    if (session->outcome != OUTCOME_COMPLETED && session->outcome != OUTCOME_INTERRUPTED &&
        !checker_findings(session->checker)->len)
        return fail(error, STATUS_UNABLE,
                    "the run ended as '%s' and no check can say why; this is a fault of mpistep",
                    outcome_name(session->outcome));
    return true;
}

Status session_conclude(Session *session, GError **error)
{
    const GPtrArray *findings = checker_findings(session->checker);
    const char *json = session->options->json;
    const bool has_trace =
        session->trace && trace_writer_finish(g_steal_pointer(&session->trace), findings, error);
    print_report(session, has_trace);
    if (json)
        report_json(json, findings, session->outcome, *error ? NULL : error);
    if (*error || !ran_its_course(session, error))
        return STATUS_UNABLE;

    if (session->outcome != OUTCOME_INTERRUPTED)
        return count_failing(session) ? STATUS_FOUND : STATUS_CLEAN;
    if (interruption_pending() != SIGPIPE)
        print_whereabouts(session);
    return STATUS_UNABLE;
}
