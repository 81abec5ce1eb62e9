#include "ui/playback/conversion.h"

#include "sim/base/text.h"
#include "ui/cli/interruption.h"
#include "ui/cli/launch.h"
#include "ui/playback/adoption.h"
#include "ui/playback/pinboard.h"
#include "ui/report/notice.h"
#include "ui/rerun/saving.h"

#include <inttypes.h>

/* Whatever can be played will do, and the session has said what could not. */
static bool play(const RunOptions *options, Inspector inspector, GError **error)
{
    inspector.is_reporter = true;
    const bool has_run = launch(options, inspector, error) <= STATUS_FOUND;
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
    return run_options_parse(&options, (char *[]){"--trace", file, "--", (char *)path, NULL}, error) &&
                   play(&options, (Inspector){0}, error)
               ? trace_open(file, error)
               : NULL;
}

/* ---- A scenario ---- */

typedef struct {
    Pinboard *pins;
    bool was_cut_short; /* where the recorded run went on */
    bool has_failed;
    FindingKind failure;
} Audience;

static void audience_clear(Audience *audience)
{
    g_clear_pointer(&audience->pins, pinboard_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Audience, audience_clear)

static void observe(void *state, const Event *event)
{
    Audience *audience = state;
    pinboard_observe(audience->pins, event);
    audience->was_cut_short |= event->kind == EVENT_STEER && event->steer.aside == ASIDE_CUT_SHORT &&
                               !call_traits(event->steer.call)->polls;
}

static void inspect(void *state, const RunResult *result)
{
    Audience *audience = state;
    if ((audience->has_failed = result->first_failing != NULL))
        audience->failure = result->first_failing->kind;
}

static bool attend(Audience *audience, const RunOptions *options, GError **error)
{
    audience_clear(audience);
    *audience = (Audience){.pins = pinboard_new()};
    return play(options, (Inspector){inspect, audience, observe, .wanted = PINBOARD_WANTS}, error);
}

/* The real library may have buffered more than ours does by default. */
static bool follow_to_end(Audience *audience, RunOptions *options, GError **error)
{
    if (!attend(audience, options, error))
        return false;
    if (!audience->was_cut_short || !audience->has_failed)
        return true;
    options->settings.eager_limit = SIZE_UNLIMITED;
    notice_hush(true);
    const bool has_run = attend(audience, options, error);
    notice_hush(false);
    return has_run;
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
    if (played->settings.eager_limit == SIZE_UNLIMITED)
        g_strv_builder_add_many(words, "--eager-limit", "inf", NULL);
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
    g_auto(Audience) audience = {0};
    g_auto(RunOptions) played = {0};
    if (!run_options_parse(&played, (char *[]){"--", (char *)folder, NULL}, error) ||
        !follow_to_end(&audience, &played, error))
        return false;

    g_auto(GStrv) words = words_for(&played, audience.pins, program);
    g_auto(RunOptions) live = {0};
    if (!run_options_parse(&live, words, error))
        return false;
    live.rules = pinboard_rules(audience.pins);
    if (!*program)
        live.recipe.files = NULL;
    g_autofree char *comment = comment_on(played.recording, path, *program != NULL);
    g_autoptr(GBytes) no_input = g_bytes_new(NULL, 0);
    const Finding expected = {.kind = audience.failure};
    return save_as_scenario(&live, (SavingNotes){comment, audience.has_failed ? &expected : NULL, no_input},
                            path, error);
}
