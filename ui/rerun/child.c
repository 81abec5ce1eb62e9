#include "ui/rerun/child.h"

#include "sim/base/installation.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void prepare(void *log)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGINT, SIG_DFL);
    if (log)
        setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

bool child_start(Child *child, const char *folder, char **words, Input *input, const char *log,
                 GError **error)
{
    g_autofree char *mpistep = installation_path("bin/mpistep");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, mpistep, "run", NULL);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) command = g_strv_builder_end(builder);

    const int reads = input_open(input), reports = log ? open(log, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
    g_autoptr(GError) cause = NULL;
    g_spawn_async_with_fds(folder, command, NULL,
                           G_SPAWN_DO_NOT_REAP_CHILD | (log ? G_SPAWN_STDOUT_TO_DEV_NULL : 0), prepare,
                           (char *)log, &child->pid, reads, -1, reports, &cause);
    close(reads);
    if (reports >= 0)
        close(reports);
    return !cause || fail(error, STATUS_BAD_INPUT, "cannot run the program again: %s", cause->message);
}

static bool is_running_after_wait(Child *child, int flags)
{
    int status = 0;
    if (child->pid && TEMP_FAILURE_RETRY(waitpid(child->pid, &status, flags)) != 0)
        *child = (Child){0, WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    return child->pid != 0;
}

bool child_is_running(Child *child)
{
    return is_running_after_wait(child, WNOHANG);
}

void child_wait(Child *child)
{
    is_running_after_wait(child, 0);
}

void child_pause(const Child *child, bool is_paused)
{
    if (child->pid)
        kill(-child->pid, is_paused ? SIGSTOP : SIGCONT);
}

void child_interrupt(const Child *child)
{
    if (child->pid)
        kill(child->pid, SIGTERM);
    child_pause(child, false);
}
