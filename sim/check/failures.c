/* Calls that were rejected and ranks that ended badly: invalid-argument, call-order, crash, exit-status. */
#include "sim/check/internal.h"

#include <signal.h>
#include <string.h>

static void add_last_call(const Checker *checker, Finding *finding, int rank)
{
    const CallEvent *call = &checker->ranks[rank].last_call;
    if (call->call)
        finding_add_site(finding, "last call", rank, call_name(call->call), NULL,
                         stack_of(checker, call->site));
}

/* ---- Rejected calls ---- */

void check_misuse(Checker *checker, const Event *event)
{
    const MisuseEvent *misuse = &event->misuse;
    g_autofree char *text = event_text(event, 0);
    g_autofree char *argument = g_strndup(text, strcspn(text, " ["));
    const Fault fault = {misuse->kind == MISUSE_ORDER ? FINDING_CALL_ORDER : FINDING_INVALID_ARGUMENT,
                         stack_of(checker, misuse->site), .detail = g_str_hash(argument)};
    Finding *finding = ledger_repeat(checker, fault, event->rank);
    if (!finding) {
        finding = finding_new(fault.kind, "%s on rank %d: %s", call_name(misuse->call), event->rank, text);
        finding_add_site(finding, "call", event->rank, call_name(misuse->call), NULL, fault.site);
        if (misuse->earlier_call)
            finding_add_site(finding, "earlier", event->rank, call_name(misuse->earlier_call), NULL,
                             stack_of(checker, misuse->earlier_site));
        ledger_add(checker, fault, event->rank, finding);
    }
    checker->ranks[event->rank].has_fault = true;
    checker->ranks[event->rank].fault = finding;
}

void check_error(Checker *checker, const Event *event)
{
    RankRecord *record = &checker->ranks[event->rank];
    g_autofree char *name = event_text(event, 0);
    const char *call = call_name(event->error.call);
    const Fault fault = {FINDING_EXIT_STATUS, .site = stack_of(checker, event->error.site)};
    if (!event->error.fatal && record->fault && record->fault->occurrences == 1) {
        finding_add_remark(record->fault, "then", "%s returned %s, as the %s error handler asks", call, name,
                           g_str_has_prefix(call, "MPI_File_") ? "file's" : "program's");
    } else if (event->error.fatal && !record->has_fault && !ledger_repeat(checker, fault, event->rank)) {
        Finding *finding =
            finding_new(fault.kind, "%s on rank %d ended the run with %s", call, event->rank, name);
        finding_add_site(finding, "call", event->rank, call, "under MPI_ERRORS_ARE_FATAL", fault.site);
        ledger_add(checker, fault, event->rank, finding);
    }
    record->has_fault = false;
    record->fault = NULL;
}

/* ---- Endings ---- */

/* The event's data may say what the rank had reason to give up over. */
static void add_grievance(Finding *finding, const Event *event)
{
    g_autofree char *text = event_text(event, 0);
    if (*text)
        finding_add_remark(finding, "note", "%s", text);
}

void check_exit(Checker *checker, const Event *event)
{
    const ExitEvent *exit = &event->exit;
    const int rank = event->rank;
    RankRecord *record = &checker->ranks[rank];
    record->has_exited = true;
    record->exit = *exit;
    if (!exit->status && exit->stage != STAGE_RUNNING)
        return;

    const Fault fault = {exit->status ? FINDING_EXIT_STATUS : FINDING_CALL_ORDER,
                         stack_of(checker, exit->site), .detail = exit->site ? 0 : exit->status};
    if ((record->exit_finding = ledger_repeat(checker, fault, rank)))
        return;
    const char *early = exit->stage == STAGE_RUNNING ? " without calling MPI_Finalize" : "";
    Finding *finding =
        exit->status ? finding_new(fault.kind, "rank %d exited with status %d%s", rank, exit->status, early)
                     : finding_new(fault.kind, "rank %d ended%s", rank, early);
    finding_add_site(finding, "exit", rank, NULL, exit->site ? NULL : "returned from main", fault.site);
    if (!exit->site)
        add_last_call(checker, finding, rank);
    add_grievance(finding, event);
    record->exit_finding = ledger_add(checker, fault, rank, finding);
}

