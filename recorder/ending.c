#include "recorder/ending.h"

#include "recorder/arguments.h"
#include "recorder/library.h"
#include "recorder/modules.h"
#include "recorder/sites.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGINT, SIGTERM, SIGXCPU};

static struct sigaction earlier_actions[NSIG];
static MPI_Errhandler own_handler;
static int thread_level;
static _Thread_local struct {
    bool is_guarded;
    int fatal_error;
} thread;

static void note_ending(LogEndingKind kind, int code, const char *text)
{
    static bool has_ended; /* also in case unwinding crashes */
    if (!writer_is_open() || !writer_try_lock())
        return;
    if (!has_ended) {
        has_ended = true;
        const unsigned site = site_of_ending();
        writer_begin(RECORD_ENDING);
        WRITE_FIELD(kind, code, site);
        writer_text(text);
        writer_commit();
    }
    writer_unlock();
}

/* ---- Exit ---- */

static void note_exit(int status, __attribute__((unused)) void *unused)
{
    note_ending(LOG_ENDS_EXIT, status & 0xff, "");
}

static __attribute__((destructor)) void trim_log(void)
{
    if (writer_is_open() && writer_try_lock()) {
        writer_trim();
        writer_unlock();
    }
}

/* ---- Signals ---- */

static void note_signal(int number, siginfo_t *info, void *context)
{
    const struct sigaction *earlier = &earlier_actions[number];
    struct sigaction current;
    if (sigaction(number, NULL, &current) == 0 && current.sa_sigaction != note_signal) {
        /* A later handler of the program's is calling the one that it found. */
        if (earlier->sa_handler != SIG_DFL)
            earlier->sa_sigaction(number, info, context);
        return;
    }
    note_ending(LOG_ENDS_SIGNAL, number, "");
    sigaction(number, earlier, NULL);
    const bool will_recur = info->si_code > 0 && info->si_code != SI_KERNEL; /* a fault, once this returns */
    if (!will_recur)
        raise(number);
}

/* A handler of MPI's or of Fortran's runtime prints a backtrace and dies. The program's own may well go on:
 * Julia and Java use SIGSEGV in their daily work. */
static bool is_fatal(const struct sigaction *action)
{
    LoadedModule module;
    return action->sa_handler == SIG_DFL ||
           (module_find((const void *)action->sa_handler, &module) && module_is_system(&module));
}

static void watch_signals(void)
{
    static char spare_stack[256 << 10]; /* for when the stack has overflowed */
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    struct sigaction action = {.sa_sigaction = note_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < LENGTH_OF(FATAL_SIGNALS); i++) {
        struct sigaction *earlier = &earlier_actions[FATAL_SIGNALS[i]];
        if (sigaction(FATAL_SIGNALS[i], NULL, earlier) == 0 && is_fatal(earlier))
            sigaction(FATAL_SIGNALS[i], &action, NULL);
    }
}

/* ---- MPI's errors ---- */

/* For MPI_ERR_IN_STATUS, which says nothing, the first error among the statuses. */
static int cause_of(const Call *call, int code)
{
    const int position = argument_find(call, STATUS, 0);
    if (code != MPI_ERR_IN_STATUS || position < 0)
        return code;
    const MPI_Status *statuses = (const MPI_Status *)call->words[position];
    for (size_t i = 0, count = argument_length(call, position); i < count; i++)
        if (statuses[i].MPI_ERROR != MPI_SUCCESS && statuses[i].MPI_ERROR != MPI_ERR_PENDING)
            return statuses[i].MPI_ERROR;
    return code;
}

/* mpiexec drops what is still in a rank's pipe when the job aborts. */
static void let_launcher_read_errors(void)
{
    enum { PAUSE_MICROSECONDS = 1000, MOST_PAUSES = 1000 };
    struct stat status;
    if (fstat(STDERR_FILENO, &status) != 0 || !S_ISFIFO(status.st_mode))
        return;
    for (int pauses = 0, unread;
         pauses < MOST_PAUSES && ioctl(STDERR_FILENO, FIONREAD, &unread) == 0 && unread; pauses++)
        usleep(PAUSE_MICROSECONDS);
}

static void tell_error(const char *call, int code)
{
    char text[MPI_MAX_ERROR_STRING] = "";
    int length;
    mpi.Error_string(code, text, &length);
    note_ending(LOG_ENDS_MPI_ERROR, our_error_class(code), text);
    fprintf(stderr, "Fatal error in %s: %s\n", call, text);
    let_launcher_read_errors();
}

/* With MPI_THREAD_MULTIPLE, MPICH holds a lock here that MPI_Abort needs. So a guarded call returns first. */
static void handle_error(MPI_Comm *comm, int *code, ...) // NOLINT(readability-non-const-parameter)
{
    if (thread.is_guarded) {
        thread.fatal_error = *code;
        return;
    }
    tell_error("MPI", *code);
    if (thread_level == MPI_THREAD_MULTIPLE)
        exit(*code);
    mpi.Abort(*comm, *code);
}

int ending_guard(Call *call, int (*make)(const Call *))
{
    const int position = argument_find(call, ERRHANDLER, 0);
    if (position >= 0 && argument_item(call, position, 0) == MPI_ERRORS_ARE_FATAL)
        call->words[position] = own_handler;
    if (call->routine->traits & ABORTS)
        note_ending(LOG_ENDS_ABORT, (int)argument_item(call, argument_find(call, INT, 0), 0), "");

    const bool was_guarded = thread.is_guarded;
    thread.is_guarded = true;
    const int error = make(call);
    thread.is_guarded = was_guarded;
    if (thread.fatal_error) {
        tell_error(call->routine->name, cause_of(call, thread.fatal_error));
        mpi.Abort(MPI_COMM_WORLD, thread.fatal_error);
    }
    return error;
}

void ending_hide_handler(const Call *call)
{
    MPI_Errhandler *handler = (MPI_Errhandler *)call->words[argument_find(call, ERRHANDLER, 0)];
    if (*handler == own_handler) {
        mpi.Errhandler_free(handler);
        *handler = MPI_ERRORS_ARE_FATAL;
    }
}

void ending_watch(void)
{
    on_exit(note_exit, NULL);
    watch_signals();
    mpi.Query_thread(&thread_level);
    /* In MPICH, a communicator without a handler of its own has the world's. */
    mpi.Comm_create_errhandler(handle_error, &own_handler);
    mpi.Comm_set_errhandler(MPI_COMM_WORLD, own_handler);
}
