#include "ui/cli/worker.h"

#include "ui/cli/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/pidfd.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The status, the shortfall, the result and the output. */
#define VERDICT_TYPE "(i^ay^ay^ay)"
#define STORED_VERDICT_TYPE "(iayayay)"

#define GRACE_MICROSECONDS (10 * G_USEC_PER_SEC)

static void judge(void *state, const RunResult *result)
{
    Trial *trial = state;
    trial->shortfall = expectation_check(&trial->scenario->expectation, result);
    trial->status = trial->shortfall ? STATUS_FOUND : STATUS_CLEAN;
    trial->result = g_strdup(result->first_failing ? FINDING_KIND_NAMES[result->first_failing->kind] : "ok");
    trial->output =
        g_strdup(expectation_has_output(&trial->scenario->expectation) ? result->output_by_rank : "");
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static _Noreturn void work(const Worker *worker, const char *built)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(worker->report, STDERR_FILENO);

    Trial *trial = worker->trial;
    RunOptions options;
    GError *error = NULL;
    trial->status = STATUS_UNABLE;
    if (run_options_from_scenario(&options, trial->scenario, &error)) {
        options.recipe.built = built;
        launch(&options, (Inspector){.inspect = judge, .state = trial}, &error);
    }
    GVariant *verdict = g_variant_new(VERDICT_TYPE, error ? error->code : (int)trial->status,
                                      error ? error->message : or_empty(trial->shortfall),
                                      or_empty(trial->result), or_empty(trial->output));
    const size_t size = g_variant_get_size(verdict);
    _exit(write(worker->verdict, g_variant_get_data(verdict), size) != (ssize_t)size);
}

static void close_files(const Worker *worker)
{
    close(worker->report);
    close(worker->verdict);
}

void worker_start(Worker *worker, Trial *trial, const char *built, SimTime time_limit)
{
    const int64_t now = g_get_monotonic_time();
    *worker = (Worker){trial, .report = memfd_create("report", MFD_CLOEXEC),
                       .verdict = memfd_create("verdict", MFD_CLOEXEC), .started_at = now,
                       .deadline = now + time_limit / MICROSECOND};
    fflush(NULL);
    worker->pid = worker->report < 0 || worker->verdict < 0 ? -1 : fork();
    if (worker->pid == 0)
        work(worker, built);
    if (worker->pid > 0) {
        worker->process = pidfd_open(worker->pid, 0);
        return;
    }
    trial_fail(trial, STATUS_UNABLE, g_strdup_printf("cannot start a process: %s", g_strerror(errno)));
    close_files(worker);
    worker->trial = NULL;
}

void worker_stop(const Worker *worker)
{
    kill(worker->pid, SIGTERM);
}

void worker_enforce_deadline(Worker *worker)
{
    const int64_t now = g_get_monotonic_time();
    if (now > worker->deadline + GRACE_MICROSECONDS)
        kill(worker->pid, SIGKILL);
    else if (now > worker->deadline && !worker->is_overdue)
        worker_stop(worker);
    worker->is_overdue = now > worker->deadline;
}

bool worker_has_ended(const Worker *worker)
{
    siginfo_t child = {0};
    return waitid(P_PID, (id_t)worker->pid, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid;
}

static GBytes *content_of(int file)
{
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(file, FALSE, NULL);
    return mapped ? g_mapped_file_get_bytes(mapped) : g_bytes_new(NULL, 0);
}

static char *text_of(int file)
{
    g_autoptr(GBytes) content = content_of(file);
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    return g_utf8_make_valid(size ? bytes : "", (gssize)size);
}

void worker_finish(Worker *worker)
{
    Trial *trial = g_steal_pointer(&worker->trial);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(worker->pid, &status, 0));
    trial->seconds = (double)(g_get_monotonic_time() - worker->started_at) / G_USEC_PER_SEC;
    trial->report = text_of(worker->report);

    g_autoptr(GBytes) stored = content_of(worker->verdict);
    g_autoptr(GVariant) verdict =
        g_variant_new_from_bytes(G_VARIANT_TYPE(STORED_VERDICT_TYPE), stored, FALSE);
    int verdict_status;
    g_variant_get(verdict, VERDICT_TYPE, &verdict_status, &trial->shortfall, &trial->result, &trial->output);
    trial->status = (Status)verdict_status;
    const bool has_no_verdict = status != 0 || (!*trial->result && !*trial->shortfall);
    if (worker->is_overdue && !*trial->result) {
        g_autofree char *limit = time_format((worker->deadline - worker->started_at) * MICROSECOND);
        trial_fail(trial, STATUS_FOUND, g_strdup_printf("it did not end within its time limit of %s", limit));
    } else if (has_no_verdict) {
        trial_fail(trial, STATUS_UNABLE, g_strdup("the run was stopped before it had a verdict"));
    }
    if (!*trial->result)
        trial_fail(trial, trial->status, g_strdup(trial->shortfall));
    close(worker->process);
    close_files(worker);
}
