#include "sim/process/signals.h"

#include "sim/base/export.h"
#include "sim/mpi/process.h"
#include "sim/rank/context.h"
#include "sim/rank/turns.h"
#include "sim/run/connection.h"
#include "sim/run/run.h"

#include <assert.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

enum {
    HANDLER_STACK_BYTES = 256 * 1024,
    NULL_PAGE_BYTES = 4096,
    STACK_REACH = 4096, /* how far from the stack pointer a push, a call or a probe touches */
};

/* The program may have damaged anything, so each step of a crash report may crash in turn. */
static sigjmp_buf step_failed;
static volatile sig_atomic_t steps_begun;
static CrashEvent crash;

PER_RANK static uintptr_t stack_top;

static uintptr_t stack_pointer_of(const ucontext_t *context)
{
#if defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
    return context->uc_mcontext.sp;
#else
    return 0;
#endif
}

static CrashKind classify(const siginfo_t *signal, const ucontext_t *context)
{
    if (signal->si_signo != SIGSEGV || (signal->si_code != SEGV_MAPERR && signal->si_code != SEGV_ACCERR))
        return CRASH_SIGNAL;
    const uintptr_t address = (uintptr_t)signal->si_addr;
    if (address < NULL_PAGE_BYTES)
        return CRASH_NULL_POINTER;
    /* Without stack probes, a huge frame may be touched anywhere. */
    const uintptr_t stack_pointer = stack_pointer_of(context);
    const uintptr_t end = MAX(stack_pointer + 2 * STACK_REACH, turn_self() != NO_RANK ? stack_top : 0);
    return address + STACK_REACH >= stack_pointer && address < end ? CRASH_STACK_OVERFLOW : CRASH_SIGNAL;
}

static void flush_files(void)
{
    fflush(NULL);
}

static void find_call(void)
{
    if (turn_self() != NO_RANK && process_self()->call)
        crash.inside = process_self()->call->id;
}

static void find_site(void)
{
    if (!crash.site)
        crash.site = site_of_signal();
}

static _Noreturn void report_crash(CrashEvent what, const char *text)
{
    /* Unwinding comes twice: if it fails half way, the second try keeps the frames found so far. */
    static void (*const STEPS[])(void) = {find_call, find_site, find_site, flush_files, run_settle_output};
    crash = what;
    sigsetjmp(step_failed, 0);
    while ((size_t)steps_begun < G_N_ELEMENTS(STEPS))
        STEPS[steps_begun++]();
    if ((size_t)steps_begun++ > G_N_ELEMENTS(STEPS))
        leave_process(STATUS_UNABLE);
    run_emit(&(Event){EVENT_CRASH, .data = text, .data_size = strlen(text), .crash = crash});
    run_end((EndEvent){.outcome = OUTCOME_STOPPED});
}

/* A process that the program forked dies as it would without us. */
static void die_unless_ours(int number)
{
    if (connection_is_ours())
        return;
    signal(number, SIG_DFL);
    raise(number);
}

static void on_crash(int number, siginfo_t *signal, void *context)
{
    die_unless_ours(number);
    if (steps_begun)
        siglongjmp(step_failed, 1);
    run_blame_missing_route();
    report_crash((CrashEvent){.kind = classify(signal, context), .signal = number}, "");
}

static void on_interruption(int number)
{
    die_unless_ours(number);
    run_end((EndEvent){OUTCOME_INTERRUPTED, site_of_signal(), number});
}

EXPORT void __assert_fail(const char *assertion, const char *file, unsigned line, const char *function)
{
    if (connection_is_ours() && !steps_begun)
        report_crash((CrashEvent){.kind = CRASH_ASSERTION, .signal = SIGABRT}, assertion);
    LIBC(__assert_fail)(assertion, file, line, function);
    abort();
}

void signals_report_failure(const char *phrase)
{
    report_crash((CrashEvent){.kind = CRASH_LANGUAGE, .signal = SIGABRT}, phrase);
}

static void install_handlers(void)
{
    struct sigaction on_fault = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    struct sigaction on_request = {.sa_handler = on_interruption, .sa_flags = SA_ONSTACK};
    static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    static const int INTERRUPTIONS[] = {SIGINT, SIGTERM};

    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
        sigaddset(&on_fault.sa_mask, INTERRUPTIONS[i]);
    on_request.sa_mask = on_fault.sa_mask;
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++)
        sigaction(CRASHES[i], &on_fault, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
        sigaction(INTERRUPTIONS[i], &on_request, NULL);
}

void signals_watch_rank(const void *top)
{
    stack_top = (uintptr_t)top;
    /* One for all ranks, as only one runs at a time; but each thread must be told, if ranks are threads. */
    static void *handler_stack;
    if (!handler_stack) {
        handler_stack = g_malloc(HANDLER_STACK_BYTES);
        install_handlers();
    }
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = HANDLER_STACK_BYTES}, NULL);
}
