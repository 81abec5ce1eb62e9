#include "ui/rerun/internal.h"

#include "sim/trace/cursor.h"
#include "sim/trace/draft.h"
#include "ui/cli/run_words.h"
#include "ui/cli/workspace.h"
#include "ui/rerun/child.h"
#include "ui/rerun/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define NOTICE_PREFIX "mpistep: "

enum { START_POLL_US = 5000, LOG_TAIL = 64 << 10 };

struct Branch {
    char *origin;
    char **words; /* that repeat it there; NULL if nothing can */
    Input *input;
    char *title;
    char *trace_path, *draft_path;

    Workspace workspace; /* only for a run of our own */
    Child child;
    bool is_judged;
    char *warning;

    char *parent_trace;
    int64_t departure, agreed_upto;
};

static Branch *branch_new(const char *origin, char **words, Input *input, const char *title)
{
    Branch *branch = g_new(Branch, 1);
    *branch = (Branch){g_strdup(origin), g_strdupv(words), input_ref(input), .title = g_strdup(title)};
    return branch;
}

void branch_free(Branch *branch)
{
    child_interrupt(&branch->child);
    child_wait(&branch->child);
    workspace_remove(&branch->workspace);
    input_unref(branch->input);
    g_strfreev(branch->words);
    char *strings[] = {branch->origin,     branch->title,   branch->trace_path,
                       branch->draft_path, branch->warning, branch->parent_trace};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_free(branch);
}

const char *branch_trace_path(const Branch *branch)
{
    return branch->trace_path;
}

/* A run that is just ending cannot be followed, and its draft is about to become the trace. */
Trace *branch_open_trace(Branch *branch, GError **error)
{
    for (; child_is_running(&branch->child); g_usleep(START_POLL_US)) {
        Trace *draft = trace_follow(branch->draft_path, NULL);
        if (draft)
            return draft;
        child_pause(&branch->child, false);
    }
    return trace_follow(branch->trace_path, error);
}

const char *branch_title(const Branch *branch)
{
    return branch->title;
}

const char *branch_warning(const Branch *branch)
{
    return branch->warning;
}

int64_t branch_departure(const Branch *branch)
{
    return branch->departure;
}

/* ---- Its run ---- */

static char *read_log_tail(const Branch *branch)
{
    g_autofree char *path = workspace_path(&branch->workspace, "log");
    char *tail = g_malloc0(LOG_TAIL + 1);
    const int log = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t size = pread(log, tail, LOG_TAIL, MAX(lseek(log, 0, SEEK_END) - LOG_TAIL, 0));
    close(log);
    for (ssize_t i = 0; i < size; i++)
        tail[i] = (char)(tail[i] ? tail[i] : ' ');
    return g_strchomp(tail);
}

/* A run that fails says why in its last line, which this cuts off the log. */
static char *take_complaint(char *log)
{
    char *line = g_strrstr(log, NOTICE_PREFIX);
    char *complaint = g_strdup(line ? line + strlen(NOTICE_PREFIX) : "the run ended without a word");
    if (line)
        *line = '\0';
    return complaint;
}

static void judge(Branch *branch)
{
    if (branch->is_judged || !branch->workspace.path)
        return;
    branch->is_judged = true;
    g_autofree char *log = read_log_tail(branch);
    if (branch->parent_trace)
        branch->warning = rerun_departs_early(branch->parent_trace, branch->trace_path, branch->agreed_upto);
    if (!branch->warning && branch->child.status >= STATUS_BAD_INPUT)
        branch->warning = take_complaint(log);
}

bool branch_is_running(Branch *branch)
{
    if (child_is_running(&branch->child))
        return true;
    judge(branch);
    return false;
}

void branch_wait(Branch *branch)
{
    child_wait(&branch->child);
    judge(branch);
}

void branch_pause(Branch *branch, bool is_paused)
{
    child_pause(&branch->child, is_paused);
}

void branch_interrupt(Branch *branch)
{
    child_interrupt(&branch->child);
}

static bool draft_has_events(const Branch *branch)
{
    g_autoptr(Trace) trace = trace_follow(branch->draft_path, NULL);
    return trace && trace_run(trace)->events > 0;
}