void check_abort(Checker *checker, const Event *event)
{
    const Fault fault = {FINDING_EXIT_STATUS, .site = stack_of(checker, event->abort.site)};
    Finding *finding =
        finding_new(fault.kind, "rank %d called MPI_Abort with code %d", event->rank, event->abort.code);
    finding_add_site(finding, "abort", event->rank, "MPI_Abort", NULL, fault.site);
    add_grievance(finding, event);
    ledger_add(checker, fault, event->rank, finding);
}

/* ---- Crashes ---- */

static char *phrase_signal(int number)
{
    const char *name = sigabbrev_np(number), *meaning = sigdescr_np(number);
    if (!name || !meaning)
        return g_strdup_printf("signal %d", number);
    /* libc calls SIGFPE a floating point exception, which it seldom is. */
    const char *plain = number == SIGFPE ? "arithmetic error, such as a division by zero" : meaning;
    return g_strdup_printf("SIG%s (%c%s)", name, g_ascii_tolower(*plain), plain + 1);
}

static Finding *crash_headline(const Event *event)
{
    g_autofree char *text = event_text(event, 0);
    g_autofree char *signal = phrase_signal(event->crash.signal);
    switch (event->crash.kind) {
    case CRASH_ASSERTION:
        return finding_new(FINDING_CRASH, "rank %d failed the assertion `%s`", event->rank, text);
    case CRASH_LANGUAGE:
        return finding_new(FINDING_CRASH, "rank %d %s", event->rank, text);
    case CRASH_STACK_OVERFLOW:
        return finding_new(FINDING_CRASH, "rank %d had a stack overflow", event->rank);
    case CRASH_NULL_POINTER:
        return finding_new(FINDING_CRASH, "rank %d followed a null pointer, and died of %s", event->rank,
                           signal);
    default:
        return finding_new(FINDING_CRASH, "rank %d died of %s", event->rank, signal);
    }
}

void check_crash(Checker *checker, const Event *event)
{
    const CrashEvent *crash = &event->crash;
    const Fault fault = {FINDING_CRASH, .site = catalog_whole_stack(checker->catalog, crash->site)};
    Finding *finding = crash_headline(event);
    const bool has_place = fault.site || crash->inside; /* an interpreter's own calls have no line */
    if (has_place)
        finding_add_site(finding, "at", event->rank, call_traits(crash->inside)->name, NULL, fault.site);
    else
        add_last_call(checker, finding, event->rank);

    if (crash->kind == CRASH_STACK_OVERFLOW)
        finding_add_remark(finding, "fix",
                           "end the recursion, move large arrays to the heap, or raise --stack-size");
    else if (!has_place)
        finding_add_remark(finding, "cause", "its stack cannot be read: it may have overrun a local array");
    else if (crash->inside && crash->kind != CRASH_ASSERTION && crash->kind != CRASH_LANGUAGE)
        finding_add_remark(finding, "cause",
                           "it was inside %s: a buffer or a pointer given to MPI is invalid or too "
                           "short, or the program has damaged the heap",
                           call_name(crash->inside));
    ledger_add(checker, fault, event->rank, finding);
}

/* The simulator could not speak for itself. */
void check_death(Checker *checker)
{
    const int rank = checker->last_running, number = checker->end.signal;
    if (!is_rank(checker, rank))
        return;
    g_autofree char *signal = phrase_signal(number);
    Finding *finding =
        number ? finding_new(FINDING_CRASH, "the run was killed by %s while rank %d ran", signal, rank)
               : finding_new(FINDING_CRASH, "the run ended abruptly while rank %d ran", rank);
    add_last_call(checker, finding, rank);
    if (number == SIGKILL)
        finding_add_remark(finding, "cause",
                           "a user or a job limit sent it, or the kernel ran out of memory");
    else if (!number)
        finding_add_remark(finding, "cause",
                           "a second thread called exit(), the program called exec(), or it wrote "
                           "over mpistep's memory");
    ledger_add(checker, (Fault){.kind = FINDING_CRASH}, rank, finding);
}
