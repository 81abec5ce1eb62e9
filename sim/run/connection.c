#include "sim/run/connection.h"

#include "sim/base/installation.h"
#include "sim/event/handover.h"
#include "sim/loader/fusion.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

static char **process_arguments;
static pid_t simulator;
static GPid started_supervisor;

/* glibc passes constructors the vector that main() got. */
__attribute__((constructor)) static void remember_arguments(G_GNUC_UNUSED int count, char **arguments)
{
    process_arguments = arguments;
    simulator = getpid();
}

bool connection_is_ours(void)
{
    return getpid() == simulator;
}

void leave_process(int status)
{
    for (;;)
        syscall(SYS_exit_group, status);
}

/* SimGrid has taken its own options out of smpimain's vector, leaving: PROGRAM PLATFORM ARGUMENTS... */
static bool start_supervisor(Channel *channel, GError **error)
{
    Dl_info library;
    dladdr((void *)start_supervisor, &library);
    g_autofree char *mpistep = installation_path_beside(library.dli_fname, "bin/mpistep");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, mpistep, "supervise", NULL);
    g_strv_builder_addv(builder, (const char **)process_arguments + 1);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return channel_spawn(channel, PEER_SUPERVISOR, command, NULL, (Preparation){0}, &started_supervisor,
                         error);
}

static void receive_invocation(const Channel *channel, Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    if (channel_receive_invocation(channel, invocation, &error))
        return;
    if (error) /* the supervisor passes it on */
        fprintf(stderr, "%s\n", error->message);
    connection_leave(channel);
}

void connection_open(Channel *channel, Invocation *invocation)
{
    const bool is_supervised = g_getenv(SUPERVISED_VARIABLE) != NULL;
    g_unsetenv(SUPERVISED_VARIABLE);
    g_autoptr(GError) error = NULL;
    fflush(stdout);
    if (!(is_supervised ? channel_inherit(channel, &error) : start_supervisor(channel, &error)) ||
        !channel_watch_output(channel, &error)) {
        fprintf(stderr, "mpistep: %s\n", error->message);
        leave_process(error->code);
    }
    receive_invocation(channel, invocation);
    if (invocation->settings.is_template)
        fusion_survey();
}

static _Unwind_Reason_Code pass_frame(G_GNUC_UNUSED struct _Unwind_Context *context,
                                      G_GNUC_UNUSED void *state)
{
    return _URC_NO_REASON;
}

void connection_fork(Channel *channel, Invocation *invocation)
{
    _Unwind_Backtrace(pass_frame, NULL); /* or each run would search all libraries to bind the unwinder */
    if (!handover_serve(channel) || !channel_watch_output(channel, NULL))
        leave_process(STATUS_CLEAN);
    simulator = getpid();
    receive_invocation(channel, invocation);
}

void connection_leave(const Channel *channel)
{
    if (!started_supervisor)
        leave_process(STATUS_CLEAN);
    shutdown(channel->socket, SHUT_WR);
    int status;
    const bool has_verdict =
        TEMP_FAILURE_RETRY(waitpid(started_supervisor, &status, 0)) > 0 && WIFEXITED(status);
    leave_process(has_verdict ? WEXITSTATUS(status) : STATUS_UNABLE);
}
