/* mpistep debug: steps through a run. */
#include "ui/cli/commands.h"

#include "ui/cli/options.h"
#include "ui/tui/keys.h"
#include "ui/tui/view.h"

#include <inttypes.h>
#include <stdio.h>

Status command_debug(char **words, GError **error);

__attribute__((weak)) const View *const VIEWS[VIEW_COUNT];

typedef struct {
    char *keys, *size;
    bool dump;
} Request;

static const Option OPTIONS[] = {
    {"--keys", "KEYS", "press these keys first", option_text, offsetof(Request, keys)},
    {"--dump", NULL, "print the screen and exit", option_flag, offsetof(Request, dump)},
    {"--size", "COLUMNSxROWS", "of that screen", option_text, offsetof(Request, size)},
    {0},
};

static const Syntax SYNTAX = {"debug", "[options] TRACE", "Steps through a run.", OPTIONS, "", false};

Status command_debug(char **words, GError **error)
{
    Request request = {0};
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, &request, error);
    g_autoptr(Trace) trace = operands && operands[0] ? trace_open(operands[0], error) : NULL;
    g_autoptr(GArray) presses = trace ? keys_parse(request.keys ? request.keys : "", error) : NULL;
    if (!presses)
        return STATUS_BAD_INPUT;
    char *rest = NULL;
    const int width = request.size ? (int)strtol(request.size, &rest, 10) : 80;
    g_autofree Canvas *canvas = canvas_new(width, rest ? (int)strtol(rest + 1, NULL, 10) : 24, false);
    Focus *focus = focus_new(trace);
    if (focus->findings->len)
        focus_move_to_finding(focus, 0);
    Region region = canvas_region(canvas);
    Pen title = region_pen(region_cut_top(&region, 2), 0, 0);
    region_cut_bottom(&region, 2);
    Pane pane = {0};
    int64_t number = -1;
    for (unsigned i = 0; i < presses->len; i++) {
        const int key = g_array_index(presses, Press, i).key;
        const ViewAction *action = pane.view ? pane.view->actions : NULL;
        while (action && action->key && action->key != key)
            action++;
        if (number >= 0 && key == PRESS_ENTER) {
            focus_move(focus, number);
            number = -1;
        } else if (number >= 0 || key == ':') {
            number = key == ':' ? 0 : number * 10 + key - '0';
        } else if (action && action->key) {
            action->run(&pane);
        } else if (key >= '1' && key <= '8' && VIEWS[key - '1']) {
            const View *view = VIEWS[key - '1'];
            pane = pane_of(view, focus, view->open ? view->open(focus) : NULL);
        } else if (key == 'n' || key == 'p' || key == 'G') {
            focus_move(focus, key == 'G' ? INT64_MAX : focus->event + (key == 'n' ? 1 : -1));
        } else if (key == 'h' || key == 'l') {
            focus->rank += key == 'l' ? 1 : -1;
        } else if (pane.view && (key == 'j' || key == 'k')) {
            pane_scroll(&pane, key == 'j' ? 1 : -1);
        } else if (key == PRESS_ENTER && pane.selected_event) {
            focus_move(focus, pane.selected_event);
        }
        if (pane.view)
            pane_draw(&pane, region);
    }
    pen_print(&title, STYLE_PLAIN, "event %" PRId64 "/%" PRId64, focus->event, trace_run(trace)->events);
    g_autofree char *text = canvas_text(canvas);
    fputs(text, stdout);
    focus_free(focus);
    return STATUS_CLEAN;
}