/* If the first run cannot start, what a compiler has said goes to standard error. */
static bool launch_branch(Branch *branch, const char *users_trace, char **words, GError **error)
{
    if (!workspace_create(&branch->workspace, error))
        return false;
    g_autofree char *log_path = workspace_path(&branch->workspace, "log");
    branch->trace_path =
        users_trace ? g_strdup(users_trace) : workspace_path(&branch->workspace, "run.trace");
    branch->draft_path = g_strconcat(branch->trace_path, DRAFT_SUFFIX, NULL);
    g_auto(GStrv) traced =
        run_words_rewrite(words, NULL, (const char *[]){"--trace", branch->trace_path, NULL});
    if (!child_start(&branch->child, branch->origin, traced, branch->input, log_path, error))
        return false;
    while (child_is_running(&branch->child) && !draft_has_events(branch))
        g_usleep(START_POLL_US);
    if (branch->child.pid ||
        (branch->child.status != STATUS_BAD_INPUT && access(branch->trace_path, F_OK) == 0))
        return true;
    g_autofree char *log = read_log_tail(branch);
    g_autofree char *complaint = take_complaint(log);
    if (!branch->parent_trace)
        fputs(log, stderr);
    return fail(error, branch->child.status == STATUS_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_UNABLE, "%s",
                complaint);
}

Branch *branch_start(char **words, GError **error)
{
    g_auto(RunOptions) options = {0};
    if (!run_options_parse(&options, words, error))
        return NULL;
    g_autofree char *origin = g_get_current_dir();
    g_autoptr(Input) input = input_new();
    g_autoptr(Branch) branch = branch_new(origin, options.words, input, "as it ran");
    return launch_branch(branch, options.trace, words, error) ? g_steal_pointer(&branch) : NULL;
}

Branch *branch_of_trace(const char *path, GError **error)
{
    g_autoptr(Trace) trace = trace_follow(path, error);
    if (!trace)
        return NULL;
    const TraceRun *run = trace_run(trace);
    /* Version 1 has only the command, and the folder that the program ran in. */
    g_auto(GStrv) command = NULL;
    const bool has_command =
        run->command && g_shell_parse_argv(run->command, NULL, &command, NULL) && g_strv_length(command) > 2;
    g_autoptr(Input) input = input_new();
    Branch *branch = branch_new(run->origin ? run->origin : run->directory,
                                run->words    ? run->words
                                : has_command ? command + 2
                                              : NULL,
                                input, "as it ran");
    branch->trace_path = g_strdup(path);
    return branch;
}

/* ---- Running it again ---- */

static bool can_repeat(const Branch *branch, GError **error)
{
    return branch->words ||
           fail(error, STATUS_BAD_INPUT, "this trace does not say how to run its program again");
}

/* Nothing of the user's is written again. */
static char **private_words(char **words)
{
    return run_words_rewrite(
        words, NULL,
        (const char *[]){"--private-files", "--json", "/dev/null", "--sarif", "/dev/null", NULL});
}

static Branch *branch_off(const Branch *parent, char **words, const Alternative *change, GError **error)
{
    g_autofree char *title = parent->parent_trace ? g_strdup_printf("%s; %s", parent->title, change->label)
                                                  : g_strdup(change->label);
    g_autoptr(Branch) branch = branch_new(parent->origin, words, parent->input, title);
    branch->parent_trace = g_strdup(branch_trace_path(parent));
    branch->departure = change->event;
    branch->agreed_upto = change->agreed_upto;
    g_auto(GStrv) rerun = private_words(words);
    return launch_branch(branch, NULL, rerun, error) ? g_steal_pointer(&branch) : NULL;
}

Branch *branch_take(Branch *branch, const Alternative *alternative, GError **error)
{
    if (!can_repeat(branch, error))
        return NULL;
    g_auto(GStrv) words =
        run_words_rewrite(branch->words, NULL, (const char *[]){"--rule", alternative->rule, NULL});
    return branch_off(branch, words, alternative, error);
}

