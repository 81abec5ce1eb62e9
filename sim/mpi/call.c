#include "sim/mpi/call.h"

#include "sim/engine/engine.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/process.h"
#include "sim/mpi/window/contents.h"
#include "sim/rank/clock.h"
#include "sim/rank/trap.h"
#include "sim/rank/turns.h"
#include "sim/run/policy.h"
#include "sim/run/run.h"

#include <string.h>

/* Enough to show what a loop does; a million more would only bury the rest of a trace. */
enum { IDLE_CALLS_LISTED = 32 };

static Process *calling_process(CallId id)
{
    Process *process = process_self();
    if (!process)
        run_refuse(
            0,
            "%s was called from a second thread; MPI_THREAD_MULTIPLE and MPI_THREAD_SERIALIZED are not "
            "supported, so only a rank's main thread may call MPI",
            call_traits(id)->name);
    return process;
}

static bool reject_at_wrong_stage(Call *call)
{
    const Process *process = call->process;
    const MisuseEvent misuse = {MISUSE_ORDER, .earlier_call = process->stage_call,
                                .earlier_site = process->stage_site};
    return call_reject_citing(call, MPI_ERR_OTHER, misuse, "called %s",
                              process->stage == STAGE_BEFORE_INIT ? "before MPI_Init" : "after MPI_Finalize");
}

bool call_enter(Call *call, CallId id, Caller caller)
{
    Process *process = calling_process(id);
    *call = (Call){.id = id,
                   .process = process,
                   .caller = caller,
                   .outer = process->call,
                   .event = {.call = id, .peer = NO_RANK, .tag = NO_TAG}};
    process->call = call;
    return process->stage == STAGE_RUNNING || CALL_TRAITS[id].anytime || reject_at_wrong_stage(call);
}

SiteId call_site(Call *call)
{
    if (!call->event.site)
        call->event.site = site_of_caller(call->caller);
    return call->event.site;
}

static void emit_call(Call *call)
{
    if (call->announced)
        return;
    call->announced = true;
    /* It costs a system call, and only a trace cares where between two turns a line was printed or a window
     * changed. */
    if (run_wants(EVENT_RETURN)) {
        run_settle_output();
        contents_update_own();
    }
    call_site(call);
    call->event.unlisted = call->process->unlisted_calls;
    call->process->unlisted_calls = 0;
    run_emit(&(Event){EVENT_CALL, .call = call->event});
    if (G_UNLIKELY(run_trap.call))
        trap_count_call(run_trap);
}

void call_announce(Call *call)
{
    call->process->idle_calls = 0;
    emit_call(call);
}

static void pause_before(Call *call)
{
    const SimTime pause = policy_pause_before(call_site(call), &call->event);
    if (pause > 0)
        clock_sleep(pause);
}

bool call_accept(Call *call)
{
    const CallTraits *traits = &CALL_TRAITS[call->id];
    if (traits->communicates && (!traits->polls || call->process->idle_calls < IDLE_CALLS_LISTED))
        pause_before(call);
    if (traits->communicates)
        engine_note_call(run_engine(), call->id, call_site(call));
    if (traits->communicates && !traits->polls)
        call_announce(call);
    else if (call->process->idle_calls < IDLE_CALLS_LISTED)
        emit_call(call);
    call->process->idle_calls += traits->polls;
    return true;
}

void call_handle_error(Call *call, int error)
{
    const Comm *comm = call->comm ? call->comm : call->process->world;
    const bool has_handler = comm && call->process->stage == STAGE_RUNNING;
    const bool is_fatal = !has_handler || errhandler_is_fatal(comm->errhandler);
    const char *name = error_name(error);
    call_announce(call);
    run_emit(&(Event){EVENT_ERROR, .data = name, .data_size = strlen(name),
                      .error = {call->id, call_site(call), is_fatal}});
    if (is_fatal) {
        engine_fail_rank(run_engine());
        turn_yield();
        g_assert_not_reached();
    }
    errhandler_invoke(comm->errhandler, comm->handle, error);
}

int call_leave(Call *call)
{
    if (G_UNLIKELY(call->error))
        call_handle_error(call, call->error);
    if (call->holds_comm)
        comm_unref(call->comm);
    if (!call->announced)
        call->process->unlisted_calls++;
    else if (run_wants(EVENT_RETURN))
        run_emit(&(Event){EVENT_RETURN, .returned = {call->error}});
    call->process->call = call->outer;
    return call->error;
}

void call_refuse(CallId id, Caller caller)
{
    calling_process(id);
    const CallTraits *traits = call_traits(id);
    run_refuse(site_of_caller(caller), "%s is not supported%s%s", traits->name, traits->instead ? ": " : "",
               traits->instead ? traits->instead : "");
}

void call_fail(Call *call, int error)
{
    if (!call->error)
        call->error = error;
}

void call_fail_on(Call *call, Comm *comm, int error)
{
    if (call->error)
        return;
    call->error = error;
    call->comm = comm_ref(comm);
    call->holds_comm = true;
}

static gboolean append_fortran_subscript(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *state)
{
    g_autofree char *index = g_match_info_fetch(match, 1);
    g_string_append_printf(text, "(%" G_GINT64_FORMAT ")", g_ascii_strtoll(index, NULL, 10) + 1);
    return false;
}

/* "counts[0]" becomes "counts(1)", except within quotes, which hold the program's own text. */
static char *with_fortran_subscripts(const char *text)
{
    g_autoptr(GRegex) subscript = g_regex_new("\".*\"(*SKIP)(*FAIL)|\\[([0-9]+)\\]", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(subscript, text, -1, 0, 0, append_fortran_subscript, NULL, NULL);
}

static void report_misuse(Call *call, int error, MisuseEvent misuse, const char *format, va_list arguments)
{
    g_autofree char *in_c = g_strdup_vprintf(format, arguments);
    g_autofree char *text = call->from_fortran ? with_fortran_subscripts(in_c) : g_steal_pointer(&in_c);
    call_announce(call);
    misuse.call = call->id;
    misuse.site = call_site(call);
    run_emit(&(Event){EVENT_MISUSE, .data = text, .data_size = strlen(text), .misuse = misuse});
    call_fail(call, error);
}

bool call_reject(Call *call, int error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_misuse(call, error, (MisuseEvent){.kind = MISUSE_ARGUMENT}, format, arguments);
    va_end(arguments);
    return false;
}

bool call_reject_citing(Call *call, int error, MisuseEvent misuse, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_misuse(call, error, misuse, format, arguments);
    va_end(arguments);
    return false;
}

char *call_vheadline(const Call *call, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return g_strdup_printf("%s on rank %d: %s", call_traits(call->id)->name, call->process->rank, text);
}

char *call_headline(const Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *headline = call_vheadline(call, format, arguments);
    va_end(arguments);
    return headline;
}
