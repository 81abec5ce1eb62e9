#include "ui/cli/direct.h"

#include "ui/cli/launch.h"
#include "ui/report/text.h"

enum { SIGNAL_STATUS = 128 }; /* a shell adds the signal's number to this */

typedef struct {
    bool has_ended;
    int status;
} Ending;

bool add_words_of_variable(GStrvBuilder *words, const char *variable, GError **error)
{
    const char *line = g_getenv(variable);
    g_auto(GStrv) found = NULL;
    g_autoptr(GError) cause = NULL;
    if (line && g_shell_parse_argv(line, NULL, &found, &cause))
        g_strv_builder_addv(words, (const char **)found);
    return !cause || cause->code == G_SHELL_ERROR_EMPTY_STRING ||
           fail(error, STATUS_BAD_INPUT, "%s: a quote is not closed", variable);
}

/* ---- Alone ---- */

static void note_ending(void *state, const Event *event)
{
    Ending *ending = state;
    if (event->kind == EVENT_EXIT && !ending->status)
        *ending = (Ending){true, event->exit.status};
    else if (event->kind == EVENT_ABORT)
        *ending = (Ending){true, event->abort.code & 0xff};
    else if (event->kind == EVENT_CRASH)
        *ending = (Ending){true, SIGNAL_STATUS + event->crash.signal};
}

/* How it ended is the program's own business, and its status tells. */
static bool is_worth_telling(const Finding *finding, const Ending *ending)
{
    return finding->severity == SEVERITY_ERROR &&
           !(finding->kind == FINDING_EXIT_STATUS && ending->has_ended);
}

static void report_errors(void *state, const RunResult *result)
{
    g_autoptr(GPtrArray) errors = g_ptr_array_new();
    for (unsigned i = 0; i < result->findings->len; i++)
        if (is_worth_telling(result->findings->pdata[i], state))
            g_ptr_array_add(errors, result->findings->pdata[i]);
    report_text(stderr, errors);
}

static Status run_alone(const RunOptions *options, GError **error)
{
    Ending ending = {0};
    const Inspector inspector = {
        .inspect = report_errors, .state = &ending, .observe = note_ending, .is_reporter = true};
    const Status status = launch(options, inspector, error);
    return ending.has_ended && status <= STATUS_FOUND ? (Status)ending.status : status;
}

/* ---- Under another library's mpiexec ---- */

/* That starts one process for each rank, and each would take itself for the only one. So the first runs all
 * the ranks and the others leave. CMake picks such a launcher wherever one is installed. */
typedef struct {
    const char *size, *rank; /* variables */
} Launcher;

static const Launcher *foreign_launcher(void)
{
    static const Launcher LAUNCHERS[] = {{"PMI_SIZE", "PMI_RANK"},
                                         {"OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"}};
    for (const Launcher *launcher = LAUNCHERS; launcher < LAUNCHERS + G_N_ELEMENTS(LAUNCHERS); launcher++)
        if (g_getenv(launcher->size) && g_getenv(launcher->rank))
            return launcher;
    return NULL;
}

static bool parse_options(RunOptions *options, const Launcher *launcher, char **words, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (g_getenv(LAUNCH_VARIABLE)) {
        if (!add_words_of_variable(builder, LAUNCH_VARIABLE, error))
            return false;
    } else {
        if (launcher && !add_words_of_variable(builder, OPTIONS_VARIABLE, error))
            return false;
        g_strv_builder_add_many(builder, "-n", launcher ? g_getenv(launcher->size) : "1", NULL);
    }
    g_strv_builder_add(builder, words[0]);
    g_strv_builder_addv(builder, (const char **)words + 2);
    g_auto(GStrv) line = g_strv_builder_end(builder);
    if (!run_options_parse(options, line, error))
        return false;
    options->recipe.built = options->only_file[0] = words[0];
    g_free(options->arguments[0]);
    options->arguments[0] = g_strdup(words[1]);
    return true;
}

Status command_direct(char **words, GError **error)
{
    if (g_strv_length(words) < 2) {
        fail(error, STATUS_BAD_INPUT, "this name is for libmpistep to start; see mpistep --help");
        return STATUS_BAD_INPUT;
    }
    const Launcher *launcher = foreign_launcher();
    const bool is_launched = launcher || g_getenv(LAUNCH_VARIABLE);
    if (launcher && !g_str_equal(g_getenv(launcher->rank), "0"))
        return STATUS_CLEAN;
    g_auto(RunOptions) options = {0};
    if (!parse_options(&options, launcher, words, error))
        return STATUS_BAD_INPUT;

    /* What the program starts in turn is alone. */
    g_unsetenv(LAUNCH_VARIABLE);
    if (launcher)
        g_unsetenv(launcher->size);
    return is_launched ? launch(&options, (Inspector){0}, error) : run_alone(&options, error);
}