Branch *branch_move(Branch *branch, const char *hosts, GError **error)
{
    g_autoptr(Trace) trace = can_repeat(branch, error) ? branch_open_trace(branch, error) : NULL;
    if (!trace)
        return NULL;
    g_autofree char *label = g_strdup_printf("hosts %s", hosts);
    g_autofree char *ranks = g_strdup_printf("%" PRId64, trace_run(trace)->ranks);
    g_auto(GStrv) words =
        run_words_rewrite(branch->words, (const char *[]){"-n", "--hosts", "--hostfile", "--order", NULL},
                          (const char *[]){"-n", ranks, "--hosts", hosts, NULL});
    return branch_off(branch, words, &(Alternative){.label = label}, error);
}

static bool save_from_origin(const Branch *branch, const Finding *expected, const char *path, GError **error)
{
    g_auto(RunOptions) options = {0};
    g_autoptr(GBytes) input = input_so_far(branch->input);
    if (chdir(branch->origin) != 0)
        return fail(error, STATUS_BAD_INPUT, "cannot enter %s: %s", branch->origin, g_strerror(errno));
    return run_options_parse(&options, branch->words, error) &&
           save_as_scenario(&options, (SavingNotes){branch->title, expected, input}, path, error);
}

bool branch_save(Branch *branch, const char *path, GError **error)
{
    GStatBuf status;
    if (g_lstat(path, &status) == 0)
        return fail(error, STATUS_BAD_INPUT, "%s exists already; give another name", path);
    g_autoptr(Trace) trace = can_repeat(branch, error) ? branch_open_trace(branch, error) : NULL;
    if (!trace)
        return false;
    g_autoptr(GPtrArray) findings = trace_findings(trace);
    const Finding *expected = NULL;
    for (unsigned i = findings->len; i-- > 0;)
        if (((const Finding *)findings->pdata[i])->severity == SEVERITY_ERROR)
            expected = findings->pdata[i];

    g_autofree char *here = g_get_current_dir();
    g_autofree char *target = g_canonicalize_filename(path, here);
    const bool is_saved = save_from_origin(branch, expected, target, error);
    return chdir(here) == 0 && is_saved;
}

/* A new string for --gdb, or NULL if the event belongs to no call. Before its first, a rank stops there. */
static char *trap_at(Trace *trace, int64_t event)
{
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    trace_cursor_seek(cursor, event);
    const TraceRecord *record = trace_cursor_next(cursor);
    if (!record || record->rank < 0)
        return NULL;
    Database *database = trace_database(trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT max(count(*), 1) FROM calls WHERE rank = ? AND event <= ?",
                       value_number(record->rank), value_number(event));
    const int64_t call = database_step(database, row) ? sqlite3_column_int64(row, 0) : 1;
    sqlite3_reset(row);
    return g_strdup_printf("%" PRId64 ":%" PRId64, record->rank, call);
}

bool branch_enter_gdb(Branch *branch, Trace *trace, int64_t event, GError **error)
{
    g_auto(Workspace) workspace = {0};
    g_autofree char *trap = trap_at(trace, event);
    if (!trap)
        return fail(error, STATUS_BAD_INPUT, "this event belongs to no rank");
    g_autofree char *gdb = g_find_program_in_path("gdb");
    if (!gdb)
        return fail(error, STATUS_UNABLE, "gdb is not installed");
    if (!can_repeat(branch, error) || !workspace_create(&workspace, error))
        return false;

    g_autofree char *rerun = workspace_path(&workspace, "run.trace");
    g_auto(GStrv) quiet = private_words(branch->words);
    g_auto(GStrv) words =
        run_words_rewrite(quiet, NULL, (const char *[]){"--gdb", trap, "--trace", rerun, NULL});
    Child child = {0};
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    const bool has_started = child_start(&child, branch->origin, words, branch->input, NULL, error);
    child_wait(&child);
    sigaction(SIGINT, &before, NULL);

    g_autofree char *warning = rerun_departs_early(branch_trace_path(branch), rerun, event);
    return has_started && (!warning || fail(error, STATUS_BAD_INPUT, "%s", warning)) &&
           (child.status < STATUS_BAD_INPUT || fail(error, STATUS_UNABLE, "the run for gdb has failed"));
}
