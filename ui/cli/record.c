/* mpistep record: runs a command with the recorder preloaded. */
#include "ui/cli/commands.h"

#include "sim/base/installation.h"
#include "ui/cli/interruption.h"
#include "ui/cli/options.h"
#include "ui/report/notice.h"
#include "ui/report/recorded.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_OF_SIGNALS = 128 };

typedef struct {
    char *folder;
    bool omits_hashes;
} Settings;

typedef struct {
    GPid pid;
    bool has_ended;
    int status; /* as a shell gives it */
} Job;

static const Option OPTIONS[] = {
    {"-o", "DIR", "where the logs go: a folder that every rank can write to", option_text,
     offsetof(Settings, folder)},
    {"--no-hashes", NULL, "never read the program's buffers, which may be on a GPU", option_flag,
     offsetof(Settings, omits_hashes)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "record",
    .usage = "[options] -o DIR -- COMMAND [args]",
    .summary = "Runs a command that starts a job under real MPICH, and logs each rank's MPI calls. DIR then "
               "serves as a\n"
               "PROGRAM for `run` and `debug`. Exit status: the command's; or 2 if that is 0 and nothing was "
               "recorded.",
    .options = OPTIONS,
    .examples = "  mpistep record -o run1 -- mpiexec -n 4 ./solver\n"
                "  mpistep record -o run2 -- timeout 600 srun python3 model.py\n"
                "  mpistep run run1",
    .stops_at_operand = true,
};

static char *find_recorder(GError **error)
{
    g_autofree char *path = installation_path("libexec/mpistep/recorder.so");
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        fail(error, STATUS_UNABLE, "this mpistep was built without MPICH's headers, and so has no recorder");
    else if (strpbrk(path, " :"))
        fail(error, STATUS_UNABLE, "%s cannot be preloaded, since its path has a blank or a colon", path);
    else
        return g_steal_pointer(&path);
    return NULL;
}

static bool prepare_folder(const char *folder, GError **error)
{
    g_autofree char *claim = g_build_filename(folder, LOG_CLAIM, NULL);
    if (recording_exists(folder) || g_file_test(claim, G_FILE_TEST_EXISTS))
        return fail(error, STATUS_BAD_INPUT,
                    "%s already holds a recording; remove it, or name another folder", folder);
    if (g_mkdir_with_parents(folder, 0777) != 0 || access(folder, W_OK | X_OK) != 0)
        return fail(error, STATUS_BAD_INPUT, "cannot record into %s: %s", folder, g_strerror(errno));
    return true;
}

static char **add_to_list(char **environment, const char *variable, const char *item)
{
    const char *earlier = g_environ_getenv(environment, variable);
    g_autofree char *list = earlier && *earlier ? g_strjoin(":", earlier, item, NULL) : g_strdup(item);
    return g_environ_setenv(environment, variable, list, true);
}

static char **environment_for(const Settings *settings, const char *recorder)
{
    g_autofree char *folder = g_canonicalize_filename(settings->folder, NULL);
    g_autofree char *run = g_uuid_string_random();
    char **environment = add_to_list(g_get_environ(), "LD_PRELOAD", recorder);
    /* Else a program with AddressSanitizer refuses to start behind a preloaded library. */
    environment = add_to_list(environment, "ASAN_OPTIONS", "verify_asan_link_order=0");
    environment = g_environ_setenv(environment, RECORD_FOLDER_VARIABLE, folder, true);
    environment = g_environ_setenv(environment, RECORD_RUN_VARIABLE, run, true);
    return settings->omits_hashes ? g_environ_setenv(environment, RECORD_HASHES_VARIABLE, "0", true)
                                  : environment;
}

static bool has_keyboard(void)
{
    const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (terminal < 0)
        return false;
    const bool is_foreground = tcgetpgrp(terminal) == getpgrp();
    close(terminal);
    return is_foreground;
}

/* Ctrl-C has reached the command already. */
static gboolean pass_signal_on(G_GNUC_UNUSED int descriptor, G_GNUC_UNUSED GIOCondition condition,
                               void *state)
{
    const Job *job = state;
    const int number = interruption_pending();
    interruption_set_aside();
    if (number != SIGINT || !has_keyboard())
        kill(job->pid, number);
    return G_SOURCE_CONTINUE;
}

static void note_end(G_GNUC_UNUSED GPid pid, int status, void *state)
{
    Job *job = state;
    job->has_ended = true;
    job->status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNALS + WTERMSIG(status);
}

/* A launcher may hand descriptors down, so none is closed. */
static bool run_job(char **command, char **environment, Job *job, GError **error)
{
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CHILD_INHERITS_STDIN |
                              G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    const int signals = interruption_hold();
    g_autoptr(GError) cause = NULL;
    if (!g_spawn_async(NULL, command, environment, flags, interruption_release, NULL, &job->pid, &cause))
        return fail(error, STATUS_BAD_INPUT, "cannot run %s: %s", *command,
                    cause->code == G_SPAWN_ERROR_NOENT ? "no such command" : cause->message);
    const unsigned watch = g_unix_fd_add(signals, G_IO_IN, pass_signal_on, job);
    g_child_watch_add(job->pid, note_end, job);
    while (!job->has_ended)
        g_main_context_iteration(NULL, true);
    g_source_remove(watch);
    return true;
}

static bool report(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Recording) recording = recording_open(folder, &error);
    if (recording)
        report_recorded(recording);
    else if (recording_exists(folder))
        notice("%s", error->message);
    else
        notice("nothing was recorded: no process got through MPI_Init of a dynamically linked MPICH");
    return recording != NULL;
}

static Status record(const Settings *settings, char **command, GError **error)
{
    if (!settings->folder || !*settings->folder || !*command) {
        fail(error, STATUS_BAD_INPUT, "no %s given; try: mpistep record -o run1 -- mpiexec -n 4 ./app",
             *command ? "folder" : "command");
        return STATUS_BAD_INPUT;
    }
    const bool is_new = !g_file_test(settings->folder, G_FILE_TEST_EXISTS);
    g_autofree char *recorder = find_recorder(error);
    if (!recorder || !prepare_folder(settings->folder, error))
        return STATUS_BAD_INPUT;

    g_auto(GStrv) environment = environment_for(settings, recorder);
    Job job = {0};
    if (run_job(command, environment, &job, error) && report(settings->folder))
        return (Status)job.status;
    if (is_new)
        rmdir(settings->folder);
    return job.status ? (Status)job.status : STATUS_BAD_INPUT;
}

Status command_record(char **words, GError **error)
{
    Settings settings = {0};
    g_auto(GStrv) command = options_parse(&SYNTAX, words, &settings, error);
    const Status status = command ? record(&settings, command, error) : STATUS_BAD_INPUT;
    g_free(settings.folder);
    return status;
}
