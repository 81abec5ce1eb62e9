/* mpistep debug: steps through a run, or one or two traces. */
#include "ui/cli/commands.h"

#include "ui/cli/debug_words.h"
#include "ui/tui/pairing.h"
#include "ui/tui/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

enum { LARGEST_SIDE = 1000, POLL_MICROSECONDS = 5000 };

typedef struct {
    int64_t columns, rows;
} ScreenSize;

typedef struct {
    GArray *presses;
    ScreenSize size;
    bool dumps;
} Playback;

static bool option_keys(const char *value, void *field, GError **error)
{
    g_autoptr(GArray) presses = keys_parse(value, error);
    if (presses)
        g_array_append_vals(*(GArray **)field, presses->data, presses->len);
    return presses;
}

static bool option_screen_size(const char *value, void *field, GError **error)
{
    ScreenSize *size = field;
    g_auto(GStrv) sides = g_strsplit(value, "x", 2);
    return (g_strv_length(sides) == 2 &&
            g_ascii_string_to_signed(sides[0], 10, 1, LARGEST_SIDE, &size->columns, NULL) &&
            g_ascii_string_to_signed(sides[1], 10, 1, LARGEST_SIDE, &size->rows, NULL)) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a size such as 80x24, with sides from 1 to %d", value,
                LARGEST_SIDE);
}

static const Option OPTIONS[] = {
    {"--keys", "KEYS", "press these first: 'nn2', ':break tag=7<Enter>c'", option_keys,
     offsetof(Playback, presses)},
    {"--dump", NULL, "print the screen and exit; it needs no terminal", option_flag,
     offsetof(Playback, dumps)},
    {"--size", "COLUMNSxROWS", "of the screen that --dump prints (80x24)", option_screen_size,
     offsetof(Playback, size)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "debug",
    .usage = "[options] PROGRAM [args] | TRACE [TRACE]",
    .summary = "Steps through a run, forwards and backwards, from its finding. Two traces open side by side "
               "at their\n"
               "first difference. A PROGRAM takes any option of `mpistep run`. Press ? for the keys.",
    .options = OPTIONS,
    .examples = "  mpistep debug -n 8 ./diffusion\n"
                "  mpistep debug good.trace bad.trace\n"
                "  mpistep debug --keys 2 --dump run.trace",
};

static bool open_traces(Debugger *debugger, char **traces, char **for_run, GError **error)
{
    if (*for_run)
        return fail(error, STATUS_BAD_INPUT, "a trace has run already, so it takes no %s", *for_run);
    if (g_strv_length(traces) > RUNS)
        return fail(error, STATUS_BAD_INPUT, "debug takes one trace, or two to compare");
    for (char **trace = traces; *trace; trace++)
        if (!debugger_open(debugger, branch_of_trace(*trace, error), NULL, error))
            return false;
    return !traces[1] ||
           pairing_open(debugger, debugger->tabs->pdata[GOOD], debugger->tabs->pdata[BAD], error);
}

/* Each key waits for the runs, so that the screen does not depend on their speed. */
static bool dump(Debugger *debugger, const Playback *playback, GError **error)
{
    debugger_resize(debugger, playback->size.columns, playback->size.rows, terminal_is_ascii());
    for (unsigned played = 0;; played++) {
        for (debugger_poll(debugger); debugger_is_busy(debugger); debugger_poll(debugger))
            g_usleep(POLL_MICROSECONDS);
        debugger_draw(debugger);
        if (played == playback->presses->len || debugger->has_quit)
            break;
        debugger_press(debugger, g_array_index(playback->presses, Press, played));
    }
    g_autofree char *text = canvas_text(debugger->canvas);
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF)
        return fail(error, STATUS_UNABLE, "cannot write the screen: %s", g_strerror(errno));
    return trace_check(debugger->tab->focus->trace, error);
}

/* Returns the signal that ended it, or 0. */
static int debug(char **words, Playback *playback, GError **error)
{
    g_auto(GStrv) own = NULL, for_run = NULL;
    debug_words_sort(words, &SYNTAX, &own, &for_run);
    g_auto(GStrv) traces = options_parse(&SYNTAX, own, playback, error);
    if (traces && !*traces && !*for_run)
        fail(error, STATUS_BAD_INPUT, "debug needs a program or a trace: mpistep debug %s", SYNTAX.usage);
    if (!traces || *error || (!playback->dumps && !terminal_check(error)))
        return 0;

    g_autoptr(Debugger) debugger = debugger_new();
    if (!(*traces ? open_traces(debugger, traces, for_run, error)
                  : debugger_open(debugger, branch_start(for_run, error), NULL, error)))
        return 0;
    if (!playback->dumps)
        return terminal_run(debugger, playback->presses, error);
    dump(debugger, playback, error);
    return 0;
}

Status command_debug(char **words, GError **error)
{
    g_autoptr(GArray) presses = g_array_new(FALSE, FALSE, sizeof(Press));
    const int ending = debug(words, &(Playback){presses, {80, 24}, false}, error);
    if (ending) {
        signal(ending, SIG_DFL);
        raise(ending);
    }
    return *error ? (Status)(*error)->code : STATUS_CLEAN;
}
