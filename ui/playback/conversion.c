#include "ui/playback/conversion.h"

#include "sim/base/text.h"
#include "ui/cli/interruption.h"
#include "ui/cli/launch.h"
#include "ui/playback/adoption.h"
#include "ui/playback/pinboard.h"
#include "ui/rerun/saving.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

/* Whatever can be played will do, and the session has said what could not. */
static bool play(RunOptions *options, char **words, Inspector inspector, GError **error)
{
    inspector.is_reporter = true;
    const bool has_run =
        run_options_parse(options, words, error) && launch(options, inspector, error) <= STATUS_FOUND;
    interruption_release(NULL);
    return has_run || (!*error && fail(error, STATUS_UNABLE, "interrupted"));
}

Trace *trace_open_or_play(const char *path, GError **error)
{
    if (!recording_exists(path))
        return trace_open(path, error);
    g_auto(Workspace) workspace = {0};
    if (!workspace_create(&workspace, error))
        return NULL;
    g_autofree char *file = workspace_path(&workspace, "recording.trace");
    g_auto(RunOptions) options = {0};
    return play(&options, (char *[]){"--trace", file, "--", (char *)path, NULL}, (Inspector){0}, error)
               ? trace_open(file, error)
               : NULL;
}

/* ---- A scenario ---- */

typedef struct {
    Pinboard *pins;
    bool has_failed;
    FindingKind failure;
} Audience;

static void observe(void *state, const Event *event)
{
    pinboard_observe(((Audience *)state)->pins, event);
}

static void inspect(void *state, const RunResult *result)
{
    Audience *audience = state;
    if ((audience->has_failed = result->first_failing != NULL))
        audience->failure = result->first_failing->kind;
}

static char *comment_on(const Recording *recording, const char *path, bool has_program)
{
    g_autofree char *name = g_path_get_basename(recording->program);
    g_autofree char *hosts = playback_real_hosts(recording);
    g_autofree char *file = text_shell_word(path);
    return g_strdup_printf(
        "Repeats a recorded run of %s. Build the same source with mpistep's wrappers, and:\n"
        "  mpistep run --scenario %s%s\n"
        "On a platform of the real cluster, the hosts are: %s",
        name, file, has_program ? "" : " PROGRAM [args]", hosts);
}

static char **words_for(const RunOptions *played, const Pinboard *pins, char **program)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *ranks = g_strdup_printf("%d", played->recording->ranks);
    g_strv_builder_add_many(words, "-n", ranks, "--hosts", played->placement.hosts, NULL);
    /* All ranks share the limit, and the recorded polls must not be taken for a livelock. */
    const int64_t polls = 2 * pinboard_most_polls(pins) * played->recording->ranks;
    g_autofree char *limit = g_strdup_printf("%" PRId64, polls);
    if (polls > DEFAULT_POLL_LIMIT)
        g_strv_builder_add_many(words, "--poll-limit", limit, NULL);
    g_strv_builder_add_many(words, "--", *program ? NULL : "none", NULL);
    g_strv_builder_addv(words, (const char **)program);
    return g_strv_builder_end(words);
}

bool playback_save_scenario(const char *folder, char **program, const char *path, GError **error)
{
    if (!recording_exists(folder))
        return fail(error, STATUS_BAD_INPUT, "%s is no recording, and only that converts to a scenario",
                    folder);
    g_autoptr(Pinboard) pins = pinboard_new();
    Audience audience = {.pins = pins};
    g_auto(RunOptions) played = {0};
    if (!play(&played, (char *[]){"--", (char *)folder, NULL},
              (Inspector){inspect, &audience, observe, .wanted = PINBOARD_WANTS}, error))
        return false;

    g_auto(GStrv) words = words_for(&played, pins, program);
    g_auto(RunOptions) live = {0};
    if (!run_options_parse(&live, words, error))
        return false;
    live.rules = pinboard_rules(pins);
    if (!*program)
        live.recipe.files = NULL;
    g_autofree char *comment = comment_on(played.recording, path, *program != NULL);
    g_autoptr(GBytes) no_input = g_bytes_new(NULL, 0);
    const Finding expected = {.kind = audience.failure};
    return save_as_scenario(&live, (SavingNotes){comment, audience.has_failed ? &expected : NULL, no_input},
                            path, error);
}
